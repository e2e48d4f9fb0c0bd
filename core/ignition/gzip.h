#pragma once

#include "finding/phrase.h"

namespace slipway {

namespace limits {
inline constexpr qsizetype gunzippedBytes = qsizetype{256} << 20;
/// Real files unpack to less than this many times their packed size.
inline constexpr qsizetype usualGzipRatio = 20;
} // namespace limits

bool looksGzipped(QByteArrayView bytes);
/// Fails at the size limit, or once the output exceeds both the usual ratio and the size that the stream declares.
Result<QByteArray> gunzip(const QByteArray &bytes);
/// By how many bytes the output of `gunzip` could exceed the usual ratio. Nothing is decompressed.
qsizetype gunzipExcess(QByteArrayView bytes);

/// Compresses at level 9 with Go's header, so that the same bytes always give the same stream.
QByteArray gzip(const QByteArray &bytes);

} // namespace slipway
