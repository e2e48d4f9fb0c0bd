#include "admission/plugins/imposing.h"

namespace slipway {

std::optional<ImposedSelector> readSelectorOrRefuse(Attempt &attempt, const Field &setting)
{
    const Place place = setting.place();
    const auto labels = parseLabels(setting->utf8());
    if (!labels) {
        attempt.refuseBecauseOf(
            {place, phrase(u"The selector in %1 of %2 is malformed: %3.", setting.key(), place.object, labels.error()),
             u"Write it like disk=ssd,zone=east."_s});
        return std::nullopt;
    }
    const ImposedSelector selector{*labels, place};
    return agreesWith(attempt, selector) ? std::optional(selector) : std::nullopt;
}

bool agreesWith(Attempt &attempt, const ImposedSelector &selector)
{
    for (const auto &[key, value] : selector.labels.members()) {
        const Value &own = attempt.spec()["nodeSelector"][key];
        if (own.exists() && own != value) {
            attempt.refuse({{"spec", "nodeSelector", key},
                            phrase(u"The pod selects nodes with %1=%2, but %3 demands %1=%4.", key, own.utf8(),
                                   selector.place.object, value.utf8()),
                            phrase(u"Remove the key from the pod's nodeSelector, or change the selector at %1.",
                                   fileAndLine(selector.place))},
                           selector.place);
        }
    }
    return !attempt.isRefused();
}

void impose(Attempt &attempt, const ImposedSelector &selector)
{
    attempt.pod = withNodeSelector(attempt.pod, selector.labels);
    attempt.explain(phrase(u"%1 keeps pods to nodes with %2.", selector.place.object, describeLabels(selector.labels)),
                    selector.place);
}

} // namespace slipway
