#include "kubechecks/update.h"

#include "kube/quantity.h"
#include "kubechecks/defaults.h"

#include <QHash>

#include <algorithm>

namespace slipway::kubechecks {
namespace {

class DifferenceFinder
{
public:
    explicit DifferenceFinder(Omitted omitted)
        : m_omitted(omitted)
    {
    }

    std::optional<FieldPath> find(const Value &now, const Value &before)
    {
        return differs(now, before) ? std::optional(m_path) : std::nullopt;
    }

private:
    bool differs(const Value &now, const Value &before)
    {
        if (now.isSharedWith(before) || (!now.isSet() && m_omitted == Omitted::IsKept))
            return false;
        if (now.isMap() || before.isMap())
            return mapsDiffer(now, before);
        if (now.isList() || before.isList())
            return listsDiffer(now.items(), before.items());
        if (isAmount())
            return Quantity::of(now) != Quantity::of(before);
        return now != before && !(now.isZero() && before.isZero());
    }

    /// Leaves the step on the path if there is a difference.
    bool differsAt(const PathStep &step, const Value &now, const Value &before)
    {
        m_path.append(step);
        if (differs(now, before))
            return true;
        m_path.removeLast();
        return false;
    }

    bool mapsDiffer(const Value &now, const Value &before)
    {
        QHash<QByteArray, Value> unseen;
        for (const auto &[key, value] : before.members())
            unseen.insert(key, value);
        return std::ranges::any_of(
                   now.members(),
                   [&](const auto &each) { return differsAt(each.key, each.value, unseen.take(each.key)); })
            || std::ranges::any_of(before.members(), [&](const auto &each) {
                   return unseen.contains(each.key) && differsAt(each.key, {}, each.value);
               });
    }

    bool listsDiffer(const Value::Items &now, const Value::Items &before)
    {
        // Plugins add named items, such as a volume or a container, and may put them first.
        const auto isNamed = [](const Value &item) { return item["name"].isString(); };
        const bool goesByName = m_omitted == Omitted::IsKept && std::ranges::any_of(before, isNamed);
        QHash<QByteArray, Value::Items> byName;
        for (const Value &item : goesByName ? before : Value::Items())
            byName[item["name"].utf8()].append(item);
        for (qsizetype index = 0; index < now.size(); ++index) {
            Value partner = before.value(index);
            if (goesByName) {
                Value::Items &namesakes = byName[now[index]["name"].utf8()];
                partner = namesakes.isEmpty() ? Value() : namesakes.takeFirst();
            }
            if (!partner.exists()) {
                m_path.append(index);
                return true;
            }
            if (differsAt(index, now[index], partner))
                return true;
        }
        return !goesByName && now.size() != before.size();
    }

    bool isAmount() const
    {
        const qsizetype depth = m_path.size();
        return (depth > 0 && isAmong(m_path[depth - 1].key, {"sizeLimit", "divisor"}))
            || (depth > 1 && isAmong(m_path[depth - 2].key, {"requests", "limits", "overhead"}));
    }

    Omitted m_omitted;
    FieldPath m_path;
};

void refuseChange(const Input &root, const std::optional<FieldPath> &path, QStringView remedy)
{
    if (path)
        root.at(*path).refuse(Rule::SchemaImmutable, u"differs from the existing object, and cannot be changed"_s,
                              remedy.toString());
}

} // namespace

std::optional<FieldPath> firstDifference(const Value &now, const Value &before, Omitted omitted)
{
    return DifferenceFinder(omitted).find(now, before);
}

void checkUnchanged(const Input &now, const Value &before, QStringView remedy, Omitted omitted)
{
    refuseChange(now, firstDifference(now.value(), before, omitted), remedy);
}

void checkMembersUnchanged(const Input &now, const Value &before, Words keys)
{
    for (const QByteArrayView key : keys)
        checkUnchanged(now[key], before[key]);
}

void checkOthersUnchanged(const Input &now, const Value &before, Words keys, QStringView remedy, Omitted omitted)
{
    Value rest = now.value();
    for (const QByteArrayView key : keys)
        rest = rest.with(key, before[key]);
    refuseChange(now, firstDifference(rest, before, omitted), remedy);
}

Value withValueFrom(const Value &target, const Value &source, const FieldPath &path)
{
    return withValueAt(target, path, valueAt(source, path));
}

Value withContainerKeyFrom(Value target, const Value &source, const char *key)
{
    for (const char *list : {"containers", "initContainers"}) {
        const Value::Items &partners = source["spec"][list].items();
        qsizetype index = 0;
        target = withEachItem(target, {"spec", list}, [&](const Value &container) {
            return container.with(key, partners.value(index++)[key]);
        });
    }
    return target;
}

} // namespace slipway::kubechecks
