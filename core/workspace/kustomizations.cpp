#include "workspace/kustomizations.h"

#include "document/positions.h"
#include "host/disk.h"
#include "host/kustomize.h"

#include <QDir>

#include <algorithm>

namespace slipway {
namespace {

QList<ManifestFilePtr> kustomizationsAmong(QList<ManifestFilePtr> files)
{
    files.removeIf([](const ManifestFilePtr &file) { return file->role != ManifestFile::Role::Kustomization; });
    return files;
}

QString besideFile(const ManifestFile &file, const QString &relative)
{
    return QDir::cleanPath(joinPath(folderOf(file.source.path), relative));
}

QStringList includedPaths(const ManifestFile &kustomization)
{
    QStringList paths;
    for (const char *key : {"resources", "bases", "components"}) {
        for (const QString &entry : kustomization.document[key]->toStrings())
            paths.append(besideFile(kustomization, entry));
    }
    return paths;
}

bool changesThings(const ManifestFile &kustomization, const QString &realRoot)
{
    static const QByteArrayList harmless{"apiVersion", "kind", "metadata", "resources", "sortOptions"};
    const auto isElsewhere = [&](const QString &entry) {
        const bool isRemote = entry.contains(u':') || entry.contains(u"?ref=") || entry.startsWith(u"github.com/");
        return isRemote || entry.startsWith(u'/') || !isWithin(realPath(besideFile(kustomization, entry)), realRoot);
    };
    return std::ranges::any_of(kustomization.document->members(),
                               [](const auto &member) { return !harmless.contains(member.key); })
        || std::ranges::any_of(kustomization.document["resources"]->toStrings(), isElsewhere);
}

QString kustomizationIn(const QString &folder)
{
    for (const DiskEntry &entry : listFolder(folder.isEmpty() ? u"."_s : folder).value_or(QList<DiskEntry>())) {
        if (isKustomizationName(entry.name))
            return joinPath(folder, entry.name);
    }
    return {};
}

/// The objects in the local files that a kustomization includes, at any depth.
void collectSources(const QString &path, QSet<QString> &seen, Objects &sources)
{
    const QString file = inspect(path).type == EntryType::Folder ? kustomizationIn(path) : path;
    if (inspect(file).type != EntryType::File || seen.contains(realPath(file)))
        return;
    seen.insert(realPath(file));
    const ManifestFile read = readManifestFile({file, readFile(file).value_or(QByteArray())}, Reached::Named);
    sources += read.objects;
    for (const QString &included : includedPaths(read))
        collectSources(included, seen, sources);
}

/// Positions in the tool's output mean nothing to the user, so objects and findings move to their sources.
ManifestFile placedAtSources(ManifestFile built, const QString &kustomization)
{
    QSet<QString> seen;
    Objects sources;
    collectSources(kustomization, seen, sources);
    QMultiHash<QString, ObjectPtr> byTitle;
    for (const ObjectPtr &source : std::as_const(sources))
        byTitle.insert(source->title(), source);
    const auto fallback = std::make_shared<const Object>(Value::map({}, {1, 1}), kustomization);
    const auto sourceOf = [&](const QString &title) {
        return byTitle.count(title) == 1 ? byTitle.value(title) : fallback;
    };

    for (ObjectPtr &object : built.objects) {
        const ObjectPtr source = sourceOf(object->title());
        object = std::make_shared<const Object>(positionedLike(object->value, source->value), source->file,
                                                Object::Origin::Kustomize);
    }
    for (Finding &finding : built.findings) {
        const ObjectPtr source = sourceOf(finding.place.object);
        finding.place.file = source->file;
        finding.place.position = source->value.position();
    }
    return built;
}

} // namespace

QSet<QString> patchPaths(const QList<ManifestFilePtr> &files)
{
    QSet<QString> paths;
    for (const ManifestFilePtr &file : kustomizationsAmong(files)) {
        const Value &document = file->document.value();
        for (const Value &patch : document["patches"].items() + document["patchesJson6902"].items()
                 + document["patchesStrategicMerge"].items())
            paths.insert(besideFile(*file, patch.isString() ? patch.toString() : patch["path"].toString()));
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
            folders.append(besideFile(*file, u"."_s));
    }
    folders.removeIf([&](const QString &folder) { return included.contains(folder); });
    return folders;
}

Findings warnIfNotBuilt(const QString &root, const QList<ManifestFilePtr> &files)
{
    const QString realRoot = realPath(root.isEmpty() ? u"."_s : root);
    for (const ManifestFilePtr &file : kustomizationsAmong(files)) {
        if (changesThings(*file, realRoot)) {
            return {{Rule::KustomizeNotBuilt, file->document.place(),
                     phrase(u"Kustomize would patch, add to or rename these files, and Slipway read them as they lie. "
                            "Build one overlay with --kustomize: %1.",
                            listed(overlayFolders(files), 5))}};
        }
    }
    return {};
}

Result<ManifestFile> buildKustomization(const QString &folder, const std::stop_token &stop)
{
    const QString kustomization = kustomizationIn(folder);
    if (kustomization.isEmpty())
        return failure(u"%1 is not a folder with a kustomization. Name an overlay, or leave out --kustomize.",
                       folder.isEmpty() ? u"."_s : folder);
    return findKustomizeProgram().transform([&](const QString &program) {
        const auto output = runKustomize(program, folderOf(realPath(kustomization)), stop);
        if (!output)
            return ManifestFile{
                .findings = {{Rule::KustomizeFailed, {.file = kustomization, .position = {1, 1}}, output.error()}}};
        return placedAtSources(readManifestFile({{}, *output}, Reached::Named), kustomization);
    });
}

} // namespace slipway
