#pragma once

#include "document/textedit.h"

#include <optional>

// The text at a finding's place. The parser keeps only where a value starts, so the rest is read again from its line.
namespace slipway {

/// A key or scalar as it is written on one line.
struct WrittenScalar {
    QString text; ///< Without its quotes. Escapes stay as they are.
    Position begin; ///< The range includes the quotes.
    Position end;
    bool isQuoted = false;
};

/// A list item has no key. A value is missing unless it is a scalar of modest length on the same line.
struct WrittenEntry {
    std::optional<WrittenScalar> key;
    std::optional<WrittenScalar> value;
};

/// The cost does not depend on the size of the text or of the line.
WrittenEntry entryAt(const LineIndex &lines, Position position);

/// Just past the value of the entry at `position`, or else past its key. At an opening bracket or a dash, that is the
/// first entry inside. The result is unknown if there is no text at `position`.
Position endOfEntryAt(const LineIndex &lines, Position position);

} // namespace slipway
