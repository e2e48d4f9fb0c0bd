// Follows openshift/cluster-network-operator, the admission policies in bindata.
#include "validators/checks.h"

namespace slipway::validators {

void guardEgressIpMark(Submission &submission)
{
    constexpr QByteArrayView key("k8s.ovn.org/egressip-mark");
    // `oc apply` keeps the cluster's mark if the manifest has none.
    const Input mark = submission.object["metadata"]["annotations"][key];
    if (mark && submission.release.behaviours.guardsEgressIpMarks
        && mark.value() != submission.old["metadata"]["annotations"][key])
        refuse(mark, u"is for OVN-Kubernetes alone to set"_s, u"Remove it."_s);
}

} // namespace slipway::validators
