#pragma once

#include "document/value.h"
#include "finding/phrase.h"

namespace slipway {

/// How a file's contents are encoded in a manifest, so that edited contents can be encoded the same way.
struct FileEncoding {
    QByteArray header; ///< The data URL up to and including the comma, such as "data:text/plain;base64,".
    bool isGzipped = false;

    bool isBase64() const { return header.endsWith(";base64,"); }
};

/// The encoding of the machine-config operator's generators.
FileEncoding generatorEncoding();

/// Fails with the reason if Ignition would refuse this data URL. The URL is not decoded.
Result<void> checkDataUrl(QByteArrayView url);
Result<QByteArray> decodeDataUrl(QByteArrayView url);
QByteArray toDataUrl(const QByteArray &bytes, const FileEncoding &encoding);

/// Sums `gunzipExcess` over the data URLs of every `source` key in the config. Nothing is decompressed.
qint64 gunzipExcessIn(const Value &config);

/// Decodes a resource, which is Ignition's mapping of `source` and `compression`. No source gives no bytes.
Result<QByteArray> decodeResource(const Value &resource);
FileEncoding encodingOfResource(const Value &resource);

} // namespace slipway
