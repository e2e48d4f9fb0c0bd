#pragma once

#include "kustomize/fieldspecs.h"

namespace slipway::kustomize {

/// Writes the pairs into each of the fields: labels, annotations or selectors.
void addPairs(BuildJob &job, const Field &pairs, const FieldSpecs &specs, ResourceSet &resources);
/// An entry of `labels`.
void addLabels(BuildJob &job, const Field &entry, const FieldLists &lists, ResourceSet &resources);

} // namespace slipway::kustomize
