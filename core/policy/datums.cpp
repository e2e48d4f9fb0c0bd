#include "policy/datums.h"

#include "cel/functions.h"

#include <cmath>

namespace slipway {
namespace {

Value plainScalar(const cel::Datum &datum)
{
    constexpr double largestExact = 9e15;
    if (const auto *flag = datum.as<bool>())
        return *flag;
    if (const auto *integer = datum.as<qint64>())
        return *integer;
    if (const auto *natural = datum.as<quint64>(); natural && std::in_range<qint64>(*natural))
        return static_cast<qint64>(*natural);
    if (const auto *real = datum.as<double>(); real && std::isfinite(*real))
        return std::trunc(*real) == *real && std::abs(*real) < largestExact ? Value(static_cast<qint64>(*real)) : *real;
    if (const auto *text = datum.as<cel::Text>())
        return *text;
    if (const auto *bytes = datum.as<cel::Bytes>())
        return bytes->data.toBase64();
    if (const auto *length = datum.as<cel::Duration>())
        return cel::textOf(*length);
    if (const auto *time = datum.as<cel::Timestamp>())
        return cel::textOf(*time);
    return datum.isNull() ? Value(nullptr) : Value();
}

} // namespace

cel::Datum plainDatum(const Value &value)
{
    if (value.isBool())
        return value.toBool();
    if (value.isNumber())
        return value.isInteger() ? cel::Datum(value.toInteger()) : value.toDouble();
    if (value.isString())
        return value.utf8();
    if (value.isList()) {
        cel::List list;
        list.items.reserve(value.items().size());
        for (const Value &item : value.items())
            list.items.append(plainDatum(item));
        return list;
    }
    cel::Map map;
    for (const auto &[key, member] : value.members()) {
        map.keys.append(key);
        map.values.append(plainDatum(member));
    }
    return value.isMap() ? cel::Datum(map) : cel::Datum();
}

Result<Value> plainValue(const cel::Datum &datum)
{
    const auto *list = datum.as<cel::List>();
    const auto *map = datum.as<cel::Map>();
    if (!list && !map) {
        const Value scalar = plainScalar(datum);
        return scalar.exists() ? Result<Value>(scalar) : failure(u"JSON has no such %1", datum.type().name);
    }
    Value::Items items;
    for (const cel::Datum &part : list ? list->items : map->values) {
        auto item = plainValue(part);
        if (!item)
            return item;
        items.append(*item);
    }
    if (list)
        return Value::list(items);
    Value::Members members;
    for (const cel::Datum &key : map->keys) {
        if (!key.as<cel::Text>())
            return failure(u"a key is %1, not a string", key.type().name);
        members.append({*key.as<cel::Text>(), items[members.size()]});
    }
    return Value::map(members);
}

cel::Datum withFallback(const cel::Datum &root, const FieldPath &path, const cel::Datum &value)
{
    if (path.isEmpty())
        return root;
    if (const auto *list = root.as<cel::List>(); list && !path.first().isKey()) {
        cel::List changed = *list;
        if (const qsizetype index = path.first().index; index < changed.items.size())
            changed.items[index] = withFallback(changed.items[index], path.sliced(1), value);
        return changed;
    }
    if (!root.as<cel::Map>())
        return root;
    cel::Map changed = *root.as<cel::Map>();
    if (const qsizetype slot = changed.keys.indexOf(cel::Datum(path.first().key)); slot >= 0) {
        changed.values[slot] = withFallback(changed.values[slot], path.sliced(1), value);
    } else if (path.size() == 1) {
        changed.keys.append(path.first().key);
        changed.values.append(value);
    }
    return changed;
}

} // namespace slipway
