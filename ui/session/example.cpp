#include "session/example.h"

#include "host/disk.h"
#include "host/writing.h"

#include <QDirListing>
#include <QStandardPaths>

namespace slipway {
namespace {

constexpr QLatin1StringView exampleName("harbour");

} // namespace

Result<QString> exampleFolder()
{
    QString folder =
        phrase(u"%1/examples/%2", QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation), exampleName);
    if (inspect(folder).type == EntryType::Folder)
        return folder;
    return copyExample(folder).transform([&] { return folder; });
}

Result<void> copyExample(const QString &folder)
{
    const QString bundled = phrase(u":/examples/%1/", exampleName);
    QList<FileToWrite> files;
    for (const auto &entry :
         QDirListing(bundled, QDirListing::IteratorFlag::FilesOnly | QDirListing::IteratorFlag::Recursive))
        files.append({entry.filePath().sliced(bundled.size()), readFile(entry.filePath()).value_or(QByteArray())});
    return writeFiles(folder, files);
}

} // namespace slipway
