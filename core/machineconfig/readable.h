#pragma once

#include "document/value.h"

namespace slipway {

enum class Secrets { Masked, Revealed };

/// Whether a node's file is of the kind that holds credentials, such as the pull secret or a private key.
bool isSecretPath(const QString &path);

/// An object for people to read, not to apply: each embedded text file is decoded under the key `decoded`.
Value readableManifest(const Value &object, Secrets secrets);

/// An object as it is, but for its secret values.
Value withSecretsMasked(const Value &object);

/// The bytes as text, or a line that says what they are instead.
QString readableText(const QByteArray &bytes);
bool isText(const QByteArray &bytes);

} // namespace slipway
