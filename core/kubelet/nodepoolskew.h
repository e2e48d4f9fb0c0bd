#pragma once

#include "cluster/reader.h"
#include "kubelet/minimum.h"

namespace slipway {

/// NodePools whose release leads their HostedCluster's, or lags it by more than HyperShift allows.
Findings checkNodePoolSkew(const ClusterReader &cluster);

/// The names of the NodePools whose release has a Kubernetes below the minimum, with a warning for each.
QStringList findNodePoolsBelow(const Minimum &minimum, const ClusterReader &cluster, const Release &release,
                               Findings &findings);

} // namespace slipway
