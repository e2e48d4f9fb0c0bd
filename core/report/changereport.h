#pragma once

#include "report/blocks.h"
#include "review/change.h"
#include "secrets/masking.h"

#include <array>
#include <functional>

namespace slipway {

struct ReportOptions {
    std::array<QString, 2> sideNames;
    std::function<QString(const QString &)> withDisplayPaths =
        std::identity(); ///< Rewrites the paths in a text for the reader.
    Secrets secrets = Secrets::Masked;
};

/// For whoever reviews a change: the verdict, new findings, pools, pods whose verdict changes, and decoded
/// differences. Secrets are masked.
Report changeReportOf(const ChangeReview &change, const ReportOptions &options);

} // namespace slipway
