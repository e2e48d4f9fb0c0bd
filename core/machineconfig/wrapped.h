#pragma once

#include "cluster/cluster.h"

// Objects that hold node configuration, which Slipway names but does not apply.
namespace slipway {

/// A warning for each object that holds some.
Findings findWrappedObjects(const Cluster &cluster);

} // namespace slipway
