#pragma once

#include "gates/gates.h"

namespace slipway {

/// The locks and dependencies that the result breaks. Kubelets and API servers refuse to start on either.
Findings checkKubernetesGates(const QMap<QString, GateState> &states, const GateFacts &facts);

} // namespace slipway
