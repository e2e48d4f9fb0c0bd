#pragma once

#include "kubechecks/input.h"

namespace slipway::kubechecks {

/// The `podFailurePolicy` of a Job's spec.
void checkFailurePolicy(const Input &spec);
/// The `successPolicy` of an indexed Job.
void checkSuccessPolicy(const Input &policy, qint64 completions);

} // namespace slipway::kubechecks
