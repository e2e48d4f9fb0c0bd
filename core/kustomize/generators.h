#pragma once

#include "kustomize/job.h"

namespace slipway::kustomize {

/// Runs an entry of `configMapGenerator` or `secretGenerator`, whose result has that `kind`.
void generateData(BuildJob &job, const QByteArray &kind, const Field &entry, const Value &sharedOptions,
                  ResourceSet &resources);

/// Appends the hash of its content to the name of each resource that asks for it.
void addHashes(ResourceSet &resources);

} // namespace slipway::kustomize
