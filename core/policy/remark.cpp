#include "policy/remark.h"

#include <algorithm>

namespace slipway {
namespace {

Rule ruleOfEffect(PolicyRemark::Effect effect)
{
    switch (effect) {
    case PolicyRemark::Effect::Denies:
        return Rule::AdmissionPolicyDenied;
    case PolicyRemark::Effect::Warns:
        return Rule::AdmissionPolicyWarning;
    case PolicyRemark::Effect::Undecided:
        break;
    }
    return Rule::AdmissionUndecided;
}

} // namespace

Finding PolicyRemark::toFinding(const Place &place) const
{
    return Finding(ruleOfEffect(effect), place, cause + u' ' + remedy).withRelated(origin, u"The policy"_s);
}

bool PolicyTurn::has(PolicyRemark::Effect effect) const
{
    return std::ranges::contains(remarks, effect, &PolicyRemark::effect);
}

} // namespace slipway
