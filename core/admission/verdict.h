#pragma once

#include "admission/project.h"

namespace slipway {

struct Plugin;

/// What the chain makes of one pod. The steps that led there take twenty times the memory of the pod's manifest, so
/// they are worked out on request: see `traceOf()`.
struct PodVerdict {
    ObjectPtr source; ///< The Pod or workload.
    ProjectPtr project;
    std::shared_ptr<const NodeIndex> nodeIndex;
    const Plugin *refuser = nullptr; ///< Null if the pod is admitted.
    QString scc; ///< The chosen SCC, even if a later step refuses.
    NodeFitPtr nodes; ///< Null for a refused pod.
    bool hasAskedAboutNodes = false; ///< A step depended on the nodes, so the verdict holds only for these nodes.
    Findings findings;

    bool isAllowed() const { return !refuser; }
    /// Whether the pod is admitted and the cluster has Nodes, but none of them fits.
    bool staysPending() const { return nodes && !nodes->allNodes.isEmpty() && nodes->count == 0; }
    /// The name of the step that refuses; empty if none does.
    QString deniedBy() const;
    const QString &nameSpace() const { return project->name(); }
    /// "NAMESPACE/Kind/name": the same in every review that has this workload.
    QString key() const;
    /// Where a field of the pod is written in the source, or its nearest ancestor that is.
    Place placeOf(const FieldPath &field) const;
};

using PodVerdictPtr = std::shared_ptr<const PodVerdict>;

} // namespace slipway
