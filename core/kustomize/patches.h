#pragma once

#include "kustomize/documents.h"

namespace slipway::kustomize {

/// An entry of `patches`: a merge patch or a JSON patch.
void applyPatch(BuildJob &job, DocumentCache &cache, const Field &entry, ResourceSet &resources);
/// An entry of `patchesStrategicMerge`: a path or the patches' text.
void applyOldMergePatch(BuildJob &job, DocumentCache &cache, const Field &entry, ResourceSet &resources);
/// An entry of `patchesJson6902`, whose inline operations are `text`.
void applyOldJsonPatch(BuildJob &job, DocumentCache &cache, const Field &entry, const Field &text,
                       ResourceSet &resources);

} // namespace slipway::kustomize
