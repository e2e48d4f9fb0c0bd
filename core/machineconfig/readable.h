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

/// Any text with what looks like a credential hidden: private keys, passwords in URLs, and the values of keys such
/// as `password`, `psk` or `token`.
QString withSecretTextMasked(QString text);

/// The bytes as text, or a line that says what they are instead.
QString readableText(const QByteArray &bytes);
bool isText(const QByteArray &bytes);

} // namespace slipway
