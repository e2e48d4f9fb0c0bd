#pragma once

#include "document/field.h"
#include "finding/finding.h"

// Warnings about text that is good YAML, yet likely not what its author meant.
namespace slipway {

/// A character in a plain scalar that a web page or word processor put in place of ASCII.
void warnOfLookalike(const QByteArray &text, Position start, const FieldPath &path, Findings &warnings);

/// A plain scalar that does not come out as it was written, such as `NO` or `4.20`.
void warnOfCoercion(const QByteArray &text, const Value &value, const FieldPath &path, Findings &warnings);

/// A string that is all `${NAME}`, `{{…}}` or `<name>`.
void warnOfPlaceholder(const Value &value, const FieldPath &path, Findings &warnings);

} // namespace slipway
