#include "schema/lookup.h"

#include "schema/builtin.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace slipway {
namespace {

Result<KindSchemaPtr> schemaAmong(const QList<Value> &variants, const SchemaTarget &target, Kind kind,
                                  const QByteArray &version)
{
    const auto applying = std::find_if(variants.rbegin(), variants.rend(),
                                       [&](const Value &variant) { return variantApplies(variant, target); });
    if (applying == variants.rend()) {
        return failure(u"A %1 cluster with the feature set %2 has no kind %3. Choose a set that has it, or remove "
                       u"the object.",
                       target.profile == Profile::Hypershift ? "hosted" : "standalone", target.featureSet, kind.name);
    }
    QStringList served;
    for (const Value &each : (*applying)["spec"]["versions"].items()) {
        if (each["served"] == Value(false))
            continue;
        if (each["name"].utf8() == version)
            return std::make_shared<const KindSchema>(readDefinition(*applying, each));
        served.append(phrase(u"%1/%2", kind.group, each["name"].utf8()));
    }
    return failure(u"The cluster does not serve %1 in the version %2. %3", kind.name, quoted(toText(version)),
                   served.isEmpty() ? u"Its CRD serves no version at all."_s
                                    : phrase(u"Write %1.", alternatives(served)));
}

/// The built-in kinds that the author may have meant: this kind in any version, or else its namesakes in OpenShift's
/// other groups.
QList<VersionedKind> builtInKindsLike(Kind kind)
{
    constexpr std::array ownGroups{groups::config, groups::hypershift, groups::machineConfiguration, groups::operators};
    QList<VersionedKind> similar = builtInKinds();
    if (std::ranges::contains(similar, kind, &VersionedKind::kind))
        similar.removeIf([&](const VersionedKind &each) { return each.kind != kind; });
    else if (std::ranges::contains(ownGroups, kind.group))
        similar.removeIf([&](const VersionedKind &each) { return each.kind.name != kind.name; });
    else
        similar.clear();
    return similar;
}

} // namespace

SchemaSource schemaSourceOf(const Cluster &cluster, const Release &release, const QString &featureSet)
{
    const bool isKnown = featureSet == featureSets::custom || release.gates.featureSets.contains(featureSet);
    SchemaSource source{{release.version, release.profile, isKnown ? featureSet : featureSets::standard}};
    const auto add = [&](const Value &definition) {
        const Value &spec = definition["spec"];
        const Kind kind{spec["group"].utf8(), spec["names"]["kind"].utf8()};
        if (!spec["versions"].isZero())
            source.definitions[ObjectId(kind, {})].append(definition);
    };
    for (const Value &document : cluster.payload.documents) {
        if (Object(document, {}).is(kinds::customResourceDefinition))
            add(document);
    }
    for (const ObjectPtr &definition : cluster.index.copiesOf(kinds::customResourceDefinition))
        add(definition->value);
    return source;
}

Result<KindSchemaPtr> findSchema(const SchemaSource &source, Kind kind, const QByteArray &version)
{
    if (const QList<Value> variants = source.definitions.value(ObjectId(kind, {})); !variants.isEmpty())
        return schemaAmong(variants, source.target, kind, version);

    if (KindSchemaPtr schema = builtInSchema({kind, version}, source.target))
        return schema;
    QStringList remedies;
    for (const VersionedKind &meant : builtInKindsLike(kind))
        remedies.append(phrase(u"\"apiVersion: %1\"", meant.apiVersion()));
    if (remedies.isEmpty())
        return nullptr;
    return failure(u"The cluster does not serve %1 as %2/%3. Write %4.", kind.name, kind.group, version,
                   remedies.join(u" or "));
}

} // namespace slipway
