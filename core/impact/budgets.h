#pragma once

#include "impact/impact.h"

namespace slipway {

/// A warning for each PodDisruptionBudget that allows no eviction of a workload on nodes that the change drains.
Findings findBlockedDrains(const Impact &impact);

} // namespace slipway
