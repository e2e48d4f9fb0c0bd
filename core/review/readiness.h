#pragma once

#include "review/review.h"

// Whether a workspace can be used as it is, and on what that answer rests.
namespace slipway {

struct Readiness {
    enum class State {
        Ready,
        Partial, ///< There is no error in what was checked, but not everything was.
        Blocked,
        Drifts,
        Unknown
    };

    State state = State::Ready;
    QString verdict; ///< A sentence or two.
    Place place; ///< Of the first obstacle.
};

/// The review must have looked for drift.
Readiness readinessToInstall(const Review &review);

/// For the step to the next release.
Readiness readinessToUpgrade(const Review &review);

/// Something that Slipway could not know, or was told to pretend.
struct Assumption {
    QString text;
    Place place;
};

QList<Assumption> assumptionsOf(const Review &review);

} // namespace slipway
