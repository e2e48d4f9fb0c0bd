#pragma once

#include "impact/impact.h"
#include "report/blocks.h"

#include <array>
#include <functional>

namespace slipway {

struct ReportOptions {
    std::array<QString, 2> sideNames;
    Findings ofStep; ///< The impact's findings, and any that the caller adds to them.
    std::function<QString(const QString &)> withDisplayPaths =
        std::identity(); ///< Rewrites the paths in a text for the reader.
};

/// For whoever reviews a change: the verdict, new findings, pools, pods whose verdict changes, and decoded
/// differences. It runs every check on both sides. Secrets are masked.
Report changeReportOf(const Impact &impact, const ReportOptions &options);

/// Those of `findings` that `others` lack, wherever their text has moved to.
Findings findingsOnlyIn(const Findings &findings, const Findings &others);

} // namespace slipway
