#include "analysis/baseline.h"

#include "analysis/pairing.h"
#include "cluster/whatif.h"
#include "host/disk.h"
#include "host/worktree.h"
#include "parallel/background.h"
#include "release/release.h"
#include "sources/revision.h"
#include "workspace/workspace.h"

#include <QCoreApplication>

namespace slipway {
namespace {

Result<Baseline> readFromDisk(const ManifestState &state, const Cluster &open, const ReadOptions &options)
{
    const Sources &now = *open.workspace->sources;
    WorkspaceRequest request = now.request;
    if (state.kind == ManifestState::Kind::Folder)
        request.paths = {state.name};
    Result<SourcesPtr> sources = readSources(request, options);
    // Both sides lie over the same dump. Otherwise attaching one would look like a change to every node.
    if (const QString &dump = now.disk.dump.path; sources && !dump.isEmpty() && (*sources)->disk.dump.path != dump) {
        request.dump = dump;
        sources = readSources(request, options);
    }
    if (!sources)
        return std::unexpected(sources.error());
    return counterpartOf(open, workspaceOf(*sources, options.progress.stop), Dumps::Shared)
        .transform([&](const ClusterPtr &cluster) { return Baseline{state, freedInBackground(cluster), nullptr}; });
}

Result<Baseline> readFromGit(const ManifestState &state, const Cluster &now, const ReadOptions &options,
                             const Baseline &known)
{
    const Result<GitCommit> commit = commitFor(*now.sources, state.name, options.progress.stop);
    if (!commit)
        return std::unexpected(commit.error());
    if (known.checkout && known.state == state && known.checkout->commit.id == commit->id
        && listIgnored(commit->top, options.progress.stop) == known.workTreeView.ignored)
        return known;
    const Result<SourcesAtCommit> read = readAtCommit(*now.workspace->sources, *commit, options);
    if (!read)
        return std::unexpected(read.error());
    return counterpartOf(now, workspaceOf(read->sources, options.progress.stop), Dumps::Shared)
        .transform([&](ClusterPtr cluster) {
            // Before its first manifest, it was the same cluster all the same.
            if (read->isEmpty)
                cluster = suppose(*cluster,
                                  {.release = releaseOf(now).version, .keepsPayload = true, .topology = now.topology});
            return Baseline{state, freedInBackground(cluster), read->checkout, read->workTreeView};
        });
}

Result<Baseline> fromDump(const ManifestState &state, const Cluster &now)
{
    const ClusterPtr running = runningClusterOf(now);
    if (!running)
        return failure(u"There is no cluster to compare with. Attach a dump of it first.");
    return Baseline{state,
                    freedInBackground(suppose(*running, {.release = releaseOf(now).version, .keepsPayload = true})),
                    nullptr};
}

} // namespace

QString ManifestState::title() const
{
    switch (kind) {
    case Kind::LastSave:
        return QCoreApplication::translate("ManifestState", "last save");
    case Kind::Running:
        return QCoreApplication::translate("ManifestState", "the cluster");
    case Kind::Folder:
        return fileNameOf(name);
    case Kind::MergeBase:
        return name == u"HEAD" ? name : QCoreApplication::translate("ManifestState", "%1 (merge base)").arg(name);
    case Kind::OtherCluster:
        break;
    }
    return name;
}

Result<Baseline> readBaseline(const ManifestState &state, const ClusterPtr &now, ReadOptions options,
                              const Baseline &known)
{
    options.previous = now->sources;
    options.trustsPreviousDisk = true;
    switch (state.kind) {
    case ManifestState::Kind::OtherCluster:
        break;
    case ManifestState::Kind::Running:
        return fromDump(state, *now);
    case ManifestState::Kind::LastSave:
    case ManifestState::Kind::Folder:
        return readFromDisk(state, *now, options);
    case ManifestState::Kind::MergeBase:
        return readFromGit(state, *now, options, known);
    }
    const ClusterPlanPtr plan = now->workspace->find(state.name);
    if (!plan)
        return failure(u"There is no cluster %1. Choose another.", quoted(state.name));
    return clusterOf(now->workspace, plan, now->coversUnused ? UnusedFiles::Covered : UnusedFiles::LeftOut)
        .transform([&](const ClusterPtr &cluster) { return Baseline{state, freedInBackground(cluster), nullptr}; });
}

Result<ClusterPtr> comparableWith(const Baseline &baseline, const ClusterPtr &now)
{
    const Result<SourcesPtr> sources = asGitWouldCommit(now->workspace->sources, baseline.workTreeView);
    if (!sources)
        return std::unexpected(sources.error());
    const WorkspacePtr committed = *sources == now->workspace->sources ? now->workspace : workspaceOf(*sources);
    const WorkspacePtr aligned = alignedWith(committed, *baseline.cluster->workspace);
    const auto hasCluster = [&](const WorkspacePtr &workspace) {
        return workspace->find(now->name) || (!workspace->hasSeveral() && !now->workspace->hasSeveral());
    };
    const WorkspacePtr &workspace = hasCluster(aligned) ? aligned : committed;
    if (workspace == now->workspace)
        return now;
    return counterpartOf(*now, workspace, Dumps::Shared).transform(freedInBackground<Cluster>);
}

} // namespace slipway
