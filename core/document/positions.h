#pragma once

#include "document/field.h"
#include "document/textedit.h"

#include <functional>

// These functions change the positions of values that were read from one text and are shown in another.
namespace slipway {

Value withPositions(const Value &value, const std::function<Position(Position)> &translate);

/// From a position in the string `text` to one in its file, which has `lines`. Only a literal block keeps its lines.
std::function<Position(Position)> positionsInFile(const Field &text, const LineIndex &lines);

/// Gives each part of `value` the position of the same part of `model`, or else of its nearest ancestor in `model`.
Value positionedLike(const Value &value, const Value &model);

/// The path of the deepest value that starts at or above a line.
FieldPath pathAtLine(const Value &root, int line);

} // namespace slipway
