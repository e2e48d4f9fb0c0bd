// Making a snapshot: reading what has changed, and parsing it.
#include "sources/sources.h"

#include "host/disk.h"
#include "parallel/parallel.h"
#include "sources/charts.h"
#include "sources/kustomization.h"
#include "sources/payloadfolder.h"
#include "sources/sourcetree.h"

#include <QDir>

#include <algorithm>

namespace slipway {
namespace {

QString realFolderOf(const QString &path, bool isFolder)
{
    return realPath(isFolder ? path : folderOf(path));
}

/// A dump or a payload may lie inside the workspace's folder, and is no part of it.
SourceRoot withoutFilesOf(const QString &other, SourceRoot root)
{
    if (other.isEmpty() || !root.isFolder)
        return root;
    const QString realOther = realPath(other);
    const QString realRoot = realFolderOf(root.path, root.isFolder);
    if (realOther == realRoot || !isWithin(realOther, realRoot))
        return root;
    const QString inside = joinPath(root.path, QDir(realRoot).relativeFilePath(realOther));
    root.files.removeIf([&](const SourceFile &file) { return isWithin(file.path, inside); });
    root.findings.removeIf([&](const Finding &finding) { return isWithin(finding.place.file, inside); });
    root.charts.removeIf([&](const Chart &chart) { return isWithin(chart.folder, inside); });
    return root;
}

/// Without the dumps and payloads that are named for one cluster.
SourceRoot withoutClusterFolders(const Sources &sources, SourceRoot root)
{
    for (const Settings &cluster : sources.clusterSettings) {
        if (cluster.dump != sources.settings.dump)
            root = withoutFilesOf(cluster.dump, std::move(root));
        if (cluster.payload != sources.settings.payload)
            root = withoutFilesOf(cluster.payload, std::move(root));
    }
    return root;
}

/// Those that are the PATH or lie directly in it, with the one that counts first.
QList<SourceFile> settingsFilesOf(const SourceRoot &root)
{
    QList<SourceFile> files;
    for (const SourceFile &file : root.files) {
        const QString name = fileNameOf(file.path);
        if (isSettingsName(name) && (!root.isFolder || file.path == joinPath(root.path, name)))
            files.insert(name == settingsFileName ? 0 : files.size(), file);
    }
    return files;
}

Findings warnOfSecondSettings(const SourceRoot &root)
{
    const QList<SourceFile> files = settingsFilesOf(root);
    Findings findings;
    for (qsizetype index = 1; index < files.size(); ++index) {
        findings.append({Rule::FileUnread,
                         {.file = files[index].path, .position = {1, 1}},
                         phrase(u"This was not read: %1 has the settings. Merge the two.", files.first().path)});
    }
    return findings;
}

bool hasBytes(const ManifestFilePtr &file, const QByteArray &bytes)
{
    return file && (file->source.bytes.isSharedWith(bytes) || file->source.bytes == bytes);
}

/// The same documents and objects under another path.
ManifestFilePtr sharedAs(const SourceFile &source, ManifestFile file)
{
    file.source.path = source.path;
    for (Finding &finding : file.findings)
        finding.place.file = source.path;
    return std::make_shared<const ManifestFile>(std::move(file));
}

class SourceReader
{
public:
    SourceReader(const WorkspaceRequest &request, const ReadOptions &options)
        : m_options(options)
        , m_walk{.skipsGatherNamespaces = options.skipsGatherNamespaces, .progress = options.progress}
        , m_sources{.request = request, .unsaved = options.unsaved, .commitView = options.commitView}
    {
    }

    Result<SourcesPtr> read();
    Result<SourcesPtr> attach(const Settings &settings, const Sources &sources);

private:
    Result<void> readOwnFiles();
    Settings settingsAmong(const QList<SourceRoot> &roots) const;
    QList<Settings> clusterSettingsAmong(const QList<SourceRoot> &roots) const;
    Result<void> readDump();
    Result<void> parseDump();
    Result<void> readPayload();
    ManifestFilePtr parsedBefore(const SourceFile &source, Object::Origin origin) const;
    ManifestFilePtr twinOf(const SourceFile &source, const SourceRoot &root) const;
    QList<ManifestFilePtr> parse(const SourceRoot &root, Object::Origin origin);
    void addChartFiles(const SourceRoot &root);

