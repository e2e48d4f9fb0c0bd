#pragma once

#include "admission/listing.h"
#include "review/review.h"
#include "widgets/sidebyside.h"

// What the Pods view sets side by side.
namespace slipway {

/// Compares the pod as submitted and as admitted. A comment line names the step above each run of its changes.
Comparison wholeChainComparison(const PodVerdict &verdict, RoutineChanges routine);
/// What is behind a line of that comparison. `line` counts from 1.
Place sourceOfPodLine(const PodVerdict &verdict, RoutineChanges routine, int side, int line);

/// Compares the pod before and after one step.
Comparison stepComparison(const PodVerdict &verdict, qsizetype step);

/// Compares the pod as a standalone and as a hosted cluster of the review's release would admit it.
Comparison topologyComparison(const PodVerdict &verdict, const Review &review);

} // namespace slipway
