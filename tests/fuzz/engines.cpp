#include "fuzz/targets.h"

#include "admission/trace.h"
#include "assist/assist.h"
#include "document/jsonwriter.h"
#include "export/export.h"
#include "fuzz/parts.h"
#include "impact/wording.h"
#include "machineconfig/nodefiles.h"
#include "machineconfig/provenance.h"
#include "machineconfig/readable.h"
#include "report/changereport.h"
#include "review/pipeline.h"
#include "review/readiness.h"
#include "upgrade/upgrade.h"
#include "workspace/workspace.h"

#include <QRegularExpression>
#include <QTemporaryDir>

namespace slipway::fuzz {
namespace {

const QTemporaryDir &emptyFolder()
{
    static const QTemporaryDir folder;
    return folder;
}

/// The files stand in for unsaved text, so nothing is written.
ClusterPtr clusterFrom(const QList<SourceFile> &files)
{
    static const QRegularExpression plainName(uR"(\A\w[\w.-]*\z)"_s);
    ReadOptions reading;
    for (const auto &[name, bytes] : files) {
        const Settings settings = name == settingsFileName ? readSettings(name, bytes) : Settings();
        // A mutated path could lead anywhere on the machine.
        if (settings.dump.isEmpty() && settings.payload.isEmpty() && settings.clusters.isEmpty())
            reading.unsaved.insert(emptyFolder().filePath(name.contains(plainName) ? name : u"a.yaml"_s), bytes);
    }
    return readWorkspace({.paths = {emptyFolder().path()}}, reading).and_then(clustersOf).value().first();
}

/// What the studio works out only when somebody looks.
void lookAtDetails(const Review &result)
{
    pipelineOf(result);
    readinessToInstall(result);
    assumptionsOf(result);
    for (const RenderedPool &pool : result.rendering.pools) {
        readableManifest(pool.manifest(), Secrets::Masked);
        writersOfKernelArguments(pool);
        writersOfKubeletKeys(pool);
        for (const NodeEntry &entry : nodeEntriesOf(pool))
            writersOfPath(pool, entry.path);
    }
    for (const PodVerdictPtr &verdict : result.admission.pods) {
        const PodTrace trace = traceOf(*verdict);
        for (const PatchOperation &operation : patchBetween(trace.submitted, trace.pod()))
            trace.causeOf(operation.path);
    }
    for (const Finding &finding :
         result.findings.list().first(std::min(result.findings.size(), findingsShownPerRule))) {
        quickFixesFor(result, finding);
        completionsAt(result, result.cluster->sources->bytesOf(finding.place.file), finding.place.position,
                      finding.place.file);
    }
}

} // namespace

Result<void> runPolicies(const QByteArray &input)
{
    static const QByteArray manifests =
        R"(
apiVersion: v1
kind: List
items:
- {apiVersion: v1, kind: ConfigMap, metadata: {name: p, namespace: shop}, data: {a: b}}
- apiVersion: v1
  kind: Pod
  metadata: {name: web, namespace: shop, labels: {a: b}}
  spec: {containers: [{name: a, image: "a:1", ports: [{containerPort: 80}]}]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: MutatingAdmissionPolicy
  metadata: {name: p}
  spec: {$COMMON, reinvocationPolicy: IfNeeded, mutations: [{$PATCH: {expression: $MUTATION}}]}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicy
  metadata: {name: p}
  spec: {$COMMON, validations: [{expression: $VALIDATION}]}
- {apiVersion: admissionregistration.k8s.io/v1, kind: MutatingAdmissionPolicyBinding, metadata: {name: p}, spec: {$BINDING}}
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingAdmissionPolicyBinding
  metadata: {name: p}
  spec: {$BINDING, validationActions: [Deny]}
)"_ba.replace("$BINDING", "policyName: p, paramRef: {name: p, parameterNotFoundAction: Deny}")
            .replace("$COMMON",
                     "matchConstraints: {resourceRules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], "
                     "resources: [pods]}]}, paramKind: {apiVersion: v1, kind: ConfigMap}, "
                     "variables: [{name: count, expression: size(object.spec.containers)}]");
    const qsizetype end = (input + '\n').indexOf('\n');
    QByteArray text = manifests;
    text.replace("$PATCH",
                 input.startsWith('[') ? "patchType: JSONPatch, jsonPatch"
                                       : "patchType: ApplyConfiguration, applyConfiguration")
        .replace("$VALIDATION", toCompactJson(input.mid(end + 1)))
        .replace("$MUTATION", toCompactJson(input.first(end)));
    const Review result = review(clusterFrom({{u"a.yaml"_s, text}, {toText(settingsFileName), "release: '5.0'"_ba}}));
    for (const PodVerdictPtr &verdict : result.admission.pods) {
        const QList<AdmissionStep> steps = traceOf(*verdict).steps;
        if (std::ranges::adjacent_find(steps,
                                       [](const auto &one, const auto &next) { return one.after != next.before; })
            != steps.end())
            return failure(u"a step does not start with the pod that the one before left");
        if (verdict->isAllowed() && !result.policiesInForce.set->validating.isEmpty() && !steps.last().policy)
            return failure(u"a pod is admitted without the policy's turn");
    }
    return {};
}

Result<void> runEngines(const QByteArray &input)
{
    const Review result = review(clusterFrom(filesOf(input)), {.findsDrift = true});
    const RenderedCluster rendered = renderedOf(result);
    for (const PoolImpact &pool : impactOf(rendered, rendered).pools) {
        if (pool.transition.isChanged)
            return failure(u"the pool %1 differs from itself", pool.name);
    }

    // Each of these costs as much as the review, so an input gets one of them.
    static const Review nothing = review(clusterFrom({}));
    switch (input.size() % 4) {
    case 0:
        lookAtDetails(result);
        break;
    case 1:
        toHtml(changeReportOf(reviewChange(nothing, result), {}));
        break;
    case 2:
        verdictOn(planUpgrade(rendered, coveredReleases().last()));
        break;
    default:
        const auto target = static_cast<ExportTarget>(input.size() / 4 % exportTargetNames().size());
        planExport(result, {.target = target, .folder = emptyFolder().filePath(u"out"_s)});
    }
    return {};
}

} // namespace slipway::fuzz
