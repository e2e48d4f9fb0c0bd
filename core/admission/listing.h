#pragma once

#include "admission/verdict.h"

// A pod as YAML, with the step behind each line.
namespace slipway {

struct PodLine {
    QString text;
    const AdmissionStep *step = nullptr; ///< The verdict's that wrote or removed the line, if one did.
    Position position; ///< In the source, for a line that is written there.
};

enum class RoutineChanges { Hidden, Shown };

struct PodListing {
    QList<PodLine> submitted; ///< `step` is the one that removed the line.
    QList<PodLine> admitted; ///< Or as far as it got. `step` is the one that wrote the line.
};

PodListing listingOf(const PodVerdict &verdict, RoutineChanges routine);

} // namespace slipway
