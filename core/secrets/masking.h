#pragma once

#include "document/value.h"

namespace slipway {

enum class Secrets { Masked, Revealed };

/// Whether a node's file is of the kind that holds credentials, such as the pull secret or a private key.
bool isSecretPath(const QString &path);

/// An object as it is, but for its secret values.
Value withSecretsMasked(const Value &object);

/// Any text with what looks like a credential hidden: private keys, passwords in URLs, and the values of keys such
/// as `password`, `psk` or `token`.
QString withSecretTextMasked(QString text);

/// Whether the text holds a Secret or a pull secret, so that it is shown only on request.
bool holdsSecrets(QByteArrayView text);

} // namespace slipway
