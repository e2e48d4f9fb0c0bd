#include "sources/sourceroot.h"

#include "host/disk.h"
#include "ignition/gzip.h"
#include "parallel/parallel.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <atomic>
#include <ranges>

namespace slipway {
namespace {

constexpr QStringView clusterScopedFolder = u"cluster-scoped-resources";
constexpr QStringView namespacesFolder = u"namespaces";

bool endsWithAny(const QString &name, std::initializer_list<QStringView> suffixes)
{
    return std::ranges::any_of(suffixes, [&](QStringView suffix) { return name.endsWith(suffix); });
}

bool isManifestName(const QString &name)
{
    return endsWithAny(name, {u".yaml", u".yml", u".json"}) || isKustomizationName(name) || isButaneName(name);
}

Finding tooLarge(const QString &path)
{
    return {Rule::YamlLimit, {.file = path}, u"The file is larger than 1 GiB. Split it."_s};
}

class FolderWalk
{
public:
    FolderWalk(SourceRoot &root, const QString &realRoot, const WalkOptions &options)
        : m_root(root)
        , m_options(options)
        , m_seen(options.excluded)
        , m_bounds{realRoot}
    {
        for (const QString &path : options.allPaths)
            m_bounds.append(realPath(path));
    }

    void enter(const QString &path, const QString &real, QList<DiskEntry> entries)
    {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        const auto has = [&](QStringView name) { return std::ranges::contains(entries, name, &DiskEntry::name); };
        m_root.folders.append(path);
        if (has(u"Chart.yaml")) {
            m_root.findings.append(
                {Rule::HelmChart,
                 {.file = joinPath(path, u"Chart.yaml"_s), .position = {1, 1}},
                 u"This folder is a Helm chart, and is left out. Check it with: helm template … | slipway validate -"_s});
            m_root.charts.append({path});
            readChartFolder(path, entries, m_root.charts.last());
            return;
        }
        if (has(clusterScopedFolder)) {
            // The other folders of a must-gather hold logs, and command output named .json.
            m_root.lacksNamespaces |= m_options.skipsGatherNamespaces && has(namespacesFolder);
            entries.removeIf([this](const DiskEntry &entry) {
                return entry.name != clusterScopedFolder
                    && (entry.name != namespacesFolder || m_options.skipsGatherNamespaces);
            });
        }
        for (const DiskEntry &entry : std::as_const(entries)) {
            if (!entry.name.startsWith(u'.') && !m_options.progress.stop.stop_requested())
                visit(entry, joinPath(path, entry.name), joinPath(real, entry.name));
        }
    }

    /// Reads the files that the walk has found.
    void readFiles()
    {
        std::atomic<qsizetype> count = 0;
        const auto contents = mapInParallel(m_found, [&](const QString &path) {
            if (m_options.progress.report)
                m_options.progress.report(++count);
            return m_options.progress.stop.stop_requested() ? QByteArray() : readFile(path);
        });
        for (const auto &[path, bytes] : std::views::zip(m_found, contents)) {
            if (bytes)
                m_root.files.append({path, *bytes});
            else if (bytes.error() == aboveSizeLimit)
                m_root.findings.append(tooLarge(path));
            else
                leaveUnread(path, bytes.error());
        }
    }

private:
    /// No link is followed to a folder or out of the workspace. A file that cannot be read stays in the list, without
    /// bytes.
    void readChartFolder(const QString &folder, const QList<DiskEntry> &entries, Chart &chart)
    {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        for (const DiskEntry &entry : entries) {
            const QString path = joinPath(folder, entry.name);
            if (entry.name.startsWith(u'.') || entry.hasBadName || m_options.progress.stop.stop_requested())
                continue;
            if (entry.type == EntryType::Folder && !entry.isLink && m_depth <= limits::folderDepth)
                readChartFolder(path, listFolder(path).value_or(QList<DiskEntry>()), chart);
            else if (entry.type == EntryType::File && (!entry.isLink || isInWorkspace(realPath(path))))
                chart.files.append({path, readFile(path).value_or(QByteArray())});
        }
    }

    void leaveUnread(const QString &path, const QString &cause)
    {
        m_root.findings.append({Rule::FileUnread, {.file = path}, phrase(u"This was not read: %1.", cause)});
    }

