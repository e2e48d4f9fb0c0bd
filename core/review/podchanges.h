#pragma once

#include "admission/admission.h"
#include "admission/outcome.h"

namespace slipway {

/// A Pod or workload of both sides that the cluster would treat differently.
struct PodChange {
    QString name; ///< "NAMESPACE/Kind/name"
    PodOutcome before;
    PodOutcome after;
    Place place;

    bool stopsRunning() const { return before.canRun() && !after.canRun(); }
};

/// Sorted by name.
QList<PodChange> podChangesBetween(const Admission &before, const Admission &after);

/// Such as "2 pods can no longer start" and "1 pod gets another verdict".
QStringList describePodChanges(const QList<PodChange> &changes);

} // namespace slipway
