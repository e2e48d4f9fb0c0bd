#include "report/changereport.h"

#include "review/workspaceverdict.h"

namespace slipway {
namespace {

// A comment on a pull request holds 65,536 characters.
constexpr qsizetype groupsShownInFull = 8;

ReportTable clusterTable(const WorkspaceChange &change)
{
    ReportTable table{.header = {u"Clusters"_s, u"Verdict"_s, u"Consequences"_s}};
    for (const ClusterGroup &group : groupedByVerdict(change))
        table.rows.append({{group.names.join(u", "), Emphasis::Code},
                           {group.verdict.headline, emphasisOf(group.verdict.level)},
                           {group.verdict.details.join(u"; ")}});
    return table;
}

QList<ReportBlock> underHeading(const QString &title, QList<ReportBlock> blocks)
{
    for (ReportBlock &block : blocks) {
        if (auto *heading = std::get_if<ReportHeading>(&block))
            ++heading->level;
    }
    return blocks.isEmpty() ? blocks : QList<ReportBlock>{ReportHeading{2, title}} + blocks;
}

} // namespace

Report changeReportOf(const WorkspaceChange &change, const ReportOptions &options)
{
    const ChangeVerdict verdict = verdictOf(change);
    QList<ReportBlock> blocks{ReportVerdict{{verdict.headline, emphasisOf(verdict.level)}, verdict.details},
                              ReportText{phrase(u"From %1 to %2. %3.", options.sideNames[0], options.sideNames[1],
                                                change.coverage.describeCounts()),
                                         Emphasis::Muted},
                              clusterTable(change)};
    blocks += underHeading(u"Files that no cluster uses"_s, doubtBlocksOf(change.unknown, change.ofUnused, options));

    const QList<ClusterGroup> groups = groupedByEdits(change);
    QStringList notShown;
    for (qsizetype index = 0; const ClusterGroup &group : groups) {
        if (index++ >= groupsShownInFull) {
            notShown += group.names;
            continue;
        }
        QList<ReportBlock> details = changeDetailsOf(*group.first.change, options);
        if (group.names.size() > 1)
            details.prepend(
                ReportText{phrase(u"These get the same edits. This is %1.", group.first.name), Emphasis::Muted});
        blocks += underHeading(listed(group.names), details);
    }
    if (!notShown.isEmpty())
        blocks.append(ReportText{phrase(u"For the details of %1, make a report on each alone.", listed(notShown))});
    return {u"What this change does to each cluster"_s, blocks + gapBlocksOf(change.coverage, options)};
}

} // namespace slipway
