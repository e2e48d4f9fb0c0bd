#pragma once

#include "report/blocks.h"
#include "review/workspacechange.h"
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
/// The same for several clusters: one row for those that fare alike, and then the details of each distinct change.
Report changeReportOf(const WorkspaceChange &change, const ReportOptions &options);

// The parts that those two share.

Emphasis emphasisOf(ChangeVerdict::Level level);
/// All but the verdict and the coverage.
QList<ReportBlock> changeDetailsOf(const ChangeReview &change, const ReportOptions &options);
/// The unknown changes, and then the new findings.
QList<ReportBlock> doubtBlocksOf(const QList<Unknown> &unknowns, const ReportedFindings &introduced,
                                 const ReportOptions &options);
QList<ReportBlock> gapBlocksOf(const Coverage &coverage, const ReportOptions &options);

} // namespace slipway
