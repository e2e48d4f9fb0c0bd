#include "session/baseline.h"

#include "host/disk.h"
#include "release/release.h"
#include "widgets/background.h"
#include "workspace/fileedit.h"

#include <QCoreApplication>
#include <QDir>

namespace slipway {
namespace {

Result<WorkspacePtr> readFromDisk(const ManifestState &against, const Workspace &now, const ReadOptions &reading)
{
    WorkspaceRequest request = now.request;
    if (against.kind == ManifestState::Kind::Folder) {
        request.paths = {against.name};
        if (!request.overlay.isEmpty())
            request.overlay = joinPath(against.name, QDir(topFolder(now)).relativeFilePath(request.overlay));
    }
    // Otherwise attaching a dump would look like a change to every node.
    const QString &cluster = now.disk.cluster.path;
    return readWorkspace(request, reading).and_then([&](const WorkspacePtr &read) -> Result<WorkspacePtr> {
        if (cluster.isEmpty() || read->disk.cluster.path == cluster)
            return read;
        request.cluster = cluster;
        return readWorkspace(request, reading);
    });
}

} // namespace

QString ManifestState::title() const
{
    switch (kind) {
    case Kind::LastSave:
        return QCoreApplication::translate("ManifestState", "last save");
    case Kind::Edits:
        return QCoreApplication::translate("ManifestState", "this workspace");
    case Kind::Folder:
        return fileNameOf(name);
    case Kind::MergeBase:
        return name == u"HEAD" ? name : QCoreApplication::translate("ManifestState", "%1 (merge base)").arg(name);
    case Kind::Revision:
        break;
    }
    return name;
}

Result<Baseline> readBaseline(const ManifestState &against, const WorkspacePtr &now, ReadOptions reading,
                              const Baseline &known)
{
    reading.previous = now;
    reading.trustsPreviousDisk = true;
    if (against.kind == ManifestState::Kind::Edits)
        return Baseline{against, now, nullptr};
    if (against.kind == ManifestState::Kind::LastSave || against.kind == ManifestState::Kind::Folder) {
        return readFromDisk(against, *now, reading).transform([&](const WorkspacePtr &workspace) {
            return Baseline{against, freedInBackground(workspace), nullptr};
        });
    }
    const auto choice = against.kind == ManifestState::Kind::MergeBase ? CommitChoice::MergeBase : CommitChoice::Itself;
    return commitFor(*now, against.name, choice, reading.progress.stop)
        .and_then([&](const GitCommit &commit) -> Result<Baseline> {
            if (known.checkout && known.against == against && known.checkout->commit.id == commit.id)
                return known;
            return readAtCommit(*now, releaseOf(*now).version, commit, reading)
                .transform([&](const WorkspaceAtCommit &read) {
                    return Baseline{against, freedInBackground(read.workspace), read.checkout};
                });
        });
}

} // namespace slipway
