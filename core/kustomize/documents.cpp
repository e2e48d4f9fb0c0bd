// Follows api/resource/factory.go of kubernetes-sigs/kustomize.
#include "kustomize/documents.h"

#include "document/positions.h"

#include <QJsonDocument>
#include <QMap>

#include <algorithm>

namespace slipway::kustomize {
namespace {

void refuse(Documents &documents, const Place &place, const QString &cause)
{
    if (documents.fault.isEmpty())
        documents.fault = phrase(u"Kustomize cannot read %1. %2", fileAndLine(place), cause);
}

void addResources(const Value &root, const QString &file, const QSet<QByteArray> &bareKeys, Documents &documents)
{
    if (!root.isSet() || (root.isMap() && root.isZero()))
        return;
    const Place place{file, root.position()};
    const Value &items = root["items"];
    if (root["kind"].utf8().endsWith("List") && items.exists()) {
        if (items.isSet() && !items.isList())
            refuse(documents, place, u"The items of a list must be a list."_s);
        for (const Value &item : items.items())
            addResources(item, file, bareKeys, documents);
        return;
    }
    Resource resource(root, file);
    resource.bareKeys = bareKeys;
    if (resource.id.type.kind.isEmpty() || resource.id.name.isEmpty())
        refuse(documents, place,
               u"Each document needs a kind and a metadata.name. Add them, or do not list the file."_s);
    documents.resources.append(shared(resource));
    documents.weight += weightOf(root);
}

/// `inFile` is unset if the text is the whole file.
Documents parse(const QByteArray &text, const QString &file, const std::function<Position(Position)> &inFile = {})
{
    ParsedText parsed = parseDocuments(text, Dialect::Kustomize, LastLine::AsWritten);
    const bool isJsonPatch = parsed.documents.value(0).root.isList();
    if (isJsonPatch)
        parsed = parseDocuments(text, Dialect::Kubernetes, LastLine::AsWritten);

    const auto placed = [&](Finding finding) {
        finding.place.file = file;
        if (inFile)
            finding.place.position = inFile(finding.place.position);
        return finding;
    };
    Documents documents;
    if (isJsonPatch && (inFile ? text.trimmed() : text).startsWith('[') && QJsonDocument::fromJson(text).isNull())
        refuse(
            documents, {file, inFile ? inFile({1, 1}) : Position{1, 1}},
            u"A patch that starts with [ must be JSON. Quote its keys and texts, or start each operation with a dash."_s);
    for (const Finding &finding : std::as_const(parsed.findings)) {
        documents.findings.append(placed(finding));
        if (finding.isError())
            refuse(documents, placed(finding).place, u"Correct the YAML there."_s);
    }
    for (const ParsedDocument &document : std::as_const(parsed.documents)) {
        for (const Finding &warning : document.warnings) {
            if (warning.rule == Rule::YamlDuplicateKey && !isJsonPatch)
                refuse(documents, placed(warning).place, u"The key there is written twice. Remove one."_s);
            const bool isOfValue = warning.rule != Rule::YamlDuplicateKey && warning.rule != Rule::YamlIgnoredText;
            (isOfValue ? documents.slips : documents.findings).append(placed(warning));
        }
        const Value root = inFile ? withPositions(document.root, inFile) : document.root;
        if (!isJsonPatch)
            addResources(root, file, document.bareKeys, documents);
        else if (!documents.operations->exists())
            documents.operations = {root, file, {}};
    }
    return documents;
}

/// Wherever Kustomize reads an object as `oc` does, the resource is the file's very object.
void linkToSources(Documents &documents, const ManifestFile &file)
{
    QMap<Position, ObjectPtr> written;
    for (const ObjectPtr &object : file.objects) {
        if (object->origin == Object::Origin::Manifest)
            written.insert(object->value.position(), object);
    }
    for (ResourcePtr &each : documents.resources) {
        Resource &resource = *each;
        resource.source = written.value(resource.value.position());
        if (!resource.source)
            resource.source = std::make_shared<const Object>(resource.value, file.source.path);
        if (resource.source->value == resource.value) {
            resource.value = resource.source->value;
            resource.object = resource.source;
        }
    }
}

Documents documentsOf(const ManifestFilePtr &file)
{
    Documents documents;
    const auto isTemplate = [](const Finding &finding) {
        return finding.rule == Rule::YamlTemplate && !finding.isError();
    };
    if (std::ranges::any_of(file->findings, isTemplate)) {
        documents = {.findings = file->findings, .isTemplate = true};
    } else if (file->role != ManifestFile::Role::Manifests || file->differsInKustomize
               || !file->source.bytes.endsWith('\n') || !file->findings.isEmpty()) {
        documents = parse(file->source.bytes, file->source.path);
    } else {
        for (const ObjectPtr &object : file->objects)
            addResources(object->value, file->source.path, {}, documents);
    }
    linkToSources(documents, *file);
    documents.file = file;
    return documents;
}

DocumentsPtr reported(BuildJob &job, const Field &entry, const DocumentsPtr &documents)
{
    job.record.findings += documents->findings;
    job.record.slips += documents->slips;
    job.record.isPartial |= documents->isTemplate;
    if (!documents->fault.isEmpty())
        job.fail(entry, documents->fault);
    return job.grow(entry, documents->weight) && !documents->isTemplate ? documents : nullptr;
}

} // namespace

DocumentsPtr DocumentCache::fromFile(BuildJob &job, const Field &path)
{
    const ManifestFilePtr file = job.load(path, path->toString());
    if (!file)
        return nullptr;
    DocumentsPtr &known = m_files[file->source.path];
    if (!known || (known->file != file && known->file->source.bytes != file->source.bytes))
        known = std::make_shared<const Documents>(documentsOf(file));
    return reported(job, path, known);
}

DocumentsPtr DocumentCache::fromText(BuildJob &job, const Field &text)
{
    if (!job.spend(text, text->utf8().size()))
        return nullptr;
    const auto inFile = positionsInFile(text, job.linesAround(text));
    return reported(job, text, std::make_shared<const Documents>(parse(text->utf8(), text.place().file, inFile)));
}

DocumentsPtr DocumentCache::fromFileOrText(BuildJob &job, const Field &entry)
{
    return isInlineText(entry.value()) ? fromText(job, entry) : fromFile(job, entry);
}

bool isInlineText(const Value &entry)
{
    return entry.utf8().contains('\n') || entry.utf8().startsWith('{');
}

} // namespace slipway::kustomize
