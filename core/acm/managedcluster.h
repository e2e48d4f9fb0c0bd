#pragma once

#include "document/value.h"

namespace slipway {

/// A cluster as a hub's Placements see it.
struct ManagedCluster {
    QString name;
    Value labels; ///< Always a mapping.
    bool isPlacement = false; ///< It stands for all that one selector chooses, and has the fewest labels that do.
    bool isOnlyStated = false; ///< It is known from `slipway.yaml` alone.
    /// Those of `labels` that a template may read. A selector that takes several values for a key settles none.
    Value settledLabels;
};

} // namespace slipway
