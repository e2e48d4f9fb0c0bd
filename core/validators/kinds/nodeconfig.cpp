// Follows openshift/kubernetes, openshift-kube-apiserver/admission/customresourcevalidation/node.
#include "validators/checks.h"

namespace slipway::validators {

/// The minimum kubelet version is judged in core/kubelet.
void checkNodeConfig(Submission &submission)
{
    requireNameCluster(submission);
    const Input profile = submission.spec()["workerLatencyProfile"];
    const QByteArrayView after = profile.textOr("Default");
    const QByteArray written = submission.old["spec"]["workerLatencyProfile"].utf8();
    const QByteArrayView before = written.isEmpty() ? "Default" : QByteArrayView(written);
    const auto isExtreme = [](QByteArrayView name) { return name == "Default" || name == "LowUpdateSlowReaction"; };
    if (submission.old.exists() && before != after && isExtreme(before) && isExtreme(after))
        refuse(profile, phrase(u"cannot go from %1 to %2 in one step", before, after),
               u"Apply MediumUpdateAverageReaction first, and wait for the nodes."_s);
}

} // namespace slipway::validators
