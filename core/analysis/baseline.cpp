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

QString titleOfFiles(const ManifestState &state)
{
    using Kind = ManifestState::Kind;
    const QString &name = state.name;
    switch (state.kind) {
    case Kind::LastSave:
        return QCoreApplication::translate("ManifestState", "last save");
    case Kind::Edits:
        return QCoreApplication::translate("ManifestState", "this workspace");
    case Kind::Running:
        return QCoreApplication::translate("ManifestState", "the cluster");
    case Kind::Folder:
        return fileNameOf(name);
    case Kind::MergeBase:
        return name == u"HEAD" ? name : QCoreApplication::translate("ManifestState", "%1 (merge base)").arg(name);
    case Kind::Revision:
        break;
    }
    return name;
}

Result<ClusterPtr> clusterOfState(const ManifestState &state, const WorkspacePtr &workspace, const Cluster &open)
{
    if (state.cluster.isEmpty())
        return counterpartOf(open, workspace, Dumps::Shared);
    const ClusterPlanPtr plan = workspace->find(state.cluster);
    if (!plan)
        return failure(u"There is no cluster %1 in %2. Choose another.", quoted(state.cluster), titleOfFiles(state));
    return clusterOf(workspace, plan, open.coversUnused ? UnusedFiles::Covered : UnusedFiles::LeftOut);
}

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
    return clusterOfState(state, workspaceOf(*sources, options.progress.stop), open)
        .transform([&](const ClusterPtr &cluster) { return Baseline{state, freedInBackground(cluster), nullptr}; });
}

Result<Baseline> readFromGit(const ManifestState &state, const Cluster &now, const ReadOptions &options,
                             const Baseline &known)
{
    const auto choice = state.kind == ManifestState::Kind::MergeBase ? CommitChoice::MergeBase : CommitChoice::Itself;
    const Result<GitCommit> commit = commitFor(*now.sources, state.name, choice, options.progress.stop);
    if (!commit)
        return std::unexpected(commit.error());
    if (known.checkout && known.state == state && known.checkout->commit.id == commit->id
        && listIgnored(commit->top, options.progress.stop) == known.workTreeView.ignored)
        return known;
    const Result<SourcesAtCommit> read = readAtCommit(*now.workspace->sources, *commit, options);
    if (!read)
        return std::unexpected(read.error());
    return clusterOfState(state, workspaceOf(read->sources, options.progress.stop), now)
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
    if (cluster.isEmpty())
        return titleOfFiles(*this);
    return kind == Kind::Edits ? cluster : phrase(u"%1, %2", cluster, titleOfFiles(*this));
}

Result<Baseline> readBaseline(const ManifestState &state, const ClusterPtr &now, ReadOptions options,
                              const Baseline &known)
{
    options.previous = now->sources;
    options.trustsPreviousDisk = true;
    switch (state.kind) {
    case ManifestState::Kind::Edits:
        break;
    case ManifestState::Kind::Running:
        return fromDump(state, *now);
    case ManifestState::Kind::LastSave:
    case ManifestState::Kind::Folder:
        return readFromDisk(state, *now, options);
    case ManifestState::Kind::Revision:
    case ManifestState::Kind::MergeBase:
        return readFromGit(state, *now, options, known);
    }
    if (state.cluster.isEmpty() || state.cluster == now->name)
        return Baseline{state, now, nullptr};
    return clusterOfState(state, now->workspace, *now).transform([&](const ClusterPtr &cluster) {
        return Baseline{state, freedInBackground(cluster), nullptr};
    });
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
