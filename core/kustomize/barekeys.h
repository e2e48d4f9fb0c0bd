#pragma once

#include "kustomize/job.h"

// Kustomize cannot print an object that has an unquoted key such as 9000 or true, since JSON has only strings as keys.
// It never quotes a key that it writes itself, so such a label or generated entry fails however it was given.
namespace slipway::kustomize {

/// Notes a key that Kustomize writes, or all those of a mapping that it writes anew.
void noteBareKey(Resource &resource, const QByteArray &key);
void noteBareKeys(Resource &resource, const Value &mapping);

/// Notes those of a patch's bare keys that it adds. A key that is there already stays as it was written.
void noteBareKeysOfPatch(Resource &resource, const Resource &patch);

/// Fails if the resource holds one of its bare keys. Kustomize does so when it prints it, and before a JSON patch.
void refuseBareKeys(BuildJob &job, const Resource &resource);

} // namespace slipway::kustomize
