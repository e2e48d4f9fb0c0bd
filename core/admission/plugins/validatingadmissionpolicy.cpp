// Follows kubernetes/apiserver, pkg/admission/plugin/policy/validating/plugin.go.
#include "admission/plugins/policysteps.h"
#include "policy/validating.h"

#include <algorithm>

namespace slipway {
namespace {

/// The server has named the pod by now, and given it a phase.
Value podAsValidated(const Attempt &attempt)
{
    Value pod = withControllerMetadata(attempt.pod, *attempt.trace.source);
    if (pod["metadata"]["name"].isZero())
        pod = withValueAt(pod, {"metadata", "name"}, QByteArray(pod["metadata"]["generateName"].utf8() + "xxxxx"));
    pod = withContainers(pod, [](const Container &container) {
        return withMissing(container.value, Value::map({{"resources", Value::map()}}));
    });
    return withValueAt(pod, {"status", "phase"}, "Pending");
}

void validatePodByPolicies(Attempt &attempt)
{
    QList<PolicyTurn> turns =
        runValidatingPolicies(attempt.context.policies->validating, podRequestOf(attempt), podAsValidated(attempt));
    if (turns.isEmpty())
        attempt.explainAsRoutine(u"No policy matches the pod."_s);
    // The chain ends with the step that refuses, so all refusals share the last one.
    std::ranges::stable_partition(turns,
                                  [](const PolicyTurn &turn) { return !turn.has(PolicyRemark::Effect::Denies); });
    for (const PolicyTurn &turn : std::as_const(turns)) {
        if (!attempt.isRefused())
            beginPolicyStep(attempt, turn);
        recordPolicyTurn(attempt, turn, u"The policy has no objection."_s);
    }
}

} // namespace

const Plugin plugins::validatingAdmissionPolicy{
    .name = "ValidatingAdmissionPolicy"_L1,
    .purpose = u"Checks the pod against the cluster's ValidatingAdmissionPolicies.",
    .validate = validatePodByPolicies,
    .isOn = [](const AdmissionContext &context) { return !context.policies->validating.isEmpty(); },
};

} // namespace slipway
