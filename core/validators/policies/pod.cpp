// Follows openshift/cluster-network-operator, the admission policies in bindata.
#include "validators/checks.h"

namespace slipway::validators {

void guardDefaultNetwork(Submission &submission)
{
    constexpr QByteArrayView key("v1.multus-cni.io/default-network");
    const Input annotation = submission.object["metadata"]["annotations"][key];
    if (submission.old.exists() && submission.release.behaviours.guardsDefaultNetwork
        && submission.hasFeature(u"PreconfiguredUDNAddresses"_s)
        && annotation.value() != submission.old["metadata"]["annotations"][key])
        refuse(annotation, u"cannot change once the pod exists"_s, u"Delete the pod and create it again."_s);
}

} // namespace slipway::validators
