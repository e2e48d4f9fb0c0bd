#include "sources/kustomization.h"

#include "document/positions.h"
#include "host/disk.h"
#include "host/kustomize.h"

#include <QDir>

namespace slipway {
namespace {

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
    // A build may move an object into another namespace.
    const auto inAnyNamespace = [](const ObjectId &id) { return ObjectId(id.kind(), id.name()); };
    QHash<ObjectId, Objects> byName;
    for (const ObjectPtr &source : std::as_const(sources))
        byName[inAnyNamespace(source->id)].append(source);
    const auto fallback = std::make_shared<const Object>(Value::map({}, {1, 1}), kustomization);
    const auto sourceOf = [&](const ObjectId &id) {
        const Objects candidates = byName.value(inAnyNamespace(id));
        return candidates.size() == 1 ? candidates.first() : fallback;
    };

    for (ObjectPtr &object : built.objects) {
        const ObjectPtr source = sourceOf(object->id);
        object = std::make_shared<const Object>(positionedLike(object->value, source->value), source->file,
                                                Object::Origin::Kustomize, fallback->place());
    }
    for (Finding &finding : built.findings) {
        const ObjectPtr source = sourceOf(finding.place.object);
        finding.place.file = source->file;
        finding.place.position = source->value.position();
    }
    return built;
}

} // namespace

QString pathFrom(const ManifestFile &file, const QString &relative)
{
    return QDir::cleanPath(joinPath(folderOf(file.source.path), relative));
}

QStringList includedPaths(const ManifestFile &kustomization)
{
    QStringList paths;
    for (const char *key : {"resources", "bases", "components", "generators", "transformers", "validators"}) {
        for (const QString &entry : kustomization.document[key]->toStrings())
            paths.append(pathFrom(kustomization, entry));
    }
    return paths;
}

Result<ManifestFile> buildWithUsersKustomize(const QString &folder, const std::stop_token &stop)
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
