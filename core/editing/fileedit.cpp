#include "editing/fileedit.h"

#include "document/encoding.h"
#include "document/yamlwriter.h"
#include "host/disk.h"

#include <QRegularExpression>

#include <QDir>

namespace slipway {
namespace {

FileEdit prepend(const QString &file, const QByteArray &text)
{
    return {file, {{1, 1}, {1, 1}, text}};
}

/// A broken link counts: saving would make the file that it leads to.
bool isTaken(const QString &path)
{
    const DiskEntry entry = inspect(path);
    return entry.isLink || entry.type != EntryType::Missing;
}

} // namespace

Result<FileEdit> editFields(const Cluster &cluster, const Field &root, const QList<ValueChange> &changes)
{
    const Place place = root.place();
    return editValues(decoded(cluster.sources->bytesOf(place.file)), place.position, changes)
        .transform([&](const TextEdit &edit) { return FileEdit{place.file, edit}; });
}

Result<FileEdit> editObject(const Cluster &cluster, const Object &object, const QList<ValueChange> &changes)
{
    switch (object.origin) {
    case Object::Origin::Manifest:
        return editFields(cluster, object.field(), changes);
    case Object::Origin::Dump:
        return failure(u"%1 comes from the cluster dump, which is read-only.", object.title());
    default:
        return failure(u"%1 is made from %2. Edit that text.", object.title(),
                       fileNameOf(object.parent.file.isEmpty() ? object.file : object.parent.file));
    }
}

FileEdit addManifest(const Cluster &cluster, const QString &stem, const QList<Value> &objects)
{
    QByteArrayList documents;
    for (const Value &object : objects)
        documents.append(toOrderedYaml(object));
    return addManifestText(cluster, stem, documents.join("---\n"));
}

FileEdit addManifestText(const Cluster &cluster, const QString &stem, const QByteArray &utf8)
{
    static const QRegularExpression unsafe(u"\\A\\.|[^A-Za-z0-9._-]"_s);
    const QString base = joinPath(cluster.sources->topFolder(), QString(stem).replace(unsafe, u"-"_s));
    QString path = base + u".yaml"_s;
    for (int number = 2; !cluster.sources->bytesOf(path).isEmpty() || isTaken(path); ++number)
        path = phrase(u"%1-%2.yaml", base, number);
    return prepend(path, utf8);
}

Result<FileEdit> editSetting(const Cluster &cluster, const QByteArray &key, const Value &value)
{
    const Settings &settings = cluster.settings;
    if (settings.document->exists())
        return editFields(cluster, settings.document, {{{key}, value}});
    if (hasErrors(settings.findings))
        return failure(u"slipway.yaml has an error. Fix that first.");
    const QString file = settings.file().isEmpty() ? joinPath(cluster.sources->topFolder(), settingsFileName.toString())
                                                   : settings.file();
    if (settings.file().isEmpty() && inspect(file).isLink)
        return failure(u"%1 is a link that Slipway does not follow. Put a file in its place.", file);
    return prepend(file, toOrderedYaml(Value::map({{"format", settingsFormat}, {key, value}})));
}

Result<FileEdit> appendToSetting(const Cluster &cluster, const QByteArray &key, const Value &item)
{
    const Field &settings = cluster.settings.document;
    const qsizetype count = settings[key]->items().size();
    return count == 0 ? editSetting(cluster, key, Value::list({item}))
                      : editFields(cluster, settings, {{{key, count}, item}});
}

Result<FileEdit> addSilence(const Cluster &cluster, Rule rule, const QString &file)
{
    const Settings &settings = cluster.settings;
    const QDir folder(settings.file().isEmpty() ? cluster.sources->topFolder() : folderOf(settings.file()));
    const Value entry =
        Value::map({{"rule", ruleId(rule)}, {"path", file.isEmpty() ? Value() : Value(folder.relativeFilePath(file))}});
    return appendToSetting(cluster, "silence", entry);
}

} // namespace slipway
