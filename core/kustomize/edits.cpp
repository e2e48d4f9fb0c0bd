// Follows api/internal/target/kusttarget_configplugin.go of kubernetes-sigs/kustomize.
#include "kustomize/edits.h"

#include "kustomize/images.h"
#include "kustomize/labels.h"
#include "kustomize/names.h"
#include "kustomize/namespaces.h"
#include "kustomize/patches.h"
#include "kustomize/replacements.h"
#include "kustomize/replicas.h"

namespace slipway::kustomize {

void applyEdits(BuildJob &job, DocumentCache &documents, const Field &kustomization, const FieldLists &lists,
                ResourceSet &resources)
{
    const auto forEach = [&](QByteArrayView key, const std::function<void(const Field &)> &apply) {
        for (const Field &entry : kustomization[key].items()) {
            if (job.spend(entry, 10))
                apply(entry);
        }
    };
    for (const char *key : {"namespace", "namePrefix", "nameSuffix", "labels", "commonLabels", "commonAnnotations"}) {
        if (!kustomization[key]->isZero())
            job.noteEdit(kustomization[key], Value::map({{key, kustomization[key].value()}}));
    }
    for (const char *key : {"replicas", "images", "imageTags"}) {
        if (!kustomization[key]->isZero())
            job.noteEdit(kustomization[key], kustomization[key].value(), "Deployment"_ba);
    }
    forEach("patchesStrategicMerge", [&](const Field &entry) { applyOldMergePatch(job, documents, entry, resources); });
    forEach("patches", [&](const Field &entry) { applyPatch(job, documents, entry, resources); });
    setNamespace(job, kustomization["namespace"], lists.of("namespace"), {}, resources);
    addAffix(job, Affix::Prefix, kustomization["namePrefix"], lists.of("namePrefix"), resources);
    addAffix(job, Affix::Suffix, kustomization["nameSuffix"], lists.of("nameSuffix"), resources);
    forEach("labels", [&](const Field &entry) { addLabels(job, entry, lists, resources); });
    for (const char *key : {"commonLabels", "commonAnnotations"})
        addPairs(job, kustomization[key], lists.of(key), resources);
    forEach("patchesJson6902",
            [&](const Field &entry) { applyOldJsonPatch(job, documents, entry, entry["patch"], resources); });
    forEach("replicas", [&](const Field &entry) { setReplicas(job, entry, lists.of("replicas"), resources); });
    for (const char *key : {"images", "imageTags"})
        forEach(key, [&](const Field &entry) { setImage(job, entry, lists.of("images"), resources); });
    forEach("replacements", [&](const Field &entry) { applyReplacements(job, entry, resources); });
}

void leaveOutUnbuiltKeys(BuildJob &job, const Field &kustomization)
{
    for (const Field &chart :
         kustomization["helmCharts"].items() + kustomization["helmChartInflationGenerator"].items()) {
        job.leaveOut(chart, u"This Helm chart");
        job.record.isPartial = true;
        job.noteNamedFiles(chart);
    }
    for (const char *key : {"vars", "crds", "validators", "buildMetadata"}) {
        if (kustomization[key]->isZero())
            continue;
        job.leaveOut(kustomization[key], phrase(u"The key %1", key));
        job.noteNamedFiles(kustomization[key]);
    }
}

} // namespace slipway::kustomize
