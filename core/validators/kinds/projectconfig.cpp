// Follows openshift/kubernetes, openshift-kube-apiserver/admission/customresourcevalidation/project.
#include "validators/checks.h"

namespace slipway::validators {

void checkProjectConfig(Submission &submission)
{
    constexpr qsizetype longestMessage = 4096;
    requireNameCluster(submission);
    checkReference(submission.spec()["projectRequestTemplate"]);
    if (const Input message = submission.spec()["projectRequestMessage"]; message.text().size() > longestMessage)
        refuse(message, phrase(u"is longer than %1 bytes", longestMessage), u"Shorten it."_s);
}

} // namespace slipway::validators
