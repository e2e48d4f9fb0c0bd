#include "host/writing.h"

#include "host/disk.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>
#include <QScopeGuard>
#include <QSet>

#include <filesystem>

namespace slipway {
namespace {

constexpr QStringView temporarySuffix = u".slipway-new";

/// Makes a folder and its missing parents, and adds the new ones to `made`, outermost first.
Result<void> makeFolder(const QString &path, QStringList &made)
{
    if (path.isEmpty() || inspect(path).type == EntryType::Folder)
        return {};
    if (auto parent = makeFolder(folderOf(path), made); !parent)
        return parent;
    std::error_code error;
    std::filesystem::create_directory(QFile(path).filesystemFileName(), error);
    if (error)
        return failure(u"%1: %2", path, QString::fromStdString(error.message()));
    made.append(path);
    return {};
}

bool isMarkedReadOnly(const QString &path)
{
    return QFile::exists(path)
        && !QFile::permissions(path).testAnyFlags(QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther);
}

/// A write that fills the disk is only cut short. The next write reports the error.
Result<void> writeAll(QFileDevice &file, QByteArrayView bytes)
{
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return std::unexpected(file.errorString());
        bytes.slice(written);
    }
    return {};
}

Result<void> writeNewFile(const QString &path, const FileToWrite &content)
{
    constexpr auto forOwner = QFile::ReadOwner | QFile::WriteOwner;
    constexpr auto forAll = forOwner | QFile::ReadGroup | QFile::WriteGroup | QFile::ReadOther | QFile::WriteOther;
    QFile file(path);
    if (!file.open(QIODevice::NewOnly | QIODevice::Unbuffered, content.isPrivate ? forOwner : forAll))
        return std::unexpected(file.errorString());
    if (auto written = writeAll(file, content.bytes); !written)
        return written;
    // A network disk may not report that it is full until the file is closed.
    file.close();
    if (file.error() != QFile::NoError)
        return std::unexpected(file.errorString());
    return {};
}

/// The folders that the files go into, relative to `folder`.
Result<QSet<QString>> foldersOf(const QString &folder, const QList<FileToWrite> &files)
{
    QSet<QString> folders;
    for (const FileToWrite &file : files) {
        const QString below = folderOf(file.path);
        if (!leadsDownOnly(file.path) || (!folders.contains(below) && passesThroughLink(folder, below)))
            return failure(u"%1: it could lead out of %2", file.path, folder);
        folders.insert(below);
    }
    return folders;
}

} // namespace

Result<void> saveFile(const QString &path, const QByteArray &bytes)
{
    QStringList made;
    if (auto folder = makeFolder(folderOf(path), made); !folder)
        return folder;
    // A rename would replace a read-only file, and root may write to any file, so the mode is checked here.
    if (isMarkedReadOnly(path))
        return failure(u"It is read-only");
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return std::unexpected(file.errorString());
    if (auto written = writeAll(file, bytes); !written)
        return written;
    if (!file.commit())
        return std::unexpected(file.errorString());
    return {};
}

Result<void> writeFiles(const QString &folder, const QList<FileToWrite> &files)
{
    const auto folders = foldersOf(folder, files);
    if (!folders)
        return std::unexpected(folders.error());
    for (const QString &below : *folders)
        removeLeftovers(folder, below);

    // A QSaveFile for each file would keep thousands of descriptors open.
    QStringList temporaries;
    QStringList madeFolders;
    auto undo = qScopeGuard([&] {
        for (const QString &temporary : std::as_const(temporaries))
            QFile::remove(temporary);
        while (!madeFolders.isEmpty())
            QDir().rmdir(madeFolders.takeLast());
    });

    for (const FileToWrite &file : files) {
        const QString path = joinPath(folder, file.path);
        if (auto made = makeFolder(folderOf(path), madeFolders); !made)
            return made;
        temporaries.append(joinPath(folderOf(path), u'.' + fileNameOf(path) + temporarySuffix.toString()));
        if (const auto written = writeNewFile(temporaries.last(), file); !written)
            return failure(u"%1: %2", path, written.error());
    }
    for (qsizetype index = 0; index < files.size(); ++index) {
        const QString path = joinPath(folder, files[index].path);
        std::error_code error;
        std::filesystem::rename(QFile(temporaries[index]).filesystemFileName(), QFile(path).filesystemFileName(),
                                error);
        if (error)
            return failure(u"%1: %2", path, QString::fromStdString(error.message()));
    }
    undo.dismiss();
    return {};
}

void removeLeftovers(const QString &folder, const QString &below)
{
    if (passesThroughLink(folder, below))
        return;
    for (const DiskEntry &entry : listFolder(joinPath(folder, below)).value_or(QList<DiskEntry>())) {
        // A leftover that cannot be removed is harmless. If its name is needed later, that write reports the error.
        if (entry.name.startsWith(u'.') && entry.name.endsWith(temporarySuffix))
            std::ignore = removeFile(folder, joinPath(below, entry.name));
    }
}

Result<void> removeFile(const QString &folder, const QString &path)
{
    QFile file(joinPath(folder, path));
    if (!file.remove())
        return failure(u"%1: %2", file.fileName(), file.errorString());
    for (QString parent = folderOf(path); !parent.isEmpty() && QDir(folder).rmdir(parent);)
        parent = folderOf(parent);
    return {};
}

} // namespace slipway
