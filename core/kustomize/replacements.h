#pragma once

#include "kustomize/job.h"

namespace slipway::kustomize {

/// An entry of `replacements`: one replacement, or the `path` of a file with any number.
void applyReplacements(BuildJob &job, const Field &entry, ResourceSet &resources);

} // namespace slipway::kustomize
