#pragma once

#include "analysis/analysis.h"
#include "review/workspaceverdict.h"

namespace slipway {

/// One cluster in a few words.
struct ClusterStatus {
    QString name;
    ChangeVerdict::Level level = ChangeVerdict::Level::NoChange;
    QString text; ///< Such as "2 errors", "worker: 3 nodes reboot" or "no problems".
};

/// How all the workspace's clusters stand, beside the one that the studio shows.
struct ClusterStatuses {
    QList<ClusterStatus> clusters;
    QString headline; ///< What the edits do to them all. Empty if they change nothing.
    WorkspaceChange change;
};

/// It reviews every cluster, so it belongs off the GUI thread. The reviews of `previous` are reused.
Result<ClusterStatuses> statusOfClusters(const Results &results, const ClusterStatuses &previous,
                                         const std::stop_token &stop);

} // namespace slipway
