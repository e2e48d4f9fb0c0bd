#pragma once

#include "workspace/expansion.h"
#include "workspace/workspace.h"

namespace slipway {

/// Whether HyperShift takes this kind in the ConfigMaps of a NodePool's `spec.config`.
bool isNodePoolConfig(Kind kind);

/// The node configuration in the ConfigMaps that a NodePool names, aimed at the pool `worker` as HyperShift does it.
Objects unwrapNodePool(const Object &nodePool, const Workspace &workspace, ExpansionBudget &expansion,
                       Findings &findings);

} // namespace slipway
