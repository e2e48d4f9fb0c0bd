#pragma once

#include "kustomize/documents.h"
#include "kustomize/fieldspecs.h"

namespace slipway::kustomize {

/// Runs the edits that a kustomization has keys for, in Kustomize's order. `transformers` is not among them.
void applyEdits(BuildJob &job, DocumentCache &documents, const Field &kustomization, const FieldLists &lists,
                ResourceSet &resources);

/// Reports the keys that only the user's own tool can build.
void leaveOutUnbuiltKeys(BuildJob &job, const Field &kustomization);

} // namespace slipway::kustomize
