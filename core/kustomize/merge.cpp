// Follows kyaml/yaml/merge2 and kyaml/yaml/walk of kubernetes-sigs/kustomize.
#include "kustomize/merge.h"

#include "kustomize/mergeitems.h"
#include "kustomize/mergekeys.h"

#include <algorithm>

namespace slipway::kustomize {
namespace {

class Merger
{
public:
    /// An absent result removes the value.
    Value merge(const Value &old, const Value &patch, const MergeSchema &schema);

    QString fault;
    QList<KeylessItem> keylessItems;

private:
    Value refuse(const QString &cause);
    QByteArray directiveOf(const Value &holder);
    Value mergeMaps(const Value &old, const Value &patch, const MergeSchema &schema);
    Value mergeLists(const Value &old, const Value &patch, const MergeSchema &schema);
    void checkItems(const Value::Items &old, const Value::Items &patch, const QByteArrayList &keys);

    FieldPath m_path;
};

Value Merger::refuse(const QString &cause)
{
    if (fault.isEmpty())
        fault = m_path.isEmpty() ? cause : phrase(u"at %1, %2", pathToText(m_path), cause);
    return {};
}

QByteArray Merger::directiveOf(const Value &holder)
{
    const QByteArray directive = textOf(holder[directiveKey]);
    if (holder[directiveKey].exists() && directive != "delete" && directive != "replace" && directive != "merge")
        refuse(phrase(u"$patch is %1, not delete, replace or merge", quoted(toText(directive))));
    return directive;
}

Value Merger::merge(const Value &old, const Value &patch, const MergeSchema &schema)
{
    if (patch.type() == Value::Type::Null)
        return {};
    if (!old.isSet() && !patch.exists())
        return old.spelling() == Value::Spelling::Omitted ? Value() : old;
    if (old.isSet() && patch.exists() && (old.isMap() != patch.isMap() || old.isList() != patch.isList()))
        return refuse(
            phrase(u"the patch has %1 where the object has %2", describeType(patch.type()), describeType(old.type())));
    const Value &winner = patch.exists() ? patch : old;
    if (winner.isMap())
        return mergeMaps(old, patch, schema);
    // A text keeps the style of the one that it overwrites.
    if (old.isString() && patch.isString() && old.spelling() != patch.spelling())
        return patch.withSpelling(old.spelling());
    return winner.isList() && schema.mergesItems() ? mergeLists(old, patch, schema) : winner;
}

Value Merger::mergeMaps(const Value &old, const Value &patch, const MergeSchema &schema)
{
    const QByteArray directive = directiveOf(patch);
    if (directive == "delete")
        return {};
    const bool isNew = !old.isSet() || directive == "replace";
    QHash<QByteArray, Value> pending;
    for (const auto &[key, value] : patch.members())
        pending.insert(key, value);

    Value::Members members;
    bool isChanged = isNew;
    const auto add = [&](const QByteArray &key, const Value &before) {
        m_path.append(key);
        members.append({key, merge(before, pending.take(key), schema.member(key))});
        m_path.removeLast();
        isChanged |= !members.last().value.isSharedWith(before);
    };
    pending.remove(directiveKey.toByteArray());
    if (!isNew) {
        for (const auto &[key, value] : old.members())
            add(key, value);
    }
    for (const Value::Member &member : patch.members()) {
        if (pending.contains(member.key))
            add(member.key, {});
    }
    return isChanged ? Value::map(members, (isNew ? patch : old).position()) : old;
}

void Merger::checkItems(const Value::Items &old, const Value::Items &patch, const QByteArrayList &keys)
{
    const Value::Items all = patch + old;
    for (const Value &item : keys.isEmpty() ? all : old) {
        if (item.isSet() && (item.isList() || item.isMap() == keys.isEmpty()))
            refuse(phrase(u"an item is %1, which Kustomize cannot merge in this list", describeType(item.type())));
    }
    for (const Value &item : all) {
        if (!keys.isEmpty() && !item[keys.first()].isSet())
            keylessItems.append({item, m_path.constLast().key, keys.first()});
    }
}

/// An item that holds nothing but a directive is one for the whole list, unless an earlier item has a directive too.
Value markerIn(const Value &list)
{
    const auto first =
        std::ranges::find_if(list.items(), [](const Value &item) { return item[directiveKey].exists(); });
    return first != list.items().end() && first->members().size() == 1 ? *first : Value();
}

/// In a list that the object lacks, Kustomize takes the marker for an item. It sees one only among scalars, and only if
/// no empty item comes first.
Value markerInNew(const Value &list, const QByteArrayList &keys)
{
    const auto hasNoText = [](const Value &item) { return !item.isSet() || textOf(item).isEmpty(); };
    const auto first = std::ranges::find_if(list.items(), hasNoText);
    return keys.isEmpty() && first != list.items().end() && (*first)[directiveKey].exists() ? markerIn(list) : Value();
}

Value Merger::mergeLists(const Value &old, const Value &patch, const MergeSchema &schema)
{
    const QByteArrayList keys = schema.itemKeys();
    const QByteArray directive = directiveOf(old.isSet() ? markerIn(patch) : markerInNew(patch, keys));
    if (directive == "delete" && old.isSet())
        return {};
    Value::Items changes = patch.items();
    if (!directive.isEmpty())
        changes.removeIf(
            [&](const Value &item) { return isEmptyItem(item) || item[directiveKey].utf8() == directive; });

    // A new list is merged with nothing, which still drops its nulls and repeated items.
    const bool isNew = !old.isSet() || directive == "replace";
    const Value::Items start = isNew ? std::exchange(changes, {}) : old.items();
    checkItems(start, changes, keys);
    const MergeSchema itemSchema = schema.item();
    const Result<Value::Items> merged = mergeItems(start, changes, keys, [&](const Value &item, const Value &change) {
        return isNew ? merge({}, item, itemSchema) : merge(item, change, itemSchema);
    });
    if (!merged)
        return refuse(merged.error());
    if (!isNew && std::ranges::equal(*merged, old.items(), &Value::isSharedWith))
        return old;
    return Value::list(*merged, (isNew ? patch : old).position());
}

} // namespace

Result<Merged> mergePatch(const Value &object, const Value &patch, const Value &openApi)
{
    Merger merger;
    const Value merged = merger.merge(object, patch, MergeSchema::of(Gvk::ofObject(object), openApi));
    if (!merger.fault.isEmpty())
        return std::unexpected(merger.fault);
    return Merged{merged, merger.keylessItems};
}

} // namespace slipway::kustomize
