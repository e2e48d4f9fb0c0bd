#include "cel/cel.h"
#include "cel/expression.h"

#include <QHash>
#include <QVarLengthArray>

#include <algorithm>
#include <cmath>

namespace slipway::cel {
namespace {

// The API server charges about as much, so an expression that is too costly for it runs out of steps here too.
constexpr qint64 stepsPerItem = 3;
constexpr qint64 stepsPerList = 10;
constexpr qint64 stepsPerMap = 30;

/// Passes a boolean or a fault through, and turns any other value into a fault.
Datum asCondition(const Datum &datum)
{
    return datum.as<bool>() || datum.isFault() ? datum : fault(u"%1 is no condition", datum.type().name);
}

bool is(const Datum &datum, bool flag)
{
    return datum.as<bool>() && *datum.as<bool>() == flag;
}

/// Combines the sides of `&&` or `||`. A side that equals `decider` wins, even if the other side is a fault.
/// An unknown side might be the decider, so it wins over an error.
Datum combined(const Datum &left, const Datum &right, bool decider)
{
    return is(right, decider) || !left.isFault() || (right.isUnknown() && !left.isUnknown()) ? right : left;
}

std::optional<qint64> wholeNumberIn(const Datum &datum)
{
    constexpr double largest = 1e15;
    if (const auto *integer = datum.as<qint64>())
        return *integer;
    if (const auto *natural = datum.as<quint64>())
        return static_cast<qint64>(*natural);
    if (const auto *real = datum.as<double>(); real && std::abs(*real) < largest && std::trunc(*real) == *real)
        return static_cast<qint64>(*real);
    return std::nullopt;
}

/// Builds a map in linear time.
class EntryTable
{
public:
    /// Returns false if it replaced a value.
    bool insert(const Datum &key, const Datum &value)
    {
        const qsizetype slot = m_slots.value(key, -1);
        if (slot >= 0) {
            map.values[slot] = value;
            return false;
        }
        m_slots.insert(key, map.keys.size());
        map.keys.append(key);
        map.values.append(value);
        return true;
    }

    Map map;

private:
    QHash<Datum, qsizetype> m_slots;
};

const Datum *lookUp(const Datum &container, const Datum &key)
{
    if (const auto *map = container.as<Map>()) {
        const Datum *found = map->find(key);
        return found && map->isObject && found->isNull() ? nullptr : found;
    }
    const auto *list = container.as<List>();
    const auto index = wholeNumberIn(key);
    return list && index && *index >= 0 && *index < list->items.size() ? &list->items[*index] : nullptr;
}

/// A map's key, or a list's index.
Datum keyAt(const Datum &range, qsizetype index)
{
    return range.as<Map>() ? range.as<Map>()->keys[index] : Datum(qint64{index});
}

Datum joinedMaps(const QList<Datum> &maps)
{
    EntryTable joined;
    for (const Datum &each : maps) {
        const auto *map = each.as<Map>();
        if (!map)
            return fault(u"%1 is no map", each.type().name);
        for (qsizetype index = 0; index < map->keys.size(); ++index) {
            if (!joined.insert(map->keys[index], map->values[index]))
                return fault(u"two entries have the same key");
        }
    }
    return joined.map;
}

struct Evaluation {
    using enum Expression::Kind;

    QList<Datum> variables;
    qint64 &stepsLeft;

    bool spend(qint64 steps)
    {
        stepsLeft = std::max<qint64>(stepsLeft - steps, -1);
        return stepsLeft >= 0;
    }

    Datum run(const Expression &node)
    {
        Datum result = spend(1) ? resultOf(node) : Fault();
        // Comparing and freeing a value recurse into it.
        if (result.depth() > limits::valueDepth)
            stepsLeft = -1;
        return result;
    }

    Datum resultOf(const Expression &node)
    {
        switch (node.kind) {
        case Literal:
            return node.value;
        case Variable:
            return variables[node.slot];
        case List:
        case Map:
        case Struct:
        case Call:
            return strict(node);
        default:
            break;
        }
        Datum first = run(node.operands.front());
        if (node.kind == And || node.kind == Or) {
            const bool decider = node.kind == Or;
            return is(first, decider) ? first : combined(asCondition(first), condition(node.operands[1]), decider);
        }
        if (first.isFault())
            return first;
        switch (node.kind) {
        case Conditional:
            return first.as<bool>() ? run(node.operands[is(first, true) ? 1 : 2]) : asCondition(first);
        case Select:
        case Has:
        case Index:
            return access(node, first);
        case OrOptional:
        case OrValue:
        case TransformOptional:
        case FlatMapOptional:
            return onOptional(node, first);
        default:
            return macro(node, first);
        }
    }

    Datum condition(const Expression &node) { return asCondition(run(node)); }

    /// Evaluates a list, a map or a call. These need all their operands, so the first fault is the result.
    Datum strict(const Expression &node)
    {
        QVarLengthArray<Datum, 4> values;
        for (const Expression &operand : node.operands) {
            values.append(run(operand));
            if (values.last().isFault())
                return values.last();
        }
        if (node.kind != Call)
            return aggregate(node, values);
        Datum result = call(node.overloads, values, stepsLeft);
        // A list can be much larger than what it was made from.
        return !result.as<cel::List>() || spend(result.as<cel::List>()->items.size()) ? result : Fault();
    }

