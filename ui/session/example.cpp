#include "session/example.h"

#include "host/disk.h"
#include "host/writing.h"

#include <QDirListing>
#include <QStandardPaths>

namespace slipway {
namespace {

QString nameOfExample(Example example)
{
    return example == Example::Fleet ? u"ferries"_s : u"harbour"_s;
}

} // namespace

Result<QString> exampleFolder(Example example)
{
    QString folder = phrase(u"%1/examples/%2", QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation),
                            nameOfExample(example));
    if (inspect(folder).type == EntryType::Folder)
        return folder;
    return copyExample(folder, example).transform([&] { return folder; });
}

Result<void> copyExample(const QString &folder, Example example)
{
    const QString bundled = phrase(u":/examples/%1/", nameOfExample(example));
    QList<FileToWrite> files;
    for (const auto &entry :
         QDirListing(bundled, QDirListing::IteratorFlag::FilesOnly | QDirListing::IteratorFlag::Recursive))
        files.append({entry.filePath().sliced(bundled.size()), readFile(entry.filePath()).value_or(QByteArray())});
    return writeFiles(folder, files);
}

} // namespace slipway
