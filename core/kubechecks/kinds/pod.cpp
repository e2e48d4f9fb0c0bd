// Follows kubernetes/kubernetes, pkg/apis/core/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"
#include "kubechecks/pod/podspec.h"

namespace slipway::kubechecks {
namespace {

constexpr QStringView podRemedy =
    u"A running pod can change little but its images. Undo the change, or delete the pod first.";

void checkPod(const Input &pod)
{
    checkPodAnnotations(pod);
    checkPodSpec(pod["spec"], PodForm::Pod);
    if (pod["metadata"]["uid"].isMissing())
        pod["spec"]["ephemeralContainers"].nonZero().forbid(u"in a new pod", u"Use \"oc debug\" once it runs.");
}

/// What was filled in stays: the account, and a pull policy even when the image changes.
Value podAsUpdate(const Value &written, const Previous &old)
{
    Value pod = written;
    if (written["spec"]["serviceAccount"].isZero())
        pod = withDefault(pod, {"spec", "serviceAccountName"}, old["spec"]["serviceAccountName"]);
    for (const char *list : {"containers", "initContainers"}) {
        QHash<QByteArray, Value> policies;
        for (const Value &container : old["spec"][list].items())
            policies.insert(container["name"].utf8(), container["imagePullPolicy"]);
        pod = withEachItem(pod, {"spec", list}, [&](const Value &container) {
            return withDefault(container, {"imagePullPolicy"}, policies.value(container["name"].utf8()));
        });
    }
    return pod;
}

void checkDeadlineUpdate(const Input &deadline, const Value &before, bool isKept)
{
    if (before.isInteger() && deadline.numberOr(isKept ? 0 : std::numeric_limits<qint64>::max()) > before.toInteger())
        deadline.refuse(Rule::SchemaImmutable, u"can only be lowered once it is set"_s,
                        phrase(u"Write at most %1.", before.toInteger()));
}

/// Refuses a list that lacks an item of `required`.
void checkHasAll(const Input &list, const Value &present, const Value &required, QStringView problem)
{
    QSet<QByteArray> identities;
    const auto identityOf = [](const Value &item) {
        return QByteArrayList{item["name"].utf8(), item["key"].utf8(), item["operator"].utf8(), item["value"].utf8(),
                              item["effect"].utf8()}
            .join('\n');
    };
    for (const Value &item : present.items())
        identities.insert(identityOf(item));
    if (!std::ranges::all_of(required.items(),
                             [&](const Value &item) { return identities.contains(identityOf(item)); }))
        list.refuse(Rule::SchemaImmutable, problem.toString(), u"Undo the change, or delete the pod first."_s);
}

/// The two that every pod gets by default come back by themselves.
void checkTolerationsUpdate(const Input &tolerations, Value::Items before)
{
    before.removeIf([](const Value &toleration) {
        return isAmong(toleration["key"].utf8(), {"node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"})
            && toleration["operator"].utf8() == "Exists" && toleration["effect"].utf8() == "NoExecute";
    });
    checkHasAll(tolerations, tolerations.value(), Value::list(before), u"can only gain items once the pod exists");
}

void checkPodUpdate(const Input &pod, const Previous &old)
{
    const Input spec = pod["spec"];
    Value before = withContainerKeyFrom(old.value, pod.value(), "image")["spec"];
    if (pod.has(KubeFeature::StrayRestartPolicyDropped) && !pod.has(KubeFeature::ContainerRestartRules))
        before = withValueFrom(
            before, withContainerKeyFrom(old.value.with("spec", before), pod.value(), "restartPolicy")["spec"],
            {"containers"});
    checkDeadlineUpdate(spec["activeDeadlineSeconds"], before["activeDeadlineSeconds"], old.isStored);
    const Input gates = spec["schedulingGates"];
    checkHasAll(gates, before["schedulingGates"], gates.value(), u"can only lose items once the pod exists");
    // A stored pod also has the tolerations that plugins added, and they add them again.
    if (!old.isStored)
        checkTolerationsUpdate(spec["tolerations"], before["tolerations"].items());
    // While a gate holds a pod back, its choice of nodes can be narrowed.
    if (!before["schedulingGates"].isZero()) {
        before = before.with("nodeSelector", withDefaultMembers(before["nodeSelector"], spec["nodeSelector"].value()));
        before = withValueFrom(before, spec.value(), {"affinity", "nodeAffinity"});
    }
    checkOthersUnchanged(spec, before, {"activeDeadlineSeconds", "schedulingGates", "tolerations"}, podRemedy,
                         old.isStored ? Omitted::IsKept : Omitted::IsRemoved);
}

} // namespace

const KindChecks podChecks{
    .kind = {groups::core, "Pod"},
    .check = checkPod,
    .withDefaults = withPodDefaults,
    .asUpdate = podAsUpdate,
    .checkUpdate = checkPodUpdate,
};

} // namespace slipway::kubechecks
