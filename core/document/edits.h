#pragma once

#include "document/field.h"
#include "document/textedit.h"
#include "finding/phrase.h"

namespace slipway {

/// Sets the value at `path`, and creates any missing parents. An index at the end of a list appends an item. An absent
/// value removes the entry.
struct ValueChange {
    FieldPath path;
    Value value;
};

/// Returns the text edit that makes the changes, in order, in the mapping that starts at `object`. Comments, order,
/// quotes and indentation are kept. The function fails if another value would change too, as through an anchor.
Result<TextEdit> editValues(const QByteArray &utf8, Position object, const QList<ValueChange> &changes);

} // namespace slipway
