#pragma once

#include "session/analysis.h"
#include "widgets/outlinemodel.h"

namespace slipway {

enum class GateFilter { All, On, Off, Forced, Changed };

/// The name, the state and the reason. A row's key is the gate's name.
QStringList gateHeaders();
QList<OutlineRow> gateRows(const Results &results, GateFilter filter);

/// The same, with a column for each feature set and profile.
QStringList matrixHeaders(const Release &release);
QList<OutlineRow> matrixRows(const Results &results, GateFilter filter);

/// Who owns a gate and what it reaches, on one line.
QString gateDetails(const QString &name, const Release &release);

} // namespace slipway
