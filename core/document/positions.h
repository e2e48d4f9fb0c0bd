#pragma once

#include "document/field.h"

#include <functional>

// These functions change the positions of values that were read from one text and are shown in another.
namespace slipway {

Value withPositions(const Value &value, const std::function<Position(Position)> &translate);

/// Gives each part of `value` the position of the same part of `model`, or else of its nearest ancestor in `model`.
Value positionedLike(const Value &value, const Value &model);

/// The path of the deepest value that starts at or above a line.
FieldPath pathAtLine(const Value &root, int line);

} // namespace slipway
