#pragma once

#include "kustomize/documents.h"

namespace slipway::kustomize {

/// What the `resources` of a kustomization give, before its edits.
struct Listing {
    struct File {
        Field entry;
        DocumentsPtr documents;
        qsizetype firstIndex = 0; ///< Of its resources.
    };
    using Files = QHash<QString, File>; ///< By path.

    ResourceSet resources;
    BuildRecord record;
    Files files;
};

/// Brings a listing up to date by reading only the files that have changed. The result is nothing if it has a base, or
/// if a resource was added, removed or renamed.
std::optional<Listing> withChangedFilesRead(const Listing &last, const BuildJob &job, const SourceTree &tree,
                                            DocumentCache &cache);

} // namespace slipway::kustomize
