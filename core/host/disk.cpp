#include "host/disk.h"

#include "document/reader.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <cstdio>
#include <filesystem>

namespace slipway {
namespace {

DiskEntry entryOf(const QFileInfo &file)
{
    DiskEntry entry{.name = file.fileName(), .isLink = file.isSymbolicLink()};
    if (file.isDir())
        entry.type = EntryType::Folder;
    else if (file.isFile())
        entry.type = EntryType::File;
    else if (file.exists())
        entry.type = EntryType::Other;
    return entry;
}

EntryType entryTypeOf(const std::filesystem::directory_entry &file)
{
    std::error_code error;
    if (file.is_directory(error))
        return EntryType::Folder;
    if (file.is_regular_file(error))
        return EntryType::File;
    return file.exists(error) ? EntryType::Other : EntryType::Missing;
}

DiskEntry entryOf(const std::filesystem::directory_entry &file)
{
    const std::u8string utf8 = file.path().filename().u8string();
    const QByteArrayView name(reinterpret_cast<const char *>(utf8.data()), std::ssize(utf8));
    std::error_code error;
    return {.name = toText(name),
            .type = entryTypeOf(file),
            .isLink = file.is_symlink(error),
            .hasBadName = !name.isValidUtf8()};
}

Result<QList<DiskEntry>> listResources(const QString &path)
{
    QList<DiskEntry> entries;
    for (const QFileInfo &file : QDir(path).entryInfoList())
        entries.append(entryOf(file));
    return entries;
}

/// This avoids QDir, which silently skips a name that is not UTF-8.
Result<QList<DiskEntry>> listDisk(const QString &path)
{
    QList<DiskEntry> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator at(QDir(path).filesystemPath(), error), end; !error && at != end;
         at.increment(error))
        entries.append(entryOf(*at));
    if (error)
        return std::unexpected(QString::fromStdString(error.message()));
    return entries;
}

/// Reads in chunks. One growing array would need twice the size limit before an endless stream is refused.
Result<QByteArray> readStream(QFile &stream)
{
    // Allocators round up to a power of two, and this size plus its header stays below one.
    constexpr qint64 chunk = 1'000'000;
    QByteArrayList chunks;
    for (qint64 size = 0; size <= limits::fileBytes; size += chunks.last().size()) {
        QByteArray &more = chunks.emplace_back(stream.read(chunk));
        if (more.isEmpty())
            return chunks.join();
        if (more.size() < chunk)
            more.squeeze();
    }
    return failure(aboveSizeLimit);
}

Result<QByteArray> readToEnd(QFile &file)
{
    const qint64 size = file.size();
    if (size > limits::fileBytes)
        return failure(aboveSizeLimit);
    Result<QByteArray> bytes = file.isSequential() ? readStream(file) : file.read(size);
    if (file.error() != QFile::NoError)
        return std::unexpected(file.errorString());
    return bytes;
}

} // namespace

DiskEntry inspect(const QString &path)
{
    const QFileInfo file(path);
    DiskEntry entry = entryOf(file);
    entry.isExecutable = file.permissions().testAnyFlags(QFile::ExeOwner | QFile::ExeGroup | QFile::ExeOther);
    entry.size = file.size();
    return entry;
}

Result<QList<DiskEntry>> listFolder(const QString &path)
{
    auto entries = path.startsWith(u":/") ? listResources(path) : listDisk(path);
    if (entries)
        std::ranges::sort(*entries, {}, &DiskEntry::name);
    return entries;
}

Result<QByteArray> readFile(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return std::unexpected(file.errorString());
    return readToEnd(file);
}

Result<QByteArray> readStandardInput()
{
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly))
        return std::unexpected(input.errorString());
    return readToEnd(input);
}

QString realPath(const QString &path)
{
    const QFileInfo file(path.isEmpty() ? u"."_s : path);
    if (QString resolved = file.canonicalFilePath(); !resolved.isEmpty())
        return resolved;
    const QString absolute = QDir::cleanPath(file.absoluteFilePath());
    // The search goes from the root down, because a manifest may give a path of any length.
    QString known = QDir::rootPath();
    qsizetype start = known.size();
    for (qsizetype slash = 0; (slash = absolute.indexOf(u'/', start)) >= 0; start = slash + 1) {
        const QString resolved = QFileInfo(absolute.first(slash)).canonicalFilePath();
        if (resolved.isEmpty())
            break;
        known = resolved;
    }
    return joinPath(known, absolute.mid(start));
}

bool leadsDownOnly(const QString &path)
{
    return !path.isEmpty() && !QDir::isAbsolutePath(path) && !path.contains(QChar::Null)
        && !QDir::fromNativeSeparators(path).split(u'/').contains(u"..");
}

bool passesThroughLink(const QString &folder, QString path)
{
    for (; !path.isEmpty(); path = folderOf(path)) {
        if (QFileInfo(joinPath(folder, path)).isSymbolicLink())
            return true;
    }
    return false;
}

bool isWithin(const QString &path, const QString &folder)
{
    return path.startsWith(folder)
        && (path.size() == folder.size() || folder.endsWith(u'/') || path[folder.size()] == u'/');
}

QString joinPath(const QString &folder, const QString &name)
{
    if (folder.isEmpty())
        return name;
    return folder.endsWith(u'/') ? folder + name : folder + u'/' + name;
}

QString folderOf(const QString &path)
{
    const qsizetype slash = path.lastIndexOf(u'/');
    return path.first(slash == 0 ? 1 : std::max<qsizetype>(slash, 0));
}

QString fileNameOf(const QString &path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

} // namespace slipway
