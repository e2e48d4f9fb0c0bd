#include "sources/revision.h"

#include "host/disk.h"
#include "host/worktree.h"
#include "host/writing.h"
#include "sources/record.h"
#include "sources/sourcetree.h"

#include <QDir>

#include <algorithm>

namespace slipway {
namespace {

QStringList pathsOnDisk(const Sources &sources)
{
    return sources.request.paths.isEmpty() ? QStringList{u"."_s} : sources.request.paths;
}

bool hasUnfollowedLink(const Sources &sources)
{
    return std::ranges::any_of(sources.roots, [](const ParsedRoot &root) {
        return std::ranges::any_of(root.findings,
                                   [](const Finding &finding) { return inspect(finding.place.file).isLink; });
    });
}

/// An overlay's bases, a chart's values, a cluster's paths, an Application's sources and a link's target may lie
/// anywhere in the repository.
bool needsWholeRepository(const Sources &sources)
{
    const auto isArgo = [](const ManifestFilePtr &file) {
        return std::ranges::contains(file->objects, "argoproj.io"_ba, &Object::group);
    };
    return sources.request.buildsKustomizations || !sources.request.valuesFiles.isEmpty()
        || !sources.settings.clusters.isEmpty() || std::ranges::any_of(sources.parsed, isArgo)
        || std::ranges::any_of(sources.ownPaths, isKustomizationName, fileNameOf) || hasUnfollowedLink(sources);
}

QStringList pathsToCheckOut(const Sources &now)
{
    QStringList paths = pathsOnDisk(now);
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

/// Files that say how the others are read hold for both sides, even if git ignores them.
void copyIgnoredControlFiles(const Checkout &checkout, const Sources &now, const CommitView &view)
{
    QStringList paths;
    if (!now.settings.file().isEmpty())
        paths.append(now.settings.file());
    for (const SourceRoot &root : now.disk.roots) {
        for (const QString &folder : root.exportFolders)
            paths.append(joinPath(folder, exportRecordName));
    }
    for (const QString &path : std::as_const(paths)) {
        const QString real = realPath(path);
        const QString counterpart = checkout.counterpartOf(real);
        if (counterpart.isEmpty() || !view.ignored.contains(real) || inspect(counterpart).type != EntryType::Missing)
            continue;
        const FileToWrite copy{QDir(checkout.root()).relativeFilePath(counterpart),
                               readFile(real).value_or(QByteArray())};
        // Without the copy, the two sides only differ in more.
        std::ignore = writeFiles(checkout.root(), {copy}, Durability::Temporary);
    }
}

/// A build may need files that git ignores, such as a secret's or a chart's dependencies. Without them, the commit
/// would not build at all.
QHash<QString, QByteArray> ignoredBuildInputs(const Checkout &checkout, const Sources &now, const CommitView &view)
{
    QHash<QString, QByteArray> inputs;
    for (const QString &path : now.tree->requestedFiles() + now.chartFiles.keys() + now.request.valuesFiles) {
        const QString real = now.tree->realPathOf(path);
        const QString counterpart = checkout.counterpartOf(real);
        if (!counterpart.isEmpty() && view.ignores(real, checkout.commit.top)
            && inspect(counterpart).type == EntryType::Missing)
            inputs.insert(counterpart, now.fileAt(path) ? now.bytesOf(path) : readFile(path).value_or(QByteArray()));
    }
    return inputs;
}

/// The commit's own copies. A file that git does not track is today's on both sides, unless the change adds it.
QStringList valuesFilesAtCommit(const Checkout &checkout, const Sources &now, const CommitView &view)
{
    QStringList paths;
    for (const QString &path : now.request.valuesFiles) {
        const QString counterpart = checkout.counterpartOf(path);
        const bool isCommitted =
            inspect(counterpart).type == EntryType::File && isWithin(realPath(counterpart), checkout.root());
        const bool isIgnored =
            inspect(counterpart).type == EntryType::Missing && view.ignores(realPath(path), checkout.commit.top);
        if (counterpart.isEmpty() || isCommitted || isIgnored)
            paths.append(counterpart.isEmpty() ? path : counterpart);
    }
    return paths;
}

Settings settingsAtCommit(const Checkout &checkout, const Sources &now)
{
    const QString path = now.settings.file().isEmpty() ? QString() : checkout.counterpartOf(now.settings.file());
    if (inspect(path).type != EntryType::File || !isWithin(realPath(path), checkout.root()))
        return {};
    return readSettings(path, readFile(path).value_or(QByteArray()));
}

/// A dump or a payload, which is today's on both sides.
struct AttachedFolder {
    QString counterpart; ///< The commit's copy, if that is no manifests either.
    bool isDistrusted = false; ///< The change itself names it, and git would commit its files.
};

AttachedFolder judgeAttached(const QString &path, bool isFromFlag, const QString &settingAtCommit,
                             const Checkout &checkout, const CommitView &view)
{
    if (path.isEmpty())
        return {};
    const QString real = realPath(path);
    const QString counterpart = checkout.counterpartOf(real);
    const QString before = settingAtCommit.isEmpty() ? QString() : realPath(settingAtCommit);
    if (isFromFlag || before == counterpart || before == real)
        return {.counterpart = counterpart};
    const bool isAboveTop = isWithin(checkout.commit.top, real);
    return {.isDistrusted = isAboveTop || (!counterpart.isEmpty() && !view.ignores(real, checkout.commit.top))};
}

/// Whether the change itself names a dump or a payload for one cluster, and git would commit its files.
bool namesNewClusterFolder(const Sources &now, const Sources &atCommit, const Checkout &checkout,
                           const CommitView &view)
{
    return std::ranges::any_of(now.clusterSettings, [&](const Settings &cluster) {
        const auto isNew = [&](QString Settings::*path) {
            const auto isDistrustedBeside = [&](const Settings &old) {
                return judgeAttached(cluster.*path, false, old.*path, checkout, view).isDistrusted;
            };
            return cluster.*path != now.settings.*path && isDistrustedBeside(atCommit.settings)
                && std::ranges::all_of(atCommit.clusterSettings, isDistrustedBeside);
        };
        return isNew(&Settings::dump) || isNew(&Settings::payload);
    });
}

WorkspaceRequest requestIn(const Checkout &checkout, const Sources &now, const CommitView &view)
{
    WorkspaceRequest request = now.request;
    request.paths = pathsOnDisk(now);
    for (QString &path : request.paths)
        path = checkout.counterpartOf(path);
    request.dump = view.distrustsDump ? QString() : now.disk.dump.path;
    request.payload = now.disk.payload.folder;
    request.valuesFiles = valuesFilesAtCommit(checkout, now, view);

    // An overlay that the change adds has nothing to build yet.
    request.buildsKustomizations &= std::ranges::all_of(request.paths, hasKustomization);
    return request;
}

Findings warnOfUnreadParts(const Checkout &checkout, const WorkspaceRequest &request)
{
    Findings findings;
    const auto warn = [&](const QString &file, const QString &message) {
        if (std::ranges::any_of(request.paths, [&](const QString &path) { return isWithin(file, path); }))
            findings.append({Rule::FileUnread, {.file = file}, message});
    };
    for (const QString &submodule : checkout.submodules) {
        warn(submodule,
             u"This is a submodule, and was not read at the revision, so its objects count as new. "
             "Check the revision out, and compare the two folders."_s);
    }
    for (const QString &file : checkout.unseenChanges) {
        if (isManifestName(fileNameOf(file)) && !file.sliced(checkout.root().size()).contains(u"/."))
            warn(file,
                 u"This file has changed, but lies outside the sparse checkout, so it was not read. Check it out."_s);
    }
    return findings;
}

/// Whether git ignores any file that the sources have read.
bool readsIgnoredFiles(const Sources &now, const CommitView &view)
{
    const auto losesSomething = [&](const SourceRoot &root) {
        const SourceRoot rest = view.appliedTo(root);
        return rest.files.size() != root.files.size() || rest.findings.size() != root.findings.size();
    };
    const auto mayHaveTree = [](const ManifestFilePtr &file) {
        return file->role == ManifestFile::Role::Butane && file->source.bytes.contains("trees");
    };
    return !view.ignored.isEmpty()
        && (std::ranges::any_of(now.disk.roots, losesSomething) || std::ranges::any_of(now.parsed, mayHaveTree)
            || hasUnfollowedLink(now));
}

/// No `paths` stand for the whole repository.
Result<SourcesAtCommit> readPartOfCommit(const Sources &now, const GitCommit &commit, const QStringList &paths,
                                         const ReadOptions &options)
{
    const Result<CheckoutPtr> checkedOut = checkOut(commit, paths, options.progress.stop);
    if (!checkedOut)
        return std::unexpected(checkedOut.error());
    const Checkout &checkout = **checkedOut;
    const Result<QSet<QString>> ignored = listIgnored(commit.top, options.progress.stop);
    if (!ignored)
        return std::unexpected(ignored.error());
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

    CommitView view{.ignored = *ignored};
    copyIgnoredControlFiles(checkout, now, view);
    const Settings before = settingsAtCommit(checkout, now);
    const AttachedFolder dump =
        judgeAttached(now.disk.dump.path, !now.request.dump.isEmpty(), before.dump, checkout, view);
    const AttachedFolder payload =
        judgeAttached(now.disk.payload.folder, !now.request.payload.isEmpty(), before.payload, checkout, view);
    view.distrustsDump = dump.isDistrusted;
    view.distrustsPayload = payload.isDistrusted;

    ReadOptions atCommit = options;
    atCommit.topFolder = checkout.root();
    atCommit.unsaved = ignoredBuildInputs(checkout, now, view);
    atCommit.excluded = {dump.counterpart, payload.counterpart};
    atCommit.commitView.distrustsDump = view.distrustsDump;
    const Result<SourcesPtr> read = readSources(requestIn(checkout, now, view), atCommit);
    if (!read)
        return std::unexpected(read.error());
    Sources sources = **read;
    view.distrustsClusterFolders = namesNewClusterFolder(now, sources, checkout, view);
    sources.commitView.distrustsClusterFolders = view.distrustsClusterFolders;
    sources.findings += warnOfUnreadParts(checkout, sources.request);
    return SourcesAtCommit{std::make_shared<const Sources>(std::move(sources)), *checkedOut, view, isEmpty};
}

} // namespace

Result<GitCommit> commitFor(const Sources &sources, const QString &revision, const std::stop_token &stop)
{
    const QStringList paths = pathsOnDisk(sources);
    if (paths.contains(u"-"))
        return failure(u"Standard input has no history. Name a folder in a git repository.");
    Result<GitCommit> commit = findCommit(paths.first(), revision, stop);
    for (const QString &path : paths) {
        if (commit && !isWithin(realPath(path), commit->top))
            return failure(u"%1 is not in the repository %2. Name paths of one repository.", path, commit->top);
    }
    return commit;
}

Result<SourcesAtCommit> readAtCommit(const Sources &now, const GitCommit &commit, const ReadOptions &options)
{
    if (!needsWholeRepository(now)) {
        Result<SourcesAtCommit> read = readPartOfCommit(now, commit, pathsToCheckOut(now), options);
        if (!read || !needsWholeRepository(*read->sources))
            return read;
    }
    return readPartOfCommit(now, commit, {}, options);
}

Result<SourcesPtr> asGitWouldCommit(const SourcesPtr &now, const CommitView &view)
{
    if (!view.distrustsDump && !view.distrustsPayload && !view.distrustsClusterFolders
        && !readsIgnoredFiles(*now, view))
        return now;
    return readSources(now->request,
                       {.unsaved = now->unsaved, .previous = now, .trustsPreviousDisk = true, .commitView = view});
}

} // namespace slipway
