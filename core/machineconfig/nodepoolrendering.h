#pragma once

#include "machineconfig/rendering.h"

namespace slipway {

/// `renderConfigs` for a hosted cluster: one pool for each NodePool, at the NodePool's own release.
Rendering renderNodePools(const ClusterReader &cluster, const Release &release, const Gates &gates,
                          const RenderOptions &options, const Rendering *previous);

} // namespace slipway
