#include "host/disk.h"

#include "document/reader.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

#include <algorithm>
#include <cstdio>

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

Result<QByteArray> readToEnd(QFile &file)
{
    constexpr qint64 chunk = 1 << 20;
    QByteArray bytes = file.size() <= limits::fileBytes ? file.read(file.size()) : QByteArray();
    // A pipe has no size.
    while (file.isSequential() && bytes.size() <= limits::fileBytes) {
        const QByteArray more = file.read(chunk);
        if (more.isEmpty())
            break;
        bytes += more;
    }
    if (std::max(file.size(), qint64{bytes.size()}) > limits::fileBytes)
        return failure(u"it is larger than 1 GiB");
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
    return entry;
}

Result<QList<DiskEntry>> listFolder(const QString &path)
{
    const QDir folder(path);
    if (!folder.isReadable())
        return failure(folder.exists() ? u"Permission denied"_s : u"No such folder"_s);
    QList<DiskEntry> entries;
    const auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;
    for (const QFileInfo &file : folder.entryInfoList(everything, QDir::Unsorted))
        entries.append(entryOf(file));
    std::ranges::sort(entries, {}, &DiskEntry::name);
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

bool isAboveSizeLimit(const QString &path)
{
    return QFileInfo(path).size() > limits::fileBytes;
}

QString realPath(const QString &path)
{
    const QFileInfo file(path);
    if (QString resolved = file.canonicalFilePath(); !resolved.isEmpty())
        return resolved;
    const QString absolute = QDir::cleanPath(file.absoluteFilePath());
    const QString parent = folderOf(absolute);
    return parent == absolute ? absolute : joinPath(realPath(parent), fileNameOf(absolute));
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
