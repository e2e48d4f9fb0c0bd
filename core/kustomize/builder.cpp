#include "kustomize/builder.h"

#include "kustomize/cache.h"
#include "kustomize/namedfiles.h"
#include "kustomize/objects.h"
#include "sources/kustomization.h"

#include <numeric>

namespace slipway {
namespace kustomize {
namespace {

Build buildOf(const SourceTree &tree, const QString &folder, const GatheringPtr &gathering, BuildCache::Finished &known,
              const std::stop_token &stop)
{
    if (known.finishing.gathering == gathering)
        return known.build;
    BuildJob job(tree, stop);
    job.include(gathering->kustomization, gathering->record);
    const Finishing finishing = job.hasFailed() ? Finishing() : finish(job, gathering, known.finishing);
    Build build{.objects = objectsOf(job, finishing)};
    build.findings = withoutRepeats(job.record.findings + survivingSlips(job.record.slips, build.objects));
    build.usedFiles.reserve(job.record.inputs.size());
    for (const Sighting &seen : std::as_const(job.record.inputs)) {
        if (seen.file)
            build.usedFiles.insert(seen.file->source.path);
    }
    if (!job.hasFailed()) {
        build.unbuilt = job.record.unbuilt;
        build.gunzipExcess = std::reduce(finishing.gunzipExcess.cbegin(), finishing.gunzipExcess.cend());
        known = {finishing, build};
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
        return kustomize::buildOf(tree, path, gatherer.gather(path), cache.finished[path], stop);
    const Place place = edits.place();
    const QString key = QStringList{path, place.file, place.object.fullName(), place.field}.join(u'\n');
    BuildCache::Finished &known = cache.finished[key];
    return kustomize::buildOf(tree, path, gatherer.gather(path, edits, known.finishing.gathering), known, stop);
}

ManifestFilePtr builtFile(const ManifestFile &kustomization, const Build &build)
{
    ManifestFile file = kustomization;
    file.objects = build.objects;
    file.findings = build.findings;
    file.unbuilt = build.unbuilt;
    file.gunzipExcess += build.gunzipExcess;
    return std::make_shared<const ManifestFile>(std::move(file));
}

} // namespace slipway
