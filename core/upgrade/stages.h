#pragma once

#include "machineconfig/renderedcluster.h"

// The cluster at each release of an upgrade. An upgraded cluster is not a fresh one: it keeps what it once had.
namespace slipway {

/// The same cluster after its upgrade to `release`, which must be the next one. `stage` has the built-in templates.
RenderedCluster nextStage(const RenderedCluster &stage, Version release);

/// `spec.cgroupMode` of the Node config if it asks for v1, or else an absent value.
Field cgroupV1Setting(const Cluster &cluster);

} // namespace slipway
