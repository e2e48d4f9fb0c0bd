#include "workspace/revision.h"

#include "host/disk.h"

#include <QDir>

#include <algorithm>

namespace slipway {
namespace {

QStringList pathsOnDisk(const Workspace &workspace)
{
    return workspace.request.paths.isEmpty() ? QStringList{u"."_s} : workspace.request.paths;
}

bool hasKustomization(const QString &folder)
{
    return std::ranges::any_of(listFolder(folder).value_or(QList<DiskEntry>()), isKustomizationName, &DiskEntry::name);
}

WorkspaceRequest requestIn(const Checkout &checkout, const Workspace &now, Version release)
{
    WorkspaceRequest request = now.request;
    request.paths = pathsOnDisk(now);
    bool isNew = true;
    for (QString &path : request.paths) {
        path = checkout.counterpartOf(path);
        if (inspect(path).type == EntryType::Missing)
            QDir().mkpath(path);
        else
            isNew = false;
    }
    if (isNew) {
        request.release = release;
        request.topology = now.topology;
    }
    // The cluster and the payload are today's on both sides, so the commit's copies of them are no manifests.
    request.cluster = now.disk.cluster.path;
    request.payload = now.disk.payloadFolder;
    if (!request.cluster.isEmpty())
        request.excludedFolder = checkout.counterpartOf(request.cluster);

    if (!request.overlay.isEmpty())
        request.overlay = checkout.counterpartOf(request.overlay);
    // An overlay that the change adds has nothing to build yet.
    const QStringList built = request.overlay.isEmpty() ? request.paths : QStringList{request.overlay};
    request.buildsKustomizations &= std::ranges::all_of(built, hasKustomization);
    return request;
}

Findings warnOfSubmodules(const Checkout &checkout, const WorkspaceRequest &request)
{
    Findings findings;
    for (const QString &submodule : checkout.submodules) {
        if (std::ranges::any_of(request.paths, [&](const QString &path) { return isWithin(submodule, path); })) {
            findings.append({Rule::FileUnread,
                             {.file = submodule},
                             u"This is a submodule, and was not read at the revision, so its objects count as new. "
                             "Check the revision out, and compare the two folders."_s});
        }
    }
    return findings;
}

} // namespace

Result<GitCommit> commitFor(const Workspace &workspace, const QString &revision, CommitChoice choice,
                            const std::stop_token &stop)
{
    const QStringList paths = pathsOnDisk(workspace);
    if (paths.contains(u"-"))
        return failure(u"Standard input has no history. Name a folder in a git repository.");
    return findCommit(paths.first(), revision, choice, stop)
        .and_then([&](const GitCommit &commit) -> Result<GitCommit> {
            for (const QString &path : paths) {
                if (!isWithin(realPath(path), commit.top))
                    return failure(u"%1 is not in the repository %2. Name paths of one repository.", path, commit.top);
            }
            return commit;
        });
}

Result<WorkspaceAtCommit> readAtCommit(const Workspace &now, Version release, const GitCommit &commit,
                                       const ReadOptions &reading)
{
    // An overlay's bases may lie anywhere in the repository.
    QStringList wanted = now.request.buildsKustomizations ? QStringList() : pathsOnDisk(now);
    // A Butane file takes in the files beside it.
    for (QString &path : wanted) {
        if (isButaneName(fileNameOf(path)))
            path = folderOf(realPath(path));
    }
    const auto staysInside = [&](const CheckoutPtr &checkout) -> Result<CheckoutPtr> {
        for (const QString &path : pathsOnDisk(now)) {
            if (!isWithin(realPath(checkout->counterpartOf(path)), checkout->root()))
                return failure(
                    u"At %1, %2 is a link that leads out of the repository. Compare it with a folder instead.",
                    commit.revision, path);
        }
        return checkout;
    };
    return checkOut(commit, wanted, reading.progress.stop)
        .and_then(staysInside)
        .and_then([&](const CheckoutPtr &checkout) {
            return readWorkspace(requestIn(*checkout, now, release), reading).transform([&](const WorkspacePtr &read) {
                Workspace workspace = *read;
                workspace.findings += warnOfSubmodules(*checkout, workspace.request);
                return WorkspaceAtCommit{std::make_shared<const Workspace>(std::move(workspace)), checkout};
            });
        });
}

} // namespace slipway
