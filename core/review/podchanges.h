#pragma once

#include "admission/admission.h"
#include "admission/outcome.h"

namespace slipway {

/// A Pod or workload that comes, goes, or gets another verdict or SCC.
struct PodChange {
    ObjectId workload; ///< In the namespace that its pods go into.
    std::optional<PodOutcome> before; ///< None where the workload does not exist.
    std::optional<PodOutcome> after;
    Place place;

    bool stopsRunning() const { return before && after && before->canRun() && !after->canRun(); }
    /// "NAMESPACE/Kind/name"
    QString name() const { return workload.nameSpace() + u'/' + workload.title(); }
    QString describeBefore() const { return before ? before->describe() : u"not there"_s; }
    QString describeAfter() const { return after ? after->describe() : u"removed"_s; }
};

/// Sorted by name.
QList<PodChange> podChangesBetween(const Admission &before, const Admission &after);

/// Such as "2 pods can no longer start" and "1 pod gets another verdict".
QStringList describePodChanges(const QList<PodChange> &changes);

} // namespace slipway
