#pragma once

#include "cluster/cluster.h"

namespace slipway {

/// A Kustomize base that no overlay builds is not yet what a cluster gets. This turns the errors about what an overlay
/// is to supply into warnings: fields that are missing, and values such as FROM_OVERLAY.
Findings withUnfinishedBasesExcused(Findings findings, const Cluster &cluster);

} // namespace slipway
