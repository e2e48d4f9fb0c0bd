#pragma once

#include "machineconfig/renderedworkspace.h"

namespace slipway {

/// One step of an upgrade, as stages of the cluster.
struct HopStages {
    const RenderedWorkspace &first; ///< Where the whole upgrade starts.
    const RenderedWorkspace &from;
    const RenderedWorkspace &to;

    bool isFirst() const { return from.release.version == first.release.version; }
    const Workspace &workspace() const { return *first.workspace; }
};

/// What stands in the way of the hop, but for acknowledgements and pins.
Findings findBlockers(const HopStages &hop);

} // namespace slipway
