#include "report/changereport.h"

#include "impact/changetext.h"
#include "impact/policyoffer.h"
#include "impact/wording.h"
#include "review/changeverdict.h"
#include "textdiff/textdiff.h"

#include <QRegularExpression>

#include <algorithm>
#include <ranges>

namespace slipway {
namespace {

using Blocks = QList<ReportBlock>;

// A comment on a pull request holds 65,536 characters, and nobody reads that many.
constexpr qsizetype linesShownPerChange = 200;
constexpr qsizetype longestLineShown = 400;
constexpr qsizetype namesShown = 30;

Emphasis emphasisOf(Disturbance disturbance)
{
    if (disturbance == Disturbance::Refused)
        return Emphasis::Error;
    return disturbance >= Disturbance::Drain ? Emphasis::Warning : Emphasis::Good;
}

ReportText placeCell(const Place &place, const ReportOptions &options)
{
    return {options.withDisplayPaths(fileAndLine(place)), Emphasis::Code};
}

/// The table under its heading, cut to a length that people read. Nothing if it has no rows.
Blocks section(const QString &title, ReportTable table, qsizetype mostRows = namesShown)
{
    if (table.rows.isEmpty())
        return {};
    if (const qsizetype more = table.rows.size() - mostRows; more > 0) {
        table.rows.resize(mostRows);
        table.rows.append({{phrase(u"and %1 more", more), Emphasis::Muted}});
        table.rows.last().resize(table.header.size());
    }
    return {ReportHeading{2, title}, table};
}

Blocks alertBlocks(const ChangeReview &change, const ReportOptions &options)
{
    ReportTable table{.header = {u"What"_s, u"Source"_s}};
    for (const Alert &alert : change.alerts)
        table.rows.append({{alert.text, Emphasis::Warning}, placeCell(alert.place, options)});
    // None of these may hide behind a count.
    return section(u"Do not miss"_s, table, table.rows.size());
}

Blocks unknownBlocks(const QList<Unknown> &unknowns, const ReportOptions &options)
{
    ReportTable table{.header = {u"What"_s, u"Can it reach nodes?"_s, u"Source"_s}};
    for (const Unknown &unknown : unknowns)
        table.rows.append({{capitalized(unknown.text)},
                           unknown.mayReachNodes ? ReportText{u"yes"_s, Emphasis::Warning} : ReportText{u"no"_s},
                           placeCell(unknown.place, options)});
    return section(u"Changes of unknown effect"_s, table);
}

Blocks objectBlocks(const ChangeReview &change, const ReportOptions &options)
{
    constexpr qsizetype objectsShown = 100;
    ReportTable table{.header = {u"Object"_s, u"Change"_s, u"Fields"_s, u"Source"_s}};
    for (const ObjectChange &object : change.objects)
        table.rows.append({{object.title(), Emphasis::Code},
                           {object.typeName(), object.after ? Emphasis::None : Emphasis::Warning},
                           {listed(object.fieldNames(), 6)},
                           placeCell(object.place(), options)});
    return section(u"Objects"_s, table, objectsShown);
}

Blocks findingBlocks(const QString &title, const ReportedFindings &findings, const ReportOptions &options)
{
    if (findings.isEmpty())
        return {};
    constexpr std::array emphases{Emphasis::Error, Emphasis::Warning, Emphasis::Muted};
    ReportTable table{.header = {u"Severity"_s, u"Where"_s, u"What"_s, u"Rule"_s}};
    for (const FindingGroup &group : groupedForReading(findings)) {
        for (const Finding &finding : group.shown) {
            const Place &place = finding.place;
            table.rows.append(
                {{severityName(finding.severity), emphases.at(static_cast<size_t>(finding.severity))},
                 {place.file.isEmpty() ? place.object.title() : options.withDisplayPaths(fileAndLine(place)),
                  Emphasis::Code},
                 {withSecretTextMasked(options.withDisplayPaths(finding.message))},
                 {ruleId(finding.rule), Emphasis::Code}});
        }
        if (!group.folded.isEmpty())
            table.rows.append({{},
                               {},
                               {phrase(u"and %1 more", group.folded.size()), Emphasis::Muted},
                               {ruleId(group.folded.first().rule), Emphasis::Code}});
    }
    return {ReportHeading{2, title}, table};
}

Blocks poolBlocks(const PoolImpact &pool, const ReportOptions &options)
{
    const Transition &transition = pool.transition;
    Blocks blocks{ReportHeading{3, phrase(u"%1: %2", pool.name, describeOutcome(pool))}};
    ReportTable table{.header = {u"What"_s, u"Change"_s, u"Action"_s, u"Why"_s, u"Source"_s}};
    for (const NodeChange &change : transition.changes) {
        const bool isApplied = transition.isReconcilable();
        const bool reboots = hasAction(change.actions(), NodeAction::Type::Reboot);
        const Place &source = change.source.place;
        table.rows.append({{change.name, Emphasis::Code},
                           {changeTypeName(change.type)},
                           {isApplied ? describeActions(change.actions()) : u"not applied"_s,
                            isApplied && reboots ? Emphasis::Warning : Emphasis::None},
                           {isApplied ? reasonForActions(change) : QString(), Emphasis::Muted},
                           source.file.isEmpty()
                               ? ReportText{u"the release"_s, Emphasis::Muted}
                               : ReportText{options.withDisplayPaths(fileAndLine(source)), Emphasis::Code}});
    }
    if (!table.rows.isEmpty())
        blocks.append(table);
    if (const QString drain = reasonForDrain(transition); !drain.isEmpty())
        blocks.append(ReportText{drain});
    if (const QString rollout = describeRollout(pool); !rollout.isEmpty()) {
        QStringList order;
        for (const QStringList &wave : pool.rollout->waves)
            order.append(wave.size() == 1 ? wave.first() : phrase(u"(%1)", listed(wave)));
        const QString inOrder = order.size() > 1 ? u", in the order "_s + listed(order) : QString();
        blocks.append(ReportText{phrase(u"Rollout: %1%2.", rollout, inOrder), Emphasis::Muted});
    }
    return blocks;
}

Blocks nodeBlocks(const Impact &impact, const ReportOptions &options)
{
    Blocks blocks;
    for (const PoolImpact &pool : impact.pools) {
        if (pool.transition.isChanged)
            blocks += poolBlocks(pool, options);
    }
    if (!impact.moves.isEmpty()) {
        ReportTable table{.header = {u"Node"_s, u"From"_s, u"To"_s, u"Action"_s}};
        for (const NodeMove &move : impact.moves)
            table.rows.append({{move.node, Emphasis::Code},
                               {move.from},
                               {move.to},
                               {describeOutcome(move), emphasisOf(disturbanceOf(move.transition))}});
        blocks += Blocks{ReportHeading{3, u"Nodes that change pool"_s}, table};
    }
    if (const QString hint = policyHintFor(impact); !hint.isEmpty())
        blocks.append(ReportText{hint});
    return blocks.isEmpty() ? blocks : Blocks{ReportHeading{2, u"Pools"_s}} + blocks;
}

Blocks podBlocks(const QList<PodChange> &pods, const ReportOptions &options)
{
    ReportTable table{.header = {u"Pod or workload"_s, u"Before"_s, u"After"_s, u"Source"_s}};
    for (const PodChange &pod : pods)
        table.rows.append({{pod.name(), Emphasis::Code},
                           {pod.describeBefore()},
                           {pod.describeAfter(), pod.stopsRunning() ? Emphasis::Error : Emphasis::None},
                           placeCell(pod.place, options)});
    return section(u"Pods whose verdict changes"_s, table);
}

Blocks gateBlocks(const GateChanges &gates)
{
    ReportList list;
    for (const auto &[title, names] : {std::pair("Turn on", gates.enabled), std::pair("Turn off", gates.disabled),
                                       std::pair("No longer known", gates.removed)}) {
        if (!names.isEmpty())
            list.items.append(phrase(u"%1: %2", title, listed(names, namesShown)));
    }
    return gates.isEmpty() ? Blocks() : Blocks{ReportHeading{2, u"Gates"_s}, list};
}

QStringList reportLinesOf(const QString &text)
{
    static const QRegularExpression lineBreak(u"\r\n|\r|\n"_s);
    QStringList lines = text.split(lineBreak);
    if (lines.last().isEmpty())
        lines.removeLast();
    return lines;
}

ReportDiff diffOf(const QString &name, const ChangeText &text)
{
    ReportDiff diff{name, text.note, unifiedDiff(reportLinesOf(text.texts[0]), reportLinesOf(text.texts[1]))};
    if (const qsizetype more = diff.lines.size() - linesShownPerChange; more > 0)
        diff.lines = diff.lines.first(linesShownPerChange) << phrase(u"@@ and %1 more @@", counted(more, u"line"));
    for (QString &line : diff.lines) {
        if (line.size() > longestLineShown)
            line = line.first(longestLineShown) + u'…';
    }
    return diff;
}

/// A change that several pools share is shown once.
Blocks differenceBlocks(const Impact &impact, Secrets secrets)
{
    using SharedChanges = QList<std::pair<const NodeChange *, QStringList>>;
    QMap<std::pair<NodeChange::Subject, QString>, SharedChanges> byName;
    for (const PoolImpact &pool : impact.pools) {
        for (const NodeChange &change : pool.transition.changes) {
            SharedChanges &changes = byName[{change.subject, change.name}];
            const auto same = std::ranges::find_if(changes, [&](const auto &known) {
                return known.first->before == change.before && known.first->after == change.after;
            });
            (same == changes.end() ? changes.emplace_back(&change, QStringList()) : *same).second.append(pool.name);
        }
    }
    Blocks blocks;
    for (const auto &[change, pools] : std::as_const(byName) | std::views::join) {
        ReportDiff diff = diffOf(change->name, textOfChange(*change, secrets));
        diff.note = phrase(diff.note.isEmpty() ? u"%1 on %2%3" : u"%1 on %2; %3", changeTypeName(change->type),
                           listed(pools), diff.note);
        blocks.append(diff);
    }
    return blocks.isEmpty() ? blocks : Blocks{ReportHeading{2, u"Differences"_s}} + blocks;
}

QString describeTarget(const RenderedCluster &side)
{
    return phrase(u"OpenShift %1, %2", side.release.version.toString(), topologyName(side.cluster->topology));
}

} // namespace

Emphasis emphasisOf(ChangeVerdict::Level level)
{
    switch (level) {
    case ChangeVerdict::Level::NoChange:
    case ChangeVerdict::Level::Harmless:
        return Emphasis::Good;
    case ChangeVerdict::Level::Partial:
        return Emphasis::None;
    case ChangeVerdict::Level::Caution:
        return Emphasis::Warning;
    case ChangeVerdict::Level::Error:
        break;
    }
    return Emphasis::Error;
}

QList<ReportBlock> gapBlocksOf(const Coverage &coverage, const ReportOptions &options)
{
    ReportTable table{.header = {u"What"_s, u"Source"_s}};
    for (const Gap &gap : coverage.unchecked)
        table.rows.append({{capitalized(gap.describe())}, placeCell(gap.place, options)});
    return section(u"Not checked"_s, table);
}

QList<ReportBlock> doubtBlocksOf(const QList<Unknown> &unknowns, const ReportedFindings &introduced,
                                 const ReportOptions &options)
{
    return unknownBlocks(unknowns, options) + findingBlocks(u"New findings"_s, introduced, options);
}

QList<ReportBlock> changeDetailsOf(const ChangeReview &change, const ReportOptions &options)
{
    const Impact &impact = change.impact;
    Blocks blocks = alertBlocks(change, options) + doubtBlocksOf(change.unknown, change.introduced, options)
        + findingBlocks(u"Errors that this change did not bring"_s, change.standing.errors(), options)
        + nodeBlocks(impact, options) + podBlocks(change.pods, options) + gateBlocks(impact.gates)
        + objectBlocks(change, options) + differenceBlocks(impact, options.secrets);
    if (!impact.assumptions.isEmpty())
        blocks += Blocks{ReportHeading{2, u"Assumptions"_s}, ReportList{impact.assumptions}};
    return blocks;
}

Report changeReportOf(const ChangeReview &change, const ReportOptions &options)
{
    const Impact &impact = change.impact;
    const QString oldTarget = describeTarget(impact.before);
    const QString newTarget = describeTarget(impact.after);
    const QString sides = oldTarget == newTarget
        ? phrase(u"From %1 to %2, on %3.", options.sideNames[0], options.sideNames[1], newTarget)
        : phrase(u"From %1 (%2) to %3 (%4).", options.sideNames[0], oldTarget, options.sideNames[1], newTarget);
    ChangeVerdict verdict = verdictOf(change);
    if (!change.objects.isEmpty() && disturbanceOf(impact) != Disturbance::Nothing)
        verdict.details.append(describeObjectChanges(change.objects));
    Blocks blocks{ReportVerdict{{verdict.headline, emphasisOf(verdict.level)}, verdict.details},
                  ReportText{phrase(u"%1 %2.", sides, change.coverage.describeCounts()), Emphasis::Muted}};
    return {u"What this change does to the cluster"_s,
            blocks + changeDetailsOf(change, options) + gapBlocksOf(change.coverage, options)};
}

} // namespace slipway
