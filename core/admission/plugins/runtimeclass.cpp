// Follows kubernetes/kubernetes, plugin/pkg/admission/runtimeclass/admission.go.
#include "admission/plugins/imposing.h"
#include "admission/tolerations.h"
#include "kube/quantity.h"

#include <algorithm>

namespace slipway {
namespace {

ObjectPtr runtimeClassOf(const Attempt &attempt)
{
    const Value &name = attempt.spec()["runtimeClassName"];
    return name.exists() ? objectNamed(attempt.context.runtimeClasses, name.toString()) : nullptr;
}

void checkOverhead(Attempt &attempt)
{
    const ObjectPtr runtime = runtimeClassOf(attempt);
    const Value wanted = runtime ? runtime->value["overhead"]["podFixed"] : Value();
    const Value &own = attempt.spec()["overhead"];
    const auto isAsWanted = [&](const Value::Member &each) {
        return Quantity::of(each.value) == Quantity::of(wanted[each.key]);
    };
    if (own.exists()
        && (own.members().size() != wanted.members().size() || !std::ranges::all_of(own.members(), isAsWanted)))
        attempt.refuse({{"spec", "overhead"},
                        u"The pod states an overhead that no RuntimeClass of its own gives it."_s,
                        u"Remove spec.overhead."_s});
}

void applyRuntimeClass(Attempt &attempt)
{
    if (!attempt.spec()["runtimeClassName"].exists())
        return;
    const ObjectPtr runtime = runtimeClassOf(attempt);
    if (!runtime) {
        const QString name = attempt.spec()["runtimeClassName"].toString();
        attempt.refuse(
            {{"spec", "runtimeClassName"},
             phrase(u"There is no RuntimeClass %1.%2", name, didYouMean(name, namesOf(attempt.context.runtimeClasses))),
             u"Add it to the workspace, or remove runtimeClassName."_s});
        return;
    }
    attempt.explain(phrase(u"Takes overhead and scheduling from %1.", runtime->title()), runtime->place());
    if (const Value &overhead = runtime->value["overhead"]; overhead.exists()) {
        checkOverhead(attempt);
        attempt.pod = withSpec(attempt.pod, "overhead", overhead["podFixed"]);
    }
    const Field scheduling = runtime->field()["scheduling"];
    const Field selector = scheduling["nodeSelector"];
    if (!scheduling->exists() || !agreesWith(attempt, {selector.value(), selector.place()}))
        return;
    attempt.pod = withSpec(withNodeSelector(attempt.pod, selector.value()), "tolerations",
                           mergedTolerations(attempt.spec()["tolerations"], scheduling.value()["tolerations"].items()));
}

} // namespace

const Plugin plugins::runtimeClass{
    .name = "RuntimeClass"_L1,
    .purpose = u"Gives the pod the overhead, node selector and tolerations of its RuntimeClass.",
    .mutate = applyRuntimeClass,
    .validate = checkOverhead,
};

} // namespace slipway
