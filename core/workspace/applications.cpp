#include "workspace/applications.h"

#include "acm/clusters.h"
#include "workspace/applicationsets.h"
#include "workspace/applicationsources.h"
#include "workspace/folders.h"
#include "workspace/overlays.h"

#include <QRegularExpression>

#include <algorithm>

namespace slipway {
namespace {

constexpr Kind applicationKind{"argoproj.io", "Application"};
constexpr Kind applicationSetKind{"argoproj.io", "ApplicationSet"};

bool holdsApplications(const ManifestFilePtr &file)
{
    return std::ranges::any_of(file->objects, isApplicationOrSet);
}

/// Empty for the cluster that the Application itself is on.
QString destinationOf(const Object &application)
{
    static const QRegularExpression ownServer(uR"(\Ahttps://kubernetes\.default(\.svc[a-z.]*)?(:443)?/?\z)"_s);
    static const QRegularExpression credentials(u"(?<=//)[^/]*@"_s);
    const Value &destination = application.value["spec"]["destination"];
    if (const QString name = destination["name"].toString(); !name.isEmpty())
        return name == ownClusterName ? QString() : name;
    QString server = destination["server"].toString();
    return server.contains(ownServer) ? QString() : server.remove(credentials);
}

/// An overlay or a file with Applications, and all that they deliver at any depth.
struct Rollout {
    EntryPoint holder;
    QMap<QString, QList<EntryPoint>> byCluster; ///< The holder's own cluster has an empty name.
    QSet<QString> reachedFiles;

    QString holderFile() const { return holder.files.first()->source.path; }
};

class ApplicationFollower
{
public:
    ApplicationFollower(EntryPointReader &reader, QList<ManagedCluster> managed)
        : m_reader(reader)
        , m_managed(std::move(managed))
    {
    }

    Rollout follow(const EntryPoint &holder)
    {
        Rollout rollout{.holder = holder};
        m_seen.clear();
        enqueue(holder, {});
        while (!m_pending.isEmpty()) {
            const auto [object, home] = m_pending.takeFirst();
            if (object->is(applicationKind)) {
                deliver(*object, home, rollout);
                continue;
            }
            const Result<Objects> applications = applicationsOf(*object, m_managed, m_reader);
            if (!applications) {
                rollout.byCluster[home].append(unbuiltEntryPoint(object->spec(), applications.error()));
                m_unexpanded.insert(object->id, applications.error());
            }
            for (const ObjectPtr &application : applications.value_or(Objects()))
                deliver(*application, home, rollout);
        }
        return rollout;
    }

    const QHash<ObjectId, QString> &unexpanded() const { return m_unexpanded; }

private:
    void enqueue(const EntryPoint &entry, const QString &cluster)
    {
        for (const ObjectPtr &object : entry.objects()) {
            if (!isApplicationOrSet(object))
                continue;
            // An Application often delivers itself, with or without a namespace.
            const QString key = QStringList{cluster, toText(object->kind), object->name, object->file}.join(u'\n');
            if (!m_seen.contains(key)) {
                m_seen.insert(key);
                m_pending.append({object, cluster});
            }
        }
    }

    void deliver(const Object &application, const QString &home, Rollout &rollout)
    {
        const QString destination = destinationOf(application);
        const QString &cluster = destination.isEmpty() ? home : destination;
        if (m_followed >= limits::applications || m_delivered >= limits::deliveredObjects) {
            rollout.byCluster[cluster].append(unbuiltEntryPoint(
                application.spec(),
                phrase(u"Slipway follows at most %1 Applications, with %2 objects in all. Open fewer at a time.",
                       limits::applications, limits::deliveredObjects)));
            return;
        }
        ++m_followed;
        for (const EntryPoint &entry : entryPointsOf(application, m_reader)) {
            rollout.byCluster[cluster].append(entry);
            rollout.reachedFiles += entry.usedFiles;
            m_delivered += entry.objects().size() + entry.usedFiles.size();
            enqueue(entry, cluster);
        }
    }

