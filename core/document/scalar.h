#pragma once

#include "document/value.h"

namespace slipway {

/// What unquoted YAML text means to Kubernetes, which reads YAML 1.1 with its own quirks.
/// A float stays a float here, even `1.0` or `.inf`.
Value resolvePlainScalar(const QByteArray &text, Position position = {});

/// Plain text that YAML reads as a date or a time, as Go writes that in JSON. Empty for any other text.
QByteArray timestampAsJson(const QByteArray &text);

/// Whether Kustomize takes this text, unquoted, for a string. It does so with `yes` and `on`, but not with a date.
bool isStringInKustomize(const QByteArray &text);

/// A quick test for plain ASCII text that can only be a string. It may return false for some such texts.
bool isOrdinaryWord(QByteArrayView text);

/// What a float becomes after a round trip through JSON: an integer, if it has no fraction and fits.
Value throughJson(const Value &number);

/// A scalar as a JSON key: `on` is "true", and a float has the digits of a 32-bit one.
QByteArray scalarAsKey(const Value &scalar);

/// Writes a null, boolean or number as JSON does. A string is returned unchanged.
QByteArray scalarText(const Value &scalar);

/// Whether a YAML reader could take this text, unquoted, for something other than a string.
bool looksLikeAnotherType(const QByteArray &text);

} // namespace slipway
