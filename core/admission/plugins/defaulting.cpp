// Follows kubernetes/kubernetes, pkg/apis/core/v1/defaults.go.
#include "admission/admissionkinds.h"
#include "admission/decoding.h"
#include "admission/plugins/plugin.h"
#include "admission/resources.h"

namespace slipway {
namespace {

const char *pullPolicyFor(const QByteArray &image)
{
    const qsizetype at = image.indexOf('@');
    const QByteArray name = at < 0 ? image : image.first(at);
    const qsizetype colon = name.lastIndexOf(':');
    const bool hasTag = colon > name.lastIndexOf('/');
    return (hasTag ? name.endsWith(":latest") : at < 0 && !image.isEmpty()) ? "Always" : "IfNotPresent";
}

Value withHostPorts(const Value &container)
{
    Value::Items ports = container["ports"].items();
    for (Value &port : ports) {
        if (!port["hostPort"].exists())
            port = port.with("hostPort", port["containerPort"]);
    }
    return container.with("ports", unlessZero(Value::list(ports)));
}

Value withVolumeSources(const Value &pod, const AdmissionGates &gates)
{
    Value::Items volumes = pod["spec"]["volumes"].items();
    for (Value &volume : volumes) {
        if (volumeSourceOf(volume).isEmpty())
            volume = volume.with("emptyDir", Value::map());
        if (const Value image = volume["image"];
            gates.hasImageVolumes && image.exists() && image["pullPolicy"].isZero())
            volume = volume.with("image", image.with("pullPolicy", pullPolicyFor(image["reference"].utf8())));
    }
    return volumes.isEmpty() ? pod : withSpec(pod, "volumes", Value::list(volumes));
}

/// The defaults that depend on other fields. Decoding has set the constant ones.
void deriveDefaults(Attempt &attempt)
{
    bool hasCopiedLimits = false;
    attempt.pod =
        withContainers(withVolumeSources(attempt.pod, attempt.context.settings.gates), [&](const Container &container) {
            Value changed = attempt.spec()["hostNetwork"].toBool() ? withHostPorts(container.value) : container.value;
            if (!container["imagePullPolicy"].exists())
                changed = changed.with("imagePullPolicy", pullPolicyFor(container["image"].utf8()));
            const Value requests = withMissing(container.requests(), container.limits());
            if (requests == container.requests())
                return changed;
            hasCopiedLimits = true;
            return withResources(changed, requests, container.limits());
        });
    const Value account =
        attempt.spec()[attempt.spec()["serviceAccountName"].exists() ? "serviceAccountName" : "serviceAccount"];
    if (account.exists())
        attempt.pod = withAccountName(attempt.pod, account);
    attempt.explainAsRoutine(hasCopiedLimits ? u"Fills in the API's defaults, and takes limits for missing requests."_s
                                             : u"Fills in the API's defaults."_s);
}

void decodePod(Attempt &attempt)
{
    const Decoded decoded = decodeAs(Field(attempt.pod, {}, {}), kinds::pod);
    for (const auto &[path, message] : decoded.faults)
        attempt.refuse({path, message});
    for (const auto &[path, message] : decoded.unknownFields) {
        const Finding dropped(Rule::AdmissionInputInvalid, attempt.verdict.placeOf(path),
                              u"The API server drops a field of the pod. "_s + message);
        attempt.verdict.findings.append(dropped.as(Severity::Warning));
    }
    if (attempt.isRefused())
        return;
    const bool wasStored = !attempt.context.settings.request.isCreate || attempt.verdict.source->kind != "Pod";
    attempt.pod = wasStored ? withoutEmptyGroups(decoded.value) : decoded.value;
    deriveDefaults(attempt);
    // A stored pod already has its QoS class.
    if (!attempt.context.settings.request.isCreate)
        attempt.pod = withQosStatus(attempt.pod);
}

} // namespace

const Plugin plugins::defaulting{
    .name = "Defaulting"_L1,
    .purpose = u"Reads the pod into the API's types, and fills in what it leaves out.",
    .mutate = decodePod,
};

} // namespace slipway
