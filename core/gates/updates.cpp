#include "gates/updates.h"

#include "gates/gates.h"

namespace slipway {

Findings checkSetChange(const Selection &before, const Selection &after)
{
    const QString &from = before.featureSet;
    const QString &to = after.featureSet;
    const bool isRefused = isOneWay(from) ? to != from : from == featureSets::okd && to.isEmpty();
    if (!isRefused || after.source == Selection::Source::None)
        return {};
    // The HostedCluster's validation rule is on the key itself, so it does not run when the key is removed.
    if (after.source == Selection::Source::HostedCluster && !after.spec["featureSet"]->isSet()) {
        return {
            Finding(Rule::GateSetIrreversible, after.place(),
                    phrase(u"The cluster has the feature set %1, which it cannot leave. The API takes a HostedCluster "
                           u"without it, but what happens next is not known. Put \"featureSet: %1\" back.",
                           from))
                .as(Severity::Warning)};
    }
    return {{Rule::GateSetIrreversible, after.place(),
             phrase(u"A cluster with the feature set %1 can never change to %2. Keep %1, or install a new cluster.",
                    from, to.isEmpty() ? QString(featureSets::standard) : to)}};
}

} // namespace slipway
