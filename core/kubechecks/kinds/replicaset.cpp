// Follows kubernetes/kubernetes, pkg/apis/apps/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"
#include "kubechecks/pod/podspec.h"

namespace slipway::kubechecks {

void checkReplicatedPods(const Input &object)
{
    const Input spec = object["spec"];
    for (const Input &count : spec.setAmong({"replicas", "minReadySeconds", "revisionHistoryLimit"}))
        count.checkNotNegative();
    requireWorkloadSelector(spec);
    checkPodTemplate(spec["template"]);
    checkRunsForever(spec["template"], object["kind"].text());
}

void checkSelectorUnchanged(const Input &object, const Previous &old)
{
    checkUnchanged(object["spec"]["selector"], old["spec"]["selector"]);
}

const KindChecks replicaSetChecks{
    .kind = {"apps", "ReplicaSet"},
    .check = checkReplicatedPods,
    .withDefaults = [](const Value &set) { return withTemplateDefaults(set, {"spec", "template"}); },
    .checkUpdate = checkSelectorUnchanged,
};

} // namespace slipway::kubechecks
