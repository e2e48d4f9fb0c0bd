#pragma once

#include "finding/phrase.h"

#include <QByteArray>
#include <QList>

namespace slipway {

/// Replaces a file whole or not at all. It keeps its mode, and a link stays a link.
Result<void> saveFile(const QString &path, const QByteArray &bytes);

struct FileToWrite {
    QString path; ///< Relative to the folder.
    QByteArray bytes;
    bool isPrivate = false; ///< Only its owner may read it.
};

/// Writes every file under a temporary name, and only then renames them, in order. It refuses a path that could lead
/// out of the folder, by its spelling or by a link. The error names the path.
Result<void> writeFiles(const QString &folder, const QList<FileToWrite> &files);

/// Removes the temporary files that a killed `writeFiles` left directly in `below`, a folder in `folder`.
void removeLeftovers(const QString &folder, const QString &below);

/// Also removes the folders below `folder` that this leaves empty.
Result<void> removeFile(const QString &folder, const QString &path);

} // namespace slipway
