#pragma once

#include "document/field.h"

#include <optional>

namespace slipway {

/// The word at a cursor, and its position in its object.
struct CursorWord {
    enum class Role {
        Key,
        Value,
        Bare, ///< The word has no colon before or after it yet, so it may become a key or a value.
    };

    Role role = Role::Bare;
    FieldPath path; ///< Relative to the object. For a key, it is the path of the key's mapping.
    QString text;
    QString prefix; ///< The part of `text` before the cursor.
    bool isQuoted = false;
    QStringList siblings; ///< The other keys at `path`.
    Value head; ///< The object's `apiVersion` and `kind`.
};

/// Goes by indentation and brackets alone, so the text need not parse. There is no word in a comment or a block scalar.
std::optional<CursorWord> wordAt(const QByteArray &utf8, Position position);

} // namespace slipway
