#include "cluster/policyupdate.h"

#include "acm/delivery.h"
#include "cluster/whatif.h"

namespace slipway {

PolicyUpdate updateByPolicies(const Cluster &before, const ClusterPtr &after)
{
    if (!before.policies || before.policies == after->policies)
        return {after};
    const acm::Delivery none{.beneath = after->index};
    const acm::Outcome outcome = acm::outcomeAfter(*before.policies, after->policies ? *after->policies : none);

    WhatIf update;
    for (const ObjectPtr &object : outcome.objects) {
        if (const ObjectPtr fresh = after->find(object->id); !fresh || fresh->value != object->value)
            update.applied.append(object);
    }
    QSet<ObjectId> deleted = outcome.deleted;
    deleted.removeIf([&](const ObjectId &id) { return !after->find(id); });
    update.removes = [&](const Object &object) { return deleted.contains(object.id); };
    return {update.applied.isEmpty() && deleted.isEmpty() ? after : suppose(*after, update), outcome.findings};
}

} // namespace slipway
