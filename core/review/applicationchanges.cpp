#include "review/applicationchanges.h"

#include "document/yamlwriter.h"
#include "workspace/applications.h"
#include "workspace/folders.h"
#include "workspace/workspace.h"

#include <algorithm>

namespace slipway {
namespace {

/// One Application or ApplicationSet as it is written. A patch of one counts too.
struct WrittenApplication {
    ObjectPtr object;
    QStringList revisions; ///< Of the sources that are taken from the files at hand.
    QByteArray options; ///< All else that has no part in the choice of its objects and their cluster.
    Place place;
};

/// The places of the sources that were not followed. A change to one of those is unknown already.
QSet<QString> unfollowedSourcesIn(const Workspace &workspace)
{
    QList<EntryPoint> entries = workspace.leftovers;
    for (const ClusterPlanPtr &plan : workspace.plans)
        entries += plan->entryPoints;
    QSet<QString> places;
    for (const EntryPoint &entry : std::as_const(entries)) {
        if (entry.unbuiltSource->exists())
            places.insert(fileAndLine(entry.unbuiltSource.place()));
    }
    return places;
}

WrittenApplication writtenApplicationOf(const ObjectPtr &object, const QSet<QString> &unfollowed)
{
    const Field spec = object->kind == "ApplicationSet" ? object->spec()["template"]["spec"] : object->spec();
    const Value options = spec->without("source").without("sources").without("destination");
    WrittenApplication written{.object = object,
                               .options = toCanonicalYaml(Value::list({object->value["metadata"], options})),
                               .place = object->place()};
    for (const Field &source : spec["sources"].items() + QList{spec["source"]}) {
        const Field revision = source["targetRevision"];
        if (revision->isZero() || revision->utf8() == "HEAD" || unfollowed.contains(fileAndLine(source.place())))
            continue;
        written.revisions.append(toText(toCanonicalYaml(Value::list({revision.value()}))));
        written.place = revision.place();
    }
    written.revisions.removeDuplicates();
    return written;
}

QList<WrittenApplication> applicationsIn(const Cluster &cluster)
{
    if (!cluster.workspace
        || !std::ranges::contains(cluster.workspace->plans, FoundBy::Application, &ClusterPlan::foundBy))
        return {};
    const QSet<QString> unfollowed = unfollowedSourcesIn(*cluster.workspace);
    QList<WrittenApplication> applications;
    for (const ParsedRoot &root : cluster.sources->roots) {
        for (const ObjectPtr &object : EntryPoint{.files = root.files}.objects()) {
            if (isApplicationOrSet(object))
                applications.append(writtenApplicationOf(object, unfollowed));
        }
    }
    return applications;
}

/// By holder and id, as builds leave them: a JSON patch or a replacement can set a revision too.
QMap<QString, WrittenApplication> builtApplicationsIn(const Workspace &workspace)
{
    const QSet<QString> unfollowed = unfollowedSourcesIn(workspace);
    QMap<QString, WrittenApplication> applications;
    for (const EntryPoint &holder : workspace.applicationHolders) {
        const QString name = pathBelowRoot(holder.files.first()->source.path, *workspace.sources);
        for (const ObjectPtr &object : holder.objects()) {
            if (isApplicationOrSet(object))
                applications.insert(name + u' ' + object->id.fullName(), writtenApplicationOf(object, unfollowed));
        }
    }
    return applications;
}

Unknown revisionMove(const ObjectId &application, const Place &place)
{
    return {GapReason::NotModelled, place,
            phrase(u"%1 moves to another revision, and Slipway sees only the files at hand", application)};
}

bool isForAnotherCluster(const Object &application, const Cluster &cluster)
{
    const Value &destination = application.value["spec"]["destination"];
    const QString name = destination[destination["name"].isZero() ? "server" : "name"].toString();
    return !cluster.coversUnused && name != cluster.name && cluster.workspace->find(name);
}

} // namespace

QList<Unknown> unknownApplicationChanges(const Cluster &before, const Cluster &after)
{
    // With several clusters, these changes are told once, with the files that no cluster uses.
    if (before.sources == after.sources || (!after.coversUnused && after.sources->request.clusterName.isEmpty()))
        return {};
    QHash<ObjectId, QList<QStringList>> oldRevisions;
    QHash<ObjectId, QByteArrayList> oldOptions;
    for (const WrittenApplication &old : applicationsIn(before)) {
        oldRevisions[old.object->id].append(old.revisions);
        oldOptions[old.object->id].append(old.options);
    }
    if (oldRevisions.isEmpty())
        return {};
    QSet<QString> unusedPaths;
    for (const ManifestFilePtr &file : after.workspace->unusedFiles)
        unusedPaths.insert(file->source.path);

    QList<Unknown> unknowns;
    QSet<ObjectId> moved;
    for (const auto &[object, revisions, options, place] : applicationsIn(after)) {
        const ObjectId &id = object->id;
        if (!oldRevisions.contains(id) || isForAnotherCluster(*object, after))
            continue;
        if (!oldRevisions.value(id).contains(revisions)) {
            unknowns.append(revisionMove(id, place));
            moved.insert(id);
        } else if (!oldOptions.value(id).contains(options) && unusedPaths.contains(object->file)) {
            unknowns.append({GapReason::Unused, object->place(),
                             phrase(u"%1 is modified, and no cluster here holds it", id), false});
        }
    }
    const QMap<QString, WrittenApplication> builtBefore = builtApplicationsIn(*before.workspace);
    const QMap<QString, WrittenApplication> builtAfter = builtApplicationsIn(*after.workspace);
    for (const auto &[key, built] : builtAfter.asKeyValueRange()) {
        const ObjectId &id = built.object->id;
        if (builtBefore.value(key, built).revisions != built.revisions && !moved.contains(id)
            && !isForAnotherCluster(*built.object, after))
            unknowns.append(revisionMove(id, built.place));
    }
    return unknowns;
}

} // namespace slipway
