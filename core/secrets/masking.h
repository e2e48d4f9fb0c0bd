#pragma once

#include "document/value.h"
#include "secrets/patterns.h"

namespace slipway {

enum class Secrets { Masked, Revealed };

/// Whether a node's file is of the kind that holds credentials, such as the pull secret or a private key.
bool isSecretPath(const QString &path);

/// Whether the node hides an Ignition file entry from other users: its mode lacks `o+r`.
bool hasPrivateMode(const Value &file);

/// An object as it is, but for its secret values.
Value withSecretsMasked(const Value &object);

/// Whether the text holds a Secret, a pull secret or a kubeconfig, at any depth. It need not parse.
bool holdsSecretDocument(const QString &text);

/// Whether the text holds any credential: one of those, a password, a key, or a node's private file. Such a text is
/// shown only on request, and written for its owner alone.
bool holdsSecrets(QByteArrayView text);

} // namespace slipway
