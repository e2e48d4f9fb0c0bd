#pragma once

#include "cluster/cluster.h"

// Where each object of a hosted workspace goes.
namespace slipway {

enum class Destination {
    Management,
    Guest,
    Configuration, ///< Its spec goes into the HostedCluster's.
    NodeConfig,
    Tuning,
    Nowhere,
};

struct HostedRouting {
    ObjectPtr hostedCluster;
    Objects nodePools; ///< The cluster's own.

    Destination destinationOf(const Object &object) const;
    /// The warning for an object that is left out, if it is.
    Findings checkRoute(const Object &object) const;
};

/// Fails unless the workspace has exactly one HostedCluster.
std::expected<HostedRouting, Finding> routingOf(const Cluster &cluster);

} // namespace slipway
