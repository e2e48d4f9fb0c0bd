#pragma once

#include "kustomize/plugins.h"

namespace slipway::kustomize::policies {

/// The documents of the file at a path that the generator names, with positions in the files of `into`.
Value::Items readGeneratorFile(BuildJob &job, const Field &path, Resource &into);

/// What an entry of `manifests` gives, after its patches. The positions are in the files of `into`.
Value::Items manifestsOf(const PluginCall &call, const Field &entry, Resource &into);

} // namespace slipway::kustomize::policies
