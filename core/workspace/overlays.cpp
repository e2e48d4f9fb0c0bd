#include "workspace/overlays.h"

#include "acm/acmkinds.h"
#include "acm/clusters.h"
#include "workspace/entrypoints.h"
#include "workspace/folders.h"

#include <algorithm>

namespace slipway {
namespace {

enum class Overlap { None, EqualCopies, Conflict };

Overlap overlapOf(const QList<EntryPoint> &overlays)
{
    Overlap overlap = Overlap::None;
    QHash<ObjectId, ObjectPtr> delivered;
    for (const EntryPoint &overlay : overlays) {
        const Objects objects = overlay.objects();
        for (const ObjectPtr &object : objects) {
            const ObjectPtr other = delivered.value(object->id);
            if (other && other->value != object->value)
                return Overlap::Conflict;
            if (other)
                overlap = Overlap::EqualCopies;
        }
        for (const ObjectPtr &object : objects)
            delivered.insert(object->id, object);
    }
    return overlap;
}

/// An overlay that does not build delivers nothing to compare. It must not merge with its siblings for that.
bool hasBrokenVariant(const QList<EntryPoint> &overlays)
{
    QHash<QString, qsizetype> users;
    QSet<QString> parentsOfOverlays;
    const auto parentOf = [](const EntryPoint &overlay) { return folderOf(overlay.path); };
    for (const EntryPoint &overlay : overlays) {
        for (const QString &folder : overlay.includedFolders) {
            ++users[folder];
            if (!folder.startsWith(prefixOfFolder(overlay.path)))
                parentsOfOverlays.insert(parentOf(overlay));
        }
    }
    return std::ranges::any_of(overlays, [&](const EntryPoint &overlay) {
        const ManifestFile &built = *overlay.files.first();
        if (!built.objects.isEmpty() || !hasErrors(built.findings))
            return false;
        if (overlay.includedFolders.isEmpty())
            return parentsOfOverlays.contains(parentOf(overlay));
        return std::ranges::any_of(overlay.includedFolders,
                                   [&](const QString &folder) { return users.value(folder) > 1; });
    });
}

/// The user's own Kustomize has built the PATH, so of its files only those count that are no manifests.
EntryPoint builtByTool(const ParsedRoot &root)
{
    EntryPoint entry = plainEntryPoint({root.path, root.files, {}});
    entry.files.removeIf([](const ManifestFilePtr &file) { return !isInstallerFile(file); });
    entry.files.append(root.built);
    return entry;
}

QList<EntryPoint> overlaysOf(const ParsedRoot &root, QList<EntryPoint> overlays)
{
    overlays.removeIf([prefix = prefixOfFolder(root.path)](const EntryPoint &overlay) {
        return !prefixOfFolder(overlay.path).startsWith(prefix);
    });
    return overlays;
}

ClusterPlan wholeWorkspace(const Sources &sources, const QList<EntryPoint> &overlays)
{
    ClusterPlan plan{.name = nameOfFolder(sources.topFolder()),
                     .foundBy = overlays.isEmpty() ? FoundBy::Folder : FoundBy::Overlay,
                     .settings = sources.settings};
    for (const ParsedRoot &root : sources.roots) {
        const FolderContents contents{root.path, root.files, root.findings};
        if (root.built)
            plan.entryPoints.append(builtByTool(root));
        else if (root.isFolder)
            plan.entryPoints += withLooseFiles(contents, overlaysOf(root, overlays));
        else
            plan.entryPoints.append(plainEntryPoint(contents));
    }
    const auto nameOf = [](const EntryPoint &overlay) { return nameOfFolder(overlay.path); };
    if (!overlays.isEmpty() && std::ranges::count(overlays, nameOf(overlays.first()), nameOf) == overlays.size())
        plan.name = nameOf(overlays.first());
    return plan;
}

/// One for each cluster or group of clusters that the plan's objects manage. All have the same entry points.
QList<ClusterPlan> managedBy(const ClusterPlan &hub)
{
    QList<ClusterPlan> plans;
    for (const ManagedCluster &managed : managedClustersAmong(hub.objects())) {
        plans.append({managed.name, managed.isPlacement ? FoundBy::Placement : FoundBy::ManagedCluster, hub.entryPoints,
                      hub.settings, managed.labels, managed.name});
    }
    return plans;
}

/// An installer's file goes with the overlays in or below its folder, and with those that draw on its folder.
void addInstallerFiles(ClusterPlan &plan, QList<ManifestFilePtr> files)
{
    files.removeIf([&](const ManifestFilePtr &file) {
        const QString folder = prefixOfFile(file->source.path);
        return std::ranges::none_of(plan.entryPoints, [&](const EntryPoint &overlay) {
            const QString own = prefixOfFolder(overlay.path);
            return own.startsWith(folder) || folder.startsWith(own) || overlay.includedFolders.contains(folder);
        });
    });
    // The last one wins, so the one nearest to the overlay goes last.
    std::ranges::stable_sort(files, {}, [](const ManifestFilePtr &file) { return file->source.path.count(u'/'); });
    if (!files.isEmpty())
        plan.entryPoints.append(plainEntryPoint({.files = files}));
}

QMap<QString, QList<EntryPoint>> byFolderName(const QList<EntryPoint> &overlays)
{
    QMap<QString, QList<EntryPoint>> named;
    for (const EntryPoint &overlay : overlays)
        named[nameOfFolder(overlay.path)].append(overlay);

    QMap<QString, QList<EntryPoint>> groups;
    for (const auto &[name, group] : std::as_const(named).asKeyValueRange()) {
        // east/prod and west/prod on one base are two clusters, though their folders have one name.
        QList<Objects> deliveries;
        QStringList folders;
        for (const EntryPoint &overlay : group) {
            deliveries.append(overlay.objects());
            folders.append(overlay.path);
        }
        const QList<bool> isVariant = findVariants(deliveries);
        const QStringList longNames = isVariant.contains(true) ? distinctNames(folders) : QStringList();
        for (qsizetype index = 0; index < group.size(); ++index)
            groups[isVariant[index] ? longNames[index] : name].append(group[index]);
    }
    return groups;
}

QList<ClusterPlan> clustersByFolderName(const Sources &sources, const QList<EntryPoint> &overlays)
{
    QList<ManifestFilePtr> installerFiles;
    for (const ParsedRoot &root : sources.roots)
        std::ranges::copy_if(root.isFolder ? root.files : QList<ManifestFilePtr>(), std::back_inserter(installerFiles),
                             isInstallerFile);

    QList<ClusterPlan> plans;
    const QMap<QString, QList<EntryPoint>> groups = byFolderName(overlays);
    for (const auto &[name, group] : groups.asKeyValueRange()) {
        ClusterPlan plan{name, FoundBy::Overlay, group, sources.settings, {}};
        addInstallerFiles(plan, installerFiles);
        // Without policies, a hub's overlay gives its managed clusters nothing, and stands for the hub alone.
        const auto isPolicy = [](const ObjectPtr &object) { return object->group == acm::policyGroup; };
        QList<ClusterPlan> managed =
            std::ranges::any_of(plan.objects(), isPolicy) ? managedBy(plan) : QList<ClusterPlan>();
        for (ClusterPlan &each : managed)
            each.name = joinPath(name, each.name);
        plans += managed.size() > 1 ? managed : QList{plan};
    }
    return plans;
}

} // namespace

QList<ClusterPlan> guessClusters(const Sources &sources, const QList<EntryPoint> &overlays, OverlayGrouping grouping)
{
    const Overlap overlap = overlays.size() > 1 ? overlapOf(overlays) : Overlap::None;
    const bool isSplit = overlap == Overlap::Conflict
        || (grouping == OverlayGrouping::ByFolderName && !overlays.isEmpty()) || hasBrokenVariant(overlays);
    const ClusterPlan whole = wholeWorkspace(sources, overlays);
    if (!isSplit) {
        // The policies of one hub often each bring their own copy of a namespace.
        if (QList<ClusterPlan> managed = managedBy(whole); !managed.isEmpty())
            return managed;
        if (overlap == Overlap::None)
            return {whole};
    }
    const QList<ClusterPlan> plans = clustersByFolderName(sources, overlays);
    return plans.size() > 1 || grouping == OverlayGrouping::ByFolderName ? plans : QList{whole};
}

QList<bool> findVariants(const QList<Objects> &deliveries)
{
    QList<bool> isVariant(deliveries.size());
    QHash<ObjectId, qsizetype> lastDeliverer;
    for (qsizetype index = 0; index < deliveries.size(); ++index) {
        QHash<qsizetype, qsizetype> inCommon;
        for (const ObjectPtr &object : deliveries[index]) {
            if (const qsizetype other = lastDeliverer.value(object->id, index); other != index)
                ++inCommon[other];
            lastDeliverer.insert(object->id, index);
        }
        for (const auto &[other, count] : std::as_const(inCommon).asKeyValueRange()) {
            const auto [fewer, more] = std::minmax({deliveries[index].size(), deliveries[other].size()});
            if (2 * count > fewer && 4 * count >= more)
                isVariant[index] = isVariant[other] = true;
        }
    }
    return isVariant;
}

} // namespace slipway
