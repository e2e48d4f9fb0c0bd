#pragma once

#include "admission/context.h"

namespace slipway {

/// The API's own objections to a decoded pod. The server has more; docs/admission.md lists these.
QList<Refusal> podFaults(const Value &pod, const AdmissionGates &gates);

} // namespace slipway
