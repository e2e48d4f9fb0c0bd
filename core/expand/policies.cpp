#include "acm/policies.h"
#include "acm/clusters.h"
#include "acm/delivery.h"
#include "expand/expansion.h"

#include <algorithm>

namespace slipway {

void expandPolicies(Expansion &expansion)
{
    const Objects hub = expansion.index.copies();
    if (std::ranges::none_of(hub, [](const ObjectPtr &object) { return acm::isPolicy(*object) && object->isOwn(); }))
        return;
    const std::optional<ManagedCluster> cluster =
        managedClusterCalled(expansion.clusterName, expansion.clusterLabels, hub);
    const auto linesOf = [&](const QString &file) { return expansion.sources.linesOf(file); };
    const auto delivery = std::make_shared<const acm::Delivery>(
        acm::deliver(acm::planPolicies(hub, cluster ? &*cluster : nullptr, linesOf), expansion.index));
    expansion.policies = delivery;
    expansion.findings += delivery->plan.findings + delivery->outcome.findings;

    Findings reportedAlready;
    if (const QSet<ObjectId> &deleted = delivery->outcome.deleted; !deleted.isEmpty()) {
        expansion.index = {};
        for (const ObjectPtr &object : hub) {
            if (!deleted.contains(object->id))
                expansion.index.add(object, reportedAlready);
        }
    }
    for (const ObjectPtr &object : delivery->outcome.objects)
        expansion.index.add(object, reportedAlready);
}

} // namespace slipway
