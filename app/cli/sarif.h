#pragma once

#include "cluster/reportedfindings.h"
#include "document/value.h"

namespace slipway {

/// A SARIF 2.1.0 log with one run, for code scanning in CI.
/// GitHub refuses a result without a location, so a finding that has no file is put in `fallbackFile`.
Value findingsAsSarif(const ReportedFindings &findings, const QString &fallbackFile);

} // namespace slipway
