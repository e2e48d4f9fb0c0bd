#pragma once

#include "schema/schema.h"

namespace slipway {

/// A value under check, with its schema and, in an update, the old value that it is paired with.
struct Subject {
    const Schema *schema = nullptr;
    Field field;
    Value old;

    /// The members or items that have a schema.
    QList<Subject> children() const;
    /// Paired and equal, so that the API server forgives its faults. A `map` list may be reordered.
    bool isUnchanged() const;
    /// Its path, or "this object", to stand inside a sentence.
    QString describe() const;
};

/// What tells an item of a `set` or `map` list from the others.
QByteArray identityOfItem(const Schema &list, const Value &item);

} // namespace slipway
