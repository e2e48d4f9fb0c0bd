#pragma once

#include "kustomize/fieldspecs.h"

namespace slipway::kustomize {

/// Lets each reference in the resources at `indexes` follow the one in `before` that once had the name that it gives.
void followReferences(BuildJob &job, const FieldSpecs &specs, const ResourceSet &before, ResourceSet &resources,
                      const QList<qsizetype> &indexes);

} // namespace slipway::kustomize
