// Follows openshift/machine-config-operator, the admission policies in manifests/machineconfigcontroller.
#include "validators/checks.h"

namespace slipway::validators {

void guardOperatorNetworkPolicies(Submission &submission)
{
    const Input metadata = submission.object["metadata"];
    const bool isManaged = metadata["namespace"].text() == "openshift-machine-config-operator"
        && kubechecks::isAmong(submission.name(),
                               {"default-deny", "allow-all-egress", "allow-machine-config-operator",
                                "allow-machine-config-controller", "allow-machine-os-builder"});
    // The operator has made these, so to apply one is to update it.
    if (isManaged && submission.release.behaviours.guardsOperatorNetworkPolicies && !metadata["uid"])
        refuseValue(metadata["name"], u"belongs to the Machine Config Operator"_s, u"Give your policy another name."_s);
}

} // namespace slipway::validators
