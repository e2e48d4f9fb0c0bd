#pragma once

#include "machineconfig/renderedcluster.h"

namespace slipway {

/// One step of an upgrade, as stages of the cluster.
struct HopStages {
    const RenderedCluster &first; ///< Where the whole upgrade starts.
    const RenderedCluster &from;
    const RenderedCluster &to;

    bool isFirst() const { return from.release.version == first.release.version; }
    const Cluster &cluster() const { return *first.cluster; }
};

/// What blocks the hop, apart from acknowledgements and pins.
Findings findBlockers(const HopStages &hop);

} // namespace slipway
