#pragma once

#include "cluster/cluster.h"

namespace slipway {

/// A Kustomize base that no overlay builds is not yet what a cluster gets, and nor is a policy generator's source that
/// no generator takes. This turns the errors about what a patch is to supply into warnings: fields that are missing,
/// and values such as FROM_OVERLAY.
Findings withUnfinishedBasesExcused(Findings findings, const Cluster &cluster);

} // namespace slipway
