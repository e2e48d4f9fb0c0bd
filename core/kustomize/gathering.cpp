// Follows api/internal/target/kusttarget.go of kubernetes-sigs/kustomize.
#include "kustomize/gathering.h"

#include "kustomize/edits.h"
#include "kustomize/generators.h"
#include "kustomize/keys.h"
#include "kustomize/kustomizationfile.h"
#include "kustomize/objects.h"
#include "kustomize/plugins.h"

#include <QDir>
#include <QScopedValueRollback>

#include <algorithm>

namespace slipway::kustomize {
namespace {

constexpr qsizetype deepestInclusion = 100;
constexpr qint64 stepsOfARun = 2'000;

bool isSameKustomization(const Field &one, const Field &other)
{
    return one->isWrittenLike(other.value()) && one.files() == other.files();
}

QByteArrayList textsOf(const Field &field, const SourceTree &tree)
{
    QByteArrayList texts;
    for (const QString &path : field.files()) {
        if (const Result<ManifestFilePtr> file = tree.file(path))
            texts.append((*file)->source.bytes);
    }
    return texts;
}

} // namespace

bool EditSetting::operator==(const EditSetting &other) const
{
    return isSameKustomization(kustomization, other.kustomization) && texts == other.texts && lists == other.lists
        && openApi == other.openApi;
}

/// For as long as it lives, a folder's kustomization is the running one.
struct Gatherer::Visit {
    QScopedValueRollback<QString> folder;
    QScopedValueRollback<QStringList> running;
};

Gatherer::Gatherer(const SourceTree &tree, DocumentCache &documents, QHash<QString, GatheringPtr> &known,
                   std::stop_token stop)
    : m_tree(tree)
    , m_documents(documents)
    , m_known(known)
    , m_stop(std::move(stop))
{
}

GatheringPtr Gatherer::gather(const QString &folder)
{
    return gatherBase({}, folder, {});
}

GatheringPtr Gatherer::gather(const QString &folder, const Field &edits, const GatheringPtr &earlier)
{
    BuildJob job(m_tree, m_stop);
    const GatheringPtr base = gatherBase(edits, folder, {});
    Gathering gathering{.kustomization = base->kustomization};
    include(job, edits, *base, gathering);
    run(job, folder, decodeKustomization(job, edits), earlier ? *earlier : Gathering(), gathering);
    gathering.record = job.record;
    return std::make_shared<const Gathering>(std::move(gathering));
}

bool Gatherer::stillHolds(const BuildRecord &record) const
{
    // From here, one of its folders may close a cycle. Running it again finds the entry that does.
    for (QString folder : m_running) {
        for (; folder != folderOf(folder); folder = folderOf(folder)) {
            if (record.realFolders.contains(folder))
                return false;
        }
    }
    return record.holdsIn(m_tree);
}

GatheringPtr Gatherer::gatherBase(const Field &entry, const QString &folder, const Value &openApi)
{
    const QString key = openApi.exists() ? folder + u"\nopenapi"_s : folder;
    GatheringPtr known = m_known.value(key);
    if (known && known->openApiBefore == openApi && stillHolds(known->record))
        return known;

    BuildJob job(m_tree, m_stop);
    job.record.openApi = openApi;
    Gathering gathering{.kustomization = kustomizationOf(job, entry, folder), .openApiBefore = openApi};
    // On its own, a Component lacks the objects that it is meant for.
    job.record.isPartial |= isComponent(gathering.kustomization);
    if (gathering.kustomization->exists())
        run(job, folder, gathering.kustomization, known ? *known : Gathering(), gathering);
    if (isComponent(gathering.kustomization) && m_running.isEmpty() && !job.record.unbuilt.isEmpty()) {
        job.record.findings.append({Rule::KustomizeNotBuilt, gathering.kustomization["kind"].place(),
                                    u"A Component edits the objects of the kustomization that includes it, so the "
                                    "results lack that effect. Open that kustomization instead."_s});
    }
    gathering.record = job.record;
    if (job.hasFailed() || !gathering.kustomization->exists())
        return std::make_shared<const Gathering>(std::move(gathering));
    return *m_known.insert(key, std::make_shared<const Gathering>(std::move(gathering)));
}

bool Gatherer::mayEnter(BuildJob &job, const Field &entry, const QString &folder) const
{
    const Sighting seen = job.look(folder);
    if (seen.type != EntryType::Folder)
        job.fail(entry, phrase(u"There is no folder %1. Correct the path, or remove this entry.", folder));
    if (QDir::isAbsolutePath(entry->toString()))
        job.fail(entry, u"Kustomize refuses an absolute path to a folder. Write a relative one."_s);
    if (std::ranges::any_of(m_running, [&](const QString &running) { return isWithin(running, seen.realPath); }))
        job.fail(
            entry,
            phrase(u"%1 is a kustomization that includes this one, or a folder above one, which Kustomize takes for a "
                   "cycle. Move what they share into a folder beside them.",
                   quoted(entry->toString())));
    if (m_running.size() >= deepestInclusion)
        job.fail(entry,
                 phrase(u"Kustomizations include each other more than %1 deep. Flatten them.", deepestInclusion));
    return !job.hasFailed();
}

void Gatherer::include(BuildJob &job, const Field &entry, const Gathering &base, Gathering &into)
{
    job.include(entry, base.record);
    if (!job.spend(entry, base.resources.size()))
        return;
    into.lists.add(job, entry, base.lists);
    if (into.resources.size() == 0) {
        into.resources = base.resources;
        return;
    }
    for (const qsizetype index : base.resources.indexes())
        into.resources.append(base.resources.all().at(index));
    job.checkIds(entry, into.resources);
}

void Gatherer::addBase(BuildJob &job, const Field &entry, const QString &folder, Gathering &into)
{
    if (!mayEnter(job, entry, folder))
        return;
    const GatheringPtr base = gatherBase(entry, folder, job.record.openApi);
    if (isComponent(base->kustomization))
        job.fail(entry, u"This is a Component, not a Kustomization. List it under components."_s);
    include(job, entry, *base, into);
}

/// Returns the documents that it has added. Null for a base.
DocumentsPtr Gatherer::addResource(BuildJob &job, const Field &entry, Gathering &into)
{
    if (job.hasFailed())
        return nullptr;
    if (const QString path = job.pathOf(entry->toString()); job.look(path).type == EntryType::Folder) {
        addBase(job, entry, path, into);
        return nullptr;
    }
    const bool isPlugin = entry.key() == "generators" || entry.key() == "transformers";
    DocumentsPtr documents = isPlugin ? m_documents.fromFileOrText(job, entry) : m_documents.fromFile(job, entry);
    if (!documents)
        return nullptr;
    if (!documents->operations->isZero())
        job.fail(entry, u"This file is a list, not objects. If it is a JSON patch, list it under patches."_s);
    for (const ResourcePtr &resource : documents->resources)
        into.resources.append(resource);
    job.checkIds(entry, into.resources);
    return documents;
}

void Gatherer::addComponent(BuildJob &job, const Field &entry, Gathering &into)
{
    const QString folder = job.pathOf(entry->toString());
    if (job.hasFailed() || job.isOutOfReach(entry, entry->toString()) || !mayEnter(job, entry, folder))
        return;
    const Field component = kustomizationOf(job, entry, folder);
    if (!component->exists())
        return;
    if (!isComponent(component))
        job.fail(entry, u"This is a Kustomization, not a Component. List it under resources."_s);
    if (!job.spend(entry, stepsOfARun))
        return;
    const Visit visit = enter(job, folder);
    addResources(job, component, into);
    edit(job, component, into);
}

void Gatherer::runPlugins(BuildJob &job, const Field &entries, Gathering &into)
{
    const auto buildFolder = [&](const Field &path) {
        Gathering base;
        addResource(job, path, base);
        return base.resources;
    };
    // Kustomize runs the inline ones first.
    QList<Field> ordered = entries.items();
    std::ranges::stable_partition(ordered, [](const Field &entry) { return isInlineText(entry.value()); });
    const auto runPlugin = entries.key() == "generators" ? runGenerator : runTransformer;
    for (const Field &entry : std::as_const(ordered)) {
        const ResourceSet plugins = buildFolder(entry);
        for (const qsizetype index : plugins.indexes()) {
            if (job.spend(entry, 100))
                runPlugin({job, m_documents, entry, plugins.at(index).field(), into.resources, buildFolder});
        }
    }
}

Gatherer::Visit Gatherer::enter(BuildJob &job, const QString &folder)
{
    const QString real = job.look(folder).realPath;
    job.record.realFolders.insert(real);
    return {QScopedValueRollback(job.folder, folder), QScopedValueRollback(m_running, m_running + QStringList{real})};
}

Listing::Files Gatherer::addResources(BuildJob &job, const Field &kustomization, Gathering &into)
{
    if (const Field path = kustomization["openapi"]["path"]; path->exists()) {
        const Field schema = job.loadDocument(path);
        if (!job.record.openApi.exists())
            job.record.openApi = schema.value();
    }

    Listing::Files files;
    for (const Field &entry : kustomization["resources"].items() + kustomization["bases"].items()) {
        const qsizetype firstIndex = into.resources.size();
        if (const DocumentsPtr documents = addResource(job, entry, into))
            files.insert(documents->file->source.path, {entry, documents, firstIndex});
    }
    return files;
}

void Gatherer::list(BuildJob &job, const Field &kustomization, const Gathering &earlier, Gathering &into)
{
    const bool beginsAlike = isSameKustomization(kustomization, earlier.edits.setting.kustomization)
        && job.record.openApi == earlier.listing.record.openApi && into.resources.size() == 0;
    if (const auto kept =
            beginsAlike ? withChangedFilesRead(earlier.listing, job, m_tree, m_documents) : std::nullopt) {
        into.listing = *kept;
        into.resources = kept->resources;
    } else {
        BuildJob branch = job.branch();
        const Listing::Files files = addResources(branch, kustomization, into);
        into.listing = {into.resources, branch.record, files};
    }
    job.include(kustomization, into.listing.record);
}

void Gatherer::edit(BuildJob &job, const Field &kustomization, Gathering &into)
{
    for (const Field &entry : kustomization["configurations"].items())
        into.lists.add(job, decodeConfiguration(job, job.loadDocument(entry)));
    const Value options = kustomization["generatorOptions"].value();
    for (const Field &entry : kustomization["configMapGenerator"].items())
        generateData(job, "ConfigMap", entry, options, into.resources);
    for (const Field &entry : kustomization["secretGenerator"].items())
        generateData(job, "Secret", entry, options, into.resources);
    leaveOutUnbuiltKeys(job, kustomization);
    runPlugins(job, kustomization["generators"], into);
    for (const Field &entry : kustomization["components"].items())
        addComponent(job, entry, into);
    if (job.hasFailed())
        return;
    applyEdits(job, m_documents, kustomization, into.lists, into.resources);
    runPlugins(job, kustomization["transformers"], into);
    job.checkIds(kustomization, into.resources);
}

void Gatherer::editAll(const BuildJob &job, const Gathering &earlier, Gathering &into)
{
    BuildJob branch = job.branch();
    edit(branch, into.edits.setting.kustomization, into);
    into.edits.resources.entangled = into.resources.takeEntangled();
    into.edits.record = branch.record;
    if (!branch.hasFailed())
        makeObjects(into.resources, into.resources.indexes(), into.kustomization, earlier.resources);
}

/// It returns false, and has done nothing, unless the earlier run holds for the unchanged resources.
bool Gatherer::editChanged(const BuildJob &job, const Gathering &earlier, Gathering &into)
{
    const EditRun &last = earlier.edits;
    // Warnings, and the list of edits that may be meant for objects that were left out, depend on what resources hold.
    const bool isPlain = !job.record.isPartial && !last.record.isPartial && last.record.findings.isEmpty();
    if (job.hasFailed() || !isPlain || last.setting != into.edits.setting || !stillHolds(last.record))
        return false;
    const auto editPart = [&](ResourceSet &resources) {
        BuildJob branch = job.branch();
        // Many an edit is for a resource that is not in the part.
        branch.record.isPartial = true;
        Gathering part{.resources = resources, .lists = into.lists};
        edit(branch, into.edits.setting.kustomization, part);
        makeObjects(part.resources, part.resources.indexes(), into.kustomization, earlier.resources);
        resources = part.resources;
        return !branch.hasFailed() && branch.record.findings.isEmpty();
    };
    const std::optional<ResourceSet> edited = editOnlyChanges(last.resources, into.resources.all(), editPart);
    if (!edited)
        return false;
    into.resources = *edited;
    into.lists = earlier.lists;
    into.edits.resources.entangled = last.resources.entangled;
    into.edits.record = last.record;
    return true;
}

void Gatherer::run(BuildJob &job, const QString &folder, const Field &kustomization, const Gathering &earlier,
                   Gathering &into)
{
    const Visit visit = enter(job, folder);
    list(job, kustomization, earlier, into);
    into.edits.setting = {kustomization, textsOf(kustomization, m_tree), into.lists, job.record.openApi};
    into.edits.resources.before = into.resources.all();
    if (!editChanged(job, earlier, into))
        editAll(job, earlier, into);
    into.edits.resources.after = into.resources;
    job.include(kustomization, into.edits.record);
}

} // namespace slipway::kustomize
