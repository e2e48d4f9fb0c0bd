#pragma once

#include "kustomize/gathering.h"

namespace slipway::kustomize {

/// The result of the steps that run once, at the top: hashes, references and sorting.
struct Finishing {
    GatheringPtr gathering;
    QList<ResourcePtr> hashed;
    ResourceSet resources;
    QList<qsizetype> order;
    QHash<qsizetype, Finding> reasonsToLeaveOut; ///< By index.
    QHash<qsizetype, qint64> gunzipExcess; ///< Of each MachineConfig that has any.
};

/// It works only on the resources that have changed since `earlier`, if all still have the same ids.
Finishing finish(BuildJob &job, const GatheringPtr &gathering, const Finishing &earlier);

/// The objects in their order. The job is told of those that are left out. None if it fails.
Objects objectsOf(BuildJob &job, const Finishing &finishing);

} // namespace slipway::kustomize
