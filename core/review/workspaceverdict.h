#pragma once

#include "review/workspacechange.h"

// A change to several clusters in a few words, the same on the command line, in a report and in the studio.
namespace slipway {

/// Clusters that fare alike.
struct ClusterGroup {
    QStringList names;
    ClusterChange first;
    ChangeVerdict verdict;
};

ChangeVerdict verdictOf(const ClusterChange &cluster);
ChangeVerdict verdictOf(const WorkspaceChange &change);

/// Those with the same verdict, the gravest first.
QList<ClusterGroup> groupedByVerdict(const WorkspaceChange &change);
/// Those that also get the very same edits and findings, so that one can be shown for all. It leaves out those that
/// have nothing to add to their verdict.
QList<ClusterGroup> groupedByEdits(const WorkspaceChange &change);

} // namespace slipway
