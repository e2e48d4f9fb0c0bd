#pragma once

#include "review/workspacechange.h"
#include "workspace/workspace.h"

// Which cluster of one workspace is which of another.
namespace slipway {

enum class Dumps {
    Own, ///< Each side has what its `slipway.yaml` names.
    Shared, ///< The old side lies over the new side's. Otherwise attaching one would look like a change to every node.
};

/// The cluster of the same name, or the only one if both have only one. Without such a cluster, an empty one.
Result<ClusterPtr> counterpartOf(const Cluster &now, const WorkspacePtr &other, Dumps dumps);

/// By name.
Result<ClusterPairs> pairClusters(const WorkspacePtr &before, const WorkspacePtr &after, Dumps dumps);

} // namespace slipway
