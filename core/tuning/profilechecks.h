#pragma once

#include "finding/finding.h"
#include "tuning/profile.h"

namespace slipway {

/// What the operator's webhook refuses in one profile. `nodes` are those that its `nodeSelector` selects.
Findings refusalsOf(const PerformanceProfile &profile, const Objects &nodes);

/// The refusal of a profile that selects the same nodes as one that is there already.
Finding repeatedNodeSelector(const Object &profile, const Object &earlier);

/// Warns of fields that are accepted and do nothing.
Findings ignoredFieldsOf(const PerformanceProfile &profile);

} // namespace slipway
