#pragma once

#include <QString>

// Patterns are JSON values, whose strings are text. Files and output are bytes, which need not be UTF-8.
namespace slipway::cases {

/// Loses nothing: a byte order mark stays, and if the bytes are not UTF-8, each above 127 becomes a lone surrogate.
QString toExactText(const QByteArray &bytes);
/// The reverse of toExactText().
QByteArray toExactBytes(const QString &text);

} // namespace slipway::cases
