// Follows openshift/kubernetes, openshift-kube-apiserver/admission/autoscaling/mixedcpus/admission.go.
#include "admission/plugins/plugin.h"
#include "admission/resources.h"

namespace slipway {
namespace {

void grantSharedCpus(Attempt &attempt)
{
    constexpr const char *resource = "workload.openshift.io/enable-shared-cpus";
    constexpr const char *permission = "workload.mixedcpus.openshift.io/allowed";
    QList<Container> apps = containersOf(attempt.pod);
    apps.removeIf([](const Container &container) { return container.isInit; });
    for (const Container &container : std::as_const(apps)) {
        const auto request = Quantity::of(container.requests()[resource]);
        if (!request || attempt.isRefused())
            continue;
        const FieldPath field = container.path({"resources", "requests", resource});
        if (!attempt.project.nameSpace->annotation(permission).exists()) {
            attempt.refuse(
                {field, u"The namespace does not allow shared CPUs."_s, phrase(u"Annotate it with %1.", permission)});
        } else if (!isEachGuaranteed(apps)) {
            attempt.refuse({field, u"Shared CPUs are only for Guaranteed pods."_s,
                            u"Give each container cpu and memory limits that equal its requests."_s});
        } else if (request->toInteger() > 1) {
            attempt.refuse({field, phrase(u"%1 is a switch, not an amount.", resource), u"Request 1."_s});
        } else {
            attempt.pod = withAnnotation(attempt.pod, "cpu-shared.crio.io/"_ba + container.name(), "enable");
            attempt.explain(u"Tells CRI-O which containers may use the shared CPUs."_s,
                            attempt.project.annotations()[permission].place());
        }
    }
}

} // namespace

const Plugin plugins::mixedCpus{
    .name = "autoscaling.openshift.io/MixedCPUs"_L1,
    .purpose = u"Lets a Guaranteed container use the shared CPUs beside its own.",
    .mutate = grantSharedCpus,
};

} // namespace slipway
