#pragma once

#include "tuning/tunedlibrary.h"

namespace slipway {

namespace limits {
inline constexpr qsizetype tunedIncludes = 100; ///< Profiles that include each other in one chain.
} // namespace limits

/// Why Slipway cannot tell a kernel command line.
struct TunedDoubt {
    QString why; ///< A clause.
    Place place;
};

/// A profile with all that it includes.
struct LoadedProfiles {
    QList<TunedProfile> profiles; ///< In merge order: what a profile includes comes before it.
    std::optional<TunedDoubt> doubt; ///< About the first include that could not be followed.
    bool fails = false; ///< A profile is missing or cannot be read, so TuneD applies none of them.
    bool dependsOnNode = false;
    Findings findings; ///< About includes that are missing or run in a circle.
};

/// Loads what the entries recommend, depth first and each profile once.
LoadedProfiles loadProfiles(const QList<Recommendation> &roots, const TunedLibrary &library, const Hardware &hardware);

} // namespace slipway
