#pragma once

#include "admission/nodeselectors.h"
#include "admission/plugins/plugin.h"

// What the plugins that lay a node selector on pods share.
namespace slipway {

inline constexpr const char *nodeSelectorAnnotation = "scheduler.alpha.kubernetes.io/node-selector";

/// A selector that a namespace, a class or the cluster lays on pods.
struct ImposedSelector {
    Value labels;
    Place place;
};

/// The selector in a setting of the form "a=b,c=d". If it is malformed, or the pod has one of its keys with another
/// value, the pod is refused and there is none.
std::optional<ImposedSelector> agreeingSelector(Attempt &attempt, const Field &setting);

/// Refuses the pod if it has one of the keys with another value.
bool agreesWith(Attempt &attempt, const ImposedSelector &selector);

void impose(Attempt &attempt, const ImposedSelector &selector);

} // namespace slipway
