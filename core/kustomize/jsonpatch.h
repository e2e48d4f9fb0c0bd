#pragma once

#include "kustomize/job.h"

namespace slipway::kustomize {

/// Applies the operations of RFC 6902, as leniently as Kustomize does.
void applyJsonPatch(BuildJob &job, const Field &operations, ResourceSet &resources, qsizetype index);

} // namespace slipway::kustomize
