#include "cel/functions.h"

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

} // namespace

Functions collectionFunctions()
{
    using In = const List &;
    return {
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
        {"optional.none", [] { return Optional(); }},
        {"optional.of", [](const Datum &datum) { return Optional{{datum}}; }, Cost::Constant},
        {"hasValue", [](const Optional &optional) { return !optional.held.isEmpty(); }, Cost::Constant},
        {"value",
         [](const Optional &optional) {
             return optional.held.isEmpty() ? fault(u"an optional has no value") : optional.held.first();
         },
         Cost::Constant},
    };
}

} // namespace slipway::cel
