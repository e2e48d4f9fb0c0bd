#pragma once

#include "document/value.h"
#include "finding/phrase.h"

// The forms of secrets, keys and certificates, as far as Go's libraries look at them. No signature is verified.
namespace slipway::installer {

/// Absent unless the text is exactly one JSON value.
Value jsonValueOf(const QByteArray &text);

/// The type of the key on one line of authorized_keys, such as "ssh-rsa". Empty if no key on it decodes.
QByteArray authorizedKeyType(const QByteArray &line);

/// Text may stand before a certificate, but not after the last. The error has the cause and the remedy.
Result<void> checkPemCertificates(const QByteArray &bundle);

} // namespace slipway::installer
