#include "analysis/pairing.h"

#include "cluster/whatif.h"
#include "workspace/workspace.h"

namespace slipway {
namespace {

Result<ClusterPtr> olderCluster(const WorkspacePtr &workspace, ClusterPlan plan, const Cluster &now, Dumps dumps)
{
    if (dumps == Dumps::Shared && !now.workspace->sources->clusterSettings.isEmpty()) {
        plan.settings.dump = now.sources->disk.dump.path;
        plan.settings.payload = now.sources->disk.payload.folder;
    }
    return clusterOf(workspace, std::make_shared<const ClusterPlan>(std::move(plan)),
                     now.coversUnused ? UnusedFiles::Covered : UnusedFiles::LeftOut,
                     {.previous = now.sources, .trustsPreviousDisk = dumps == Dumps::Shared});
}

/// As where a commit has none of the PATHs yet.
bool holdsNothing(const Workspace &workspace)
{
    return std::ranges::all_of(workspace.sources->roots, [](const ParsedRoot &root) { return root.files.isEmpty(); });
}

} // namespace

Result<ClusterPtr> counterpartOf(const Cluster &now, const WorkspacePtr &other, Dumps dumps)
{
    const WorkspacePtr aligned = alignedWith(other, *now.workspace);
    ClusterPlanPtr plan = aligned->find(now.name);
    const ClusterPlanPtr &first = aligned->plans.first();
    const bool isSoleCluster = !now.workspace->hasSeveral() && now.workspace->find(now.name);
    if (!plan && !aligned->hasSeveral() && (isSoleCluster || first->foundBy == FoundBy::Folder))
        plan = first;
    if (plan)
        return olderCluster(aligned, *plan, now, dumps);
    return olderCluster(aligned, {.name = now.name}, now, dumps).transform([&](const ClusterPtr &empty) {
        return suppose(*empty, {.release = releaseOf(now).version, .keepsPayload = true, .topology = now.topology});
    });
}

Result<ClusterPairs> pairClusters(const WorkspacePtr &before, const WorkspacePtr &after, Dumps dumps)
{
    const WorkspacePtr old = alignedWith(before, *after);
    const WorkspacePtr now = alignedWith(after, *before);
    QMap<QString, ClusterPair> byName;
    for (const ClusterPlanPtr &plan : now->plans) {
        const Result<ClusterPtr> cluster = clusterOf(now, plan, UnusedFiles::LeftOut);
        if (!cluster)
            return std::unexpected(cluster.error());
        byName[plan->name].after = *cluster;
    }
    for (const ClusterPlanPtr &plan : holdsNothing(*old) ? QList<ClusterPlanPtr>() : old->plans) {
        ClusterPair &pair = byName[plan->name];
        const Result<ClusterPtr> cluster =
            pair.after ? olderCluster(old, *plan, *pair.after, dumps) : clusterOf(old, plan, UnusedFiles::LeftOut);
        if (!cluster)
            return std::unexpected(cluster.error());
        pair.before = *cluster;
    }
    return ClusterPairs{byName.values(), {libraryOf(old), libraryOf(now)}};
}

} // namespace slipway
