// Follows openshift/cluster-network-operator, the admission policies in bindata.
#include "validators/checks.h"

namespace slipway::validators {

void guardPrimaryNetwork(Submission &submission)
{
    constexpr QByteArrayView key("k8s.ovn.org/primary-user-defined-network");
    const Input label = submission.object["metadata"]["labels"][key];
    const bool hadLabel = submission.old["metadata"]["labels"][key].exists();
    if (submission.old.exists() && hadLabel != label->exists() && submission.hasFeature(u"NetworkSegmentation"_s))
        refuse(label, hadLabel ? u"cannot be removed"_s : u"cannot be added to a namespace that exists"_s,
               u"Leave it as it was, or make a new namespace."_s);
}

} // namespace slipway::validators
