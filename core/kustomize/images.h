#pragma once

#include "kustomize/fieldspecs.h"

namespace slipway::kustomize {

/// An entry of `images`. It changes the containers of every kind, and then the fields of `specs`.
void setImage(BuildJob &job, const Field &entry, const FieldSpecs &specs, ResourceSet &resources);

} // namespace slipway::kustomize
