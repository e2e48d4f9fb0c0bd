// Follows hypershift: ignition-server/controllers/local_ignitionprovider.go.
// It runs the operator of the NodePool's release once for each NodePool, and serves the pool `worker`.
#include "machineconfig/nodepoolrendering.h"

#include "cluster/nodepoolcluster.h"
#include "cluster/whatif.h"
#include "expand/nodepoolrouting.h"
#include "parallel/parallel.h"

#include <algorithm>

namespace slipway {
namespace {

/// The release in the tag of the NodePool's image, or the nearest that is covered. A digest says nothing.
Version releaseOfNodePool(const Cluster &seen, Version ofCluster, Findings &findings)
{
    const auto tagged = seen.nodePool ? leadingVersion(releaseTagOf(*seen.nodePool)) : std::nullopt;
    if (!tagged || seen.nodePoolsFollowRelease)
        return ofCluster;
    const Version nearest = nearestCoveredRelease(*tagged);
    if (nearest != *tagged) {
        findings.append({Rule::ReleaseNotCovered, seen.nodePool->spec()["release"]["image"].place(),
                         phrase(u"This NodePool runs %1, which Slipway does not cover, so its answers are for %2. "
                                u"Check them on a node.",
                                tagged->toString(), nearest.toString())});
    }
    return nearest;
}

/// The earlier result for one NodePool, in the shape in which the operator made it.
Rendering earlierRenderingOf(const QString &name, const Rendering *previous)
{
    const RenderedPool *pool = previous ? previous->pool(name) : nullptr;
    if (!pool || !pool->hosted)
        return {};
    Rendering earlier{.release = pool->hosted->release, .pools = {*pool}, .configs = pool->sources};
    earlier.pools.first().pool.name = u"worker"_s;
    earlier.pools.first().hosted.reset();
    return earlier;
}

Rendering renderNodePool(const NodePoolClusters::One &one, const Release &release, const Gates &gates,
                         const RenderOptions &options, const Rendering *previous)
{
    Findings findings = one.cluster->findings;
    const Version version = releaseOfNodePool(*one.cluster, release.version, findings);
    const Rendering earlier = earlierRenderingOf(one.name, previous);
    ClusterPtr seen = one.cluster;
    Rendering rendering;
    if (version == release.version) {
        rendering = renderMachineConfigPools(*seen, release, gates, options, &earlier);
    } else {
        // A dump's templates are those of the cluster's release.
        const auto isDumped = [](const Object &object) {
            return object.is(kinds::controllerConfig) || (object.is(kinds::machineConfig) && isOperatorsOwn(object));
        };
        seen = suppose(*seen, {.release = version, .removes = isDumped});
        const Release own = releaseOf(*seen);
        rendering = renderMachineConfigPools(*seen, own, resolveGates(*seen, own), options, &earlier);
    }
    RenderedPool &pool = rendering.pools.first();
    if (seen->nodePool)
        pool.pool = poolOfNodePool(one.name, seen->nodePool);
    pool.hosted = HostedInputs{seen, version, one.missingConfigMaps};
    rendering.findings += findings;
    return rendering;
}

Finding reachesNoNodePool(const Object &object, const ClusterReader &cluster)
{
    Rule rule = Rule::MachineConfigNoPool;
    Field field = object.spec()["machineConfigPoolSelector"];
    if (object.is(kinds::kubeletConfig)) {
        rule = Rule::KubeletConfigNoPool;
    } else if (object.is(kinds::containerRuntimeConfig)) {
        rule = Rule::RuntimeConfigNoPool;
    } else if (object.is(kinds::performanceProfile)) {
        rule = Rule::ProfileNoPool;
        field = object.spec()["nodeSelector"];
    } else {
        field = object.field()["metadata"]["labels"][labels::role];
    }
    const ObjectPtr hostedCluster = cluster.last(kinds::hostedCluster);
    // No operator ever sees the object, so it stops nothing.
    return Finding(rule, field.place(),
                   phrase(u"No NodePool has the role %1, so this reaches no node. %2", rolesOf(object).first(),
                          remedyForRole(object, hostedCluster ? hostedCluster->name : QString())))
        .as(Severity::Warning);
}

} // namespace

Rendering renderNodePools(const ClusterReader &cluster, const Release &release, const Gates &gates,
                          const RenderOptions &options, const Rendering *previous)
{
    const NodePoolClusters split = cluster.splitByNodePool();
    const ObjectPtr inView = cluster.nodePool();
    const auto renderOne = [&](const NodePoolClusters::One &one) {
        return renderNodePool(one, release, gates, options, previous);
    };
    Rendering whole{.release = release.version};
    for (const Rendering &one : mapInParallel(split.each, renderOne)) {
        const RenderedPool &pool = one.pools.first();
        if (pool.pool.nodePool == inView)
            whole.workersName = pool.pool.name;
        whole.pools.append(pool);
        whole.configs += pool.sources;
        whole.findings += one.findings;
    }
    for (const ObjectPtr &object : split.unrouted) {
        const bool isConfig = object->is(kinds::machineConfig);
        if (isConfig && isOperatorsOwn(*object))
            continue;
        whole.findings.append(reachesNoNodePool(*object, cluster));
        if (isConfig)
            whole.configs.append(
                std::make_shared<const MachineConfig>(readMachineConfig(object, MachineConfig::Maker::User, release)));
    }
    std::ranges::stable_sort(whole.configs, {}, &MachineConfig::name);
    whole.findings = withoutRepeats(whole.findings);
    return whole;
}

} // namespace slipway
