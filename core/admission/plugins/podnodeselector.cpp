// Follows kubernetes/kubernetes, plugin/pkg/admission/podnodeselector/admission.go.
#include "admission/plugins/imposing.h"

namespace slipway {
namespace {

std::optional<ImposedSelector> annotatedSelector(Attempt &attempt)
{
    if (attempt.project.nameSpace->annotation(nodeSelectorAnnotation).isZero())
        return std::nullopt;
    return readSelectorOrRefuse(attempt, attempt.project.annotations()[nodeSelectorAnnotation]);
}

void addAnnotatedSelector(Attempt &attempt)
{
    if (const auto selector = annotatedSelector(attempt))
        impose(attempt, *selector);
}

} // namespace

const Plugin plugins::podNodeSelector{
    .name = "PodNodeSelector"_L1,
    .purpose = u"Adds the selector in the namespace's annotation scheduler.alpha.kubernetes.io/node-selector.",
    .mutate = addAnnotatedSelector,
    .validate = [](Attempt &attempt) { annotatedSelector(attempt); },
};

} // namespace slipway
