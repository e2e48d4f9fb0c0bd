#pragma once

#include "host/writing.h"

#include <QMap>

#include <array>

// A record is a hidden file that lists what Slipway wrote into a folder, with the SHA-256 of each file.
namespace slipway {

inline constexpr QLatin1StringView exportRecordName(".slipway-export.json");
/// While an export renames its files, this lists both the old and the new, for the run after a killed one.
inline constexpr QLatin1StringView pendingRecordName(".slipway-pending.json");
inline constexpr std::array exportRecordNames{exportRecordName, pendingRecordName};
inline constexpr QLatin1StringView pinRecordName(".slipway-pins.json");

/// By clean path below the folder, the digests with which a file is Slipway's own.
using OwnDigests = QMap<QString, QByteArrayList>;

QByteArray recordDigestOf(const QByteArray &bytes);
/// Empty unless it is a regular file that can be read.
QByteArray recordDigestOfFile(const QString &path);

/// A record that cannot be read counts as empty. Paths that Slipway would never write are left out.
OwnDigests readRecord(const QString &folder, QLatin1StringView name);
/// All that the exports into this folder have written.
OwnDigests readExportRecords(const QString &folder);

/// The pending record has a list of digests for each path. The others have only the last one.
FileToWrite recordFile(QLatin1StringView name, const OwnDigests &own);

} // namespace slipway
