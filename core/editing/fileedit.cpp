#include "editing/fileedit.h"

#include "document/encoding.h"
#include "document/yamlwriter.h"
#include "editing/chartedit.h"
#include "editing/overlayedit.h"
#include "host/disk.h"
#include "identity/scope.h"
#include "workspace/workspace.h"

#include <QRegularExpression>

#include <QDir>
#include <algorithm>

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

/// A key that the cluster's entry of `clusters` sets is edited there.
QList<ValueChange> inClusterEntry(QList<ValueChange> changes, const Field &entry)
{
    for (ValueChange &change : changes) {
        if (entry[change.path.first().key]->exists())
            change.path = entry.path() + change.path;
    }
    return changes;
}

/// The folder or kustomization that has the most of the cluster's own configuration. Null if it has only files.
const EntryPoint *mainEntryPointOf(const Cluster &cluster)
{
    const auto isConfiguration = [](const ObjectPtr &object) {
        return isClusterScoped(object->type()) && !object->group.isEmpty();
    };
    const EntryPoint *main = nullptr;
    qsizetype most = -1;
    for (const EntryPoint &entry : cluster.plan->entryPoints) {
        const qsizetype count = std::ranges::count_if(entry.objects(), isConfiguration);
        if (count > most && !entry.path.isEmpty() && inspect(entry.path).type == EntryType::Folder) {
            main = &entry;
            most = count;
        }
    }
    return main;
}

} // namespace

Result<FileEdit> editFields(const Cluster &cluster, const Field &root, const QList<ValueChange> &changes)
{
    const Place place = root.place();
    const bool isSettings = place == cluster.settings.document.place();
    return editValues(decoded(cluster.sources->bytesOf(place.file)), place.position,
                      isSettings ? inClusterEntry(changes, cluster.settings.entry) : changes)
        .transform([&](const TextEdit &edit) { return FileEdit{place.file, edit}; });
}

Result<FileEdit> editObject(const Cluster &cluster, const Object &object, const QList<ValueChange> &changes)
{
    if (const ManifestFilePtr kustomization = kustomizationDelivering(object, cluster))
        return editDelivered(cluster, *kustomization, object, changes);
    // An Application has only given it a namespace.
    if (object.source && object.source->origin == Object::Origin::Manifest
        && object.parent.object.kind().group == "argoproj.io")
        return editFields(cluster, object.source->field(), changes);
    switch (object.origin) {
    case Object::Origin::Manifest:
        return editFields(cluster, object.field(), changes);
    case Object::Origin::Helm:
        return editRendered(cluster, object, changes);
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
    const EntryPoint *main = cluster.plan ? mainEntryPointOf(cluster) : nullptr;
    FileEdit edit = newFileIn(cluster, main ? main->path : cluster.sources->topFolder(), stem, utf8);
    const ManifestFilePtr first = main ? main->files.value(0) : nullptr;
    if (first && first->role == ManifestFile::Role::Kustomization && main->files.size() == 1) {
        if (const Result<FileEdit> listing = appendToList(cluster, *first, "resources", fileNameOf(edit.file)))
            edit.alongside = {*listing};
    }
    return edit;
}

FileEdit newFileIn(const Cluster &cluster, const QString &folder, const QString &stem, const QByteArray &utf8)
{
    static const QRegularExpression unsafe(u"\\A\\.|[^A-Za-z0-9._-]"_s);
    const QString base = joinPath(folder, QString(stem).replace(unsafe, u"-"_s));
    QString path = base + u".yaml"_s;
    for (int number = 2; !cluster.sources->bytesOf(path).isEmpty() || isTaken(path); ++number)
        path = phrase(u"%1-%2.yaml", base, number);
    return prepend(path, utf8);
}

Result<FileEdit> editSetting(const Cluster &cluster, const QByteArray &key, const Value &value)
{
    const Settings &settings = cluster.settings;
    if (settings.entry->exists() && value.exists())
        return editFields(cluster, settings.document, {{settings.entry.path() + FieldPath{key}, value}});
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
