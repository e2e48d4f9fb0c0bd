#pragma once

#include "admission/listing.h"
#include "review/review.h"
#include "widgets/sidebyside.h"

#include <limits>

// What the Pods view sets side by side.
namespace slipway {

/// How the pod is listed.
struct ChainLayout {
    RoutineChanges routine = RoutineChanges::Hidden;
    /// A longer line has its value below its key, so that a narrow pane does not hide the value.
    int columns = std::numeric_limits<int>::max();
};

/// Compares the pod as submitted and as admitted. A comment line names the step above each run of its changes.
Comparison wholeChainComparison(const PodTrace &trace, ChainLayout layout);
/// What is behind a line of that comparison. `line` counts from 1.
Place sourceOfPodLine(const PodTrace &trace, ChainLayout layout, int side, int line);

/// Compares the pod before and after one step.
Comparison stepComparison(const PodTrace &trace, qsizetype step);

/// Compares the pod as a standalone and as a hosted cluster of that release would admit it.
Comparison topologyComparison(const PodVerdict &verdict, const Cluster &cluster, Version release);

} // namespace slipway
