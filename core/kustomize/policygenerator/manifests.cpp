// Follows `getManifests` in internal/utils.go, and internal/patches.go, of
// open-cluster-management-io/policy-generator-plugin.
#include "kustomize/policygenerator/manifests.h"

#include "kustomize/generators.h"
#include "kustomize/merge.h"
#include "kustomize/references.h"

#include <algorithm>

namespace slipway::kustomize::policies {
namespace {

/// How deep a manifest lies in its Policy.
constexpr qsizetype depthInPolicy = 8;

Value::Items documentsIn(BuildJob &job, const Field &entry, const ManifestFile &file, Resource &into)
{
    const ParsedText parsed = parseDocuments(file.source.bytes, Dialect::Kustomize);
    const auto refuse = [&](Position position, const QString &cause) {
        job.fail(entry,
                 phrase(u"The policy generator cannot read %1. %2", fileAndLine({file.source.path, position}), cause));
    };
    for (const Finding &error : errorsOf(parsed.findings))
        refuse(error.place.position, u"Correct the YAML there, and put any template in quotes."_s);
    Value::Items documents;
    for (const ParsedDocument &document : parsed.documents) {
        for (Finding warning : document.warnings) {
            warning.place.file = file.source.path;
            if (warning.rule == Rule::YamlDuplicateKey)
                refuse(warning.place.position, u"The key there is written twice. Remove one."_s);
            job.record.slips.append(warning);
        }
        if (document.root.isMap())
            documents.append(job.copy({document.root, file.source.path, {}}, into, depthInPolicy));
        else if (document.root.isSet())
            refuse(document.root.position(), u"Each document must be a mapping. Correct it, or move the file."_s);
    }
    return documents;
}

/// Whether the path is there, and lies below the kustomization's folder. If not, the job is told.
bool mayRead(BuildJob &job, const Field &path)
{
    if (job.hasFailed() || job.isOutOfReach(path, path->toString()))
        return false;
    const Sighting seen = job.look(job.pathOf(path->toString()));
    const QString top = job.look(job.folder).realPath;
    if (seen.type == EntryType::Missing)
        job.fail(path,
                 phrase(u"There is no %1 in the folder of the kustomization, so the policy generator makes nothing. "
                        u"Correct the path, or copy it in.",
                        quoted(path->toString())));
    else if (seen.realPath == top || !isWithin(seen.realPath, top))
        job.fail(path, u"The policy generator reads only below the folder of the kustomization. Move this there."_s);
    return !job.hasFailed();
}

Value::Items documentsInFolder(const PluginCall &call, const Field &path, Resource &into)
{
    BuildJob &job = call.job;
    const QString folder = job.pathOf(path->toString());
    QStringList names = job.list(folder);
    Value::Items documents;
    if (names.contains(u"kustomization.yaml") || names.contains(u"kustomization.yml")) {
        ResourceSet built = call.buildFolder(path);
        addHashes(built);
        followReferences(job, FieldLists().of("nameReference"), ResourceSet(built), built, built.indexes());
        for (const qsizetype index : built.indexes()) {
            const Value &isLocal =
                built.at(index).value["metadata"]["annotations"]["config.kubernetes.io/local-config"];
            if (!isLocal.exists() || textOf(isLocal) == "false")
                documents.append(job.copy(built.at(index).field(), into, depthInPolicy));
        }
        return documents;
    }
    names.sort();
    for (const QString &name : std::as_const(names)) {
        const QString file = joinPath(folder, name);
        if ((!name.endsWith(u".yaml") && !name.endsWith(u".yml")) || job.look(file).type == EntryType::Folder
            || job.isOutOfReach(path, joinPath(path->toString(), name)))
            continue;
        if (const ManifestFilePtr read = job.read(path, file))
            documents += documentsIn(job, path, *read, into);
    }
    return documents;
}

/// With one object at the path, a patch has that object's identity where it states none.
Value withIdentityOf(const Value &object, Value patch)
{
    for (const FieldPath &path : {FieldPath{"apiVersion"}, FieldPath{"kind"}, FieldPath{"metadata", "name"},
                                  FieldPath{"metadata", "namespace"}}) {
        if (valueAt(patch, path).isZero())
            patch = withValueAt(patch, path, valueAt(object, path));
    }
    return patch;
}

Value renamedBy(const Value &patch, Value object)
{
    for (const char *key : {"name", "namespace"}) {
        if (const Value &wanted = patch["metadata"][key]; !wanted.utf8().isEmpty() && object["metadata"].isMap())
            object = withValueAt(object, {"metadata", key}, wanted);
    }
    return object;
}

bool hasIdentity(const Value &object)
{
    return !object["apiVersion"].isZero() && !object["kind"].isZero() && !object["metadata"]["name"].isZero();
}

Value::Items patched(BuildJob &job, const Field &entry, Value::Items objects)
{
    const Field schema = entry["openapi"]["path"];
    const Value openApi = !schema->isZero() && mayRead(job, schema) ? job.loadDocument(schema).value() : Value();
    QHash<QByteArray, qsizetype> indexById;
    for (qsizetype index = 0; index < objects.size(); ++index)
        indexById.insert(ResourceId::of(objects[index]).key, index);
    if (!std::ranges::all_of(objects, hasIdentity) || indexById.size() < objects.size())
        job.fail(entry["path"],
                 u"To be patched, each object here needs an apiVersion, a kind and a name of its own."_s);

    for (const Field &written : entry["patches"].items()) {
        const Value patch = objects.size() == 1 ? withIdentityOf(objects.first(), written.value()) : written.value();
        const qsizetype index = indexById.value(ResourceId::of(patch).key, -1);
        if (!hasIdentity(patch)) {
            job.fail(written,
                     u"The path has several objects, so each patch needs apiVersion, kind and metadata.name."_s);
        } else if (index < 0 || !objects[index].exists()) {
            job.failUnlessPartial(written,
                                  phrase(u"The path has no %1 to patch. Correct the patch: it may rename only "
                                         u"if it is the one patch of a file with one object.",
                                         ResourceId::of(patch).title()));
        } else if (job.spend(written, weightOf(objects[index]).values)) {
            const Result<Merged> merged = mergePatch(objects[index], patch, openApi);
            if (!merged)
                job.fail(written, phrase(u"This patch cannot be merged. %1", merged.error()));
            objects[index] = merged.value_or(Merged()).object;
        }
    }
    objects.removeIf([](const Value &object) { return !object.exists(); });
    for (Value &object : objects)
        object = withTextMetadata(object, "annotations");
    return objects;
}

} // namespace

Value::Items readGeneratorFile(BuildJob &job, const Field &path, Resource &into)
{
    const ManifestFilePtr file = mayRead(job, path) ? job.read(path, job.pathOf(path->toString())) : nullptr;
    const Value::Items documents = file ? documentsIn(job, path, *file, into) : Value::Items();
    if (file && documents.isEmpty())
        job.fail(path, u"This file has no object, which the policy generator refuses. Remove the entry."_s);
    return documents;
}

Value::Items manifestsOf(const PluginCall &call, const Field &entry, Resource &into)
{
    const Field path = entry["path"];
    if (!mayRead(call.job, path))
        return {};
    const bool isFolder = call.job.look(call.job.pathOf(path->toString())).type == EntryType::Folder;
    Value::Items objects = isFolder ? documentsInFolder(call, path, into) : readGeneratorFile(call.job, path, into);
    const Value::Items &patches = entry.value()["patches"].items();
    if (!isFolder && objects.size() == 1 && patches.size() == 1)
        objects.first() = renamedBy(patches.first(), objects.first());
    return patches.isEmpty() || call.job.hasFailed() ? objects : patched(call.job, entry, objects);
}

} // namespace slipway::kustomize::policies
