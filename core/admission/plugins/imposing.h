#pragma once

#include "admission/nodeselectors.h"
#include "admission/plugins/plugin.h"

// Code shared by the plugins that add a node selector to pods.
namespace slipway {

inline constexpr const char *nodeSelectorAnnotation = "scheduler.alpha.kubernetes.io/node-selector";

/// A node selector that a namespace, a RuntimeClass or the cluster adds to pods.
struct ImposedSelector {
    Value labels;
    Place place;
};

/// Parses a setting of the form "a=b,c=d". If it is malformed, or the pod has one of its keys with another value, this
/// refuses the pod and returns nothing.
std::optional<ImposedSelector> readSelectorOrRefuse(Attempt &attempt, const Field &setting);

/// Refuses the pod, and returns false, if it has one of the selector's keys with another value.
bool agreesWith(Attempt &attempt, const ImposedSelector &selector);

void impose(Attempt &attempt, const ImposedSelector &selector);

} // namespace slipway
