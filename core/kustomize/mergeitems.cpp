// Behaves as kyaml/yaml/walk/associative_sequence.go of kubernetes-sigs/kustomize, which takes quadratic time.
#include "kustomize/mergeitems.h"

#include "kustomize/resource.h"

#include <QSet>

#include <algorithm>
#include <ranges>

namespace slipway::kustomize {
namespace {

/// Items with the same first key are compared with each other, and those without one with all.
constexpr qsizetype mostItemsPerKey = 100;

/// What an item has for each key of its list, such as {"80", "TCP"}. A part that it lacks is empty.
using ItemKey = QByteArrayList;

/// The name of the only key in a list of scalars is empty, and stands for the item itself.
const Value &partOf(const Value &item, const QByteArray &name)
{
    return name.isEmpty() ? item : item[name];
}

ItemKey keyOfItem(const Value &item, const QByteArrayList &names)
{
    ItemKey key;
    for (const QByteArray &name : names)
        key.append(name.isEmpty() || item[name].isSet() ? textOf(partOf(item, name)) : QByteArray());
    return key;
}

/// A list that finds its items by key. A removed item leaves a gap, so that the indices stay true.
class KeyedList
{
public:
    KeyedList(const Value::Items &items, QByteArrayList names)
        : m_names(std::move(names))
    {
        for (const Value &item : items)
            append(item);
    }

    Value::Items items() const
    {
        Value::Items items = m_items;
        items.removeIf([](const Value &item) { return !item.exists(); });
        return items;
    }

    Value at(qsizetype index) const { return m_items.value(index); }

    /// The index of the first item that has all parts that the key gives, or -1.
    qsizetype find(const ItemKey &key) const
    {
        const bool isBlank = std::ranges::all_of(key, &QByteArray::isEmpty);
        const auto fits = [&](const Value &part, const QByteArray &wanted) {
            return (wanted.isEmpty() && !isBlank) || (part.exists() && textOf(part) == wanted);
        };
        return matching(key, fits).value(0, -1);
    }

    void append(const Value &item)
    {
        if (isEmptyItem(item))
            m_emptyItems.append(m_items.size());
        m_byFirstKey[textOf(partOf(item, m_names.first()))].append(m_items.size());
        m_items.append(item);
    }

    void replace(qsizetype index, const Value &item)
    {
        if (index >= 0)
            m_items[index] = item;
    }

    /// A directive works only once, though completed keys may lead to its item again.
    void dropDirective(qsizetype index)
    {
        if (const Value item = at(index); item[directiveKey].exists())
            replace(index, item.without(directiveKey));
    }

    /// Puts the item in place of each one with this key, or else at the end.
    void put(const ItemKey &key, const Value &item)
    {
        if (!overwrite(key, item) && item.isSet())
            append(item);
    }

    void remove(const ItemKey &key) { overwrite(key, {}); }

private:
    template<typename Fits>
    QList<qsizetype> matching(const ItemKey &key, const Fits &fits) const
    {
        QList<qsizetype> found;
        const auto check = [&](qsizetype index) {
            const auto fitsPart = [&](qsizetype part) {
                return fits(partOf(m_items.at(index), m_names.at(part)), key.at(part));
            };
            if (std::ranges::all_of(std::views::iota(0, key.size()), fitsPart))
                found.append(index);
        };
        if (key.value(0).isEmpty())
            std::ranges::for_each(std::views::iota(0, m_items.size()), check);
        else
            std::ranges::for_each(m_byFirstKey.value(key.first()), check);
        return found;
    }

    /// Unlike in `find`, an empty part of the key stands for any value that is there. So a key with no parts drops all.
    bool overwrite(const ItemKey &key, const Value &item)
    {
        for (const qsizetype index : std::exchange(m_emptyItems, {}))
            m_items[index] = {};
        const bool hasKeys = !m_names.first().isEmpty();
        const QList<qsizetype> found = matching(key, [&](const Value &part, const QByteArray &wanted) {
            return part.exists() && ((wanted.isEmpty() && hasKeys) || textOf(part) == wanted);
        });
        for (const qsizetype index : found)
            m_items[index] = key.isEmpty() ? Value() : item;
        return !key.isEmpty() && !found.isEmpty();
    }

