#pragma once

#include "document/reader.h"
#include "host/disk.h"

#include <functional>

namespace slipway {

/// What Butane configs take in: inline texts, local files, and the files and folders of trees.
struct Intake {
    qint64 bytes = 0;
    qint64 entries = 0;
    Weight aliased; ///< What their aliases add, which has a limit of its own.
};

namespace limits {
/// For all Butane files of a workspace together.
inline constexpr Intake butaneIntake{.bytes = qint64{64} << 20, .entries = 50'000};
} // namespace limits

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
    Intake intake; ///< With that of the files before.
};

/// The MachineConfig that `butane` would print for a file of the variant `openshift`.
ButaneResult translateButane(const QString &file, const QByteArray &bytes, const LocalFiles &localFiles,
                             Intake before = {});

/// Takes Butane's own gzip streams from its committed output, wherever they hold the same contents.
void borrowStreams(ButaneResult &result, const Value &twin);

} // namespace slipway
