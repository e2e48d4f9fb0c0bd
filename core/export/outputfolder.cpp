#include "export/outputfolder.h"

#include "document/jsonwriter.h"
#include "document/reader.h"
#include "host/disk.h"

#include <QCryptographicHash>
#include <QDir>

#include <algorithm>

namespace slipway {
namespace {

constexpr QLatin1StringView recordName(".slipway-export.json");
constexpr int recordFormat = 1;

QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

/// Empty unless it is a regular file that can be read.
QByteArray digestOfFile(const QString &path)
{
    return inspect(path).type == EntryType::File ? readFile(path).transform(digestOf).value_or(QByteArray())
                                                 : QByteArray();
}

bool passesThroughLink(const QString &folder, QString path)
{
    for (; !path.isEmpty(); path = folderOf(path)) {
        if (inspect(joinPath(folder, path)).isLink)
            return true;
    }
    return false;
}

/// The recorded digests by path. A path that could lead out of the folder is ignored.
QMap<QString, QByteArray> readRecord(const QString &folder)
{
    const QString file = joinPath(folder, recordName);
    const Value record = parseFirstDocument(
        inspect(file).type == EntryType::File ? readFile(file).value_or(QByteArray()) : QByteArray());
    QMap<QString, QByteArray> digests;
    for (const auto &[key, digest] : record["files"].members()) {
        const QString path = inWords(key);
        if (!QDir::isAbsolutePath(path) && !path.split(u'/').contains(u"..") && !digest.isZero()
            && !passesThroughLink(folder, path))
            digests.insert(QDir::cleanPath(path), digest.utf8());
    }
    return digests;
}

/// Why a planned file may not be written, or nothing.
QString obstacleTo(const FileToWrite &file, const QByteArray &recorded, const ExportOptions &options)
{
    const QString path = joinPath(options.folder, file.path);
    if (passesThroughLink(options.folder, file.path))
        return u"A symbolic link is on this path, and Slipway never writes through one. Remove it."_s;
    const EntryType type = inspect(path).type;
    if (type == EntryType::Folder)
        return u"A folder is where this file belongs. Move it away."_s;
    if (type == EntryType::Missing || options.force)
        return {};
    const QByteArray digest = digestOfFile(path);
    if (!digest.isEmpty() && (digest == recorded || digest == digestOf(file.bytes)))
        return {};
    return phrase(u"This file %1, and the export would replace it. Move it away, or export with --force.",
                  recorded.isEmpty() ? "is not Slipway's" : "was edited since the last export");
}

} // namespace

void checkOutputFolder(const ExportOptions &options, ExportPlan &plan)
{
    QMap<QString, QByteArray> record = readRecord(options.folder);
    for (const FileToWrite &file : std::as_const(plan.files)) {
        if (const QString obstacle = obstacleTo(file, record.take(file.path), options); !obstacle.isEmpty())
            plan.findings.append({Rule::ExportWouldOverwrite, {.file = joinPath(options.folder, file.path)}, obstacle});
    }
    if (const QString path = joinPath(options.folder, recordName); inspect(path).isLink)
        plan.findings.append({Rule::ExportWouldOverwrite,
                              {.file = path},
                              u"This is a symbolic link, and Slipway never writes through one. Remove it."_s});

    for (const auto &[path, digest] : record.asKeyValueRange()) {
        const QString file = joinPath(options.folder, path);
        if (digestOfFile(file) == digest)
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
    Value::Members digests;
    for (const FileToWrite &file : plan.files)
        digests.append({file.path.toUtf8(), digestOf(file.bytes)});
    // The record goes last: after a run that is cut short, each file is either Slipway's own or already as planned.
    if (auto written = writeFiles(folder, plan.files); !written)
        return written;
    for (const QString &path : plan.removals) {
        if (auto removed = removeFile(folder, path); !removed)
            return removed;
    }
    return writeFiles(
        folder,
        {{recordName, toIndentedJson(Value::map({{"format", recordFormat}, {"files", Value::map(digests)}})) + '\n'}});
}

} // namespace slipway
