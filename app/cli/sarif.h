#pragma once

#include "document/value.h"
#include "finding/finding.h"

namespace slipway {

/// A SARIF 2.1.0 log with one run, for code scanning in CI.
Value findingsAsSarif(const Findings &findings);

} // namespace slipway
