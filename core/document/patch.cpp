#include "document/patch.h"

#include <algorithm>

namespace slipway {
namespace {

/// Kubernetes identifies list items by these keys. Two items that agree on them are one item that was edited.
bool isSameEntry(const Value &left, const Value &right)
{
    return left.isMap() && right.isMap() && left["name"] == right["name"] && left["key"] == right["key"];
}

void appendPatch(Patch &patch, const FieldPath &path, const Value &before, const Value &after);

void appendListPatch(Patch &patch, const FieldPath &path, const Value::Items &before, const Value::Items &after)
{
    qsizetype index = 0;
    for (const Value &item : before) {
        const FieldPath itemPath = path + FieldPath{index};
        if (index < after.size() && (item == after[index] || isSameEntry(item, after[index])))
            appendPatch(patch, itemPath, item, after[index++]);
        else
            patch.append({.path = itemPath, .before = item});
    }
    for (; index < after.size(); ++index)
        patch.append({.path = path + FieldPath{index}, .after = after[index]});
}

void appendPatch(Patch &patch, const FieldPath &path, const Value &before, const Value &after)
{
    if (before == after)
        return;
    if (before.isList() && after.isList()) {
        appendListPatch(patch, path, before.items(), after.items());
    } else if (before.isMap() && after.isMap()) {
        for (const auto &[key, value] : before.members())
            appendPatch(patch, path + FieldPath{key}, value, after[key]);
        for (const auto &[key, value] : after.members()) {
            if (!before[key].exists())
                patch.append({.path = path + FieldPath{key}, .after = value});
        }
    } else {
        patch.append({path, before, after});
    }
}

QByteArray jsonPointer(const FieldPath &path)
{
    QByteArray pointer;
    for (PathStep step : path)
        pointer +=
            '/' + (step.isKey() ? step.key.replace('~', "~0").replace('/', "~1") : QByteArray::number(step.index));
    return pointer;
}

} // namespace

Patch patchBetween(const Value &before, const Value &after)
{
    Patch patch;
    appendPatch(patch, {}, before, after);
    return patch;
}

Value patchAsJson(const Patch &patch)
{
    Value::Items operations;
    for (const auto &[path, before, after] : patch) {
        const char *verb = "add";
        if (before.exists())
            verb = after.exists() ? "replace" : "remove";
        operations.append(Value::map({{"op", verb}, {"path", jsonPointer(path)}, {"value", after}}));
    }
    return Value::list(operations);
}

} // namespace slipway
