#include "schema/unserved.h"

#include "document/fix.h"
#include "kube/plural.h"
#include "schema/builtin.h"
#include "schema/catalogue.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// The groups with a dot that the API server itself serves, so that no add-on can put a kind there.
constexpr auto kubernetesGroups = std::to_array<QByteArrayView>({
    "admissionregistration.k8s.io",
    "apiextensions.k8s.io",
    "apiregistration.k8s.io",
    "authentication.k8s.io",
    "authorization.k8s.io",
    "certificates.k8s.io",
    "coordination.k8s.io",
    "discovery.k8s.io",
    "events.k8s.io",
    "flowcontrol.apiserver.k8s.io",
    "networking.k8s.io",
    "node.k8s.io",
    "rbac.authorization.k8s.io",
    "resource.k8s.io",
    "scheduling.k8s.io",
    "settings.k8s.io",
    "storage.k8s.io",
});

/// A CRD's group needs a dot. An apiVersion such as "builtin" or "v1beta1" is that of some tool's own file.
bool isClosedGroup(const VersionedKind &written)
{
    const QByteArrayView group = written.kind.group;
    if (group.isEmpty())
        return written.version == "v1";
    return !group.contains('.') || std::ranges::contains(kubernetesGroups, group);
}

template<typename Test>
QList<VersionedKind> catalogueKindsWhere(const Test &test)
{
    QList<VersionedKind> found;
    std::ranges::copy_if(catalogueKinds(), std::back_inserter(found), test);
    return found;
}

/// The best of these that the target serves: a stable version before a beta, and the highest of those.
QStringList bestApiVersions(QList<VersionedKind> kinds, const SchemaTarget &target)
{
    kinds.removeIf([&](const VersionedKind &each) { return !kindLine(each, target).exists(); });
    const auto rank = [](const VersionedKind &each) {
        return std::tuple(!each.version.contains("alpha"), !each.version.contains("beta"), each.version);
    };
    QStringList best;
    for (const VersionedKind &each : std::as_const(kinds)) {
        if (std::ranges::none_of(
                kinds, [&](const auto &other) { return other.kind == each.kind && rank(other) > rank(each); }))
            best.append(toText(each.apiVersion()));
    }
    // OpenShift keeps older twins of the RBAC kinds, which nobody should be led to.
    if (best.size() > 1)
        best.removeAll(u"authorization.openshift.io/v1"_s);
    return best;
}

Unserved inOtherApiVersion(const VersionedKind &written, const QStringList &wanted, const SchemaTarget &target)
{
    QStringList remedies;
    for (const QString &apiVersion : wanted)
        remedies.append(phrase(u"\"apiVersion: %1\"", apiVersion));
    const QString elsewhere = whereAvailable(written, target);
    return {.message = phrase(u"OpenShift %1 does not serve %2 as %3.%4 Write %5.", target.release.toString(),
                              written.kind.name, quoted(toText(written.apiVersion())),
                              elsewhere.isEmpty() ? elsewhere : u' ' + elsewhere, alternatives(remedies)),
            .wanted = wanted.size() == 1 ? wanted.first() : QString()};
}

/// For a kind of the catalogue that the target serves in no version.
Unserved notInThisCluster(const VersionedKind &written, const QList<VersionedKind> &versions,
                          const SchemaTarget &target)
{
    const VersionedKind &known = versions.contains(written) ? written : versions.first();
    const SchemaTarget standalone{target.release, Profile::SelfManagedHA, target.featureSet};
    if (kindLine(known, standalone).exists())
        return {phrase(u"A hosted cluster has no kind %1. Remove the object.", written.kind.name)};
    QString elsewhere = whereAvailable(known, target);
    if (!elsewhere.isEmpty())
        elsewhere.prepend(u' ');
    return {phrase(u"This cluster has no kind %1.%2 Choose a release or a set that has it, or remove the object.",
                   written.kind.name, elsewhere)};
}

/// Whether the names differ only in case, by one letter, by two swapped letters, or by a plural ending. Add-ons have
/// kinds that are two letters from a built-in one, such as KubeDescheduler and TCPRoute.
bool isNearMiss(QByteArrayView written, QByteArrayView kind)
{
    const QByteArray one = written.toByteArray().toLower();
    const QByteArray other = kind.toByteArray().toLower();
    const qsizetype start = std::ranges::mismatch(one, other).in1 - one.begin();
    QByteArray left = one.sliced(start);
    QByteArray right = other.sliced(start);
    if ((left == "es" && right.isEmpty()) || (left == "ies" && right == "y"))
        return true;
    while (!left.isEmpty() && right.endsWith(left.back())) {
        left.chop(1);
        right.chop(1);
    }
    return (left.size() <= 1 && right.size() <= 1)
        || (left.size() == 2 && right.size() == 2 && left[0] == right[1] && left[1] == right[0]);
}

QStringList kindNamesIn(QByteArrayView group)
{
    QStringList names;
    for (const VersionedKind &each : catalogueKinds()) {
        if (each.kind.group == group)
            names.append(toText(each.kind.name));
    }
    return names;
}

