#pragma once

#include "cluster/reportedfindings.h"
#include "document/value.h"

namespace slipway {

/// A SARIF 2.1.0 log with one run, for code scanning in CI.
Value findingsAsSarif(const ReportedFindings &findings);

} // namespace slipway
