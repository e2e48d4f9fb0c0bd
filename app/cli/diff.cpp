#include "choices.h"
#include "command.h"
#include "impactoutput.h"

#include "analysis/baseline.h"
#include "impact/policyoffer.h"
#include "impact/wording.h"
#include "machineconfig/readable.h"
#include "report/changereport.h"

#include <array>

namespace slipway {
namespace {

struct DiffSides {
    ClusterPtr before;
    ClusterPtr after;
    std::array<QString, 2> names;
    CheckoutPtr checkout; ///< Of the old side, with `--against`.

    QString withDisplayPaths(const QString &text) const { return checkout ? checkout->withRevisionPaths(text) : text; }
};

Result<DiffSides> readTwoPaths(const WorkspaceRequest &request)
{
    const QStringList &paths = request.paths;
    if (paths.size() != 2)
        return failure(u"Name two PATHs, the old and the new, or compare with a git revision: --against main.");
    if (paths.count(u"-") == 2)
        return failure(u"Only one side can be standard input.");
    WorkspaceRequest one = request;
    one.paths = {paths[1]};
    const Result<ClusterPtr> after = readCluster(one);
    if (!after)
        return std::unexpected(after.error());
    one.paths = {paths[0]};
    const SourcesPtr &other = (*after)->sources;
    return readCluster(one, {.previous = other, .otherSide = other}).transform([&](const ClusterPtr &before) {
        return DiffSides{before, *after, {paths[0], paths[1]}, nullptr};
    });
}

Result<DiffSides> readAgainst(const QString &revision, const WorkspaceRequest &request)
{
    constexpr qsizetype shortId = 10;
    const Result<ClusterPtr> after = readCluster(request);
    if (!after)
        return std::unexpected(after.error());
    const Result<Baseline> old =
        readBaseline({ManifestState::Kind::MergeBase, revision}, *after, {.otherSide = (*after)->sources});
    if (!old)
        return std::unexpected(old.error());
    const QString name = phrase(u"%1 (merge base %2)", revision, old->checkout->commit.id.left(shortId));
    return DiffSides{old->cluster, *after, {name, u"the work tree"_s}, old->checkout};
}

Result<std::optional<Disruption>> forbiddenDisruption(const Invocation &invocation)
{
    const QString name = invocation.option(u"fail-on");
    if (!invocation.has(u"fail-on"))
        return std::nullopt;
    if (const QStringList choices = choicesOf(u"fail-on"); !choices.contains(name))
        return failure(u"--fail-on does not know %1. Use %2.", quoted(name), alternatives(choices));
    return name == u"reboot" ? Disruption::Reboot : Disruption::Drain;
}

Ink inkOfDisturbance(Disturbance disturbance)
{
    return disturbance == Disturbance::Refused ? Ink::Red
        : disturbance >= Disturbance::Drain    ? Ink::Yellow
                                               : Ink::Green;
}

void printChanges(const Terminal &out, const Transition &transition, const DiffSides &sides)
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
             {source.file.isEmpty() ? u"from the release"_s : sides.withDisplayPaths(fileAndLine(source)), Ink::Dim}});
    }
    out.table({{}, {}, {}}, rows);
    if (const QString drain = reasonForDrain(transition); !drain.isEmpty())
        out.line({{u"  "_s + drain}});
    for (const auto &[title, arguments] :
         {std::pair(u"added"_s, transition.addedArguments()), std::pair(u"removed"_s, transition.removedArguments())}) {
        if (!arguments.isEmpty())
            out.line({{phrase(u"  kernel arguments %1: %2", title, withSecretTextMasked(arguments.join(u' ')))}});
    }
}

void printPool(const Terminal &out, const PoolImpact &pool, const DiffSides &sides)
{
    constexpr qsizetype wavesShown = 6;
    out.line({{pool.name + u": "_s, Ink::Bold}, {describeOutcome(pool), inkOfDisturbance(disturbanceOf(pool))}});
    printChanges(out, pool.transition, sides);
    const Rollout rollout = pool.rollout.value_or(Rollout());
    for (qsizetype index = 0; index < std::min(rollout.waves.size(), wavesShown); ++index)
        out.line({{phrase(u"  wave %1: %2", index + 1, listed(rollout.waves[index])), Ink::Dim}});
    if (rollout.waves.size() > wavesShown)
        out.line({{phrase(u"  … %1 in all", counted(rollout.waves.size(), u"wave")), Ink::Dim}});
    if (!rollout.waiting.isEmpty())
        out.line({{u"  waiting: "_s + listed(rollout.waiting), Ink::Yellow}});
}

