#pragma once

#include "admission/trace.h"

namespace slipway {

/// Sends the pod of a Pod or workload through the API server's admission chain.
PodTrace runChain(const ObjectPtr &source, const ProjectPtr &project, const std::shared_ptr<const NodeIndex> &nodes);

/// The same verdict, matched against other nodes. None of its steps may have depended on nodes.
PodVerdict withNodeFit(PodVerdict verdict, const std::shared_ptr<const NodeIndex> &nodes);

} // namespace slipway
