#pragma once

#include "document/value.h"
#include "finding/phrase.h"

namespace slipway {

/// Applies a list of operations. A failed `test` gives the object back unchanged. The error is a clause.
/// Copies can double the object again and again, so the work is taken from `stepsLeft`, and stops when that runs out.
Result<Value> applyJsonPatch(const Value &object, const Value &operations, qint64 &stepsLeft);

} // namespace slipway
