#pragma once

#include "document/value.h"
#include "finding/phrase.h"

namespace slipway {

/// How a manifest holds a file, so that an edit can go back the same way.
struct FileEncoding {
    QByteArray header; ///< Up to and with the comma, such as "data:text/plain;base64,".
    bool isGzipped = false;

    bool isBase64() const { return header.endsWith(";base64,"); }
};

/// The encoding of the machine-config operator's generators.
FileEncoding generatorEncoding();

/// Why Ignition would refuse this data URL; it does not decode it.
Result<void> checkDataUrl(QByteArrayView url);
Result<QByteArray> decodeDataUrl(QByteArrayView url);
QByteArray toDataUrl(const QByteArray &bytes, const FileEncoding &encoding);

/// The `gunzipExcess` of all data URLs under a key `source`, at any depth of the config. It unpacks nothing.
qint64 gunzipExcessIn(const Value &config);

/// A resource is Ignition's mapping of `source` and `compression`. Without a source it is empty.
Result<QByteArray> decodeResource(const Value &resource);
FileEncoding encodingOfResource(const Value &resource);

} // namespace slipway
