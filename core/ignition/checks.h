#pragma once

#include "document/field.h"
#include "finding/finding.h"
#include "kube/version.h"

namespace slipway {

/// Ignition's own validation of a decoded config in the layout of spec 3. `version` is the one it was written in.
Findings checkIgnition(const Field &config, Version version);

/// Only the entries that a list has twice, which a merge would hide.
Findings findRepeatedEntries(const Field &config);

} // namespace slipway
