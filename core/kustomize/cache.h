#pragma once

#include "kustomize/builder.h"
#include "kustomize/finishing.h"

namespace slipway {

/// What builds keep for each other, and one snapshot for the next. Each entry knows the files that it came from, and is
/// tested before use.
struct BuildCache {
    struct Finished {
        kustomize::Finishing finishing;
        Build build;
    };

    kustomize::DocumentCache documents;
    QHash<QString, kustomize::GatheringPtr> gathered; ///< By folder.
    QHash<QString, Finished> finished; ///< By folder, and the object whose edits were added.
};

} // namespace slipway