    Datum aggregate(const Expression &node, std::span<const Datum> values)
    {
        const size_t stride = node.kind == List ? 1 : 2;
        cel::List list;
        EntryTable entries;
        spend(node.kind == List ? stepsPerList : stepsPerMap);
        for (size_t index = stride - 1; index < values.size(); index += stride) {
            const auto *optional = node.operands[index].isOptionalItem ? values[index].as<Optional>() : nullptr;
            if (node.operands[index].isOptionalItem && !optional)
                return fault(u"%1 is no optional", values[index].type().name);
            if (optional && optional->held.isEmpty())
                continue;
            const Datum &value = optional ? optional->held.first() : values[index];
            if (node.kind == List)
                list.items.append(value);
            else if (spend(values[index - 1].weight()))
                entries.insert(values[index - 1], value);
        }
        if (node.kind == Struct)
            entries.map.typeName = *node.value.as<Text>();
        return node.kind == List ? Datum(list) : Datum(entries.map);
    }

    Datum access(const Expression &node, const Datum &target)
    {
        // After one optional step such as `.?field`, the rest of the chain is optional too.
        const auto *optional = target.as<Optional>();
        if (optional && optional->held.isEmpty())
            return node.kind == Has ? Datum(false) : target;
        const Datum &container = optional ? optional->held.first() : target;
        if (container.isFault())
            return container;
        const auto *map = container.as<cel::Map>();
        const Datum &field = map && map->isObject ? node.property : node.value;
        Datum key = node.kind == Index ? run(node.operands[1]) : field;
        if (key.isFault())
            return key;
        if (map && !map->isObject && !spend(map->keys.size() * key.weight() / 8))
            return Fault();

        const Datum *found = lookUp(container, key);
        // Of an unknown field, it is not even known whether it is set.
        if (found && found->isFault() && found->as<Fault>()->mayBeUnset)
            return *found;
        if (node.kind == Has)
            return found != nullptr;
        if (optional || node.isOptional)
            return found ? Optional{{*found}} : Optional();
        if (found || (map && map->find(key)))
            return found ? *found : Datum();
        return key.as<Text>() ? fault(u"%1 is not set", *key.as<Text>()) : fault(u"an index is out of range");
    }

    Datum onOptional(const Expression &node, const Datum &target)
    {
        const auto *optional = target.as<Optional>();
        if (!optional)
            return fault(u"%1 is no optional", target.type().name);
        const bool transforms = node.kind == TransformOptional || node.kind == FlatMapOptional;
        if (optional->held.isEmpty())
            return transforms ? target : run(node.operands[1]);
        if (!transforms)
            return node.kind == OrValue ? optional->held.first() : target;
        variables.append(optional->held.first());
        const Datum result = run(node.operands[1]);
        variables.removeLast();
        return result.isFault() || node.kind == FlatMapOptional ? result : Optional{{result}};
    }

    /// Evaluates an operand of a macro for one item of its range.
    Datum runFor(const Expression &macro, const Datum &range, qsizetype index, const Expression &operand)
    {
        const qsizetype outer = variables.size();
        const auto *list = range.as<cel::List>();
        if (!list || macro.hasTwoVariables)
            variables.append(keyAt(range, index));
        if (list || macro.hasTwoVariables)
            variables.append(list ? list->items[index] : range.as<cel::Map>()->values[index]);
        Datum result = run(operand);
        variables.erase(variables.begin() + outer, variables.end());
        return result;
    }

    Datum macro(const Expression &node, const Datum &range)
    {
        if (!range.as<cel::List>() && !range.as<cel::Map>())
            return fault(u"%1 has no items", range.type().name);
        const QList<Datum> &items = range.as<cel::List>() ? range.as<cel::List>()->items : range.as<cel::Map>()->keys;
        if (node.kind != All && node.kind != Exists)
            return gather(node, range, items);
        const bool decider = node.kind == Exists;
        Datum result = !decider;
        for (qsizetype index = 0; index < items.size() && !is(result, decider) && spend(stepsPerItem); ++index)
            result = combined(result, asCondition(runFor(node, range, index, node.operands[1])), decider);
        return result;
    }

    /// Evaluates the macros that look at every item. Unlike `all` and `exists`, they stop at the first fault.
    Datum gather(const Expression &node, const Datum &range, const QList<Datum> &items)
    {
        const bool transforms = node.kind != Filter && node.kind != ExistsOne;
        const bool filters = !transforms || node.operands.size() == 3;
        QList<Datum> keys;
        QList<Datum> kept;
        for (qsizetype index = 0; index < items.size() && spend(stepsPerItem); ++index) {
            Datum passes = filters ? asCondition(runFor(node, range, index, node.operands[1])) : Datum(true);
            if (passes.isFault())
                return passes;
            if (is(passes, false))
                continue;
            spend(stepsPerList);
            if (node.kind == TransformMap)
                keys.append(keyAt(range, index));
            kept.append(transforms ? runFor(node, range, index, node.operands.back()) : items[index]);
            if (kept.last().isFault())
                return kept.last();
        }
        Datum list = cel::List{kept};
        if ((node.kind == SortBy || node.kind == TransformEntries) && !spend(list.weight()))
            return Fault();
        switch (node.kind) {
        case ExistsOne:
            return kept.size() == 1;
        case TransformMap:
            return cel::Map{keys, kept};
        case TransformEntries:
            return joinedMaps(kept);
        case SortBy:
            return stepsLeft < 0 ? Fault() : sortedBy(items, kept);
        default:
            return list;
        }
    }
};

} // namespace

std::optional<Datum> evaluate(const Program &program, QList<Datum> values, qint64 &stepsLeft)
{
    values.resize(program.variableCount);
    const Datum result = Evaluation{std::move(values), stepsLeft}.run(*program.root);
    return stepsLeft < 0 ? std::nullopt : std::optional(result);
}

} // namespace slipway::cel
