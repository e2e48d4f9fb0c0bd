#include "export/outputfolder.h"

#include "document/jsonwriter.h"
#include "document/reader.h"
#include "host/disk.h"

#include <QCryptographicHash>
#include <QDir>

#include <algorithm>
#include <array>

namespace slipway {
namespace {

constexpr QLatin1StringView recordName(".slipway-export.json");
constexpr QLatin1StringView pendingName(".slipway-pending.json");
constexpr int recordFormat = 1;

/// All that any target writes into.
constexpr auto exportFolders = std::to_array<QStringView>(
    {u"", u"manifests", u"openshift", u"management", u"guest", u"payload-manifests/featuregates"});

/// By path, the digests with which a file is Slipway's own.
using OwnDigests = QMap<QString, QByteArrayList>;

QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

Result<QByteArray> readPlainFile(const QString &path)
{
    const DiskEntry entry = inspect(path);
    return entry.type == EntryType::File && !entry.isLink ? readFile(path) : failure(u"it is no plain file");
}

/// Empty unless it is a regular file that can be read.
QByteArray digestOfFile(const QString &path)
{
    return readPlainFile(path).transform(digestOf).value_or(QByteArray());
}

/// A record may be a stranger's, and must not reach what no export writes: another folder, or one such as .git.
bool mayBeOwn(const QString &folder, const QString &path)
{
    constexpr qsizetype longest = 1024;
    const QString clean = QDir::cleanPath(path);
    return path.size() <= longest && leadsDownOnly(path) && !(u'/' + folderOf(clean)).contains(u"/.")
        && !passesThroughLink(folder, clean);
}

OwnDigests readOwnDigests(const QString &folder)
{
    OwnDigests own;
    for (const QLatin1StringView name : {recordName, pendingName}) {
        const Value record = parseFirstDocument(readPlainFile(joinPath(folder, name)).value_or(QByteArray()));
        for (const auto &[key, listed] : record["files"].members()) {
            if (!mayBeOwn(folder, toText(key)))
                continue;
            for (const Value &digest : listed.isList() ? listed.items() : Value::Items{listed}) {
                if (!digest.utf8().isEmpty())
                    own[QDir::cleanPath(toText(key))].append(digest.utf8());
            }
        }
    }
    return own;
}

FileToWrite recordFile(QLatin1StringView name, const Value::Members &files)
{
    return {name, toIndentedJson(Value::map({{"format", recordFormat}, {"files", Value::map(files)}})) + '\n'};
}

FileToWrite pendingFile(const OwnDigests &own)
{
    Value::Members files;
    for (const auto &[path, digests] : own.asKeyValueRange()) {
        QStringList distinct = toText(digests.join(' ')).split(u' ');
        distinct.removeDuplicates();
        files.append({path.toUtf8(), Value::strings(distinct)});
    }
    return recordFile(pendingName, files);
}

/// Why not even --force may write at this path, or nothing.
QString lastingObstacleAt(const QString &folder, const QString &path)
{
    if (passesThroughLink(folder, path))
        return u"A symbolic link is on this path, and Slipway never writes through one. Remove it."_s;
    if (inspect(joinPath(folder, path)).type == EntryType::Folder)
        return u"A folder is where this file belongs. Move it away."_s;
    return {};
}

/// Why a planned file may not be written, or nothing.
QString obstacleTo(const FileToWrite &file, const QByteArrayList &recorded, const ExportOptions &options)
{
    const QString path = joinPath(options.folder, file.path);
    if (QString obstacle = lastingObstacleAt(options.folder, file.path); !obstacle.isEmpty())
        return obstacle;
    if (options.force || inspect(path).type == EntryType::Missing)
        return {};
    const QByteArray digest = digestOfFile(path);
    if (recorded.contains(digest) || digest == digestOf(file.bytes))
        return {};
    return phrase(u"This file %1, and the export would replace it. Move it away, or export with --force.",
                  recorded.isEmpty() ? "is not Slipway's" : "was edited since the last export");
}

} // namespace

void checkOutputFolder(const ExportOptions &options, ExportPlan &plan)
{
    const auto refuse = [&](const QString &path, const QString &obstacle) {
        if (!obstacle.isEmpty())
            plan.findings.append({Rule::ExportWouldOverwrite, {.file = joinPath(options.folder, path)}, obstacle});
    };
    OwnDigests own = readOwnDigests(options.folder);
    for (const FileToWrite &file : std::as_const(plan.files)) {
        if (leadsDownOnly(file.path) && std::ranges::contains(exportFolders, folderOf(file.path)))
            refuse(file.path, obstacleTo(file, own.take(file.path), options));
        else
            plan.findings.append(
                {Rule::ExportBadName,
                 {},
                 phrase(u"%1 cannot be written: a name in it holds a slash or a control character. Correct that name.",
                        file.path)});
    }
    for (const QLatin1StringView name : {recordName, pendingName})
        refuse(name, lastingObstacleAt(options.folder, name));

    for (const auto &[path, digests] : own.asKeyValueRange()) {
        const QString file = joinPath(options.folder, path);
        if (digests.contains(digestOfFile(file)))
            plan.removals.append(path);
        else if (inspect(file).type != EntryType::Missing)
            plan.findings.append(
                {Rule::ExportStaleKept,
                 {.file = file},
                 u"This file is no longer part of the export, but it was edited, so it stays. Remove it if it is not needed."_s});
    }
}

Result<void> writeOutputFolder(const QString &folder, const ExportPlan &plan)
{
    OwnDigests own = readOwnDigests(folder);
    Value::Members planned;
    for (const FileToWrite &file : plan.files) {
        const QByteArray digest = digestOf(file.bytes);
        own[file.path].append(digest);
        planned.append({file.path.toUtf8(), digest});
    }
    for (const QStringView below : exportFolders)
        removeLeftovers(folder, below.toString());

    // All is on the disk before the first rename, so a full one changes nothing.
    if (auto written = writeFiles(folder, QList{pendingFile(own)} + plan.files << recordFile(recordName, planned));
        !written)
        return written;
    for (const QString &path : plan.removals) {
        if (auto removed = removeFile(folder, path); !removed)
            return removed;
    }
    return removeFile(folder, pendingName);
}

} // namespace slipway
