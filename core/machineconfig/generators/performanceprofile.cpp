// Follows cluster-node-tuning-operator: pkg/performanceprofile/controller/performanceprofile_controller.go.
// It finds each profile's pool, and puts the objects that `core/tuning` makes of it among the cluster's.
#include "machineconfig/generators/generators.h"

#include "document/jsonwriter.h"
#include "document/positions.h"
#include "machineconfig/generators/kubeletconf.h"
#include "machineconfig/generators/tuningconfig.h"
#include "tuning/profilechecks.h"
#include "tuning/profilekubelet.h"

#include <algorithm>

namespace slipway {
namespace {

bool selectorTakes(const Value &selector, const Value &labels)
{
    const auto parsed = Selector::parse(selector);
    return selector.isSet() && parsed && parsed->matches(labels);
}

/// The webhook counts a hosted cluster's nodes as none, since it runs where they are not.
Objects nodesSelectedBy(const Object &profile, const ClusterReader &cluster)
{
    const Value &wanted = profile.value["spec"]["nodeSelector"];
    const auto selector = Selector::parse(Value::map({{"matchLabels", wanted}}));
    if (!selector || selector->isEmpty() || cluster.topology() == Topology::Hosted)
        return {};
    Objects nodes = cluster.all(kinds::node);
    nodes.removeIf([&](const ObjectPtr &node) { return !selector->matches(node->labels()); });
    return nodes;
}

std::expected<Pool, Finding> poolOfProfile(const Object &profile, const Generation &generation)
{
    if (generation.cluster.topology() == Topology::Hosted)
        return generation.pools.first();
    const Field nodes = profile.spec()["nodeSelector"];
    QList<Pool> pools = generation.pools;
    pools.removeIf(
        [&](const Pool &pool) { return !selectorTakes(pool.manifest.value()["spec"]["nodeSelector"], nodes.value()); });
    if (pools.size() == 1)
        return pools.first();
    QStringList names;
    std::ranges::transform(pools, std::back_inserter(names), &Pool::name);
    const QString message = names.isEmpty()
        ? u"No pool selects nodes with this label, so the profile reaches no node. Add such a pool, or use the label "
          u"in one pool's nodeSelector."_s
        : phrase(u"The pools %1 each select nodes with this label, so the profile reaches no node. Use a label that "
                 u"only one of them selects.",
                 listed(names));
    return std::unexpected(Finding(Rule::ProfileNoPool, nodes.place(), message));
}

Findings checkPoolTakesProfile(const Pool &pool, const Object &profile)
{
    if (pool.labels().isZero()) {
        return {Finding(Rule::ProfileNoPool, profile.spec()["nodeSelector"].place(),
                        phrase(u"The pool %1 has no label to select it by, so the profile reaches no node. Give it the "
                               u"label %2%1: \"\".",
                               pool.name, labels::poolPrefix))
                    .withRelated(pool.manifest.place(), u"The pool"_s)};
    }
    const Field configLabels = machineConfigLabelsOf(profile);
    const Field selector = pool.manifest["spec"]["machineConfigSelector"];
    if (!selector->isZero() && selectorTakes(selector.value(), configLabels.value()))
        return {};
    return {Finding(Rule::ProfileNoPool, configLabels.place(),
                    phrase(u"The pool %1 does not select MachineConfigs with the labels %2, so the profile reaches no "
                           u"node. Set machineConfigLabel to a role that the pool selects.",
                           pool.name, toCompactJson(configLabels.value())))
                .withRelated(selector.place(), u"What the pool selects"_s)};
}

/// The annotation goes through the kubelet's Go type, with a decoder that is as strict in every release.
ObjectPtr kubeletConfigFor(const PerformanceProfile &profile, const Pool &pool, Release release, Findings &findings)
{
    release.behaviours.kubeletTakesNumbersAsText = false;
    Findings ofDecoding;
    const Value extra = decodeKubeletConf(readKubeletAnnotation(*profile.object, findings), release, ofDecoding);
    for (const Finding &finding : std::as_const(ofDecoding)) {
        // A fix would edit the annotation's key, not the JSON inside it.
        findings.append({finding.isError() ? Rule::ProfileInvalid : finding.rule, finding.place, finding.message});
    }
    const Value written = profile.spec()["machineConfigPoolSelector"].value();
    const Value poolLabels =
        written.isZero() ? positionedLike(pool.labels(), profile.spec()["nodeSelector"].value()) : written;
    return kubeletConfigOf(profile, extra, poolLabels, findings);
}

/// The profile as the dump has it. What both give alike stays as the cluster made it, whatever its patch release.
std::optional<PerformanceProfile> dumpedCopyOf(const PerformanceProfile &profile, const Generation &generation)
{
    const Objects dumped = generation.cluster.dumped(kinds::performanceProfile);
    const auto found = std::ranges::find(dumped, profile.object->name, &Object::name);
    if (found == dumped.end())
        return std::nullopt;
    PerformanceProfile copy{*found, profile.context};
    const ObjectPtr config = generation.cluster.find(kinds::machineConfig, machineConfigNameOf(copy.object->name));
    copy.context.allowsSharedCpus = config
        && std::ranges::any_of(config->value["spec"]["config"]["storage"]["files"].items(),
                               [](const Value &file) { return file["path"].utf8().endsWith("-mixed-cpus"); });
    return copy;
}

void addKubeletConfig(const PerformanceProfile &profile, const ObjectPtr &made, const Pool &pool,
                      Generation &generation)
{
    const auto existing = std::ranges::find(generation.kubeletConfigs, made->name, &Object::name);
    if (existing == generation.kubeletConfigs.end()) {
        generation.kubeletConfigs.append(made);
        return;
    }
    Findings unused;
    const auto dumped = dumpedCopyOf(profile, generation);
    if (profile.isPaused()
        || (dumped && kubeletConfigFor(*dumped, pool, generation.release, unused)->value == made->value))
        return;
    // The cluster's annotations stay, and one of them decides the name of the MachineConfig.
    Object updated = *made;
    updated.value =
        withValueAt(made->value, {"metadata", "annotations"}, (*existing)->value["metadata"]["annotations"]);
    *existing = std::make_shared<const Object>(std::move(updated));
}

bool giveSameMachineConfig(const PerformanceProfile &one, const PerformanceProfile &other)
{
    const auto essence = [](const TuningPart &part) { return std::pair(part.name, part.text); };
    return std::ranges::equal(partsOf(one), partsOf(other), {}, essence, essence)
        && kernelTypeOf(*one.object).value() == kernelTypeOf(*other.object).value()
        && machineConfigLabelsOf(*one.object).value() == machineConfigLabelsOf(*other.object).value();
}

void addMachineConfig(const PerformanceProfile &profile, Generation &generation)
{
    const Object &object = *profile.object;
    const QString name = machineConfigNameOf(object.name);
    const ObjectPtr existing = generation.cluster.find(kinds::machineConfig, name);
    if (const auto dumped = dumpedCopyOf(profile, generation);
        existing && (profile.isPaused() || (dumped && giveSameMachineConfig(*dumped, profile))))
        return;
    auto [config, hasOwnTexts, equalsExisting] =
        tuningConfigOf(name, machineConfigLabelsOf(object).value(), partsOf(profile), existing, generation);
    const Field kernelType = kernelTypeOf(object);
    if (equalsExisting && existing->value["spec"]["kernelType"] == kernelType.value())
        return;
    config.manifest =
        config.manifest.holding(withValueAt(config.manifest.value(), {"spec", "kernelType"}, kernelType.value()));
    config.causes.insert(u"kernelType"_s, kernelType.place());
    config.parent = object.place();
    generation.add(config);
    generation.superseded.insert(name);
    if (hasOwnTexts)
        generation.markConfigInexact(name, object.place(),
                                     u"A profile's files and units are not exact here: Slipway has their settings, but "
                                     u"not the operator's comments and scripts"_s);
}

/// `selectors` has the profiles so far, by their node selector.
Generation::PlacedProfile expandProfile(const PerformanceProfile &profile, QHash<QByteArray, ObjectPtr> &selectors,
                                        Generation &generation)
{
    const Object &object = *profile.object;
    Findings findings = refusalsOf(profile, nodesSelectedBy(object, generation.cluster));
    if (const Value &nodes = object.value["spec"]["nodeSelector"];
        !nodes.isZero() && generation.cluster.topology() != Topology::Hosted) {
        ObjectPtr &first = selectors[toCompactJson(nodes)];
        if (first)
            findings.append(repeatedNodeSelector(object, *first));
        else
            first = profile.object;
    }
    // A selector that the webhook refuses is not reported again for the pool that it misses.
    const bool hasBadSelector = std::ranges::any_of(findings, [](const Finding &finding) {
        return finding.place.field == u"spec.nodeSelector" || finding.place.field == u"spec.machineConfigLabel";
    });
    const std::expected<Pool, Finding> pool = poolOfProfile(object, generation);
    if (!hasBadSelector)
        findings += pool ? checkPoolTakesProfile(*pool, object) : Findings{pool.error()};
    const ObjectPtr kubeletConfig = kubeletConfigFor(profile, pool.value_or(Pool()), generation.release, findings);

    const bool isAccepted = pool && !hasErrors(findings);
    generation.findings += findings;
    if (isAccepted) {
        generation.findings += generation.isBootstrap() ? Findings() : ignoredFieldsOf(profile);
        addKubeletConfig(profile, kubeletConfig, *pool, generation);
        addMachineConfig(profile, generation);
    }
    return {profile.object, pool ? pool->name : QString(), isAccepted};
}

void expandPerformanceProfiles(Generation &generation)
{
    const Objects profiles = generation.all(kinds::performanceProfile);
    if (profiles.isEmpty())
        return;
    // A profile's KubeletConfig is created at the profile's place in the input. Only an object's first copy counts.
    QHash<QString, qsizetype> ranks;
    for (const ObjectPtr &object : generation.cluster.copiesOf({kinds::kubeletConfig, kinds::performanceProfile})) {
        const QString name = object->is(kinds::kubeletConfig) ? object->name : kubeletConfigNameOf(object->name);
        ranks.insert(name, ranks.value(name, ranks.size()));
    }
    const ProfileContext context = profileContextOf(generation);
    QHash<QByteArray, ObjectPtr> selectors;
    for (const ObjectPtr &profile : profiles)
        generation.profiles.append(expandProfile({profile, context}, selectors, generation));
    std::ranges::stable_sort(generation.kubeletConfigs, {},
                             [&](const ObjectPtr &object) { return ranks.value(object->name); });
}

} // namespace

extern const Generator profileGenerator{
    .title = u"Performance",
    .marker = u"50-performance-",
    .reads = {kinds::performanceProfile},
    .consults = {kinds::kubeletConfig, kinds::machineConfig, kinds::infrastructure, kinds::node},
    .run = expandPerformanceProfiles,
};

} // namespace slipway
