#pragma once

#include "document/value.h"

namespace slipway::kubechecks {

/// An item of a LimitRange as the server stores it. For containers, `default` comes from `max`, and `defaultRequest`
/// from `default` or else `min`.
Value withLimitDefaults(const Value &item);

} // namespace slipway::kubechecks
