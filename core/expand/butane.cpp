#include "expand/expansion.h"

#include "butane/butane.h"
#include "ignition/dataurl.h"

#include <QDir>

#include <algorithm>

namespace slipway {
namespace {

/// Where Butane's local files may come from.
struct ButaneSurroundings {
    QStringList allowedFolders; ///< Real paths. Nothing outside them is read, by a link or otherwise.
    QHash<QString, QByteArray> unsaved;
    QSet<QString> ignored; ///< Real paths that are no part of a tree, since git would not commit them.
};

Result<QList<DiskEntry>> listTreeFolder(const QString &path, const ButaneSurroundings &surroundings)
{
    Result<QList<DiskEntry>> entries = listFolder(path);
    const QString real = realPath(path);
    if (entries)
        entries->removeIf(
            [&](const DiskEntry &each) { return surroundings.ignored.contains(joinPath(real, each.name)); });
    return entries;
}

/// The names on the way from the workspace's folder down to a real path.
QStringList namesDownTo(const QString &real, const ButaneSurroundings &surroundings)
{
    for (const QString &folder : surroundings.allowedFolders) {
        if (isWithin(real, folder))
            return real.mid(folder.size()).split(u'/', Qt::SkipEmptyParts);
    }
    return {};
}

LocalFiles localFilesIn(const QString &filesDir, const ButaneSurroundings &surroundings, QSet<QString> &takenIn)
{
    const auto resolve = [filesDir, &surroundings](const QString &local, EntryType wanted) -> Result<QString> {
        QString path = QDir::cleanPath(joinPath(filesDir, local));
        const QString real = realPath(path);
        if (std::ranges::none_of(surroundings.allowedFolders,
                                 [&](const QString &folder) { return isWithin(real, folder); }))
            return failure(u"it leads out of the workspace");
        // A checkout keeps its access token there.
        if (namesDownTo(real, surroundings).contains(u".git", Qt::CaseInsensitive))
            return failure(u"it leads into .git, which Slipway never reads");
        const DiskEntry entry = inspect(path);
        if (entry.type == EntryType::File && entry.size > limits::butaneIntake.bytes)
            return failure(u"it is larger than 64 MiB");
        if (const EntryType type = entry.type; type != wanted)
            return failure(type == EntryType::Missing      ? u"%1 does not exist"_s
                               : wanted == EntryType::File ? u"%1 is not a file"_s
                                                           : u"%1 is not a folder"_s,
                           path);
        return path;
    };
    return {
        .read =
            [resolve, &surroundings, &takenIn](const QString &local) {
                return resolve(local, EntryType::File).and_then([&](const QString &path) {
                    takenIn.insert(path);
                    return surroundings.unsaved.contains(path) ? surroundings.unsaved.value(path) : readFile(path);
                });
            },
        .list =
            [resolve, &surroundings](const QString &local) {
                return resolve(local, EntryType::Folder).and_then([&](const QString &path) {
                    return listTreeFolder(path, surroundings);
                });
            },
        .isExecutable = [filesDir](const QString &local) { return inspect(joinPath(filesDir, local)).isExecutable; },
        .isHidden =
            [filesDir, &surroundings](const QString &local) {
                const QString real = realPath(QDir::cleanPath(joinPath(filesDir, local)));
                return std::ranges::any_of(namesDownTo(real, surroundings),
                                           [](const QString &name) { return name.startsWith(u'.'); });
            },
    };
}

/// The plain MachineConfigs of a workspace, any of which may be the output of a Butane file.
class Twins
{
public:
    explicit Twins(const QList<ManifestFilePtr> &files)
    {
        qsizetype order = 0;
        for (const ManifestFilePtr &file : files) {
            for (const ObjectPtr &object : file->objects) {
                if (!object->is(kinds::machineConfig) || object->origin != Object::Origin::Manifest)
                    continue;
                const QString folder = cleanFolderOf(file->source.path);
                m_free[{folder, object->name}].append({order++, object});
                m_folders.insert(folder);
            }
        }
    }

    bool mayHaveOneFor(const QString &butaneFile) const
    {
        return std::ranges::any_of(outputFoldersOf(butaneFile),
                                   [this](const QString &folder) { return m_folders.contains(folder); });
    }

