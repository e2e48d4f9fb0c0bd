#pragma once

#include "admission/admission.h"

namespace slipway {

/// A Pod or workload of both sides that the cluster would treat otherwise.
struct PodChange {
    QString name; ///< "NAMESPACE/Kind/name"
    QString before; ///< Such as "admitted under restricted-v2" or "refused by PodSecurity".
    QString after;
    bool stopsRunning = false; ///< It could run before, and now it is refused or no node fits it.
    Place place;
};

/// Sorted by name.
QList<PodChange> podChangesBetween(const Admission &before, const Admission &after);

/// Such as "2 pods can no longer start" and "1 pod gets another verdict".
QStringList describePodChanges(const QList<PodChange> &changes);

} // namespace slipway
