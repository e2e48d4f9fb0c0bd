#pragma once

#include "cluster/reportedfindings.h"
#include "machineconfig/rendering.h"

namespace slipway {

/// A cluster with all that leads to its pools' configs.
struct RenderedCluster {
    ClusterPtr cluster;
    Release release;
    Gates gates;
    Rendering rendering;

    /// What `slipway render` reports: the findings about reading, the errors of the gates, and the rendering's
    /// findings.
    ReportedFindings findings() const;
};

RenderedCluster renderedOf(const ClusterPtr &cluster, const RenderOptions &options = {},
                           const Rendering *previous = nullptr);

/// What every command reports: the findings about reading the workspace and choosing its release.
Findings readingFindings(const Cluster &cluster, const Release &release);

} // namespace slipway
