#pragma once

#include "schema/schema.h"

namespace slipway {

/// A value that is being checked, with its schema and, in an update, the corresponding old value.
struct Subject {
    const Schema *schema = nullptr;
    Field field;
    Value old;

    /// The members or items that have a schema.
    QList<Subject> children() const;
    /// Whether the value equals the old one, so that the API server tolerates its faults. A `map` list may be
    /// reordered.
    bool isUnchanged() const;
    /// The value's path, or "this object", for use in a sentence.
    QString describe() const;
};

/// The text that identifies an item of a `set` or `map` list.
QByteArray identityOfItem(const Schema &list, const Value &item);

} // namespace slipway
