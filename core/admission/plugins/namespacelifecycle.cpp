// Follows kubernetes/kubernetes, staging/src/k8s.io/apiserver/pkg/admission/plugin/namespace/lifecycle/admission.go.
#include "admission/plugins/plugin.h"

namespace slipway {
namespace {

void requireLiveNamespace(Attempt &attempt)
{
    const Project &project = attempt.project;
    if (project.presence == Project::Presence::Missing)
        attempt.refuse({{"metadata", "namespace"},
                        phrase(u"There is no Namespace %1.", project.name()),
                        u"Add it to the workspace."_s});
    else if (project.nameSpace->value["status"]["phase"].utf8() == "Terminating")
        attempt.refuse({{"metadata", "namespace"},
                        phrase(u"The namespace %1 is being deleted.", project.name()),
                        u"Wait until it is gone and create it anew, or use another."_s},
                       project.nameSpace->field()["status"]["phase"].place());
}

} // namespace

const Plugin plugins::namespaceLifecycle{
    .name = "NamespaceLifecycle"_L1,
    .purpose = u"Refuses a pod whose namespace is missing or being deleted.",
    .mutate = requireLiveNamespace,
};

} // namespace slipway
