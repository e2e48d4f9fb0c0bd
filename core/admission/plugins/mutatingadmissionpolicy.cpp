// Follows kubernetes/apiserver, pkg/admission/plugin/policy/mutating/plugin.go.
#include "admission/admissionkinds.h"
#include "admission/plugins/policysteps.h"
#include "admission/workloads.h"
#include "policy/storedform.h"

namespace slipway {
namespace {

void mutatePodByPolicies(Attempt &attempt)
{
    const Object &source = *attempt.trace.source;
    const Value before = attempt.pod;
    const QList<PolicyTurn> turns = runMutatingPolicies(attempt.context.policies->mutating, podRequestOf(attempt),
                                                        withControllerMetadata(before, source), attempt.mutations);
    if (turns.isEmpty())
        attempt.explainAsRoutine(u"No policy matches the pod."_s);
    for (const PolicyTurn &turn : turns) {
        beginPolicyStep(attempt, turn);
        const Value after = withoutControllerMetadata(turn.after, before, source);
        recordPolicyTurn(attempt, turn,
                         after == attempt.pod ? u"The pod is already as the policy wants it."_s
                                              : u"Applies the policy's mutations."_s);
        attempt.pod = after;
    }
}

/// The workload was admitted before its controller made the pod. `validate` reports what the policies say to it.
void mutateTemplateByPolicies(Attempt &attempt)
{
    const Object &source = *attempt.trace.source;
    const PolicySet &policies = *attempt.context.policies;
    const KindSchemaPtr schema = attempt.context.workloadSchemas.value(source.kind);
    if (!schema || source.is(kinds::pod))
        return;
    PolicyRequest request = policies.requestFor(source, schema);
    request.nameSpace = attempt.project.name();
    request.nameSpaceObject = attempt.project.nameSpace;
    const PolicyRequest ofPod = podRequestOf(attempt);
    Value workload = storedForm(source.value, source.type(), schema.get());
    const auto podOf = [&](const Value &value) { return submittedPod(source.holding(value), request.nameSpace); };
    for (const PolicyTurn &turn : runBothMutatingPasses(policies.mutating, request, workload)) {
        const Value pod = podOf(turn.after);
        if (pod == podOf(std::exchange(workload, turn.after)))
            continue;
        beginPolicyStep(attempt, turn);
        attempt.pod = ofPod.decode(pod).value_or(attempt.pod);
        attempt.explain(phrase(u"Changes the template when the %1 is applied.", source.kind),
                        turn.policy->object->place());
    }
}

bool hasMutatingPolicies(const AdmissionContext &context)
{
    return !context.policies->mutating.isEmpty();
}

} // namespace

const Plugin plugins::mutatingAdmissionPolicy{
    .name = "MutatingAdmissionPolicy"_L1,
    .purpose = u"Changes the pod as the cluster's MutatingAdmissionPolicies say.",
    .mutate = mutatePodByPolicies,
    .isOn = hasMutatingPolicies,
};

const Plugin plugins::templateMutation{
    .name = "MutatingAdmissionPolicy"_L1,
    .purpose = u"Changes a workload, and with it the template of its pods.",
    .mutate = mutateTemplateByPolicies,
    .isOn = hasMutatingPolicies,
};

} // namespace slipway
