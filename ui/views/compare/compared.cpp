#include "views/compare/compared.h"

#include "host/disk.h"
#include "views/view.h"

namespace slipway {
namespace {

Result<Baseline> sourceOfSide(const ManifestState &against, const Results &results, const Compared &previous,
                              const std::stop_token &stop)
{
    const WorkspacePtr &open = results.shown->workspace;
    if (against == results.baselineSource.against)
        return results.baselineSource;
    // While only the text in the editor changes, a snapshot shares what came from the disk with the one before.
    const bool isSameDisk = previous.open && previous.open->disk.roots.isSharedWith(open->disk.roots);
    for (const Baseline &known : previous.sources) {
        if (isSameDisk && known.against == against && against.kind != ManifestState::Kind::Edits)
            return known;
    }
    return readBaseline(against, open, {.progress = {.stop = stop}});
}

} // namespace

QString CompareSide::title() const
{
    QStringList parts{source.title(), variation.release ? variation.release->toString() : QString(),
                      describeFeatureSet(variation.featureSet),
                      variation.topology ? topologyName(*variation.topology) : QString()};
    parts.removeAll(QString());
    return parts.join(u", ");
}

QString Compared::withDisplayPaths(QString text) const
{
    for (const Baseline &source : sources) {
        if (source.checkout)
            text = source.checkout->withRevisionPaths(text);
        else if (source.against.kind == ManifestState::Kind::Folder)
            text.replace(source.against.name + u'/', fileNameOf(source.against.name) + u'/');
    }
    return withShortPaths(text, *open);
}

Result<Compared> compareSides(const std::array<CompareSide, 2> &sides, const Results &results, const Compared &previous,
                              const std::stop_token &stop)
{
    Compared compared{.sides = sides, .open = results.shown->workspace};
    for (const size_t side : {0, 1}) {
        const Result<Baseline> source = sourceOfSide(sides.at(side).source, results, previous, stop);
        if (!source)
            return std::unexpected(source.error());
        compared.sources.at(side) = *source;
    }
    const bool isSessionsOwn = sides[0].source == results.baselineSource.against && compared.endsInEdits()
        && sides[0].variation == Variation() && sides[1].variation == Variation();
    compared.impact = isSessionsOwn ? results.impact
                                    : std::make_shared<const Impact>(impactOfVariations(
                                          {compared.sources[0].workspace, compared.sources[1].workspace},
                                          {sides[0].variation, sides[1].variation}));
    const auto admissionOf = [&](const RenderedWorkspace &side) {
        return admit(*side.workspace, side.release, side.gates, {.includes = awaitsAdmission, .stop = stop});
    };
    if (isSessionsOwn) {
        compared.podChanges = results.podChanges;
        return compared;
    }
    const Admission before = admissionOf(compared.impact->before);
    const Admission after = admissionOf(compared.impact->after);
    if (stop.stop_requested())
        return failure(u"The comparison was cancelled.");
    compared.podChanges = podChangesBetween(before, after);
    return compared;
}

} // namespace slipway
