#pragma once

#include "review/changeverdict.h"

namespace slipway {

/// One cluster on the two sides of a comparison. It is null on a side that lacks it.
struct ClusterPair {
    ClusterPtr before;
    ClusterPtr after;
};

struct ClusterPairs {
    QList<ClusterPair> clusters; ///< Sorted by name.
    ClusterPair library; ///< What no cluster uses.
};

struct ClusterChange {
    QString name;
    PoolImpact::Presence presence = PoolImpact::Presence::Both;
    ReviewPtr review; ///< Of the new side, or of the old if the cluster is gone.
    ChangeReviewPtr change; ///< A new or gone cluster has all its objects added or removed, and its nodes idle.
};

/// What a change does to each of a workspace's clusters.
struct WorkspaceChange {
    QList<ClusterChange> clusters; ///< Sorted by name.
    QList<Unknown> unknown; ///< About what no cluster uses.
    ReportedFindings ofUnused; ///< The same.
    ReportedFindings findings; ///< All, each once, with the clusters where it holds.
    Coverage coverage; ///< Of the new side.
};

/// The reviews of `previous` are reused. A stopped one is incomplete, and must be dropped.
WorkspaceChange reviewWorkspaceChange(const ClusterPairs &pairs, const ChangeOptions &options = {},
                                      const WorkspaceChange &previous = {}, const std::stop_token &stop = {});

} // namespace slipway
