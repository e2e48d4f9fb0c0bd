#include "review/workspacechange.h"

#include "impact/wording.h"
#include "parallel/parallel.h"
#include "review/gapcontent.h"
#include "review/workspacereview.h"

#include <algorithm>

namespace slipway {
namespace {

using Presence = PoolImpact::Presence;

/// A new cluster has no nodes to reboot, unless it is a cluster that is gone, under another name.
QList<Unknown> unknownsOfRenaming(const Review &added, const QList<ReviewPtr> &gone)
{
    QStringList names;
    Place place;
    for (const ReviewPtr &old : gone) {
        const ChangeReview step = reviewChange(*old, added);
        if (disturbanceOf(step.impact) < Disturbance::Drain
            && std::ranges::none_of(step.unknown, &Unknown::mayReachNodes))
            return {};
        names.append(old->cluster->name);
        const auto isCause = [](const ObjectChange &change) { return change.after && mayReachNodes(*change.after); };
        if (const auto cause = std::ranges::find_if(step.objects, isCause); cause != step.objects.end())
            place = cause->place();
    }
    if (names.isEmpty())
        return {};
    return {{GapReason::NotModelled, place,
             phrase(u"the new cluster %1 may be a new name for %2, whose nodes are set up otherwise",
                    added.cluster->name, listed(names, 3))}};
}

ChangeReview arrivalOf(const Review &added, const QList<ReviewPtr> &gone, const ChangeOptions &options)
{
    const Cluster &cluster = *added.cluster;
    ChangeReview change = reviewChange(added, added);
    change.objects = objectChangesBetween({.sources = cluster.sources}, cluster);
    change.alerts = alertsOf(change.impact, change.objects);
    change.unknown = unknownsOfRenaming(added, gone);
    change.ofStep = finishFindings(options.forbidden ? forbidUnknowns(change.unknown) : Findings(), cluster);
    change.introduced = change.ofStep + added.findings;
    change.standing = {};
    return change;
}

ChangeReview departureOf(const Review &removed)
{
    const Cluster &cluster = *removed.cluster;
    return {.impact = reviewChange(removed, removed).impact,
            .objects = objectChangesBetween(cluster, {.sources = cluster.sources})};
}

void reviewUnused(const ClusterPair &library, const ChangeOptions &options, WorkspaceChange &result)
{
    const Review after = review(library.after, {.isSchemaOnly = true});
    const Review before = review(library.before, {.previous = &after, .isSchemaOnly = true});
    result.unknown = unknownsBetween(*library.before, *library.after, {});
    result.ofUnused = after.findings.notIn(before.findings)
        + finishFindings(options.forbidden ? forbidUnknowns(result.unknown) : Findings(), *library.after);
    result.coverage = after.coverage;
}

} // namespace

WorkspaceChange reviewWorkspaceChange(const ClusterPairs &pairs, const ChangeOptions &options,
                                      const WorkspaceChange &previous, const std::stop_token &stop)
{
    QList<ClusterPtr> latest;
    for (const auto &[before, after] : pairs.clusters)
        latest.append(after ? after : before);
    const QList<ReviewPtr> reviews = reviewEach(latest, [&](const Cluster &cluster) {
        const auto earlier = std::ranges::find(previous.clusters, cluster.name, &ClusterChange::name);
        return ReviewOptions{.previous = earlier == previous.clusters.end() ? nullptr : earlier->review.get(),
                             .stop = stop};
    });
    QList<ReviewPtr> gone;
    for (qsizetype index = 0; index < reviews.size(); ++index) {
        if (!pairs.clusters[index].after)
            gone.append(reviews[index]);
    }
    WorkspaceChange result{.clusters = QList<ClusterChange>(reviews.size())};
    forEachIndex(reviews.size(), [&, slot = result.clusters.data()](qsizetype index) {
        const auto &[before, after] = pairs.clusters[index];
        const Review &known = *reviews[index];
        ClusterChange &each = slot[index] = {.name = known.cluster->name, .review = reviews[index]};
        if (stop.stop_requested())
            return;
        if (!before || !after) {
            each.presence = after ? Presence::Added : Presence::Removed;
            each.change =
                std::make_shared<const ChangeReview>(after ? arrivalOf(known, gone, options) : departureOf(known));
        } else if (const Review old = review(before, {.previous = &known, .stop = stop}); !stop.stop_requested()) {
            each.change = std::make_shared<const ChangeReview>(reviewChange(old, known, options));
        }
    });
    if (stop.stop_requested())
        return {};

    reviewUnused(pairs.library, options, result);
    QList<std::pair<QString, ReportedFindings>> findings;
    QList<Coverage> coverages;
    for (const ClusterChange &each : std::as_const(result.clusters)) {
        findings.append({each.name, each.change->findings()});
        coverages.append(each.change->coverage);
    }
    findings.append({QString(), result.ofUnused});
    result.findings = unitedFindings(findings);
    result.coverage = unitedCoverage(coverages << result.coverage);
    return result;
}

} // namespace slipway
