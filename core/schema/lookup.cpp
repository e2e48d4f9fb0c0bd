#include "schema/lookup.h"

#include "schema/builtin.h"
#include "schema/catalogue.h"
#include "schema/unserved.h"

#include <algorithm>

namespace slipway {
namespace {

/// The last of a kind's CRDs that applies to the target, or an absent value.
Value definitionAmong(const QList<Value> &variants, const SchemaTarget &target)
{
    const auto applying = std::find_if(variants.rbegin(), variants.rend(),
                                       [&](const Value &variant) { return variantApplies(variant, target); });
    return applying == variants.rend() ? Value() : *applying;
}

Value::Items servedVersionsOf(const Value &definition)
{
    Value::Items versions = definition["spec"]["versions"].items();
    versions.removeIf([](const Value &version) { return version["served"] == Value(false); });
    return versions;
}

SchemaLookup schemaAmong(const QList<Value> &variants, const SchemaTarget &target, Kind kind, const QByteArray &version)
{
    const Value definition = definitionAmong(variants, target);
    if (!definition.exists()) {
        return std::unexpected(Unserved{
            phrase(u"A %1 cluster with the feature set %2 has no kind %3. Choose a set that has it, or remove the "
                   u"object.",
                   target.profile == Profile::Hypershift ? "hosted" : "standalone", target.featureSet, kind.name)});
    }
    QStringList served;
    for (const Value &each : servedVersionsOf(definition)) {
        if (each["name"].utf8() == version)
            return std::make_shared<const KindSchema>(readDefinition(definition, each));
        served.append(phrase(u"%1/%2", kind.group, each["name"].utf8()));
    }
    return std::unexpected(Unserved{.message = phrase(u"The cluster does not serve %1 in the version %2. %3", kind.name,
                                                      quoted(toText(version)),
                                                      served.isEmpty() ? u"Its CRD serves no version at all."_s
                                                                       : phrase(u"Write %1.", alternatives(served))),
                                    .wanted = served.size() == 1 ? served.first() : QString()});
}

/// The target whose catalogue a kind is looked up in.
SchemaTarget targetFor(const SchemaSource &source, const VersionedKind &kind)
{
    if (!source.reachesManagementCluster || kindLine(kind, source.target).exists())
        return source.target;
    return {source.target.release, Profile::SelfManagedHA, source.target.featureSet};
}

} // namespace

SchemaSource schemaSourceOf(const ClusterReader &cluster, const Release &release, const QString &featureSet)
{
    const bool isKnown = featureSet == featureSets::custom || release.gates.featureSets.contains(featureSet);
    SchemaSource source{.target = {release.version, release.profile, isKnown ? featureSet : featureSets::standard},
                        .reachesManagementCluster = !cluster.copiesOf({kinds::hostedCluster}).isEmpty()
                            || !cluster.copiesOf({kinds::nodePool}).isEmpty()};
    source.features = kubeFeaturesOf(cluster, release, source.target.featureSet);
    const auto add = [&](const Value &definition) {
        const Value &spec = definition["spec"];
        const Kind kind{spec["group"].utf8(), spec["names"]["kind"].utf8()};
        if (!spec["versions"].isZero())
            source.definitions[ObjectId(kind, {})].append(definition);
    };
    const Payload payload = cluster.payload();
    for (const Value &document : payload.documents) {
        if (Object(document, {}).is(kinds::customResourceDefinition))
            add(document);
    }
    for (const ObjectPtr &definition : cluster.copiesOf({kinds::customResourceDefinition}))
        add(definition->value);
    return source;
}

QList<ServedKind> servedKinds(const SchemaSource &source)
{
    QList<ServedKind> served;
    for (const VersionedKind &each : catalogueKinds()) {
        const Value line = kindLine(each, targetFor(source, each));
        if (line.exists() && !source.definitions.contains(ObjectId(each.kind, {}))) {
            served.append({each.kind.group.toByteArray(), each.version.toByteArray(), each.kind.name.toByteArray(),
                           line["plural"].utf8(), line["namespaced"].toBool()});
        }
    }
    for (const QList<Value> &variants : source.definitions) {
        const Value definition = definitionAmong(variants, source.target);
        const Value &spec = definition["spec"];
        for (const Value &version : servedVersionsOf(definition)) {
            served.append({spec["group"].utf8(), version["name"].utf8(), spec["names"]["kind"].utf8(),
                           spec["names"]["plural"].utf8(), spec["scope"].utf8() != "Cluster"});
        }
    }
    std::ranges::sort(served, {}, [](const ServedKind &each) { return std::tie(each.group, each.kind, each.version); });
    return served;
}

SchemaLookup findSchema(const SchemaSource &source, Kind kind, const QByteArray &version)
{
    if (const QList<Value> variants = source.definitions.value(ObjectId(kind, {})); !variants.isEmpty())
        return schemaAmong(variants, source.target, kind, version);
    if (KindSchemaPtr schema = builtInSchema({kind, version}, targetFor(source, {kind, version})))
        return schema;
    if (std::optional<Unserved> unserved = whyUnserved(source, {kind, version}))
        return std::unexpected(std::move(*unserved));
    return nullptr;
}

} // namespace slipway
