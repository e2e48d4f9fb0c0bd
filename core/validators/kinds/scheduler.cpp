// Follows openshift/kubernetes, openshift-kube-apiserver/admission/customresourcevalidation/scheduler.
#include "validators/checks.h"

namespace slipway::validators {

void checkScheduler(Submission &submission)
{
    requireNameCluster(submission);
    checkReference(submission.spec()["policy"]);
}

} // namespace slipway::validators
