#include "sources/sourceroot.h"

#include "document/reader.h"
#include "host/disk.h"
#include "ignition/gzip.h"
#include "parallel/parallel.h"
#include "sources/record.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <atomic>
#include <optional>
#include <ranges>

namespace slipway {
namespace {

constexpr QStringView clusterScopedFolder = u"cluster-scoped-resources";
constexpr QStringView namespacesFolder = u"namespaces";

struct FoundFile {
    QString path;
    /// It lies beside the two folders of a must-gather, among logs and command output named .json.
    bool isBesideGather = false;
};

/// Whether the file is a source, now that its text is known.
bool countsAsSource(const FoundFile &found, const QByteArray &bytes)
{
    const QString name = fileNameOf(found.path);
    if (isTemplateName(name))
        return isManifestName(name.section(u'.', 0, -2)) || looksLikeManifest(bytes);
    if (isManifestSavedAsText(name))
        return looksLikeManifest(bytes);
    if (!found.isBesideGather || isSettingsName(name) || isKustomizationName(name) || isButaneName(name))
        return true;
    if (!looksLikeManifest(bytes))
        return false;
    return !name.endsWith(u".json", Qt::CaseInsensitive) || parseFirstDocument(bytes)["apiVersion"].exists();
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
                 u"This folder is a Helm chart, and is left out. Render it with your own Helm: --helm, or in the studio, Render Charts with Helm."_s});
            m_root.charts.append({path});
            readChartFolder(path, entries, m_root.charts.last());
            return;
        }
        if (m_depth > 1 && std::ranges::any_of(exportRecordNames, [&](const QString &name) { return has(name); }))
            leaveOutExport(path, real);
        const bool isGather = has(clusterScopedFolder);
        if (isGather && m_options.skipsGatherNamespaces)
            m_root.lacksNamespaces |=
                entries.removeIf([](const DiskEntry &entry) { return entry.name == namespacesFolder; }) > 0;
        for (const DiskEntry &entry : std::as_const(entries)) {
            const bool isBeside = entry.name != clusterScopedFolder && entry.name != namespacesFolder;
            const QScopedValueRollback beside(m_isBesideGather, isGather ? isBeside : m_isBesideGather);
            if (!entry.name.startsWith(u'.') && !m_options.progress.stop.stop_requested())
                visit(entry, joinPath(path, entry.name), joinPath(real, entry.name));
        }
    }

    /// Reads the files that the walk has found.
    void readFiles()
    {
        std::atomic<qsizetype> count = 0;
        using Contents = Result<std::optional<QByteArray>>;
        const auto contents = mapInParallel(m_found, [&](const FoundFile &found) -> Contents {
            if (m_options.progress.report)
                m_options.progress.report(++count);
            const Result<QByteArray> bytes =
                m_options.progress.stop.stop_requested() ? QByteArray() : readFile(found.path);
            if (!bytes)
                return std::unexpected(bytes.error());
            return countsAsSource(found, *bytes) ? std::optional(*bytes) : std::nullopt;
        });
        for (const auto &[found, bytes] : std::views::zip(m_found, contents)) {
            if (const std::optional<QByteArray> source = bytes.value_or(std::nullopt))
                m_root.files.append({found.path, *source});
            else if (!bytes && bytes.error() != aboveSizeLimit)
                leaveUnread(found.path, bytes.error());
            else if (!bytes && !found.isBesideGather)
                m_root.findings.append(tooLarge(found.path));
        }
    }

private:
    /// No link is followed to a folder or out of the workspace.
    void readChartFolder(const QString &folder, const QList<DiskEntry> &entries, Chart &chart)
    {
        const QScopedValueRollback deeper(m_depth, m_depth + 1);
        for (const DiskEntry &entry : entries) {
            const QString path = joinPath(folder, entry.name);
            if ((entry.name.startsWith(u'.') && entry.name != u".helmignore")
                || m_options.progress.stop.stop_requested())
                continue;
            if (entry.type == EntryType::Folder && !entry.isLink && m_depth <= limits::folderDepth) {
                if (const auto inner = listFolder(path)) {
                    m_root.folders.append(path);
                    readChartFolder(path, *inner, chart);
                    continue;
                }
            } else if (entry.type == EntryType::File && (!entry.isLink || isInWorkspace(realPath(path)))) {
                if (const auto bytes = readFile(path)) {
                    chart.files.append({path, *bytes});
                    continue;
                }
            }
            chart.unread.append(path);
        }
    }

    void leaveUnread(const QString &path, const QString &cause)
    {
        m_root.findings.append({Rule::FileUnread, {.file = path}, phrase(u"This was not read: %1.", cause)});
    }

    void leaveOutExport(const QString &path, const QString &real)
    {
        m_root.exportFolders.append(path);
        const OwnDigests exported = readExportRecords(path);
        for (const QString &file : exported.keys())
            m_exported.insert(joinPath(real, file));
    }

    void visit(const DiskEntry &entry, const QString &path, const QString &realUnlessLink)
    {
        if (entry.hasBadName) {
            if (entry.type == EntryType::Folder || isManifestName(entry.name))
                leaveUnread(path, u"its name is not UTF-8. Rename it"_s);
            return;
        }
        const QString real = entry.isLink ? realPath(path) : realUnlessLink;
        if (m_seen.contains(real) || (entry.type == EntryType::File && m_exported.contains(real)))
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
                m_found.append({path, m_isBesideGather});
        } else if ((isTemplateName(entry.name) || isManifestSavedAsText(entry.name)) && entry.type == EntryType::File
                   && isInWorkspace(real)) {
            // It is only named, so a link to it under a manifest's name must still be read.
            m_found.append({path, m_isBesideGather});
        }
    }

    bool isInWorkspace(const QString &real) const
    {
        return std::ranges::any_of(m_bounds, [&](const QString &bound) { return isWithin(real, bound); });
    }

    SourceRoot &m_root;
    const WalkOptions &m_options;
    QSet<QString> m_seen;
    QSet<QString> m_exported;
    QStringList m_bounds;
    QList<FoundFile> m_found;
    int m_depth = 0;
    bool m_isBesideGather = false;
};

} // namespace

QString Chart::chartFile() const
{
    return joinPath(folder, u"Chart.yaml"_s);
}

bool Chart::holds(const QString &path) const
{
    return path.startsWith(joinPath(folder, {})) || path == folder;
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
    if (isArchiveName(path))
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
    const auto chart = std::ranges::find_if(root.charts, [&](const Chart &each) { return each.holds(path); });
    const bool isInChart = chart != root.charts.end();
    QList<SourceFile> &files = isInChart ? chart->files : root.files;
    const auto known = std::ranges::find(files, path, &SourceFile::path);
    if (known != files.end()) {
        known->bytes = bytes;
    } else if ((isInChart || (root.folders.contains(folderOf(path)) && isManifestName(fileNameOf(path))))
               && inspect(path).type == EntryType::Missing) {
        const auto partsOf = [](const SourceFile &file) { return file.path.split(u'/'); };
        files.insert(std::ranges::upper_bound(files, path.split(u'/'), {}, partsOf), {path, bytes});
    }
}

} // namespace slipway
