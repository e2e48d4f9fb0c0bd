#include "changeoutput.h"
#include "choices.h"
#include "command.h"
#include "workspaceoutput.h"

#include "analysis/baseline.h"
#include "analysis/pairing.h"
#include "report/changereport.h"
#include "workspace/workspace.h"

#include <array>

namespace slipway {
namespace {

constexpr QStringView namePaths = u"Name two PATHs, the old and the new. Or compare with a git revision (--against "
                                  u"main), or with a running cluster (--cluster DUMP).";

struct DiffSides {
    ClusterPairs pairs; ///< With one cluster, it is on both sides, and there is no library.
    std::array<QString, 2> names;
    CheckoutPtr checkout; ///< Of the old side, with `--against`.
    Secrets secrets = Secrets::Masked;

    PathDisplay pathDisplay() const
    {
        return [this](const QString &text) { return checkout ? checkout->withRevisionPaths(text) : text; };
    }
};

/// The cluster that the request names, or else the first. It is empty if only the old side can have it.
Result<ClusterPtr> leadingCluster(const WorkspacePtr &workspace)
{
    const QString &name = workspace->sources->request.clusterName;
    const ClusterPlanPtr plan = name.isEmpty() ? workspace->plans.first() : workspace->find(name);
    if (!plan)
        return clusterOf(
            workspace,
            std::make_shared<const ClusterPlan>(ClusterPlan{.name = name, .settings = workspace->sources->settings}),
            UnusedFiles::LeftOut);
    return clusterOf(workspace, plan, workspace->hasSeveral() ? UnusedFiles::LeftOut : UnusedFiles::Covered);
}

/// That pair if it is the only one or the one that the request names, and else all pairs of their workspaces.
Result<ClusterPairs> pairsAround(const ClusterPtr &before, const ClusterPtr &after, Dumps dumps)
{
    const WorkspacePtr &old = before->workspace;
    const WorkspacePtr &now = after->workspace;
    const QString &name = now->sources->request.clusterName;
    if (name.isEmpty() && (old->hasSeveral() || now->hasSeveral()))
        return pairClusters(old, now, dumps);
    if (!name.isEmpty() && !old->find(name) && after->plan->entryPoints.isEmpty())
        return std::unexpected(chosenClusterOf(now).error());
    return ClusterPairs{.clusters = {{before, after}}};
}

Result<DiffSides> readTwoPaths(const WorkspaceRequest &request)
{
    const QStringList &paths = request.paths;
    if (paths.size() > 2)
        return failure(namePaths);
    if (paths.count(u"-") == 2)
        return failure(u"Only one side can be standard input.");
    WorkspaceRequest one = request;
    one.paths = {paths[1]};
    const Result<WorkspacePtr> now = readWorkspace(one);
    if (!now)
        return std::unexpected(now.error());
    one.paths = {paths[0]};
    const Result<WorkspacePtr> old = readWorkspace(one, {.previous = (*now)->sources, .otherSide = (*now)->sources});
    if (!old)
        return std::unexpected(old.error());
    const Result<ClusterPtr> after = leadingCluster(alignedWith(*now, **old));
    if (!after)
        return std::unexpected(after.error());
    return counterpartOf(**after, *old, Dumps::Own)
        .and_then([&](const ClusterPtr &before) { return pairsAround(before, *after, Dumps::Own); })
        .transform([&](const ClusterPairs &pairs) { return DiffSides{pairs, {paths[0], paths[1]}, nullptr}; });
}

Result<DiffSides> readAgainst(const QString &revision, const WorkspaceRequest &request)
{
    constexpr qsizetype shortId = 10;
    const Result<ClusterPtr> after = readWorkspace(request).and_then(leadingCluster);
    if (!after)
        return std::unexpected(after.error());
    const Result<Baseline> old =
        readBaseline({ManifestState::Kind::MergeBase, revision}, *after, {.otherSide = (*after)->sources});
    if (!old)
        return std::unexpected(old.error());
    const QString name = phrase(u"%1 (merge base %2)", revision, old->checkout->commit.id.left(shortId));
    return comparableWith(*old, *after)
        .and_then([&](const ClusterPtr &committed) { return pairsAround(old->cluster, committed, Dumps::Shared); })
        .transform(
            [&](const ClusterPairs &pairs) { return DiffSides{pairs, {name, u"the work tree"_s}, old->checkout}; });
}

Result<DiffSides> readAgainstDump(const WorkspaceRequest &request)
{
    const Result<QList<ClusterPtr>> clusters = readClusters(request);
    if (!clusters)
        return std::unexpected(clusters.error());
    const ManifestState state{ManifestState::Kind::Running};
    DiffSides sides{.names = {state.title(), request.paths.value(0, u"."_s)}};
    if (clusters->size() > 1) {
        // One dump shows one cluster.
        const ClusterPtr library = libraryOf(clusters->first()->workspace);
        if (!library->sources->disk.dump.path.isEmpty())
            return std::unexpected(chosenClusterOf(library->workspace).error());
        sides.pairs.library = {library, library};
    }
    for (const ClusterPtr &after : *clusters) {
        const Result<Baseline> running = readBaseline(state, after, {});
        if (!running)
            return failure(namePaths);
        sides.pairs.clusters.append({running->cluster, after});
    }
    return sides;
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

/// Nothing unless the output is to be a report.
template<typename Change>
std::optional<ExitStatus> printReport(const Invocation &invocation, const DiffSides &sides, const Change &change,
                                      const ReportedFindings &findings)
{
    const QString format = invocation.option(u"output");
    if (format != u"markdown" && format != u"html")
        return std::nullopt;
    const Report report = changeReportOf(change, {sides.names, sides.pathDisplay(), sides.secrets});
    invocation.out.writeBytes((format == u"html" ? toHtml(report) : toMarkdown(report)).toUtf8());
    return hasErrors(findings) ? ExitStatus::Errors : ExitStatus::Clean;
}

template<typename Change>
Answer answerOfChange(const DiffSides &sides, const Change &change, const ReportedFindings &findings)
{
    const auto json = [&] {
        return Value::Members{{"base", sides.checkout ? Value(sides.checkout->commit.id) : Value()}}
        + changeAsJson(change, sides.pathDisplay(), sides.secrets);
    };
    const auto text = [&](const Terminal &out) {
        out.line({{phrase(u"From %1 to %2\n", sides.names[0], sides.names[1]), Ink::Dim}});
        printChange(out, change, sides.pathDisplay(), sides.secrets);
    };
    return {findings.withDisplayPaths(sides.pathDisplay()), json, text, change.coverage};
}

ExitStatus reportDiff(const Invocation &invocation, const DiffSides &sides, std::optional<Disruption> forbidden)
{
    const ClusterPair &pair = sides.pairs.clusters.first();
    const Review after = untilExit(review(pair.after));
    const Review before = untilExit(review(pair.before, {.previous = &after}));
    const ChangeReview change = untilExit(reviewChange(before, after, {.forbidden = forbidden}));
    if (const auto status = printReport(invocation, sides, change, change.findings()))
        return *status;
    return deliver(invocation, *pair.after, after.release, answerOfChange(sides, change, change.findings()));
}

ExitStatus reportDiffOfEach(const Invocation &invocation, const DiffSides &sides, std::optional<Disruption> forbidden)
{
    const WorkspaceChange change = untilExit(reviewWorkspaceChange(sides.pairs, {.forbidden = forbidden}));
    if (const auto status = printReport(invocation, sides, change, change.findings))
        return *status;
    QList<ClusterPtr> clusters;
    for (const ClusterPair &pair : sides.pairs.clusters) {
        if (pair.after)
            clusters.append(pair.after);
    }
    return deliverForEach(invocation, clusters, answerOfChange(sides, change, change.findings));
}

Outcome runDiff(const Invocation &invocation)
{
    return forbiddenDisruption(invocation).and_then([&](std::optional<Disruption> forbidden) {
        return readSides(invocation).transform([&](DiffSides read) {
            read.secrets = invocation.has(u"reveal") ? Secrets::Revealed : Secrets::Masked;
            return (read.pairs.library.after ? reportDiffOfEach : reportDiff)(invocation, read, forbidden);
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
             u"diff fleet --cluster-name prod --against main --cluster must-gather"_s,
             u"diff manifests --against main -o markdown > review.md"_s},
            runDiff,
            {u"text"_s, u"json"_s, u"markdown"_s, u"html"_s}};
}

} // namespace slipway
