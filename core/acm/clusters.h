#pragma once

#include "acm/managedcluster.h"
#include "sources/object.h"

#include <optional>

namespace slipway {

/// The ManagedClusters and ClusterInstances, sorted by name. Without any, one entry for each distinct selector, but
/// only if policies under different selectors deliver the same object. Otherwise empty.
QList<ManagedCluster> managedClustersAmong(const Objects &objects);

/// The one of those that goes by `name`, or the only one, with `statedLabels` on top. Without such a cluster the labels
/// alone describe one. With neither there is none, and every policy counts.
std::optional<ManagedCluster> managedClusterCalled(const QString &name, const Value &statedLabels,
                                                   const Objects &objects);

} // namespace slipway
