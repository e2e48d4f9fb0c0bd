#include "analysis/variation.h"

#include "cluster/whatif.h"
#include "machineconfig/dump.h"

namespace slipway {
namespace {

/// The object that selects this feature set for a cluster of that topology.
ObjectPtr selectorOf(const QString &featureSet, const Cluster &cluster, Topology topology)
{
    const Value selection = Value::map({{"featureSet", featureSet == featureSets::standard ? Value() : featureSet}});
    const ObjectPtr hosted = topology == Topology::Hosted ? cluster.last(kinds::hostedCluster) : nullptr;
    const Value manifest = hosted ? withValueAt(hosted->value, {"spec", "configuration", "featureGate"}, selection)
                                  : Value::map({{"apiVersion", "config.openshift.io/v1"},
                                                {"kind", "FeatureGate"},
                                                {"metadata", Value::map({{"name", "cluster"}})},
                                                {"spec", selection}});
    return std::make_shared<const Object>(manifest, QString());
}

ClusterPtr varied(const Cluster &cluster, const Variation &variation)
{
    WhatIf whatIf{.movesNodePools = true, .topology = variation.topology};
    if (variation.release != releaseOf(cluster).version)
        whatIf.release = variation.release;
    if (!variation.featureSet.isEmpty())
        whatIf.applied = {selectorOf(variation.featureSet, cluster, variation.topology.value_or(cluster.topology))};
    return suppose(cluster, whatIf);
}

} // namespace

ChangeReview reviewVariations(const std::array<ClusterPtr, 2> &clusters, const std::array<Variation, 2> &variations,
                              const ReviewOptions &options)
{
    std::array sides{varied(*clusters[0], variations[0]), varied(*clusters[1], variations[1])};
    // A dump's templates are those of its own release.
    if (variations[0].release || variations[1].release)
        sides = {withBuiltInTemplates(*sides[0]), withBuiltInTemplates(*sides[1])};
    const Review before = review(sides[0], options);
    const Review after = review(sides[1], {.previous = &before, .stop = options.stop});
    if (options.stop.stop_requested())
        return {};
    const bool isSameRelease = before.release.version == after.release.version;
    return reviewChange(before, after, {.osImage = isSameRelease ? OsImage::AsRendered : OsImage::Changes});
}

} // namespace slipway