void printChange(const Terminal &out, const ChangeReview &change, const DiffSides &sides)
{
    const Impact &impact = change.impact;
    out.line({{phrase(u"From %1 to %2\n", sides.names[0], sides.names[1]), Ink::Dim}});
    for (const PoolImpact &pool : impact.pools)
        printPool(out, pool, sides);
    for (const NodeMove &move : impact.moves)
        out.line({{move.node, Ink::Bold},
                  {phrase(u" moves from %1 to %2: ", move.from, move.to)},
                  {describeOutcome(move), inkOfDisturbance(disturbanceOf(move.transition))}});
    for (const PodChange &pod : change.pods)
        out.line({{pod.name + u": "_s, Ink::Bold},
                  {pod.after.describe(), pod.stopsRunning() ? Ink::Red : Ink::Plain},
                  {phrase(u" (was %1)", pod.before.describe()), Ink::Dim}});
    printGateChanges(out, impact.gates);
    if (const QString hint = policyHintFor(impact); !hint.isEmpty())
        out.line({{u'\n' + hint, Ink::Blue}});
    printAssumptions(out, impact.assumptions);
}

Value::Members impactAsJson(const Impact &impact, const DiffSides &sides)
{
    Value::Items pools;
    for (const PoolImpact &pool : impact.pools)
        pools.append(poolImpactAsJson(pool, [&](const QString &text) { return sides.withDisplayPaths(text); }));
    return {{"base", sides.checkout ? Value(sides.checkout->commit.id) : Value()},
            {"pools", Value::list(pools)},
            {"moves", movesAsJson(impact.moves)},
            {"gates", gateChangesAsJson(impact.gates)},
            {"assumptions", Value::strings(impact.assumptions)}};
}

ExitStatus reportDiff(const Invocation &invocation, const DiffSides &sides, std::optional<Disruption> forbidden)
{
    const Review after = untilExit(review(sides.after));
    const Review before = untilExit(review(sides.before, {.previous = &after}));
    const ChangeReview change = untilExit(reviewChange(before, after, {.forbidden = forbidden}));
    const auto forDisplay = [&](const QString &text) { return sides.withDisplayPaths(text); };

    if (const QString format = invocation.option(u"output"); format == u"markdown" || format == u"html") {
        const Report report = changeReportOf(change, {sides.names, forDisplay});
        invocation.out.writeBytes((format == u"html" ? toHtml(report) : toMarkdown(report)).toUtf8());
        return hasErrors(change.findings()) ? ExitStatus::Errors : ExitStatus::Clean;
    }
    return deliver(invocation, *sides.after, after.release,
                   {.findings = change.findings().withDisplayPaths(forDisplay),
                    .json = [&] { return impactAsJson(change.impact, sides); },
                    .text = [&](const Terminal &out) { printChange(out, change, sides); }});
}

Outcome runDiff(const Invocation &invocation)
{
    return forbiddenDisruption(invocation).and_then([&](std::optional<Disruption> forbidden) {
        const auto sides = invocation.has(u"against") ? readAgainst(invocation.option(u"against"), invocation.request)
                                                      : readTwoPaths(invocation.request);
        return sides.transform([&](const DiffSides &read) { return reportDiff(invocation, read, forbidden); });
    });
}

} // namespace

Command diffCommand()
{
    return {u"diff"_s,
            u"Say which nodes reboot, drain or only reload for a change, and why"_s,
            {{u"against"_s, u"compare the PATHs with their merge base with this git revision"_s, u"REV"_s},
             {u"fail-on"_s, u"exit with 1 if nodes would reboot; with drain, also if they would drain"_s,
              u"reboot|drain"_s}},
            {u"diff deployed manifests"_s, u"diff manifests --against origin/main --fail-on reboot"_s,
             u"diff -k overlays/production --against main --cluster must-gather"_s,
             u"diff manifests --against main -o markdown > review.md"_s},
            runDiff,
            {u"text"_s, u"json"_s, u"markdown"_s, u"html"_s}};
}

} // namespace slipway
