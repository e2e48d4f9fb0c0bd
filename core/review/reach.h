#pragma once

#include "workspace/workspace.h"

namespace slipway {

/// Whose answers the step from one snapshot to the next can have changed, if the release stays. In doubt, everyone's.
struct Reach {
    bool machines = true; ///< Rendering, drift and mistakes.
    bool pods = true;
    bool kubelets = true;
};

Reach reachOfChange(const Workspace &before, const Workspace &after);

} // namespace slipway
