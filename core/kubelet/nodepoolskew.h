#pragma once

#include "cluster/reader.h"

namespace slipway {

/// NodePools whose release leads their HostedCluster's, or lags it by more than HyperShift allows.
Findings checkNodePoolSkew(const ClusterReader &cluster);

} // namespace slipway
