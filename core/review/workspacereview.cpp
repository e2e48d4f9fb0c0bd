#include "review/workspacereview.h"

#include "parallel/parallel.h"

namespace slipway {

QList<ReviewPtr> reviewEach(const QList<ClusterPtr> &clusters, const OptionsForCluster &optionsFor)
{
    if (clusters.isEmpty())
        return {};
    const auto reviewOne = [&](const ClusterPtr &cluster, const Review *similar) {
        ReviewOptions options = optionsFor(*cluster);
        options.previous = options.previous ? options.previous : similar;
        return std::make_shared<const Review>(review(cluster, options));
    };
    const ReviewPtr first = reviewOne(clusters.first(), nullptr);
    if (optionsFor(*clusters.first()).stop.stop_requested())
        return QList<ReviewPtr>(clusters.size(), first);
    return QList{first}
    + mapInParallel(clusters.sliced(1), [&](const ClusterPtr &cluster) { return reviewOne(cluster, first.get()); });
}

WorkspaceReview reviewWorkspace(const QList<ClusterPtr> &clusters, const OptionsForCluster &optionsFor)
{
    WorkspaceReview result{.clusters = reviewEach(clusters, optionsFor),
                           .library = std::make_shared<const Review>(
                               review(libraryOf(clusters.first()->workspace), {.isSchemaOnly = true}))};
    QList<std::pair<QString, ReportedFindings>> findings;
    QList<Coverage> coverages;
    for (const ReviewPtr &each : result.clusters + QList{result.library}) {
        findings.append({each->cluster->name, each->findings});
        coverages.append(each->coverage);
    }
    result.findings = unitedFindings(findings);
    result.coverage = unitedCoverage(coverages);
    return result;
}

Coverage unitedCoverage(const QList<Coverage> &parts)
{
    Coverage whole;
    QHash<std::pair<GapReason, QString>, qsizetype> indexes;
    for (const Coverage &part : parts) {
        whole.objects += part.objects;
        whole.checked += part.checked;
        for (const Gap &gap : part.unchecked) {
            const Place &place = gap.place;
            const std::pair key(gap.reason, gap.kind.isEmpty() ? fileAndLine(place) + u' ' + place.field : gap.kind);
            if (const auto known = indexes.constFind(key); known == indexes.cend()) {
                indexes.insert(key, whole.unchecked.size());
                whole.unchecked.append(gap);
            } else if (!gap.kind.isEmpty()) {
                whole.unchecked[*known].count += gap.count;
            }
        }
    }
    return whole;
}

} // namespace slipway
