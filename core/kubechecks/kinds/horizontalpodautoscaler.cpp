// Follows kubernetes/kubernetes, pkg/apis/autoscaling/validation/validation.go.
#include "kubechecks/kinds/kindchecks.h"
#include "kubechecks/resources.h"

namespace slipway::kubechecks {
namespace {

void checkScaledObject(const Input &reference)
{
    requirePathSegment(reference["kind"]);
    requirePathSegment(reference["name"]);
}

void checkScaleTarget(const Input &target)
{
    checkScaledObject(target);
    const Input version = target["apiVersion"];
    if (!target.has(KubeFeature::ScaleTargetGroupChecked) || (version && !version->isString()))
        return;
    const bool needsGroup = target["kind"].text() != "ReplicationController";
    if (version.text().count('/') > 1 || (needsGroup && version.text().indexOf('/') < 1))
        version.refuse(version ? Rule::SchemaPattern : Rule::SchemaRequired, u"does not name a group and a version"_s,
                       u"Write that of the workload, such as apps/v1."_s);
}

/// `amounts` are the keys that this type of metric reads. Some types take only one of them at a time.
void checkMetricTarget(const Input &target, Words amounts, bool takesOne)
{
    target["type"].requireChoice({"Utilization", "Value", "AverageValue"});
    checkAmountPositive(target["value"]);
    checkAmountPositive(target["averageValue"]);
    target["averageUtilization"].checkRange(1);
    const std::vector<Input> written = target.setAmong(amounts);
    if (written.empty())
        target[*amounts.begin()].require(phrase(u"Give the target its %1.", alternativesOf(amounts)));
    else if (takesOne && written.size() > 1)
        written.front().forbid(phrase(u"beside %1", written.back().key()), u"Keep one of them.");
}

void checkMetricSource(const Input &source)
{
    const QByteArrayView type = source.key();
    if (type == "resource" || type == "containerResource") {
        const Input name = source["name"];
        if (name.require(u"Name the resource, such as cpu.") && name->isString() && type == "containerResource")
            checkContainerResourceName(name, name.text());
        if (type == "containerResource")
            source["container"].requireForm(NameForm::DnsLabel);
        checkMetricTarget(source["target"], {"averageUtilization", "averageValue"}, true);
        return;
    }
    requirePathSegment(source["metric"]["name"]);
    if (type == "object")
        checkScaledObject(source["describedObject"]);
    if (type == "pods")
        checkMetricTarget(source["target"], {"averageValue"}, true);
    else
        checkMetricTarget(source["target"], {"averageValue", "value"}, type == "external");
}

void checkMetric(const Input &metric)
{
    const Input type = metric["type"];
    if (!type.requireChoice({"Resource", "ContainerResource", "Pods", "Object", "External"}) || !type->isString())
        return;
    bool hasOwnBlock = false;
    for (const char *key : {"resource", "containerResource", "pods", "object", "external"}) {
        const Input block = metric[key];
        if (type.text().compare(key, Qt::CaseInsensitive) == 0
            && block.require(phrase(u"The type %1 needs it. Add it, or change the type.", type.text()))) {
            hasOwnBlock = true;
            checkMetricSource(block);
        }
    }
    for (const Input &block : metric.setAmong({"resource", "containerResource", "pods", "object", "external"})) {
        if (hasOwnBlock && type.text().compare(block.key(), Qt::CaseInsensitive) != 0)
            block.forbid(phrase(u"in a metric of the type %1", type.text()), u"Give it an item of its own.");
    }
}

void checkScalingRules(const Input &rules)
{
    rules["stabilizationWindowSeconds"].checkRange(0, 3600);
    rules["selectPolicy"].checkChoice({"Max", "Min", "Disabled"});
    checkAmountNotNegative(rules["tolerance"].gatedBy(KubeFeature::ScalingTolerance));
    if (const Input policies = rules["policies"])
        policies.require(u"Add a policy, or remove the key to get the default ones.");
    for (const Input &policy : rules["policies"].items()) {
        policy["type"].requireChoice({"Pods", "Percent"});
        if (policy["value"].require(u"Write 1 or more."))
            policy["value"].checkRange(1);
        if (policy["periodSeconds"].require(u"Write a number from 1 to 1800."))
            policy["periodSeconds"].checkRange(1, 1800);
    }
}

void checkAutoscaler(const Input &autoscaler)
{
    const Input spec = autoscaler["spec"];
    checkScaleTarget(spec["scaleTargetRef"]);
    const bool canReachZero =
        spec.has(KubeFeature::ScaleToZero) && std::ranges::any_of(spec["metrics"]->items(), [](const Value &metric) {
            return isAmong(metric["type"].utf8(), {"Object", "External"});
        });
    spec["minReplicas"].checkRange(canReachZero ? 0 : 1);
    if (const Input most = spec["maxReplicas"]; most.require(u"Write how many pods there may be.")) {
        if (const qint64 least = spec["minReplicas"].numberOr(1); least > 1 && most.numberOr(least) < least)
            most.refuseValue(Rule::SchemaRange, u"is below minReplicas"_s, phrase(u"Write %1 or more.", least));
        else
            most.checkRange(1);
    }
    spec["targetCPUUtilizationPercentage"].checkRange(1);
    for (const Input &metric : spec["metrics"].items())
        checkMetric(metric);
    for (const Input &rules : spec["behavior"].setAmong({"scaleUp", "scaleDown"}))
        checkScalingRules(rules);
}

Value withAutoscalerDefaults(const Value &decoded)
{
    Value autoscaler = withDefault(decoded, {"spec", "minReplicas"}, 1);
    if (decoded["apiVersion"].utf8() == "autoscaling/v1" || !decoded["spec"]["metrics"].isZero())
        return autoscaler;
    const Value target = Value::map({{"type", "Utilization"}, {"averageUtilization", 80}});
    const Value metric =
        Value::map({{"type", "Resource"}, {"resource", Value::map({{"name", "cpu"}, {"target", target}})}});
    return withValueAt(autoscaler, {"spec", "metrics"}, Value::list({metric}));
}

} // namespace

const KindChecks horizontalPodAutoscalerChecks{
    .kind = {"autoscaling", "HorizontalPodAutoscaler"},
    .check = checkAutoscaler,
    .withDefaults = withAutoscalerDefaults,
};

} // namespace slipway::kubechecks
