// Follows api/krusty/kustomizer.go and `makeCustomizedResMap` in api/internal/target/kusttarget.go of
// kubernetes-sigs/kustomize.
#include "kustomize/builder.h"

#include "ignition/dataurl.h"
#include "kustomize/cache.h"
#include "kustomize/folding.h"
#include "kustomize/generators.h"
#include "kustomize/namedfiles.h"
#include "kustomize/objects.h"
#include "kustomize/references.h"
#include "kustomize/sorting.h"
#include "sources/kustomization.h"

#include <algorithm>

namespace slipway {
namespace kustomize {
namespace {

/// Drops what is only for the build: local configuration, and the annotations that Kustomize's own tools write.
void dropBuildNotes(ResourceSet &resources)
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
    for (const qsizetype index : resources.indexes()) {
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

/// The steps that run once, at the top.
Objects finishedObjects(BuildJob &job, const Gathering &gathering, const Objects &earlier)
{
    ResourceSet resources = gathering.resources;
    addHashes(resources);
    followReferences(job, gathering.lists.of("nameReference"), resources);
    dropBuildNotes(resources);
    job.checkIds(gathering.kustomization, resources);
    makeObjects(resources, gathering.kustomization, earlier);

    Objects objects;
    for (const qsizetype index : outputOrder(job, gathering.kustomization["sortOptions"], resources)) {
        const Resource &resource = resources.at(index);
        if (resource.id.name.isEmpty() || resource.id.type.kind.isEmpty())
            job.fail(resource.field(), u"An edit has removed this object's kind or name. Correct that edit."_s);
        else if (const auto reason = reasonToLeaveOut(*resource.object))
            job.record.findings.append(*reason);
        else
            objects.append(resource.object);
    }
    return job.hasFailed() ? Objects() : objects;
}

Build finish(const SourceTree &tree, const QString &folder, const GatheringPtr &gathering, BuildCache::Finished &known,
             const std::stop_token &stop)
{
    if (known.gathering == gathering)
        return known.build;
    BuildJob job(tree, stop);
    job.record = gathering->record;
    Build build;
    if (!job.hasFailed())
        build.objects = finishedObjects(job, *gathering, known.build.objects);
    build.findings = withoutRepeats(job.record.findings + survivingSlips(job.record.slips, build.objects));
    for (const Sighting &seen : std::as_const(job.record.inputs)) {
        if (seen.file)
            build.usedFiles.insert(seen.file->source.path);
    }
    if (!job.hasFailed()) {
        build.unbuilt = job.record.unbuilt;
        known = {gathering, build};
        return build;
    }
    for (const ManifestFilePtr &file : filesNamedFrom(tree, folder)) {
        build.usedFiles.insert(file->source.path);
        build.unbuilt.append({{file->source.path, {1, 1}}, Value(file->source.bytes)});
    }
    return build;
}

} // namespace
} // namespace kustomize

Build buildKustomization(const Sources &sources, const QString &folder, const Field &edits, const std::stop_token &stop)
{
    const SourceTree &tree = *sources.tree;
    SourceTree::Builds &builds = tree.builds();
    const std::scoped_lock lock(builds.mutex);
    if (std::exchange(builds.isShared, false) || !builds.cache)
        builds.cache = std::make_shared<BuildCache>(builds.cache ? *builds.cache : BuildCache());
    BuildCache &cache = *builds.cache;

    const QString path = tree.spelt(folder);
    kustomize::Gatherer gatherer(tree, cache.documents, cache.gathered, stop);
    if (edits->isZero())
        return kustomize::finish(tree, path, gatherer.gather(path), cache.finished[path], stop);
    const Place place = edits.place();
    const QString key = QStringList{path, place.file, place.object.fullName(), place.field}.join(u'\n');
    return kustomize::finish(tree, path, gatherer.gather(path, edits), cache.finished[key], stop);
}

ManifestFilePtr builtFile(const ManifestFile &kustomization, const Build &build)
{
    ManifestFile file = kustomization;
    file.objects = build.objects;
    file.findings = build.findings;
    file.unbuilt = build.unbuilt;
    for (const ObjectPtr &object : build.objects) {
        if (object->is(kinds::machineConfig))
            file.gunzipExcess += gunzipExcessIn(object->value["spec"]);
    }
    return std::make_shared<const ManifestFile>(std::move(file));
}

} // namespace slipway
