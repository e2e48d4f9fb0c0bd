// Follows kyaml/yaml/merge2 and kyaml/yaml/walk of kubernetes-sigs/kustomize.
#include "kustomize/merge.h"

#include "kustomize/mergekeys.h"

#include <QSet>

#include <algorithm>
#include <ranges>

namespace slipway::kustomize {
namespace {

constexpr QByteArrayView directiveKey("$patch");

/// What identifies an item of a list: its first key, and all its other keys together.
using ItemKey = std::pair<QByteArray, QByteArray>;

ItemKey keyOfItem(const Value &item, const QByteArrayList &keys)
{
    if (keys.isEmpty())
        return {textOf(item), {}};
    ItemKey key{textOf(item[keys.first()]), {}};
    for (qsizetype index = 1; index < keys.size(); ++index) {
        if (const QByteArray part = textOf(item[keys.at(index)]); !part.isEmpty())
            key.second += QByteArray::number(index) + '=' + part + '\n';
    }
    return key;
}

bool lacksKey(const Value &item, const QByteArrayList &keys)
{
    return !keys.isEmpty() && item.isMap() && !item[keys.first()].exists();
}

/// Takes the items without a key out of a patch. At one that has no key at all, Kustomize deletes the old items that
/// it has not yet come to. In a list with two keys, it first looks for an item with the same second key.
void dropKeyless(Value::Items &patch, Value::Items &old, const QByteArrayList &keys)
{
    QSet<QByteArray> secondKeys;
    for (const Value &item : patch + old) {
        if (keys.size() > 1 && !lacksKey(item, keys))
            secondKeys.insert(keyOfItem(item, keys).second);
    }
    QSet<QByteArray> named;
    bool deletesTheRest = false;
    Value::Items kept;
    for (const Value &item : std::as_const(patch)) {
        const auto [first, second] = keyOfItem(item, keys);
        const bool isPaired = secondKeys.contains(second);
        if (lacksKey(item, keys) && (isPaired || second.isEmpty())) {
            deletesTheRest |= !isPaired;
            continue;
        }
        kept.append(item);
        if (!deletesTheRest)
            named.insert(first);
    }
    patch = kept;
    old.removeIf([&](const Value &item) { return deletesTheRest && !named.contains(keyOfItem(item, keys).first); });
}

/// The items of a list, and where the first of each key is.
struct KeyedItems {
    KeyedItems(const Value::Items &all, const QByteArrayList &names)
        : items(all)
    {
        for (const Value &item : all) {
            keys.append(keyOfItem(item, names));
            if (!first.contains(keys.last()))
                first.insert(keys.last(), keys.size() - 1);
        }
    }

    Value find(const ItemKey &key) const { return items.value(first.value(key, -1)); }

