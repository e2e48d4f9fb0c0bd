#include "host/worktree.h"

#include "host/disk.h"
#include "host/gitcommand.h"

#include <QDir>

namespace slipway {
namespace {

/// The records of a git command that ends each with a null byte.
Result<QByteArrayList> askForRecords(const QString &top, const QStringList &arguments, const std::stop_token &stop,
                                     const QByteArray &input = {})
{
    return askGit(top, arguments, phrase(u"git cannot describe the work tree %1.", top), stop, input)
        .transform([](const QByteArray &output) {
            QByteArrayList records = output.split('\0');
            records.removeLast();
            return records;
        });
}

/// The work tree's file, if it has CRLF where the blob has none. Otherwise nothing.
QByteArray fileWithCrLf(const QString &top, const QString &path, const QByteArray &blob)
{
    const DiskEntry entry = inspect(joinPath(top, path));
    const bool isPlainText = !blob.contains('\r') && !blob.contains('\0');
    if (entry.type != EntryType::File || entry.size == blob.size() || !isPlainText || passesThroughLink(top, path))
        return {};
    const QByteArray bytes = readFile(joinPath(top, path)).value_or(QByteArray());
    return bytes.contains("\r\n") ? bytes : QByteArray();
}

/// Those of the paths in which git turns CRLF into LF when it commits.
Result<QSet<QString>> convertedAmong(const QString &top, const QStringList &paths, const std::stop_token &stop)
{
    const auto setting = askForRecords(
        top, {u"config"_s, u"-z"_s, u"--type=bool-or-str"_s, u"--default=false"_s, u"--get"_s, u"core.autocrlf"_s},
        stop);
    if (!setting)
        return std::unexpected(setting.error());
    const auto words = askForRecords(top, {u"check-attr"_s, u"-z"_s, u"--stdin"_s, u"text"_s, u"eol"_s}, stop,
                                     paths.join(QChar::Null).toUtf8() + '\0');
    if (!words)
        return std::unexpected(words.error());

    // For each of the two attributes: the path, the attribute's name and its value.
    constexpr qsizetype wordsForOnePath = 6;
    QSet<QString> converted;
    for (qsizetype at = 0; at + wordsForOnePath <= words->size(); at += wordsForOnePath) {
        const QByteArray &text = words->at(at + 2);
        const QByteArray &lineEnd = words->at(at + 5);
        const bool isAskedFor = text != "unspecified" || lineEnd == "lf" || lineEnd == "crlf";
        if (text != "unset" && (isAskedFor || setting->value(0) != "false"))
            converted.insert(toText(words->at(at)));
    }
    return converted;
}

} // namespace

Result<QSet<QString>> listIgnored(const QString &top, const std::stop_token &stop)
{
    const QStringList arguments{u"ls-files"_s,  u"-z"_s,          u"--others"_s,
                                u"--ignored"_s, u"--directory"_s, u"--exclude-standard"_s};
    return askForRecords(top, arguments, stop).transform([&](const QByteArrayList &records) {
        QSet<QString> paths;
        for (const QByteArray &record : records)
            paths.insert(QDir::cleanPath(joinPath(top, toText(record))));
        return paths;
    });
}

Result<QHash<QString, QByteArray>> listOutsideSparseCheckout(const QString &top, const std::stop_token &stop)
{
    const QStringList arguments{u"ls-files"_s, u"-z"_s, u"-t"_s, u"--stage"_s};
    return askForRecords(top, arguments, stop).transform([&](const QByteArrayList &records) {
        QHash<QString, QByteArray> ids;
        // A record has a tag, the mode, the id and the stage, then a tab and the path.
        for (const QByteArray &record : records) {
            const QString path = toText(record.mid(record.indexOf('\t') + 1));
            if (record.startsWith("S ") && inspect(joinPath(top, path)).type == EntryType::Missing)
                ids.insert(path, record.split(' ').value(2));
        }
        return ids;
    });
}

Result<QByteArrayList> withWorkTreeLineEnds(const QString &top, const QStringList &paths, QByteArrayList blobs,
                                            const std::stop_token &stop)
{
    QHash<QString, QByteArray> withCrLf;
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (const QByteArray bytes = fileWithCrLf(top, paths[index], blobs.at(index)); !bytes.isEmpty())
            withCrLf.insert(paths[index], bytes);
    }
    if (withCrLf.isEmpty())
        return blobs;
    const Result<QSet<QString>> converted = convertedAmong(top, withCrLf.keys(), stop);
    if (!converted)
        return std::unexpected(converted.error());
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (!converted->contains(paths[index]))
            continue;
        // An unchanged file may mix both line ends.
        const QByteArray bytes = withCrLf.value(paths[index]);
        if (QByteArray(bytes).replace("\r\n", "\n") == blobs[index])
            blobs[index] = bytes;
        else
            blobs[index].replace("\n", "\r\n");
    }
    return blobs;
}

} // namespace slipway
