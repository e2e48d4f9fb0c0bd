#pragma once

#include "machineconfig/rendering.h"

// What the API server takes without a word, although it will not do what its author meant.
namespace slipway {

struct Mistakes {
    /// What each MachineConfig showed by itself, kept for the next review.
    QList<std::pair<MachineConfigPtr, Findings>> byConfig;
    Findings findings;
};

Mistakes findMistakes(const ClusterReader &cluster, const Release &release, const Rendering &rendering,
                      const Mistakes *previous = nullptr);

} // namespace slipway
