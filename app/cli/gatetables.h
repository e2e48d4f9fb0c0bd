#pragma once

#include "command.h"
#include "gates/history.h"

// The forms of `slipway gates` that look beyond the workspace's selection.
namespace slipway {

/// Every gate in every feature set and profile.
Value matrixAsJson(const Release &release);
void printMatrix(const Terminal &out, const Release &release);

Value historyAsJson(const QString &gate, const GateHistory &history);
void printHistory(const Terminal &out, const QString &gate, const GateHistory &history);

} // namespace slipway
