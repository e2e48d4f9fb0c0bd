#pragma once

#include "finding/phrase.h"

#include <QByteArray>
#include <QList>

// Reading the disk. An error is the cause alone, such as "Permission denied": the caller knows the path.
namespace slipway {

enum class EntryType { Missing, File, Folder, Other };

struct DiskEntry {
    QString name;
    EntryType type = EntryType::Missing; ///< For a link, of what it leads to.
    bool isLink = false;
    bool isExecutable = false;
};

DiskEntry inspect(const QString &path);
/// Hidden entries too, in byte order.
Result<QList<DiskEntry>> listFolder(const QString &path);

/// Refuses a file above the size limit before reading it.
Result<QByteArray> readFile(const QString &path);
Result<QByteArray> readStandardInput();
bool isAboveSizeLimit(const QString &path);

/// Absolute, with the links resolved in as much of the path as exists.
QString realPath(const QString &path);
/// Whether `path` is `folder` or lies below it. Both must be clean.
bool isWithin(const QString &path, const QString &folder);
/// "folder/name", without "./" in front or a doubled slash.
QString joinPath(const QString &folder, const QString &name);
QString folderOf(const QString &path);
QString fileNameOf(const QString &path);

} // namespace slipway
