// Follows kubernetes/kubernetes, pkg/apis/apps/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"

namespace slipway::kubechecks {
namespace {

void checkDaemonSet(const Input &set)
{
    checkReplicatedPods(set);
    const Input strategy = set["spec"]["updateStrategy"];
    strategy["type"].checkChoice({"", "RollingUpdate", "OnDelete"});
    if (strategy["type"].textOr("RollingUpdate") != "RollingUpdate")
        return;
    const Input unavailable = strategy["rollingUpdate"]["maxUnavailable"];
    const Input surge = strategy["rollingUpdate"]["maxSurge"];
    checkShare(unavailable);
    checkShare(surge);
    const bool hasUnavailable = !isNoShare(unavailable.value());
    const bool hasSurge = surge && !isNoShare(surge.value());
    if (hasUnavailable && hasSurge)
        surge.refuse(Rule::SchemaCombination, u"is not allowed unless maxUnavailable, which is 1 by default, is 0"_s,
                     u"Set one of the two to 0."_s);
    else if (!hasUnavailable && !hasSurge)
        unavailable.refuse(Rule::SchemaCombination, u"and maxSurge are both 0, so no pod could be replaced"_s,
                           u"Raise one of them."_s);
}

Value withDaemonSetDefaults(const Value &decoded)
{
    Value set = withTemplateDefaults(decoded, {"spec", "template"});
    if (set["spec"]["updateStrategy"]["type"].utf8() != "RollingUpdate")
        return set;
    set = withDefault(set, {"spec", "updateStrategy", "rollingUpdate", "maxSurge"}, 0);
    return withDefault(set, {"spec", "updateStrategy", "rollingUpdate", "maxUnavailable"}, 1);
}

} // namespace

const KindChecks daemonSetChecks{
    .kind = {"apps", "DaemonSet"},
    .check = checkDaemonSet,
    .withDefaults = withDaemonSetDefaults,
    .checkUpdate = checkSelectorUnchanged,
};

} // namespace slipway::kubechecks
