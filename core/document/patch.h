#pragma once

#include "document/field.h"

namespace slipway {

/// One operation of a JSON Patch. Without `before` it adds, without `after` it removes, and with both it replaces.
struct PatchOperation {
    FieldPath path;
    Value before;
    Value after;
};

using Patch = QList<PatchOperation>;

/// The operations that, in order, turn one value into the other.
Patch patchBetween(const Value &before, const Value &after);

/// Writes the patch in the format of RFC 6902.
Value patchAsJson(const Patch &patch);

} // namespace slipway
