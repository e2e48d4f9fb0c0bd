#pragma once

#include "cluster/cluster.h"

namespace slipway {

/// The Butane files that no cluster uses, each with its MachineConfig and findings. Empty unless the cluster covers
/// the unused files.
QList<ManifestFilePtr> translateUnusedButane(const Cluster &cluster);

} // namespace slipway
