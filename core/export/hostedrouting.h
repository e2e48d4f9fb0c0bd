#pragma once

#include "cluster/cluster.h"

// Where each object of a hosted workspace goes. HyperShift would put every node config on every node that is given
// it, whatever role it names, so Slipway does the aiming.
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
    QStringList nodePools; ///< The names of the cluster's own.

    Destination destinationOf(const Object &object) const;
    /// Whether node config or tuning is meant for that NodePool.
    bool reaches(const Object &object, const QString &nodePool) const;
    /// The warning for an object that is left out, if it is.
    Findings checkRoute(const Object &object) const;
};

/// Fails unless the workspace has exactly one HostedCluster.
std::expected<HostedRouting, Finding> routingOf(const Cluster &cluster);

/// The key of `spec.configuration` that takes this object's spec; empty if there is none.
QByteArray configurationKeyOf(const Object &object);

} // namespace slipway
