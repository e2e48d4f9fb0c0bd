#pragma once

#include "workspace/workspace.h"

// The clusters of a folder in which nothing states them.
namespace slipway {

enum class OverlayGrouping {
    AsNeeded, ///< Overlays that deliver no object in common are one cluster.
    ByFolderName,
};

/// The ManagedClusters or Placements if there are any, and else the overlays, grouped by the names of their folders.
QList<ClusterPlan> guessClusters(const Sources &sources, const QList<EntryPoint> &overlays, OverlayGrouping grouping);

/// Which of these deliver mostly the same objects as another of them, so that no cluster would take both.
QList<bool> findVariants(const QList<Objects> &deliveries);

} // namespace slipway