    QByteArrayList m_names;
    Value::Items m_items;
    QHash<QByteArray, QList<qsizetype>> m_byFirstKey;
    QList<qsizetype> m_emptyItems;
};

/// Each key once, in the order in which Kustomize visits them.
Result<QList<ItemKey>> distinctKeys(const Value::Items &items, const QByteArrayList &names)
{
    QList<ItemKey> keys;
    QSet<ItemKey> seen;
    QHash<QByteArray, qsizetype> counts;
    for (const Value &item : items) {
        const ItemKey key = keyOfItem(item, names);
        if (++counts[key.first()] > mostItemsPerKey) {
            return failure(u"more than %1 items have the same %2, or none", mostItemsPerKey,
                           names.first().isEmpty() ? "value"_ba : names.first());
        }
        if (!seen.contains(key))
            keys.append(key);
        seen.insert(key);
    }
    return keys;
}

/// Two keys are joined if they have a part in common, even an empty one, and differ only where one of them is empty.
std::optional<ItemKey> joined(ItemKey key, const ItemKey &other)
{
    bool hasCommonPart = false;
    for (auto &&[part, otherPart] : std::views::zip(key, other)) {
        hasCommonPart |= part == otherPart;
        if (part.isEmpty())
            part = otherPart;
        else if (!otherPart.isEmpty() && part != otherPart)
            return {};
    }
    return hasCommonPart ? std::optional(key) : std::nullopt;
}

/// Fills in the missing parts of keys from one another, so that port 80 and port 80/TCP are one.
void complete(QList<ItemKey> &keys)
{
    QHash<QByteArray, QList<qsizetype>> byFirstPart;
    for (qsizetype index = 0; index < keys.size(); ++index)
        byFirstPart[keys.at(index).first()].append(index);
    const QList<qsizetype> lackingFirst = byFirstPart.take({});

    for (qsizetype index = 0; index < keys.size(); ++index) {
        const ItemKey key = keys.at(index);
        const auto join = [&](qsizetype other) {
            if (const auto both = joined(key, keys.at(other)))
                keys[index] = keys[other] = *both;
        };
        if (key.first().isEmpty()) {
            std::ranges::for_each(std::views::iota(0, keys.size()), join);
        } else {
            QList<qsizetype> others = byFirstPart.value(key.first()) + lackingFirst;
            std::ranges::sort(others);
            std::ranges::for_each(others, join);
        }
    }
}

/// A key of the list that no item has does not count, unless that holds for all its keys.
void dropUnusedParts(QList<ItemKey> &keys, QByteArrayList &names)
{
    const auto isUsed = [&](qsizetype part) {
        return std::ranges::any_of(keys, [&](const ItemKey &key) { return !key.at(part).isEmpty(); });
    };
    if (std::ranges::none_of(std::views::iota(0, names.size()), isUsed))
        return;
    for (qsizetype part = names.size() - 1; part >= 0; --part) {
        if (isUsed(part))
            continue;
        names.removeAt(part);
        for (ItemKey &key : keys)
            key.removeAt(part);
    }
}

/// Kustomize lays each old item, by now merged, over the result. With a second key, that moves it to the end.
void layOver(KeyedList &merged, const Value &item, const QByteArrayList &names)
{
    // A missing part leaves no gap in this key, and adds a copy of the item that only a match takes away again.
    ItemKey key;
    for (const QByteArray &name : names) {
        if (const Value &part = partOf(item, name); part.exists())
            key.append(textOf(part));
        else
            merged.append(item);
    }
    if (names.size() > 1)
        merged.remove(key);
    merged.put(key, item);
}

} // namespace

bool isEmptyItem(const Value &item)
{
    return !item.isSet() || (item.isMap() && item.members().isEmpty());
}

Result<Value::Items> mergeItems(const Value::Items &old, const Value::Items &patch, const QByteArrayList &keys,
                                const MergeItem &mergeItem)
{
    QByteArrayList names = keys.isEmpty() ? QByteArrayList{QByteArray()} : keys;
    Result<QList<ItemKey>> visits = distinctKeys(patch + old, names);
    if (!visits)
        return std::unexpected(visits.error());
    if (names.size() > 1) {
        complete(*visits);
        dropUnusedParts(*visits, names);
    }

    KeyedList olds(old, names);
    KeyedList patches(patch, names);
    KeyedList merged({}, names);
    for (const ItemKey &key : std::as_const(*visits)) {
        const qsizetype oldIndex = olds.find(key);
        const qsizetype patchIndex = patches.find(key);
        const Value change = patches.at(patchIndex);
        const Value item = mergeItem(olds.at(oldIndex), change);
        patches.dropDirective(patchIndex);
        if (isEmptyItem(item)) {
            // In a new list an item is its own patch, and one that lacks a key may outlive its deletion.
            olds.dropDirective(oldIndex);
            olds.remove(key);
            continue;
        }
        // The old item wins below, so Kustomize loses a `$patch: replace` in an item.
        if (change[directiveKey].utf8() != "replace")
            olds.replace(oldIndex, item);
        merged.put(key, item);
    }
    for (const Value &item : olds.items())
        layOver(merged, item, names);
    return merged.items();
}

} // namespace slipway::kustomize
