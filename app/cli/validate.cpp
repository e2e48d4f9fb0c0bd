#include "command.h"
#include "sarif.h"
#include "workspaceoutput.h"

#include "analysis/pairing.h"
#include "cluster/whatif.h"
#include "document/jsonwriter.h"
#include "document/yamlwriter.h"
#include "review/workspacereview.h"
#include "workspace/workspace.h"

namespace slipway {
namespace {

/// The file that stands for the whole workspace.
QString mainFileOf(const Cluster &cluster)
{
    if (!cluster.settings.file().isEmpty())
        return cluster.settings.file();
    return cluster.files.isEmpty() ? cluster.sources->request.paths.value(0, u"."_s)
                                   : cluster.files.first()->source.path;
}

/// Null without `--previous`.
Result<WorkspacePtr> readPrevious(const Invocation &invocation)
{
    if (!invocation.has(u"previous"))
        return nullptr;
    if (invocation.option(u"previous").isEmpty())
        return failure(u"--previous is empty. Name the manifests that the cluster has now.");
    const WorkspaceRequest &request = invocation.request;
    return readWorkspace({.paths = {invocation.option(u"previous")},
                          .release = request.release,
                          .topology = request.topology,
                          .buildsKustomizations = request.buildsKustomizations,
                          .rendersCharts = request.rendersCharts,
                          .valuesFiles = request.valuesFiles});
}

Result<ReviewOptions> reviewOptionsFrom(const Invocation &invocation, const Cluster &cluster,
                                        const WorkspacePtr &previous)
{
    ReviewOptions options{.featureSet = invocation.option(u"feature-set"),
                          .isSchemaOnly = invocation.has(u"schema-only")};
    if (invocation.has(u"feature-set")) {
        const Release release = releaseOf(cluster);
        const QStringList sets = release.gates.featureSets + QStringList{featureSets::custom};
        if (!sets.contains(options.featureSet))
            return failure(u"OpenShift %1 has no feature set %2. Use %3.", release.version.toString(),
                           quoted(options.featureSet), alternatives(sets));
    }
    if (!previous)
        return options;
    if (previous->hasSeveral() && !cluster.workspace->hasSeveral() && !previous->find(cluster.name))
        return failure(u"--previous holds the clusters %1, and none is called %2. Name one cluster's folder.",
                       listed(previous->names()), quoted(cluster.name));
    return counterpartOf(cluster, previous, Dumps::Own).transform([&](const ClusterPtr &replaced) {
        options.replaced = suppose(*replaced, {.topology = cluster.topology});
        return options;
    });
}

Answer answerOf(const Review &result, bool showsStored)
{
    if (!showsStored)
        return {.findings = result.findings, .coverage = result.coverage};
    Value::Items stored;
    for (const ObjectVerdict &verdict : result.schemas.verdicts) {
        if (const Value object = verdict.stored.get(); object.exists())
            stored.append(object);
    }
    return {.findings = result.findings,
            .json = [stored] { return Value::Members{{"stored", Value::list(stored)}}; },
            .text =
                [stored](const Terminal &out) {
                    for (const Value &object : stored)
                        out.writeBytes("---\n" + toCanonicalYaml(object));
                },
            .coverage = result.coverage};
}

Answer answerOf(const WorkspaceReview &result, bool showsStored)
{
    const auto json = [&result, showsStored] {
        Value::Items clusters;
        for (const ReviewPtr &each : result.clusters) {
            clusters.append(Value::map(Value::Members{{"name", each->cluster->name}}
                                       + targetAsJson(*each->cluster, each->release)
                                       + answerAsJson(answerOf(*each, showsStored))));
        }
        return Value::Members{{"clusters", Value::list(clusters)}};
    };
    const auto text = [&result, showsStored](const Terminal &out) {
        printReviews(out, result.clusters);
        for (const ReviewPtr &each : showsStored ? result.clusters : QList<ReviewPtr>()) {
            out.line({{u"\n# Cluster "_s + each->cluster->name, Ink::Dim}});
            answerOf(*each, true).text(out);
        }
    };
    return {result.findings, json, text, result.coverage};
}

ExitStatus reportAnswer(const Invocation &invocation, const Cluster &cluster, const Answer &answer,
                        const std::function<void()> &print)
{
    if (invocation.option(u"output") == u"sarif")
        invocation.out.writeBytes(toIndentedJson(withValueAt(findingsAsSarif(answer.findings, mainFileOf(cluster)),
                                                             {"runs", 0, "properties", "coverage"},
                                                             coverageAsJson(answer.coverage.value_or(Coverage()))))
                                  + '\n');
    else
        print();
    const bool failsStrictly = invocation.has(u"strict") && countOf(answer.findings, Severity::Warning) > 0;
    return hasErrors(answer.findings) || failsStrictly ? ExitStatus::Errors : ExitStatus::Clean;
}

Outcome validateClusters(const Invocation &invocation, const QList<ClusterPtr> &clusters, const WorkspacePtr &previous)
{
    QHash<const Cluster *, ReviewOptions> options;
    for (const ClusterPtr &cluster : clusters) {
        const Result<ReviewOptions> own = reviewOptionsFrom(invocation, *cluster, previous);
        if (!own)
            return std::unexpected(own.error());
        options.insert(cluster.get(), *own);
    }
    if (const ClusterPtr &only = clusters.first(); clusters.size() == 1) {
        const Review result = untilExit(review(only, options.value(only.get())));
        const Answer answer = answerOf(result, invocation.has(u"stored"));
        return reportAnswer(invocation, *only, answer, [&] { deliver(invocation, *only, result.release, answer); });
    }
    const WorkspaceReview result =
        untilExit(reviewWorkspace(clusters, [&](const Cluster &cluster) { return options.value(&cluster); }));
    const Answer answer = answerOf(result, invocation.has(u"stored"));
    return reportAnswer(invocation, *clusters.first(), answer, [&] { deliverForEach(invocation, clusters, answer); });
}

Outcome runValidate(const Invocation &invocation)
{
    return readClusters(invocation.request).and_then([&](const QList<ClusterPtr> &clusters) {
        return readPrevious(invocation).and_then([&](const WorkspacePtr &previous) {
            return validateClusters(invocation, clusters, previous);
        });
    });
}

} // namespace

Command validateCommand()
{
    return {u"validate"_s,
            u"Run every check on the manifests"_s,
            {{u"previous"_s, u"what the cluster has now; objects of the same name are checked as updates"_s, u"PATH"_s},
             {u"schema-only"_s, u"only what the API server checks"_s},
             {u"feature-set"_s, u"the set whose schemas apply, in place of the workspace's"_s, u"NAME"_s},
             {u"stored"_s, u"also print each object as the API server would store it"_s},
             {u"strict"_s, u"exit with 1 on warnings too"_s}},
            {u"validate manifests --release 4.21"_s, u"validate fleet --cluster-name prod"_s,
             u"validate manifests --cluster must-gather"_s,
             u"validate manifests --previous deployed --strict -o sarif"_s},
            runValidate,
            {u"text"_s, u"json"_s, u"sarif"_s}};
}

} // namespace slipway
