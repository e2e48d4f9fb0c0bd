#pragma once

#include "review/review.h"

namespace slipway {

/// What would stop an install, for a review that may not have looked for drift.
struct InstallFindings {
    Drift drift; ///< It saves the next call most of its work.
    ReportedFindings findings;
};

InstallFindings installFindingsOf(const Review &review, const InstallFindings &previous = {});

} // namespace slipway
