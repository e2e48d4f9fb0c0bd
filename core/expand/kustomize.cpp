#include "expand/expansion.h"

#include "host/disk.h"
#include "kustomize/builder.h"

#include <algorithm>

namespace slipway {
namespace {

/// Kustomize delivers no such file, so it counts wherever it lies.
bool isForOtherTools(const ManifestFile &file)
{
    using Role = ManifestFile::Role;
    return file.role == Role::InstallConfig || file.role == Role::AgentConfig || file.role == Role::Settings;
}

ManifestFilePtr withoutContent(const ManifestFile &file)
{
    return std::make_shared<const ManifestFile>(ManifestFile{.source = file.source});
}

bool liesInAny(const QString &path, const QSet<QString> &folders)
{
    for (QString folder = folderOf(path);; folder = folderOf(folder)) {
        if (folders.contains(folder))
            return true;
        if (folder == folderOf(folder))
            return false;
    }
}

void addBuiltByUser(const ParsedRoot &root, Expansion &expansion)
{
    for (const ManifestFilePtr &file : root.files)
        expansion.files.append(isForOtherTools(*file) ? file : withoutContent(*file));
    expansion.files.append(root.built);
}

void addBuilt(const ParsedRoot &root, const QStringList &tops, Expansion &expansion)
{
    const SourceTree &tree = *expansion.sources.tree;
    QHash<QString, Build> builds; // By the kustomization's path.
    QSet<QString> usedFiles;
    for (const QString &folder : tops) {
        const Build build = buildKustomization(expansion.sources, folder);
        builds.insert(tree.kustomizationIn(folder), build);
        usedFiles += build.usedFiles;
    }
    QSet<QString> kustomizedFolders;
    for (const ManifestFilePtr &file : root.files) {
        if (file->role == ManifestFile::Role::Kustomization && isKustomizationName(fileNameOf(file->source.path)))
            kustomizedFolders.insert(folderOf(file->source.path));
    }
    for (const ManifestFilePtr &file : root.files) {
        const QString &path = file->source.path;
        if (const auto build = builds.constFind(path); build != builds.cend())
            expansion.files.append(builtFile(*file, *build));
        else if (isForOtherTools(*file) || (!usedFiles.contains(path) && !liesInAny(path, kustomizedFolders)))
            expansion.files.append(file);
        else
            expansion.files.append(withoutContent(*file));
    }
    expansion.findings += root.findings;
}

} // namespace

void expandKustomizations(Expansion &expansion)
{
    for (const ParsedRoot &root : expansion.sources.roots) {
        const QStringList tops = topKustomizations(root.files);
        expansion.overlays += tops;
        if (root.built)
            addBuiltByUser(root, expansion);
        else
            addBuilt(root, tops, expansion);
    }
}

} // namespace slipway
