#pragma once

#include "document/field.h"
#include "finding/finding.h"
#include "kube/version.h"

namespace slipway {

/// Converts a decoded config from spec 2 to spec 3, as the machine-config operator does.
Value convertSpec2(const Field &config, Version version, Findings &errors);

} // namespace slipway
