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
                                    "ownerReferences"};
constexpr auto toolAnnotations = std::to_array<QByteArrayView>(
    {"kubectl.kubernetes.io/last-applied-configuration", "deployment.kubernetes.io/revision", createOnlyAnnotation});
constexpr auto allocatedAnnotations = std::to_array<QByteArrayView>(
    {"openshift.io/sa.scc.mcs", "openshift.io/sa.scc.uid-range", "openshift.io/sa.scc.supplemental-groups"});

Value cleanedMetadata(const Object &object)
{
    Value metadata = object.value["metadata"];
    for (const char *key : serverMetadata)
        metadata = metadata.without(key);
    const bool hasAllocations = object.is(kinds::nameSpace) && isFromCluster(object);
    Value::Members annotations = metadata["annotations"].members();
    annotations.removeIf([&](const Value::Member &annotation) {
        const QByteArrayView key = annotation.key;
        return key.startsWith(payloadAnnotationPrefix) || std::ranges::contains(toolAnnotations, key)
            || (hasAllocations && std::ranges::contains(allocatedAnnotations, key));
    });
    return metadata.with("annotations", unlessZero(Value::map(annotations)));
}

Value withoutControllerUid(const Value &metadata)
{
    const Value &labels = metadata["labels"];
    if (!labels.isMap())
        return metadata;
    return metadata.with("labels",
                         unlessZero(labels.without("controller-uid").without("batch.kubernetes.io/controller-uid")));
}

/// The API server selects a Job's pods by the Job's own UID, unless the author has taken that over.
Value withoutGeneratedSelector(Value job)
{
    if (job["spec"]["manualSelector"].toBool())
        return job;
    job = withValueAt(job, {"spec", "selector"}, {}).with("metadata", withoutControllerUid(job["metadata"]));
    return withValueAt(job, {"spec", "template", "metadata"},
                       withoutControllerUid(job["spec"]["template"]["metadata"]));
}

/// Removes what a cluster hands out. An author may write the same fields on purpose.
Value withoutAllocatedValues(const Object &object, Value cleaned)
{
    cleaned = withValueAt(cleaned, {"metadata", "finalizers"}, {});
    const auto removeFromSpec = [&](const char *key) { cleaned = withValueAt(cleaned, {"spec", key}, {}); };
    if (object.is(kinds::nameSpace))
        removeFromSpec("finalizers");
    if (object.is({groups::core, "Service"})) {
        if (cleaned["spec"]["clusterIP"].utf8() != "None")
            removeFromSpec("clusterIP");
        if (cleaned["spec"]["clusterIPs"] != Value::list({"None"}))
            removeFromSpec("clusterIPs");
    }
    return object.is({"batch", "Job"}) ? withoutGeneratedSelector(cleaned) : cleaned;
}

} // namespace

bool isFromCluster(const Object &object)
{
    return !object.value["metadata"]["uid"].isZero();
}

Value withoutClusterFields(const Object &object)
{
    Value cleaned = object.value.without("status").with("metadata", cleanedMetadata(object));
    // Applying an old configuration would point the pool's nodes at that rendered config.
    if (object.is(kinds::machineConfigPool))
        cleaned = withValueAt(cleaned, {"spec", "configuration"}, {});
    return isFromCluster(object) ? withoutAllocatedValues(object, cleaned) : cleaned;
}

} // namespace slipway
