// Follows kubernetes/kubernetes, pkg/apis/scheduling/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"

namespace slipway::kubechecks {
namespace {

bool isSystemPriority(const Input &priority)
{
    const QByteArray &name = priority["metadata"]["name"].text();
    const qint64 value = priority["value"].numberOr(0);
    return !priority["globalDefault"]->toBool()
        && ((name == "system-cluster-critical" && value == 2'000'000'000)
            || (name == "system-node-critical" && value == 2'000'001'000));
}

void checkPriorityClass(const Input &priority)
{
    constexpr qint64 highest = 1'000'000'000;
    priority["preemptionPolicy"].checkChoice({"PreemptLowerPriority", "Never"});
    if (isSystemPriority(priority))
        return;
    if (const Input name = priority["metadata"]["name"]; name.text().startsWith("system-"))
        name.refuseValue(Rule::SchemaMetadata, u"is reserved for Kubernetes' own classes"_s,
                         u"Choose a name that does not start with system-."_s);
    else if (priority["value"].numberOr(0) > highest)
        priority["value"].refuseValue(Rule::SchemaRange, u"is reserved for Kubernetes' own classes"_s,
                                      phrase(u"Write at most %1.", highest));
}

void checkPriorityClassUpdate(const Input &priority, const Previous &old)
{
    checkMembersUnchanged(priority, old.value, {"value", "preemptionPolicy"});
}

} // namespace

const KindChecks priorityClassChecks{
    .kind = {"scheduling.k8s.io", "PriorityClass"},
    .check = checkPriorityClass,
    .checkUpdate = checkPriorityClassUpdate,
};

} // namespace slipway::kubechecks
