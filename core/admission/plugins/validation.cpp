// Follows kubernetes/kubernetes, pkg/registry/core/pod/strategy.go and pkg/apis/core/validation/validation.go.
#include "admission/plugins/plugin.h"
#include "admission/resources.h"
#include "kubechecks/pod/podspec.h"

namespace slipway {
namespace {

Value withoutImageVolumes(const Value &pod)
{
    Value::Items volumes = pod["spec"]["volumes"].items();
    QByteArrayList dropped;
    for (const Value &volume : std::as_const(volumes)) {
        if (volume["image"].exists())
            dropped.append(volume["name"].utf8());
    }
    const auto isDropped = [&](const Value &named) { return dropped.contains(named["name"].utf8()); };
    if (volumes.removeIf(isDropped) == 0)
        return pod;
    return withContainers(withSpec(pod, "volumes", unlessZero(Value::list(volumes))), [&](const Container &container) {
        Value::Items mounts = container["volumeMounts"].items();
        mounts.removeIf(isDropped);
        return container.value.with("volumeMounts", unlessZero(Value::list(mounts)));
    });
}

Value withoutGatedFields(Value pod, const AdmissionGates &gates)
{
    if (!gates.hasImageVolumes)
        pod = withoutImageVolumes(pod);
    if (!gates.hasUserNamespaces)
        pod = withSpec(pod, "hostUsers", {});
    if (gates.hasProcMount)
        return pod;
    return withContainers(pod, [](const Container &container) {
        const Value &context = container.security();
        return context["procMount"].exists()
            ? container.value.with("securityContext", context.with("procMount", "Default"))
            : container.value;
    });
}

QList<kubechecks::FieldFault> faultsOfPod(const Value &value, const KubeFeatures &features)
{
    kubechecks::Checking checking(Field(value, {}, {}), features);
    const kubechecks::Input pod = checking.root();
    pod["metadata"]["name"].checkForm(NameForm::DnsSubdomain);
    kubechecks::checkTemplateMetadata(pod);
    kubechecks::checkPodSpec(pod["spec"], kubechecks::PodForm::Pod);
    return checking.faults();
}

void validateWholePod(Attempt &attempt)
{
    const Value kept = withoutGatedFields(attempt.pod, attempt.context.settings.gates);
    const bool hasDropped = kept != attempt.pod;
    attempt.pod = withQosStatus(withoutEmptyGroups(kept));
    if (hasDropped)
        attempt.explain(
            u"Drops hostUsers, procMount or an image volume, whose feature gate is off, and sets the QoS class."_s);
    else
        attempt.explainAsRoutine(phrase(u"Sets the QoS class %1.", attempt.pod["status"]["qosClass"].utf8()));
    for (const kubechecks::FieldFault &fault : faultsOfPod(attempt.pod, attempt.context.settings.features)) {
        attempt.refuse({fault.path, fault.cause, fault.remedy});
        Finding &finding = attempt.trace.findings.last();
        finding = finding.withFix(fault.fix);
    }
}

} // namespace

const Plugin plugins::validation{
    .name = "Validation"_L1,
    .purpose = u"Checks the pod as the mutating plugins left it against the rules of the API.",
    .validate = validateWholePod,
};

} // namespace slipway
