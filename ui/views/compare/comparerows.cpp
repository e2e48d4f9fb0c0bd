#include "views/compare/comparerows.h"

#include "document/yamlwriter.h"
#include "editing/cleaning.h"
#include "host/disk.h"
#include "impact/changetext.h"
#include "review/changeverdict.h"
#include "views/impactrows.h"

#include <QCoreApplication>

#include <algorithm>

namespace slipway {
namespace {

struct CompareWords {
    Q_DECLARE_TR_FUNCTIONS(CompareWords)
};

constexpr QLatin1StringView gatesKey("gates");

OutlineCell actionCell(const NodeChange &change, const Transition &transition)
{
    if (!transition.isReconcilable())
        return {CompareWords::tr("not applied"), Tone::Muted};
    const NodeActions actions = change.actions();
    const bool disrupts = hasAction(actions, NodeAction::Type::Reboot) || hasAction(actions, NodeAction::Type::Drain);
    return {describeActions(actions), disrupts ? Tone::Warning : Tone::Good};
}

/// Adds a row for each change under `parent`, which itself stands for the main one.
void addChanges(const Transition &transition, OutlineRow &parent, CompareRows &result)
{
    constexpr std::array icons{"file"_L1, "unit"_L1, "list"_L1};
    constexpr std::array tones{Tone::Good, Tone::Error, Tone::Accent};
    for (const NodeChange &change : transition.changes) {
        const Place &place = change.source.place;
        const QString source = place.file.isEmpty() ? CompareWords::tr("the release")
                                                    : result.results.withDisplayPaths(fileAndLine(place));
        const bool isModified = change.type == NodeChange::Type::Modified;
        const bool isRollout = result.results.isRollout();
        const OutlineCell action = isRollout ? actionCell(change, transition) : OutlineCell();
        const OutlineRow row{
            .key = parent.key + u'/' + change.name,
            .cells = {{isModified ? change.name : phrase(u"%1 (%2)", change.name, changeTypeName(change.type)),
                       Tone::Normal, false, true},
                      action,
                      {source, Tone::Muted, false, true}},
            .icon = icons.at(static_cast<size_t>(change.subject)),
            .iconTone = tones.at(static_cast<size_t>(change.type)),
            .toolTip = isRollout
                ? phrase(u"%1\n%2 (%3)\n%4", change.name, action.text, reasonForActions(change), source)
                : phrase(u"%1\n%2", change.name, source),
            .place = place};
        parent.children.append(row);
        result.changes.insert(row.key, change);
        if (&change == transition.mainChange()) {
            result.changes.insert(parent.key, change);
            parent.place = place;
            if (result.firstKey.isEmpty())
                result.firstKey = row.key;
        }
    }
    if (const QString drain = reasonForDrain(transition); !drain.isEmpty() && result.results.isRollout())
        parent.children.append(sentenceRow(parent.key + u"#drain"_s, drain, Tone::Warning));
}

TimelineLane laneOf(const PoolImpact &pool)
{
    const Rollout rollout = pool.rollout.value_or(Rollout());
    TimelineLane lane{.title = pool.name, .summary = describeRollout(pool), .tone = toneOf(disturbanceOf(pool))};
    const QList<qsizetype> sizes = waveSizesOf(pool);
    for (qsizetype wave = 0; wave < sizes.size(); ++wave) {
        const QStringList names = rollout.waves.value(wave);
        const QString nodes = names.isEmpty() ? counted(sizes[wave], u"node") : listed(names, 20);
        const QString text = names.size() == 1 ? names.first().section(u'.', 0, 0) : counted(sizes[wave], u"node");
        lane.steps.append(
            {text, QString::number(sizes[wave]), CompareWords::tr("Wave %1: %2").arg(toText(wave + 1), nodes)});
    }
    if (const qsizetype count = rollout.waiting.size()) {
        lane.steps.append({CompareWords::tr("%1 waiting").arg(count), QString::number(count),
                           CompareWords::tr("Waiting: %1").arg(listed(rollout.waiting, 20)), true});
    }
    return lane;
}

void addPool(const PoolImpact &pool, CompareRows &result)
{
    constexpr qsizetype mostLanes = 6;
    const QString outcome = describeOutcome(pool);
    OutlineRow row{.key = u"pool/"_s + pool.name,
                   .cells = {{phrase(u"%1: %2", pool.name, outcome),
                              disturbanceOf(pool) == Disturbance::Nothing ? Tone::Muted : Tone::Normal}},
                   .icon = u"machines"_s,
                   .iconTone = toneOf(disturbanceOf(pool)),
                   .isHeading = disturbanceOf(pool) != Disturbance::Nothing,
                   .startsExpanded = true};
    addChanges(pool.transition, row, result);
    if (const TimelineLane lane = laneOf(pool); !lane.steps.isEmpty()) {
        OutlineRow waves{.key = row.key + u"#waves"_s, .cells = {{lane.summary, Tone::Muted}}, .icon = u"layers"_s};
        for (const TimelineStep &step : lane.steps)
            waves.children.append({.key = phrase(u"%1/%2", waves.key, waves.children.size()),
                                   .cells = {{step.toolTip}},
                                   .toolTip = step.toolTip});
        row.children.append(waves);
        if (result.lanes.size() < mostLanes)
            result.lanes.append(lane);
    }
    result.rows.append(row);
}

void addMove(const NodeMove &move, CompareRows &result)
{
    OutlineRow row{.key = u"move/"_s + move.node,
                   .cells = {{CompareWords::tr("%1 moves from %2 to %3: %4")
                                  .arg(move.node, move.from, move.to, describeOutcome(move))}},
                   .icon = u"compare"_s,
                   .iconTone = toneOf(disturbanceOf(move.transition))};
    addChanges(move.transition, row, result);
    result.rows.append(row);
}

/// For nodes that are set up in one of two ways, and never go from one to the other.
void addPoolDifferences(const PoolImpact &pool, CompareRows &result)
{
    OutlineRow row{.key = u"pool/"_s + pool.name,
                   .cells = {{CompareWords::tr("%1: %2 on its nodes")
                                  .arg(pool.name, counted(pool.transition.changes.size(), u"difference"))}},
                   .icon = u"machines"_s,
                   .isHeading = true,
                   .startsExpanded = true};
    addChanges(pool.transition, row, result);
    if (!row.children.isEmpty())
        result.rows.append(row);
}

void addNodes(const Impact &impact, CompareRows &result)
{
    if (!result.results.isRollout()) {
        for (const PoolImpact &pool : impact.pools)
            addPoolDifferences(pool, result);
        return;
    }
    QList<PoolImpact> pools = impact.pools;
    std::ranges::stable_sort(pools, std::greater(), [](const PoolImpact &pool) { return disturbanceOf(pool); });
    for (const PoolImpact &pool : std::as_const(pools))
        addPool(pool, result);
    for (const NodeMove &move : impact.moves)
        addMove(move, result);
}

OutlineRow podsRow(const QList<PodChange> &changes)
{
    OutlineRow row{.key = u"pods"_s,
                   .cells = {{describePodChanges(changes).isEmpty() ? CompareWords::tr("Pods that come or go")
                                                                    : describePodChanges(changes).join(u", ")}},
                   .icon = u"object"_s,
                   .isHeading = true,
                   .startsExpanded = true};
    for (const PodChange &pod : changes) {
        row.children.append({.key = phrase(u"pods/%1/%2", row.children.size(), pod.name()),
                             .cells = {{pod.name(), Tone::Normal, false, true},
                                       {pod.describeAfter(), pod.stopsRunning() ? Tone::Error : Tone::Normal},
                                       {CompareWords::tr("was %1").arg(pod.describeBefore()), Tone::Muted}},
                             .toolTip = CompareWords::tr("%1\nBefore: %2\nAfter: %3")
                                            .arg(pod.name(), pod.describeBefore(), pod.describeAfter()),
                             .place = pod.place});
    }
    return row;
}

void addWarnings(const ChangeReview &change, CompareRows &result)
{
    const auto add = [&](const QString &text, const Place &place, Tone tone) {
        result.rows.append(sentenceRow(phrase(u"warning/%1", result.rows.size()), text, tone));
        result.rows.last().place = place;
    };
    for (const Alert &alert : change.alerts)
        add(alert.text, alert.place, Tone::Warning);
    for (const Unknown &unknown : change.unknown)
        add(capitalized(unknown.text) + u'.', unknown.place, unknown.mayReachNodes ? Tone::Warning : Tone::Muted);
}

Tone toneOfChange(ObjectChange::Type type)
{
    if (type == ObjectChange::Type::Modified)
        return Tone::Accent;
    return type == ObjectChange::Type::Added ? Tone::Good : Tone::Error;
}

/// Returns the key of the first object's row.
QString addObjects(const QList<ObjectChange> &changes, CompareRows &result)
{
    // A long list would push the consequences out of sight.
    constexpr qsizetype mostToExpand = 12;
    if (changes.isEmpty())
        return {};
    OutlineRow heading{.key = u"objects"_s,
                       .cells = {{describeObjectChanges(changes)}},
                       .icon = u"list"_s,
                       .isHeading = true,
                       .startsExpanded = changes.size() <= mostToExpand};
    for (const ObjectChange &change : changes) {
        const QString source = result.results.withDisplayPaths(fileAndLine(change.place()));
        const QString what = change.fields.isEmpty() ? change.typeName() : listed(change.fieldNames(), 4);
        QString key = u"objects/"_s + change.object().id.fullName();
        if (result.objects.contains(key))
            key += phrase(u"#%1", heading.children.size());
        heading.children.append(
            {.key = key,
             .cells = {{change.title()}, {what, Tone::Normal, false, true}, {source, Tone::Muted, false, true}},
             .icon = u"object"_s,
             .iconTone = toneOfChange(change.type()),
             .toolTip = phrase(u"%1\n%2\n%3", change.title(), what, source),
             .place = change.place()});
        result.objects.insert(key, change);
    }
    result.rows.append(heading);
    return heading.children.first().key;
}

QString objectAsText(const ObjectPtr &object, Secrets secrets)
{
    if (!object)
        return {};
    const QString text = QString::fromUtf8(toOrderedYaml(readableManifest(
        object->origin == Object::Origin::Dump ? withoutClusterFields(*object) : object->value, secrets)));
    return secrets == Secrets::Masked ? withSecretTextMasked(text) : text;
}

QString gatesAsText(const Gates &gates)
{
    QStringList lines;
    for (const auto &[name, state] : gates.states.asKeyValueRange())
        lines.append(phrase(u"%1: %2", name, state.isOn ? "true" : "false"));
    return lines.join(u'\n');
}

} // namespace

CompareRows compareRowsOf(const Results &results)
{
    const ChangeReview &change = *results.change;
    const Impact &impact = change.impact;
    CompareRows result{.results = results};
    if (verdictOf(change).level == ChangeVerdict::Level::NoChange && change.introduced.isEmpty())
        return result;
    const auto forDisplay = [&](const QString &text) { return results.withDisplayPaths(text); };
    const ReportedFindings findings =
        (results.isRollout() ? change.introduced : change.introduced.notIn(change.ofStep)) + change.standing.errors();
    result.rows = findingRows({}, findings.withDisplayMessages(forDisplay), *results.shown->cluster);
    addWarnings(change, result);
    const QString firstObject = addObjects(change.objects, result);
    addNodes(impact, result);
    if (!change.pods.isEmpty())
        result.rows.append(podsRow(change.pods));
    if (!impact.gates.isEmpty())
        result.rows.append(gateChangesRow(gatesKey, impact.gates, impact.after.gates));
    if (!impact.assumptions.isEmpty() && results.isRollout())
        result.rows.append(assumptionsRow(impact.assumptions));
    if (result.firstKey.isEmpty())
        result.firstKey = firstObject.isEmpty() ? result.rows.value(0).key : firstObject;
    return result;
}

Comparison comparisonOfRow(const OutlineRow &row, const CompareRows &rows, Secrets secrets)
{
    const Impact &impact = rows.results.change->impact;
    Comparison comparison{.key = row.key,
                          .titles = rows.results.sideNames(),
                          .notice = row.toolTip.isEmpty() ? row.cells.value(0).text : row.toolTip};
    if (row.key.startsWith(gatesKey)) {
        comparison.path = u"gates.yaml"_s;
        comparison.texts = {gatesAsText(impact.before.gates), gatesAsText(impact.after.gates)};
    } else if (const auto object = rows.objects.constFind(row.key); object != rows.objects.cend()) {
        comparison.path = u"object.yaml"_s;
        comparison.texts = {objectAsText(object->before, secrets), objectAsText(object->after, secrets)};
        comparison.titleIfSame = CompareWords::tr("%1 · only hidden values differ").arg(object->title());
    } else if (const auto change = rows.changes.constFind(row.key); change != rows.changes.cend()) {
        const ChangeText text = textOfChange(*change, secrets);
        const QString note = text.note.isEmpty() ? QString() : u" · "_s + text.note;
        comparison.path = change->name;
        comparison.texts = text.texts;
        comparison.titles[0] += u" · "_s + fileNameOf(change->name);
        comparison.titles[1] += note;
        comparison.titleIfSame = change->name + note;
        comparison.notice = phrase(u"%1 is %2%3", change->name, changeTypeName(change->type), note);
    }
    return comparison;
}

} // namespace slipway
