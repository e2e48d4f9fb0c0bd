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

/// The listing of the same entries in today's files, for which it reads only those that have changed. The result is
/// nothing if more has changed than what resources hold, or if there are bases.
std::optional<Listing> withChangedFilesRead(const Listing &last, const BuildJob &job, const SourceTree &tree,
                                            DocumentCache &cache);

} // namespace slipway::kustomize
