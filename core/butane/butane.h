#pragma once

#include "document/value.h"
#include "finding/finding.h"
#include "host/disk.h"

#include <functional>

namespace slipway {

/// The files that a Butane config may take in. Paths are clean, and relative to the files dir.
struct LocalFiles {
    std::function<Result<QByteArray>(const QString &)> read;
    std::function<Result<QList<DiskEntry>>(const QString &)> list;
    std::function<bool(const QString &)> isExecutable;
};

struct ButaneResult {
    Value machineConfig; ///< With positions in the Butane file. Absent after an error.
    Findings findings;
    QStringList gzippedPaths; ///< Node files that Slipway compressed: the contents are Butane's, the stream is not.
};

/// The MachineConfig that `butane` would print for a file of the variant `openshift`.
ButaneResult translateButane(const QString &file, const QByteArray &bytes, const LocalFiles &localFiles);

/// Takes Butane's own gzip streams from its committed output, wherever they hold the same contents.
void borrowStreams(ButaneResult &result, const Value &twin);

} // namespace slipway
