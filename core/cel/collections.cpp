#include "cel/functions.h"

#include <QSet>

#include <algorithm>

namespace slipway::cel {
namespace {

Datum sumOf(const List &list)
{
    static const Overloads plus = overloadsOf("+", 2);
    // This is enough for numbers and durations, and nothing else can be summed.
    qint64 stepsLeft = 4 * list.items.size();
    const auto add = [&](const Datum &sum, const Datum &item) {
        return sum.isFault() ? sum : call(plus, std::array{sum, item}, stepsLeft);
    };
    return std::ranges::fold_left_first(list.items, add).value_or(qint64{0});
}

Datum extremeOf(const List &list, const auto &isBefore)
{
    return list.items.isEmpty() ? fault(u"an empty list has no least or greatest item")
                                : *std::ranges::min_element(list.items, isBefore);
}

bool holdsAll(const List &list, const List &wanted)
{
    return std::ranges::all_of(wanted.items, [&](const Datum &item) { return list.items.contains(item); });
}

bool holdsAny(const List &list, const List &wanted)
{
    return std::ranges::any_of(wanted.items, [&](const Datum &item) { return list.items.contains(item); });
}

Datum slice(const List &list, qint64 begin, qint64 end)
{
    if (begin < 0 || begin > end || end > list.items.size())
        return fault(u"a slice lies outside its list");
    return List{list.items.sliced(begin, end - begin)};
}

void appendFlat(QList<Datum> &flat, const List &list, qint64 depth)
{
    for (const Datum &item : list.items) {
        if (const auto *inner = item.as<List>(); inner && depth > 0)
            appendFlat(flat, *inner, depth - 1);
        else
            flat.append(item);
    }
}

Datum flattened(const List &list, qint64 depth)
{
    if (depth < 0)
        return fault(u"a list is flattened to a negative depth");
    List flat;
    appendFlat(flat.items, list, depth);
    return flat;
}

List distinct(const List &list)
{
    List kept;
    QSet<Datum> seen;
    for (const Datum &item : list.items) {
        if (!seen.contains(item))
            kept.items.append(item);
        seen.insert(item);
    }
    return kept;
}

Datum range(qint64 count)
{
    // The cost of a call follows from the size of its arguments, which says nothing here.
    constexpr qint64 longest = 1000;
    if (count > longest)
        return unknown(phrase(u"it makes a range of more than %1 numbers", longest));
    List numbers;
    for (qint64 number = 0; number < count; ++number)
        numbers.items.append(number);
    return numbers;
}

Datum unwrapped(const List &optionals)
{
    List values;
    for (const Datum &item : optionals.items) {
        if (!item.as<Optional>())
            return fault(u"%1 is no optional", item.type().name);
        values.items += item.as<Optional>()->held;
    }
    return values;
}

bool isZeroValue(const Datum &datum)
{
    static const QList<Datum> zeros{Datum(), false, qint64{0}, Text(), Bytes(), Duration(), List(), Map()};
    return zeros.contains(datum);
}

Functions optionalFunctions()
{
    using In = const List &;
    return {
        {"optional.none", [] { return Optional(); }},
        {"optional.of", [](const Datum &datum) { return Optional{{datum}}; }, Cost::Constant},
        {"optional.ofNonZeroValue",
         [](const Datum &datum) { return isZeroValue(datum) ? Optional() : Optional{{datum}}; }, Cost::Constant},
        {"optional.unwrap", [](In list) { return unwrapped(list); }},
        {"unwrapOpt", [](In list) { return unwrapped(list); }},
        {"first", [](In list) { return Optional{list.items.mid(0, 1)}; }, Cost::Constant},
        {"last", [](In list) { return Optional{list.items.mid(list.items.size() - 1)}; }, Cost::Constant},
        {"hasValue", [](const Optional &optional) { return !optional.held.isEmpty(); }, Cost::Constant},
        {"value",
         [](const Optional &optional) {
             return optional.held.isEmpty() ? fault(u"an optional has no value") : optional.held.first();
         },
         Cost::Constant},
    };
}

} // namespace

Datum sortedBy(const QList<Datum> &items, const QList<Datum> &keys)
{
    QList<qsizetype> order;
    for (const Datum &key : keys) {
        if (key.type() != keys.first().type() || (key <=> keys.first()) == std::partial_ordering::unordered)
            return fault(u"%1 and %2 cannot be sorted", keys.first().type().name, key.type().name);
        order.append(order.size());
    }
    std::ranges::stable_sort(order, [&](qsizetype a, qsizetype b) { return keys[a] < keys[b]; });
    List sorted;
    for (const qsizetype index : std::as_const(order))
        sorted.items.append(items[index]);
    return sorted;
}

Functions collectionFunctions()
{
    using In = const List &;
    Functions functions{
        {"size", [](In list) { return qint64{list.items.size()}; }, Cost::Constant},
        {"size", [](const Map &map) { return qint64{map.keys.size()}; }, Cost::Constant},
        {"sum", [](In list) { return sumOf(list); }},
        {"min", [](In list) { return extremeOf(list, std::less()); }},
        {"max", [](In list) { return extremeOf(list, std::greater()); }},
        {"isSorted", [](In list) { return std::ranges::is_sorted(list.items, std::less()); }},
        {"indexOf", [](In list, const Datum &item) { return qint64{list.items.indexOf(item)}; }},
        {"lastIndexOf", [](In list, const Datum &item) { return qint64{list.items.lastIndexOf(item)}; }},
        {"sets.contains", [](In a, In b) { return holdsAll(a, b); }, Cost::Product},
        {"sets.intersects", [](In a, In b) { return holdsAny(a, b); }, Cost::Product},
        {"sets.equivalent", [](In a, In b) { return holdsAll(a, b) && holdsAll(b, a); }, Cost::Product},
        {"slice", [](In list, qint64 begin, qint64 end) { return slice(list, begin, end); }, Cost::Shallow},
        {"reverse", [](In list) { return List{{list.items.rbegin(), list.items.rend()}}; }, Cost::Shallow},
        {"flatten", [](In list) { return flattened(list, 1); }},
        {"flatten", [](In list, qint64 depth) { return flattened(list, depth); }},
        {"distinct", [](In list) { return distinct(list); }, Cost::Rescan},
        {"sort", [](In list) { return sortedBy(list.items, list.items); }, Cost::Rescan},
        {"lists.range", [](qint64 count) { return range(count); }, Cost::Heavy},
    };
    std::ranges::move(optionalFunctions(), std::back_inserter(functions));
    return functions;
}

} // namespace slipway::cel
