#include "report/meetingreport.h"

#include "analysis/clusterstatus.h"
#include "report/changereport.h"
#include "workspace/workspace.h"

namespace slipway {
namespace {

QString shortIdOf(const GitCommit &commit)
{
    constexpr qsizetype digits = 10;
    return commit.id.left(digits);
}

std::array<QString, 2> sidesWithCommits(const Results &results)
{
    std::array<QString, 2> names = results.sideNames();
    if (const CheckoutPtr &checkout = results.baselineSource.checkout)
        names[0] += u" at "_s + shortIdOf(checkout->commit);
    const Sources &sources = *results.shown->cluster->sources;
    if (const auto head = findCommit(sources.topFolder(), u"HEAD"_s))
        names[1] += phrase(u" (the work tree over %1)", shortIdOf(*head));
    return names;
}

Report reportOnEveryCluster(const Results &results, const ReportOptions &options)
{
    if (results.shown->cluster->workspace->hasSeveral() && results.baselineSource.state.isWholeWorkspace()) {
        if (const Result<ClusterStatuses> statuses = statusOfClusters(results, {}, {}))
            return changeReportOf(statuses->change, options);
    }
    return changeReportOf(*results.change, options);
}

} // namespace

Report meetingReportOf(const Results &results, const Meeting &meeting)
{
    Report report = reportOnEveryCluster(
        results, {sidesWithCommits(results), [&](const QString &text) { return results.withDisplayPaths(text); }});
    QList<ReportBlock> ofMeeting{
        ReportText{phrase(u"Reviewed on %1.", meeting.date.toString(Qt::ISODate)), Emphasis::Muted}};
    if (const QString notes = meeting.notes.trimmed(); !notes.isEmpty()) {
        ofMeeting.append(ReportHeading{2, u"Notes from the review"_s});
        for (const QString &line : notes.split(u'\n', Qt::SkipEmptyParts))
            ofMeeting.append(ReportText{line});
    }
    // The verdict and its sides stay on top.
    const auto firstHeading = std::ranges::find_if(
        report.blocks, [](const ReportBlock &block) { return std::holds_alternative<ReportHeading>(block); });
    const qsizetype top = firstHeading - report.blocks.begin();
    report.blocks = report.blocks.first(top) + ofMeeting + report.blocks.sliced(top);
    return report;
}

} // namespace slipway