    const ReadOptions &m_options;
    WalkOptions m_walk;
    Sources m_sources;
};

Result<void> SourceReader::readOwnFiles()
{
    const WorkspaceRequest &request = m_sources.request;
    DiskState &disk = m_sources.disk;
    if (m_options.trustsPreviousDisk && m_options.previous && m_options.previous->request == request) {
        disk = m_options.previous->disk;
        return {};
    }
    WalkOptions walk = m_walk;
    walk.allPaths = request.paths;
    for (const QString &folder : m_options.excluded + QStringList{request.payload}) {
        if (!folder.isEmpty())
            walk.excluded.insert(realPath(folder));
    }
    for (const QString &path : request.paths.isEmpty() ? QStringList{QString()} : request.paths) {
        auto root = readSourceRoot(path, walk);
        if (!root)
            return std::unexpected(root.error());
        disk.roots.append(std::move(*root));
        if (!request.buildsKustomizations)
            continue;
        auto built = buildWithUsersKustomize(path, m_walk.progress.stop);
        if (!built)
            return std::unexpected(built.error());
        disk.built.append(std::make_shared<const ManifestFile>(std::move(*built)));
    }
    return {};
}

Settings SourceReader::settingsAmong(const QList<SourceRoot> &roots) const
{
    for (const SourceRoot &root : roots) {
        const QList<SourceFile> files = settingsFilesOf(root);
        if (files.isEmpty())
            continue;
        const auto &[path, bytes] = files.first();
        // Results are reused only while the settings that they read are the very same values.
        const Sources *previous = m_options.previous.get();
        const bool isUnchanged = previous && previous->settings.file() == path && previous->bytesOf(path) == bytes;
        return isUnchanged ? previous->settings : readSettings(path, bytes);
    }
    return {};
}

QList<Settings> SourceReader::clusterSettingsAmong(const QList<SourceRoot> &roots) const
{
    const Settings &top = m_sources.settings;
    if (!top.clusters.isEmpty())
        return top.clusters;
    QList<Settings> clusters;
    QSet<QString> folders;
    for (const SourceRoot &root : roots) {
        for (const auto &[path, bytes] : root.isFolder ? root.files : QList<SourceFile>()) {
            const QString name = fileNameOf(path);
            if (!isSettingsName(name) || path == joinPath(root.path, name) || folders.contains(folderOf(path)))
                continue;
            folders.insert(folderOf(path));
            const Settings own = readSettings(path, bytes, top);
            for (Settings cluster : own.clusters.isEmpty() ? QList{own} : own.clusters) {
                cluster.findings = withoutRepeats(own.findings + cluster.findings);
                clusters.append(cluster);
            }
        }
    }
    return clusters;
}

Result<void> SourceReader::readPayload()
{
    const QString &flag = m_sources.request.payload;
    const QString folder = flag.isEmpty() ? m_sources.settings.payload : flag;
    Payload &payload = m_sources.disk.payload;
    if (folder == payload.folder)
        return {};
    payload = {};
    if (folder.isEmpty())
        return {};
    const auto documents = readPayloadFolder(folder);
    if (documents)
        payload = {folder, *documents};
    else if (!flag.isEmpty())
        return std::unexpected(documents.error());
    else
        m_sources.findings.append(
            {Rule::SettingsInvalid, m_sources.settings.document["payload"].place(), documents.error()});
    return {};
}

Result<void> SourceReader::readDump()
{
    const QString &flag = m_sources.request.dump;
    const QString setting = m_options.commitView.distrustsDump ? QString() : m_sources.settings.dump;
    const QString path = flag.isEmpty() ? setting : flag;
    SourceRoot &dump = m_sources.disk.dump;
    if (path == dump.path)
        return {};
    dump = {};
    if (path.isEmpty())
        return {};
    // A stranger's slipway.yaml must not make Slipway wait on a pipe or read standard input.
    const bool isOpenable = !flag.isEmpty() || (path != u"-" && inspect(path).type != EntryType::Other);
    auto root = isOpenable ? readSourceRoot(path, m_walk) : failure(u"%1 is neither a file nor a folder.", path);
    if (root)
        dump = std::move(*root);
    else if (!flag.isEmpty())
        return std::unexpected(root.error());
    else
        m_sources.findings.append(
            {Rule::SettingsInvalid, m_sources.settings.document["cluster"].place(), root.error()});
    return {};
}

Result<void> SourceReader::parseDump()
{
    SourceRoot &dump = m_sources.disk.dump;
    m_sources.findings += dump.findings;
    m_sources.dumpFiles = parse(dump, Object::Origin::Dump);
    const auto saysSomething = [](const ManifestFilePtr &file) {
        return !file->objects.isEmpty() || file->document->exists() || hasErrors(file->findings);
    };
    if (dump.path.isEmpty() || dump.lacksNamespaces || m_walk.progress.stop.stop_requested()
        || std::ranges::any_of(m_sources.dumpFiles, saysSomething))
        return {};
    const QString message =
        phrase(u"%1 holds no object of a cluster. Name a dump, or a must-gather that is unpacked.", dump.path);
    if (!m_sources.request.dump.isEmpty())
        return std::unexpected(message);
    m_sources.findings.append({Rule::SettingsInvalid, m_sources.settings.document["cluster"].place(), message});
    dump = {};
    m_sources.dumpFiles.clear();
    return {};
}

ManifestFilePtr SourceReader::parsedBefore(const SourceFile &source, Object::Origin origin) const
{
    const Sources *previous = m_options.previous.get();
    if (!previous || previous->isDumpFile(source.path) != (origin == Object::Origin::Dump))
        return nullptr;
    const ManifestFilePtr known = previous->parsed.value(source.path);
    return hasBytes(known, source.bytes) ? known : nullptr;
}

/// The other side's file with the same manifests, or null.
ManifestFilePtr SourceReader::twinOf(const SourceFile &source, const SourceRoot &root) const
{
    const Sources *other = m_options.otherSide.get();
    const ParsedRoot otherRoot = other ? other->roots.value(m_sources.roots.size()) : ParsedRoot();
    if (!root.isFolder || !otherRoot.isFolder)
        return nullptr;
    const QString path = joinPath(otherRoot.path, source.path.sliced(joinPath(root.path, {}).size()));
    const ManifestFilePtr twin = other->ownPaths.contains(path) ? other->parsed.value(path) : nullptr;
    return hasBytes(twin, source.bytes) && twin->role == ManifestFile::Role::Manifests ? twin : nullptr;
}

QList<ManifestFilePtr> SourceReader::parse(const SourceRoot &root, Object::Origin origin)
{
    auto files = mapInParallel(root.files, [&](const SourceFile &source) {
        if (ManifestFilePtr known = parsedBefore(source, origin))
            return known;
        if (const ManifestFilePtr twin = origin == Object::Origin::Dump ? nullptr : twinOf(source, root))
            return sharedAs(source, *twin);
        const SourceFile wanted = m_walk.progress.stop.stop_requested() ? SourceFile() : source;
        return std::make_shared<const ManifestFile>(
            readManifestFile(wanted, root.isFolder ? Reached::Found : Reached::Named, origin));
    });
    m_sources.parsed.reserve(m_sources.parsed.size() + files.size());
    for (const ManifestFilePtr &file : std::as_const(files)) {
        m_sources.parsed.insert(file->source.path, file);
        // Objects that are shared with the other side name that side's file.
        if (!file->objects.isEmpty() && !m_sources.parsed.contains(file->objects.first()->file))
            m_sources.parsed.insert(file->objects.first()->file, file);
    }
    return files;
}

void SourceReader::addChartFiles(const SourceRoot &root)
{
    for (const Chart &chart : root.charts) {
        for (const SourceFile &source : chart.files) {
            const ManifestFilePtr known =
                m_options.previous ? m_options.previous->chartFiles.value(source.path) : nullptr;
            m_sources.chartFiles.insert(
                source.path,
                hasBytes(known, source.bytes) ? known : std::make_shared<const ManifestFile>(unparsedFile(source)));
        }
    }
}

Result<SourcesPtr> SourceReader::read()
{
    if (const auto own = readOwnFiles(); !own)
        return std::unexpected(own.error());
    const DiskState &disk = m_sources.disk;
    QList<SourceRoot> roots = disk.roots;
    for (SourceRoot &root : roots) {
        for (const auto &[path, bytes] : m_options.unsaved.asKeyValueRange())
            overlay(root, path, bytes);
        root = m_options.commitView.appliedTo(std::move(root));
        root.findings += warnOfSecondSettings(root);
    }
    m_sources.settings = settingsAmong(roots);
    m_sources.findings = m_sources.settings.findings;
    if (const auto named = readDump().and_then([this] { return readPayload(); }); !named)
        return std::unexpected(named.error());
    if (const auto parsed = parseDump(); !parsed)
        return std::unexpected(parsed.error());

    const QString payload = m_options.commitView.distrustsPayload ? QString() : disk.payload.folder;
    for (SourceRoot &root : roots)
        root = withoutFilesOf(payload, withoutFilesOf(disk.dump.path, std::move(root)));
    m_sources.clusterSettings = clusterSettingsAmong(roots);
    for (SourceRoot &root : roots) {
        if (!m_options.commitView.distrustsClusterFolders)
            root = withoutClusterFolders(m_sources, std::move(root));
        const ManifestFilePtr built = disk.built.value(m_sources.roots.size());
        m_sources.roots.append(
            {root.path, root.isFolder, parse(root, Object::Origin::Manifest), root.findings, built, root.charts});
        addChartFiles(root);
        m_sources.ownPaths.reserve(m_sources.ownPaths.size() + root.files.size());
        for (const SourceFile &file : root.files)
            m_sources.ownPaths.insert(file.path);
    }
    if (const auto rendered = m_sources.request.rendersCharts ? renderCharts(m_sources, m_options) : Result<void>();
        !rendered)
        return std::unexpected(rendered.error());
    if (m_walk.progress.stop.stop_requested())
        return failure(u"Reading was cancelled.");
    m_sources.tree = std::make_shared<const SourceTree>(m_sources, m_options);
    return std::make_shared<const Sources>(std::move(m_sources));
}

Result<SourcesPtr> SourceReader::attach(const Settings &settings, const Sources &sources)
{
    m_sources = sources;
    m_sources.settings = settings;
    if (m_options.trustsPreviousDisk && m_options.previous) {
        // The old side of a comparison was given the workspace's dump like a flag. Only the user's own flag wins.
        m_sources.request.dump = m_options.previous->request.dump;
        m_sources.request.payload = m_options.previous->request.payload;
        m_sources.disk.dump = m_options.previous->disk.dump;
        m_sources.disk.payload = m_options.previous->disk.payload;
    }
    return readDump()
        .and_then([this] { return readPayload(); })
        .and_then([this] { return parseDump(); })
        .transform([this] { return std::make_shared<const Sources>(std::move(m_sources)); });
}

} // namespace

QString ParsedRoot::realFolder() const
{
    return realFolderOf(path, isFolder);
}

Result<SourcesPtr> readSources(const WorkspaceRequest &request, const ReadOptions &options)
{
    return SourceReader(request, options).read();
}

Result<SourcesPtr> withAttachmentsOf(const Settings &settings, const SourcesPtr &sources, const ReadOptions &options)
{
    if ((settings.dump == sources->settings.dump && settings.payload == sources->settings.payload)
        || sources->commitView.distrustsClusterFolders)
        return sources;
    return SourceReader(sources->request, options).attach(settings, *sources);
}

} // namespace slipway
