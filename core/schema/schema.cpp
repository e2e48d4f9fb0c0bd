#include "schema/schema.h"

#include "document/jsonwriter.h"

#include <algorithm>

namespace slipway {

QByteArray VersionedKind::apiVersion() const
{
    return kind.group.isEmpty() ? version.toByteArray() : kind.group.toByteArray() + '/' + version.toByteArray();
}

Result<cel::Program> compileRule(const QByteArray &source)
{
    return cel::compile(source, {"self", "oldSelf"});
}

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
    case Type::Quantity:
        return value.isNumber() || value.isString();
    case Type::Array:
        return value.isList();
    case Type::Object:
        return value.isMap();
    }
    return true;
}

QString Schema::describeType() const
{
    switch (type) {
    case Type::Any:
        break;
    case Type::Boolean:
        return u"true or false"_s;
    case Type::Integer:
        return u"an integer"_s;
    case Type::Number:
        return u"a number"_s;
    case Type::String:
        return u"a string"_s;
    case Type::IntOrString:
        return u"an integer or a string"_s;
    case Type::Quantity:
        return u"a quantity"_s;
    case Type::Array:
        return u"a list"_s;
    case Type::Object:
        return u"a mapping"_s;
    }
    return u"any value"_s;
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
    if (!words.isEmpty())
        return alternatives(words);
    return patternDescription.isEmpty() ? describeType() : patternDescription;
}

} // namespace slipway
