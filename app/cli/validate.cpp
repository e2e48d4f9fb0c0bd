#include "command.h"
#include "sarif.h"

#include "document/jsonwriter.h"
#include "document/yamlwriter.h"
#include "review/review.h"

namespace slipway {
namespace {

Result<ReviewOptions> reviewOptionsFrom(const Invocation &invocation, const Cluster &cluster)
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
    if (!invocation.has(u"previous"))
        return options;
    if (invocation.option(u"previous").isEmpty())
        return failure(u"--previous is empty. Name the manifests that the cluster has now.");
    const WorkspaceRequest &request = invocation.request;
    return readCluster({.paths = {invocation.option(u"previous")},
                        .release = request.release,
                        .topology = cluster.topology,
                        .buildsKustomizations = request.buildsKustomizations,
                        .rendersCharts = request.rendersCharts,
                        .valuesFiles = request.valuesFiles})
        .transform([&](const ClusterPtr &replaced) {
            options.replaced = replaced;
            return options;
        });
}

Answer answerOf(const Review &result, bool showsStored)
{
    if (!showsStored)
        return {.findings = result.findings, .coverage = result.coverage};
    Value::Items stored;
    for (const ObjectVerdict &verdict : result.schemas.verdicts) {
        if (verdict.stored.exists())
            stored.append(verdict.stored);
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

ExitStatus reportReview(const Invocation &invocation, const Review &result)
{
    if (invocation.option(u"output") == u"sarif")
        invocation.out.writeBytes(
            toIndentedJson(withValueAt(findingsAsSarif(result.findings), {"runs", 0, "properties", "coverage"},
                                       coverageAsJson(result.coverage)))
            + '\n');
    else
        deliver(invocation, *result.cluster, result.release, answerOf(result, invocation.has(u"stored")));
    const bool failsStrictly = invocation.has(u"strict") && countOf(result.findings, Severity::Warning) > 0;
    return hasErrors(result.findings) || failsStrictly ? ExitStatus::Errors : ExitStatus::Clean;
}

Outcome runValidate(const Invocation &invocation)
{
    return readCluster(invocation.request).and_then([&](const ClusterPtr &cluster) {
        return reviewOptionsFrom(invocation, *cluster).transform([&](const ReviewOptions &options) {
            return reportReview(invocation, untilExit(review(cluster, options)));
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
            {u"validate manifests --release 4.21"_s, u"validate -k overlays/production"_s,
             u"validate manifests --cluster must-gather"_s,
             u"validate manifests --previous deployed --strict -o sarif"_s},
            runValidate,
            {u"text"_s, u"json"_s, u"sarif"_s}};
}

} // namespace slipway
