#pragma once

#include "release/facts.h"

// The releases that are compiled in. Each part loads on first use, from any thread.
namespace slipway {

inline constexpr Version defaultRelease{4, 22};

/// Oldest first.
const QList<Version> &coveredReleases();
QStringList coveredReleaseNames();

/// `version` must be covered.
const ReleaseFacts &releaseFacts(Version version);
const MachineFacts &machineFacts(Version version);

} // namespace slipway
