#pragma once

#include "cluster/cluster.h"

// Objects that hold node configuration, which Slipway names but does not apply.
namespace slipway {

/// Whether the object holds or generates others, as a Template or a PolicyGenerator does.
bool isWrapper(const Object &object);

/// A warning for each object that holds some.
Findings findWrappedObjects(const Cluster &cluster);

} // namespace slipway
