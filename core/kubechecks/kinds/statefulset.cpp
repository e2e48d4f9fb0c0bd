// Follows kubernetes/kubernetes, pkg/apis/apps/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"
#include "kubechecks/pod/podspec.h"
#include "kubechecks/storage.h"

namespace slipway::kubechecks {
namespace {

void checkStatefulStrategy(const Input &strategy)
{
    const Input rolling = strategy["rollingUpdate"];
    strategy["type"].checkChoice({"", "RollingUpdate", "OnDelete"});
    if (strategy["type"].text() == "OnDelete") {
        rolling.forbid(u"with the type OnDelete", u"Remove it, or write RollingUpdate.");
        return;
    }
    rolling["partition"].checkNotNegative();
    const Input unavailable = rolling["maxUnavailable"].gatedBy(KubeFeature::StatefulSetMaxUnavailable);
    checkShare(unavailable);
    if (isNoShare(unavailable.value()))
        unavailable.refuseValue(Rule::SchemaRange, u"lets no pod be replaced"_s, u"Write 1 or more."_s);
}

void checkStatefulPods(const Input &spec)
{
    checkTemplateMetadata(spec["template"]);
    checkRunsForever(spec["template"], "StatefulSet");
    // Older servers take any pod and any claim here, and refuse them only when the controller creates them.
    if (!spec.has(KubeFeature::StatefulSetPodsChecked))
        return;
    QByteArrayList claimNames;
    for (const Input &claim : spec["volumeClaimTemplates"].items()) {
        checkClaimSpec(claim["spec"]);
        claimNames.append(claim["metadata"]["name"].text());
    }
    checkPodSpec(spec["template"]["spec"], PodForm::Template, claimNames);
}

void checkStatefulSet(const Input &set)
{
    checkObjectName(set, NameForm::DnsLabel);
    const Input spec = set["spec"];
    for (const Input &count : {spec["replicas"], spec["minReadySeconds"], spec["ordinals"]["start"]})
        count.checkNotNegative();
    spec["serviceName"].gatedBy(KubeFeature::StatefulSetServiceChecked).checkForm(NameForm::DnsLabel);
    spec["podManagementPolicy"].checkChoice({"", "OrderedReady", "Parallel"});
    for (const Input &policy : spec["persistentVolumeClaimRetentionPolicy"].setAmong({"whenDeleted", "whenScaled"}))
        policy.checkChoice({"", "Retain", "Delete"});
    checkStatefulStrategy(spec["updateStrategy"]);
    requireWorkloadSelector(spec);
    checkStatefulPods(spec);
}

Value withStatefulSetDefaults(const Value &decoded)
{
    Value set = withTemplateDefaults(decoded, {"spec", "template"});
    const Value strategy = set["spec"]["updateStrategy"];
    set = withDefault(set, {"spec", "updateStrategy", "type"}, "RollingUpdate");
    if (strategy["type"].isZero() || strategy["rollingUpdate"].isSet())
        set = withDefault(set, {"spec", "updateStrategy", "rollingUpdate", "partition"}, 0);
    return withEachItem(set, {"spec", "volumeClaimTemplates"}, [](const Value &claim) {
        const Value typed = claim.with("apiVersion", "v1").with("kind", "PersistentVolumeClaim");
        return withDefault(typed, {"status", "phase"}, "Pending");
    });
}

void checkStatefulSetUpdate(const Input &set, const Previous &old)
{
    checkOthersUnchanged(set["spec"], old["spec"],
                         {"replicas", "ordinals", "template", "updateStrategy", "revisionHistoryLimit",
                          "persistentVolumeClaimRetentionPolicy", "minReadySeconds"},
                         u"Undo the change, or delete the StatefulSet with --cascade=orphan and create it again.");
}

} // namespace

const KindChecks statefulSetChecks{
    .kind = {"apps", "StatefulSet"},
    .check = checkStatefulSet,
    .withDefaults = withStatefulSetDefaults,
    .checkUpdate = checkStatefulSetUpdate,
};

} // namespace slipway::kubechecks
