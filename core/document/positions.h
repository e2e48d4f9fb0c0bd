#pragma once

#include "document/field.h"

#include <functional>

// For values that were read from one text and are shown in another.
namespace slipway {

Value withPositions(const Value &value, const std::function<Position(Position)> &translate);

/// Each part takes the position of the same part of `model`, or of its nearest ancestor there.
Value positionedLike(const Value &value, const Value &model);

/// The way to the deepest value that starts at or above a line.
FieldPath pathAtLine(const Value &root, int line);

} // namespace slipway
