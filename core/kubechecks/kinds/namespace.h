#pragma once

#include "kubechecks/input.h"

namespace slipway::kubechecks {

/// The N of a Pod Security version such as "v1.31". `latest` is the highest number there is.
std::optional<int> podSecurityMinor(const QByteArray &version);

void checkPodSecurityLabels(const Input &nameSpace);

} // namespace slipway::kubechecks
