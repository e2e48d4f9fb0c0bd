// Follows kubernetes/kubernetes, pkg/apis/policy/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"

namespace slipway::kubechecks {
namespace {

void checkDisruptionBudget(const Input &budget)
{
    const Input spec = budget["spec"];
    checkShare(spec["minAvailable"]);
    checkShare(spec["maxUnavailable"]);
    if (spec["minAvailable"])
        spec["maxUnavailable"].forbid(u"beside minAvailable", u"Keep one of them.");
    checkLabelSelector(spec["selector"]);
    spec["unhealthyPodEvictionPolicy"].checkChoice({"IfHealthyBudget", "AlwaysAllow"});
}

} // namespace

const KindChecks podDisruptionBudgetChecks{.kind = {"policy", "PodDisruptionBudget"}, .check = checkDisruptionBudget};

} // namespace slipway::kubechecks
