#include "workspace/entrypoints.h"

#include "kustomize/builder.h"
#include "sources/kustomization.h"
#include "workspace/folders.h"

#include <QDir>

#include <algorithm>

namespace slipway {
namespace {

bool isComponentFile(const ManifestFile &kustomization)
{
    return kustomization.document["kind"]->utf8() == "Component";
}

/// The clean paths of the files that are patches, not objects.
QSet<QString> patchesNamedIn(const QList<ManifestFilePtr> &files)
{
    QSet<QString> paths;
    for (const ManifestFilePtr &file : files) {
        if (file->role != ManifestFile::Role::Kustomization)
            continue;
        const Value &document = file->document.value();
        for (const Value &patch : document["patches"].items() + document["patchesJson6902"].items()
                 + document["patchesStrategicMerge"].items())
            paths.insert(pathFrom(*file, patch.isString() ? patch.toString() : patch["path"].toString()));
    }
    return paths;
}

/// The files that policy generators name, whether Slipway runs them or not.
QStringList generatorSourcesIn(const QList<ManifestFilePtr> &files)
{
    QStringList paths = templateSourcesIn(files);
    for (const ObjectPtr &object : EntryPoint{.files = files}.objects()) {
        if (object->kind == "PolicyGenerator") {
            for (const Value &policy : object->value["policies"].items()) {
                for (const Value &source : policy["manifests"].items())
                    paths.append(source["path"].toString());
            }
        }
    }
    return paths;
}

/// A generator's library is often copied beside it only when it runs, so its paths are matched by their ends.
QSet<QString> generatorLibrariesIn(const FolderContents &contents)
{
    QSet<QString> ends;
    for (const QString &path : generatorSourcesIn(contents.files))
        ends.insert(QDir::cleanPath(path).remove(u"../"_s));
    QSet<QString> libraries;
    for (const ManifestFilePtr &file : ends.isEmpty() ? QList<ManifestFilePtr>() : contents.files) {
        const QString &path = file->source.path;
        for (qsizetype start = prefixOfFolder(contents.path).size(), slash = 0;
             (slash = path.indexOf(u'/', start)) >= 0; start = slash + 1) {
            if (ends.contains(path.sliced(start)))
                libraries.insert(path.first(slash + 1));
        }
    }
    return libraries;
}

QSet<QString> foldersDrawnOnBy(const QList<EntryPoint> &overlays)
{
    QSet<QString> prefixes;
    for (const EntryPoint &overlay : overlays) {
        for (const QString &path : overlay.usedFiles)
            prefixes.insert(prefixOfFile(path));
    }
    return prefixes;
}

} // namespace

EntryPointReader::EntryPointReader(const Sources &sources, std::stop_token stop)
    : m_sources(sources)
    , m_tree(*sources.tree)
    , m_stop(std::move(stop))
{
    for (const ParsedRoot &root : sources.roots) {
        if (root.isFolder)
            m_contents.insert(prefixOfFolder(root.path), {root.path, root.files, root.findings});
    }
}

FolderContents EntryPointReader::contentsOf(const QString &folder)
{
    FolderContents contents{.path = m_tree.spelt(folder)};
    const QString prefix = prefixOfFolder(contents.path);
    if (const auto known = m_contents.constFind(prefix); known != m_contents.cend())
        return *known;
    if (m_walkedFolders.isEmpty()) {
        for (const SourceRoot &root : m_sources.disk.roots) {
            for (const QString &walked : root.folders)
                m_walkedFolders.insert(prefixOfFolder(walked));
        }
        for (const ParsedRoot &root : m_sources.roots)
            m_files += root.isFolder ? root.files : QList<ManifestFilePtr>();
        for (qsizetype index = 0; index < m_files.size(); ++index)
            m_indexByPath.insert(m_files[index]->source.path, index);
    }
    if (!m_walkedFolders.contains(prefix)) {
        walk(contents.path, 0, contents);
        return *m_contents.insert(prefix, contents);
    }

    QList<qsizetype> indexes;
    for (auto file = m_indexByPath.lowerBound(prefix); file != m_indexByPath.end() && file.key().startsWith(prefix);
         ++file)
        indexes.append(*file);
    std::ranges::sort(indexes);
    for (const qsizetype index : std::as_const(indexes))
        contents.files.append(m_files[index]);
    for (const ParsedRoot &root : m_sources.roots) {
        std::ranges::copy_if(root.findings, std::back_inserter(contents.findings),
                             [&](const Finding &finding) { return finding.place.file.startsWith(prefix); });
    }
    return *m_contents.insert(prefix, contents);
}

/// For a folder that reading the PATHs did not enter.
void EntryPointReader::walk(const QString &folder, int depth, FolderContents &contents)
{
    const auto leaveUnread = [&](const QString &path, const QString &cause) {
        contents.findings.append({Rule::FileUnread, {.file = path}, phrase(u"This was not read: %1.", cause)});
    };
    const Result<QList<DiskEntry>> entries = m_tree.list(folder);
    if (!entries) {
        leaveUnread(folder, entries.error());
        return;
    }
    if (std::ranges::contains(*entries, u"Chart.yaml"_s, &DiskEntry::name)) {
        contents.findings.append(
            {Rule::HelmChart,
             {.file = m_tree.spelt(joinPath(folder, u"Chart.yaml"_s)), .position = {1, 1}},
             u"This folder is a Helm chart outside the PATHs, and is left out. Name a folder that holds it."_s});
        return;
    }
    for (const DiskEntry &entry : *entries) {
        const QString path = m_tree.spelt(joinPath(folder, entry.name));
        if (entry.name.startsWith(u'.') || (entry.type != EntryType::Folder && !isManifestName(entry.name)))
            continue;
        if (entry.type == EntryType::Folder && (entry.isLink || depth >= limits::folderDepth))
            leaveUnread(path, entry.isLink ? u"links to folders are not followed"_s : u"it lies too deep"_s);
        else if (entry.type == EntryType::Folder)
            walk(path, depth + 1, contents);
        else if (const Result<ManifestFilePtr> file = m_tree.file(path))
            contents.files.append(*file);
        else
            leaveUnread(path, file.error());
    }
}

/// The folders with a kustomization that this folder's kustomization names.
QStringList EntryPointReader::includedBy(const QString &prefix)
{
    if (const auto known = m_includes.constFind(prefix); known != m_includes.cend())
        return *known;
    const QString path = m_tree.kustomizationIn(prefix);
    const ManifestFilePtr file = path.isEmpty() ? nullptr : m_tree.file(path).value_or(nullptr);
    QStringList prefixes;
    for (const QString &named : file ? includedPaths(*file) : QStringList()) {
        if (m_tree.typeOf(named) == EntryType::Folder)
            prefixes.append(prefixOfFolder(m_tree.spelt(named)));
    }
    return *m_includes.insert(prefix, prefixes);
}

QSet<QString> EntryPointReader::includedAtAnyDepth(const QString &prefix)
{
    QSet<QString> reached;
    // A link can give one folder ever new spellings.
    QSet<QString> entered;
    for (QStringList pending = includedBy(prefix); !pending.isEmpty();) {
        const QString next = pending.takeLast();
        reached.insert(next);
        if (const QString real = m_tree.realPathOf(next); !entered.contains(real)) {
            entered.insert(real);
            pending += includedBy(next);
        }
    }
    return reached;
}

EntryPoint EntryPointReader::build(const QString &folder, const Field &edits)
{
    EntryPoint entry{.path = m_tree.spelt(folder)};
    const Build result = buildKustomization(m_sources, entry.path, edits, m_stop);
    const QString path = m_tree.kustomizationIn(entry.path);
    const ManifestFilePtr written = m_tree.file(path).value_or(nullptr);
    entry.files = {builtFile(written ? *written : ManifestFile{.source = {.path = path}}, result)};
    entry.usedFiles = result.usedFiles;
    if (!entry.usedFiles.contains(path))
        entry.usedFiles.insert(path);
    entry.includedFolders = includedAtAnyDepth(prefixOfFolder(entry.path));
    return entry;
}

QList<EntryPoint> EntryPointReader::overlaysIn(const FolderContents &contents)
{
    QStringList candidates;
    QSet<QString> included;
    for (const ManifestFilePtr &file : contents.files) {
        if (!isKustomization(file))
            continue;
        const QString prefix = prefixOfFile(file->source.path);
        // Whoever names an overlay means that overlay, whatever else lies below it.
        if (prefix == prefixOfFolder(contents.path)) {
            EntryPoint own = build(contents.path);
            // A Component that only edits what others bring has no objects by itself.
            if (!isComponentFile(*file) || !own.objects().isEmpty())
                return {std::move(own)};
        }
        for (const QString &other : includedBy(prefix))
            included.insert(other);
        if (!isComponentFile(*file) && !candidates.endsWith(prefix))
            candidates.append(prefix);
    }

    QList<EntryPoint> overlays;
    QSet<QString> reached;
    for (const QString &prefix : std::as_const(candidates)) {
        if (!included.contains(prefix))
            reached += overlays.emplace_back(build(prefix)).includedFolders;
    }
    // Kustomizations that only include each other have no top, and must be reported all the same.
    for (const QString &prefix : std::as_const(candidates)) {
        if (included.contains(prefix) && !reached.contains(prefix) && includedAtAnyDepth(prefix).contains(prefix))
            reached += overlays.emplace_back(build(prefix)).includedFolders;
    }

    if (overlays.size() < 2)
        return overlays;

    // A generator may build a folder too, which only the build shows.
    QHash<QString, qsizetype> users;
    for (const EntryPoint &overlay : std::as_const(overlays)) {
        for (const QString &path : overlay.usedFiles)
            ++users[path];
    }
    QList<EntryPoint> tops = overlays;
    tops.removeIf([&](const EntryPoint &overlay) { return users.value(overlay.files.first()->source.path) > 1; });
    return tops.isEmpty() ? overlays : tops;
}

QStringList templateSourcesIn(const QList<ManifestFilePtr> &files)
{
    QStringList paths;
    for (const ObjectPtr &object : EntryPoint{.files = files}.objects()) {
        if (object->kind == "PolicyGenTemplate") {
            for (const Value &source : object->value["spec"]["sourceFiles"].items())
                paths.append(source["fileName"].toString());
        }
    }
    return paths;
}

EntryPoint plainEntryPoint(const FolderContents &contents)
{
    EntryPoint entry{.path = contents.path, .files = contents.files, .findings = contents.findings};
    entry.usedFiles.reserve(contents.files.size());
    for (const ManifestFilePtr &file : contents.files)
        entry.usedFiles.insert(file->source.path);
    return entry;
}

QList<EntryPoint> withLooseFiles(const FolderContents &contents, const QList<EntryPoint> &overlays)
{
    if (overlays.isEmpty()) {
        FolderContents rest = contents;
        if (const QSet<QString> patches = patchesNamedIn(contents.files); !patches.isEmpty())
            rest.files.removeIf(
                [&](const ManifestFilePtr &file) { return patches.contains(QDir::cleanPath(file->source.path)); });
        return {plainEntryPoint(rest)};
    }
    const QSet<QString> claimed = kustomizedFolders(contents.files) + generatorLibrariesIn(contents);
    const Lazy<QSet<QString>> drawnOn([&] { return foldersDrawnOnBy(overlays); });
    QHash<QString, const EntryPoint *> byFile;
    for (const EntryPoint &overlay : overlays)
        byFile.insert(overlay.files.first()->source.path, &overlay);

    QList<EntryPoint> entries;
    FolderContents run{.path = contents.path, .findings = contents.findings};
    const auto endRun = [&] {
        EntryPoint loose = plainEntryPoint(std::exchange(run, {.path = contents.path}));
        if (std::ranges::all_of(loose.files, [](const ManifestFilePtr &file) { return file->objects.isEmpty(); }))
            loose.path.clear();
        if (!loose.files.isEmpty() || !loose.findings.isEmpty())
            entries.append(loose);
    };
    for (const ManifestFilePtr &file : contents.files) {
        const QString &path = file->source.path;
        if (const EntryPoint *overlay = byFile.value(path)) {
            endRun();
            entries.append(*overlay);
        } else if (isInstallerFile(file) || file->role == ManifestFile::Role::Settings
                   || (!liesBelowAny(path, claimed) && !drawnOn.get().contains(prefixOfFile(path)))) {
            run.files.append(file);
        }
    }
    endRun();
    return entries;
}

} // namespace slipway
