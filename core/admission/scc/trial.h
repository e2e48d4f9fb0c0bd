#pragma once

#include "admission/scc/scc.h"
#include "admission/violation.h"
#include "release/admissionfacts.h"

// The two steps of trying a completed SCC on a pod: fill in the defaults, and then check the result.
namespace slipway {

/// Returns the pod with the SCC's defaults. A value that the pod already has is never changed.
Value filledIn(const Value &pod, const Scc &scc);

/// Checks a pod that `filledIn` has returned.
QList<Violation> sccViolations(const Value &pod, const Scc &scc, const AdmissionFacts &facts);

/// A container's own setting, else the pod's.
const Value &effectiveSetting(const Value &pod, const Container &container, QByteArrayView key);

} // namespace slipway
