#pragma once

#include "workspace/workspace.h"

namespace slipway {

/// Whose answers the step from one snapshot to the next can have changed, if the release stays. In doubt, everyone's.
struct Reach {
    bool configs = true; ///< What each pool renders, in both modes.
    bool machines = true; ///< Those, or which nodes are in which pool.
    bool pods = true;
    bool kubelets = true;
};

Reach reachOfChange(const Workspace &before, const Workspace &after);

} // namespace slipway
