#include "cataloguing/combinations.h"

#include <algorithm>

namespace slipway {
namespace {

bool liesAtOrBelow(const Term &term, const Term &ancestor)
{
    return term.isOld == ancestor.isOld && term.path.mid(0, ancestor.path.size()) == ancestor.path;
}

/// The form that a text has if the aspect can be worked out from it.
QByteArrayView formBehind(Term::Aspect aspect)
{
    using enum Term::Aspect;
    if (aspect == Scheme || aspect == Host || aspect == UrlPath || aspect == QuerySize)
        return "url";
    if (aspect == Family || aspect == Prefix)
        return "cidr";
    return aspect == Seconds ? "duration" : "";
}

bool implies(const Condition &one, const Condition &other)
{
    using enum Condition::Test;
    if (one.isNegated)
        return other.isNegated && implies(negated(other), negated(one));
    if (other.isNegated)
        return one.test == Is && other.test == Is && one.term == other.term && one.operand != other.operand;
    if (other.test == Set)
        return liesAtOrBelow(one.term, other.term);
    if (other.test == Form && formBehind(one.term.aspect) == other.operand)
        return Term{one.term.path, one.term.isOld} == other.term;
    return one.term == other.term && one.test == other.test && one.operand == other.operand;
}

bool isImpliedBy(const Combination &known, const Condition &condition)
{
    return std::ranges::any_of(known, [&](const Condition &each) { return implies(each, condition); });
}

bool covers(const Combination &wider, const Combination &narrower)
{
    return std::ranges::all_of(wider, [&](const Condition &each) { return isImpliedBy(narrower, each); });
}

std::optional<Combination> joinedConditions(Combination known, const Combination &more)
{
    for (const Condition &condition : more) {
        if (isImpliedBy(known, negated(condition)))
            return std::nullopt;
        if (isImpliedBy(known, condition))
            continue;
        known.removeIf([&](const Condition &each) { return implies(condition, each); });
        known.append(condition);
    }
    return known;
}

} // namespace

Condition negated(Condition condition)
{
    condition.isNegated = !condition.isNegated;
    return condition;
}

Combinations eitherOf(const Combinations &one, const Combinations &other)
{
    Combinations kept;
    for (const Combination &next : one + other) {
        if (std::ranges::any_of(kept, [&](const Combination &each) { return covers(each, next); }))
            continue;
        kept.removeIf([&](const Combination &each) { return covers(next, each); });
        kept.append(next);
    }
    return kept;
}

Combinations bothOf(const Combinations &one, const Combinations &other)
{
    Combinations products;
    for (const Combination &left : one) {
        for (const Combination &right : other) {
            if (const auto both = joinedConditions(left, right))
                products.append(*both);
        }
    }
    return eitherOf(products, {});
}

} // namespace slipway
