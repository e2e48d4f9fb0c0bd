#pragma once

#include "tuning/profile.h"
#include "tuning/tunedprofile.h"

namespace slipway {

/// The TuneD profiles in the Tuned `openshift-node-performance-NAME`, as far as they lead to kernel arguments.
/// Each argument has the place of the field that asks for it.
QList<TunedProfile> tunedProfilesOf(const PerformanceProfile &profile);

} // namespace slipway
