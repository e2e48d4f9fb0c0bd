// Follows kubernetes/kubernetes, pkg/apis/core/v1/defaults.go.
#include "admission/admissionkinds.h"
#include "admission/decoding.h"
#include "admission/plugins/plugin.h"
#include "admission/resources.h"
#include "kubechecks/defaults.h"

#include <algorithm>

namespace slipway {
namespace {

/// The defaults that depend on other fields. Decoding has set the constant ones.
void deriveDefaults(Attempt &attempt)
{
    const QList<Container> written = containersOf(attempt.pod);
    attempt.pod = kubechecks::withPodDefaults(attempt.pod);
    const bool hasCopiedLimits =
        !std::ranges::equal(written, containersOf(attempt.pod), {}, &Container::requests, &Container::requests);
    attempt.explainAsRoutine(hasCopiedLimits ? u"Fills in the API's defaults, and takes limits for missing requests."_s
                                             : u"Fills in the API's defaults."_s);
}

void decodePod(Attempt &attempt)
{
    const Decoded decoded = decodeAs(Field(attempt.pod, {}, {}), kinds::pod);
    for (const auto &[path, message] : decoded.faults)
        attempt.refuse({path, message});
    for (const auto &[path, message] : decoded.unknownFields) {
        const Finding dropped(Rule::AdmissionInputInvalid, attempt.trace.placeOf(path),
                              u"The API server drops a field of the pod. "_s + message);
        attempt.trace.findings.append(dropped.as(Severity::Warning));
    }
    if (attempt.isRefused())
        return;
    const bool wasStored = !attempt.context.settings.request.isCreate || attempt.trace.source->kind != "Pod";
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
