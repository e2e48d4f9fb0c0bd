#pragma once

#include "kubechecks/input.h"

namespace slipway::kubechecks {

/// A pod's node selector, affinities, spread constraints and tolerations.
void checkScheduling(const Input &spec);
void checkTolerations(const Input &tolerations);
/// A mapping with `nodeSelectorTerms`.
void checkNodeSelector(const Input &selector);

} // namespace slipway::kubechecks
