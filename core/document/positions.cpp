#include "document/positions.h"

namespace slipway {
namespace {

/// Copies a value to `position`. The two functions give the new items of a list and the new members of a mapping.
Value rebuilt(const Value &value, Position position, const auto &newItem, const auto &newMember)
{
    Value::Items items = value.items();
    for (qsizetype index = 0; index < items.size(); ++index)
        items[index] = newItem(index, items[index]);
    Value::Members members = value.members();
    for (auto &[key, member] : members)
        member = newMember(key, member);
    if (value.isList())
        return Value::list(items, position);
    return value.isMap() ? Value::map(members, position) : value.at(position);
}

Value positionedLikeOrAt(const Value &value, const Value &model, Position fallback)
{
    const Position position = model.exists() ? model.position() : fallback;
    return rebuilt(
        value, position,
        [&](qsizetype index, const Value &item) {
            return positionedLikeOrAt(item, model.items().value(index), position);
        },
        [&](const QByteArray &key, const Value &member) { return positionedLikeOrAt(member, model[key], position); });
}

} // namespace

Value withPositions(const Value &value, const std::function<Position(Position)> &translate)
{
    const auto moved = [&](const auto &, const Value &child) { return withPositions(child, translate); };
    return rebuilt(value, translate(value.position()), moved, moved);
}

std::function<Position(Position)> positionsInFile(const Field &text, const LineIndex &lines)
{
    return [key = text.place().position, outer = lines, inner = LineIndex(text->utf8())](Position position) {
        const QByteArrayView written = outer.line(key.line + position.line);
        const QByteArrayView read = inner.line(position.line);
        if (read.isEmpty() || !written.endsWith(read))
            return key;
        return Position{key.line + position.line, position.column + static_cast<int>(written.size() - read.size())};
    };
}

Value positionedLike(const Value &value, const Value &model)
{
    return positionedLikeOrAt(value, model, {});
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
