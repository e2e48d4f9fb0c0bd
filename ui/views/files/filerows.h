#pragma once

#include "analysis/analysis.h"
#include "widgets/outlinemodel.h"

namespace slipway {

struct UnmarkedRow {
    const ManifestFile *file = nullptr;
    OutlineRow row;
};

using UnmarkedRows = QHash<QString, UnmarkedRow>; ///< By path.

struct FileRows {
    QList<OutlineRow> rows;
    /// The rows before marks are added. They depend only on their file, and are reused next time.
    UnmarkedRows unmarked;
    ClusterPtr cluster; ///< Keeps those files alive, and does not free them on the GUI thread.
};

/// Folders, files and their objects, with marks for findings and unsaved edits. A file's key is its path.
FileRows fileRows(const Results &results, const QSet<QString> &modifiedPaths, const FileRows &previous);

/// The object that Kustomize built for a row, if it is such a row.
ObjectPtr builtObjectAt(const QString &key, const Cluster &cluster);

} // namespace slipway
