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

/// The built-in kind that is meant, perhaps under another of OpenShift's groups.
std::optional<Kind> builtInKindLike(Kind kind)
{
    constexpr std::array ownGroups{groups::config, groups::hypershift, groups::machineConfiguration, groups::operators};
    const QList<Kind> known = builtInKinds();
    const auto found = std::ranges::find(known, kind.name, &Kind::name);
    return found != known.end() && std::ranges::contains(ownGroups, kind.group) ? std::optional(*found) : std::nullopt;
}

} // namespace

SchemaSource schemaSourceOf(const Workspace &workspace, const Release &release, const QString &featureSet)
{
    const bool isKnown = featureSet == featureSets::custom || release.gates.featureSets.contains(featureSet);
    SchemaSource source{{release.version, release.profile, isKnown ? featureSet : featureSets::standard}};
    std::ranges::copy_if(
        workspace.disk.payloadDocuments, std::back_inserter(source.definitions),
        [](const Value &document) { return Object(document, {}).is(kinds::customResourceDefinition); });
    for (const ObjectPtr &definition : workspace.index.copiesOf(kinds::customResourceDefinition))
        source.definitions.append(definition->value);
    return source;
}

Result<KindSchemaPtr> findSchema(const SchemaSource &source, Kind kind, const QByteArray &version)
{
    QList<Value> variants = source.definitions;
    variants.removeIf([&](const Value &definition) {
        return Kind{definition["spec"]["group"].utf8(), definition["spec"]["names"]["kind"].utf8()} != kind
            || definition["spec"]["versions"].isZero();
    });
    if (!variants.isEmpty())
        return schemaAmong(variants, source.target, kind, version);

    const auto meant = builtInKindLike(kind);
    if (meant && (*meant != kind || version != builtInVersionOf(kind))) {
        return failure(u"The cluster does not serve %1 as %2/%3. Write \"apiVersion: %4/%5\".", kind.name, kind.group,
                       version, meant->group, builtInVersionOf(*meant));
    }
    return builtInSchema(kind, source.target);
}

} // namespace slipway
