// Follows openshift/kubernetes, openshift-kube-apiserver/admission/customresourcevalidation/network.
#include "validators/checks.h"

namespace slipway::validators {
namespace {

std::pair<int, int> nodePortsOf(const Value &spec)
{
    const QByteArrayList ends = spec["serviceNodePortRange"].utf8().split('-');
    return ends.size() == 2 ? std::pair(ends.first().toInt(), ends.last().toInt()) : std::pair(30'000, 32'767);
}

} // namespace

void checkNetworkConfig(Submission &submission)
{
    requireNameCluster(submission);
    const auto [first, last] = nodePortsOf(submission.spec().value());
    const auto [oldFirst, oldLast] = nodePortsOf(submission.old["spec"]);
    if (submission.old.exists() && (first > oldFirst || last < oldLast))
        refuse(submission.spec()["serviceNodePortRange"],
               phrase(u"would be %1-%2, which leaves out ports of the present %3-%4", first, last, oldFirst, oldLast),
               u"The range can only grow: write one that covers the present one."_s);
}

} // namespace slipway::validators
