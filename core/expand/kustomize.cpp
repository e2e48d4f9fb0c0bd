// Slipway does not imitate Kustomize. It reads the files without building, or takes what the user's own tool built.
#include "expand/expansion.h"

#include "host/disk.h"
#include "sources/kustomization.h"

#include <QDir>

#include <algorithm>

namespace slipway {
namespace {

QList<ManifestFilePtr> kustomizationsAmong(QList<ManifestFilePtr> files)
{
    files.removeIf([](const ManifestFilePtr &file) { return file->role != ManifestFile::Role::Kustomization; });
    return files;
}

bool changesThings(const ManifestFile &kustomization, const QString &realRoot)
{
    static const QByteArrayList harmless{"apiVersion", "kind", "metadata", "resources", "sortOptions"};
    const auto isElsewhere = [&](const QString &entry) {
        const bool isRemote = entry.contains(u':') || entry.contains(u"?ref=") || entry.startsWith(u"github.com/");
        return isRemote || entry.startsWith(u'/') || !isWithin(realPath(pathFrom(kustomization, entry)), realRoot);
    };
    return std::ranges::any_of(kustomization.document->members(),
                               [](const auto &member) { return !harmless.contains(member.key); })
        || std::ranges::any_of(kustomization.document["resources"]->toStrings(), isElsewhere);
}

/// The clean paths of the files that are patches, not objects.
QSet<QString> patchPaths(const QList<ManifestFilePtr> &files)
{
    QSet<QString> paths;
    for (const ManifestFilePtr &file : kustomizationsAmong(files)) {
        const Value &document = file->document.value();
        for (const Value &patch : document["patches"].items() + document["patchesJson6902"].items()
                 + document["patchesStrategicMerge"].items())
            paths.insert(pathFrom(*file, patch.isString() ? patch.toString() : patch["path"].toString()));
    }
    return paths;
}

QStringList overlayFolders(const QList<ManifestFilePtr> &files)
{
    QSet<QString> included;
    QStringList folders;
    for (const ManifestFilePtr &file : kustomizationsAmong(files)) {
        for (const QString &path : includedPaths(*file))
            included.insert(path);
        if (file->document["kind"]->utf8() != "Component")
            folders.append(pathFrom(*file, u"."_s));
    }
    folders.removeIf([&](const QString &folder) { return included.contains(folder); });
    return folders;
}

/// A warning if building would give something else than the files under `root` without building.
Findings warnIfNotBuilt(const QString &root, const QList<ManifestFilePtr> &files)
{
    const QString realRoot = realPath(root.isEmpty() ? u"."_s : root);
    for (const ManifestFilePtr &file : kustomizationsAmong(files)) {
        if (changesThings(*file, realRoot)) {
            return {
                {Rule::KustomizeNotBuilt, file->document.place(),
                 phrase(u"Kustomize would patch, add to or rename these files, and Slipway read them without building. "
                        "Build one overlay with --kustomize: %1.",
                        listed(overlayFolders(files), 5))}};
        }
    }
    return {};
}

void addFilesOf(const ParsedRoot &root, Expansion &expansion)
{
    using Role = ManifestFile::Role;
    const QSet<QString> patches = root.isFolder ? patchPaths(root.files) : QSet<QString>();
    for (const ManifestFilePtr &file : root.files) {
        const QString &path = file->source.path;
        const bool isPatch =
            file->role == Role::Manifests && !patches.isEmpty() && patches.contains(QDir::cleanPath(path));
        if (!isPatch && (!root.built || file->role == Role::InstallConfig || file->role == Role::AgentConfig)) {
            expansion.files.append(file);
            continue;
        }
        ManifestFile leftOut{.source = file->source};
        if (!root.built)
            leftOut.findings = {
                {Rule::KustomizePatch,
                 {.file = path, .position = {1, 1}},
                 u"This is a patch of a kustomization, and is left out. Build its overlay to see the effect."_s}};
        expansion.files.append(std::make_shared<const ManifestFile>(leftOut));
    }
}

} // namespace

void expandKustomizations(Expansion &expansion)
{
    for (const ParsedRoot &root : expansion.sources.roots) {
        expansion.overlays += overlayFolders(root.files);
        addFilesOf(root, expansion);
        if (root.built)
            expansion.files.append(root.built);
        else
            expansion.findings += root.findings + (root.isFolder ? warnIfNotBuilt(root.path, root.files) : Findings());
    }
}

} // namespace slipway
