// Follows openshift/kubernetes, openshift-kube-apiserver/admission/storage/performantsecuritypolicy/admission.go.
#include "admission/plugins/plugin.h"

namespace slipway {
namespace {

void applyStoragePolicy(Attempt &attempt, const char *labelKey, const char *field, const QStringList &choices)
{
    const Value context = attempt.spec()["securityContext"];
    if (!attempt.project.nameSpace->labels()[labelKey].exists() || context[field].exists())
        return;
    const Field label = attempt.project.labels()[labelKey];
    if (choices.contains(label->toString())) {
        attempt.pod = withSpec(attempt.pod, "securityContext", context.with(field, label.value()));
        attempt.explain(u"The namespace's labels say how volumes get their owner and SELinux label."_s, label.place());
    } else {
        attempt.trace.findings.append({Rule::StoragePolicyLabelInvalid, label.place(),
                                       phrase(u"The label %1 is %2, so pods get no %3 from it. Write %4.", labelKey,
                                              quoted(label->toString()), field, alternatives(choices))});
    }
}

void applyStoragePolicies(Attempt &attempt)
{
    applyStoragePolicy(attempt, "storage.openshift.io/fsgroup-change-policy", "fsGroupChangePolicy",
                       {u"Always"_s, u"OnRootMismatch"_s});
    applyStoragePolicy(attempt, "storage.openshift.io/selinux-change-policy", "seLinuxChangePolicy",
                       {u"MountOption"_s, u"Recursive"_s});
}

} // namespace

const Plugin plugins::performantSecurityPolicy{
    .name = "storage.openshift.io/PerformantSecurityPolicy"_L1,
    .purpose = u"Sets the namespace's default policies for changing the owner and SELinux label of volumes.",
    .mutate = applyStoragePolicies,
    .isOn =
        [](const AdmissionContext &context) {
            return context.facts.hasStoragePolicyPlugin && context.settings.gates.hasStoragePolicy;
        },
};

} // namespace slipway
