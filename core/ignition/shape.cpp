#include "ignition/shape.h"

#include "document/fix.h"
#include "document/scalar.h"
#include "identity/commonwords.h"

#include <algorithm>

namespace slipway {
namespace {

bool hasType(const Field &field, Value::Type type, Findings &errors)
{
    if (field->isSet() && field->type() != type)
        errors.append(wrongTypeFinding(Rule::MachineConfigIgnition, field, type));
    return field->type() == type;
}

Value decodeFields(const Shape &shape, Version version, const Field &object, Findings &errors)
{
    Value::Members decoded;
    const auto known = [&](const Shape &field) { return std::ranges::find(decoded, field.name, &Value::Member::key); };
    for (const Field &member : object.members()) {
        const Shape *field = shape.field(member.key());
        const Value value = field && field->since <= version ? decodeAs(*field, version, member, errors) : Value();
        if (!value.exists())
            continue;
        // Two keys may differ only in case, and the last one counts.
        if (const auto earlier = known(*field); earlier != decoded.end())
            earlier->value = value;
        else
            decoded.append({sharedWord(field->name), value});
    }
    for (const Shape &field : shape.fields) {
        if (field.zero == Shape::Zero::IsWritten && known(field) == decoded.end())
            decoded.append({field.name, ""});
    }
    return Value::map(std::move(decoded), object->position());
}

} // namespace

Value::Type Shape::jsonType() const
{
    switch (type) {
    case Type::Text:
        return Value::Type::String;
    case Type::Integer:
        return Value::Type::Integer;
    case Type::Flag:
        return Value::Type::Bool;
    case Type::Texts:
    case Type::Objects:
        return Value::Type::List;
    case Type::Object:
    case Type::TextMap:
        break;
    }
    return Value::Type::Map;
}

const Shape *Shape::field(QByteArrayView key) const
{
    const auto found = std::ranges::find_if(fields, [key](const Shape &each) {
        return each.name.size() == key.size() && each.name.compare(key, Qt::CaseInsensitive) == 0;
    });
    return found == fields.end() ? nullptr : &*found;
}

QByteArray Shape::keyOf(const Value &entry) const
{
    for (const QByteArray &key : keys) {
        if (const Value &value = entry[key]; value.exists())
            return value.isString() ? value.utf8() : key + ' ' + scalarText(value);
    }
    return entry.utf8();
}

Value decodeAs(const Shape &shape, Version version, const Field &field, Findings &errors)
{
    if (!hasType(field, shape.jsonType(), errors))
        return {};
    if (shape.type == Shape::Type::Object)
        return unlessZero(decodeFields(shape, version, field, errors));
    if (!shape.isList())
        return shape.zero == Shape::Zero::IsAbsent ? unlessZero(field.value()) : field.value();

    Value::Items items;
    for (const Field &item : field.items()) {
        if (shape.type == Shape::Type::Texts)
            items.append(hasType(item, Value::Type::String, errors) ? item.value() : Value("", item->position()));
        else if (hasType(item, Value::Type::Map, errors) || !item->isSet())
            items.append(decodeFields(shape, version, item, errors));
    }
    return unlessZero(Value::list(items, field->position()));
}

} // namespace slipway
