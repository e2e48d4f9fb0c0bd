#pragma once

#include "document/edits.h"

namespace slipway {

/// Returns the text edit that moves the key at `from` into the mapping at `into`, which is created if it is missing.
/// `object` was read from `utf8`. The moved lines keep their comments and quotes. It fails if `into` has that key.
Result<TextEdit> moveKey(const QByteArray &utf8, const Value &object, const FieldPath &from, const FieldPath &into);

} // namespace slipway
