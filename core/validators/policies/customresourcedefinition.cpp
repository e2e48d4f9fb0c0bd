// Follows openshift/cluster-ingress-operator, the admission policy in manifests.
#include "validators/checks.h"

namespace slipway::validators {

void guardGatewayDefinitions(Submission &submission)
{
    const Behaviours &behaviours = submission.release.behaviours;
    const Input group = submission.spec()["group"];
    const bool isGuarded = (behaviours.guardsGatewayDefinitions && group.text() == "gateway.networking.k8s.io")
        || (behaviours.guardsExperimentalGatewayDefinitions && group.text() == "gateway.networking.x-k8s.io");
    // One with a uid is the cluster's own, read back from it for its schema.
    if (isGuarded && !submission.object["metadata"]["uid"])
        refuseValue(group, u"is the Ingress Operator's to install"_s,
                    u"Remove the CRD: the cluster has the Gateway API."_s);
}

} // namespace slipway::validators
