#pragma once

#include "kustomize/plugins.h"

namespace slipway::kustomize::policies {

/// A resource whose value may hold parts of the generator's settings as they are.
Resource resourceOfGenerator(const Field &settings);

/// Adds an object of the generator's namespace, which has the position of `entry`.
void addGenerated(const PluginCall &call, const Field &entry, Resource resource, const Value &content);

/// Adds the PolicySets, the Placements and the PlacementBindings.
void addSetsAndPlacements(const PluginCall &call);

} // namespace slipway::kustomize::policies
