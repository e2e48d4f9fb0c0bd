#pragma once

#include "finding/phrase.h"

#include <QByteArray>
#include <QList>

// Reading the disk. An error gives only the cause, such as "Permission denied", since the caller knows the path.
namespace slipway {

namespace limits {
inline constexpr int folderDepth = 100;
}

enum class EntryType { Missing, File, Folder, Other };

struct DiskEntry {
    QString name;
    EntryType type = EntryType::Missing; ///< For a link, this is the type of its target.
    bool isLink = false;
    bool hasBadName = false; ///< The name is not UTF-8, so `name` can be shown but not opened.
    bool isExecutable = false; ///< Only `inspect` sets this and the size.
    qint64 size = 0;
};

DiskEntry inspect(const QString &path);
/// Lists all entries, including hidden ones, sorted by byte.
Result<QList<DiskEntry>> listFolder(const QString &path);

/// Refuses a file above the size limit without reading it. A pipe or a device is refused when it reaches the limit.
Result<QByteArray> readFile(const QString &path);
Result<QByteArray> readStandardInput();
/// The error for input that is above the size limit.
inline constexpr QStringView aboveSizeLimit = u"it is larger than 1 GiB";

/// Makes the path absolute, and resolves the links in the part of it that exists. An empty path is the current folder.
QString realPath(const QString &path);
/// Whether `path` is `folder` or lies below it. Both must be clean.
bool isWithin(const QString &path, const QString &folder);
/// Whether the path stays inside any folder that it is appended to. Only its text is examined, not links.
bool leadsDownOnly(const QString &path);
/// Whether `path`, which lies below `folder`, is a link or lies below one.
bool passesThroughLink(const QString &folder, QString path);
/// Returns "folder/name", without a leading "./" or a doubled slash.
QString joinPath(const QString &folder, const QString &name);
QString folderOf(const QString &path);
QString fileNameOf(const QString &path);

} // namespace slipway
