#pragma once

#include <QByteArray>

namespace slipway {

/// The encodings in which text editors save files.
enum class Encoding { Utf8, Utf8WithBom, Utf16LittleEndian, Utf16BigEndian };

/// Detects the encoding from the byte order mark, as `oc` does.
Encoding encodingOf(QByteArrayView bytes);

/// Converts the text to UTF-8 without a byte order mark. Invalid bytes in UTF-8 input are left as they are.
QByteArray decoded(const QByteArray &bytes);
QByteArray encoded(const QByteArray &utf8, Encoding encoding);

/// The length of the UTF-8 sequence at the start of `bytes`, or 0 if that sequence is invalid.
qsizetype utf8SequenceLength(QByteArrayView bytes);
/// Replaces each byte that is not valid UTF-8 with U+FFFD.
QByteArray withoutBadBytes(const QByteArray &utf8);
qsizetype codePointCount(QByteArrayView utf8);
bool isAscii(QByteArrayView bytes);

} // namespace slipway