    EntryPointReader &m_reader;
    QList<ManagedCluster> m_managed;
    QList<std::pair<ObjectPtr, QString>> m_pending; ///< Each with the cluster that it is on.
    QSet<QString> m_seen;
    QHash<ObjectId, QString> m_unexpanded;
    qsizetype m_followed = 0;
    qsizetype m_delivered = 0;
};

/// The overlays and the loose files that have Applications.
QList<EntryPoint> holdersAmong(const QList<EntryPoint> &overlays, const Sources &sources)
{
    QList<EntryPoint> holders;
    std::ranges::copy_if(overlays, std::back_inserter(holders),
                         [](const EntryPoint &overlay) { return holdsApplications(overlay.files.first()); });
    for (const ParsedRoot &root : sources.roots) {
        if (!root.isFolder || std::ranges::none_of(root.files, holdsApplications))
            continue;
        const QSet<QString> kustomized = kustomizedFolders(root.files);
        for (const ManifestFilePtr &file : root.files) {
            if (holdsApplications(file) && !liesBelowAny(file->source.path, kustomized))
                holders.append(plainEntryPoint({file->source.path, {file}, {}}));
        }
    }
    return holders;
}

/// Those that no other one delivers.
QList<Rollout> topRollouts(const QList<EntryPoint> &holders, ApplicationFollower &follower)
{
    QList<Rollout> rollouts;
    QHash<QString, qsizetype> lastReachedBy;
    for (const EntryPoint &holder : holders) {
        if (lastReachedBy.contains(holder.files.first()->source.path))
            continue;
        for (const QString &file : std::as_const(rollouts.emplace_back(follower.follow(holder)).reachedFiles))
            lastReachedBy.insert(file, rollouts.size() - 1);
    }
    QList<Rollout> tops;
    for (qsizetype index = 0; index < rollouts.size(); ++index) {
        if (lastReachedBy.value(rollouts[index].holderFile(), index) == index)
            tops.append(rollouts[index]);
    }
    return tops;
}

bool isFollowed(const EntryPoint &entry)
{
    return !entry.unbuiltSource->exists();
}

/// An ApplicationSet that was not filled in, or a plugin.
bool mayUseAnyFile(const EntryPoint &entry)
{
    return entry.unbuiltSource.place().object.is(applicationSetKind) || entry.unbuiltSource["plugin"]->isSet();
}

/// Some repositories make all their Applications with a chart.
bool hasUnbuiltChart(const EntryPoint &overlay)
{
    return std::ranges::any_of(overlay.files.first()->findings, [](const Finding &finding) {
        return finding.rule == Rule::KustomizeNotBuilt && finding.place.field.startsWith(u"helm");
    });
}

/// Someone applies the holder by hand. That only makes a cluster if it is more than a list of Applications.
void addHolder(Rollout &rollout, const Sources &sources)
{
    const EntryPoint &holder = rollout.holder;
    const auto isArgo = [](const ObjectPtr &object) { return object->group == applicationKind.group; };
    const bool counts = std::ranges::any_of(rollout.byCluster.value({}), isFollowed)
        || !std::ranges::all_of(holder.objects(), isArgo)
        || std::ranges::contains(sources.roots, holder.path, &ParsedRoot::path);
    if (counts && !rollout.reachedFiles.contains(rollout.holderFile()))
        rollout.byCluster[{}].prepend(holder);
}

/// For each rollout, the name of its holder's cluster. Where each cluster has its own Argo CD, all call themselves
/// in-cluster, and only their folders tell them apart.
QStringList homeNames(const QList<Rollout> &rollouts)
{
    QMap<QString, Objects> byFolder;
    for (const Rollout &rollout : rollouts)
        byFolder[folderOf(rollout.holderFile())] += ClusterPlan{.entryPoints = rollout.byCluster.value({})}.objects();
    const QList<bool> isVariant = findVariants(byFolder.values());
    const QStringList folders = byFolder.keys();
    QStringList variants;
    for (qsizetype index = 0; index < folders.size(); ++index) {
        if (isVariant[index])
            variants.append(folders[index]);
    }
    const QStringList distinct = distinctNames(variants);
    QStringList names;
    for (const Rollout &rollout : rollouts) {
        const QString folder = folderOf(rollout.holderFile());
        const QString own = distinct.contains(nameOfFolder(folder)) ? nameOfFolder(folder) : ownClusterName.toString();
        names.append(distinct.value(variants.indexOf(folder), own));
    }
    return names;
}

} // namespace

bool isApplicationOrSet(const ObjectPtr &object)
{
    return object->is(applicationKind) || object->is(applicationSetKind);
}

FoundClusters clustersOfApplications(const QList<EntryPoint> &overlays, EntryPointReader &reader)
{
    const Sources &sources = reader.sources();
    const QList<EntryPoint> holders = holdersAmong(overlays, sources);
    if (holders.isEmpty())
        return {};
    Objects objects = ClusterPlan{.entryPoints = overlays}.objects();
    for (const ParsedRoot &root : sources.roots)
        objects += EntryPoint{.files = root.files}.objects();
    QList<ManagedCluster> managed = managedClustersAmong(objects);
    managed.removeIf([](const ManagedCluster &cluster) { return cluster.isPlacement; });

    ApplicationFollower follower(reader, managed);
    QList<Rollout> rollouts = topRollouts(holders, follower);
    const auto followsSomething = [](const Rollout &rollout) {
        return std::ranges::any_of(rollout.byCluster, [](const QList<EntryPoint> &entries) {
            return std::ranges::any_of(entries, isFollowed);
        });
    };
    if (std::ranges::none_of(rollouts, followsSomething))
        return {.unexpanded = follower.unexpanded()};

    for (Rollout &rollout : rollouts)
        addHolder(rollout, sources);
    QStringList homes = homeNames(rollouts);
    QMap<QString, QList<EntryPoint>> byCluster;
    for (const Rollout &rollout : std::as_const(rollouts)) {
        const QString home = homes.takeFirst();
        for (const auto &[cluster, entries] : rollout.byCluster.asKeyValueRange())
            byCluster[cluster.isEmpty() ? home : cluster] += entries;
    }
    FoundClusters found{.mayLackSources = std::ranges::any_of(overlays, hasUnbuiltChart), .holders = holders};
    for (const auto &[name, entries] : std::as_const(byCluster).asKeyValueRange()) {
        found.mayLackSources |= std::ranges::any_of(entries, mayUseAnyFile);
        if (std::ranges::any_of(entries, isFollowed))
            found.plans.append({name, FoundBy::Application, withoutRepeatedSources(entries), sources.settings, {}});
        else
            found.leftovers += entries;
    }
    return found;
}

QList<EntryPoint> unfollowedSourcesOf(const Objects &objects, const QHash<ObjectId, QString> &unexpanded)
{
    QList<EntryPoint> entries;
    for (const ObjectPtr &object : objects) {
        // A dump's Application is no wish of the user's.
        if (isApplicationOrSet(object) && object->value["spec"].isMap() && object->value["metadata"]["uid"].isZero()) {
            const QString usual = u"its sources are not among these files. Check them where they are kept."_s;
            entries.append(unbuiltEntryPoint(object->spec(), unexpanded.value(object->id, usual)));
        }
    }
    return entries;
}

} // namespace slipway
