#include "analysis/compared.h"

#include "host/disk.h"
#include "parallel/background.h"

namespace slipway {
namespace {

Result<Baseline> sourceOfSide(const ManifestState &against, const Results &results, const Compared &previous,
                              const std::stop_token &stop)
{
    const ClusterPtr &open = results.shown->cluster;
    if (against == results.baselineSource.state)
        return results.baselineSource;
    // While only the text in the editor changes, a snapshot shares what came from the disk with the one before.
    const bool isSameDisk = previous.open && previous.open->sources->disk.roots.isSharedWith(open->sources->disk.roots);
    for (const Baseline &known : previous.sources) {
        if (isSameDisk && known.state == against && against.kind != ManifestState::Kind::Edits)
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

bool Compared::endsInEdits() const
{
    const ManifestState &last = sides[1].source;
    return last.kind == ManifestState::Kind::Edits && (last.cluster.isEmpty() || last.cluster == open->name);
}

QString Compared::withDisplayPaths(QString text) const
{
    for (const Baseline &source : sources) {
        if (source.checkout)
            text = source.checkout->withRevisionPaths(text);
        else if (source.state.kind == ManifestState::Kind::Folder)
            text.replace(source.state.name + u'/', fileNameOf(source.state.name) + u'/');
    }
    return open->sources->withShortPaths(text);
}

Result<Compared> compareSides(const std::array<CompareSide, 2> &sides, const Results &results, const Compared &previous,
                              const std::stop_token &stop)
{
    Compared compared{.sides = sides, .open = results.shown->cluster};
    for (const size_t side : {0, 1}) {
        const Result<Baseline> source = sourceOfSide(sides.at(side).source, results, previous, stop);
        if (!source)
            return std::unexpected(source.error());
        compared.sources.at(side) = *source;
    }
    const bool isSessionsOwn = sides[0].source == results.baselineSource.state && compared.endsInEdits()
        && sides[1].source.cluster.isEmpty() && sides[0].variation == Variation() && sides[1].variation == Variation();
    if (isSessionsOwn) {
        compared.change = results.change;
        return compared;
    }
    // Beside another cluster, the open one needs its name too.
    for (const size_t side : {0, 1}) {
        if (QString &name = compared.sides.at(side).source.cluster;
            name.isEmpty() && !sides.at(1 - side).source.cluster.isEmpty())
            name = compared.open->name;
    }
    std::array clusters{compared.sources[0].cluster, compared.sources[1].cluster};
    for (const size_t side : {0, 1}) {
        const ManifestState::Kind kind = sides.at(side).source.kind;
        if (kind != ManifestState::Kind::Edits && kind != ManifestState::Kind::LastSave)
            continue;
        const Result<ClusterPtr> comparable = comparableWith(compared.sources.at(1 - side), clusters.at(side));
        if (!comparable)
            return std::unexpected(comparable.error());
        clusters.at(side) = *comparable;
    }
    ChangeReview change = reviewVariations(clusters, {sides[0].variation, sides[1].variation},
                                           {.previous = results.shown.get(), .stop = stop});
    if (stop.stop_requested())
        return failure(u"The comparison was cancelled.");
    compared.change = freedInBackground(std::make_shared<const ChangeReview>(std::move(change)));
    return compared;
}

} // namespace slipway
