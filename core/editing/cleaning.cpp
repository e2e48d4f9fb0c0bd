#include "editing/cleaning.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

constexpr std::array serverMetadata{"uid",
                                    "resourceVersion",
                                    "generation",
                                    "creationTimestamp",
                                    "deletionTimestamp",
                                    "deletionGracePeriodSeconds",
                                    "selfLink",
                                    "managedFields",
                                    "ownerReferences",
                                    "finalizers"};
constexpr auto toolAnnotations = std::to_array<QByteArrayView>(
    {"kubectl.kubernetes.io/last-applied-configuration", "deployment.kubernetes.io/revision", createOnlyAnnotation});
constexpr auto allocatedAnnotations = std::to_array<QByteArrayView>(
    {"openshift.io/sa.scc.mcs", "openshift.io/sa.scc.uid-range", "openshift.io/sa.scc.supplemental-groups"});

Value cleanedMetadata(const Object &object)
{
    Value metadata = object.value["metadata"];
    for (const char *key : serverMetadata)
        metadata = metadata.without(key);
    Value::Members annotations = metadata["annotations"].members();
    annotations.removeIf([&](const Value::Member &annotation) {
        const QByteArrayView key = annotation.key;
        return key.startsWith(payloadAnnotationPrefix) || std::ranges::contains(toolAnnotations, key)
            || (object.is(kinds::nameSpace) && std::ranges::contains(allocatedAnnotations, key));
    });
    return metadata.with("annotations", unlessZero(Value::map(annotations)));
}

} // namespace

Value withoutClusterFields(const Object &object)
{
    Value cleaned = object.value.without("status").with("metadata", cleanedMetadata(object));
    const auto removeFromSpec = [&](const char *key) { cleaned = withValueAt(cleaned, {"spec", key}, {}); };
    // Applying an old configuration would point the pool's nodes at that rendered config.
    if (object.is(kinds::machineConfigPool))
        removeFromSpec("configuration");
    if (object.is(kinds::nameSpace))
        removeFromSpec("finalizers");
    if (object.is({groups::core, "Service"})) {
        if (cleaned["spec"]["clusterIP"].utf8() != "None")
            removeFromSpec("clusterIP");
        if (cleaned["spec"]["clusterIPs"] != Value::list({"None"}))
            removeFromSpec("clusterIPs");
    }
    return cleaned;
}

} // namespace slipway
