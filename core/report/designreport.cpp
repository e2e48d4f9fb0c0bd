#include "report/designreport.h"

#include "design/designsheet.h"

namespace slipway {
namespace {

ReportText cellOf(const DesignValue &value)
{
    if (value.text.isEmpty())
        return {u"not set"_s, value.standsOut ? Emphasis::Warning : Emphasis::Muted};
    return {value.text, value.standsOut ? Emphasis::Warning : Emphasis::None};
}

ReportTable tableOfNetworks(const DesignSheet &sheet)
{
    ReportTable table{{u"Network"_s, u"Range"_s, u"Room for"_s, u"Notes"_s}};
    for (const DesignNetwork &network : sheet.networks) {
        QStringList notes;
        for (const DesignNetwork::Mark &mark : network.marks)
            notes.append(mark.text);
        if (!network.overlaps.isEmpty())
            notes.append(u"overlaps "_s + listed(network.overlaps));
        table.rows.append({{network.role},
                           {network.range.text, Emphasis::Code},
                           {network.capacity},
                           {notes.join(u", "), network.overlaps.isEmpty() ? Emphasis::None : Emphasis::Error}});
    }
    return table;
}

/// A page has room for any number of rows, so here each pool is one.
ReportTable tableOfPoolSettings(const DesignSheet &sheet)
{
    ReportTable table{{u"Pool"_s}};
    for (const QString &pool : sheet.pools)
        table.rows.append({{pool, Emphasis::Code}});
    for (const PoolSetting &setting : sheet.poolSettings) {
        table.header.append(setting.label);
        for (qsizetype pool = 0; pool < setting.values.size(); ++pool)
            table.rows[pool].append(cellOf(setting.values[pool]));
    }
    return table;
}

Emphasis emphasisOf(Readiness::State state)
{
    if (state == Readiness::State::Blocked || state == Readiness::State::Drifts)
        return Emphasis::Error;
    return state == Readiness::State::Ready ? Emphasis::Good : Emphasis::None;
}

} // namespace

Report designReportOf(const Review &review, const Readiness &readiness)
{
    const DesignSheet sheet = designSheetOf(review);
    ReportTable facts{{u"Setting"_s, u"Value"_s}};
    for (const DesignFact &fact : sheet.facts)
        facts.rows.append({{fact.label}, cellOf(fact.value)});
    Report report{sheet.headline, {ReportVerdict{{readiness.verdict, emphasisOf(readiness.state)}}, facts}};
    if (!sheet.networks.isEmpty())
        report.blocks << ReportHeading{3, u"Networks"_s} << tableOfNetworks(sheet);
    report.blocks << ReportHeading{3, u"Pools"_s} << tableOfPoolSettings(sheet);
    QStringList assumptions;
    for (const Assumption &assumption : assumptionsOf(review))
        assumptions.append(review.cluster->sources->withShortPaths(assumption.text));
    if (!assumptions.isEmpty())
        report.blocks << ReportHeading{3, u"Assumptions"_s} << ReportList{assumptions};
    return report;
}

} // namespace slipway
