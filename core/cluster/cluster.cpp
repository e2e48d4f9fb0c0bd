#include "cluster/cluster.h"

#include "acm/delivery.h"
#include "workspace/workspace.h"

#include <algorithm>

namespace slipway {

ObjectPtr Cluster::find(Kind kind, const QString &name, const QString &nameSpace) const
{
    return index.find(kind, name, nameSpace);
}

ObjectPtr Cluster::singleton(Kind kind) const
{
    return index.singleton(kind);
}

ObjectPtr Cluster::last(Kind kind) const
{
    return index.last(kind);
}

Objects Cluster::ownObjects() const
{
    Objects objects = index.copies();
    objects.removeIf([](const ObjectPtr &object) { return !object->isOwn(); });
    return objects;
}

Objects Cluster::deliveredObjects() const
{
    Objects objects = index.copies();
    objects.removeIf([](const ObjectPtr &object) { return object->origin != Object::Origin::Policy; });
    return objects;
}

Objects Cluster::objectsOfPolicies() const
{
    return deliveredObjects() + (policies ? policies->plan.unapplied : Objects());
}

Objects Cluster::writtenObjects() const
{
    Objects objects = index.copies();
    objects.removeIf(
        [](const ObjectPtr &object) { return !object->isOwn() && object->origin != Object::Origin::Fragment; });
    return objects;
}

ClusterPtr runningClusterOf(const Cluster &cluster)
{
    if (!cluster.hasDump() || cluster.isDumpAlone)
        return nullptr;
    const bool isInstallConfigDumped = cluster.sources->isDumpFile(cluster.installConfig.place().file);
    return std::make_shared<const Cluster>(
        Cluster{.sources = cluster.sources,
                .workspace = cluster.workspace,
                .name = cluster.name,
                .settings = cluster.settings,
                .release = cluster.release,
                .topology = cluster.topology,
                .payload = cluster.payload,
                .index = cluster.dumpIndex,
                .installConfig = isInstallConfigDumped ? cluster.installConfig : Field(),
                .dumpIndex = cluster.dumpIndex,
                .isDumpAlone = true});
}

QList<ManifestFilePtr> listedFiles(const Cluster &cluster)
{
    QHash<QString, ManifestFilePtr> own;
    own.reserve(cluster.files.size());
    for (const ManifestFilePtr &file : cluster.files)
        own.insert(file->source.path, file);
    QList<ManifestFilePtr> files;
    for (const ParsedRoot &root : cluster.sources->roots) {
        for (const ManifestFilePtr &file : root.files)
            files.append(own.value(file->source.path, file));
    }
    return files;
}

FileCounts countFiles(const QList<const Cluster *> &clusters)
{
    QSet<QString> read;
    QSet<QString> leftOut;
    for (const Cluster *cluster : clusters) {
        QList<EntryPoint> entries = cluster->plan ? cluster->plan->entryPoints : QList<EntryPoint>();
        if (cluster->coversUnused) {
            entries += cluster->workspace->leftovers;
            for (const ManifestFilePtr &file : cluster->workspace->unusedFiles)
                leftOut.insert(file->source.path);
        }
        for (const EntryPoint &entry : std::as_const(entries)) {
            read += entry.usedFiles;
            for (const Finding &finding : entry.findings) {
                if (finding.rule == Rule::FileUnread || finding.rule == Rule::HelmChart
                    || finding.rule == Rule::YamlLimit)
                    leftOut.insert(finding.place.file);
            }
        }
        for (const ManifestFilePtr &file : cluster->files) {
            if (!file->source.path.isEmpty() && file->isLeftOut())
                leftOut.insert(file->source.path);
        }
    }
    return {read.subtract(leftOut).size(), leftOut.size()};
}

Findings warnIfNoManifests(const Cluster &cluster)
{
    using Role = ManifestFile::Role;
    const Sources &sources = *cluster.sources;
    const auto givesSomething = [](const ManifestFilePtr &file) {
        return !file->objects.isEmpty() || file->role == Role::InstallConfig || file->role == Role::AgentConfig;
    };
    // Settings that are named or that hold drafts, and a dump without a PATH, are what the user means to check.
    const auto isSettingsFile = [&](const ParsedRoot &root) {
        return !root.isFolder && root.path == cluster.settings.file();
    };
    const bool isMeant = (cluster.coversUnused && !cluster.plan) || std::ranges::all_of(sources.roots, isSettingsFile)
        || std::ranges::any_of(cluster.settings.document->members(),
                               [](const auto &member) { return member.key.startsWith("draft"); })
        || (sources.request.paths.isEmpty() && !sources.dumpFiles.isEmpty());
    if (isMeant || std::ranges::any_of(cluster.files, givesSomething)
        || countOf(cluster.findings, Severity::Note) < cluster.findings.size())
        return {};
    const QString message = sources.request.paths == QStringList{u"-"_s}
        ? u"Standard input holds no manifest, so nothing was checked. See why the command before printed none."_s
        : u"There is no manifest here, so nothing was checked. Check the PATH, and unpack any archive."_s;
    return {{Rule::NoManifests, {}, message}};
}

} // namespace slipway
