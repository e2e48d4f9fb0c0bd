// Follows openshift/kubernetes, openshift-kube-apiserver/admission/scheduler/nodeenv/admission.go.
#include "admission/plugins/imposing.h"

namespace slipway {
namespace {

void checkNamedNode(Attempt &attempt, const ImposedSelector &selector)
{
    const QByteArray &name = attempt.spec()["nodeName"].utf8();
    const ObjectPtr node = name.isEmpty() ? nullptr : attempt.askAboutNodes().find(name);
    if (name.isEmpty() || (node && hasAllLabels(node->labels(), selector.labels)))
        return;
    attempt.refuse({{"spec", "nodeName"},
                    phrase(u"%1 keeps pods to nodes with %2, and %3 is %4.", selector.place.object,
                           describeLabels(selector.labels), name, node ? "not one of them" : "not in the workspace"),
                    u"Name such a node, or remove nodeName."_s},
                   selector.place);
}

/// Returns nothing if the project has no selector, or if the pod is refused.
std::optional<ImposedSelector> projectSelector(Attempt &attempt)
{
    constexpr const char *annotation = "openshift.io/node-selector";
    const Object &nameSpace = *attempt.project.nameSpace;
    if (nameSpace.annotation(nodeSelectorAnnotation).exists()) {
        attempt.explainAsRoutine(u"The namespace has Kubernetes' own node selector annotation, which takes over."_s);
        return std::nullopt;
    }
    const Field setting = nameSpace.annotation(annotation).exists() ? attempt.project.annotations()[annotation]
                                                                    : attempt.context.defaultNodeSelector;
    if (setting->isZero() || (setting->isString() && setting->utf8().trimmed().isEmpty()))
        return std::nullopt;
    const auto selector = readSelectorOrRefuse(attempt, setting);
    if (selector)
        checkNamedNode(attempt, *selector);
    return attempt.isRefused() ? std::nullopt : selector;
}

void addProjectSelector(Attempt &attempt)
{
    if (const auto selector = projectSelector(attempt))
        impose(attempt, *selector);
}

void checkProjectSelector(Attempt &attempt)
{
    const auto selector = projectSelector(attempt);
    if (selector && !hasAllLabels(attempt.spec()["nodeSelector"], selector->labels))
        attempt.refuse({{"spec", "nodeSelector"},
                        phrase(u"%1 demands %2, and a later plugin took a key of that away.", selector->place.object,
                               describeLabels(selector->labels)),
                        u"Give the namespace an empty annotation openshift.io/node-selector."_s},
                       selector->place);
}

} // namespace

const Plugin plugins::originPodNodeEnvironment{
    .name = "scheduling.openshift.io/OriginPodNodeEnvironment"_L1,
    .purpose = u"Adds the project's node selector, or else the cluster's default one.",
    .mutate = addProjectSelector,
    .validate = checkProjectSelector,
};

} // namespace slipway
