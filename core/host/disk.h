#pragma once

#include "finding/phrase.h"

#include <QByteArray>
#include <QList>

// Reading the disk. An error is the cause alone, such as "Permission denied": the caller knows the path.
namespace slipway {

namespace limits {
inline constexpr int folderDepth = 100;
}

enum class EntryType { Missing, File, Folder, Other };

struct DiskEntry {
    QString name;
    EntryType type = EntryType::Missing; ///< For a link, of what it leads to.
    bool isLink = false;
    bool hasBadName = false; ///< It is not UTF-8, so `name` is only for show and opens nothing.
    bool isExecutable = false; ///< Only `inspect` tells this, and the size.
    qint64 size = 0;
};

DiskEntry inspect(const QString &path);
/// Hidden entries too, in byte order.
Result<QList<DiskEntry>> listFolder(const QString &path);

/// Refuses a file above the size limit before reading it, and a pipe or a device when it gets there.
Result<QByteArray> readFile(const QString &path);
Result<QByteArray> readStandardInput();
/// The error of those two for that case.
inline constexpr QStringView aboveSizeLimit = u"it is larger than 1 GiB";

/// Absolute, with the links resolved in as much of the path as exists.
QString realPath(const QString &path);
/// Whether `path` is `folder` or lies below it. Both must be clean.
bool isWithin(const QString &path, const QString &folder);
/// Whether the path stays below any folder that it is joined to, as far as its spelling can tell.
bool leadsDownOnly(const QString &path);
/// Whether `path`, which lies below `folder`, is a link or lies below one.
bool passesThroughLink(const QString &folder, QString path);
/// "folder/name", without "./" in front or a doubled slash.
QString joinPath(const QString &folder, const QString &name);
QString folderOf(const QString &path);
QString fileNameOf(const QString &path);

} // namespace slipway
