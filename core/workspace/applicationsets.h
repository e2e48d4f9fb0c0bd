#pragma once

#include "acm/clusters.h"
#include "workspace/entrypoints.h"

namespace slipway {

/// The Applications that an ApplicationSet makes with its `list`, `git`, `clusters` and `matrix` generators. They are
/// placed at its template. It fails, with a reason that continues a sentence, if they cannot be known offline.
Result<Objects> applicationsOf(const Object &set, const QList<ManagedCluster> &clusters, EntryPointReader &reader);

} // namespace slipway
