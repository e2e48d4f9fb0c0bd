#pragma once

#include "kustomize/fieldspecs.h"

namespace slipway::kustomize {

/// An entry of `replicas`.
void setReplicas(BuildJob &job, const Field &entry, const FieldSpecs &specs, ResourceSet &resources);

} // namespace slipway::kustomize
