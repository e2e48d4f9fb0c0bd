#include "cluster/whatif.h"

#include <algorithm>

namespace slipway {
namespace {

Objects objectsUnder(const WhatIf &whatIf, const Cluster &cluster)
{
    Objects objects = cluster.index.copies();
    for (const ObjectPtr &object : whatIf.applied) {
        if (const qsizetype index = objects.indexOf(cluster.find(object->id)); index >= 0)
            objects[index] = object;
        else
            objects.append(object);
    }
    if (whatIf.removes)
        objects.removeIf([&](const ObjectPtr &object) { return whatIf.removes(*object); });
    return objects;
}

/// An owner reference names a kind and a name, but no namespace.
using Owner = std::pair<QByteArray, QString>;

bool isOwnedByAny(const Object &object, const QSet<Owner> &owners)
{
    return std::ranges::any_of(object.value["metadata"]["ownerReferences"].items(), [&](const Value &owner) {
        return owners.contains({owner["kind"].utf8(), owner["name"].toString()});
    });
}

} // namespace

ClusterPtr suppose(const Cluster &cluster, const WhatIf &whatIf)
{
    Cluster supposed = cluster;
    if (whatIf.release) {
        supposed.release = whatIf.release;
        if (!whatIf.keepsPayload)
            supposed.payload = {};
        supposed.nodePoolsFollowRelease |= whatIf.movesNodePools;
    }
    supposed.topology = whatIf.topology.value_or(cluster.topology);
    if (supposed.topology != Topology::Hosted) {
        supposed.nodePools.clear();
        supposed.nodePool = nullptr;
    }
    if (supposed.settings.clusterDns.isEmpty())
        supposed.settings.clusterDns = whatIf.clusterDns;

    if (const Objects objects = objectsUnder(whatIf, cluster); objects != cluster.index.copies()) {
        supposed.index = {};
        Findings reportedAlready;
        for (const ObjectPtr &object : objects)
            supposed.index.add(object, reportedAlready);
    }
    return std::make_shared<const Cluster>(std::move(supposed));
}

ClusterPtr withoutDeleted(const ClusterPtr &after, const Cluster &before,
                          const std::function<bool(const Object &dumped, const Objects &deleted)> &isRebuilt)
{
    if (after->sources->disk.dump.path.isEmpty())
        return after;
    Objects deleted;
    for (const ObjectPtr &object : before.ownObjects()) {
        // An object without a file was only supposed, and never applied.
        if (const ObjectPtr now = after->find(object->id);
            now && now->origin == Object::Origin::Dump && !object->file.isEmpty())
            deleted.append(now);
    }
    if (deleted.isEmpty())
        return after;

    QSet<const Object *> gone;
    QSet<Owner> owners;
    for (const ObjectPtr &object : std::as_const(deleted)) {
        gone.insert(object.get());
        // Only cluster-scoped objects own anything that reaches a node.
        if (object->nameSpace.isEmpty())
            owners.insert({object->kind, object->name});
    }
    // What goes may own more, so look until nothing else goes.
    for (qsizetype known = -1; known != gone.size();) {
        known = gone.size();
        for (const ObjectPtr &object : after->index.copies()) {
            if (object->origin == Object::Origin::Dump
                && (isOwnedByAny(*object, owners) || isRebuilt(*object, deleted))) {
                gone.insert(object.get());
                owners.insert({object->kind, object->name});
            }
        }
    }
    return suppose(*after, {.removes = [&](const Object &object) { return gone.contains(&object); }});
}

} // namespace slipway
