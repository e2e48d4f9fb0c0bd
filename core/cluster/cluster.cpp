#include "cluster/cluster.h"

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
                .settings = cluster.settings,
                .release = cluster.release,
                .topology = cluster.topology,
                .payload = cluster.payload,
                .index = cluster.dumpIndex,
                .installConfig = isInstallConfigDumped ? cluster.installConfig : Field(),
                .dumpIndex = cluster.dumpIndex,
                .isDumpAlone = true});
}

FileCounts countFiles(const Cluster &cluster)
{
    FileCounts counts;
    for (const ManifestFilePtr &file : cluster.files) {
        if (!file->source.path.isEmpty())
            ++(file->isLeftOut() ? counts.leftOut : counts.read);
    }
    for (const SourceRoot &root : cluster.sources->disk.roots)
        counts.leftOut += root.findings.size();
    return counts;
}

} // namespace slipway