    void visit(const DiskEntry &entry, const QString &path, const QString &realUnlessLink)
    {
        if (entry.hasBadName) {
            if (entry.type == EntryType::Folder || isManifestName(entry.name))
                leaveUnread(path, u"its name is not UTF-8. Rename it"_s);
            return;
        }
        const QString real = entry.isLink ? realPath(path) : realUnlessLink;
        if (m_seen.contains(real))
            return;
        if (entry.isLink && entry.type == EntryType::Folder) {
            leaveUnread(path, u"links to folders are not followed. Name the folder as a PATH to read it"_s);
        } else if (entry.isLink && entry.type == EntryType::Missing) {
            leaveUnread(path, u"the link is broken, or leads in a circle. Mend or remove it"_s);
        } else if (entry.type == EntryType::Folder && m_depth > limits::folderDepth) {
            leaveUnread(
                path, phrase(u"it lies more than %1 folders deep. Name it as a PATH to read it", limits::folderDepth));
        } else if (entry.type == EntryType::Folder) {
            if (const auto entries = listFolder(path))
                enter(path, real, *entries);
            else
                leaveUnread(path, entries.error());
        } else if (isManifestName(entry.name)) {
            m_seen.insert(real);
            if (entry.isLink && !isInWorkspace(real))
                leaveUnread(path, u"the link leads out of the workspace. Name it as a PATH to read it"_s);
            else if (entry.type != EntryType::File)
                leaveUnread(path, u"it is a pipe, a socket or a device"_s);
            else
                m_found.append(path);
        }
    }

    bool isInWorkspace(const QString &real) const
    {
        return std::ranges::any_of(m_bounds, [&](const QString &bound) { return isWithin(real, bound); });
    }

    SourceRoot &m_root;
    const WalkOptions &m_options;
    QSet<QString> m_seen;
    QStringList m_bounds;
    QStringList m_found;
    int m_depth = 0;
};

} // namespace

QString Chart::chartFile() const
{
    return joinPath(folder, u"Chart.yaml"_s);
}

Result<SourceRoot> readSourceRoot(const QString &path, const WalkOptions &options)
{
    const QString onDisk = path.isEmpty() ? u"."_s : path;
    SourceRoot root{.path = path, .isFolder = path != u"-" && inspect(onDisk).type == EntryType::Folder};
    if (root.isFolder) {
        const auto entries = listFolder(onDisk);
        if (!entries)
            return failure(u"Cannot open %1: %2.", onDisk, entries.error());
        const QString real = realPath(onDisk);
        FolderWalk walk(root, real, options);
        walk.enter(path, real, *entries);
        walk.readFiles();
        return root;
    }

    const auto archive = failure(u"%1 is an archive. Unpack it, and name the folder.", path);
    if (endsWithAny(path, {u".tar", u".gz", u".tgz", u".xz", u".bz2", u".zst", u".zip"}))
        return archive;
    const auto bytes = path == u"-" ? readStandardInput() : readFile(path);
    if (!bytes && bytes.error() == aboveSizeLimit) {
        root.findings.append(tooLarge(path));
        return root;
    }
    if (!bytes)
        return failure(u"Cannot open %1: %2.", path, bytes.error());
    if (looksGzipped(*bytes))
        return archive;
    root.files.append({path, *bytes});
    return root;
}

void overlay(SourceRoot &root, const QString &path, const QByteArray &bytes)
{
    const auto known = std::ranges::find(root.files, path, &SourceFile::path);
    if (known != root.files.end()) {
        known->bytes = bytes;
    } else if (root.folders.contains(folderOf(path)) && isManifestName(fileNameOf(path))
               && inspect(path).type == EntryType::Missing) {
        const auto partsOf = [](const SourceFile &file) { return file.path.split(u'/'); };
        root.files.insert(std::ranges::upper_bound(root.files, path.split(u'/'), {}, partsOf), {path, bytes});
    }
}

bool isKustomizationName(const QString &fileName)
{
    return fileName == u"kustomization.yaml" || fileName == u"kustomization.yml" || fileName == u"Kustomization";
}

bool isButaneName(const QString &fileName)
{
    return endsWithAny(fileName, {u".bu", u".butane"});
}

} // namespace slipway