    Value::Items items;
    QList<ItemKey> keys;
    QHash<ItemKey, qsizetype> first;
};

/// With one key, an old item takes the place that the patch gave it. Of two with the same key, the later wins.
Value::Items inPatchOrder(KeyedItems merged, const KeyedItems &old)
{
    for (qsizetype index = 0; index < old.items.size(); ++index) {
        const qsizetype slot = merged.first.value(old.keys.at(index), -1);
        if (slot >= 0 && old.items.at(index).exists())
            merged.items[slot] = old.items.at(index);
    }
    return merged.items;
}

/// With a second key, each old item moves to the end. One without that key displaces all that share its first.
Value::Items inOldOrder(const KeyedItems &merged, const KeyedItems &old)
{
    const Value::Items items = merged.items + old.items;
    const QList<ItemKey> keys = merged.keys + old.keys;
    QSet<ItemKey> later;
    Value::Items kept;
    for (qsizetype index = items.size() - 1; index >= 0; --index) {
        const ItemKey &key = keys.at(index);
        if (!items.at(index).exists())
            continue;
        if (!later.contains(key) && !later.contains({key.first, {}}))
            kept.prepend(items.at(index));
        if (index >= merged.items.size())
            later.insert(key);
    }
    return kept;
}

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
    void noteKeyless(const Value::Items &items, const QByteArrayList &keys);
    Value::Items mergeItems(KeyedItems old, const KeyedItems &patch, const MergeSchema &schema);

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

void Merger::noteKeyless(const Value::Items &items, const QByteArrayList &keys)
{
    for (const Value &item : items) {
        if (lacksKey(item, keys) && !item.isZero())
            keylessItems.append({item, m_path.constLast().key, keys.first()});
    }
}

Value Merger::mergeLists(const Value &old, const Value &patch, const MergeSchema &schema)
{
    Value::Items items = patch.items();
    const auto isDirective = [](const Value &item) {
        return item.members().size() == 1 && item[directiveKey].exists();
    };
    const auto marker = std::ranges::find_if(patch.items(), isDirective);
    const QByteArray directive = marker == patch.items().end() ? QByteArray() : directiveOf(*marker);
    if (directive == "delete")
        return {};
    items.removeIf(isDirective);

    const bool isNew = !old.isSet() || directive == "replace";
    const QByteArrayList keys = schema.itemKeys();
    Value::Items before = isNew ? Value::Items() : old.items();
    noteKeyless(items + before, keys);
    // An item with no key at all, in the list that Kustomize starts from, displaces the others.
    for (const Value &item : std::views::reverse(std::as_const(isNew ? items : before))) {
        if (lacksKey(item, keys) && !item.isZero() && keyOfItem(item, keys).second.isEmpty())
            return Value::list({item}, (isNew ? patch : old).position());
    }
    if (std::ranges::any_of(items, [&](const Value &item) { return lacksKey(item, keys); }))
        dropKeyless(items, before, keys);
    const Value::Items merged = mergeItems({before, keys}, {items, keys}, schema);
    if (!isNew && std::ranges::equal(merged, old.items(), &Value::isSharedWith))
        return old;
    return Value::list(merged, (isNew ? patch : old).position());
}

Value::Items Merger::mergeItems(KeyedItems old, const KeyedItems &patch, const MergeSchema &schema)
{
    const QList<ItemKey> keys = patch.keys + old.keys;
    QHash<QByteArray, QByteArray> secondKeys;
    for (const auto &[first, second] : keys) {
        if (!second.isEmpty() && !secondKeys.contains(first))
            secondKeys.insert(first, second);
    }

    QSet<ItemKey> seen;
    QSet<ItemKey> deleted;
    Value::Items merged;
    Value::Items keyless;
    for (qsizetype index = 0; index < keys.size(); ++index) {
        ItemKey key = keys.at(index);
        if (key == ItemKey()) {
            keyless.append(index < patch.items.size() ? patch.items.at(index)
                                                      : std::exchange(old.items[index - patch.items.size()], {}));
            continue;
        }
        // Kustomize fills in a missing second key, and then finds the item under neither.
        if (key.second.isEmpty())
            key.second = secondKeys.value(key.first);
        if (seen.contains(key))
            continue;
        seen.insert(key);
        const Value change = patch.find(key);
        const Value item = merge(old.find(key), change, schema.item());
        if (item.exists())
            merged.append(item);
        else if (secondKeys.isEmpty() || !key.second.isEmpty())
            deleted.insert(key);
        // The old item wins below, so Kustomize loses a `$patch: replace` in an item.
        if (item.exists() && old.first.contains(key) && change[directiveKey].utf8() != "replace")
            old.items[old.first.value(key)] = item;
    }
    for (qsizetype index = 0; index < old.items.size(); ++index) {
        if (deleted.contains(old.keys.at(index)))
            old.items[index] = {};
    }
    keyless.removeIf([](const Value &item) { return item.isZero(); });
    const KeyedItems added(merged, schema.itemKeys());
    return (secondKeys.isEmpty() ? inPatchOrder(added, old) : inOldOrder(added, old)) + keyless;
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
