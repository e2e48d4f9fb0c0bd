#pragma once

#include "cluster/cluster.h"

namespace slipway {

/// A hosted cluster as its NodePools see it.
struct NodePoolClusters {
    struct One {
        QString name;
        /// Has only the node config that this NodePool gets, aimed at `worker`. Its `findings` are about that config.
        ClusterPtr cluster;
        QStringList missingConfigMaps; ///< Named by the NodePool, and not in the workspace.
    };

    QList<One> each; ///< Sorted by name. Without NodePools there is one, named `worker`.
    Objects unrouted; ///< The user's node config and tuning that no NodePool gets.
};

NodePoolClusters splitByNodePool(const Cluster &cluster);

} // namespace slipway
