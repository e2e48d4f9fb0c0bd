#include "ignition/gzip.h"

#include <QScopeGuard>

#include <QtEndian>

#include <algorithm>
#include <array>

#define ZLIB_CONST
#include <zlib.h>

namespace slipway {
namespace {

constexpr int gzipWindowBits = MAX_WBITS + 16;

z_stream streamOver(const QByteArray &input)
{
    z_stream stream{};
    stream.next_in = reinterpret_cast<const Bytef *>(input.constData());
    stream.avail_in = static_cast<uInt>(input.size());
    return stream;
}

/// The size that the stream's last four bytes declare, or 0 if that is more than `gunzip` would produce.
qsizetype declaredSize(QByteArrayView bytes)
{
    constexpr qsizetype bestDeflateRatio = 1032;
    const qsizetype size = bytes.size() < 4 ? 0 : qFromLittleEndian<quint32>(bytes.last(4).data());
    return size <= std::min(bestDeflateRatio * bytes.size(), limits::gunzippedBytes) ? size : 0;
}

} // namespace

qsizetype gunzipExcess(QByteArrayView bytes)
{
    return looksGzipped(bytes) ? std::max<qsizetype>(declaredSize(bytes) - limits::usualGzipRatio * bytes.size(), 0)
                               : 0;
}

bool looksGzipped(QByteArrayView bytes)
{
    return bytes.startsWith("\x1F\x8B");
}

Result<QByteArray> gunzip(const QByteArray &bytes)
{
    z_stream stream = streamOver(bytes);
    inflateInit2(&stream, gzipWindowBits);
    const auto release = qScopeGuard([&] { inflateEnd(&stream); });

    const qsizetype most =
        std::min(limits::usualGzipRatio * bytes.size() + gunzipExcess(bytes), limits::gunzippedBytes);
    QByteArray output;
    std::array<Bytef, 1 << 16> buffer;
    while (output.size() <= most) {
        stream.next_out = buffer.data();
        stream.avail_out = buffer.size();
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            return failure(u"the data is marked gzip, but it is not whole gzip");
        output.append(QByteArrayView(buffer).chopped(stream.avail_out));
        if (status == Z_STREAM_END && stream.avail_in == 0 && output.size() <= limits::gunzippedBytes)
            return output;
        // Go reads concatenated gzip streams as one.
        if (status == Z_STREAM_END)
            inflateReset(&stream);
    }
    return failure(u"the data unpacks to more than 256 MiB, or to far more than its gzip trailer says");
}

QByteArray gzip(const QByteArray &bytes)
{
    constexpr int defaultMemoryLevel = 8;
    z_stream stream = streamOver(bytes);
    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, gzipWindowBits, defaultMemoryLevel, Z_DEFAULT_STRATEGY);
    gz_header header{};
    header.os = 0xFF;
    deflateSetHeader(&stream, &header);

    QByteArray output(static_cast<qsizetype>(deflateBound(&stream, stream.avail_in)), Qt::Uninitialized);
    stream.next_out = reinterpret_cast<Bytef *>(output.data());
    stream.avail_out = static_cast<uInt>(output.size());
    deflate(&stream, Z_FINISH);
    output.chop(stream.avail_out);
    deflateEnd(&stream);
    return output;
}

} // namespace slipway
