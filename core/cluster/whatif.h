#pragma once

#include "cluster/cluster.h"

namespace slipway {

/// A supposition about a cluster, for questions that start with "what if". No file's text changes.
struct WhatIf {
    std::optional<Version> release; ///< With that release's built-in gates and CRDs, not a payload's.
    bool keepsPayload = false; ///< Unless this is set.
    bool movesNodePools = false; ///< They go to that release too.
    std::optional<Topology> topology;
    QString clusterDns; ///< Counts where the settings name none.
    Objects applied; ///< Each takes the place of the object with its id, or else comes last.
    std::function<bool(const Object &)> removes; ///< Asked about every copy, after `applied`.
};

ClusterPtr suppose(const Cluster &cluster, const WhatIf &whatIf);

/// `after` without the dump's copies of the objects that `before` has and it lacks, and without all that those own.
/// `isRebuilt` tells the dump's objects that an operator makes anew once one of the given ones is gone.
/// The result is `after` itself if the dump has no such copy.
ClusterPtr withoutDeleted(const ClusterPtr &after, const Cluster &before,
                          const std::function<bool(const Object &dumped, const Objects &deleted)> &isRebuilt);

} // namespace slipway
