#pragma once

#include "document/field.h"
#include "document/textedit.h"
#include "finding/phrase.h"

namespace slipway {

/// Sets the value at `path`, making any missing parents. An index at the end of a list appends, and an absent value
/// removes.
struct ValueChange {
    FieldPath path;
    Value value;
};

/// The edit that makes the changes, in order, in the mapping that starts at `object`. Comments, order, quotes and
/// indentation stay. It fails rather than alter any other value, as it would through an anchor.
Result<TextEdit> editValues(const QByteArray &utf8, Position object, const QList<ValueChange> &changes);

} // namespace slipway
