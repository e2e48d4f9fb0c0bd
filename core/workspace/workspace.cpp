#include "workspace/workspace.h"

#include "acm/clusters.h"
#include "workspace/applications.h"
#include "workspace/entrypoints.h"
#include "workspace/folders.h"
#include "workspace/overlays.h"

#include <algorithm>

namespace slipway {
namespace {

/// What a path of `slipway.yaml` stands for. It leaves out the folders of other clusters that lie inside it.
QList<EntryPoint> entryPointsAt(const QString &path, const Place &place, const QSet<QString> &otherFolders,
                                EntryPointReader &reader)
{
    const SourceTree &tree = reader.tree();
    if (!tree.isInBounds(path)) {
        return {{.findings = {{Rule::FileUnread, place,
                               u"This was not read: it leads out of the git work tree or, outside git, too far above "
                               u"the PATH. Name a higher folder as the PATH."_s}}}};
    }
    const bool isFolder = tree.typeOf(path) == EntryType::Folder;
    if (isFolder || (tree.typeOf(path) == EntryType::File && isKustomizationName(fileNameOf(path)))) {
        FolderContents contents = reader.contentsOf(isFolder ? path : folderOf(path));
        const auto isOthers = [&, own = prefixOfFolder(contents.path)](const QString &file) {
            for (QString prefix = prefixOfFile(file); prefix.size() > own.size();
                 prefix = prefixOfFile(prefix.chopped(1))) {
                if (otherFolders.contains(prefix))
                    return true;
            }
            return false;
        };
        contents.files.removeIf([&](const ManifestFilePtr &file) { return isOthers(file->source.path); });
        contents.findings.removeIf([&](const Finding &finding) { return isOthers(finding.place.file); });
        return withLooseFiles(contents, reader.overlaysIn(contents));
    }
    const Result<ManifestFilePtr> file = tree.file(path);
    if (file)
        return {plainEntryPoint({(*file)->source.path, {*file}, {}})};
    return {{.findings = {{Rule::SettingsInvalid, place,
                           phrase(u"This path gives the cluster nothing: %1. Name a file or a folder, relative to this "
                                  u"file.",
                                  file.error())}}}};
}

QList<ClusterPlan> plansFromSettings(EntryPointReader &reader)
{
    const QList<Settings> &clusters = reader.sources().clusterSettings;
    QStringList folders;
    QSet<QString> prefixes;
    for (const Settings &settings : clusters) {
        if (!settings.entry->exists()) {
            folders.append(folderOf(settings.file()));
            prefixes.insert(prefixOfFile(settings.file()));
        }
    }
    QStringList folderNames = distinctNames(folders);

    QList<ClusterPlan> plans;
    for (const Settings &settings : clusters) {
        const bool isListed = settings.entry->exists();
        const QString folder = folderOf(settings.file());
        ClusterPlan plan{isListed ? settings.entry["name"]->toString() : folderNames.takeFirst(),
                         FoundBy::Settings,
                         {{.findings = settings.findings}},
                         settings,
                         settings.labels};
        if (!isListed)
            plan.entryPoints += entryPointsAt(folder, {.file = settings.file()}, prefixes, reader);
        for (const Field &path : settings.entry["paths"].items()) {
            const QString text = path->toString();
            plan.entryPoints +=
                entryPointsAt(text.startsWith(u'/') ? text : joinPath(folder, text), path.place(), {}, reader);
        }
        plans.append(plan);
    }
    return plans;
}

/// A cluster that is named elsewhere still has the labels of its ManagedCluster.
void addLabels(QList<ClusterPlan> &plans, const Sources &sources)
{
    Objects objects;
    for (const ParsedRoot &root : sources.roots)
        objects += EntryPoint{.files = root.files}.objects();
    for (const ClusterPlan &plan : std::as_const(plans))
        objects += plan.objects();
    objects.removeIf(
        [](const ObjectPtr &object) { return object->kind != "ManagedCluster" && object->kind != "ClusterInstance"; });
    QHash<QString, Value> labels;
    for (const ManagedCluster &managed : managedClustersAmong(objects))
        labels.insert(managed.name, managed.labels);
    for (ClusterPlan &plan : plans)
        plan.labels = plan.labels.exists() ? plan.labels : labels.value(plan.name);
}

/// A PATH that no cluster draws on and that has no entry point, such as a named file, was meant for all of them.
void shareOtherPaths(QList<ClusterPlan> &plans, const Sources &sources)
{
    if (sources.roots.size() < 2)
        return;
    QSet<QString> used;
    for (const ClusterPlan &plan : std::as_const(plans)) {
        used.insert(plan.settings.file());
        for (const EntryPoint &entry : plan.entryPoints)
            used += entry.usedFiles;
    }
    for (const ParsedRoot &root : sources.roots) {
        const auto isTaken = [&](const ManifestFilePtr &file) {
            return used.contains(file->source.path) || (root.isFolder && isKustomization(file));
        };
        if (root.built || std::ranges::any_of(root.files, isTaken))
            continue;
        for (ClusterPlan &plan : plans)
            plan.entryPoints.append(plainEntryPoint({root.path, root.files, root.findings}));
    }
}

bool holdsManifests(const ManifestFile &file)
{
    const auto saysMore = [](const Finding &finding) { return finding.rule != Rule::YamlSkipped; };
    if (file.role == ManifestFile::Role::Manifests)
        return !file.objects.isEmpty() || std::ranges::any_of(file.findings, saysMore);
    return file.role != ManifestFile::Role::Settings;
}

void findUnused(Workspace &workspace)
{
    QSet<QString> used;
    QSet<QString> reported;
    for (const ClusterPlanPtr &plan : std::as_const(workspace.plans)) {
        for (const EntryPoint &entry : plan->entryPoints) {
            used += entry.usedFiles;
            for (const Finding &finding : entry.findings)
                reported.insert(finding.place.file);
        }
    }
    for (const ParsedRoot &root : workspace.sources->roots) {
        if (root.built)
            continue;
        QList<ManifestFilePtr> unused = root.files;
        unused.removeIf(
            [&](const ManifestFilePtr &file) { return used.contains(file->source.path) || !holdsManifests(*file); });
        const QSet<QString> kustomized = unused.isEmpty() ? QSet<QString>() : kustomizedFolders(root.files);
        QSet<QString> templateSources;
        for (const QString &path : unused.isEmpty() ? QStringList() : templateSourcesIn(root.files))
            templateSources.insert(fileNameOf(path));
        for (const ManifestFilePtr &file : std::as_const(unused)) {
            const QString &path = file->source.path;
            if (workspace.mayLackSources || !liesBelowAny(path, kustomized)
                || templateSources.contains(fileNameOf(path)))
                workspace.loosePaths.insert(path);
        }
        workspace.unusedFiles += unused;
        EntryPoint rest{.findings = root.findings};
        rest.findings.removeIf([&](const Finding &finding) { return reported.contains(finding.place.file); });
        workspace.leftovers.append(rest);
    }
}

WorkspacePtr finished(Workspace workspace, QList<ClusterPlan> plans)
{
    shareOtherPaths(plans, *workspace.sources);
    std::ranges::stable_sort(plans, {}, &ClusterPlan::name);
    QHash<QString, int> uses;
    for (ClusterPlan &plan : plans) {
        if (const int count = ++uses[plan.name]; count > 1)
            plan.name = phrase(u"%1 (%2)", plan.name, count);
        workspace.plans.append(std::make_shared<const ClusterPlan>(std::move(plan)));
    }
    findUnused(workspace);
    return std::make_shared<const Workspace>(std::move(workspace));
}

WorkspacePtr guessedWorkspace(const SourcesPtr &sources, const QList<EntryPoint> &overlays, OverlayGrouping grouping,
                              const QHash<ObjectId, QString> &unexpanded = {})
{
    QList<ClusterPlan> plans = guessClusters(*sources, overlays, grouping);
    for (ClusterPlan &plan : plans)
        plan.entryPoints += unfollowedSourcesOf(plan.objects(), unexpanded);
    return finished({.sources = sources, .overlays = overlays}, plans);
}

} // namespace

Objects EntryPoint::objects() const
{
    Objects objects;
    for (const ManifestFilePtr &file : files)
        objects += file->objects;
    return objects;
}

QString foundByName(FoundBy foundBy)
{
    switch (foundBy) {
    case FoundBy::Settings:
        return u"settings"_s;
    case FoundBy::Application:
        return u"application"_s;
    case FoundBy::ManagedCluster:
        return u"managed-cluster"_s;
    case FoundBy::Placement:
        return u"placement"_s;
    case FoundBy::Overlay:
        return u"overlay"_s;
    case FoundBy::Folder:
        break;
    }
    return u"folder"_s;
}

QStringList ClusterPlan::paths() const
{
    QStringList paths;
    for (const EntryPoint &entry : entryPoints) {
        if (!entry.path.isEmpty())
            paths.append(entry.path);
    }
    paths.removeDuplicates();
    return paths;
}

Objects ClusterPlan::objects() const
{
    Objects objects;
    for (const EntryPoint &entry : entryPoints)
        objects += entry.objects();
    return objects;
}

QStringList Workspace::names() const
{
    QStringList names;
    for (const ClusterPlanPtr &plan : plans)
        names.append(plan->name);
    return names;
}

ClusterPlanPtr Workspace::find(const QString &name) const
{
    const auto found = std::ranges::find(plans, name, &ClusterPlan::name);
    return found == plans.end() ? nullptr : *found;
}

WorkspacePtr workspaceOf(const SourcesPtr &sources, const std::stop_token &stop)
{
    if (sources->request.buildsKustomizations)
        return guessedWorkspace(sources, {}, OverlayGrouping::AsNeeded);

    EntryPointReader reader(*sources, stop);
    FoundClusters found{.plans = plansFromSettings(reader)};
    QList<EntryPoint> overlays;
    if (found.plans.isEmpty()) {
        for (const ParsedRoot &root : sources->roots)
            overlays += root.isFolder ? reader.overlaysIn(reader.contentsOf(root.path)) : QList<EntryPoint>();
        found = clustersOfApplications(overlays, reader);
    }

    if (found.plans.isEmpty())
        return guessedWorkspace(sources, overlays, OverlayGrouping::AsNeeded, found.unexpanded);
    addLabels(found.plans, *sources);
    return finished({.sources = sources,
                     .mayLackSources = found.mayLackSources,
                     .leftovers = found.leftovers,
                     .applicationHolders = found.holders},
                    found.plans);
}

Result<WorkspacePtr> readWorkspace(const WorkspaceRequest &request, const ReadOptions &options)
{
    return readSources(request, options).transform([&](const SourcesPtr &sources) {
        return workspaceOf(sources, options.progress.stop);
    });
}

WorkspacePtr alignedWith(const WorkspacePtr &side, const Workspace &other)
{
    if (side->overlays.isEmpty() || other.overlays.isEmpty())
        return side;
    const auto nameOf = [](const EntryPoint &overlay, const Workspace &workspace) {
        return pathBelowRoot(prefixOfFolder(overlay.path), *workspace.sources);
    };
    QSet<QString> own;
    for (const EntryPoint &overlay : side->overlays)
        own.insert(nameOf(overlay, *side));
    // A base that an overlay has just taken on or dropped is no entry point on the side where nothing includes it.
    QSet<QString> bases;
    for (const EntryPoint &overlay : other.overlays) {
        for (const QString &folder : own.contains(nameOf(overlay, other)) ? overlay.includedFolders : QSet<QString>())
            bases.insert(pathBelowRoot(folder, *other.sources));
    }
    for (const EntryPoint &overlay : other.overlays)
        bases.remove(nameOf(overlay, other));
    QList<EntryPoint> overlays = side->overlays;
    overlays.removeIf([&](const EntryPoint &overlay) { return bases.contains(nameOf(overlay, *side)); });

    const auto isByName = [](const Workspace &workspace) {
        return workspace.hasSeveral()
            && std::ranges::contains(workspace.plans, FoundBy::Overlay, &ClusterPlan::foundBy);
    };
    if (overlays.size() == side->overlays.size() && (isByName(*side) || !isByName(other)))
        return side;
    return guessedWorkspace(side->sources, overlays,
                            isByName(other) ? OverlayGrouping::ByFolderName : OverlayGrouping::AsNeeded);
}

} // namespace slipway
