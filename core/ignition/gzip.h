#pragma once

#include "finding/phrase.h"

namespace slipway {

namespace limits {
inline constexpr qsizetype gunzippedBytes = qsizetype{256} << 20;
/// Real files unpack to less than this many times their packed size.
inline constexpr qsizetype usualGzipRatio = 20;
} // namespace limits

bool looksGzipped(QByteArrayView bytes);
/// It stops at the limit, and also where the output passes both the usual ratio and the size that the stream declares.
Result<QByteArray> gunzip(const QByteArray &bytes);
/// How much more than the usual ratio `gunzip` could give for these bytes. It unpacks nothing.
qsizetype gunzipExcess(QByteArrayView bytes);

/// At level 9 and with Go's header, so that the same bytes always give the same stream.
QByteArray gzip(const QByteArray &bytes);

} // namespace slipway
