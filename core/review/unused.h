#pragma once

#include "review/coverage.h"
#include "schema/validation.h"

// Files that no cluster uses are a library: an overlay may yet patch, complete or select what they hold.
namespace slipway {

struct UnusedCheck {
    SchemaValidation schemas; ///< Kept for the next review.
    Findings findings;
};

/// Their text and the names of their fields, and nothing more. Empty unless the cluster covers them.
UnusedCheck checkUnusedFiles(const Cluster &cluster, const Release &release, const UnusedCheck *previous = nullptr);

/// One for each folder that has such files.
QList<Gap> unusedFolders(const Cluster &cluster);

/// Each object in those of them that someone may apply by hand, or the file if it gives none.
QList<Gap> looseManifests(const Cluster &cluster);

} // namespace slipway
