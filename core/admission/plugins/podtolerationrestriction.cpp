// Follows kubernetes/kubernetes, plugin/pkg/admission/podtolerationrestriction/admission.go.
#include "admission/decoding.h"
#include "admission/plugins/plugin.h"
#include "admission/resources.h"
#include "admission/tolerations.h"
#include "document/jsonreader.h"
#include "schema/apitypes.h"

#include <algorithm>

namespace slipway {
namespace {

constexpr const char *defaultTolerationsKey = "scheduler.alpha.kubernetes.io/defaultTolerations";
constexpr const char *allowedTolerationsKey = "scheduler.alpha.kubernetes.io/tolerationsWhitelist";

/// Refuses the pod if the annotation is malformed.
Value::Items annotatedTolerations(Attempt &attempt, const char *key)
{
    const QByteArray &text = attempt.project.nameSpace->annotation(key).utf8();
    if (text.isEmpty())
        return {};
    JsonReader reader(text);
    if (const auto document = reader.next(); document && reader.atEnd()) {
        if (const Decoded list = decodeAs(Field(document->root, {}, {}), apiTypeSchema("Tolerations"));
            list.faults.isEmpty())
            return list.value.items();
    }
    attempt.refuseBecauseOf(
        {attempt.project.annotations()[key].place(),
         phrase(u"The annotation %1 of Namespace/%2 is not a JSON list of tolerations.", key, attempt.project.name()),
         uR"(Write it like [{"key": "infra", "operator": "Exists"}].)"_s});
    return {};
}

void checkAllowedTolerations(Attempt &attempt)
{
    const Value::Items allowed = annotatedTolerations(attempt, allowedTolerationsKey);
    if (allowed.isEmpty())
        return;
    QStringList uncovered;
    for (const Value &toleration : attempt.spec()["tolerations"].items()) {
        if (std::ranges::none_of(allowed, [&](const Value &entry) { return covers(entry, toleration); }))
            uncovered.append(describeTaint(toleration));
    }
    if (uncovered.isEmpty())
        return;
    const Place place = attempt.project.annotations()[allowedTolerationsKey].place();
    attempt.refuse(
        {{"spec", "tolerations"},
         phrase(u"The namespace's tolerationsWhitelist does not cover %1. Tolerations that admission adds count too.",
                listed(uncovered)),
         phrase(u"Add an entry with the operator Exists for each at %1.", fileAndLine(place))},
        place);
}

void addNamespaceTolerations(Attempt &attempt)
{
    static const Value memoryPressure = tolerationOf("node.kubernetes.io/memory-pressure", "NoSchedule");
    Value::Items extras = annotatedTolerations(attempt, defaultTolerationsKey);
    if (attempt.isRefused())
        return;
    const bool hasResources = qosClassOf(attempt.pod) != QosClass::BestEffort;
    if (!extras.isEmpty())
        attempt.explain(u"Merges in the namespace's default tolerations."_s,
                        attempt.project.annotations()[defaultTolerationsKey].place());
    else if (hasResources)
        attempt.explainAsRoutine(u"A pod with requests or limits tolerates memory pressure."_s);
    if (hasResources)
        extras.append(memoryPressure);
    if (!extras.isEmpty())
        attempt.pod = withSpec(attempt.pod, "tolerations", mergedTolerations(attempt.spec()["tolerations"], extras));
    checkAllowedTolerations(attempt);
}

} // namespace

const Plugin plugins::podTolerationRestriction{
    .name = "PodTolerationRestriction"_L1,
    .purpose = u"Adds the namespace's default tolerations, and refuses those that it does not allow.",
    .mutate = addNamespaceTolerations,
    .validate = checkAllowedTolerations,
};

} // namespace slipway
