#include "admission/decoding.h"

#include "document/datafile.h"
#include "document/scalar.h"
#include "host/disk.h"
#include "kube/quantity.h"

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <vector>

namespace slipway {
namespace {

struct ApiType {
    enum class Base { Any, String, Bool, Integer, IntOrString, Quantity, List, Map, Struct };

    /// The name without a reference count, which threads would contend for each time that they copy a mapping.
    QByteArray key() const { return QByteArray::fromRawData(name.constData(), name.size()); }

    QByteArray name; ///< As a field.
    Base base = Base::Any;
    bool isPointer = false; ///< Its zero is kept.
    Value fallback;
    std::vector<ApiType> item; ///< The one type of a list's or map's items.
    const std::vector<ApiType> *fields = nullptr;
};

using ApiStructs = std::map<QByteArray, std::vector<ApiType>>;

/// From words such as "list of Container" or "int pointer = 30".
ApiType apiTypeFrom(const QByteArray &text, const ApiStructs &structs)
{
    static const QByteArrayList bases = QByteArray("any string bool int intOrString quantity list map").split(' ');
    const qsizetype equals = text.indexOf(" = ");
    const QByteArrayList words = (equals < 0 ? text : text.first(equals)).split(' ');
    ApiType type{.isPointer = words.last() == "pointer"};
    if (equals >= 0)
        type.fallback = readDataFile(text.sliced(equals + 3));
    if (bases.contains(words.first())) {
        type.base = static_cast<ApiType::Base>(bases.indexOf(words.first()));
    } else {
        type.base = ApiType::Base::Struct;
        type.fields = &structs.at(words.first());
    }
    if (words.value(1) == "of")
        type.item.push_back(apiTypeFrom(words[2], structs));
    return type;
}

const ApiStructs &apiStructs()
{
    // Fields point at other structs, so all are made before any is filled. Moving a std::map keeps their addresses.
    static const ApiStructs all = [] {
        const Value file = readDataFile(readFile(u":/releases/common/apitypes.yaml"_s).value());
        ApiStructs structs;
        for (const Value::Member &member : file.members())
            structs.try_emplace(member.key);
        for (const auto &[name, fields] : file.members()) {
            for (const auto &[key, words] : fields.members())
                structs.at(name).emplace_back(apiTypeFrom(words.utf8(), structs)).name = key;
        }
        return structs;
    }();
    return all;
}

Value::Type writtenTypeOf(const ApiType &type, const Value &value)
{
    using enum Value::Type;
    const std::array types{value.type(),
                           String,
                           Bool,
                           Integer,
                           value.isInteger() ? Integer : String,
                           value.isNumber() ? value.type() : String,
                           List,
                           Map,
                           Map};
    return types.at(static_cast<size_t>(type.base));
}

Value zeroOf(const ApiType &type)
{
    const std::array<Value, 9> zeros{nullptr, "", false, 0, 0, "0", Value::list(), Value::map(), Value::map()};
    return zeros.at(static_cast<size_t>(type.base));
}

bool isOmitted(const ApiType &type, const Value &value)
{
    return value.isZero() && !type.isPointer && type.base != ApiType::Base::Struct && type.base != ApiType::Base::Any;
}

class ApiDecoder
{
public:
    explicit ApiDecoder(Field root)
        : m_root(std::move(root))
    {
    }

    Decoded run(const ApiType &type)
    {
        m_result.value = read(m_root.value(), type);
        return m_result;
    }

private:
    Value read(const Value &written, const ApiType &type)
    {
        Value value = written.isSet() ? written : zeroOf(type);
        if (const Value::Type wanted = writtenTypeOf(type, value); wanted != value.type()) {
            report(m_result.faults, m_path, [wanted](const Field &field) { return wrongTypeMessage(field, wanted); });
            return {};
        }
        switch (type.base) {
        case ApiType::Base::Quantity:
            return readQuantity(value);
        case ApiType::Base::List:
            return readList(value, type.item.front());
        case ApiType::Base::Map:
            return readMap(value, type.item.front());
        case ApiType::Base::Struct:
            return readStruct(value, *type.fields);
        default:
            return value;
        }
    }

    Value readBelow(const PathStep &step, const Value &value, const ApiType &type)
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

    Value readList(const Value &list, const ApiType &itemType)
    {
        Value::Items items;
        items.reserve(list.items().size());
        for (const Value &item : list.items())
            items.append(readBelow(items.size(), item, itemType));
        return Value::list(std::move(items), list.position());
    }

    Value readMap(const Value &map, const ApiType &itemType)
    {
        Value::Members members = map.members();
        for (auto &[key, value] : members)
            value = readBelow(key, value, itemType);
        return Value::map(std::move(members), map.position());
    }

    Value readStruct(const Value &map, const std::vector<ApiType> &fields)
    {
        const bool isOpen = fields.front().name == "*";
        Value::Members members;
        members.reserve(map.members().size());
        for (const auto &[key, written] : map.members()) {
            const auto field = std::ranges::find(fields, key, &ApiType::name);
            if (field == fields.end() && !isOpen) {
                reportUnknown(key, fields);
            } else if (written.isSet()) {
                const ApiType &type = field == fields.end() ? fields.front() : *field;
                if (Value value = readBelow(key, written, type); !isOmitted(type, value))
                    members.append({field == fields.end() ? key : field->key(), std::move(value)});
            }
        }
        // Each object gets its own copy of a default, so that threads do not contend for its reference count.
        for (const ApiType &field : fields) {
            if (field.fallback.exists() && !std::ranges::contains(members, field.name, &Value::Member::key))
                members.append({field.key(), read(field.fallback.at({}), field)});
        }
        return Value::map(std::move(members), map.position());
    }

    void reportUnknown(const QByteArray &key, const std::vector<ApiType> &fields)
    {
        report(m_result.unknownFields, m_path + FieldPath{key}, [&](const Field &unknown) {
            QStringList names;
            for (const ApiType &field : fields)
                names.append(toText(field.name));
            const QString guess = didYouMean(toText(key), names);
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

Decoded decodeAs(const Field &field, QByteArrayView type)
{
    return ApiDecoder(field).run(apiTypeFrom(type.toByteArray(), apiStructs()));
}

Objects storedObjects(const Objects &objects, Findings &findings)
{
    Objects stored;
    for (const ObjectPtr &object : objects) {
        const Decoded decoded = decodeAs(object->field(), object->kind);
        for (const auto &[path, message] : decoded.faults) {
            findings.append(
                {Rule::AdmissionInputInvalid, fieldAt(object->field(), path).place(),
                 phrase(u"The API server refuses this %1, so pods are judged without it. %2", object->kind, message)});
        }
        if (decoded.faults.isEmpty())
            stored.append(std::make_shared<const Object>(decoded.value, object->file, object->origin));
    }
    return stored;
}

} // namespace slipway
