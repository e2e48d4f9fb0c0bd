#include "workspace/variants.h"

#include <algorithm>

namespace slipway {
namespace {

bool isOwnedByAny(const Object &object, const QSet<QString> &ownerTitles)
{
    return std::ranges::any_of(object.value["metadata"]["ownerReferences"].items(), [&](const Value &owner) {
        return ownerTitles.contains(phrase(u"%1/%2", owner["kind"].utf8(), owner["name"].utf8()));
    });
}

bool isMirrorSet(const Object *object)
{
    return object->is(kinds::imageDigestMirrorSet) || object->is(kinds::imageTagMirrorSet)
        || object->is(kinds::imageContentSourcePolicy);
}

} // namespace

WorkspacePtr withObjects(const Workspace &workspace, const Objects &objects)
{
    Workspace variant = workspace;
    variant.index = {};
    Findings reportedAlready;
    for (const ObjectPtr &object : objects)
        variant.index.add(object, reportedAlready);
    return std::make_shared<const Workspace>(std::move(variant));
}

WorkspacePtr withApplied(const Workspace &workspace, const Objects &applied)
{
    Objects objects = workspace.index.copies();
    for (const ObjectPtr &object : applied) {
        const ObjectPtr replaced = workspace.find(object->type(), object->name, object->nameSpace);
        if (const qsizetype index = objects.indexOf(replaced); index >= 0)
            objects[index] = object;
        else
            objects.append(object);
    }
    return withObjects(workspace, objects);
}

WorkspacePtr withRelease(const Workspace &workspace, Version release)
{
    Workspace variant = workspace;
    variant.request.release = release;
    variant.disk.payloadFolder.clear();
    variant.disk.payloadDocuments.clear();
    return std::make_shared<const Workspace>(std::move(variant));
}

WorkspacePtr withoutDeleted(const WorkspacePtr &after, const Workspace &before)
{
    if (after->disk.cluster.path.isEmpty())
        return after;
    QSet<const Object *> deleted;
    QSet<QString> ownerTitles;
    for (const ObjectPtr &object : before.ownObjects()) {
        const ObjectPtr now = after->find(object->type(), object->name, object->nameSpace);
        // One without a file belongs to a variant, and was never applied.
        if (now && now->origin == Object::Origin::Cluster && !object->file.isEmpty()) {
            deleted.insert(now.get());
            // A reference names no namespace, and only what is cluster-scoped owns anything that reaches a node.
            if (now->nameSpace.isEmpty())
                ownerTitles.insert(now->title());
        }
    }
    if (deleted.isEmpty())
        return after;

    // No mirror set owns the config that is made from them all, yet the operator builds it anew when one goes.
    for (const ObjectPtr &config :
         std::ranges::any_of(deleted, isMirrorSet) ? after->all(kinds::machineConfig) : Objects()) {
        if (config->origin == Object::Origin::Cluster && config->name.endsWith(u"-generated-registries"))
            deleted.insert(config.get());
    }

    Objects objects = after->index.copies();
    const auto isGone = [&](const ObjectPtr &object) {
        const bool isCollected = object->origin == Object::Origin::Cluster && isOwnedByAny(*object, ownerTitles);
        if (isCollected)
            ownerTitles.insert(object->title());
        return isCollected || deleted.contains(object.get());
    };
    while (objects.removeIf(isGone) > 0) {
    }
    return withObjects(*after, objects);
}

} // namespace slipway
