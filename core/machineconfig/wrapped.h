#pragma once

#include "cluster/cluster.h"

// Objects that hold node configuration, which Slipway names but does not apply.
namespace slipway {

/// The node configuration at any depth inside a Policy, Template or the like.
QList<Value> wrappedObjects(const Object &wrapper);

/// A warning for each object that holds some.
Findings findWrappedObjects(const Cluster &cluster);

} // namespace slipway
