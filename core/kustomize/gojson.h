#pragma once

#include "document/value.h"

namespace slipway::kustomize {

/// What Go's encoding/json writes for a value: sorted keys, and escapes for what HTML and JavaScript would misread.
/// It is compact unless `indent` is given.
QByteArray toGoJson(const Value &value, int indent = 0);

} // namespace slipway::kustomize
