#include "report/runbookreport.h"

#include "upgrade/runbook.h"

namespace slipway {
namespace {

QList<ReportBlock> stepBlocks(const Runbook &runbook, const Sources &sources)
{
    QList<ReportBlock> blocks;
    for (qsizetype number = 1; const RunbookStep &step : runbook.steps) {
        const QString where = step.place.file.isEmpty() ? QString() : phrase(u" (%1)", fileAndLine(step.place));
        blocks << ReportHeading{3, phrase(u"%1. %2", number++, step.title)}
               << ReportText{sources.withShortPaths(step.detail + where)};
        for (const QString &command : step.commands)
            blocks << ReportText{command, Emphasis::Code};
    }
    return blocks;
}

ReportTable tableOfPools(const Upgrade &upgrade)
{
    ReportTable table{{u"Pool"_s, u"Nodes, as the pool is now"_s, u"Kubelet defaults that change"_s}};
    for (const PoolUpgrade &pool : upgrade.pools) {
        QStringList defaults;
        for (const DefaultChange &change : pool.adopted())
            defaults.append(phrase(u"%1: %2", change.field, describeValues(change)));
        table.rows.append({{pool.name, Emphasis::Code},
                           {describeReboots(pool, *upgrade.impact.pool(pool.name))},
                           {defaults.isEmpty() ? u"none"_s : defaults.join(u"; ")}});
    }
    return table;
}

} // namespace

Report runbookReportOf(const Upgrade &upgrade)
{
    const Runbook runbook = runbookOf(upgrade);
    const Emphasis ifOpen = needsAcknowledgement(upgrade) ? Emphasis::Warning : Emphasis::Good;
    Report report{phrase(u"Upgrade from %1 to %2", upgrade.from().toString(), upgrade.to.toString())};
    report.blocks << ReportVerdict{{verdictOn(upgrade), upgrade.isBlocked() ? Emphasis::Error : ifOpen},
                                   runbook.saving.isEmpty() ? QStringList() : QStringList{runbook.saving}};
    report.blocks += stepBlocks(runbook, *upgrade.origin.cluster->sources);
    if (!upgrade.pools.isEmpty())
        report.blocks << ReportHeading{3, u"Pools"_s} << tableOfPools(upgrade);
    for (const Hop &hop : upgrade.hops) {
        QStringList notes;
        for (const Finding &finding : hop.findings) {
            if (!finding.isError() && finding.rule != Rule::UpgradeAdminAck)
                notes.append(upgrade.origin.cluster->sources->withShortPaths(finding.message));
        }
        notes += hop.notes;
        if (!notes.isEmpty())
            report.blocks << ReportHeading{3, u"To know about "_s + hop.to.toString()} << ReportList{notes};
    }
    if (!upgrade.assumptions.isEmpty())
        report.blocks << ReportHeading{3, u"Assumptions"_s} << ReportList{upgrade.assumptions};
    return report;
}

} // namespace slipway
