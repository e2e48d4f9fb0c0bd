// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"
#include "kubechecks/pod/podspec.h"

namespace slipway::kubechecks {
namespace {

void checkReplicationController(const Input &controller)
{
    const Input spec = controller["spec"];
    spec["replicas"].checkNotNegative();
    spec["minReadySeconds"].checkNotNegative();
    const Input pod = spec["template"];
    if (!pod.require(u"Describe the pods to run."))
        return;
    // Without a selector, the template's labels are the selector.
    if (!spec["selector"]->isZero())
        checkLabelsMatch(pod["metadata"]["labels"], Value::map({{"matchLabels", spec["selector"].value()}}));
    else if (pod["metadata"]["labels"]->isZero())
        spec["selector"].nonZero().require(u"Give the pod template labels, which then are the selector too.");
    checkPodTemplate(pod);
    checkRunsForever(pod, "ReplicationController");
}

Value withControllerDefaults(const Value &controller)
{
    const Value labels = controller["spec"]["template"]["metadata"]["labels"];
    const Value labelled = withDefault(controller, {"metadata", "labels"}, labels);
    return withTemplateDefaults(withDefault(labelled, {"spec", "selector"}, labels), {"spec", "template"});
}

} // namespace

const KindChecks replicationControllerChecks{
    .kind = {groups::core, "ReplicationController"},
    .check = checkReplicationController,
    .withDefaults = withControllerDefaults,
};

} // namespace slipway::kubechecks
