#include "schema/schema.h"

#include "document/jsonwriter.h"

#include <algorithm>
#include <array>

namespace slipway {

const Schema *Schema::property(QByteArrayView key) const
{
    const auto found = std::ranges::find_if(properties, [key](const Schema &each) { return each.name == key; });
    return found == properties.end() ? nullptr : &*found;
}

const Schema *Schema::child(const PathStep &step) const
{
    if (!step.isKey())
        return items.get();
    const Schema *declared = property(step.key);
    return declared ? declared : mapValues.get();
}

const Schema *Schema::at(const FieldPath &path) const
{
    return std::ranges::fold_left(
        path, this, [](const Schema *parent, const PathStep &step) { return parent ? parent->child(step) : nullptr; });
}

QStringList Schema::propertyNames() const
{
    QStringList names;
    for (const Schema &each : properties)
        names.append(toText(each.name));
    return names;
}

bool Schema::takesTypeOf(const Value &value) const
{
    if (!value.isSet())
        return isNullable || type == Type::Any;
    switch (type) {
    case Type::Any:
        break;
    case Type::Boolean:
        return value.isBool();
    case Type::Integer:
        return value.isInteger();
    case Type::Number:
        return value.isNumber();
    case Type::String:
        return value.isString();
    case Type::IntOrString:
        return value.isInteger() || value.isString();
    case Type::Array:
        return value.isList();
    case Type::Object:
        return value.isMap();
    }
    return true;
}

QString Schema::describeType() const
{
    constexpr std::array<QStringView, 8> words{u"any value", u"true or false",          u"an integer", u"a number",
                                               u"a string",  u"an integer or a string", u"a list",     u"a mapping"};
    return words.at(static_cast<size_t>(type)).toString();
}

QString Schema::describeDemand() const
{
    QStringList words;
    for (const Value &value : allowedValues) {
        if (value != Value(""))
            words.append(value.isString() ? value.toString() : toText(toCompactJson(value)));
    }
    if (allowedValues.contains(Value("")))
        words.append(u"an empty string"_s);
    return !words.isEmpty() ? alternatives(words) : describePattern.isEmpty() ? describeType() : describePattern;
}

} // namespace slipway
