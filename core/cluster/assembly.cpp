// From a workspace's sources to its cluster.
#include "cluster/cluster.h"

#include "expand/expansion.h"

#include <algorithm>

namespace slipway {
namespace {

void addObjects(const QList<ManifestFilePtr> &files, Expansion &expansion, Field &installConfig)
{
    for (const ManifestFilePtr &file : files) {
        expansion.findings += file->findings;
        if (file->role == ManifestFile::Role::InstallConfig && file->document->isMap())
            installConfig = file->document;
        for (const ObjectPtr &object : file->objects)
            expansion.index.add(object, expansion.findings);
    }
}

Topology topologyOf(const Expansion &expansion)
{
    if (const auto chosen = expansion.sources.request.topology.or_else([&] { return expansion.settings.topology; }))
        return *chosen;
    const ObjectPtr infrastructure = expansion.index.singleton(kinds::infrastructure);
    const Value controlPlane = infrastructure ? infrastructure->value["status"]["controlPlaneTopology"] : Value();
    const bool isHosted = controlPlane.isZero() ? expansion.index.last(kinds::hostedCluster) != nullptr
                                                : controlPlane.utf8() == "External";
    return isHosted ? Topology::Hosted : Topology::Standalone;
}

/// The one that the request names, or else the first by name. Null if there is none.
Result<ObjectPtr> chooseNodePool(const Expansion &expansion)
{
    const QString &wanted = expansion.sources.request.nodePool;
    Objects nodePools = expansion.index.appliedOf(kinds::nodePool);
    std::ranges::stable_sort(nodePools, {}, &Object::name);
    if (wanted.isEmpty())
        return nodePools.value(0);
    const auto chosen = std::ranges::find(nodePools, wanted, &Object::name);
    if (chosen == nodePools.end())
        return failure(u"The workspace has no NodePool named %1.", quoted(wanted));
    return *chosen;
}

} // namespace

Result<ClusterPtr> clusterOf(const SourcesPtr &sources)
{
    Expansion expansion{.sources = *sources, .settings = sources->settings, .findings = sources->findings};
    Field installConfig;
    addObjects(expansion.budget.admit(sources->dumpFiles), expansion, installConfig);
    const ObjectIndex dumpIndex = expansion.index;

    expandKustomizations(expansion);
    expandButaneFiles(expansion);
    expansion.files = expansion.budget.admit(std::move(expansion.files));
    expandPolicyGenerators(expansion);
    addObjects(expansion.files, expansion, installConfig);

    const Topology topology = topologyOf(expansion);
    expandPolicies(expansion);
    const Result<ObjectPtr> nodePool = chooseNodePool(expansion);
    if (!nodePool)
        return std::unexpected(nodePool.error());
    if (topology == Topology::Hosted)
        expandNodePools(expansion);

    return std::make_shared<const Cluster>(Cluster{.sources = sources,
                                                   .settings = sources->settings,
                                                   .release = sources->request.release,
                                                   .topology = topology,
                                                   .payload = sources->disk.payload,
                                                   .files = expansion.files,
                                                   .index = expansion.index,
                                                   .installConfig = installConfig,
                                                   .nodePools = expansion.nodePools,
                                                   .nodePool = topology == Topology::Hosted ? *nodePool : nullptr,
                                                   .overlays = expansion.overlays,
                                                   .staleButaneOutput = expansion.staleButaneOutput,
                                                   .policies = expansion.policies,
                                                   .findings = expansion.findings,
                                                   .dumpIndex = dumpIndex});
}

Result<ClusterPtr> readCluster(const WorkspaceRequest &request, const ReadOptions &options)
{
    return readSources(request, options).and_then(clusterOf);
}

} // namespace slipway
