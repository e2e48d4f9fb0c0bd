#pragma once

#include <QString>

// Credentials by their look. Patterns miss some, so they are only the second net, for text that may be shown at all.
namespace slipway {

/// What stands in the place of a value that is not shown.
inline constexpr QLatin1StringView hiddenText("(hidden)");

/// Any text with what looks like a credential hidden: private keys, users and passwords in addresses and commands,
/// and the values of keys such as `password`, `psk` or `token`.
QString withSecretTextMasked(QString text);

/// The same for addresses alone, which is safe for prose too.
QString withUsersMasked(QString text);

/// Whether a setting of this name holds a credential.
bool isCredentialKey(const QString &key);

/// Whether the text holds a credential itself, as against the name of a Secret or a variable.
bool spellsOutCredential(const QString &text);

} // namespace slipway
