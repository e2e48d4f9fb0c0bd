#pragma once

#include "identity/kind.h"

namespace slipway {

/// Whether HyperShift takes this kind in the ConfigMaps of a NodePool's `spec.config`.
bool isNodePoolConfig(Kind kind);

} // namespace slipway
