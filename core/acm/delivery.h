#pragma once

#include "acm/plan.h"
#include "sources/objectindex.h"

namespace slipway::acm {

/// What enforced templates make of a cluster's objects.
struct Outcome {
    Objects objects; ///< Created or changed, each once.
    QSet<ObjectId> deleted; ///< With the dump's objects that those own.
    QList<std::pair<Finding, ObjectPtr>> unapplied; ///< Each with the reason.
    Findings findings;
};

/// A cluster's policies, and what they did to it.
struct Delivery {
    PolicyPlan plan;
    ObjectIndex beneath; ///< The objects before any policy acted.
    Outcome outcome;
};

/// Enforces the plan. What cannot be applied joins its unknowns.
Delivery deliver(PolicyPlan plan, const ObjectIndex &beneath);

/// What `now` makes of a cluster on which `earlier` has acted. Nothing that a policy wrote goes by itself.
Outcome outcomeAfter(const Delivery &earlier, const Delivery &now);

} // namespace slipway::acm
