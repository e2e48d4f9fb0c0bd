#pragma once

#include "review/review.h"

namespace slipway {

/// A review of each of a workspace's clusters, and of what none of them uses.
struct WorkspaceReview {
    QList<ReviewPtr> clusters; ///< Sorted by name.
    ReviewPtr library;
    ReportedFindings findings; ///< Each once, with the clusters where it holds.
    Coverage coverage;
};

using OptionsForCluster = std::function<ReviewOptions(const Cluster &)>;

/// Reviews them side by side. Where the options name no earlier review, the first cluster's results are reused.
QList<ReviewPtr> reviewEach(const QList<ClusterPtr> &clusters, const OptionsForCluster &optionsFor);

WorkspaceReview reviewWorkspace(const QList<ClusterPtr> &clusters, const OptionsForCluster &optionsFor);

/// Objects count once for each cluster that gets them. A gap in a source that several share is given once.
Coverage unitedCoverage(const QList<Coverage> &parts);

} // namespace slipway