/// The kind of the same group that was probably meant. It is empty if there is none.
QString kindMeant(const SchemaSource &source, const VersionedKind &written)
{
    QStringList names = kindNamesIn(written.kind.group);
    for (const ObjectId &defined : source.definitions.keys()) {
        if (defined.kind().group == written.kind.group)
            names.append(toText(defined.kind().name));
    }
    names.sort();
    if (!isClosedGroup(written))
        names.removeIf([&](const QString &name) { return !isNearMiss(written.kind.name, name.toUtf8()); });
    const QString nearest = nearestName(toText(written.kind.name), names);
    return nearest.isEmpty() && !isClosedGroup(written) ? names.value(0) : nearest;
}

std::optional<Unserved> whyKnownKindIsUnserved(const VersionedKind &written, const QList<VersionedKind> &versions,
                                               const SchemaTarget &target)
{
    const QStringList wanted = bestApiVersions(versions, target);
    if (!wanted.isEmpty())
        return inOtherApiVersion(written, wanted, target);
    // Until a release has a community's CRD, such as those of the Gateway API, an add-on may install it.
    if (!isClosedGroup(written) && !written.kind.group.endsWith(".openshift.io"))
        return std::nullopt;
    return notInThisCluster(written, versions, target);
}

QList<VersionedKind> namesakesOf(Kind kind)
{
    return catalogueKindsWhere([&](const VersionedKind &each) { return each.kind.name == kind.name; });
}

/// The name by which a CRD of this kind most likely goes, or nothing if the group has no place in a command.
QString likelyDefinitionName(Kind kind)
{
    const QString name = pluralOf(toText(kind.name)).toLower() + u'.' + toText(kind.group);
    return hasForm(name.toUtf8(), NameForm::DnsSubdomain) ? name : QString();
}

} // namespace

std::optional<Unserved> whyUnserved(const SchemaSource &source, const VersionedKind &written)
{
    const Kind kind = written.kind;
    const auto versions = catalogueKindsWhere([&](const VersionedKind &each) { return each.kind == kind; });
    if (!versions.isEmpty())
        return whyKnownKindIsUnserved(written, versions, source.target);

    // "apiVersion: apps" reads as a version of the core group, which is among the known ones.
    if (isClosedGroup(written) || !kindNamesIn(kind.group).isEmpty()) {
        if (const QStringList wanted = bestApiVersions(namesakesOf(kind), source.target); !wanted.isEmpty())
            return inOtherApiVersion(written, wanted, source.target);
    }
    const QString meant = kindMeant(source, written);
    if (meant.isEmpty() && !isClosedGroup(written))
        return std::nullopt;
    return Unserved{phrase(u"OpenShift %1 has no kind %2 in %3. %4", source.target.release.toString(),
                           quoted(toText(kind.name)), quoted(toText(written.apiVersion())),
                           meant.isEmpty() ? u"Correct the kind or the apiVersion, or remove the object."_s
                                           : phrase(u"Did you mean %1?", meant)),
                    meant.isEmpty() && kindNamesIn(kind.group).isEmpty() ? "apiVersion" : "kind", meant};
}

Finding unservedFinding(const Object &object, const Unserved &unserved)
{
    const Field field = object.field()[unserved.key];
    return Finding(Rule::SchemaVersion, field.place(), unserved.message)
        .withFix(unserved.wanted.isEmpty() ? nullptr : makeFix(Fix::ReplaceValue{field->toString(), unserved.wanted}));
}

Finding noSchemaFinding(const Object &object)
{
    for (const VersionedKind &namesake : namesakesOf(object.type())) {
        // All groups of a project end alike, so only their first words tell a slip from another group.
        const QString written = toText(object.group);
        const QString known = toText(namesake.kind.group);
        const bool isCutShort =
            written.section(u'.', 1) == known.section(u'.', 1) && known.startsWith(written.section(u'.', 0, 0));
        if (written == known || (!isCutShort && !isNearMiss(object.group, namesake.kind.group)))
            continue;
        const QString wanted = toText(namesake.apiVersion());
        const QString message = phrase(u"Slipway knows no %1 in the group %2, so its fields are not checked. Did you "
                                       u"mean \"apiVersion: %3\"?",
                                       object.kind, quoted(written), wanted);
        return unservedFinding(object, {.message = message, .wanted = wanted}).as(Severity::Warning);
    }
    const QString name = likelyDefinitionName(object.type());
    const QString remedy = name.isEmpty()
        ? u"Add its CRD to the workspace."_s
        : phrase(u"Add its CRD to the workspace: oc get crd %1 -o yaml > %2.crd.yaml", name, name.section(u'.', 0, 0));
    return {Rule::SchemaNone, object.field()["kind"].place(),
            phrase(u"Slipway has no schema for %1, so only the metadata of such objects is checked. %2", object.kind,
                   remedy)};
}

} // namespace slipway
