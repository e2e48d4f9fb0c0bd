#pragma once

#include "analysis/analysis.h"

// How the workspace's text differs from the baseline's. The running cluster and other clusters have no such text.
namespace slipway {

enum class FileState { Same, Changed, Added };

FileState stateOfFile(const Results &results, const ManifestFile &file);

/// Line numbers from 1, in the text as it is.
struct ChangedLines {
    QSet<int> written;
    QSet<int> afterRemoval; ///< Lines that the baseline has were removed above these.
};

ChangedLines changedLinesOf(const Results &results, const QString &path);

} // namespace slipway
