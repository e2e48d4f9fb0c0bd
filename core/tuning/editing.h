#pragma once

#include "editing/fileedit.h"
#include "tuning/hardware.h"

namespace slipway {

/// Writes the choice into `slipway.yaml`: for this pool if it names processors pool by pool, and else for the cluster.
/// No processor removes the choice.
Result<FileEdit> chooseProcessor(const Cluster &cluster, const QString &pool, std::optional<Processor> processor);

} // namespace slipway
