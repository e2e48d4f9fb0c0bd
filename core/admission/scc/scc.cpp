// Follows openshift/apiserver-library-go, pkg/securitycontextconstraints/sccmatching/matcher.go, and
// util/sort/bypriority.go and byrestrictions.go for the order.
#include "admission/scc/scc.h"

#include <QRegularExpression>

#include <algorithm>
#include <limits>

namespace slipway {
namespace {

void recordFlaw(Scc &scc, const Field &field, const QString &what, const QString &remedy)
{
    if (!scc.flaw)
        scc.flaw = {field.place(), phrase(u"The SCC %1 cannot be set up, which stops every pod: %2.", scc.name, what),
                    remedy};
}

/// Returns the strategy's type. A type that is not in `types` is recorded as a flaw, and counts as RunAsAny.
QString readStrategy(Scc &scc, const Field &strategy, const QStringList &types)
{
    QString type = strategy.value()["type"].toString();
    if (types.contains(type))
        return type;
    recordFlaw(scc, strategy["type"],
               phrase(u"%1.type is %2", strategy.key(), type.isEmpty() ? u"missing"_s : quoted(type)),
               phrase(u"Write %1.", alternatives(types)));
    return u"RunAsAny"_s;
}

bool readsAsFixed(Scc &scc, const Field &strategy)
{
    return readStrategy(scc, strategy, {u"MustRunAs"_s, u"RunAsAny"_s}) == u"MustRunAs";
}

Scc::UserRule userRuleNamed(const QString &type)
{
    if (type == u"MustRunAs")
        return Scc::UserRule::MustRunAs;
    if (type == u"MustRunAsRange")
        return Scc::UserRule::MustRunAsRange;
    return type == u"MustRunAsNonRoot" ? Scc::UserRule::MustRunAsNonRoot : Scc::UserRule::RunAsAny;
}

void readUserRule(Scc &scc, const Field &strategy)
{
    const QString type =
        readStrategy(scc, strategy, {u"MustRunAs"_s, u"MustRunAsRange"_s, u"MustRunAsNonRoot"_s, u"RunAsAny"_s});
    scc.userRule = userRuleNamed(type);
    const Value &uid = strategy.value()["uid"];
    const Value &min = strategy.value()["uidRangeMin"];
    const Value &max = strategy.value()["uidRangeMax"];
    if (scc.userRule == Scc::UserRule::MustRunAs) {
        scc.uids = {uid.toInteger(), uid.toInteger()};
        if (!uid.exists())
            recordFlaw(scc, strategy, u"runAsUser is MustRunAs without a uid"_s,
                       u"Add runAsUser.uid, or use MustRunAsRange."_s);
    } else if (scc.userRule == Scc::UserRule::MustRunAsRange && (min.exists() || max.exists())) {
        scc.uids = {min.toInteger(), max.toInteger()};
        if (!min.exists() || !max.exists())
            recordFlaw(scc, strategy, u"its UID range has only one end"_s,
                       u"Give both uidRangeMin and uidRangeMax, or neither."_s);
    }
}

Scc::GroupRule readGroupRule(Scc &scc, const Field &strategy)
{
    Scc::GroupRule rule{.isFixed = readsAsFixed(scc, strategy)};
    for (const Value &range : strategy.value()["ranges"].items())
        rule.ranges.append({range["min"].toInteger(), range["max"].toInteger()});
    return rule;
}

int volumePoints(const Scc &scc)
{
    static const QStringList trivial = u"secret configMap emptyDir downwardAPI projected none hostPath"_s.split(u' ');
    if (scc.allowsHostPaths)
        return 200'000;
    return std::ranges::all_of(scc.volumes, [](const QString &type) { return trivial.contains(type); }) ? 0 : 100'000;
}

int capabilityPoints(const Scc &scc)
{
    const auto hasAll = [](const QStringList &names) { return names.contains(u"ALL", Qt::CaseInsensitive); };
    const bool allowsAll = hasAll(scc.allowedCapabilities) || scc.allowedCapabilities.contains(u"*");
    const qsizetype points = 5000 + 300 * scc.addedCapabilities.size()
        + (allowsAll ? 4000 : 10 * scc.allowedCapabilities.size())
        - (hasAll(scc.droppedCapabilities) ? 3000 : 50 * scc.droppedCapabilities.size());
    return static_cast<int>(std::clamp<qsizetype>(points, 0, 9999));
}

int strategyPoints(Scc::UserRule rule)
{
    switch (rule) {
    case Scc::UserRule::MustRunAs:
        return 10'000;
    case Scc::UserRule::MustRunAsRange:
        return 20'000;
    case Scc::UserRule::MustRunAsNonRoot:
        return 30'000;
    case Scc::UserRule::RunAsAny:
        break;
    }
    return 40'000;
}

int scoreOf(const Scc &scc)
{
    return (scc.allowsPrivileged ? 1'600'000 : 0) + (scc.allowsHostPorts ? 800'000 : 0)
        + (scc.allowsHostNetwork ? 400'000 : 0) + volumePoints(scc) + strategyPoints(scc.userRule)
        + strategyPoints(scc.fixesSeLinux ? Scc::UserRule::MustRunAs : Scc::UserRule::RunAsAny) + capabilityPoints(scc);
}

Scc readScc(const ObjectPtr &object)
{
    const Value &value = object->value;
    Scc scc{
        .object = object,
        .name = object->name,
        .priority = value["priority"].toInteger(),
        .allowsPrivileged = value["allowPrivilegedContainer"].toBool(),
        .allowsHostNetwork = value["allowHostNetwork"].toBool(),
        .allowsHostPid = value["allowHostPID"].toBool(),
        .allowsHostIpc = value["allowHostIPC"].toBool(),
        .allowsHostPorts = value["allowHostPorts"].toBool(),
        .allowsHostPaths = value["allowHostDirVolumePlugin"].toBool(),
        .allowsEscalation = value["allowPrivilegeEscalation"].toBool(),
        .defaultEscalation = value["defaultAllowPrivilegeEscalation"],
        .needsReadOnlyRoot = value["readOnlyRootFilesystem"].toBool(),
        .needsUserNamespace = value["userNamespaceLevel"].utf8() == "RequirePodLevel",
        .seLinuxOptions = value["seLinuxContext"]["seLinuxOptions"],
        .allowedCapabilities = value["allowedCapabilities"].toStrings(),
        .addedCapabilities = value["defaultAddCapabilities"].toStrings(),
        .droppedCapabilities = value["requiredDropCapabilities"].toStrings(),
        .seccompProfiles = value["seccompProfiles"].toStrings(),
        .volumes = value["volumes"].toStrings(),
        .unsafeSysctls = value["allowedUnsafeSysctls"].toStrings(),
        .forbiddenSysctls = value["forbiddenSysctls"].toStrings(),
    };
    for (const Value &flex : value["allowedFlexVolumes"].items())
        scc.flexDrivers.append(flex["driver"].toString());
    const Field field = object->field();
    readUserRule(scc, field["runAsUser"]);
    scc.fixesSeLinux = readsAsFixed(scc, field["seLinuxContext"]);
    scc.fsGroup = readGroupRule(scc, field["fsGroup"]);
    scc.supplementalGroups = readGroupRule(scc, field["supplementalGroups"]);
    scc.score = scoreOf(scc);
    return scc;
}

InputFault unusableAnnotation(const Field &annotation, QStringView example)
{
    const QString state = annotation->isZero() ? u"missing or empty"_s : quoted(annotation->toString());
    return {
        annotation.place(),
        phrase(u"SCCs need the annotation %1 of %2, but it is %3.", annotation.key(), annotation.place().object, state),
        phrase(u"Write it like %1, or remove all openshift.io/sa.scc annotations so that the cluster allots them.",
               example)};
}

Usable<QList<IdRange>> readBlocks(const Field &annotation, const QStringList &blocks)
{
    // Upstream parses this with Sscanf, which ignores any text that follows.
    static const QRegularExpression pattern(uR"(\A *(\d{1,10})([/-]) *(\d{1,10})(?!\d))"_s);
    QList<IdRange> ranges;
    for (const QString &block : blocks) {
        const auto match = pattern.match(block);
        const qint64 start = match.capturedView(1).toLongLong();
        const qint64 second = match.capturedView(3).toLongLong();
        if (!match.hasMatch() || std::max(start, second) > std::numeric_limits<quint32>::max())
            return std::unexpected(unusableAnnotation(annotation, u"1000680000/10000"));
        ranges.append({start, match.capturedView(2) == u"/" ? start + second - 1 : second});
    }
    return ranges;
}

/// The user IDs, group IDs and SELinux level that a namespace's annotations allocate.
struct Allocation {
    Usable<QList<IdRange>> uids;
    Usable<QList<IdRange>> groups;
    Field level;
};

Usable<Scc> completedScc(Scc scc, const Allocation &allocation)
{
    if (scc.flaw)
        return std::unexpected(*scc.flaw);
    if (scc.userRule == Scc::UserRule::MustRunAsRange && !scc.uids) {
        if (!allocation.uids)
            return std::unexpected(allocation.uids.error());
        scc.uids = allocation.uids->first();
    }
    if (scc.fixesSeLinux && scc.seLinuxOptions["level"].isZero()) {
        if (allocation.level->isZero())
            return std::unexpected(unusableAnnotation(allocation.level, u"s0:c26,c15"));
        scc.seLinuxOptions = scc.seLinuxOptions.with("level", allocation.level.value());
    }
    const auto needsGroups = [](const Scc::GroupRule &rule) { return rule.isFixed && rule.ranges.isEmpty(); };
    if ((needsGroups(scc.fsGroup) || needsGroups(scc.supplementalGroups)) && !allocation.groups)
        return std::unexpected(allocation.groups.error());
    if (needsGroups(scc.fsGroup))
        scc.fsGroup.ranges = {{allocation.groups->first().min, allocation.groups->first().min}};
    if (needsGroups(scc.supplementalGroups))
        scc.supplementalGroups.ranges = *allocation.groups;
    return scc;
}

} // namespace

QString IdRange::toString() const
{
    return min == max ? QString::number(min) : phrase(u"%1 to %2", min, max);
}

bool Scc::allowsVolume(const QString &type) const
{
    // When the API server stores an SCC, it adds hostPath to the list or removes it, to match the flag.
    return type == u"hostPath" ? allowsHostPaths : volumes.contains(type) || volumes.contains(u"*");
}

QList<Scc> readSccs(const Objects &objects)
{
    QList<Scc> sccs;
    for (const ObjectPtr &object : objects)
        sccs.append(readScc(object));
    std::ranges::sort(sccs, [](const Scc &left, const Scc &right) {
        return std::tie(right.priority, left.score, left.name) < std::tie(left.priority, right.score, right.name);
    });
    return sccs;
}

QList<Usable<Scc>> completedSccs(const QList<Scc> &sccs, const Field &annotations)
{
    const Field uids = annotations[uidRangeAnnotation];
    const Field groups =
        annotations.value()[groupRangesAnnotation].exists() ? annotations[groupRangesAnnotation] : uids;
    const Allocation allocation{readBlocks(uids, {uids->toString()}),
                                readBlocks(groups, groups->toString().split(u',')), annotations[mcsAnnotation]};
    QList<Usable<Scc>> completed;
    completed.reserve(sccs.size());
    for (const Scc &scc : sccs)
        completed.append(completedScc(scc, allocation));
    return completed;
}

std::optional<InputFault> missingSeLinuxLevel(const Field &annotations)
{
    if (annotations.value()[mcsAnnotation].exists())
        return std::nullopt;
    return unusableAnnotation(annotations[mcsAnnotation], u"s0:c26,c15");
}

} // namespace slipway
