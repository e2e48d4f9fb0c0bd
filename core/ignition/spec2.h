#pragma once

#include "document/field.h"
#include "finding/finding.h"

namespace slipway {

/// A decoded config of spec 2 as spec 3, converted as the machine-config operator does it.
Value convertSpec2(const Field &config, Findings &errors);

} // namespace slipway
