#pragma once

#include "admission/trace.h"

// A pod as YAML, with the step behind each line.
namespace slipway {

struct PodLine {
    QString text;
    const AdmissionStep *step = nullptr; ///< The step that wrote or removed the line, if any did.
    Position position; ///< The line's position in the manifest, if it is written there.
};

enum class RoutineChanges { Hidden, Shown };

struct PodListing {
    QList<PodLine> submitted; ///< `step` is the one that removed the line.
    QList<PodLine> admitted; ///< The pod as admitted, or as it was when refused. `step` is the one that wrote the line.
};

PodListing listingOf(const PodTrace &trace, RoutineChanges routine);

} // namespace slipway
