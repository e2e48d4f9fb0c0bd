#include "views/impactrows.h"

#include "views/view.h"
#include "views/wording.h"
#include "widgets/outlineview.h"

#include <QCoreApplication>

namespace slipway {
namespace {

struct ImpactRows {
    Q_DECLARE_TR_FUNCTIONS(ImpactRows)
};

void spanSingleCells(OutlineView &view, const QList<OutlineRow> &rows)
{
    for (const OutlineRow &row : rows) {
        if (row.cells.size() == 1) {
            const QModelIndex index = view.indexOfKey(row.key);
            view.setFirstColumnSpanned(index.row(), index.parent(), true);
        }
        spanSingleCells(view, row.children);
    }
}

} // namespace

Tone toneOf(Disturbance disturbance)
{
    if (disturbance == Disturbance::Nothing)
        return Tone::Muted;
    if (disturbance == Disturbance::Refused)
        return Tone::Error;
    if (disturbance >= Disturbance::Drain)
        return Tone::Warning;
    return Tone::Good;
}

Tone toneOf(ChangeVerdict::Level level)
{
    switch (level) {
    case ChangeVerdict::Level::NoChange:
        return Tone::Muted;
    case ChangeVerdict::Level::Harmless:
        return Tone::Good;
    case ChangeVerdict::Level::Partial:
        return Tone::Accent;
    case ChangeVerdict::Level::Caution:
        return Tone::Warning;
    case ChangeVerdict::Level::Error:
        break;
    }
    return Tone::Error;
}

OutlineRow sentenceRow(const QString &key, const QString &text, Tone tone)
{
    return {.key = key,
            .cells = {{text}},
            .icon = tone == Tone::Muted ? u"note"_s : iconNameOf(tone),
            .iconTone = tone,
            .toolTip = text};
}

QList<OutlineRow> findingRows(const QString &keyPrefix, const ReportedFindings &findings, const Cluster &cluster)
{
    QList<OutlineRow> rows;
    const auto nextKey = [&] { return phrase(u"%1/finding/%2", keyPrefix, rows.size()); };
    for (const FindingGroup &group : groupedForReading(findings)) {
        const Tone tone = toneOf(group.shown.first().severity);
        const auto rowOf = [&](const Finding &finding, const QString &key) {
            OutlineRow row = sentenceRow(key, shownMessage(finding.message, cluster), tone);
            row.place = finding.place;
            return row;
        };
        for (const Finding &finding : group.shown)
            rows.append(rowOf(finding, nextKey()));
        if (group.folded.isEmpty())
            continue;
        OutlineRow more = sentenceRow(nextKey(), ImpactRows::tr("%1 more of this kind").arg(group.folded.size()), tone);
        for (const Finding &finding : group.folded)
            more.children.append(rowOf(finding, phrase(u"%1/%2", more.key, more.children.size())));
        rows.append(more);
    }
    return rows;
}

OutlineRow assumptionsRow(const QStringList &assumptions)
{
    OutlineRow row{
        .key = u"assumptions"_s, .cells = {{ImpactRows::tr("Assumptions")}}, .isHeading = true, .startsExpanded = true};
    for (const QString &assumption : assumptions)
        row.children.append(sentenceRow(phrase(u"assumption/%1", row.children.size()), assumption));
    return row;
}

OutlineRow gateChangesRow(const QString &key, const GateChanges &changes, const Gates &gates)
{
    OutlineRow row{.key = key, .cells = {{describeGateChanges(changes).join(u", ")}}, .icon = u"gates"_s};
    for (const auto &[names, state] :
         {std::pair(changes.enabled, OutlineCell{ImpactRows::tr("turns on"), Tone::Good, true}),
          std::pair(changes.disabled, OutlineCell{ImpactRows::tr("turns off"), Tone::Warning, true}),
          std::pair(changes.removed, OutlineCell{ImpactRows::tr("gone"), Tone::Muted, true})}) {
        for (const QString &name : names) {
            row.children.append({.key = key + u'/' + name,
                                 .cells = {{name}, state},
                                 .toolTip = gates.states.contains(name)
                                     ? QString()
                                     : ImpactRows::tr("No longer a gate. Most have graduated, and are always on."),
                                 .place = gates.states.value(name).place});
        }
    }
    return row;
}

void setSpanningRows(OutlineView &view, const QList<OutlineRow> &rows)
{
    view.setRows(rows);
    spanSingleCells(view, rows);
}

} // namespace slipway
