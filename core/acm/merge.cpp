// Follows `handleKeys` and `mergeArrays` in controllers/configurationpolicy_controller.go of
// open-cluster-management-io/config-policy-controller.
#include "acm/merge.h"

#include "document/jsonwriter.h"
#include "document/scalar.h"

#include <QHash>

#include <algorithm>
#include <list>

namespace slipway::acm {
namespace {

/// The same text for values that differ only in the order of keys and items.
QByteArray textInAnyOrder(const Value &value)
{
    if (!value.isMap() && !value.isList())
        return toCompactJson(value);
    QByteArrayList parts;
    for (const Value &item : value.items())
        parts.append(textInAnyOrder(item));
    for (const auto &[key, member] : value.members())
        parts.append(toCompactJson(key) + ':' + textInAnyOrder(member));
    std::ranges::sort(parts);
    return value.isMap() ? '{' + parts.join(',') + '}' : '[' + parts.join(',') + ']';
}

struct Merged {
    Value value;
    bool adds = false; ///< The template says something that the object did not.
    QList<FieldPath> grownLists;

    void takeNotesOf(const Merged &part, const PathStep &step)
    {
        adds |= part.adds;
        for (const FieldPath &path : part.grownLists)
            grownLists.append(FieldPath{step} + path);
    }
};

class MustHaveMerge
{
public:
    explicit MustHaveMerge(qint64 &stepsLeft)
        : m_stepsLeft(stepsLeft)
    {
    }

    Merged merge(const Value &wanted, const Value &existing)
    {
        if (--m_stepsLeft < 0 || (!wanted.isSet() && existing.isMap()))
            return {existing};
        if (wanted.isMap() && existing.isMap())
            return mergeMaps(wanted, existing);
        if (wanted.isList() && existing.isList())
            return mergeLists(wanted, existing);
        if (!existing.isSet())
            return {wanted, wanted.isSet() && !(wanted.isList() && wanted.isZero())};
        return {wanted,
                wanted.isMap() || wanted.isList() || existing.isMap() || existing.isList()
                    || scalarText(wanted) != scalarText(existing)};
    }

private:
    Merged mergeMaps(const Value &wanted, const Value &existing)
    {
        QHash<QByteArrayView, Value> unmatched;
        for (const auto &[key, value] : existing.members())
            unmatched.insert(key, value);
        m_stepsLeft -= unmatched.size();
        Merged merged;
        Value::Members members;
        for (const auto &[key, value] : wanted.members()) {
            const Merged part = merge(value, unmatched.take(key));
            merged.takeNotesOf(part, key);
            members.append({key, part.value});
        }
        std::ranges::copy_if(existing.members(), std::back_inserter(members),
                             [&](const Value::Member &member) { return unmatched.contains(member.key); });
        merged.value = Value::map(members, wanted.position());
        return merged;
    }

    /// An old item is matched by a new one of the same name, or by one that adds nothing to it. The others come last.
    Merged mergeLists(const Value &wanted, const Value &existing)
    {
        Value::Items items = wanted.items();
        std::list<qsizetype> open;
        for (qsizetype index = 0; index < items.size(); ++index)
            open.push_back(index);
        m_stepsLeft -= items.size() + existing.items().size();
        Merged merged;
        for (const Value &old : existing.items()) {
            const auto match = std::ranges::find_if(open, [&](qsizetype index) {
                const Merged part = merge(items.at(index), old);
                const bool isNamesake = !old["name"].utf8().isEmpty() && old["name"] == items.at(index)["name"];
                if (part.adds && !isNamesake)
                    return false;
                merged.takeNotesOf(part, index);
                items[index] = part.value;
                return true;
            });
            if (match == open.end())
                items.append(old);
            else
                open.erase(match);
        }
        merged.adds |= !open.empty();
        if (!open.empty() && items.size() > wanted.items().size())
            merged.grownLists.append(FieldPath());
        merged.value = Value::list(items, wanted.position());
        return merged;
    }

    qint64 &m_stepsLeft;
};

} // namespace

std::optional<Enforced> enforce(const Value &wanted, const Value &existing, Compliance compliance,
                                Compliance ofMetadata, qint64 &stepsLeft)
{
    Merged whole{compliance == Compliance::MustHave ? existing.at(wanted.position()) : wanted};
    const auto write = [&](const FieldPath &path, Compliance how) {
        const Value value = valueAt(wanted, path);
        const Merged part = how == Compliance::MustHave ? MustHaveMerge(stepsLeft).merge(value, valueAt(existing, path))
                                                        : Merged{value};
        whole.value = withValueAt(whole.value, path, part.value);
        for (const FieldPath &list : part.grownLists)
            whole.grownLists.append(path + list);
    };
    for (const auto &[key, value] : wanted.members()) {
        if (key != "metadata")
            write({key}, compliance);
    }
    // Of the metadata, only labels and annotations are ever written.
    const Value &metadata = wanted["metadata"];
    whole.value =
        whole.value.with("metadata", existing["metadata"].at(metadata.position())).with("status", existing["status"]);
    for (const char *key : {"name", "labels", "annotations"}) {
        if (metadata[key].isSet())
            write({"metadata", key}, ofMetadata);
    }
    if (stepsLeft < 0)
        return std::nullopt;
    if (whole.value == existing)
        return Enforced{whole.value};
    if (textInAnyOrder(whole.value) == textInAnyOrder(existing))
        return Enforced{existing};
    return Enforced{whole.value, true, whole.grownLists};
}

} // namespace slipway::acm
