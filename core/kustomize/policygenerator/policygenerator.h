#pragma once

#include "kustomize/plugins.h"

namespace slipway::kustomize {

/// Adds the Policies, PolicySets, Placements and bindings that Advanced Cluster Management's plugin generates.
void runPolicyGenerator(const PluginCall &call);

} // namespace slipway::kustomize
