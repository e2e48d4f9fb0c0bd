#pragma once

#include "cluster/cluster.h"

namespace slipway {

/// A cluster as an update leaves it, where that is not what its policies would make of a fresh one.
struct PolicyUpdate {
    ClusterPtr cluster; ///< The new side itself, if nothing of the old policies stays.
    Findings findings;
};

/// Applies the policies of `after` to what those of `before` have left on the cluster.
PolicyUpdate updateByPolicies(const Cluster &before, const ClusterPtr &after);

} // namespace slipway
