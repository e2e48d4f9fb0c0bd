#pragma once

#include "kustomize/fieldspecs.h"

namespace slipway::kustomize {

/// Moves every resource into the namespace `name`. `settings` may have `unsetOnly` and `setRoleBindingSubjects`.
void setNamespace(BuildJob &job, const Field &name, const FieldSpecs &specs, const Field &settings,
                  ResourceSet &resources);

} // namespace slipway::kustomize
