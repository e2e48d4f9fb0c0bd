#pragma once

#include "workspace/workspace.h"

namespace slipway {

/// NodePools whose release leads their HostedCluster's, or lags it by more than HyperShift allows.
Findings checkNodePoolSkew(const Workspace &workspace);

} // namespace slipway
