// Follows api/internal/builtins of kubernetes-sigs/kustomize.
#include "kustomize/plugins.h"

#include "kustomize/generators.h"
#include "kustomize/images.h"
#include "kustomize/keys.h"
#include "kustomize/labels.h"
#include "kustomize/names.h"
#include "kustomize/namespaces.h"
#include "kustomize/patches.h"
#include "kustomize/policygenerator/policygenerator.h"
#include "kustomize/replacements.h"
#include "kustomize/replicas.h"

namespace slipway::kustomize {
namespace {

using PluginTable = QHash<QByteArray, void (*)(const PluginCall &)>;

FieldSpecs specsOf(const PluginCall &call)
{
    return fieldSpecsIn(call.settings["fieldSpecs"].value());
}

void generateBuiltin(const PluginCall &call, const QByteArray &kind)
{
    Value entry = call.settings.value();
    for (const char *key : {"name", "namespace"}) {
        if (entry[key].isZero())
            entry = entry.with(key, entry["metadata"][key]);
    }
    generateData(call.job, kind, call.settings.holding(entry), {}, call.resources);
}

/// By `apiVersion/kind`. A generator that is not builtin gets its settings as they are written.
const PluginTable &ownGenerators()
{
    static const PluginTable table{
        {"builtin/ConfigMapGenerator", [](const PluginCall &call) { generateBuiltin(call, "ConfigMap"); }},
        {"policy.open-cluster-management.io/v1/PolicyGenerator", runPolicyGenerator},
        {"builtin/SecretGenerator", [](const PluginCall &call) { generateBuiltin(call, "Secret"); }},
    };
    return table;
}

void runPrefix(const PluginCall &call)
{
    addAffix(call.job, Affix::Prefix, call.settings["prefix"], specsOf(call), call.resources);
}

void runSuffix(const PluginCall &call)
{
    addAffix(call.job, Affix::Suffix, call.settings["suffix"], specsOf(call), call.resources);
}

void runPrefixAndSuffix(const PluginCall &call)
{
    runPrefix(call);
    runSuffix(call);
}

void runNamespace(const PluginCall &call)
{
    setNamespace(call.job, call.settings["metadata"]["namespace"], specsOf(call), call.settings, call.resources);
}

void runLabels(const PluginCall &call)
{
    addPairs(call.job, call.settings["labels"], specsOf(call), call.resources);
}

void runAnnotations(const PluginCall &call)
{
    addPairs(call.job, call.settings["annotations"], specsOf(call), call.resources);
}

void runPatch(const PluginCall &call)
{
    applyPatch(call.job, call.documents, call.settings, call.resources);
}

void runJsonPatch(const PluginCall &call)
{
    applyOldJsonPatch(call.job, call.documents, call.settings, call.settings["jsonOp"], call.resources);
}

void runMergePatches(const PluginCall &call)
{
    QList<Field> entries = call.settings["paths"].items();
    if (!call.settings["patches"]->isZero())
        entries.append(call.settings["patches"]);
    if (entries.isEmpty())
        call.job.fail(call.settings, u"This transformer has no patch. Add paths or patches."_s);
    for (const Field &entry : std::as_const(entries))
        applyOldMergePatch(call.job, call.documents, entry, call.resources);
}

void runImage(const PluginCall &call)
{
    setImage(call.job, call.settings["imageTag"], specsOf(call), call.resources);
}

void runReplicas(const PluginCall &call)
{
    setReplicas(call.job, call.settings["replica"], specsOf(call), call.resources);
}

void runReplacements(const PluginCall &call)
{
    for (const Field &entry : call.settings["replacements"].items())
        applyReplacements(call.job, entry, call.resources);
}

const PluginTable &ownTransformers()
{
    static const PluginTable table{
        {"builtin/AnnotationsTransformer", runAnnotations},
        {"builtin/ImageTagTransformer", runImage},
        {"builtin/LabelTransformer", runLabels},
        {"builtin/NamespaceTransformer", runNamespace},
        {"builtin/PatchJson6902Transformer", runJsonPatch},
        {"builtin/PatchStrategicMergeTransformer", runMergePatches},
        {"builtin/PatchTransformer", runPatch},
        {"builtin/PrefixSuffixTransformer", runPrefixAndSuffix},
        {"builtin/PrefixTransformer", runPrefix},
        {"builtin/ReplacementTransformer", runReplacements},
        {"builtin/ReplicaCountTransformer", runReplicas},
        {"builtin/SuffixTransformer", runSuffix},
    };
    return table;
}

void runPlugin(const PluginTable &table, const QByteArrayList &otherBuiltins, PluginCall call)
{
    const QByteArray apiVersion = call.settings["apiVersion"]->utf8();
    const QByteArray kind = call.settings["kind"]->utf8();
    const bool isBuiltin = apiVersion == "builtin";
    if (const auto run = table.value(apiVersion + '/' + kind)) {
        if (isBuiltin)
            call.settings = decodePlugin(call.job, call.settings);
        if (call.entry.key() == "transformers")
            call.job.noteEdit(call.entry, call.settings.value());
        run(call);
    } else if (isBuiltin && !otherBuiltins.contains(kind)) {
        call.job.fail(
            call.entry,
            phrase(u"Kustomize has no builtin %1 for %2. Correct the kind.", quoted(toText(kind)), call.entry.key()));
    } else {
        call.job.leaveOut(call.entry, phrase(u"The plugin %1", quoted(toText(kind))));
        call.job.record.isPartial = true;
        call.job.noteEdit(call.entry, call.settings.value());
        call.job.noteNamedFiles(call.settings);
    }
}

} // namespace

void runGenerator(const PluginCall &call)
{
    runPlugin(ownGenerators(), {"HelmChartInflationGenerator", "IAMPolicyGenerator"}, call);
}

void runTransformer(const PluginCall &call)
{
    runPlugin(ownTransformers(), {"HashTransformer", "ValueAddTransformer"}, call);
}

} // namespace slipway::kustomize
