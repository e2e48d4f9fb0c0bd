// Follows openshift/kubernetes, openshift-kube-apiserver/admission/customresourcevalidation/clusterresourcequota.
#include "kubechecks/kinds/resourcequota.h"
#include "kubechecks/labels.h"
#include "validators/checks.h"

namespace slipway::validators {

void checkClusterResourceQuota(Submission &submission)
{
    const Input selector = submission.spec()["selector"];
    const Input labels = selector["labels"];
    const bool hasLabels = !labels["matchLabels"]->isZero() || !labels["matchExpressions"]->isZero();
    if (!hasLabels && selector["annotations"]->isZero())
        refuse(selector, u"selects by nothing"_s, u"Give it labels or annotations that the projects have."_s);
    else if (!hasLabels && labels)
        refuse(labels, u"selects by nothing"_s, u"Remove it, or give it matchLabels."_s);
    kubechecks::checkLabelSelector(labels);
    kubechecks::checkAnnotations(selector["annotations"]);
    kubechecks::checkQuotaSpec(submission.spec()["quota"]);
}

} // namespace slipway::validators
