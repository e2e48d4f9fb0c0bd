#pragma once

#include <QByteArray>

namespace slipway {

/// The forms in which people's editors save text.
enum class Encoding { Utf8, Utf8WithBom, Utf16LittleEndian, Utf16BigEndian };

/// Goes by the byte order mark, as `oc` does.
Encoding encodingOf(QByteArrayView bytes);

/// The text in UTF-8 without a byte order mark. Bytes that should be UTF-8 and are not pass through.
QByteArray decoded(const QByteArray &bytes);
QByteArray encoded(const QByteArray &utf8, Encoding encoding);

/// The length of the UTF-8 sequence that starts `bytes`, or 0 if they start with none.
qsizetype utf8SequenceLength(QByteArrayView bytes);
/// With U+FFFD in place of each byte that is not UTF-8.
QByteArray withoutBadBytes(const QByteArray &utf8);
qsizetype codePointCount(QByteArrayView utf8);
bool isAscii(QByteArrayView bytes);

} // namespace slipway
