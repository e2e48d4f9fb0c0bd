#pragma once

#include "finding/phrase.h"

namespace slipway {

namespace limits {
inline constexpr qsizetype gunzippedBytes = qsizetype{256} << 20;
}

bool looksGzipped(QByteArrayView bytes);
Result<QByteArray> gunzip(const QByteArray &bytes);

/// At level 9 and with Go's header, so that the same bytes always give the same stream.
QByteArray gzip(const QByteArray &bytes);

} // namespace slipway
