#pragma once

#include "document/field.h"
#include "finding/finding.h"

namespace slipway {

/// Converts a decoded config from spec 2 to spec 3, as the machine-config operator does.
Value convertSpec2(const Field &config, Findings &errors);

} // namespace slipway