    /// The first one of that name in the Butane file's folder or the one above, or null. Each is given out once.
    ObjectPtr take(const Object &translated)
    {
        Candidates *first = nullptr;
        for (const QString &place : outputFoldersOf(translated.file)) {
            const auto found = m_free.find({place, translated.name});
            if (found != m_free.end() && !found->isEmpty() && (!first || found->first().order < first->first().order))
                first = &*found;
        }
        if (!first)
            return nullptr;
        ObjectPtr twin = first->takeFirst().object;
        m_taken.insert(twin.get());
        return twin;
    }

    void removeTakenFrom(QList<ManifestFilePtr> &files) const
    {
        const auto isTaken = [this](const ObjectPtr &object) { return m_taken.contains(object.get()); };
        for (ManifestFilePtr &file : files) {
            if (std::ranges::none_of(file->objects, isTaken))
                continue;
            ManifestFile rest = *file;
            rest.objects.removeIf(isTaken);
            file = std::make_shared<const ManifestFile>(rest);
        }
    }

private:
    struct Candidate {
        qsizetype order = 0;
        ObjectPtr object;
    };
    using Candidates = QList<Candidate>;

    static QString cleanFolderOf(const QString &path) { return QDir::cleanPath(joinPath(folderOf(path), u"."_s)); }
    static QStringList outputFoldersOf(const QString &path)
    {
        return {cleanFolderOf(path), QDir::cleanPath(cleanFolderOf(path) + u"/.."_s)};
    }

