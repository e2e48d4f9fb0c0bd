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

/// What one target leaves out, beyond what all do.
struct TargetExclusion {
    QString reason;
    std::function<Findings(const Object &)> check; ///< A finding leaves the object out.
};

/// The objects to write, each once. What is left out goes into the plan, with any findings.
QList<ExportedObject> exportedObjects(const Cluster &cluster, const ExportOptions &options, ExportPlan &plan,
                                      const TargetExclusion &exclusion = {});

/// Gives each a stem that is unique among them.
void assignStems(QList<ExportedObject> &objects);

} // namespace slipway
