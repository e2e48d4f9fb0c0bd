#pragma once

#include "cluster/cluster.h"

namespace slipway {

/// An error that blames the lack of a grant or a pool is only a warning while the cluster has a source that may supply
/// it: a kustomization that fails to build, or a patch that Slipway does not apply.
Findings downgradedForMissingObjects(Findings findings, const Cluster &cluster);

} // namespace slipway
