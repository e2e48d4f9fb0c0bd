#pragma once

#include "document/reader.h"
#include "host/disk.h"

#include <QSet>

#include <functional>

namespace slipway {

/// How much Butane configs embed: inline texts, local files, and the files and folders of trees.
struct Intake {
    qint64 bytes = 0;
    qint64 entries = 0;
    Weight aliased; ///< What YAML aliases add. This has a limit of its own.
};

namespace limits {
/// The limit for all Butane files of a workspace together.
inline constexpr Intake butaneIntake{.bytes = qint64{64} << 20, .entries = 50'000};
} // namespace limits

/// The files that a Butane config may embed. Paths are clean, and relative to the files dir.
struct LocalFiles {
    std::function<Result<QByteArray>(const QString &)> read;
    std::function<Result<QList<DiskEntry>>(const QString &)> list;
    std::function<bool(const QString &)> isExecutable;
    /// Whether its name, or that of a folder above it, starts with a dot.
    std::function<bool(const QString &)> isHidden = [](const QString &) { return false; };
};

struct ButaneResult {
    Value machineConfig; ///< Its positions are in the Butane file. It is absent after an error.
    Findings findings;
    QStringList gzippedPaths; ///< Node files that Slipway compressed. Butane's gzip stream would differ.
    QSet<QString> fromHiddenFiles; ///< As in `Object`.
    Intake intake; ///< This includes what earlier files embedded.
};

/// The MachineConfig that `butane` would print for a file of the variant `openshift`.
ButaneResult translateButane(const QString &file, const QByteArray &bytes, const LocalFiles &localFiles,
                             Intake before = {});

/// Replaces Slipway's gzip streams with those in Butane's committed output, `twin`, wherever the contents are equal.
void borrowStreams(ButaneResult &result, const Value &twin);

} // namespace slipway
