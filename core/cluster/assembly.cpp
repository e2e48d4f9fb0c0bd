// From a workspace's sources to its cluster.
#include "cluster/cluster.h"

#include "expand/expansion.h"
#include "expand/installconfig.h"
#include "parallel/parallel.h"
#include "workspace/workspace.h"

#include <algorithm>

namespace slipway {
namespace {

void addObjects(const QList<ManifestFilePtr> &files, Expansion &expansion)
{
    qsizetype count = 0;
    for (const ManifestFilePtr &file : files)
        count += file->objects.size();
    expansion.index.reserve(count);
    for (const ManifestFilePtr &file : files) {
        expansion.findings += file->findings;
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
    // A folder with pools or an install-config of its own describes the hub that runs the HostedCluster.
    const bool isHub = expansion.index.last(kinds::machineConfigPool)
        || std::ranges::contains(expansion.files, ManifestFile::Role::InstallConfig, &ManifestFile::role);
    const bool isHosted = controlPlane.isZero() ? expansion.index.last(kinds::hostedCluster) && !isHub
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

void addEntryPoints(const QList<EntryPoint> &entryPoints, Expansion &expansion)
{
    for (const EntryPoint &entry : entryPoints) {
        expansion.files += entry.files;
        expansion.findings += entry.findings;
    }
}

} // namespace

Result<ClusterPtr> clusterOf(const WorkspacePtr &workspace, const ClusterPlanPtr &plan, UnusedFiles unused,
                             const ReadOptions &options, const Cluster *earlier)
{
    const Result<SourcesPtr> attached = withAttachmentsOf(plan->settings, workspace->sources, options);
    if (!attached)
        return std::unexpected(attached.error());
    const SourcesPtr &sources = *attached;
    Expansion expansion{.sources = *sources,
                        .settings = plan->settings,
                        .earlier = earlier ? &earlier->index : nullptr,
                        .clusterName = plan->nameOnHub.isEmpty() ? plan->name : plan->nameOnHub,
                        .clusterLabels = plan->nameOnHub.isEmpty() ? plan->labels : Value(),
                        .findings = sources->findings};
    addObjects(expansion.budget.admit(sources->dumpFiles), expansion);
    const ObjectIndex dumpIndex = expansion.index;

    addEntryPoints(plan->entryPoints, expansion);
    if (unused == UnusedFiles::Covered)
        addEntryPoints(workspace->leftovers, expansion);
    expandButaneFiles(expansion);
    expandAgentConfigs(expansion);
    expansion.files = expansion.budget.admit(std::move(expansion.files));
    expandPolicyGenerators(expansion);
    addObjects(expansion.files, expansion);

    const Topology topology = topologyOf(expansion);
    expandPolicies(expansion);
    const Field installConfig = expandInstallConfig(expansion, topology);
    const Result<ObjectPtr> nodePool = chooseNodePool(expansion);
    if (!nodePool)
        return std::unexpected(nodePool.error());
    if (topology == Topology::Hosted)
        expandNodePools(expansion);

    return std::make_shared<const Cluster>(Cluster{.sources = sources,
                                                   .workspace = workspace,
                                                   .plan = plan,
                                                   .name = plan->name,
                                                   .coversUnused = unused == UnusedFiles::Covered,
                                                   .settings = plan->settings,
                                                   .release = sources->request.release,
                                                   .topology = topology,
                                                   .payload = sources->disk.payload,
                                                   .files = expansion.files,
                                                   .index = expansion.index,
                                                   .installConfig = installConfig,
                                                   .nodePools = expansion.nodePools,
                                                   .nodePool = topology == Topology::Hosted ? *nodePool : nullptr,
                                                   .staleButaneOutput = expansion.staleButaneOutput,
                                                   .policies = expansion.policies,
                                                   .findings = expansion.findings,
                                                   .dumpIndex = dumpIndex});
}

Result<ClusterPtr> chosenClusterOf(const WorkspacePtr &workspace, const ReadOptions &options)
{
    constexpr qsizetype mostNamed = 30;
    const QString &name = workspace->sources->request.clusterName;
    const QStringList names = workspace->names();
    if (name.isEmpty() && workspace->hasSeveral())
        return failure(u"There are %1 clusters here: %2. Choose one with --cluster-name.", names.size(),
                       listed(names, mostNamed));
    const ClusterPlanPtr plan = name.isEmpty() ? workspace->plans.first() : workspace->find(name);
    if (!plan)
        return failure(u"There is no cluster %1 here, only %2.%3", quoted(name), listed(names, mostNamed),
                       didYouMean(name, names));
    return clusterOf(workspace, plan, workspace->hasSeveral() ? UnusedFiles::LeftOut : UnusedFiles::Covered, options);
}

Result<QList<ClusterPtr>> clustersOf(const WorkspacePtr &workspace)
{
    if (!workspace->hasSeveral() || !workspace->sources->request.clusterName.isEmpty())
        return chosenClusterOf(workspace).transform([](const ClusterPtr &cluster) { return QList{cluster}; });
    const QList<Result<ClusterPtr>> made = mapInParallel(
        workspace->plans, [&](const ClusterPlanPtr &plan) { return clusterOf(workspace, plan, UnusedFiles::LeftOut); });
    QList<ClusterPtr> clusters;
    for (const Result<ClusterPtr> &cluster : made) {
        if (!cluster)
            return std::unexpected(cluster.error());
        clusters.append(*cluster);
    }
    return clusters;
}

ClusterPtr libraryOf(const WorkspacePtr &workspace)
{
    const Sources &sources = *workspace->sources;
    Cluster library{.sources = workspace->sources,
                    .workspace = workspace,
                    .coversUnused = true,
                    .settings = sources.settings,
                    .release = sources.request.release,
                    .payload = sources.disk.payload};
    for (const EntryPoint &entry : workspace->leftovers)
        library.findings += entry.findings;
    return std::make_shared<const Cluster>(std::move(library));
}

Result<ClusterPtr> readCluster(const WorkspaceRequest &request, const ReadOptions &options)
{
    return readWorkspace(request, options).and_then([&](const WorkspacePtr &workspace) {
        return chosenClusterOf(workspace, options);
    });
}

Result<QList<ClusterPtr>> readClusters(const WorkspaceRequest &request)
{
    return readWorkspace(request).and_then(clustersOf);
}

} // namespace slipway
