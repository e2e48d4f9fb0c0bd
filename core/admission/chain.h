#pragma once

#include "admission/verdict.h"

namespace slipway {

/// Sends the pod of a Pod or workload through the API server's admission chain.
PodVerdict runChain(const ObjectPtr &source, const ProjectPtr &project);

} // namespace slipway
