#pragma once

#include "design/designsheet.h"
#include "editing/fileedit.h"

// Changing a value of the design sheet where the manifests spell it out.
namespace slipway {

/// The user's own text or number that the sheet shows as it is written. Absent for a value that is worked out.
Value statedValueOf(const DesignValue &value, const Cluster &cluster);

Result<FileEdit> restate(const DesignValue &value, const Value &wanted, const Cluster &cluster);

} // namespace slipway
