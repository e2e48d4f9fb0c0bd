// Follows kubernetes-sigs/json, internal/golang/encoding/json/decode.go, and the UnmarshalJSON methods of
// kubernetes/apimachinery: pkg/api/resource/quantity.go, pkg/util/intstr/intstr.go and pkg/apis/meta/v1/time.go.
#include "document/scalar.h"
#include "schema/steps.h"

#include <limits>

namespace slipway {
namespace {

/// Go skips line breaks, and takes an empty text.
bool isGoBase64(QByteArray text)
{
    text.removeIf([](char character) { return character == '\n' || character == '\r'; });
    return text.size() % 4 == 0 && QByteArray::fromBase64Encoding(text, QByteArray::AbortOnBase64DecodingErrors);
}

bool fitsIn32Bits(qint64 number)
{
    return std::numeric_limits<qint32>::min() <= number && number <= std::numeric_limits<qint32>::max();
}

/// A `Field` costs a copy of its path, so the decoder keeps one path, and makes a `Field` only for a fault.
class GoDecoder
{
public:
    explicit GoDecoder(Field root)
        : m_root(std::move(root))
    {
    }

    GoDecoding run(const Schema &schema)
    {
        m_result.value = read(m_root.value(), schema);
        return m_result;
    }

private:
    Field here() const { return fieldAt(m_root, m_path); }

    void refuse(Rule rule, QStringView message)
    {
        const Field field = here();
        m_result.findings.append({rule, field.place(), phrase(message, pathToText(field.path()))});
    }

    Value read(const Value &value, const Schema &schema)
    {
        if (!value.isSet() || schema.type == Schema::Type::Any)
            return value;
        if (!schema.takesTypeOf(value)) {
            m_result.findings.append(typeFinding({&schema, here()}));
            return value;
        }
        if (value.isMap())
            return readMapping(value, schema);
        if (value.isList())
            return readList(value, schema);
        checkScalar(value, schema);
        return value;
    }

    Value readBelow(const PathStep &step, const Value &value, const Schema &schema)
    {
        m_path.append(step);
        Value result = read(value, schema);
        m_path.removeLast();
        return result;
    }

    Value readList(const Value &list, const Schema &schema)
    {
        Value::Items items;
        items.reserve(list.items().size());
        for (const Value &item : list.items())
            items.append(readBelow(items.size(), item, *schema.items));
        return std::ranges::equal(items, list.items(), &Value::isSharedWith) ? list
                                                                             : Value::list(items, list.position());
    }

    Value readMember(const QByteArray &key, const Value &value, const Schema &parent)
    {
        if (parent.isResource && key == "metadata")
            return prunedMetadata(here()[key], m_result.unknown);
        if (const Schema *child = parent.mapValues ? parent.mapValues.get() : parent.property(key))
            return value.isSet() || parent.mapValues ? readBelow(key, value, *child) : Value();
        if (parent.isResource && (key == "apiVersion" || key == "kind"))
            return value;
        m_result.unknown.append({here()[key], knownNamesOf(parent)});
        return {};
    }

    Value readMapping(const Value &mapping, const Schema &schema)
    {
        Value::Members members = mapping.members();
        bool isSame = true;
        for (qsizetype index = 0; index < members.size(); ++index) {
            const auto &[key, written] = mapping.members()[index];
            if (Value value = readMember(key, written, schema); !value.isSharedWith(written)) {
                members[index].value = std::move(value);
                isSame = false;
            }
        }
        return isSame ? mapping : Value::map(members, mapping.position());
    }

    /// No message repeats the value, which may be a secret.
    void checkScalar(const Value &value, const Schema &schema)
    {
        const bool has32Bits = schema.type == Schema::Type::IntOrString || schema.format == "int32";
        if (has32Bits && value.isInteger() && !fitsIn32Bits(value.toInteger()))
            refuse(Rule::SchemaRange, u"%1 does not fit in 32 bits. Use a number up to 2147483647.");
        else if (schema.type == Schema::Type::Quantity && !Quantity::of(value))
            refuse(Rule::SchemaFormat, u"%1 is not a quantity. Write an amount such as 500m, 2 or 1Gi.");
        else if (schema.format == "byte" && !isGoBase64(value.utf8()))
            refuseBytes();
        else if (schema.format == "date-time" && !cel::parseTimestamp(value.utf8()))
            refuse(Rule::SchemaFormat, u"%1 is not a time. Write it like 2025-01-31T12:00:00Z.");
    }

    void refuseBytes()
    {
        if (m_path.first() == "data")
            refuse(Rule::SchemaFormat, u"%1 is not base64. Encode it, or move it to stringData.");
        else
            refuse(Rule::SchemaFormat, u"%1 is not base64. Encode it, with its padding.");
    }

    Field m_root;
    FieldPath m_path;
    GoDecoding m_result;
};

} // namespace

GoDecoding decodedAsGo(const Schema &schema, const Field &field)
{
    return GoDecoder(field).run(schema);
}

} // namespace slipway
