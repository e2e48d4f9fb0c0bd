#pragma once

#include "kustomize/documents.h"

namespace slipway::kustomize {

/// A generator or transformer that an object configures.
struct PluginCall {
    BuildJob &job;
    DocumentCache &documents;
    Field entry; ///< Of `generators` or `transformers`.
    Field settings; ///< The object.
    ResourceSet &resources;
    /// Builds a folder as a base, for a generator that takes in kustomizations.
    std::function<ResourceSet(const Field &path)> buildFolder;
};

/// Each runs Slipway's own implementation of the plugin. If there is none, the plugin is left out.
void runGenerator(const PluginCall &call);
void runTransformer(const PluginCall &call);

} // namespace slipway::kustomize
