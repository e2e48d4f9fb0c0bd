// Follows patch.go of evanphx/json-patch 4, as api/filters/patchjson6902 of kubernetes-sigs/kustomize calls it.
#include "kustomize/jsonpatch.h"

#include "kustomize/barekeys.h"
#include "kustomize/folding.h"
#include "kustomize/resource.h"

namespace slipway::kustomize {
namespace {

enum class PointerUse { Existing, Insertion, AnyKey };

/// The path that a pointer names in `root`. Its parents must exist.
Result<FieldPath> resolvePointer(const Value &root, const Value &pointer, PointerUse use)
{
    // Whatever comes before the first slash is ignored.
    const QByteArrayList steps = pointer.utf8().split('/').sliced(1);
    if (steps.isEmpty())
        return failure(u"it needs a path that starts with a slash");
    FieldPath path;
    Value value = root;
    for (QByteArray step : steps) {
        const bool isLast = path.size() + 1 == steps.size();
        const QString parent = path.isEmpty() ? u"the object"_s : pathToText(path);
        step.replace("~1", "/").replace("~0", "~");
        if (value.isList()) {
            const qsizetype size = value.items().size() + (isLast && use == PointerUse::Insertion ? 1 : 0);
            bool isIndex = step == "-" && size > value.items().size();
            qsizetype index = isIndex ? -1 : step.toLongLong(&isIndex);
            index += index < 0 ? size : 0;
            if (!isIndex || index < 0 || index >= size)
                return failure(u"%1 has %2, and none at %3", parent, counted(value.items().size(), u"item"),
                               quoted(toText(step)));
            path.append(index);
        } else if (value.isMap() && (value[step].exists() || (isLast && use != PointerUse::Existing))) {
            path.append(step);
        } else {
            return failure(u"%1 has no key %2", parent, quoted(toText(step)));
        }
        value = valueAt(value, {path.last()});
    }
    return path;
}

Result<Value> withAdded(const Value &root, const Value &pointer, const Value &value)
{
    const Result<FieldPath> path = resolvePointer(root, pointer, PointerUse::Insertion);
    if (!path)
        return std::unexpected(path.error());
    if (path->last().isKey())
        return withValueAt(root, *path, value);
    const FieldPath parent = path->first(path->size() - 1);
    const Value list = valueAt(root, parent);
    Value::Items items = list.items();
    items.insert(path->last().index, value);
    return withValueAt(root, parent, Value::list(items, list.position()));
}

Value orNull(const Value &value, Position position = {})
{
    return value.exists() ? value : Value(nullptr, position);
}

Result<Value> withOperation(BuildJob &job, const Field &operation, const Value &root, Resource &resource)
{
    const QByteArray name = operation["op"]->utf8();
    const Value pointer = operation["path"].value();
    const qsizetype depth = pointer.utf8().count('/');
    const auto given = [&] {
        const Field value = operation["value"];
        return job.copy(value.holding(orNull(value.value(), operation->position())), resource, depth);
    };
    if (name == "add")
        return withAdded(root, pointer, given());
    if (name == "replace" && pointer.isString() && pointer.isZero() && operation["value"]->isMap())
        return given();
    const bool hasSource = name == "move" || name == "copy";
    if (!hasSource && name != "remove" && name != "replace" && name != "test")
        return failure(u"its op is not add, remove, replace, move, copy or test");

    const PointerUse use = name == "remove" || name == "move" ? PointerUse::Existing : PointerUse::AnyKey;
    const Result<FieldPath> path = resolvePointer(root, hasSource ? operation["from"].value() : pointer, use);
    if (!path)
        return std::unexpected(path.error());
    if (name == "remove" || name == "replace")
        return withValueAt(root, *path, name == "remove" ? Value() : given());
    const Value found = orNull(valueAt(root, *path));
    if (name == "test")
        return found == orNull(operation["value"].value()) ? Result<Value>(root)
                                                           : failure(u"the tested value is another");
    job.admit(operation, found, depth);
    return withAdded(name == "move" ? withValueAt(root, *path, {}) : root, pointer, found);
}

/// On its way through JSON a key without a value gets a written null, which a later merge patch keeps, and a
/// block is no longer folded.
Value withoutYamlStyle(const Value &value)
{
    if (value.spelling() == Value::Spelling::Omitted)
        return {nullptr, value.position()};
    if (value.spelling() == Value::Spelling::Folded)
        return value.withSpelling(Value::Spelling::Ordinary);
    return withEachChild(value, withoutYamlStyle);
}

} // namespace

void applyJsonPatch(BuildJob &job, const Field &operations, ResourceSet &resources, qsizetype index)
{
    Resource &resource = resources.edit(index);
    if (!job.spend(operations, weightOf(resource.value).values))
        return;
    refuseBareKeys(job, resource);
    resource.bareKeys.clear();
    resource.linkedPairs.clear();
    Value value = withBlocksRefolded(withTextMetadata(resource.value, "annotations"));
    // Kustomize keeps its own notes in the annotations, so a patch always finds that mapping.
    if (const Value metadata = value["metadata"]; !metadata["annotations"].isSet())
        value = value.with("metadata", metadata.with("annotations", Value::map({}, metadata.position())));
    for (const Field &operation : operations.items()) {
        const Result<Value> changed = withOperation(job, operation, value, resource);
        if (!changed)
            job.fail(operation,
                     phrase(u"This operation fails on the %1: %2. Correct it, or narrow the patch's target.",
                            resource.id.title(), changed.error()));
        if (!job.spend(operation, 10))
            return;
        value = *changed;
    }
    resources.setPatchedValue(index, withTextMetadata(withoutYamlStyle(value), "annotations"));
}

} // namespace slipway::kustomize
