#pragma once

#include "kustomize/fieldspecs.h"

namespace slipway::kustomize {

/// Lets each reference follow the resource that once had the name that it gives.
void followReferences(BuildJob &job, const FieldSpecs &specs, ResourceSet &resources);

} // namespace slipway::kustomize
