#pragma once

#include "kubechecks/pod/podspec.h"

namespace slipway::kubechecks {

/// A pod's node selector, affinities, spread constraints and tolerations.
void checkScheduling(const Input &spec, PodForm form);
void checkTolerations(const Input &tolerations);
/// A mapping with `nodeSelectorTerms`.
void checkNodeSelector(const Input &selector);

} // namespace slipway::kubechecks
