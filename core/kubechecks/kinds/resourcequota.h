#pragma once

#include "kubechecks/input.h"

namespace slipway::kubechecks {

/// `hard`, `scopes` and `scopeSelector`. OpenShift's ClusterResourceQuota has them too.
void checkQuotaSpec(const Input &spec);

} // namespace slipway::kubechecks
