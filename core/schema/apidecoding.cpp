#include "schema/apidecoding.h"

#include "document/scalar.h"
#include "kube/quantity.h"
#include "schema/apitypes.h"

#include <algorithm>
#include <functional>

namespace slipway {
namespace {

/// A field's name without a reference count, which threads would contend for each time that they copy a mapping.
QByteArray uncountedName(const Schema &field)
{
    return QByteArray::fromRawData(field.name.constData(), field.name.size());
}

/// The JSON type that `value` must have.
Value::Type expectedTypeOf(const Schema &schema, const Value &value)
{
    switch (schema.type) {
    case Schema::Type::Any:
        break;
    case Schema::Type::Boolean:
        return Value::Type::Bool;
    case Schema::Type::Integer:
        return Value::Type::Integer;
    case Schema::Type::Number:
        return value.isNumber() ? value.type() : Value::Type::Integer;
    case Schema::Type::String:
        return Value::Type::String;
    case Schema::Type::IntOrString:
        return value.isInteger() ? Value::Type::Integer : Value::Type::String;
    case Schema::Type::Quantity:
        return value.isNumber() ? value.type() : Value::Type::String;
    case Schema::Type::Array:
        return Value::Type::List;
    case Schema::Type::Object:
        return Value::Type::Map;
    }
    return value.type();
}

/// The value that Go decodes a null as.
Value zeroOf(const Schema &schema)
{
    switch (schema.type) {
    case Schema::Type::Any:
        break;
    case Schema::Type::Boolean:
        return false;
    case Schema::Type::Integer:
    case Schema::Type::Number:
    case Schema::Type::IntOrString:
        return 0;
    case Schema::Type::String:
        return "";
    case Schema::Type::Quantity:
        return "0";
    case Schema::Type::Array:
        return Value::list();
    case Schema::Type::Object:
        return Value::map();
    }
    return nullptr;
}

class ApiDecoder
{
public:
    explicit ApiDecoder(Field root)
        : m_root(std::move(root))
    {
    }

    Decoded run(const Schema &type)
    {
        m_result.value = read(m_root.value(), type);
        return m_result;
    }

private:
    Value read(const Value &written, const Schema &type)
    {
        Value value = written.isSet() ? written : zeroOf(type);
        if (const Value::Type wanted = expectedTypeOf(type, value); wanted != value.type()) {
            report(m_result.faults, m_path, [wanted](const Field &field) { return wrongTypeMessage(field, wanted); });
            return {};
        }
        switch (type.type) {
        case Schema::Type::Quantity:
            return readQuantity(value);
        case Schema::Type::Array:
            return readList(value, *type.items);
        case Schema::Type::Object:
            return type.mapValues ? readMap(value, *type.mapValues) : readStruct(value, type);
        default:
            return value;
        }
    }

    Value readBelow(const PathStep &step, const Value &value, const Schema &type)
    {
        m_path.append(step);
        Value result = read(value, type);
        m_path.removeLast();
        return result;
    }

    Value readQuantity(const Value &value)
    {
        if (const auto quantity = Quantity::of(value))
            return {quantity->roundedToMilli().toString(), value.position()};
        report(m_result.faults, m_path, [&](const Field &field) {
            return phrase(u"%1 is %2, which is not a quantity. Write an amount such as 500m, 2 or 1Gi.",
                          pathToText(field.path()), quoted(toText(scalarText(value))));
        });
        return {};
    }

    Value readList(const Value &list, const Schema &itemType)
    {
        Value::Items items;
        items.reserve(list.items().size());
        for (const Value &item : list.items())
            items.append(readBelow(items.size(), item, itemType));
        return Value::list(std::move(items), list.position());
    }

    Value readMap(const Value &map, const Schema &itemType)
    {
        Value::Members members = map.members();
        for (auto &[key, value] : members)
            value = readBelow(key, value, itemType);
        return Value::map(std::move(members), map.position());
    }

    Value readStruct(const Value &map, const Schema &type)
    {
        Value::Members members;
        members.reserve(map.members().size());
        for (const auto &[key, written] : map.members()) {
            const Schema *field = type.property(key);
            if (field && written.isSet()) {
                if (Value value = readBelow(key, written, *field); !field->omitsZero || !value.isZero())
                    members.append({uncountedName(*field), std::move(value)});
            } else if (!field && !type.keepsUnknownFields) {
                reportUnknown(key, type);
            } else if (written.isSet()) {
                members.append({key, written});
            }
        }
        // Each object gets its own copy of a default, so that threads do not contend for its reference count.
        for (const Schema &field : type.properties) {
            if (field.defaultValue.exists() && !std::ranges::contains(members, field.name, &Value::Member::key))
                members.append({uncountedName(field), read(field.defaultValue.at({}), field)});
        }
        return Value::map(std::move(members), map.position());
    }

    void reportUnknown(const QByteArray &key, const Schema &type)
    {
        report(m_result.unknownFields, m_path + FieldPath{key}, [&](const Field &unknown) {
            const QString guess = didYouMean(toText(key), type.propertyNames());
            return phrase(u"There is no field %1.%2", pathToText(unknown.path()),
                          guess.isEmpty() ? u" Move it to where it belongs, or remove it."_s : guess);
        });
    }

    void report(QList<Misread> &list, const FieldPath &path, const std::function<QString(const Field &)> &message) const
    {
        constexpr qsizetype mostListed = 20;
        if (list.size() < mostListed)
            list.append({path, message(fieldAt(m_root, path))});
    }

    Field m_root;
    FieldPath m_path;
    Decoded m_result;
};

} // namespace

Decoded decodeAs(const Field &field, const Schema &type)
{
    return ApiDecoder(field).run(type);
}

Decoded decodeAs(const Field &field, Kind kind)
{
    // Admission sees an object in the version that the server stores, which is v1 for each kind that it reads.
    const Schema *schema = apiKindSchema({kind, "v1"});
    return schema ? decodeAs(field, *schema) : Decoded{field.value()};
}

} // namespace slipway
