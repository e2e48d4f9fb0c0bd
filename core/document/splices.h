#pragma once

#include "document/field.h"
#include "document/syntaxtree.h"

namespace slipway {

/// Replaces the bytes from `begin` up to `end`.
struct Splice {
    qsizetype begin = 0;
    qsizetype end = 0;
    QByteArray text;
};

enum class Change { Set, Remove };

/// Returns the splice for a change at `path` below `object`, in the style of the surrounding text. `wanted` is the
/// object after the change.
Splice spliceFor(const QByteArray &utf8, const SyntaxNode &object, const FieldPath &path, const Value &wanted,
                 Change change);

} // namespace slipway
