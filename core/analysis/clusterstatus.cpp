#include "analysis/clusterstatus.h"

#include "analysis/pairing.h"

namespace slipway {
namespace {

ClusterStatus statusOf(const ClusterChange &cluster)
{
    using Level = ChangeVerdict::Level;
    const Review &review = *cluster.review;
    const ChangeVerdict verdict = verdictOf(cluster);
    const bool isOnBothSides = cluster.presence == PoolImpact::Presence::Both;
    QStringList parts{describeCounts(
        review.findings.filtered([](const Finding &finding) { return finding.severity != Severity::Note; }))};
    if (verdict.level != Level::NoChange)
        parts.append(isOnBothSides ? verdict.details.value(0, describeObjectChanges(cluster.change->objects))
                                   : u"new"_s);
    parts.removeAll(QString());

    Level level = review.coverage.isComplete() ? verdict.level : std::max(verdict.level, Level::Partial);
    if (countOf(review.findings, Severity::Warning) > 0)
        level = std::max(level, Level::Caution);
    if (hasErrors(review.findings))
        level = Level::Error;
    const QString calm = review.coverage.isComplete() ? u"no problems"_s : review.coverage.describeCounts();
    return {cluster.name, level, parts.isEmpty() ? calm : parts.join(u", ")};
}

} // namespace

Result<ClusterStatuses> statusOfClusters(const Results &results, const ClusterStatuses &previous,
                                         const std::stop_token &stop)
{
    const Result<ClusterPairs> pairs = pairClusters(results.baselineSource.cluster->workspace,
                                                    results.change->impact.after.cluster->workspace, Dumps::Shared);
    if (!pairs)
        return std::unexpected(pairs.error());
    ClusterStatuses statuses{.change = reviewWorkspaceChange(*pairs, {}, previous.change, stop)};
    if (stop.stop_requested())
        return failure(u"The comparison was cancelled.");
    bool isChanged = !statuses.change.unknown.isEmpty();
    for (const ClusterChange &cluster : std::as_const(statuses.change.clusters)) {
        isChanged |= !cluster.change->objects.isEmpty() || !cluster.change->unknown.isEmpty();
        if (cluster.presence != PoolImpact::Presence::Removed)
            statuses.clusters.append(statusOf(cluster));
    }
    if (isChanged)
        statuses.headline = verdictOf(statuses.change).headline;
    return statuses;
}

} // namespace slipway
