#include "workspaceoutput.h"

#include "changeoutput.h"
#include "command.h"

#include "review/workspaceverdict.h"
#include "workspace/workspace.h"

#include <algorithm>

namespace slipway {

void printReviews(const Terminal &out, const QList<ReviewPtr> &reviews)
{
    QList<Row> rows;
    for (const ReviewPtr &each : reviews) {
        const QString counts = describeCounts(each->findings);
        const Ink calm = counts.isEmpty() && each->coverage.isComplete() ? Ink::Green : Ink::Plain;
        rows.append({{each->cluster->name, Ink::Bold},
                     {phrase(u"%1, %2", each->release.version.toString(), topologyName(each->cluster->topology))},
                     {counts.isEmpty() ? u"no findings"_s : counts, hasErrors(each->findings) ? Ink::Red : calm},
                     {each->coverage.describeCounts(), Ink::Dim}});
    }
    out.table({u"CLUSTER"_s, u"OPENSHIFT"_s, u"FINDINGS"_s, u"COVERAGE"_s}, rows);
    const auto isGuessed = [](const ReviewPtr &each) { return each->cluster->plan->foundBy == FoundBy::Overlay; };
    if (std::ranges::any_of(reviews, isGuessed))
        out.line({{u"These clusters are guessed from the overlays' names. To state them, list them in slipway.yaml."_s,
                   Ink::Dim}});
}

Value::Members changeAsJson(const WorkspaceChange &change, const PathDisplay &withDisplayPaths, Secrets secrets)
{
    Value::Items clusters;
    for (const ClusterChange &each : change.clusters) {
        const Value::Members head{{"name", each.name}, {"presence", presenceName(each.presence)}};
        const Answer answer{.findings = each.change->findings().withDisplayPaths(withDisplayPaths),
                            .json = [&] { return changeAsJson(*each.change, withDisplayPaths, secrets); },
                            .coverage = each.change->coverage};
        clusters.append(
            Value::map(head + targetAsJson(*each.review->cluster, each.review->release) + answerAsJson(answer)));
    }
    return {{"clusters", Value::list(clusters)}, {"unknown", unknownsAsJson(change.unknown, withDisplayPaths)}};
}

void printChange(const Terminal &out, const WorkspaceChange &change, const PathDisplay &withDisplayPaths,
                 Secrets secrets)
{
    const ChangeVerdict verdict = verdictOf(change);
    out.line({{verdict.headline, inkOfLevel(verdict.level)}});
    for (const Unknown &unknown : change.unknown)
        out.line({{phrase(u"  ? %1.", capitalized(unknown.text)), Ink::Yellow},
                  {u"  "_s + withDisplayPaths(fileAndLine(unknown.place)), Ink::Dim}});
    out.line();

    QList<Row> rows;
    for (const ClusterGroup &group : groupedByVerdict(change)) {
        rows.append({{listed(group.names, 4), Ink::Bold},
                     {group.verdict.headline, inkOfLevel(group.verdict.level)},
                     {group.verdict.details.join(u"; "), Ink::Dim}});
    }
    out.table({{}, {}, {}}, rows);
    for (const ClusterGroup &group : groupedByEdits(change)) {
        if (group.first.presence != PoolImpact::Presence::Both || group.verdict.level == ChangeVerdict::Level::NoChange)
            continue;
        out.line();
        out.line({{phrase(u"== %1 ==", group.names.join(u", ")), Ink::Bold}});
        printChange(out, *group.first.change, withDisplayPaths, secrets);
    }
}

} // namespace slipway
