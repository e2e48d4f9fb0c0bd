#pragma once

#include "review/review.h"
#include "upgrade/upgrade.h"

// Whether a workspace can be used as it is, and on what that answer rests.
namespace slipway {

/// What the user means to do with the manifests.
enum class Purpose { Install, Change, Upgrade };

Purpose likelyPurpose(const Cluster &cluster);
/// Whether anything shows that the cluster exists, so that what would happen at an install does not matter.
bool isInstalled(const Cluster &cluster);

struct Readiness {
    enum class State {
        Ready,
        Partial, ///< There is no error in what was checked, but not everything was, or a step is left to do.
        Blocked,
        Drifts,
        Unknown
    };

    State state = State::Ready;
    QString summary; ///< A few words, such as "Ready to install".
    QString verdict; ///< A sentence or two.
    Place place; ///< Of the first obstacle.
};

/// The review must have looked for drift.
Readiness readinessToInstall(const Review &review);

Readiness readinessToApply(const Review &review);

/// There is no upgrade from the last release that Slipway knows.
Readiness readinessToUpgrade(const Review &review, const std::optional<Upgrade> &upgrade);

/// Something that Slipway could not know, or was told to pretend.
struct Assumption {
    QString text;
    Place place;
};

QList<Assumption> assumptionsOf(const Review &review);

} // namespace slipway
