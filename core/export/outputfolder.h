#pragma once

#include "export/export.h"

// Writing safely. The folder's record says what was written, so that Slipway replaces and removes only its own.
namespace slipway {

/// What becomes of Slipway's own files that are no longer planned.
enum class StaleFiles { Removed, Kept };

/// Adds to the plan what stands in its way, and which of Slipway's earlier files are to go.
void checkOutputFolder(const ExportOptions &options, StaleFiles stale, ExportPlan &plan);

/// The error is a whole message.
Result<void> writeOutputFolder(const QString &folder, const ExportPlan &plan);

} // namespace slipway
