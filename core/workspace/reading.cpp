// From the disk to a Workspace.
#include "workspace/workspace.h"

#include "host/disk.h"
#include "parallel/parallel.h"
#include "workspace/butanefiles.h"
#include "workspace/expansion.h"
#include "workspace/fragments.h"
#include "workspace/kustomizations.h"
#include "workspace/nodepools.h"
#include "workspace/payloadfolder.h"

#include <QDir>

#include <algorithm>

namespace slipway {
namespace {

using Role = ManifestFile::Role;

QString folderOfRoot(const SourceRoot &root)
{
    const QString folder = root.isFolder ? root.path : folderOf(root.path);
    return realPath(folder.isEmpty() ? u"."_s : folder);
}

/// A dump or a payload may lie inside the workspace's folder, and is no part of it.
SourceRoot withoutFilesOf(const QString &other, SourceRoot root)
{
    const QString realOther = realPath(other);
    const QString realRoot = folderOfRoot(root);
    if (other.isEmpty() || !root.isFolder || realOther == realRoot || !isWithin(realOther, realRoot))
        return root;
    const QString inside = joinPath(root.path, QDir(realRoot).relativeFilePath(realOther));
    root.files.removeIf([&](const SourceFile &file) { return isWithin(file.path, inside); });
    root.findings.removeIf([&](const Finding &finding) { return isWithin(finding.place.file, inside); });
    return root;
}

Settings settingsAmong(const QList<SourceRoot> &roots)
{
    for (const SourceRoot &root : roots) {
        const QString path = root.isFolder ? joinPath(root.path, settingsFileName.toString()) : root.path;
        const auto file = std::ranges::find(root.files, path, &SourceFile::path);
        if (file != root.files.end() && fileNameOf(path) == settingsFileName)
            return readSettings(path, file->bytes);
    }
    return {};
}

Topology topologyOf(const Workspace &workspace)
{
    if (const auto chosen = workspace.request.topology.or_else([&] { return workspace.settings.topology; }))
        return *chosen;
    const ObjectPtr infrastructure = workspace.singleton(kinds::infrastructure);
    const QByteArray controlPlane =
        infrastructure ? infrastructure->value["status"]["controlPlaneTopology"].utf8() : QByteArray();
    const bool isHosted =
        controlPlane.isEmpty() ? workspace.last(kinds::hostedCluster) != nullptr : controlPlane == "External";
    return isHosted ? Topology::Hosted : Topology::Standalone;
}

class WorkspaceReader
{
public:
    WorkspaceReader(const WorkspaceRequest &request, const ReadOptions &reading)
        : m_reading(reading)
        , m_walk{.skipsGatherNamespaces = reading.skipsGatherNamespaces, .progress = reading.progress}
        , m_workspace{.request = request}
    {
    }

    Result<WorkspacePtr> read();

private:
    Result<void> readOwnFiles();
    Result<void> readCluster();
    Result<void> readPayload();
    QList<ManifestFilePtr> parse(const SourceRoot &root, Object::Origin origin);
    void addRoot(const SourceRoot &root, const ManifestFilePtr &built);
    void addObjects(const QList<ManifestFilePtr> &files);
    Result<void> chooseNodePool();

