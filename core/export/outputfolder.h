#pragma once

#include "export/export.h"

// Writing safely. `.slipway-export.json` records what was written, so that Slipway replaces and removes only its own.
// While files are being renamed, `.slipway-pending.json` lists both the old and the new, for the run after a killed
// one.
namespace slipway {

/// Adds to the plan what stands in its way, and which of Slipway's earlier files are to go.
void checkOutputFolder(const ExportOptions &options, ExportPlan &plan);

Result<void> writeOutputFolder(const QString &folder, const ExportPlan &plan);

} // namespace slipway
