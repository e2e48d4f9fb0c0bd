// Follows kubernetes/kubernetes, pkg/apis/apps/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"

namespace slipway::kubechecks {
namespace {

void checkDeploymentStrategy(const Input &strategy)
{
    const Input rolling = strategy["rollingUpdate"];
    strategy["type"].checkChoice({"", "RollingUpdate", "Recreate"});
    if (strategy["type"].text() == "Recreate") {
        rolling.forbid(u"with the type Recreate", u"Remove it, or write RollingUpdate.");
        return;
    }
    const Input unavailable = rolling["maxUnavailable"];
    checkShare(unavailable);
    checkCountOrPercentage(rolling["maxSurge"]);
    if (isNoShare(unavailable.value()) && isNoShare(rolling["maxSurge"].value()))
        unavailable.refuse(Rule::SchemaCombination, u"and maxSurge are both 0, so no pod could be replaced"_s,
                           u"Raise one of them."_s);
}

void checkDeployment(const Input &deployment)
{
    constexpr qint64 defaultDeadline = 600;
    checkReplicatedPods(deployment);
    const Input spec = deployment["spec"];
    checkDeploymentStrategy(spec["strategy"]);
    const Input deadline = spec["progressDeadlineSeconds"];
    const qint64 seconds = deadline.numberOr(defaultDeadline);
    if (const qint64 wait = std::max<qint64>(spec["minReadySeconds"].numberOr(0), 0); seconds <= wait)
        deadline.refuse(Rule::SchemaRange,
                        phrase(u"is %1%2, which is not above minReadySeconds", seconds, deadline ? "" : " by default"),
                        phrase(u"Set it to more than %1.", wait));
}

Value withDeploymentDefaults(const Value &decoded)
{
    Value deployment = withTemplateDefaults(decoded, {"spec", "template"});
    if (deployment["spec"]["strategy"]["type"].utf8() == "RollingUpdate") {
        for (const char *key : {"maxSurge", "maxUnavailable"})
            deployment = withDefault(deployment, {"spec", "strategy", "rollingUpdate", key}, "25%");
    }
    return deployment;
}

} // namespace

const KindChecks deploymentChecks{
    .kind = {"apps", "Deployment"},
    .check = checkDeployment,
    .withDefaults = withDeploymentDefaults,
    .checkUpdate = checkSelectorUnchanged,
};

} // namespace slipway::kubechecks
