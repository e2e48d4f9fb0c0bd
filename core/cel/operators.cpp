#include "cel/functions.h"

#include <QSet>
#include <QtNumeric>

#include <algorithm>
#include <limits>

namespace slipway::cel {
namespace {

Datum overflow()
{
    return fault(u"a number overflows");
}

template<typename Returned, typename Integer>
Datum checked(bool (*overflows)(Integer, Integer, Integer *), Integer left, Integer right)
{
    Integer result = 0;
    return overflows(left, right, &result) ? overflow() : Datum(Returned(result));
}

template<typename Integer>
Datum divided(Integer left, Integer right, const auto &operation)
{
    if (right == 0)
        return fault(u"it divides by zero");
    if (std::cmp_equal(right, -1) && left == std::numeric_limits<Integer>::min())
        return overflow();
    return operation(left, right);
}

template<typename Integer>
Functions integerOperators()
{
    return {
        {"+", [](Integer a, Integer b) { return checked<Integer, Integer>(qAddOverflow, a, b); }},
        {"-", [](Integer a, Integer b) { return checked<Integer, Integer>(qSubOverflow, a, b); }},
        {"*", [](Integer a, Integer b) { return checked<Integer, Integer>(qMulOverflow, a, b); }},
        {"/", [](Integer a, Integer b) { return divided(a, b, std::divides()); }},
        {"%", [](Integer a, Integer b) { return divided(a, b, std::modulus()); }},
    };
}

Datum ordered(const Datum &left, const Datum &right, bool (*accepts)(std::partial_ordering))
{
    const std::partial_ordering order = left <=> right;
    if (order == std::partial_ordering::unordered && !left.as<double>() && !right.as<double>())
        return fault(u"%1 and %2 cannot be compared", left.type().name, right.type().name);
    return accepts(order);
}

Datum shifted(Timestamp time, Duration by, int direction)
{
    const Timestamp result = time + direction * std::chrono::duration_cast<Timestamp::duration>(by);
    return isInCalendar(result) ? Datum(result) : fault(u"a time lies outside the years 1 to 9999");
}

Datum between(Timestamp later, Timestamp earlier)
{
    return checked<Duration, qint64>(qMulOverflow, (later - earlier).count(), 1000);
}

List joined(List left, const List &right)
{
    if (!left.isUnordered)
        return {left.items + right.items};
    QSet<Datum> known(left.items.cbegin(), left.items.cend());
    for (const Datum &item : right.items) {
        if (!known.contains(item))
            left.items.append(item);
        known.insert(item);
    }
    return left;
}

} // namespace

Functions operatorFunctions()
{
    Functions functions{
        {"!", [](bool flag) { return !flag; }},
        // Whether something is null does not depend on what it holds.
        {"==", [](const Datum &a, std::monostate) { return a.isNull(); }, Cost::Constant},
        {"!=", [](const Datum &a, std::monostate) { return !a.isNull(); }, Cost::Constant},
        {"==", [](const Datum &a, const Datum &b) { return a == b; }},
        {"!=", [](const Datum &a, const Datum &b) { return a != b; }},
        {"<", [](const Datum &a, const Datum &b) { return ordered(a, b, std::is_lt); }},
        {"<=", [](const Datum &a, const Datum &b) { return ordered(a, b, std::is_lteq); }},
        {">", [](const Datum &a, const Datum &b) { return ordered(a, b, std::is_gt); }},
        {">=", [](const Datum &a, const Datum &b) { return ordered(a, b, std::is_gteq); }},
        {"in", [](const Datum &item, const List &list) { return std::ranges::contains(list.items, item); }},
        {"in", [](const Datum &key, const Map &map) { return map.find(key) != nullptr; }, Cost::Shallow},
        {"-", [](qint64 a) { return checked<qint64, qint64>(qSubOverflow, 0, a); }},
        {"-", [](double a) { return -a; }},
        {"+", [](double a, double b) { return a + b; }},
        {"-", [](double a, double b) { return a - b; }},
        {"*", [](double a, double b) { return a * b; }},
        {"/", [](double a, double b) { return a / b; }},
        {"+", [](const Text &a, const Text &b) { return Text(a + b); }},
        {"+", [](const Bytes &a, const Bytes &b) { return Bytes{a.data + b.data}; }},
        {"+", [](const List &a, const List &b) { return joined(a, b); }, Cost::Shallow},
        {"+", [](Duration a, Duration b) { return checked<Duration, qint64>(qAddOverflow, a.count(), b.count()); }},
        {"-", [](Duration a, Duration b) { return checked<Duration, qint64>(qSubOverflow, a.count(), b.count()); }},
        {"+", [](Timestamp time, Duration by) { return shifted(time, by, 1); }},
        {"+", [](Duration by, Timestamp time) { return shifted(time, by, 1); }},
        {"-", [](Timestamp time, Duration by) { return shifted(time, by, -1); }},
        {"-", [](Timestamp later, Timestamp earlier) { return between(later, earlier); }},
    };
    std::ranges::copy(integerOperators<qint64>(), std::back_inserter(functions));
    std::ranges::copy(integerOperators<quint64>(), std::back_inserter(functions));
    return functions;
}

} // namespace slipway::cel
