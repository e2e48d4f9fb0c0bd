#pragma once

#include "document/field.h"
#include "finding/finding.h"

// Warnings about text that is valid YAML, but probably not what its author meant.
namespace slipway {

/// Warns of a character in a plain scalar that a web page or word processor put in place of ASCII.
void warnOfLookalike(const QByteArray &text, Position start, const FieldPath &path, Findings &warnings);

/// Warns of a plain scalar whose value differs from its text, such as `NO` or `4.20`.
void warnOfCoercion(const QByteArray &text, const Value &value, const FieldPath &path, Findings &warnings);

/// Warns of a string that is only a placeholder: `${NAME}`, `{{…}}` or `<name>`.
void warnOfPlaceholder(const Value &value, const FieldPath &path, Findings &warnings);
/// A quick test that spares most values the one above.
bool mayBePlaceholder(QByteArrayView text);

} // namespace slipway
