// Follows openshift/kubernetes, openshift-kube-apiserver/admission/customresourcevalidation/kubecontrollermanager.
#include "validators/checks.h"

namespace slipway::validators {

void checkKubeControllerManager(Submission &submission)
{
    requireNameCluster(submission);
    // `oc apply` leaves a field alone that the manifest does not have, so only a written false counts.
    const Input flag = submission.spec()["useMoreSecureServiceCA"];
    if (submission.old["spec"]["useMoreSecureServiceCA"].toBool() && flag->position().isKnown() && !flag->toBool())
        refuse(flag, u"cannot be turned off once it is on"_s, u"Keep it true."_s);
}

} // namespace slipway::validators
