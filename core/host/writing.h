#pragma once

#include "finding/phrase.h"

#include <QByteArray>
#include <QList>

namespace slipway {

/// Replaces a file atomically. The file keeps its mode, and a link stays a link.
Result<void> saveFile(const QString &path, const QByteArray &bytes);

struct FileToWrite {
    QString path; ///< Relative to the folder.
    QByteArray bytes;
    bool isPrivate = false; ///< Only its owner may read it.
};

/// Writes every file under a temporary name, and only then renames them, in order. A path that could lead out of the
/// folder, through ".." or a link, is refused. The error names the path.
Result<void> writeFiles(const QString &folder, const QList<FileToWrite> &files);

/// Removes the temporary files that an interrupted `writeFiles` left directly in the subfolder `below` of `folder`.
void removeLeftovers(const QString &folder, const QString &below);

/// Removes a file, and any subfolders of `folder` that become empty.
Result<void> removeFile(const QString &folder, const QString &path);

} // namespace slipway