    const ReadOptions &m_reading;
    WalkOptions m_walk;
    ExpansionBudget m_expansion;
    Workspace m_workspace;
};

Result<void> WorkspaceReader::readOwnFiles()
{
    const WorkspaceRequest &request = m_workspace.request;
    DiskState &disk = m_workspace.disk;
    if (m_reading.trustsPreviousDisk && m_reading.previous && m_reading.previous->request == request) {
        disk = m_reading.previous->disk;
        return {};
    }
    WalkOptions walk = m_walk;
    walk.allPaths = request.paths;
    for (const QString &folder : {request.excludedFolder, request.payload}) {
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
        auto built = buildKustomization(request.overlay.isEmpty() ? path : request.overlay, m_walk.progress.stop);
        if (!built)
            return std::unexpected(built.error());
        disk.built.append(std::make_shared<const ManifestFile>(std::move(*built)));
    }
    return {};
}

Result<void> WorkspaceReader::readPayload()
{
    const QString &flag = m_workspace.request.payload;
    const QString folder = flag.isEmpty() ? m_workspace.settings.payload : flag;
    DiskState &disk = m_workspace.disk;
    if (folder == disk.payloadFolder)
        return {};
    const auto documents = folder.isEmpty() ? QList<Value>() : readPayloadFolder(folder);
    disk.payloadFolder = documents ? folder : QString();
    disk.payloadDocuments = documents.value_or(QList<Value>());
    if (documents)
        return {};
    if (!flag.isEmpty())
        return std::unexpected(documents.error());
    m_workspace.findings.append(
        {Rule::SettingsInvalid, m_workspace.settings.document["payload"].place(), documents.error()});
    return {};
}

Result<void> WorkspaceReader::readCluster()
{
    const QString &flag = m_workspace.request.cluster;
    const QString path = flag.isEmpty() ? m_workspace.settings.cluster : flag;
    SourceRoot &cluster = m_workspace.disk.cluster;
    if (path == cluster.path)
        return {};
    cluster = {};
    if (path.isEmpty())
        return {};
    // A stranger's slipway.yaml must not make Slipway wait on a pipe or read standard input.
    const bool isOpenable = !flag.isEmpty() || (path != u"-" && inspect(path).type != EntryType::Other);
    auto root = isOpenable ? readSourceRoot(path, m_walk) : failure(u"%1 is neither a file nor a folder.", path);
    if (root)
        cluster = std::move(*root);
    else if (!flag.isEmpty())
        return std::unexpected(root.error());
    else
        m_workspace.findings.append(
            {Rule::SettingsInvalid, m_workspace.settings.document["cluster"].place(), root.error()});
    return {};
}

QList<ManifestFilePtr> WorkspaceReader::parse(const SourceRoot &root, Object::Origin origin)
{
    const auto reusable = [&](const SourceFile &source) -> ManifestFilePtr {
        const ManifestFilePtr known = m_reading.previous ? m_reading.previous->parsed.value(source.path) : nullptr;
        const bool isSame =
            known && (known->source.bytes.isSharedWith(source.bytes) || known->source.bytes == source.bytes);
        return isSame && m_reading.previous->isClusterFile(source.path) == (origin == Object::Origin::Cluster)
            ? known
            : nullptr;
    };
    auto files = mapInParallel(root.files, [&](const SourceFile &source) {
        if (ManifestFilePtr known = reusable(source))
            return known;
        const SourceFile wanted = m_walk.progress.stop.stop_requested() ? SourceFile() : source;
        return std::make_shared<const ManifestFile>(
            readManifestFile(wanted, root.isFolder ? Reached::Found : Reached::Named, origin));
    });
    m_workspace.parsed.reserve(m_workspace.parsed.size() + files.size());
    for (const ManifestFilePtr &file : std::as_const(files))
        m_workspace.parsed.insert(file->source.path, file);
    return files;
}

void WorkspaceReader::addRoot(const SourceRoot &root, const ManifestFilePtr &built)
{
    const QList<ManifestFilePtr> files = parse(root, Object::Origin::Manifest);
    m_workspace.overlays += overlayFolders(files);
    const QSet<QString> patches = root.isFolder ? patchPaths(files) : QSet<QString>();
    for (const ManifestFilePtr &file : files) {
        ManifestFile leftOut{.source = file->source};
        const bool isPatch =
            file->role == Role::Manifests && !patches.isEmpty() && patches.contains(QDir::cleanPath(file->source.path));
        if (isPatch && !built)
            leftOut.findings = {
                {Rule::KustomizePatch,
                 {.file = file->source.path, .position = {1, 1}},
                 u"This is a patch of a kustomization, and is left out. Build its overlay to see the effect."_s}};
        const bool counts = !isPatch && (!built || file->role == Role::InstallConfig);
        m_workspace.files.append(counts ? file : std::make_shared<const ManifestFile>(leftOut));
    }
    if (built)
        m_workspace.files.append(built);
    else
        m_workspace.findings += root.findings + (root.isFolder ? warnIfNotBuilt(root.path, files) : Findings());
}

void WorkspaceReader::addObjects(const QList<ManifestFilePtr> &files)
{
    for (const ManifestFilePtr &file : files) {
        m_workspace.findings += file->findings;
        if (file->role == Role::InstallConfig && file->document->isMap())
            m_workspace.installConfig = file->document;
        for (const ObjectPtr &object : file->objects)
            m_workspace.index.add(object, m_workspace.findings);
    }
}

Result<void> WorkspaceReader::chooseNodePool()
{
    const QString &wanted = m_workspace.request.nodePool;
    Objects nodePools = m_workspace.all(kinds::nodePool);
    std::ranges::stable_sort(nodePools, {}, &Object::name);
    const auto chosen = wanted.isEmpty() ? nodePools.begin() : std::ranges::find(nodePools, wanted, &Object::name);
    if (chosen == nodePools.end() && !wanted.isEmpty())
        return failure(u"The workspace has no NodePool named %1.", quoted(wanted));
    if (chosen == nodePools.end() || m_workspace.topology != Topology::Hosted)
        return {};
    m_workspace.nodePool = *chosen;
    for (const ObjectPtr &object : unwrapNodePool(**chosen, m_workspace, m_expansion, m_workspace.findings))
        m_workspace.index.add(object, m_workspace.findings);
    return {};
}

Result<WorkspacePtr> WorkspaceReader::read()
{
    if (const auto own = readOwnFiles(); !own)
        return std::unexpected(own.error());
    QList<SourceRoot> roots = m_workspace.disk.roots;
    for (SourceRoot &root : roots) {
        for (const auto &[path, bytes] : m_reading.unsaved.asKeyValueRange())
            overlay(root, path, bytes);
    }
    m_workspace.settings = settingsAmong(roots);
    m_workspace.findings = m_workspace.settings.findings;
    if (const auto named = readCluster().and_then([this] { return readPayload(); }); !named)
        return std::unexpected(named.error());

    const SourceRoot &cluster = m_workspace.disk.cluster;
    m_workspace.findings += cluster.findings;
    addObjects(m_expansion.admit(parse(cluster, Object::Origin::Cluster)));
    ButaneSurroundings butane{.filesDir = m_workspace.settings.butaneFilesDir, .unsaved = m_reading.unsaved};
    for (qsizetype index = 0; index < roots.size(); ++index) {
        addRoot(withoutFilesOf(m_workspace.disk.payloadFolder, withoutFilesOf(cluster.path, roots[index])),
                m_workspace.disk.built.value(index));
        butane.allowedFolders.append(folderOfRoot(roots[index]));
    }
    translateButaneFiles(m_workspace.files, butane);
    m_workspace.files = m_expansion.admit(std::move(m_workspace.files));
    markFragments(m_workspace.files);
    m_workspace.ownPaths.reserve(m_workspace.files.size());
    for (const ManifestFilePtr &file : std::as_const(m_workspace.files))
        m_workspace.ownPaths.insert(file->source.path);
    addObjects(m_workspace.files);

    m_workspace.topology = topologyOf(m_workspace);
    if (const auto chosen = chooseNodePool(); !chosen)
        return std::unexpected(chosen.error());
    if (m_walk.progress.stop.stop_requested())
        return failure(u"Reading was cancelled.");
    m_workspace.findings = m_workspace.downgradedForDump(m_workspace.findings);
    return std::make_shared<const Workspace>(std::move(m_workspace));
}

} // namespace

Result<WorkspacePtr> readWorkspace(const WorkspaceRequest &request, const ReadOptions &reading)
{
    return WorkspaceReader(request, reading).read();
}

} // namespace slipway
