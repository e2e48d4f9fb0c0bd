#pragma once

#include "machineconfig/rendering.h"

namespace slipway {

/// A workspace with all that leads to its pools' configs.
struct RenderedWorkspace {
    WorkspacePtr workspace;
    Release release;
    Gates gates;
    Rendering rendering;

    /// About reading, the errors of the gates, and the rendering's: what `slipway render` reports.
    Findings findings() const;
};

RenderedWorkspace renderedOf(const WorkspacePtr &workspace, const RenderOptions &options = {},
                             const Rendering *previous = nullptr);

/// What every command reports: the findings about reading the workspace and choosing its release.
Findings readingFindings(const Workspace &workspace, const Release &release);

} // namespace slipway
