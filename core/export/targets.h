#pragma once

#include "export/objects.h"

// Each target adds its files to the plan.
namespace slipway {

void layOutForInstall(const QList<ExportedObject> &objects, const Gates &gates, ExportPlan &plan);
void layOutForCluster(QList<ExportedObject> objects, ExportPlan &plan);

} // namespace slipway
