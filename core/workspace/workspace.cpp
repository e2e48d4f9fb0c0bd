#include "workspace/workspace.h"

#include "host/disk.h"

#include <algorithm>

namespace slipway {

ObjectPtr Workspace::find(Kind kind, const QString &name, const QString &nameSpace) const
{
    return index.find(kind, name, nameSpace);
}

ObjectPtr Workspace::singleton(Kind kind) const
{
    Objects copies = index.copiesOf(kind);
    copies.removeIf([](const ObjectPtr &object) { return object->name != u"cluster"; });
    return copies.value(copies.size() - 1);
}

ObjectPtr Workspace::last(Kind kind) const
{
    const Objects copies = index.copiesOf(kind);
    return copies.value(copies.size() - 1);
}

Objects Workspace::ownObjects() const
{
    Objects objects = writtenObjects();
    objects.removeIf([](const ObjectPtr &object) { return object->origin == Object::Origin::Fragment; });
    return objects;
}

Objects Workspace::writtenObjects() const
{
    Objects objects = index.copies();
    objects.removeIf([](const ObjectPtr &object) {
        return object->origin == Object::Origin::Cluster || object->origin == Object::Origin::NodePool;
    });
    return objects;
}

QByteArray Workspace::bytesOf(const QString &file) const
{
    const ManifestFilePtr found = parsed.value(file);
    return found ? found->source.bytes : QByteArray();
}

bool Workspace::isClusterFile(const QString &file) const
{
    return !disk.cluster.path.isEmpty() && isWithin(file, disk.cluster.path) && !ownPaths.contains(file);
}

Findings Workspace::downgradedForDump(Findings findings) const
{
    for (Finding &finding : findings) {
        if (finding.isError() && isClusterFile(finding.place.file))
            finding.severity = Severity::Warning;
    }
    return findings;
}

FileCounts countFiles(const Workspace &workspace)
{
    FileCounts counts;
    for (const ManifestFilePtr &file : workspace.files) {

        if (!file->source.path.isEmpty())
            ++(file->isLeftOut() ? counts.leftOut : counts.read);
    }
    for (const SourceRoot &root : workspace.disk.roots)
        counts.leftOut += root.findings.size();
    return counts;
}

bool lacksGatherNamespaces(const Workspace &workspace)
{
    return workspace.disk.cluster.lacksNamespaces
        || std::ranges::any_of(workspace.disk.roots, &SourceRoot::lacksNamespaces);
}

} // namespace slipway
