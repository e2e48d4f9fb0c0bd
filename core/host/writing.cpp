#include "host/writing.h"

#include "host/disk.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>
#include <QScopeGuard>
#include <QSet>

#include <cerrno>
#include <filesystem>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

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

QString temporaryPathFor(const QString &path)
{
    return joinPath(folderOf(path), u'.' + fileNameOf(path) + temporarySuffix.toString());
}

int openFolder(const QString &path)
{
    return ::open(path.isEmpty() ? "." : QFile::encodeName(path).constData(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/// Judges the status of `fsync` or `syncfs`. A file system that cannot flush at all is no reason to write nothing.
Result<void> flushOutcome(int status)
{
    if (status == 0 || errno == EINVAL || errno == ENOSYS || errno == ENOTSUP)
        return {};
    return std::unexpected(qt_error_string());
}

/// Calls `fsync` or `syncfs` on a folder.
Result<void> flushFolder(const QString &path, int (*flush)(int))
{
    const int handle = openFolder(path);
    if (handle < 0)
        return {};
    const auto closing = qScopeGuard([handle] { ::close(handle); });
    return flushOutcome(flush(handle));
}

QFile::Permissions permissionsFor(const QString &path, bool isPrivate)
{
    constexpr auto forOwner = QFile::ReadOwner | QFile::WriteOwner;
    constexpr auto forAll = forOwner | QFile::ReadGroup | QFile::WriteGroup | QFile::ReadOther | QFile::WriteOther;
    const QFile::Permissions wanted = isPrivate ? forOwner : forAll;
    return QFile::exists(path) ? wanted & QFile::permissions(path) : wanted;
}

Result<void> writeNewFile(const QString &path, const QByteArray &bytes, QFile::Permissions permissions,
                          Durability durability)
{
    QFile file(path);
    if (!file.open(QIODevice::NewOnly | QIODevice::Unbuffered, permissions))
        return std::unexpected(file.errorString());
    if (auto written = writeAll(file, bytes); !written)
        return written;
    if (auto flushed = flushOutcome(durability == Durability::Lasting ? ::fsync(file.handle()) : 0); !flushed)
        return flushed;
    // A network disk may not report that it is full until the file is closed.
    file.close();
    if (file.error() != QFile::NoError)
        return std::unexpected(file.errorString());
    return {};
}

Result<void> replaceContents(QFile &file, const QByteArray &bytes)
{
    if (!file.seek(0))
        return std::unexpected(file.errorString());
    if (auto written = writeAll(file, bytes); !written)
        return written;
    if (!file.resize(bytes.size()))
        return std::unexpected(file.errorString());
    return flushOutcome(::fsync(file.handle()));
}

/// This is not atomic. So a whole copy of the new text lies beside the file meanwhile, and a failure puts the old back.
Result<void> saveInPlace(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
        return std::unexpected(file.errorString());
    const QByteArray old = file.readAll();
    const QString copy = temporaryPathFor(path);
    QFile::remove(copy);
    const auto removal = qScopeGuard([&] { QFile::remove(copy); });
    if (auto copied = writeNewFile(copy, bytes, permissionsFor(copy, true), Durability::Lasting); !copied)
        return copied;
    Result<void> written = replaceContents(file, bytes);
    if (!written)
        std::ignore = replaceContents(file, old);
    return written;
}

/// Gives the open file the owner and group of `model`, and says whether it has them now.
bool takeOwnerOf(const struct stat &model, int handle)
{
    struct stat own = {};
    const bool hasThem = ::fstat(handle, &own) == 0 && own.st_uid == model.st_uid && own.st_gid == model.st_gid;
    return hasThem || ::fchown(handle, model.st_uid, model.st_gid) == 0;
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
    struct stat old = {};
    const bool exists = ::stat(QFile::encodeName(path).constData(), &old) == 0 && S_ISREG(old.st_mode);
    if (exists && old.st_nlink > 1)
        return saveInPlace(path, bytes);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        return std::unexpected(file.errorString());
    if (exists && !takeOwnerOf(old, file.handle()))
        return saveInPlace(path, bytes);
    if (auto written = writeAll(file, bytes); !written)
        return written;
    if (!file.commit())
        return std::unexpected(file.errorString());
    return {};
}

Result<void> savePrivateFile(const QString &path, const QByteArray &bytes)
{
    if (!QFile::exists(path))
        return writeFiles(folderOf(path), {{fileNameOf(path), bytes, true}});
    if (!isMarkedReadOnly(path) && !QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner))
        return failure(u"It holds credentials, and cannot be kept from other users there");
    return saveFile(path, bytes);
}

Result<void> writeFiles(const QString &folder, const QList<FileToWrite> &files, Durability durability)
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

    // Each flush waits for the disk, so many files are flushed at once, with their whole file system.
    constexpr qsizetype mostFlushedOneByOne = 64;
    const bool flushesAtOnce = durability == Durability::Lasting && files.size() > mostFlushedOneByOne;
    for (const FileToWrite &file : files) {
        const QString path = joinPath(folder, file.path);
        if (auto made = makeFolder(folderOf(path), madeFolders); !made)
            return made;
        temporaries.append(temporaryPathFor(path));
        const auto written = writeNewFile(temporaries.last(), file.bytes, permissionsFor(path, file.isPrivate),
                                          flushesAtOnce ? Durability::Temporary : durability);
        if (!written)
            return failure(u"%1: %2", path, written.error());
    }
    if (const auto flushed = flushesAtOnce ? flushFolder(folder, ::syncfs) : Result<void>(); !flushed)
        return failure(u"%1: %2", folder, flushed.error());
    for (qsizetype index = 0; index < files.size(); ++index) {
        const QString path = joinPath(folder, files[index].path);
        std::error_code error;
        std::filesystem::rename(QFile(temporaries[index]).filesystemFileName(), QFile(path).filesystemFileName(),
                                error);
        if (error)
            return failure(u"%1: %2", path, QString::fromStdString(error.message()));
    }
    undo.dismiss();
    if (durability == Durability::Temporary)
        return {};
    // The files are whole by now. A folder that is not flushed can only fall back to the old ones.
    for (const QString &below : *folders)
        std::ignore = flushFolder(joinPath(folder, below), ::fsync);
    return {};
}

FolderLock::FolderLock(const QString &folder)
{
    // The write that follows reports a folder that cannot be made. Some network disks have no locks.
    std::ignore = makeFolder(folder, m_madeFolders);
    m_handle = openFolder(folder);
    m_isRefused = m_handle >= 0 && ::flock(m_handle, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

FolderLock::~FolderLock()
{
    while (!m_isRefused && !m_madeFolders.isEmpty())
        QDir().rmdir(m_madeFolders.takeLast());
    if (m_handle >= 0)
        ::close(m_handle);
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
