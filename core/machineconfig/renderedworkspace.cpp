#include "machineconfig/renderedworkspace.h"

namespace slipway {

Findings RenderedWorkspace::findings() const
{
    return workspace->downgradedForDump(readingFindings(*workspace, release) + errorsOf(gates.findings)
                                        + rendering.findings);
}

RenderedWorkspace renderedOf(const WorkspacePtr &workspace, const RenderOptions &options, const Rendering *previous)
{
    RenderedWorkspace result{.workspace = workspace, .release = releaseOf(*workspace)};
    result.gates = resolveGates(*workspace, result.release);
    result.rendering = render(*workspace, result.release, result.gates, options, previous);
    return result;
}

Findings readingFindings(const Workspace &workspace, const Release &release)
{
    return workspace.findings + release.readingFindings;
}

} // namespace slipway
