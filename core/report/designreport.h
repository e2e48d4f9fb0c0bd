#pragma once

#include "report/blocks.h"
#include "review/readiness.h"

namespace slipway {

/// The design sheet as a document, with the verdict and what that assumes.
Report designReportOf(const Review &review, const Readiness &readiness);

} // namespace slipway
