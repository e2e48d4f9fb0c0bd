// Follows the three Patch*Transformer.go in api/internal/builtins of kubernetes-sigs/kustomize.
#include "kustomize/patches.h"

#include "kustomize/barekeys.h"
#include "kustomize/jsonpatch.h"
#include "kustomize/merge.h"
#include "kustomize/mergeitems.h"
#include "kustomize/targets.h"

namespace slipway::kustomize {
namespace {

/// In a patch with a target, and in an old-style one, a null label or annotation deletes nothing but becomes text.
Resource withMetadataAsText(const Resource &patch)
{
    Resource changed = patch;
    changed.value = withTextMetadata(withTextMetadata(patch.value, "labels"), "annotations");
    noteBareKeys(changed, changed.value["metadata"]["labels"]);
    return changed;
}

void warnOfKeylessItems(BuildJob &job, const Resource &resource, const QList<KeylessItem> &items)
{
    for (const auto &[item, list, key] : items) {
        const bool isMarker = item.members().size() == 1 && item[directiveKey].exists();
        const QString message = isMarker
            ? phrase(u"Kustomize takes this $patch for an item of %1, and silently drops others when it patches the "
                     u"%2. It works only in a list that the object has, before any other $patch. Remove or move it.",
                     list, resource.id.title())
            : phrase(u"This item of %1 has no %2, by which Kustomize merges that list. It silently drops items when it "
                     u"patches the %3. Add %2.",
                     list, key, resource.id.title());
        job.record.findings.append({Rule::KustomizeItemWithoutKey, resource.field().holding(item).place(), message});
    }
}

void mergeInto(BuildJob &job, const Field &entry, const Resource &patch, ResourceSet &resources, qsizetype index)
{
    const Value &options = entry.value()["options"];
    QList<FieldPath> fixed{{"apiVersion"}, {"metadata", "namespace"}};
    if (!options["allowKindChange"].toBool())
        fixed.append(FieldPath{"kind"});
    if (!options["allowNameChange"].toBool())
        fixed.append(FieldPath{"metadata", "name"});

    Resource &resource = resources.edit(index);
    if (options["allowKindChange"].toBool() || options["allowNameChange"].toBool())
        resource.rememberId();
    Value change = job.copy(patch.field(), resource);
    for (const FieldPath &path : std::as_const(fixed))
        change = withValueAt(change, path, {});
    if (!job.spend(entry, weightOf(resource.value).values))
        return;
    noteBareKeysOfPatch(resource, patch);
    const Result<Merged> merged = mergePatch(resource.value, change, job.record.openApi);
    if (!merged) {
        job.fail(
            entry,
            phrase(u"This patch does not fit the %1: %2. Correct the patch.", resource.id.title(), merged.error()));
        return;
    }
    warnOfKeylessItems(job, resource, merged->keylessItems);
    // A `$patch: replace` may have removed these.
    Value object = merged->object;
    for (const FieldPath &path : std::as_const(fixed)) {
        if (object.exists() && !valueAt(object, path).exists())
            object = withValueAt(object, path, valueAt(resource.value, path));
    }
    resources.setPatchedValue(index, object);
}

QString nearMiss(const ResourceId &wanted, const ResourceSet &resources)
{
    for (const qsizetype index : resources.everNamed(wanted.name)) {
        const Resource &other = resources.at(index);
        if (other.id.type.kind == wanted.type.kind)
            return phrase(u" The build has the %1, of %2.", other.id.title(), other.value["apiVersion"].utf8());
    }
    return {};
}

void mergeIntoNamesake(BuildJob &job, const Field &entry, const Resource &patch, ResourceSet &resources)
{
    const ResourceId &id = patch.id;
    const QList<qsizetype> matches = resources.everKnownAs(id);
    if (matches.size() == 1) {
        mergeInto(job, entry, patch, resources, matches.first());
    } else if (matches.isEmpty()) {
        job.noteEdit(entry, patch.value, id.type.kind);
        job.failUnlessPartial(entry,
                              phrase(u"This patch is for the %1, of %2, and matches nothing.%3 Correct the patch, or "
                                     u"add the object to resources.",
                                     id.title(), patch.value["apiVersion"].utf8(), nearMiss(id, resources)));
    } else {
        job.fail(entry,
                 phrase(u"Several objects have been the %1. Give the patch a target, or a name that only one has.",
                        id.title()));
    }
}

DocumentsPtr patchOf(BuildJob &job, DocumentCache &cache, const Field &entry, const Field &text)
{
    const bool isInline = !text->utf8().trimmed().isEmpty();
    if (isInline == !entry["path"]->isZero()) {
        job.fail(entry, phrase(u"This entry needs either path or %1. Give it exactly one.", text.key()));
        return nullptr;
    }
    return isInline ? DocumentCache::fromText(job, text) : cache.fromFile(job, entry["path"]);
}

/// The resources that the entry's target selects.
QList<qsizetype> targetsOf(BuildJob &job, const Field &entry, const Documents &patch, const ResourceSet &resources)
{
    const Field target = entry["target"];
    const QList<qsizetype> selected = TargetSelector(job, target).select(job, resources);
    const bool hasFoundItsObject = !selected.isEmpty() && target["kind"]->exists()
        && resources.at(selected.first()).id.name == target["name"]->utf8();
    if (!hasFoundItsObject) {
        const Value content = patch.resources.isEmpty() ? patch.operations.value() : patch.resources.first()->value;
        job.noteEdit(entry, Value::map({{"entry", entry.value()}, {"patch", content}}), target["kind"]->utf8());
    }
    return selected;
}

} // namespace

void applyPatch(BuildJob &job, DocumentCache &cache, const Field &entry, ResourceSet &resources)
{
    // Only here is an inline patch trimmed, so a block at its end loses its line break.
    const Field written = entry["patch"];
    const QByteArray &text = written->utf8();
    const QByteArrayView trimmed = QByteArrayView(text).trimmed();
    const Value shortened(text.first(trimmed.isEmpty() ? 0 : trimmed.end() - text.cbegin()), written->position());
    const DocumentsPtr patch = patchOf(job, cache, entry, written.holding(shortened));
    if (!patch)
        return;
    const bool isJson = !patch->operations->isZero();
    if (!entry["target"]->exists()) {
        if (isJson)
            job.fail(entry, u"A JSON patch does not say which object it is for. Add a target."_s);
        for (const ResourcePtr &each : patch->resources)
            mergeIntoNamesake(job, entry, *each, resources);
        return;
    }
    if (patch->resources.size() > 1)
        job.fail(entry, u"With a target, a patch must be a single document. Split it, or remove the target."_s);
    for (const qsizetype index : targetsOf(job, entry, *patch, resources)) {
        if (isJson) {
            resources.edit(index).rememberId();
            applyJsonPatch(job, patch->operations, resources, index);
        } else if (!patch->resources.isEmpty()) {
            mergeInto(job, entry, withMetadataAsText(*patch->resources.first()), resources, index);
        }
    }
}

void applyOldMergePatch(BuildJob &job, DocumentCache &cache, const Field &entry, ResourceSet &resources)
{
    const DocumentsPtr patch = cache.fromFileOrText(job, entry);
    if (!patch)
        return;
    if (patch->operations->exists())
        job.fail(entry, u"This is a JSON patch, not a merge patch. Move it to patches, and give it a target."_s);
    for (const ResourcePtr &each : patch->resources)
        mergeIntoNamesake(job, entry, withMetadataAsText(*each), resources);
}

void applyOldJsonPatch(BuildJob &job, DocumentCache &cache, const Field &entry, const Field &text,
                       ResourceSet &resources)
{
    if (entry["target"]["name"]->isZero())
        job.fail(entry, u"This patch needs a target with a name. Add one."_s);
    const DocumentsPtr patch = patchOf(job, cache, entry, text);
    if (!patch)
        return;
    if (patch->operations->isZero())
        job.fail(entry, u"This is not a list of JSON patch operations. Write one, or move a merge patch to patches."_s);
    for (const qsizetype index : targetsOf(job, entry, *patch, resources))
        applyJsonPatch(job, patch->operations, resources, index);
}

} // namespace slipway::kustomize
