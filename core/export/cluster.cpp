#include "export/targets.h"

#include "document/jsonwriter.h"
#include "document/yamlwriter.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// Client-side apply copies the object into an annotation.
constexpr qsizetype largestAnnotations = 262'144;

/// A kind without a name stands for the rest of its group.
struct ApplyClass {
    Kind kind;
    int order;
};

constexpr int orderOfOthers = 8;
constexpr std::array applyClasses{
    ApplyClass{kinds::nameSpace, 1},
    ApplyClass{kinds::customResourceDefinition, 2},
    ApplyClass{kinds::featureGate, 3},
    ApplyClass{{groups::core, "ServiceAccount"}, 4},
    ApplyClass{kinds::secret, 4},
    ApplyClass{kinds::configMap, 4},
    ApplyClass{{"scheduling.k8s.io", "PriorityClass"}, 4},
    ApplyClass{{"security.openshift.io", "SecurityContextConstraints"}, 4},
    ApplyClass{{"rbac.authorization.k8s.io", {}}, 4},
    ApplyClass{{groups::config, {}}, 5},
    ApplyClass{kinds::hostedCluster, 5},
    ApplyClass{kinds::machineConfigPool, 6}, // A KubeletConfig fails until its pool exists.
    ApplyClass{{groups::machineConfiguration, {}}, 7},
    ApplyClass{{"admissionregistration.k8s.io", {}}, 9}, // No webhook may judge the rest before its server runs.
};

int applyOrderOf(const Object &object)
{
    const auto *found = std::ranges::find_if(applyClasses, [&](const ApplyClass &each) {
        return each.kind.name.isEmpty() ? each.kind.group == object.group : object.is(each.kind);
    });
    return found == applyClasses.end() ? orderOfOthers : found->order;
}

} // namespace

void planForCluster(const Review &review, const ExportOptions &options, ExportPlan &plan)
{
    layOutForApply(exportedObjects(*review.cluster, options, plan), {}, plan);
}

void layOutForApply(QList<ExportedObject> objects, const QString &folder, ExportPlan &plan)
{
    if (objects.isEmpty())
        return;
    const auto fileNameOf = [](const ExportedObject &each) { return each.stem + u".yaml"_s; };
    std::ranges::sort(objects, {}, [&](const ExportedObject &each) {
        return std::pair(applyOrderOf(*each.object), fileNameOf(each));
    });
    QStringList resources;
    for (const ExportedObject &each : std::as_const(objects)) {
        resources.append(fileNameOf(each));
        plan.files.append(each.fileAt(folder + resources.last()));
        if (const qsizetype size = toCompactJson(each.cleaned).size(); size > largestAnnotations) {
            plan.findings.append(
                {Rule::ExportTooLargeForApply, each.object->place(),
                 phrase(u"This object has %1 bytes, and a plain apply takes %2. Use \"oc apply --server-side\".", size,
                        largestAnnotations)});
        }
    }
    // Without sortOptions, Kustomize would sort by kind in its own way.
    plan.files.append({folder + u"kustomization.yaml"_s,
                       toCanonicalYaml(Value::map({
                           {"apiVersion", "kustomize.config.k8s.io/v1beta1"},
                           {"kind", "Kustomization"},
                           {"resources", Value::strings(resources)},
                           {"sortOptions", Value::map({{"order", "fifo"}})},
                       }))});
}

} // namespace slipway
