#pragma once

#include "admission/verdict.h"

namespace slipway {

/// Sends the pod of a Pod or workload through the API server's admission chain.
PodVerdict runChain(const ObjectPtr &source, const ProjectPtr &project, const NodeIndex &nodes);

/// The same verdict, matched against other nodes. None of its steps may have depended on nodes.
PodVerdict withNodeFit(PodVerdict verdict, const NodeIndex &nodes);

} // namespace slipway
