#pragma once

#include "admission/trace.h"
#include "widgets/outlinemodel.h"

namespace slipway {

struct WorkloadRows {
    QList<PodVerdictPtr> pods;
    QList<OutlineRow> rows; ///< One for each of the pods.
    QHash<QString, PodVerdictPtr> verdicts; ///< By row key.
    QString firstToShow; ///< The first refused pod, or else the first pod.
    qsizetype refusedCount = 0;
};

QStringList workloadHeaders();
/// A verdict that `previous` has in the same place keeps its row.
WorkloadRows workloadRows(const QList<PodVerdictPtr> &pods, const WorkloadRows &previous);

/// The view's headline.
QString describeWorkloads(const WorkloadRows &workloads);

/// A step's key is its index.
QStringList stepHeaders();
QList<OutlineRow> stepRows(const PodTrace &trace);

/// The key of an SCC is its name, and those of its reasons start with that and a slash.
QStringList sccHeaders();
QList<OutlineRow> sccRows(const PodTrace &trace);

QStringList nodeFitHeaders();
QList<OutlineRow> nodeFitRows(const PodTrace &trace);

/// Where the user can change what a step did: what caused it, or else the pod's manifest.
Place placeOfStep(const AdmissionStep &step, const PodTrace &trace);

} // namespace slipway
