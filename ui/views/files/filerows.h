#pragma once

#include "session/analysis.h"
#include "widgets/outlinemodel.h"

namespace slipway {

/// Folders, files and their objects, with marks for findings and unsaved edits. A file's key is its path.
QList<OutlineRow> fileRows(const Results &results, const QSet<QString> &modifiedPaths);

/// The object that Kustomize built for a row, if it is such a row.
ObjectPtr builtObjectAt(const QString &key, const Workspace &workspace);

} // namespace slipway
