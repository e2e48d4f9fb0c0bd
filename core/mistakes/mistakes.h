#pragma once

#include "machineconfig/rendering.h"

// Mistakes that the API server accepts silently, although the manifest will not do what its author meant.
namespace slipway {

struct Mistakes {
    /// The findings of each MachineConfig on its own, kept for the next review.
    QList<std::pair<MachineConfigPtr, Findings>> byConfig;
    Findings findings;
};

Mistakes findMistakes(const ClusterReader &cluster, const Release &release, const Rendering &rendering,
                      const Mistakes *previous = nullptr);

} // namespace slipway
