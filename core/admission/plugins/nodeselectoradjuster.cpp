// Follows openshift/kubernetes, openshift-kube-apiserver/admission/scheduler/nodeselectoradjuster/admission.go.
#include "admission/plugins/plugin.h"

namespace slipway {
namespace {

void adjustSelector(Attempt &attempt)
{
    attempt.explainAsRoutine(u"No rule is about this pod."_s);
    for (const AdjusterRule &rule : attempt.context.adjusters) {
        if (!rule.isAbout(attempt.pod))
            continue;
        const QString title =
            phrase(rule.place.file.isEmpty() ? u"The rule %1"_s : u"The drafted rule %1"_s, rule.name);
        if (const QString objection = rule.objectionTo(attempt.pod); !objection.isEmpty()) {
            attempt.explain(phrase(u"%1 is about this pod, but does not act: %2.", title, objection), rule.place);
            continue;
        }
        attempt.pod = rule.applyTo(attempt.pod);
        attempt.explain(phrase(u"%1 matches on a %2 cluster.", title, topologyName(rule.topology)), rule.place);
        return;
    }
}

} // namespace

const Plugin plugins::nodeSelectorAdjuster{
    .name = "scheduling.openshift.io/NodeSelectorAdjuster"_L1,
    .purpose = u"Keeps certain optional operators on control-plane nodes where there are some, and frees them where "
               u"there are none.",
    .mutate = adjustSelector,
    .isOn = [](const AdmissionContext &context) { return !context.adjusters.isEmpty(); },
};

} // namespace slipway
