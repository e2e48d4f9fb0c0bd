// Follows machine-config-operator: pkg/controller/container-runtime-config/helpers.go.
// It makes `99-POOL-generated-registries`.
#include "machineconfig/generators/generators.h"

#include "machineconfig/generators/imagepolicies.h"
#include "machineconfig/generators/nodetexts.h"
#include "machineconfig/generators/pullsources.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

struct MirrorKind {
    Kind kind;
    const char *list;
    PullBy pullBy;
};

constexpr std::array mirrorKinds{
    MirrorKind{kinds::imageDigestMirrorSet, "imageDigestMirrors", PullBy::Digest},
    MirrorKind{kinds::imageContentSourcePolicy, "repositoryDigestMirrors", PullBy::Digest},
    MirrorKind{kinds::imageTagMirrorSet, "imageTagMirrors", PullBy::Tag},
};

struct RegistryInputs {
    ObjectPtr image;
    Field sources; ///< The Image config's `spec.registrySources`.
    Objects mirrorObjects;
    QList<MirrorList> mirrorLists;
};

RegistryInputs readInputs(const Generation &generation)
{
    // Bootstrap takes the last Image config, whatever its name.
    const bool takesAnyName = generation.isBootstrap() && !generation.ignores(kinds::imageConfig);
    RegistryInputs inputs{.image = takesAnyName ? generation.cluster.last(kinds::imageConfig)
                                                : generation.singleton(kinds::imageConfig)};
    if (inputs.image)
        inputs.sources = inputs.image->spec()["registrySources"];
    for (const auto &[kind, list, pullBy] : mirrorKinds) {
        for (const ObjectPtr &object : generation.all(kind)) {
            inputs.mirrorObjects.append(object);
            for (const Field &entry : object->spec()[list].items())
                inputs.mirrorLists.append({entry, pullBy});
        }
    }
    return inputs;
}

struct ReleaseImage {
    QString repository = u"quay.io/openshift-release-dev/ocp-release"_s;
    PullBy pullBy = PullBy::Digest;
};

ReleaseImage releaseImageOf(const ClusterReader &cluster)
{
    for (const auto &[kind, path] : {std::pair(kinds::controllerConfig, FieldPath{"spec", "releaseImage"}),
                                     std::pair(kinds::clusterVersion, FieldPath{"status", "desired", "image"})}) {
        const ObjectPtr object = cluster.last(kind);
        if (const QString image = object ? valueAt(object->value, path).toString() : QString(); !image.isEmpty())
            return {repositoryOf(image), image.contains(u'@') ? PullBy::Digest : PullBy::Tag};
    }
    return {};
}

/// Only mirrors by digest count.
Result<bool> hasOpenMirror(const ReleaseImage &image, const RegistryInputs &inputs)
{
    const QStringList blocked = inputs.sources["blockedRegistries"]->toStrings();
    QList<MirrorList> byDigest = inputs.mirrorLists;
    byDigest.removeIf([](const MirrorList &list) { return list.pullBy != PullBy::Digest; });
    const auto registries = buildRegistries(byDigest, blocked, inputs.sources["insecureRegistries"]->toStrings());
    if (!registries)
        return failure(u"a blocked or insecure registry lies inside a mirrored wildcard");
    const auto registry = findRegistry(image.repository, *registries);
    if (!registry)
        return std::unexpected(registry.error());
    if (!*registry)
        return false;
    const auto sources = pullSourcesOf(image.repository, **registry, image.pullBy);
    if (!sources)
        return std::unexpected(sources.error());
    return !std::ranges::all_of(*sources, [&](const QString &source) { return isInsideAny(source, blocked); });
}

/// The scopes that stay blocked, and with them the rules for policy.json. The release image must stay within reach.
QStringList blockedScopes(const RegistryInputs &inputs, PullRules &rules, Generation &generation)
{
    const ReleaseImage image = releaseImageOf(generation.cluster);
    const QString &payload = image.repository;
    const Field asked = inputs.sources["blockedRegistries"];
    const Result<bool> isMirrored =
        isInsideAny(payload, asked->toStrings()) ? hasOpenMirror(image, inputs) : Result<bool>(false);
    if (!isMirrored) {
        generation.findings.append(
            {Rule::RegistriesPayloadBlocked, asked.place(),
             phrase(u"The operator blocks none of these, since its search for a mirror of the release image fails: %1. "
                    u"Correct that, or do not block %2.",
                    isMirrored.error(), payload)});
        return {};
    }

    QStringList blocked;
    for (const Field &item : asked.items()) {
        const QString scope = item->toString();
        const bool holdsPayload = isInsideScope(payload, scope);
        if (holdsPayload && !*isMirrored) {
            generation.findings.append({Rule::RegistriesPayloadBlocked, item.place(),
                                        phrase(u"The operator does not block %1, since the release image comes from "
                                               u"%2. Mirror that repository by digest first.",
                                               scope, payload)});
            continue;
        }
        blocked.append(scope);
        if (scope != payload)
            rules.rejected.append(scope);
        if (holdsPayload)
            rules.allowed.append(payload);
    }
    rules.allowed += inputs.sources["allowedRegistries"]->toStrings();
    return blocked;
}

