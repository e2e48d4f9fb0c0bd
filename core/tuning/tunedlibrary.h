#pragma once

#include "tuning/profile.h"
#include "tuning/tunedprofile.h"

namespace slipway {

/// An entry of a Tuned's `spec.recommend`.
struct Recommendation {
    QString tuned; ///< The name of the Tuned that has it.
    QString profile;
    qint64 priority = 0; ///< The lowest wins.
    Field match;
    Field machineConfigLabels;
    Place place;

    /// Whether its `match` takes a node with these labels. No entry takes all nodes. Labels of pods never match.
    bool matches(const Value &nodeLabels) const;
};

/// All that the Tuneds of a cluster define and recommend, with the operator's default Tuned.
struct TunedLibrary {
    Version release;
    QMap<QString, TunedProfile> profiles;
    QList<Recommendation> recommendations; ///< In the order in which they are tried.
    Findings findings; ///< About texts that cannot be read, and names that are defined twice.
};

/// The Tuned that each of `performanceProfiles` gives takes the place of any of that name in `tuneds`.
TunedLibrary libraryOf(const Objects &tuneds, const QList<PerformanceProfile> &performanceProfiles, Version release);

/// The parts of a Tuned that can lead to a kernel argument. Two Tuneds with the same give the same command lines.
Value bootSettingsOf(const Object &tuned);

} // namespace slipway
