#pragma once

#include "secrets/masking.h"

namespace slipway {

/// An object for people to read, not to apply: each embedded text file is decoded under the key `decoded`.
Value readableManifest(const Value &object, Secrets secrets);

/// The bytes as text, or a line that says what they are instead.
QString readableText(const QByteArray &bytes);
bool isText(const QByteArray &bytes);

} // namespace slipway
