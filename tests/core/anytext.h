#pragma once

#include "document/field.h"

#include <optional>

// YAML as people write it, for properties of edits.
namespace slipway {

struct Extent {
    qsizetype begin = 0;
    qsizetype end = 0;
};

/// Where one member or item is written.
struct Layout {
    Extent entry; ///< Its lines; inside a flow collection, those of the whole collection.
    std::optional<Extent> value; ///< If that is on one line.
};

struct StyledText {
    QByteArray bytes;
    QByteArray lineBreak;
    QList<std::pair<FieldPath, Layout>> layouts;

    Layout layoutOf(const FieldPath &path) const;
};

/// Only inside a property: the mapping with any line break, indents, quotes, comments, blanks and flow collections.
StyledText anyTextFor(const Value &root);

} // namespace slipway
