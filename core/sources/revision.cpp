#include "sources/revision.h"

#include "host/disk.h"

#include <QDir>

#include <algorithm>

namespace slipway {
namespace {

QStringList pathsOnDisk(const Sources &sources)
{
    return sources.request.paths.isEmpty() ? QStringList{u"."_s} : sources.request.paths;
}

/// Empty for the whole repository.
QStringList pathsToCheckOut(const Sources &now)
{
    // An overlay's bases may lie anywhere in the repository.
    QStringList paths = now.request.buildsKustomizations ? QStringList() : pathsOnDisk(now);
    // A Butane file takes in the files beside it.
    for (QString &path : paths) {
        if (isButaneName(fileNameOf(path)))
            path = folderOf(realPath(path));
    }
    return paths;
}

bool hasKustomization(const QString &folder)
{
    return std::ranges::any_of(listFolder(folder).value_or(QList<DiskEntry>()), isKustomizationName, &DiskEntry::name);
}

WorkspaceRequest requestIn(const Checkout &checkout, const Sources &now)
{
    WorkspaceRequest request = now.request;
    request.paths = pathsOnDisk(now);
    for (QString &path : request.paths)
        path = checkout.counterpartOf(path);
    // The dump and the payload are today's on both sides, so the commit's copies of them are no manifests.
    request.dump = now.disk.dump.path;
    request.payload = now.disk.payload.folder;
    if (!request.dump.isEmpty())
        request.excludedFolder = checkout.counterpartOf(request.dump);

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

Result<GitCommit> commitFor(const Sources &sources, const QString &revision, CommitChoice choice,
                            const std::stop_token &stop)
{
    const QStringList paths = pathsOnDisk(sources);
    if (paths.contains(u"-"))
        return failure(u"Standard input has no history. Name a folder in a git repository.");
    Result<GitCommit> commit = findCommit(paths.first(), revision, choice, stop);
    for (const QString &path : paths) {
        if (commit && !isWithin(realPath(path), commit->top))
            return failure(u"%1 is not in the repository %2. Name paths of one repository.", path, commit->top);
    }
    return commit;
}

Result<SourcesAtCommit> readAtCommit(const Sources &now, const GitCommit &commit, const ReadOptions &options)
{
    const Result<CheckoutPtr> checkedOut = checkOut(commit, pathsToCheckOut(now), options.progress.stop);
    if (!checkedOut)
        return std::unexpected(checkedOut.error());
    const Checkout &checkout = **checkedOut;
    bool isEmpty = true;
    for (const QString &path : pathsOnDisk(now)) {
        const QString counterpart = checkout.counterpartOf(path);
        if (!isWithin(realPath(counterpart), checkout.root()))
            return failure(u"At %1, %2 is a link that leads out of the repository. Compare it with a folder instead.",
                           commit.revision, path);
        if (inspect(counterpart).type == EntryType::Missing)
            QDir().mkpath(counterpart);
        else
            isEmpty = false;
    }

    const Result<SourcesPtr> read = readSources(requestIn(checkout, now), options);
    if (!read)
        return std::unexpected(read.error());
    Sources sources = **read;
    sources.findings += warnOfSubmodules(checkout, sources.request);
    return SourcesAtCommit{std::make_shared<const Sources>(std::move(sources)), *checkedOut, isEmpty};
}

} // namespace slipway
