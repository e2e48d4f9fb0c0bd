#pragma once

#include "finding/phrase.h"

#include <QByteArray>
#include <QList>

namespace slipway {

/// Replaces a file atomically. The file keeps its mode and owner, and a link stays a link. It is written in place if
/// only that keeps its owner or its hard links.
Result<void> saveFile(const QString &path, const QByteArray &bytes);

/// The same, but only its owner may read the file, from before its first byte is written.
Result<void> savePrivateFile(const QString &path, const QByteArray &bytes);

struct FileToWrite {
    QString path; ///< Relative to the folder.
    QByteArray bytes;
    bool isPrivate = false; ///< Only its owner may read it.
};

enum class Durability {
    Lasting, ///< On the disk before it takes its name, so that a power cut leaves no file empty.
    Temporary,
};

/// Writes every file under a temporary name, and only then renames them, in order. A file gets no permission that the
/// one it replaces lacks. A path that could lead out of the folder, through ".." or a link, is refused. The error names
/// the path.
Result<void> writeFiles(const QString &folder, const QList<FileToWrite> &files,
                        Durability durability = Durability::Lasting);

/// While it lives, no other `FolderLock` holds the folder, in any process. It makes the folder if necessary, and takes
/// it away again if it stays empty.
class FolderLock
{
public:
    explicit FolderLock(const QString &folder);
    ~FolderLock();
    Q_DISABLE_COPY_MOVE(FolderLock)

    /// Another holds the folder, so this one does not.
    bool isRefused() const { return m_isRefused; }

private:
    QStringList m_madeFolders;
    int m_handle = -1;
    bool m_isRefused = false;
};

/// Removes the temporary files that an interrupted `writeFiles` left directly in the subfolder `below` of `folder`.
void removeLeftovers(const QString &folder, const QString &below);

/// Removes a file, and any subfolders of `folder` that become empty.
Result<void> removeFile(const QString &folder, const QString &path);

} // namespace slipway
