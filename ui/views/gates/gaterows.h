#pragma once

#include "analysis/analysis.h"
#include "widgets/outlinemodel.h"

namespace slipway {

enum class GateColumns { List, Matrix };
enum class GateFilter { All, On, Off, Forced, Changed };

/// The name, the state and the reason. A row's key is the gate's name.
QStringList gateHeaders();
QList<OutlineRow> gateRows(const Results &results, GateFilter filter);

/// Like `gateHeaders()`, with a column for each feature set and profile.
QStringList matrixHeaders(const Release &release);
QList<OutlineRow> matrixRows(const Results &results, GateFilter filter);

/// For a hosted cluster, the HyperShift operator's own gates under a heading. They have no check boxes.
QList<OutlineRow> managementRows(const Release &release, GateColumns columns);
/// Empty for any other row.
QString managementGateOf(const OutlineRow &row);
QString aboutManagementGates();

/// What a gate reaches, its owner and its stage in Kubernetes, on one line.
QString gateDetails(const QString &name, const Release &release);

} // namespace slipway
