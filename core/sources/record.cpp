#include "sources/record.h"

#include "document/jsonwriter.h"
#include "document/reader.h"
#include "host/disk.h"

#include <QCryptographicHash>
#include <QDir>

namespace slipway {
namespace {

constexpr int recordFormat = 1;

Result<QByteArray> readPlainFile(const QString &path)
{
    const DiskEntry entry = inspect(path);
    return entry.type == EntryType::File && !entry.isLink ? readFile(path) : failure(u"it is no plain file");
}

/// A record may be a stranger's, and must not reach what Slipway never writes: another folder, or one such as .git.
bool mayBeOwn(const QString &folder, const QString &path)
{
    constexpr qsizetype longest = 1024;
    const QString clean = QDir::cleanPath(path);
    return path.size() <= longest && leadsDownOnly(path) && !(u'/' + folderOf(clean)).contains(u"/.")
        && !passesThroughLink(folder, clean);
}

} // namespace

QByteArray recordDigestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QByteArray recordDigestOfFile(const QString &path)
{
    const Result<QByteArray> bytes = readPlainFile(path);
    return bytes ? recordDigestOf(*bytes) : QByteArray();
}

OwnDigests readRecord(const QString &folder, QLatin1StringView name)
{
    OwnDigests own;
    const Value record = parseFirstDocument(readPlainFile(joinPath(folder, name)).value_or(QByteArray()));
    for (const auto &[key, listed] : record["files"].members()) {
        if (!mayBeOwn(folder, toText(key)))
            continue;
        for (const Value &digest : listed.isList() ? listed.items() : Value::Items{listed}) {
            if (!digest.utf8().isEmpty())
                own[QDir::cleanPath(toText(key))].append(digest.utf8());
        }
    }
    return own;
}

OwnDigests readExportRecords(const QString &folder)
{
    OwnDigests own = readRecord(folder, exportRecordName);
    const OwnDigests pending = readRecord(folder, pendingRecordName);
    for (const auto &[path, digests] : pending.asKeyValueRange())
        own[path] += digests;
    return own;
}

FileToWrite recordFile(QLatin1StringView name, const OwnDigests &own)
{
    Value::Members files;
    for (const auto &[path, digests] : own.asKeyValueRange()) {
        QStringList distinct = toText(digests.join(' ')).split(u' ');
        distinct.removeDuplicates();
        files.append({path.toUtf8(), name == pendingRecordName ? Value::strings(distinct) : Value(digests.last())});
    }
    return {name, toIndentedJson(Value::map({{"format", recordFormat}, {"files", Value::map(files)}})) + '\n'};
}

} // namespace slipway