    QSet<QString> m_folders;
    QHash<std::pair<QString, QString>, Candidates> m_free; ///< By folder and name.
    QSet<const Object *> m_taken;
};

/// A new copy would have every pool that selects it merged again.
ObjectPtr earlierOrNew(const Object &object, const Expansion &expansion)
{
    const ObjectPtr known = expansion.earlier ? expansion.earlier->find(object.type(), object.name, {}) : nullptr;
    return known && known->isMadeLike(object) ? known : std::make_shared<const Object>(object);
}

void addMachineConfig(ManifestFile &file, ButaneResult result, Twins &twins, Expansion &expansion)
{
    if (const ObjectPtr twin = twins.take(Object(result.machineConfig, file.source.path))) {
        borrowStreams(result, twin->value);
        if (result.machineConfig != twin->value) {
            expansion.staleButaneOutput.append(twin);
            file.findings.append(
                Finding(Rule::ButaneOutputStale, twin->place(),
                        phrase(u"This is not what Butane makes of %1, which is used instead. Run butane again.",
                               file.source.path))
                    .withRelated({.file = file.source.path}, u"The Butane file"_s));
        }
    }
    Object object(result.machineConfig, file.source.path, Object::Origin::Butane, {.file = file.source.path});
    object.fromHiddenFiles = result.fromHiddenFiles;
    object.hasOwnGzipStreams = !result.gzippedPaths.isEmpty();
    if (object.hasOwnGzipStreams) {
        file.findings.append(
            {Rule::ButaneGzipBytes, object.place(),
             phrase(
                 u"Slipway compressed %1. Nodes get the same contents, but butane's bytes differ: so does the rendered "
                 "name, and swapping one for the other reboots the pool. Keep butane's output beside this file.",
                 listed(result.gzippedPaths))});
    }
    file.gunzipExcess = gunzipExcessIn(result.machineConfig);
    file.objects = {earlierOrNew(object, expansion)};
}

/// A workspace has few files with an object that is named like a Butane file's config.
QList<ManifestFilePtr> filesWithNamesakes(QList<ManifestFilePtr> files, const QHash<QString, ButaneResult> &results)
{
    QSet<QString> names;
    for (const ButaneResult &result : results)
        names.insert(Object(result.machineConfig, {}).name);
    const auto isNamesake = [&](const ObjectPtr &object) {
        return object->is(kinds::machineConfig) && names.contains(object->name);
    };
    files.removeIf([&](const ManifestFilePtr &file) { return std::ranges::none_of(file->objects, isNamesake); });
    return files;
}

QString filesDirOf(const ManifestFile &file, const Settings &settings)
{
    return settings.butaneFilesDir.isEmpty() ? folderOf(file.source.path) : settings.butaneFilesDir;
}

/// Kustomize cannot read a Butane file, so it delivers the committed output, stale or not.
void warnOfStaleListedOutput(const ButaneSurroundings &surroundings, Expansion &expansion)
{
    const auto hasButane = [](const ParsedRoot &root) {
        return std::ranges::contains(root.files, ManifestFile::Role::Butane, &ManifestFile::role);
    };
    if (std::ranges::none_of(expansion.sources.roots, hasButane))
        return;
    QSet<QString> delivered;
    QList<ManifestFilePtr> outputs;
    for (const ManifestFilePtr &file : std::as_const(expansion.files)) {
        if (file->role == ManifestFile::Role::Butane)
            delivered.insert(file->source.path);
        for (const ObjectPtr &built : file->role == ManifestFile::Role::Kustomization ? file->objects : Objects()) {
            if (const ObjectPtr written = built->source ? built->source : built; written->is(kinds::machineConfig))
                outputs.append(std::make_shared<const ManifestFile>(
                    ManifestFile{.source = {written->file, {}}, .objects = {written}}));
        }
    }
    Twins twins(outputs);
    QSet<QString> takenIn;
    Intake intake;
    for (const ParsedRoot &root : outputs.isEmpty() ? QList<ParsedRoot>() : expansion.sources.roots) {
        for (const ManifestFilePtr &file : root.files) {
            const auto &[path, bytes] = file->source;
            if (file->role != ManifestFile::Role::Butane || delivered.contains(path) || !twins.mayHaveOneFor(path))
                continue;
            ButaneResult result = translateButane(
                path, bytes, localFilesIn(filesDirOf(*file, expansion.settings), surroundings, takenIn), intake);
            intake = result.intake;
            const ObjectPtr twin =
                result.machineConfig.exists() ? twins.take(Object(result.machineConfig, path)) : nullptr;
            if (twin)
                borrowStreams(result, twin->value);
            if (twin && result.machineConfig != twin->value) {
                expansion.findings.append(Finding(Rule::ButaneOutputStale, twin->place(),
                                                  phrase(u"This is not what Butane makes of %1, but the kustomization "
                                                         u"delivers it. Run butane again.",
                                                         path))
                                              .withRelated({.file = path}, u"The Butane file"_s));
            }
        }
    }
}

} // namespace

void expandButaneFiles(Expansion &expansion)
{
    QList<ManifestFilePtr> &files = expansion.files;
    ButaneSurroundings surroundings{.unsaved = expansion.sources.unsaved,
                                    .ignored = expansion.sources.commitView.ignored};
    for (const ParsedRoot &root : expansion.sources.roots)
        surroundings.allowedFolders.append(root.realFolder());
    warnOfStaleListedOutput(surroundings, expansion);

    QSet<QString> takenIn;
    QHash<QString, ButaneResult> results;
    Intake intake;
    for (const ManifestFilePtr &file : std::as_const(files)) {
        if (file->role != ManifestFile::Role::Butane)
            continue;
        const auto &[path, bytes] = file->source;
        const QString filesDir = filesDirOf(*file, expansion.settings);
        const ButaneResult result = translateButane(path, bytes, localFilesIn(filesDir, surroundings, takenIn), intake);
        results.insert(path, result);
        intake = result.intake;
    }
    if (results.isEmpty())
        return;

    files.removeIf([&](const ManifestFilePtr &file) {
        return file->role != ManifestFile::Role::Butane && takenIn.contains(QDir::cleanPath(file->source.path));
    });
    Twins twins(filesWithNamesakes(files, results));
    for (qsizetype index = 0; index < files.size(); ++index) {
        if (files[index]->role != ManifestFile::Role::Butane)
            continue;
        ManifestFile file = *files[index];
        const ButaneResult result = results.value(file.source.path);
        file.findings = result.findings;
        if (result.machineConfig.exists())
            addMachineConfig(file, result, twins, expansion);
        files[index] = std::make_shared<const ManifestFile>(file);
    }
    twins.removeTakenFrom(files);
}

} // namespace slipway
