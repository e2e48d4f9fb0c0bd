#pragma once

#include "report/blocks.h"
#include "upgrade/upgrade.h"

namespace slipway {

/// For whoever carries an upgrade out: the verdict, the steps with their commands, and what each pool goes through.
Report runbookReportOf(const Upgrade &upgrade);

} // namespace slipway
