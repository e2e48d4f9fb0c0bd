#include "host/entries.h"

#include <QFile>

#include <filesystem>

namespace slipway {
namespace {

std::filesystem::path systemPath(const QString &path)
{
    return QFile(path).filesystemFileName();
}

Result<void> outcomeOf(const std::error_code &error)
{
    if (error)
        return std::unexpected(QString::fromStdString(error.message()));
    return {};
}

} // namespace

Result<void> moveEntry(const QString &from, const QString &to)
{
    std::error_code error;
    if (std::filesystem::exists(std::filesystem::symlink_status(systemPath(to), error)))
        return failure(u"Something has that name already");
    std::filesystem::create_directories(systemPath(to).parent_path(), error);
    if (!error)
        std::filesystem::rename(systemPath(from), systemPath(to), error);
    return outcomeOf(error);
}

Result<void> moveEntryToTrash(const QString &path)
{
    QFile entry(path);
    if (!entry.moveToTrash())
        return std::unexpected(entry.errorString());
    return {};
}

Result<void> removeEntry(const QString &path)
{
    std::error_code error;
    std::filesystem::remove_all(systemPath(path), error);
    return outcomeOf(error);
}

Result<void> makePrivateFolder(const QString &path)
{
    std::error_code error;
    std::filesystem::create_directories(systemPath(path), error);
    if (!error)
        std::filesystem::permissions(systemPath(path), std::filesystem::perms::owner_all, error);
    return outcomeOf(error);
}

} // namespace slipway
