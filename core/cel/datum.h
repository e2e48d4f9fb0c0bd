#pragma once

#include "cel/address.h"
#include "cel/amount.h"
#include "cel/pattern.h"
#include "cel/semver.h"
#include "cel/timestamp.h"
#include "cel/url.h"
#include "kube/names.h"

#include <variant>

namespace slipway::cel {

class Datum;

using Text = QByteArray; ///< UTF-8, whose bytes sort in the order of the code points.

struct Bytes {
    QByteArray data;
    bool operator==(const Bytes &) const = default;
};

/// One of the forms of Kubernetes' `format` library, such as "dns1123Label".
struct NamedFormat {
    QByteArray name;
    bool operator==(const NamedFormat &) const = default;
};

struct TypeName {
    QByteArray name;
    bool operator==(const TypeName &) const = default;
};

/// An evaluation error. It is a value, because `||` and `exists` may ignore it.
struct Fault {
    QString cause;
    bool isUnknown = false; ///< Nothing is wrong: the value exists, but only a cluster knows it.
    bool mayBeUnset = false; ///< It is unknown, and so is whether the field that holds it is set at all.
    bool operator==(const Fault &) const = default;
};

struct List {
    QList<Datum> items;
    bool isUnordered = false; ///< A `set` or `map` list, which equals another in any order.
    bool operator==(const List &other) const;
};

struct Map {
    QList<Datum> keys;
    QList<Datum> values;
    bool isObject = false; ///< The keys are a schema's properties, whose names are escaped in a rule.
    QByteArray typeName = {}; ///< Such as "Object.spec", if an expression built the map under that name.

    const Datum *find(const Datum &key) const;
    bool operator==(const Map &other) const;
};

struct Optional {
    QList<Datum> held; ///< It has one item or none.
    bool operator==(const Optional &other) const;
};

template<typename T, typename Variant>
inline constexpr bool isAlternative = false;
template<typename T, typename... Alternatives>
inline constexpr bool isAlternative<T, std::variant<Alternatives...>> = (std::same_as<T, Alternatives> || ...);

/// A value of CEL. It is immutable, and cheap to copy.
class Datum
{
public:
    using Variant =
        std::variant<std::monostate, bool, qint64, quint64, double, Text, Bytes, Duration, Timestamp, List, Map,
                     Optional, TypeName, Url, Address, Cidr, Amount, Semver, NamedFormat, Pattern, Fault>;

    Datum();
    template<typename T>
        requires isAlternative<T, Variant>
    Datum(T value)
        : Datum(Variant(std::in_place_type<T>, std::move(value)), std::in_place)
    {
    }

    template<typename T>
    const T *as() const
    {
        if constexpr (std::same_as<T, Datum>)
            return this;
        else
            return std::get_if<T>(m_value.get());
    }
    bool isNull() const { return as<std::monostate>() != nullptr; }
    bool isFault() const { return as<Fault>() != nullptr; }
    bool isUnknown() const { return isFault() && m_holdsUnknown; }
    /// The first unknown value in this one, at any depth. Null if there is none.
    const Datum *firstUnknown() const;
    TypeName type() const;
    /// Roughly how many steps it takes to visit the whole value.
    qint64 weight() const { return m_weight; }
    int depth() const { return m_depth; }

    /// Numbers are equal by value, whatever their types.
    bool operator==(const Datum &other) const;
    /// Unordered for values that CEL cannot compare.
    std::partial_ordering operator<=>(const Datum &other) const;

private:
    Datum(Variant value, std::in_place_t);

    std::shared_ptr<const Variant> m_value;
    qint32 m_weight = 1;
    qint16 m_depth = 1;
    bool m_holdsUnknown = false;
};

/// Values that can be equal get the same hash, so it ignores the order of a list or a map.
size_t qHash(const Datum &datum, size_t seed = 0);

template<typename... Arguments>
Datum fault(QStringView cause, const Arguments &...arguments)
{
    return Fault{phrase(cause, arguments...)};
}

/// `cause` is a clause, such as "only the cluster knows who applies the object".
Datum unknown(const QString &cause);

/// Returns the parsed value, or else a fault which says that `text` is not `what`.
template<typename T>
Datum orFault(const std::optional<T> &parsed, const Text &text, QStringView what)
{
    return parsed ? Datum(*parsed) : fault(u"%1 is not %2", quoted(toText(text)), what);
}

List listOf(const QByteArrayList &texts);

} // namespace slipway::cel
