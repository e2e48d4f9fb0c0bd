#pragma once

#include "workspace/workspace.h"

namespace slipway {

/// The node configuration in the ConfigMaps that a NodePool names, aimed at the pool `worker` as HyperShift does it.
Objects unwrapNodePool(const Object &nodePool, const Workspace &workspace, Findings &findings);

} // namespace slipway
