// Follows kubernetes/kubernetes, plugin/pkg/admission/priority/admission.go.
#include "admission/plugins/plugin.h"
#include "document/scalar.h"

namespace slipway {
namespace {

/// If several classes are the global default, the API server uses the one with the lowest value.
ObjectPtr globalDefaultAmong(const Objects &classes)
{
    ObjectPtr lowest;
    for (const ObjectPtr &each : classes) {
        if (each->value["globalDefault"].toBool()
            && (!lowest || each->value["value"].toInteger() < lowest->value["value"].toInteger()))
            lowest = each;
    }
    return lowest;
}

void resolvePriority(Attempt &attempt)
{
    const Objects &classes = attempt.context.priorityClasses;
    const QString name = attempt.spec()["priorityClassName"].toString();
    const ObjectPtr chosen = name.isEmpty() ? globalDefaultAmong(classes) : objectNamed(classes, name);
    if (!chosen && !name.isEmpty()) {
        attempt.refuse({{"spec", "priorityClassName"},
                        phrase(u"There is no PriorityClass %1.%2", name, didYouMean(name, namesOf(classes))),
                        u"Add it to the workspace, or remove priorityClassName."_s});
        return;
    }
    const Value priority = chosen ? chosen->value["value"].toInteger() : 0;
    const Value policy = chosen ? chosen->value["preemptionPolicy"] : Value("PreemptLowerPriority");
    if (chosen) {
        attempt.pod = withSpec(attempt.pod, "priorityClassName", chosen->name);
        attempt.explain(
            phrase(name.isEmpty() ? u"%1 is the global default, with priority %2."_s : u"%1 has priority %2."_s,
                   chosen->title(), priority.toInteger()),
            chosen->place());
    } else {
        attempt.explainAsRoutine(u"Without a class, the priority is 0."_s);
    }
    for (const auto &[key, value] : {std::pair{"priority", priority}, {"preemptionPolicy", policy}}) {
        if (const Value &own = attempt.spec()[key]; own.exists() && own != value)
            attempt.refuse(
                {{"spec", key},
                 phrase(u"The pod states the %1 %2, but its class gives %3.", key, scalarText(own), scalarText(value)),
                 phrase(u"Remove spec.%1, and name a PriorityClass that has it.", key)});
        attempt.pod = withSpec(attempt.pod, key, value);
    }
}

} // namespace

const Plugin plugins::priority{
    .name = "Priority"_L1,
    .purpose = u"Turns the pod's PriorityClass into a priority and a preemption policy.",
    .mutate = resolvePriority,
    .validate = [](Attempt &) {}, // Upstream's validating pass checks only PriorityClasses, not pods.
};

} // namespace slipway