QList<GeneratedFile> registriesFiles(const RegistryInputs &inputs, Generation &generation, Findings &errors)
{
    const MachineFacts &facts = generation.release.machines();
    const Field &sources = inputs.sources;
    PullRules rules{.place = inputs.image ? sources.place() : Place()};
    const QStringList blocked = blockedScopes(inputs, rules, generation);
    // Bootstrap adds the allowed list once more, so there it outlives a failed search, and never counts as one entry.
    if (generation.isBootstrap())
        rules.allowed += sources["allowedRegistries"]->toStrings();

    errors += checkMirrorLists(inputs.mirrorLists) + checkScopes(sources["insecureRegistries"]);
    if (!blocked.isEmpty())
        errors += checkScopes(sources["blockedRegistries"]);
    if (!rules.allowed.isEmpty())
        errors += checkScopes(sources["allowedRegistries"]);
    if (!rules.rejected.isEmpty() && !rules.allowed.isEmpty()
        && rules.allowed != QStringList{releaseImageOf(generation.cluster).repository})
        errors.append({Rule::RegistriesInvalid, sources["allowedRegistries"].place(),
                       u"Registries cannot be both allowed and blocked. Keep one of the two lists."_s});

    const Place cause = inputs.mirrorObjects.isEmpty() ? rules.place : inputs.mirrorObjects.first()->place();
    const auto registries = buildRegistries(inputs.mirrorLists, blocked, sources["insecureRegistries"]->toStrings());
    if (!registries) {
        errors.append({Rule::RegistriesInvalid, cause, registries.error()});
        return {};
    }
    QList<GeneratedFile> files;
    if (!inputs.mirrorObjects.isEmpty() || sources["insecureRegistries"]->isSet() || !blocked.isEmpty())
        files.append({nodePaths::registries,
                      registriesHeader(facts.searchRegistries, facts) + registriesText(*registries), cause});
    files += policyFiles(rules, *registries, generation, errors);
    if (const Field search = sources["containerRuntimeSearchRegistries"]; search->isSet())
        files.append({u"/etc/containers/registries.conf.d/01-image-searchRegistries.conf"_s,
                      registriesHeader(search->toStrings(), facts), search.place()});
    return files;
}

void generateRegistries(Generation &generation)
{
    const RegistryInputs inputs = readInputs(generation);
    const bool hasInputs = inputs.image || !inputs.mirrorObjects.isEmpty()
        || !generation.all(kinds::clusterImagePolicy).isEmpty() || !generation.all(kinds::imagePolicy).isEmpty();
    Findings errors;
    const QList<GeneratedFile> files = registriesFiles(inputs, generation, errors);
    generation.findings += errors;
    if (!errors.isEmpty()) {
        generation.stop({});
        return;
    }
    for (const Pool &pool : std::as_const(generation.pools)) {
        const QString name = phrase(u"99-%1-generated-registries", pool.name);
        const ObjectPtr dumped = generation.dump.own.value(name);
        if ((dumped && !hasInputs) || (!generation.isBootstrap() && !pool.labels()[labels::builtInPool].exists()))
            continue;
        generation.add(generation.makeConfig(name, pool.name, files));
        if (dumped && !dumped->value["spec"]["config"]["storage"]["files"].isZero()
            && !generation.singleton(kinds::imageConfig))
            generation.markConfigInexact(
                *dumped, u"This config is built again without the cluster's Image config, which the workspace lacks"_s);
    }
}

} // namespace

extern const Generator registriesGenerator{
    .title = u"Registries",
    .marker = u"-generated-registries",
    // A change is traced to the first of these kinds in which the two sides differ.
    .reads = {kinds::clusterImagePolicy, kinds::imagePolicy, kinds::imageDigestMirrorSet,
              kinds::imageContentSourcePolicy, kinds::imageTagMirrorSet, kinds::imageConfig},
    .consults = {kinds::controllerConfig, kinds::clusterVersion},
    .run = generateRegistries,
};

} // namespace slipway
