#include "analysis/baseline.h"

#include "cluster/whatif.h"
#include "host/disk.h"
#include "host/worktree.h"
#include "parallel/background.h"
#include "release/release.h"
#include "sources/revision.h"

#include <QCoreApplication>
#include <QDir>

namespace slipway {
namespace {

Result<Baseline> readFromDisk(const ManifestState &state, const Sources &now, const ReadOptions &options)
{
    WorkspaceRequest request = now.request;
    if (state.kind == ManifestState::Kind::Folder) {
        request.paths = {state.name};
        if (!request.overlay.isEmpty())
            request.overlay = joinPath(state.name, QDir(now.topFolder()).relativeFilePath(request.overlay));
    }
    Result<SourcesPtr> sources = readSources(request, options);
    // Both sides lie over the same dump. Otherwise attaching one would look like a change to every node.
    if (const QString &dump = now.disk.dump.path; sources && !dump.isEmpty() && (*sources)->disk.dump.path != dump) {
        request.dump = dump;
        sources = readSources(request, options);
    }
    return sources.and_then(clusterOf).transform(
        [&](const ClusterPtr &cluster) { return Baseline{state, freedInBackground(cluster), nullptr}; });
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
    const Result<SourcesAtCommit> read = readAtCommit(*now.sources, *commit, options);
    if (!read)
        return std::unexpected(read.error());
    return clusterOf(read->sources).transform([&](ClusterPtr cluster) {
        // Before its first manifest, it was the same cluster all the same.
        if (read->isEmpty)
            cluster =
                suppose(*cluster, {.release = releaseOf(now).version, .keepsPayload = true, .topology = now.topology});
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
        return readFromDisk(state, *now->sources, options);
    case ManifestState::Kind::Revision:
    case ManifestState::Kind::MergeBase:
        return readFromGit(state, *now, options, known);
    }
    return Baseline{state, now, nullptr};
}

Result<ClusterPtr> comparableWith(const Baseline &baseline, const ClusterPtr &now)
{
    const Result<SourcesPtr> sources = asGitWouldCommit(now->sources, baseline.workTreeView);
    if (sources == now->sources)
        return now;
    return sources.and_then(clusterOf).transform(freedInBackground<Cluster>);
}

} // namespace slipway
