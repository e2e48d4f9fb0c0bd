#pragma once

#include "admission/verdict.h"
#include "widgets/outlinemodel.h"

namespace slipway {

struct WorkloadRows {
    QList<OutlineRow> rows;
    QHash<QString, PodVerdictPtr> verdicts; ///< By row key.
    QString firstToShow; ///< The first refused, or else the first.
    qsizetype refusedCount = 0;
};

QStringList workloadHeaders();
WorkloadRows workloadRows(const QList<PodVerdictPtr> &pods);

/// A step's key is its index.
QStringList stepHeaders();
QList<OutlineRow> stepRows(const PodVerdict &verdict);

/// The key of an SCC is its name, and those of its reasons start with that and a slash.
QStringList sccHeaders();
QList<OutlineRow> sccRows(const PodVerdict &verdict);

QStringList nodeFitHeaders();
QList<OutlineRow> nodeFitRows(const PodVerdict &verdict);

/// Where the user can change what a step did: what caused it, or else the pod's manifest.
Place placeOfStep(const AdmissionStep &step, const PodVerdict &verdict);

} // namespace slipway
