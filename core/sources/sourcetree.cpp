#include "sources/sourcetree.h"

#include <QDir>

#include <algorithm>

namespace slipway {
namespace {

QString orCurrentFolder(const QString &path)
{
    return path.isEmpty() ? u"."_s : path;
}

QString boundAbove(const QString &realFolder)
{
    for (QString folder = realFolder;; folder = folderOf(folder)) {
        if (inspect(joinPath(folder, u".git"_s)).type != EntryType::Missing)
            return folder;
        if (folder == folderOf(folder))
            break;
    }
    const QString threeAbove = folderOf(folderOf(folderOf(realFolder)));
    const QString current = realPath(u"."_s);
    return isWithin(threeAbove, current) ? current : threeAbove;
}

} // namespace

SourceTree::SourceTree(const Sources &sources, const ReadOptions &options)
    : m_parsed(sources.parsed)
    , m_ownPaths(sources.ownPaths)
    , m_currentFolder(QDir::currentPath())
{
    for (const ParsedRoot &root : sources.roots) {
        if (root.path == u"-")
            continue;
        const QString folder = root.isFolder ? root.path : folderOf(root.path);
        m_roots.append({absolute(folder), folder});
        m_bounds.append(options.topFolder.isEmpty() ? boundAbove(root.realFolder()) : realPath(options.topFolder));
    }
    for (const auto &[path, bytes] : sources.unsaved.asKeyValueRange()) {
        QString above = absolute(path);
        m_unsaved.insert(above, bytes);
        while (above != folderOf(above)) {
            above = folderOf(above);
            m_unsavedFolders.insert(above);
        }
    }
    if (const SourceTree *previous = options.previous ? options.previous->tree.get() : nullptr) {
        const std::scoped_lock lock(previous->m_builds.mutex, previous->m_mutex);
        m_before = previous->m_elsewhere;
        if (options.trustsPreviousDisk && options.previous->request == sources.request
            && previous->m_bounds == m_bounds) {
            // What the workspace's own files are is known from the same look at the disk as their text.
            m_entries = previous->m_entries;
            m_entries.removeIf([&](const auto &entry) {
                return !m_ownPaths.contains(entry->path) || !previous->m_ownPaths.contains(entry->path);
            });
        }
        m_builds.cache = previous->m_builds.cache;
        m_builds.isShared = previous->m_builds.isShared = true;
    }
}

QString SourceTree::absolute(const QString &path) const
{
    return QDir::cleanPath(QDir::isAbsolutePath(path) ? path : joinPath(m_currentFolder, path));
}

QString SourceTree::spelt(const QString &path) const
{
    const QString whole = absolute(path);
    for (const auto &[folder, asGiven] : m_roots) {
        if (whole == folder)
            return asGiven;
        if (isWithin(whole, folder))
            return joinPath(asGiven, whole.sliced(joinPath(folder, {}).size()));
    }
    return QDir::cleanPath(orCurrentFolder(path));
}

SourceTree::Entry SourceTree::entryAt(const QString &path) const
{
    const std::scoped_lock lock(m_mutex);
    if (const auto known = m_entries.constFind(path); known != m_entries.cend())
        return *known;
    Entry entry{.path = spelt(path)};
    if (path.contains(QChar::Null))
        return entry;
    const QString onDisk = orCurrentFolder(entry.path);
    const DiskEntry found = inspect(onDisk);
    // Resolving a path looks at each of its folders, which most files share.
    entry.real = found.type == EntryType::File && !found.isLink
        ? joinPath(entryAt(folderOf(entry.path)).real, fileNameOf(entry.path))
        : realPath(onDisk);
    // Git's own folder is no part of the work tree, and may hold credentials.
    entry.isInBounds = std::ranges::any_of(m_bounds, [&](const QString &bound) {
        return isWithin(entry.real, bound) && !(u'/' + entry.real.sliced(bound.size()) + u'/').contains(u"/.git/");
    });
    if (entry.isInBounds) {
        const bool isKnownFile = m_ownPaths.contains(entry.path) || m_unsaved.contains(absolute(path));
        entry.type = isKnownFile ? EntryType::File : found.type;
        if (entry.type == EntryType::Missing && m_unsavedFolders.contains(absolute(path)))
            entry.type = EntryType::Folder;
    }
    m_entries.insert(path, entry);
    return entry;
}

Result<ManifestFilePtr> SourceTree::read(const QString &path) const
{
    ManifestFilePtr before = m_before.value(path);
    const auto unsaved = m_unsaved.constFind(absolute(path));
    const Result<QByteArray> bytes = unsaved == m_unsaved.cend() ? readFile(path) : Result<QByteArray>(*unsaved);
    if (!bytes)
        return std::unexpected(bytes.error());
    if (before && before->source.bytes == *bytes)
        return before;
    return std::make_shared<const ManifestFile>(readManifestFile({path, *bytes}, Reached::Found));
}

Result<ManifestFilePtr> SourceTree::file(const QString &path) const
{
    const std::scoped_lock lock(m_mutex);
    const Entry entry = entryAt(path);
    if (!entry.isInBounds)
        return failure(u"it lies beyond the folders that Slipway may read");
    if (entry.type != EntryType::File)
        return failure(entry.type == EntryType::Missing ? u"it does not exist"_s : u"it is not a regular file"_s);
    m_requested.append(entry.path);
    if (ManifestFilePtr own = m_parsed.value(entry.path))
        return own;
    if (ManifestFilePtr known = m_elsewhere.value(entry.path))
        return known;
    Result<ManifestFilePtr> file = read(entry.path);
    if (file)
        m_elsewhere.insert(entry.path, *file);
    return file;
}

Result<QList<DiskEntry>> SourceTree::list(const QString &folder) const
{
    const Entry entry = entryAt(folder);
    if (entry.type != EntryType::Folder)
        return failure(u"it is not a folder that Slipway may read");
    Result<QList<DiskEntry>> entries = listFolder(orCurrentFolder(entry.path));
    const QString whole = absolute(folder);
    if (!m_unsavedFolders.contains(whole))
        return entries;

    QMap<QString, DiskEntry> byName;
    const QString prefix = joinPath(whole, {});
    for (const auto &[path, bytes] : m_unsaved.asKeyValueRange()) {
        if (!path.startsWith(prefix))
            continue;
        const QString name = path.sliced(prefix.size()).section(u'/', 0, 0);
        byName.insert(name, {.name = name, .type = prefix + name == path ? EntryType::File : EntryType::Folder});
    }
    const QList<DiskEntry> saved = entries.value_or(QList<DiskEntry>());
    for (const DiskEntry &each : saved)
        byName.insert(each.name, each);
    return byName.values();
}

QString SourceTree::kustomizationIn(const QString &folder) const
{
    for (const QStringView name : kustomizationNames) {
        if (const Entry entry = entryAt(joinPath(folder, name.toString())); entry.type == EntryType::File)
            return entry.path;
    }
    return {};
}

QList<ManifestFilePtr> SourceTree::filesFromElsewhere() const
{
    const std::scoped_lock lock(m_mutex);
    return m_elsewhere.values();
}

ManifestFilePtr SourceTree::fileFromElsewhere(const QString &path) const
{
    const std::scoped_lock lock(m_mutex);
    return m_elsewhere.value(path);
}

QStringList SourceTree::requestedFiles() const
{
    const std::scoped_lock lock(m_mutex);
    m_requested.removeDuplicates();
    return m_requested;
}

} // namespace slipway
