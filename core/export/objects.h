#pragma once

#include "export/export.h"

namespace slipway {

struct ExportedObject {
    ObjectPtr object;
    Value cleaned; ///< Without what a cluster adds or hands out itself.
    QString stem; ///< A file name without its ending, unique in the export.

    /// One object to a file, in canonical YAML.
    FileToWrite fileAt(const QString &path) const;
};

/// The objects to write, each once. What is left out goes into the plan, with any findings.
QList<ExportedObject> exportedObjects(const Workspace &workspace, const ExportOptions &options, ExportPlan &plan);

} // namespace slipway
