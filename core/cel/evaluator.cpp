#include "cel/cel.h"
#include "cel/expression.h"

#include <QVarLengthArray>

#include <algorithm>

namespace slipway::cel {
namespace {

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
Datum combined(const Datum &left, const Datum &right, bool decider)
{
    return is(right, decider) || !left.isFault() ? right : left;
}

const Datum *lookUp(const Datum &container, const Datum &key)
{
    if (const auto *map = container.as<Map>()) {
        const Datum *found = map->find(key);
        return found && map->isObject && found->isNull() ? nullptr : found;
    }
    const auto *list = container.as<List>();
    const auto *index = key.as<qint64>();
    return list && index && *index >= 0 && *index < list->items.size() ? &list->items[*index] : nullptr;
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
        if (!spend(1))
            return Fault();
        switch (node.kind) {
        case Literal:
            return node.value;
        case Variable:
            return variables[node.slot];
        case List:
        case Map:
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
            return onOptional(node, first);
        default:
            return macro(node, first);
        }
    }

    Datum condition(const Expression &node) { return asCondition(run(node)); }

    Datum runWith(const Datum &variable, const Expression &node)
    {
        variables.append(variable);
        Datum result = run(node);
        variables.removeLast();
        return result;
    }

    /// Evaluates a list, a map or a call. These need all their operands, so the first fault is the result.
    Datum strict(const Expression &node)
    {
        QVarLengthArray<Datum, 4> values;
        for (const Expression &operand : node.operands) {
            values.append(run(operand));
            if (values.last().isFault())
                return values.last();
        }
        if (node.kind == List)
            return cel::List{{values.begin(), values.end()}};
        if (node.kind == Call)
            return call(node.overloads, values, stepsLeft);
        cel::Map map;
        for (qsizetype index = 0; index < values.size(); ++index)
            (index % 2 == 0 ? map.keys : map.values).append(values[index]);
        return map;
    }

    Datum access(const Expression &node, const Datum &target)
    {
        // After one optional step such as `.?field`, the rest of the chain is optional too.
        const auto *optional = target.as<Optional>();
        if (optional && optional->held.isEmpty())
            return node.kind == Has ? Datum(false) : target;
        const Datum &container = optional ? optional->held.first() : target;
        const auto *map = container.as<cel::Map>();
        const Datum &field = map && map->isObject ? node.property : node.value;
        Datum key = node.kind == Index ? run(node.operands[1]) : field;
        if (key.isFault())
            return key;
        if (map && !map->isObject && !spend(map->keys.size() * key.weight() / 8))
            return Fault();

        const Datum *found = lookUp(container, key);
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
        if (optional->held.isEmpty())
            return node.kind == TransformOptional ? target : run(node.operands[1]);
        if (node.kind != TransformOptional)
            return node.kind == OrValue ? optional->held.first() : target;
        const Datum result = runWith(optional->held.first(), node.operands[1]);
        return result.isFault() ? result : Optional{{result}};
    }

    Datum macro(const Expression &node, const Datum &range)
    {
        if (!range.as<cel::List>() && !range.as<cel::Map>())
            return fault(u"%1 has no items", range.type().name);
        const QList<Datum> &items = range.as<cel::List>() ? range.as<cel::List>()->items : range.as<cel::Map>()->keys;
        if (node.kind != All && node.kind != Exists)
            return gather(node, items);
        const bool decider = node.kind == Exists;
        Datum result = !decider;
        for (const Datum &item : items) {
            result = combined(result, asCondition(runWith(item, node.operands[1])), decider);
            if (is(result, decider) || stepsLeft < 0)
                break;
        }
        return result;
    }

    /// Evaluates `filter`, `map` and `exists_one`. Unlike `all` and `exists`, they stop at the first fault.
    Datum gather(const Expression &node, const QList<Datum> &items)
    {
        const bool filters = node.kind != Transform || node.operands.size() == 3;
        cel::List kept;
        for (const Datum &item : items) {
            Datum passes = filters ? asCondition(runWith(item, node.operands[1])) : Datum(true);
            if (passes.isFault())
                return passes;
            if (is(passes, false))
                continue;
            kept.items.append(node.kind == Transform ? runWith(item, node.operands.back()) : item);
            if (kept.items.last().isFault())
                return kept.items.last();
        }
        return node.kind == ExistsOne ? Datum(kept.items.size() == 1) : Datum(kept);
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
