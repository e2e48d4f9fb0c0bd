#include "admission/plugins/plugin.h"
#include "admission/podfaults.h"
#include "admission/resources.h"

namespace slipway {
namespace {

Value withoutGatedFields(Value pod, const AdmissionGates &gates)
{
    if (!gates.hasUserNamespaces)
        pod = withSpec(pod, "hostUsers", {});
    if (gates.hasProcMount)
        return pod;
    return withContainers(pod, [](const Container &container) {
        const Value &context = container.security();
        return context["procMount"].exists()
            ? container.value.with("securityContext", context.with("procMount", "Default"))
            : container.value;
    });
}

void validateWholePod(Attempt &attempt)
{
    const Value kept = withoutGatedFields(attempt.pod, attempt.cluster.inputs.gates);
    const bool hasDropped = kept != attempt.pod;
    attempt.pod = withQosStatus(kept);
    if (hasDropped)
        attempt.explain(u"Drops hostUsers or procMount, whose feature gate is off, and sets the QoS class."_s);
    else
        attempt.explainAsRoutine(phrase(u"Sets the QoS class %1.", attempt.pod["status"]["qosClass"].utf8()));
    for (const Refusal &fault : podFaults(attempt.pod, attempt.cluster.inputs.gates))
        attempt.refuse(fault);
}

} // namespace

const Plugin plugins::validation{
    .name = "Validation"_L1,
    .purpose = u"Checks the pod as the mutating plugins left it against the rules of the API.",
    .validate = validateWholePod,
};

} // namespace slipway
