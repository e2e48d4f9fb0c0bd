#pragma once

#include "kustomize/job.h"

namespace slipway::kustomize {

/// The indexes of the resources in the order of the output, by the top kustomization's `sortOptions`.
QList<qsizetype> outputOrder(BuildJob &job, const Field &options, const ResourceSet &resources);

} // namespace slipway::kustomize
