#pragma once

#include "machineconfig/rendering.h"

// Mistakes that the API server accepts silently, although the manifest will not do what its author meant.
namespace slipway {

struct Admission;

struct Mistakes {
    /// The findings of each MachineConfig on its own, kept for the next review.
    QList<std::pair<MachineConfigPtr, Findings>> byConfig;
    Findings findings;
};

Mistakes findMistakes(const ClusterReader &cluster, const Release &release, const Rendering &rendering,
                      const Mistakes *previous = nullptr);

/// Those in the user's other objects. They are apart so that an edit of a workload looks at no pool again.
struct ObjectMistakes {
    Findings findings;
};

ObjectMistakes findObjectMistakes(const ClusterReader &cluster, const Release &release);

/// For each pod that no SCC admits, a binding that would have let it in but for its namespace.
Findings findGrantsElsewhere(const Cluster &cluster, const Admission &admission);

} // namespace slipway
