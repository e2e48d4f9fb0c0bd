// Follows api/internal/builtins/ReplicaCountTransformer.go of kubernetes-sigs/kustomize.
#include "kustomize/replicas.h"

#include <algorithm>

namespace slipway::kustomize {

void setReplicas(BuildJob &job, const Field &entry, const FieldSpecs &specs, ResourceSet &resources)
{
    const QByteArray name = entry["name"]->utf8();
    const Field count = entry["count"];
    bool isFound = false;
    for (const qsizetype index : resources.everNamed(name)) {
        const auto isMeant = [&](const ResourceId &id) {
            return id.name == name
                && std::ranges::any_of(specs, [&](const FieldSpec &spec) { return spec.type.selects(id.type); });
        };
        if (std::ranges::none_of(resources.at(index).allIds(), isMeant))
            continue;
        isFound = true;
        changeFields(job, count, resources, index, specs,
                     [&](const Value &, Position position) { return Value(count->toInteger(), position); });
    }
    if (!isFound) {
        job.failUnlessPartial(entry,
                              phrase(u"No Deployment, ReplicaSet, StatefulSet or ReplicationController is named %1. "
                                     "Correct the name, or use a patch for another kind.",
                                     quoted(toText(name))));
    }
}

} // namespace slipway::kustomize
