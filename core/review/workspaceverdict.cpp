#include "review/workspaceverdict.h"

#include "document/yamlwriter.h"
#include "impact/wording.h"

#include <algorithm>

namespace slipway {
namespace {

QStringList describeEdits(const ChangeReview &change)
{
    QStringList parts;
    for (const ObjectChange &object : change.objects) {
        parts << object.object().id.fullName() << object.typeName() << object.fieldNames();
        for (const ObjectPtr &side : {object.before, object.after}) {
            for (const FieldPath &path : object.fields.isEmpty() ? QList<FieldPath>(1) : object.fields)
                parts << toText(toCanonicalYaml(Value::map({{"value", side ? valueAt(side->value, path) : Value()}})));
        }
    }
    for (const Unknown &unknown : change.unknown)
        parts << unknown.text << fileAndLine(unknown.place);
    for (const Finding &finding : change.findings())
        parts << finding.message << fileAndLine(finding.place);
    return parts;
}

QList<ClusterGroup> groupedBy(const WorkspaceChange &change,
                              const std::function<QStringList(const ChangeReview &)> &moreOfKey)
{
    QList<ClusterGroup> groups;
    QHash<QStringList, qsizetype> indexes;
    for (const ClusterChange &cluster : change.clusters) {
        const ChangeVerdict verdict = verdictOf(cluster);
        const QStringList key = QStringList{verdict.headline} + verdict.details + moreOfKey(*cluster.change);
        if (!indexes.contains(key)) {
            indexes.insert(key, groups.size());
            groups.append({{}, cluster, verdict});
        }
        ClusterGroup &group = groups[indexes.value(key)];
        group.names.append(cluster.name);
        group.verdict.level = std::max(group.verdict.level, verdict.level);
    }
    std::ranges::stable_sort(groups, std::greater(), [](const ClusterGroup &group) {
        return std::pair(group.verdict.level, disturbanceOf(group.first.change->impact));
    });
    return groups;
}

/// What happens to a cluster, the gravest first.
enum class Fate { Refused, Reboot, MayReboot, Drain, Changed, Added, Removed, Same };

Fate fateOf(const ClusterChange &cluster)
{
    const ChangeReview &change = *cluster.change;
    const Disturbance worst = disturbanceOf(change.impact);
    if (worst == Disturbance::Refused || worst == Disturbance::Reboot)
        return worst == Disturbance::Reboot ? Fate::Reboot : Fate::Refused;
    if (worst == Disturbance::Unknown || std::ranges::any_of(change.unknown, &Unknown::mayReachNodes))
        return Fate::MayReboot;
    if (cluster.presence != PoolImpact::Presence::Both)
        return cluster.presence == PoolImpact::Presence::Added ? Fate::Added : Fate::Removed;
    if (worst == Disturbance::Drain)
        return Fate::Drain;
    const ChangeVerdict verdict = verdictOf(change);
    return change.objects.isEmpty() && verdict.details.isEmpty() ? Fate::Same : Fate::Changed;
}

QString describeFate(Fate fate, const QStringList &names, qsizetype all)
{
    constexpr qsizetype mostNamed = 3;
    const QString some = names.size() == all ? phrase(u"all %1 clusters", all) : counted(names.size(), u"cluster");
    const QString which = names.size() > mostNamed ? some : listed(names);
    switch (fate) {
    case Fate::Refused:
        return phrase(u"Nodes cannot apply it in %1.", which);
    case Fate::Reboot:
        return phrase(u"Nodes reboot in %1.", which);
    case Fate::MayReboot:
        return phrase(u"Nodes may reboot in %1.", which);
    case Fate::Drain:
        return phrase(u"Nodes drain in %1.", which);
    case Fate::Changed:
        return phrase(u"It changes %1 without a reboot or drain.", which);
    case Fate::Added:
        return phrase(u"New: %1.", which);
    case Fate::Removed:
        return phrase(u"Gone: %1.", which);
    case Fate::Same:
        break;
    }
    return phrase(u"It leaves %1 alone.", which);
}

} // namespace

ChangeVerdict verdictOf(const ClusterChange &cluster)
{
    const ChangeReview &change = *cluster.change;
    ChangeVerdict verdict = verdictOf(change);
    for (const Alert &alert : change.alerts)
        verdict.details.append(alert.text);
    // Scripts and people look for "No change", which must be true of all clusters.
    if (verdict.level == ChangeVerdict::Level::NoChange)
        verdict.headline = u"Left alone."_s;
    if (cluster.presence == PoolImpact::Presence::Removed)
        return {ChangeVerdict::Level::Caution, u"This cluster is gone."_s, {describeObjectChanges(change.objects)}};
    if (cluster.presence == PoolImpact::Presence::Added) {
        const qsizetype errors = countOf(change.introduced, Severity::Error);
        verdict.headline = errors > 0 ? phrase(u"This cluster is new, and has %1.", counted(errors, u"error"))
                                      : u"This cluster is new."_s;
        verdict.level = std::max(verdict.level, ChangeVerdict::Level::Harmless);
        verdict.details.prepend(describeObjectChanges(change.objects));
        verdict.details.removeAll(QString());
    }
    return verdict;
}

ChangeVerdict verdictOf(const WorkspaceChange &change)
{
    using Level = ChangeVerdict::Level;
    Level level = change.unknown.isEmpty() ? Level::NoChange : Level::Caution;
    QMap<Fate, QStringList> names;
    for (const ClusterChange &cluster : change.clusters) {
        level = std::max(level, verdictOf(cluster).level);
        names[fateOf(cluster)].append(cluster.name);
    }
    QStringList sentences;
    if (const qsizetype errors = countOf(change.findings, Severity::Error)) {
        level = Level::Error;
        sentences.append(phrase(errors == 1 ? u"There is %1." : u"There are %1.", counted(errors, u"error")));
    }
    if (level == Level::NoChange)
        return {level, u"No change."_s, {}};
    for (const auto &[fate, clusters] : std::as_const(names).asKeyValueRange())
        sentences.append(describeFate(fate, clusters, change.clusters.size()));
    if (std::ranges::any_of(change.unknown, &Unknown::mayReachNodes))
        sentences.append(u"Other files change too, and may reach nodes."_s);
    else if (!change.unknown.isEmpty())
        sentences.append(u"Files that no cluster uses change too."_s);
    if (level == Level::Harmless && !change.coverage.isComplete())
        level = Level::Partial;
    return {level, sentences.join(u' '), {}};
}

QList<ClusterGroup> groupedByVerdict(const WorkspaceChange &change)
{
    return groupedBy(change, [](const ChangeReview &) { return QStringList(); });
}

QList<ClusterGroup> groupedByEdits(const WorkspaceChange &change)
{
    QList<ClusterGroup> groups = groupedBy(change, describeEdits);
    groups.removeIf([](const ClusterGroup &group) {
        const bool isIdle = group.verdict.level == ChangeVerdict::Level::NoChange;
        return group.first.presence == PoolImpact::Presence::Removed
            || (isIdle && group.first.change->introduced.isEmpty());
    });
    return groups;
}

} // namespace slipway
