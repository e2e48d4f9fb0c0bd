#pragma once

#include "admission/scc/scc.h"
#include "admission/violation.h"
#include "release/admissionfacts.h"

// Trying one completed SCC on a pod: fill in, then check.
namespace slipway {

/// A value that the pod has is never changed.
Value filledIn(const Value &pod, const Scc &scc);

/// Of a pod that is filled in.
QList<Violation> sccViolations(const Value &pod, const Scc &scc, const AdmissionFacts &facts);

/// A container's own setting, else the pod's.
const Value &effectiveSetting(const Value &pod, const Container &container, QByteArrayView key);

} // namespace slipway
