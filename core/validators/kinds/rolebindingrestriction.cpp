// Follows openshift/kubernetes, openshift-kube-apiserver/admission/customresourcevalidation/rolebindingrestriction.
#include "kubechecks/labels.h"
#include "validators/checks.h"

#include <algorithm>

namespace slipway::validators {

void checkRoleBindingRestriction(Submission &submission)
{
    const Input restriction =
        submission.spec().requireOneOf({"userrestriction", "grouprestriction", "serviceaccountrestriction"});
    const auto isEmpty = [](const Value::Member &member) { return member.value.isZero(); };
    if (restriction && std::ranges::all_of(restriction->members(), isEmpty))
        refuse(restriction, u"allows nobody"_s, u"List at least one subject that may be bound."_s);
    for (const Input &selector : restriction["labels"].items())
        kubechecks::checkLabelSelector(selector);
}

} // namespace slipway::validators
