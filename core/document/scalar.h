#pragma once

#include "document/value.h"

namespace slipway {

/// What unquoted YAML text means to Kubernetes, which reads YAML 1.1 with its own quirks.
/// A float stays a float here, even `1.0` or `.inf`.
Value resolvePlainScalar(const QByteArray &text, Position position = {});

/// A quick test for plain text that is ASCII and can only be a string. It may be wrong in saying no.
bool isOrdinaryWord(QByteArrayView text);

/// A float as it comes out of JSON: an integer if it has no fraction and fits.
Value throughJson(const Value &number);

/// A scalar as a JSON key: `on` is "true", and a float has the digits of a 32-bit one.
QByteArray scalarAsKey(const Value &scalar);

/// A null, boolean or number as JSON spells it; a string as it is.
QByteArray scalarText(const Value &scalar);

/// Whether a YAML reader could take this text, unquoted, for something other than a string.
bool looksLikeAnotherType(const QByteArray &text);

} // namespace slipway
