#pragma once

#include "admission/violation.h"
#include "finding/finding.h"
#include "sources/object.h"

namespace slipway {

/// The fix that ends the violations of a pod, as changes to the workload that makes it. Null if one of them is not in
/// the workload's text, or if the fix would take a volume away.
FixPtr fixFor(const QList<Violation> &violations, const Object &workload);

} // namespace slipway
