#include "host/disk.h"
#include "ignition/config.h"
#include "ignition/dataurl.h"
#include "mistakes/checks.h"

#include <algorithm>

namespace slipway {
namespace {

/// Such as "-w----r--".
QString permissionsInLetters(qint64 mode)
{
    QString letters = u"rwxrwxrwx"_s;
    for (qsizetype bit = 0; bit < letters.size(); ++bit) {
        if ((mode & (0400 >> bit)) == 0)
            letters[bit] = u'-';
    }
    return letters;
}

void checkDecimalMode(const Field &node, Findings &findings)
{
    if (const qint64 mode = node.value()["mode"].toInteger(); isLikelyMeantAsOctal(mode)) {
        const Finding decimal(
            Rule::IgnitionModeDecimal, node["mode"].place(),
            phrase(u"The mode %1 has no leading zero, so it is decimal and means %2 (%3). Write 0%1, or in JSON %4.",
                   mode, octalMode(mode), permissionsInLetters(mode), QString::number(mode).toInt(nullptr, 8)));
        findings.append(decimal.withFix(octalModeFix(mode)));
    }
}

void checkFileContents(const Field &file, Findings &findings)
{
    const Value &contents = file.value()["contents"];
    const Value &source = contents["source"];
    if (!source.exists())
        return;
    QString trouble;
    if (source.isZero())
        trouble = u"its source is empty. For an empty file write \"data:,\""_s;
    else if (!source.utf8().startsWith("data:"))
        trouble = u"the daemon on a node fetches nothing. Embed the contents as data:text/plain;base64,…"_s;
    else if (const auto bytes = contents["compression"].isZero() ? checkDataUrl(source.utf8())
                                                                 : decodeResource(contents).transform([](auto &&) {});
             !bytes)
        trouble = phrase(u"%1. Encode the contents again, or remove compression if they are plain", bytes.error());
    if (!trouble.isEmpty()) {
        findings.append({Rule::IgnitionContents, file["contents"]["source"].place(),
                         phrase(u"Running nodes cannot write %1: %2.", file["path"]->utf8(), trouble)});
    }
}

QString writablePlaceFor(const QString &path)
{
    if (const QString below = path.section(u"/lib/"_s, 1); below.section(u'/', 0, 0).endsWith(u".d")
        || below.startsWith(u"systemd/") || below.startsWith(u"udev/") || below.startsWith(u"NetworkManager/"))
        return u"/etc/"_s + below;
    return (folderOf(path).endsWith(u"bin") ? u"/usr/local/bin/"_s : u"/etc/"_s) + fileNameOf(path);
}

void checkFilePlace(const Field &field, Findings &findings)
{
    static const QStringList readOnly{u"/bin"_s, u"/sbin"_s, u"/lib"_s, u"/lib64"_s, u"/usr"_s};
    const QString path = field->toString();
    if (!isWithin(path, u"/usr/local"_s)
        && std::ranges::any_of(readOnly, [&](const QString &folder) { return isWithin(path, folder); })) {
        findings.append({Rule::FileReadOnlyPath, field.place(),
                         phrase(u"%1 is on the read-only part of a node, so the update fails and the pool degrades. "
                                u"Write it to %2.",
                                path, writablePlaceFor(path))});
    }
    if (folderOf(path) == u"/etc/containers/registries.d" && path.endsWith(u".conf")) {
        findings.append(
            {Rule::FileWrongFolder, field.place(),
             phrase(u"registries.d is for signature settings in YAML, so nothing reads this file. Write it to "
                    u"/etc/containers/registries.conf.d/%1.",
                    fileNameOf(path))});
    }
}

/// For each file, the `path` of the last entry that a user wrote for it.
QHash<QByteArray, Field> usersEntriesOf(const RenderedPool &pool)
{
    QHash<QByteArray, Field> entries;
    for (const MachineConfigPtr &source : pool.sources) {
        if (source->maker != MachineConfig::Maker::User)
            continue;
        for (const Field &file : source->manifest["spec"]["config"]["storage"]["files"].items())
            entries.insert(file["path"]->utf8(), file["path"]);
    }
    return entries;
}

} // namespace

Findings checkNodeFiles(const Field &config)
{
    Findings findings;
    for (const Field &file : config["storage"]["files"].items()) {
        checkFilePlace(file["path"], findings);
        checkFileContents(file, findings);
        checkDecimalMode(file, findings);
    }
    for (const Field &directory : config["storage"]["directories"].items())
        checkDecimalMode(directory, findings);
    return findings;
}

Findings findFilesBelowFiles(const RenderedPool &pool)
{
    const Value::Items &files = pool.spec["config"]["storage"]["files"].items();
    QSet<QByteArrayView> paths;
    for (const Value &file : files)
        paths.insert(file["path"].utf8());
    constexpr qsizetype longestNodePath = 4096;
    std::optional<QHash<QByteArray, Field>> entries;
    Findings findings;
    for (const Value &file : files) {
        const QByteArrayView path = file["path"].utf8();
        for (qsizetype slash = path.indexOf('/', 1); slash > 0 && slash < longestNodePath;
             slash = path.indexOf('/', slash + 1)) {
            const QByteArrayView above = path.first(slash);
            if (!paths.contains(above))
                continue;
            if (!entries)
                entries = usersEntriesOf(pool);
            // Where the deeper file is the operator's, the other one is the mistake.
            const Field blamed = entries->value(path.toByteArray(), entries->value(above.toByteArray()));
            if (blamed->exists()) {
                findings.append({Rule::FileBelowFile, blamed.place(),
                                 phrase(u"%1 needs a folder where the same nodes get the file %2, so the update fails "
                                        u"and leaves a node cordoned. Rename one of the two.",
                                        path, above)});
            }
        }
    }
    return findings;
}

} // namespace slipway
