#include "document/positions.h"

namespace slipway {
namespace {

/// The same collection with other children, or the same scalar.
Value rebuilt(const Value &value, Position position, const auto &newItem, const auto &newMember)
{
    Value::Items items = value.items();
    for (qsizetype index = 0; index < items.size(); ++index)
        items[index] = newItem(index, items[index]);
    Value::Members members = value.members();
    for (auto &[key, member] : members)
        member = newMember(key, member);
    return value.isList() ? Value::list(items, position)
        : value.isMap()   ? Value::map(members, position)
                          : value.at(position);
}

Value likeOrAt(const Value &value, const Value &model, Position fallback)
{
    const Position position = model.exists() ? model.position() : fallback;
    return rebuilt(
        value, position,
        [&](qsizetype index, const Value &item) { return likeOrAt(item, model.items().value(index), position); },
        [&](const QByteArray &key, const Value &member) { return likeOrAt(member, model[key], position); });
}

} // namespace

Value withPositions(const Value &value, const std::function<Position(Position)> &translate)
{
    const auto moved = [&](const auto &, const Value &child) { return withPositions(child, translate); };
    return rebuilt(value, translate(value.position()), moved, moved);
}

Value positionedLike(const Value &value, const Value &model)
{
    return likeOrAt(value, model, {});
}

FieldPath pathAtLine(const Value &root, int line)
{
    Field field(root, {}, {});
    for (bool goesDeeper = true; goesDeeper;) {
        const QList<Field> children = field.items() + field.members();
        const auto last = std::find_if(children.rbegin(), children.rend(),
                                       [line](const Field &child) { return child->position().line <= line; });
        goesDeeper = last != children.rend();
        if (goesDeeper)
            field = *last;
    }
    return field.path();
}

} // namespace slipway
