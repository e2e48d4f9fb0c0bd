#pragma once

#include "impact/transition.h"

// What a change does to the nodes of a NodePool, beyond what its rendered config shows.
namespace slipway {

/// Whether the NodePool gets new machines for a change, instead of an update in place.
bool replacesNodes(const Object &nodePool);

/// For a pool of a hosted cluster. `before` is null if the NodePool is new, and `after` if it is removed.
Transition nodePoolTransition(const RenderedPool *before, const RenderedPool *after, const RenderedCluster &cluster,
                              DaemonSettings settings);

} // namespace slipway
