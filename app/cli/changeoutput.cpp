#include "changeoutput.h"

#include "impact/changetext.h"
#include "impact/policyoffer.h"
#include "impact/wording.h"
#include "rendered.h"
#include "review/changeverdict.h"

#include <array>

namespace slipway {
namespace {

Ink inkOfDisturbance(Disturbance disturbance)
{
    if (disturbance == Disturbance::Refused)
        return Ink::Red;
    return disturbance >= Disturbance::Drain ? Ink::Yellow : Ink::Green;
}

void printNodeChanges(const Terminal &out, const Transition &transition, const PathDisplay &withDisplayPaths,
                      Secrets secrets)
{
    constexpr std::array signs{u"  + ", u"  - ", u"  ~ "};
    QList<Row> rows;
    for (const NodeChange &change : transition.changes) {
        const QString action = transition.isReconcilable()
            ? phrase(u"%1 (%2)", describeActions(change.actions()), reasonForActions(change))
            : QString();
        const Place &source = change.source.place;
        rows.append(
            {{QStringView(signs.at(static_cast<size_t>(change.type))).toString() + change.name},
             {action},
             {source.file.isEmpty() ? u"from the release"_s : withDisplayPaths(fileAndLine(source)), Ink::Dim}});
    }
    out.table({{}, {}, {}}, rows);
    if (const QString drain = reasonForDrain(transition); !drain.isEmpty())
        out.line({{u"  "_s + drain}});
    for (const auto &[title, arguments] :
         {std::pair(u"added"_s, transition.addedArguments()), std::pair(u"removed"_s, transition.removedArguments())}) {
        if (!arguments.isEmpty())
            out.line({{phrase(u"  kernel arguments %1: %2", title,
                              shownArguments(arguments, transition, secrets).join(u' '))}});
    }
}

void printPool(const Terminal &out, const PoolImpact &pool, const PathDisplay &withDisplayPaths, Secrets secrets)
{
    constexpr qsizetype wavesShown = 6;
    out.line({{pool.name + u": "_s, Ink::Bold}, {describeOutcome(pool), inkOfDisturbance(disturbanceOf(pool))}});
    printNodeChanges(out, pool.transition, withDisplayPaths, secrets);
    const Rollout rollout = pool.rollout.value_or(Rollout());
    for (qsizetype index = 0; index < std::min(rollout.waves.size(), wavesShown); ++index)
        out.line({{phrase(u"  wave %1: %2", index + 1, listed(rollout.waves[index])), Ink::Dim}});
    if (rollout.waves.size() > wavesShown)
        out.line({{phrase(u"  … %1 in all", counted(rollout.waves.size(), u"wave")), Ink::Dim}});
    if (!rollout.waiting.isEmpty())
        out.line({{u"  waiting: "_s + listed(rollout.waiting), Ink::Yellow}});
}

void printObjects(const Terminal &out, const QList<ObjectChange> &objects, const PathDisplay &withDisplayPaths)
{
    constexpr qsizetype objectsShown = 40;
    if (objects.isEmpty())
        return;
    out.line();
    for (const ObjectChange &change : objects.mid(0, objectsShown)) {
        out.line({{phrase(u"%1 %2", change.typeName().leftJustified(8), change.title())},
                  {u"  "_s + withDisplayPaths(fileAndLine(change.place())), Ink::Dim}});
        if (!change.fields.isEmpty())
            out.line({{u"           "_s + listed(change.fieldNames(), 4), Ink::Dim}});
    }
    if (objects.size() > objectsShown)
        out.line({{phrase(u"… and %1 more; -o json lists them all", objects.size() - objectsShown), Ink::Dim}});
}

void printPodChanges(const Terminal &out, const QList<PodChange> &pods)
{
    if (!pods.isEmpty())
        out.line();
    for (const PodChange &pod : pods) {
        out.line({{pod.name() + u": "_s, Ink::Bold},
                  {pod.describeAfter(), pod.stopsRunning() ? Ink::Red : Ink::Plain},
                  {phrase(u" (was %1)", pod.describeBefore()), Ink::Dim}});
    }
}

Value::Members displayedPlace(Place place, const PathDisplay &withDisplayPaths)
{
    place.file = withDisplayPaths(place.file);
    return placeAsJson(place);
}

Value objectsAsJson(const QList<ObjectChange> &objects, const PathDisplay &withDisplayPaths)
{
    Value::Items items;
    for (const ObjectChange &change : objects) {
        const Object &object = change.object();
        const Value::Members head{{"group", object.group},
                                  {"namespace", unlessZero(object.id.nameSpace())},
                                  {"change", change.typeName()},
                                  {"fields", Value::strings(change.fieldNames())}};
        items.append(Value::map(head + displayedPlace(object.place(), withDisplayPaths)));
    }
    return Value::list(items);
}

Value podChangesAsJson(const QList<PodChange> &pods)
{
    const auto outcomeAsJson = [](const std::optional<PodOutcome> &outcome) {
        if (!outcome)
            return Value(nullptr);
        return Value::map(
            {{"allowed", outcome->isAllowed()}, {"scc", textOrNull(outcome->scc)}, {"pending", outcome->staysPending}});
    };
    Value::Items items;
    for (const PodChange &pod : pods)
        items.append(Value::map({{"source", pod.workload.title()},
                                 {"namespace", pod.workload.nameSpace()},
                                 {"before", outcomeAsJson(pod.before)},
                                 {"after", outcomeAsJson(pod.after)}}));
    return Value::list(items);
}

} // namespace

Ink inkOfLevel(ChangeVerdict::Level level)
{
    switch (level) {
    case ChangeVerdict::Level::NoChange:
    case ChangeVerdict::Level::Harmless:
        return Ink::Green;
    case ChangeVerdict::Level::Partial:
        return Ink::Bold;
    case ChangeVerdict::Level::Caution:
        return Ink::Yellow;
    case ChangeVerdict::Level::Error:
        break;
    }
    return Ink::Red;
}

Value unknownsAsJson(const QList<Unknown> &unknowns, const PathDisplay &withDisplayPaths)
{
    Value::Items items;
    for (const Unknown &unknown : unknowns) {
        const Value::Members head{{"reason", reasonName(unknown.reason)},
                                  {"message", capitalized(unknown.text) + u'.'},
                                  {"mayReachNodes", unknown.mayReachNodes}};
        items.append(Value::map(head + displayedPlace(unknown.place, withDisplayPaths)));
    }
    return Value::list(items);
}

Value::Members changeAsJson(const ChangeReview &change, const PathDisplay &withDisplayPaths, Secrets secrets)
{
    const Impact &impact = change.impact;
    Value::Items pools;
    for (const PoolImpact &pool : impact.pools)
        pools.append(poolImpactAsJson(pool, impact, withDisplayPaths, secrets));
    Value::Items alerts;
    for (const Alert &alert : change.alerts)
        alerts.append(
            Value::map(Value::Members{{"message", alert.text}} + displayedPlace(alert.place, withDisplayPaths)));
    return {{"pools", Value::list(pools)},
            {"moves", movesAsJson(impact.moves)},
            {"gates", gateChangesAsJson(impact.gates)},
            {"objects", objectsAsJson(change.objects, withDisplayPaths)},
            {"pods", podChangesAsJson(change.pods)},
            {"unknown", unknownsAsJson(change.unknown, withDisplayPaths)},
            {"alerts", Value::list(alerts)},
            {"assumptions", Value::strings(impact.assumptions)}};
}

void printChange(const Terminal &out, const ChangeReview &change, const PathDisplay &withDisplayPaths, Secrets secrets)
{
    const Impact &impact = change.impact;
    const ChangeVerdict verdict = verdictOf(change);
    out.line({{verdict.headline, inkOfLevel(verdict.level)}});
    const auto printWarning = [&](const QString &sign, const QString &text, const Place &place) {
        out.line({{sign + text, Ink::Yellow}, {u"  "_s + withDisplayPaths(fileAndLine(place)), Ink::Dim}});
    };
    for (const Alert &alert : change.alerts)
        printWarning(u"  ! "_s, alert.text, alert.place);
    for (const Unknown &unknown : change.unknown)
        printWarning(u"  ? "_s, capitalized(unknown.text) + u'.', unknown.place);
    out.line();

    const bool isUnsure = std::ranges::any_of(change.unknown, &Unknown::mayReachNodes);
    for (const PoolImpact &pool : impact.pools) {
        if (!isUnsure || disturbanceOf(pool) != Disturbance::Nothing)
            printPool(out, pool, withDisplayPaths, secrets);
        else
            out.line({{pool.name + u": "_s, Ink::Bold}, {u"not known"_s, Ink::Yellow}});
    }
    for (const NodeMove &move : impact.moves)
        out.line({{move.node, Ink::Bold},
                  {phrase(u" moves from %1 to %2: ", move.from, move.to)},
                  {describeOutcome(move), inkOfDisturbance(disturbanceOf(move.transition))}});
    printGateChanges(out, impact.gates);
    printObjects(out, change.objects, withDisplayPaths);
    printPodChanges(out, change.pods);
    if (const QString hint = policyHintFor(impact); !hint.isEmpty())
        out.line({{u'\n' + hint, Ink::Blue}});
    printAssumptions(out, impact.assumptions);
}

} // namespace slipway
