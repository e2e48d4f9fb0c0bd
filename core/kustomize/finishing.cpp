// Follows api/krusty/kustomizer.go and `makeCustomizedResMap` in api/internal/target/kusttarget.go of
// kubernetes-sigs/kustomize.
#include "kustomize/finishing.h"

#include "ignition/dataurl.h"
#include "kustomize/barekeys.h"
#include "kustomize/changes.h"
#include "kustomize/folding.h"
#include "kustomize/generators.h"
#include "kustomize/objects.h"
#include "kustomize/references.h"
#include "kustomize/sorting.h"

#include <algorithm>

namespace slipway::kustomize {
namespace {

/// Drops what is only for the build: local configuration, and the annotations that Kustomize's own tools write.
void dropBuildNotes(ResourceSet &resources, const QList<qsizetype> &indexes)
{
    static const QByteArrayList notes{"config.kubernetes.io/origin",
                                      "config.kubernetes.io/path",
                                      "config.kubernetes.io/index",
                                      "config.k8s.io/id",
                                      "alpha.config.kubernetes.io/transformations",
                                      "internal.config.kubernetes.io/path",
                                      "internal.config.kubernetes.io/index",
                                      "internal.config.kubernetes.io/id",
                                      "internal.config.kubernetes.io/seqindent"};
    for (const qsizetype index : indexes) {
        Value value = resources.at(index).value;
        const Value annotations = value["metadata"]["annotations"];
        for (const Value::Member &annotation : annotations.members()) {
            if (notes.contains(annotation.key))
                value = withValueAt(value, {"metadata", "annotations", annotation.key}, {});
        }
        const Value &isLocal = annotations["config.kubernetes.io/local-config"];
        const bool isDropped = isLocal.exists() && textOf(isLocal) != "false";
        resources.setValue(index, isDropped ? Value() : withBlocksRefolded(withTextMetadata(value, "annotations")));
    }
}

void checkObject(BuildJob &job, qsizetype index, Finishing &finishing)
{
    finishing.reasonsToLeaveOut.remove(index);
    finishing.gunzipExcess.remove(index);
    const Resource &resource = finishing.resources.at(index);
    if (!resource.value.exists())
        return;
    refuseBareKeys(job, resource);
    const Object &object = *resource.object;
    if (const auto reason = reasonToLeaveOut(object))
        finishing.reasonsToLeaveOut.insert(index, *reason);
    else if (const qint64 excess = object.is(kinds::machineConfig) ? gunzipExcessIn(object.value["spec"]) : 0)
        finishing.gunzipExcess.insert(index, excess);
}

bool areFinishedAlike(const Gathering &one, const Gathering &other)
{
    return one.lists == other.lists && one.kustomization.files() == other.kustomization.files()
        && one.kustomization.value()["sortOptions"] == other.kustomization.value()["sortOptions"];
}

} // namespace

Finishing finish(BuildJob &job, const GatheringPtr &gathering, const Finishing &earlier)
{
    const Field &kustomization = gathering->kustomization;
    ResourceSet hashed = gathering->resources;
    addHashes(hashed);
    const bool mayReuse = earlier.gathering && areFinishedAlike(*earlier.gathering, *gathering);
    const auto changed = mayReuse ? changesBetween(earlier.hashed, hashed.all()) : std::nullopt;
    const QList<qsizetype> indexes = changed ? *changed : hashed.indexes();

    Finishing result = changed ? earlier : Finishing{.resources = hashed};
    result.gathering = gathering;
    result.hashed = hashed.all();
    ResourceSet &resources = result.resources;
    for (const qsizetype index : changed.value_or(QList<qsizetype>()))
        resources.replace(index, hashed.all().at(index));
    followReferences(job, gathering->lists.of("nameReference"), hashed, resources, indexes);
    dropBuildNotes(resources, indexes);
    job.checkIds(kustomization, resources);
    makeObjects(resources, indexes, kustomization, earlier.resources);
    for (const qsizetype index : indexes)
        checkObject(job, index, result);

    const auto keepsItsPlace = [&](qsizetype index) {
        return resources.at(index).id == earlier.resources.at(index).id;
    };
    if (!changed || !std::ranges::all_of(indexes, keepsItsPlace))
        result.order = outputOrder(job, kustomization["sortOptions"], resources);
    return result;
}

Objects objectsOf(BuildJob &job, const Finishing &finishing)
{
    Objects objects;
    objects.reserve(finishing.order.size());
    for (const qsizetype index : finishing.order) {
        const Resource &resource = finishing.resources.at(index);
        const auto reason = finishing.reasonsToLeaveOut.constFind(index);
        if (resource.id.name.isEmpty() || resource.id.type.kind.isEmpty())
            job.fail(resource.field(), u"An edit has removed this object's kind or name. Correct that edit."_s);
        else if (reason != finishing.reasonsToLeaveOut.cend())
            job.record.findings.append(*reason);
        else
            objects.append(resource.object);
    }
    return job.hasFailed() ? Objects() : objects;
}

} // namespace slipway::kustomize
