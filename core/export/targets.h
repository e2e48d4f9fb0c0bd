#pragma once

#include "export/objects.h"

// Each target adds its files and findings to the plan.
namespace slipway {

void planForInstall(const Review &review, const ExportOptions &options, ExportPlan &plan);
void planForCluster(const Review &review, const ExportOptions &options, ExportPlan &plan);
void planForHosted(const Review &review, const ExportOptions &options, ExportPlan &plan);

/// A warning if Kustomize would drop the object.
Findings checkNotLocal(const Object &object);

/// A file for each object and a kustomization, for `oc apply -k`. `folder` is empty or ends with a slash.
void layOutForApply(QList<ExportedObject> objects, const QString &folder, ExportPlan &plan);

/// Lists files of an earlier export in the planned kustomizations again, if the old ones list them. A GitOps tool would
/// otherwise delete their objects. The paths lie below `outputFolder`.
void keepInKustomizations(const QStringList &paths, const QString &outputFolder, ExportPlan &plan);

} // namespace slipway
