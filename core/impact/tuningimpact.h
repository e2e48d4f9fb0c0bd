#pragma once

#include "machineconfig/renderedcluster.h"

// What a change of PerformanceProfiles and Tuneds does beyond what each side renders by itself.
namespace slipway {

/// `after`, less what its dump still has from the PerformanceProfiles that the change deletes.
ClusterPtr withoutDeletedProfiles(const ClusterPtr &after, const Cluster &before);

/// The operator deletes `50-nto-POOL` when no Tuned names the pool any more, and leaves it as it was while it cannot
/// work out a new line. Returns the cluster of `after` with that done.
ClusterPtr withTunedConfigsSettled(const Rendering &before, const RenderedCluster &after);

/// Warns where a pool's arguments stay the same on the assumed processor, but would change on another.
Findings findChangesOnOtherProcessors(const Rendering &before, const Rendering &after);

/// A sentence for each pool whose kernel arguments rest on its hardware.
QStringList hardwareAssumptionsOf(const Rendering &rendering);

} // namespace slipway
