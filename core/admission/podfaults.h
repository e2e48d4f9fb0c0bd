#pragma once

#include "admission/context.h"

namespace slipway {

/// The API server's validation errors for a decoded pod. Only the checks that docs/admission.md lists are made.
QList<Refusal> podFaults(const Value &pod, const AdmissionGates &gates);

} // namespace slipway
