#include "changeoutput.h"
#include "choices.h"
#include "command.h"

#include "analysis/baseline.h"
#include "report/changereport.h"

#include <array>

namespace slipway {
namespace {

constexpr QStringView namePaths = u"Name two PATHs, the old and the new. Or compare with a git revision (--against "
                                  u"main), or with a running cluster (--cluster DUMP).";

struct DiffSides {
    ClusterPtr before;
    ClusterPtr after;
    std::array<QString, 2> names;
    CheckoutPtr checkout; ///< Of the old side, with `--against`.
    Secrets secrets = Secrets::Masked;

    QString withDisplayPaths(const QString &text) const { return checkout ? checkout->withRevisionPaths(text) : text; }
};

Result<DiffSides> readTwoPaths(const WorkspaceRequest &request)
{
    const QStringList &paths = request.paths;
    if (paths.size() > 2)
        return failure(namePaths);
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
    return comparableWith(*old, *after).transform([&](const ClusterPtr &committed) {
        return DiffSides{old->cluster, committed, {name, u"the work tree"_s}, old->checkout};
    });
}

Result<DiffSides> readAgainstDump(const WorkspaceRequest &request)
{
    const Result<ClusterPtr> after = readCluster(request);
    if (!after)
        return std::unexpected(after.error());
    const Result<Baseline> running = readBaseline({ManifestState::Kind::Running, {}}, *after, {});
    if (!running)
        return failure(namePaths);
    return DiffSides{running->cluster, *after, {running->state.title(), request.paths.value(0, u"."_s)}, nullptr};
}

Result<DiffSides> readSides(const Invocation &invocation)
{
    if (invocation.has(u"against"))
        return readAgainst(invocation.option(u"against"), invocation.request);
    return invocation.request.paths.size() < 2 ? readAgainstDump(invocation.request) : readTwoPaths(invocation.request);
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

ExitStatus reportDiff(const Invocation &invocation, const DiffSides &sides, std::optional<Disruption> forbidden)
{
    const Review after = untilExit(review(sides.after));
    const Review before = untilExit(review(sides.before, {.previous = &after}));
    const ChangeReview change = untilExit(reviewChange(before, after, {.forbidden = forbidden}));
    const auto forDisplay = [&](const QString &text) { return sides.withDisplayPaths(text); };

    if (const QString format = invocation.option(u"output"); format == u"markdown" || format == u"html") {
        const Report report = changeReportOf(change, {sides.names, forDisplay, sides.secrets});
        invocation.out.writeBytes((format == u"html" ? toHtml(report) : toMarkdown(report)).toUtf8());
        return hasErrors(change.findings()) ? ExitStatus::Errors : ExitStatus::Clean;
    }
    return deliver(invocation, *sides.after, after.release,
                   {.findings = change.findings().withDisplayPaths(forDisplay),
                    .json =
                        [&] {
                            return Value::Members{{"base", sides.checkout ? Value(sides.checkout->commit.id) : Value()}}
                            + changeAsJson(change, forDisplay, sides.secrets);
                        },
                    .text =
                        [&](const Terminal &out) {
                            out.line({{phrase(u"From %1 to %2\n", sides.names[0], sides.names[1]), Ink::Dim}});
                            printChange(out, change, forDisplay, sides.secrets);
                        },
                    .coverage = change.coverage});
}

Outcome runDiff(const Invocation &invocation)
{
    return forbiddenDisruption(invocation).and_then([&](std::optional<Disruption> forbidden) {
        return readSides(invocation).transform([&](DiffSides read) {
            read.secrets = invocation.has(u"reveal") ? Secrets::Revealed : Secrets::Masked;
            return reportDiff(invocation, read, forbidden);
        });
    });
}

} // namespace

Command diffCommand()
{
    return {u"diff"_s,
            u"Say what a change does: to objects, pods and gates, and which nodes reboot"_s,
            {{u"against"_s, u"compare the PATHs with their merge base with this git revision"_s, u"REV"_s},
             {u"fail-on"_s, u"exit with 1 if nodes would or might reboot; with drain, also if they would drain"_s,
              u"reboot|drain"_s},
             {u"reveal"_s, u"show private files, credentials and what the dump holds; do not publish the output"_s}},
            {u"diff deployed manifests"_s, u"diff manifests --cluster must-gather"_s,
             u"diff manifests --against origin/main --fail-on reboot"_s,
             u"diff -k overlays/production --against main --cluster must-gather"_s,
             u"diff manifests --against main -o markdown > review.md"_s},
            runDiff,
            {u"text"_s, u"json"_s, u"markdown"_s, u"html"_s}};
}

} // namespace slipway
