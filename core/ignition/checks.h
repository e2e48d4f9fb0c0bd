#pragma once

#include "document/field.h"
#include "finding/finding.h"
#include "kube/version.h"

namespace slipway {

/// Validates a decoded config in the layout of spec 3, as Ignition does. `version` is the spec that it was written in.
Findings checkIgnition(const Field &config, Version version);

/// Reports only the entries that occur twice in a list. A merge would hide them.
Findings findRepeatedEntries(const Field &config);

} // namespace slipway
