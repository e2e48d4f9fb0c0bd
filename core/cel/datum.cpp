#include "cel/datum.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <span>

namespace slipway::cel {
namespace {

std::span<const Datum> partsOf(const Datum &datum)
{
    if (const auto *list = datum.as<List>())
        return list->items;
    if (const auto *map = datum.as<Map>())
        return map->values;
    if (const auto *optional = datum.as<Optional>())
        return optional->held;
    return {};
}

qint64 weightOf(std::span<const Datum> parts)
{
    return std::ranges::fold_left(parts, qint64{0}, [](qint64 sum, const Datum &part) { return sum + part.weight(); });
}

/// The weight of a value without its parts.
qint64 ownWeightOf(const Datum &datum)
{
    constexpr qint64 bytesPerStep = 16;
    constexpr qint64 instructionsPerStep = 8;
    if (const auto *text = datum.as<Text>())
        return text->size() / bytesPerStep;
    if (const auto *bytes = datum.as<Bytes>())
        return bytes->data.size() / bytesPerStep;
    if (const auto *map = datum.as<Map>())
        return weightOf(map->keys);
    if (const auto *pattern = datum.as<Pattern>())
        return pattern->size() / instructionsPerStep;
    if (const auto *url = datum.as<Url>())
        return (url->host.size() + url->path.size() + url->query.size()) / instructionsPerStep;
    if (const auto *version = datum.as<Semver>())
        return version->preRelease.size() / instructionsPerStep;
    return 0;
}

std::optional<long double> numberIn(const Datum &datum)
{
    if (const auto *integer = datum.as<qint64>())
        return *integer;
    if (const auto *natural = datum.as<quint64>())
        return *natural;
    if (const auto *real = datum.as<double>())
        return *real;
    return std::nullopt;
}

template<typename T>
bool areBoth(const Datum &one, const Datum &other)
{
    return one.as<T>() && other.as<T>();
}

bool isPermutation(const QList<Datum> &one, const QList<Datum> &other)
{
    QHash<Datum, qsizetype> counts;
    for (const Datum &item : one)
        ++counts[item];
    return one.size() == other.size()
        && std::ranges::all_of(other, [&](const Datum &item) { return --counts[item] >= 0; });
}

} // namespace

size_t qHash(const Datum &datum, size_t seed)
{
    if (const auto number = numberIn(datum))
        return ::qHash(static_cast<double>(*number), seed);
    if (const auto *text = datum.as<Text>())
        return ::qHash(*text, seed);
    if (const auto *bytes = datum.as<Bytes>())
        return ::qHash(bytes->data, seed);
    if (const auto *duration = datum.as<Duration>())
        return ::qHash(duration->count(), seed);
    if (const auto *time = datum.as<Timestamp>())
        return ::qHash(time->time_since_epoch().count(), seed);
    if (const auto *list = datum.as<List>())
        return qHashRangeCommutative(list->items.begin(), list->items.end(), seed);
    size_t hash = seed;
    if (const auto *map = datum.as<Map>()) {
        for (qsizetype index = 0; index < map->keys.size(); ++index)
            hash += qHashMulti(seed, map->keys[index], map->values[index]);
    }
    return hash;
}

bool List::operator==(const List &other) const
{
    return isUnordered ? isPermutation(items, other.items) : std::ranges::equal(items, other.items);
}

const Datum *Map::find(const Datum &key) const
{
    const auto found = std::ranges::find(keys, key);
    return found == keys.end() ? nullptr : &values[found - keys.begin()];
}

bool Map::operator==(const Map &other) const
{
    if (keys.size() != other.keys.size())
        return false;
    if (std::ranges::equal(keys, other.keys))
        return std::ranges::equal(values, other.values);
    QHash<Datum, const Datum *> theirValues;
    for (qsizetype index = 0; index < keys.size(); ++index)
        theirValues.insert(other.keys[index], &other.values[index]);
    for (qsizetype index = 0; index < keys.size(); ++index) {
        const Datum *theirs = theirValues.value(keys[index]);
        if (!theirs || values[index] != *theirs)
            return false;
    }
    return true;
}

bool Optional::operator==(const Optional &other) const
{
    return std::ranges::equal(held, other.held);
}

Datum::Datum()
    : Datum(std::monostate())
{
}

Datum::Datum(Variant value, std::in_place_t)
    : m_value(std::make_shared<const Variant>(std::move(value)))
{
    // The weight is capped, because a short rule can share parts to build a value whose weight would overflow.
    constexpr qint64 heaviest = qint64{1} << 30;
    const std::span<const Datum> parts = partsOf(*this);
    m_weight = static_cast<qint32>(std::min(1 + ownWeightOf(*this) + weightOf(parts), +heaviest));
    for (const Datum &part : parts)
        m_depth = std::max(m_depth, static_cast<qint16>(part.m_depth + 1));
    if (const auto *map = as<Map>()) {
        for (const Datum &key : map->keys)
            m_depth = std::max(m_depth, static_cast<qint16>(key.m_depth + 1));
    }
    m_holdsUnknown = isFault() ? as<Fault>()->isUnknown : std::ranges::any_of(parts, &Datum::m_holdsUnknown);
}

const Datum *Datum::firstUnknown() const
{
    if (!m_holdsUnknown)
        return nullptr;
    return isFault() ? this : std::ranges::find_if(partsOf(*this), &Datum::m_holdsUnknown)->firstUnknown();
}

TypeName Datum::type() const
{
    constexpr std::array names{"null_type", "bool",      "int",      "uint",   "double",        "string",  "bytes",
                               "duration",  "timestamp", "list",     "map",    "optional_type", "type",    "URL",
                               "IP",        "CIDR",      "Quantity", "Semver", "Format",        "pattern", "error"};
    static_assert(names.size() == std::variant_size_v<Variant>);
    return {names.at(m_value->index())};
}

bool Datum::operator==(const Datum &other) const
{
    const auto number = numberIn(*this);
    return number ? number == numberIn(other) : *m_value == *other.m_value;
}

std::partial_ordering Datum::operator<=>(const Datum &other) const
{
    if (const auto mine = numberIn(*this), theirs = numberIn(other); mine && theirs)
        return *mine <=> *theirs;
    if (areBoth<Text>(*this, other))
        return as<Text>()->compare(*other.as<Text>()) <=> 0;
    if (areBoth<Bytes>(*this, other))
        return as<Bytes>()->data.compare(other.as<Bytes>()->data) <=> 0;
    if (areBoth<bool>(*this, other))
        return *as<bool>() <=> *other.as<bool>();
    if (areBoth<Duration>(*this, other))
        return *as<Duration>() <=> *other.as<Duration>();
    if (areBoth<Timestamp>(*this, other))
        return *as<Timestamp>() <=> *other.as<Timestamp>();
    return std::partial_ordering::unordered;
}

Datum unknown(const QString &cause)
{
    return Fault{cause, true};
}

List listOf(const QByteArrayList &texts)
{
    return {{texts.begin(), texts.end()}};
}

} // namespace slipway::cel
