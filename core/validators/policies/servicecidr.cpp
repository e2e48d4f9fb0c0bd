// Follows openshift/cluster-network-operator, the admission policies in bindata.
#include "validators/checks.h"

namespace slipway::validators {

void guardServiceCidr(Submission &submission)
{
    // One with a uid is the cluster's own, read back from it.
    if (submission.release.behaviours.guardsServiceCidrs && !submission.object["metadata"]["uid"])
        refuse(submission.spec(), u"would change the service network of a running cluster"_s,
               u"Remove the object, and choose the network in install-config.yaml."_s);
}

} // namespace slipway::validators
