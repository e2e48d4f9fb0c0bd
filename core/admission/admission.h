#pragma once

#include "admission/podrequest.h"
#include "gates/gates.h"

#include <functional>
#include <stop_token>

// What the API server does to each pod on create: what it fills in, what it refuses, and where the pod can run.
namespace slipway {

class NodeIndex;
struct AdmissionContext;
struct PodVerdict; // Defined in "admission/verdict.h".
struct Project;

struct Admission {
    QList<std::shared_ptr<const PodVerdict>> pods; ///< One for each of the user's Pods and workloads, in input order.
    std::shared_ptr<const AdmissionContext> context; ///< Null if the workspace has nothing for admission to read.
    QHash<QString, std::shared_ptr<const Project>> projects;
    std::shared_ptr<const NodeIndex> nodes; ///< Null if `context` is null.
    Findings findings;
};

struct AdmitOptions {
    PodRequest request;
    /// Chooses the Pods and workloads to judge. If it is empty, all are judged.
    std::function<bool(const Object &)> includes;
    /// An earlier result, whose verdicts are reused where their inputs are the same.
    const Admission *previous = nullptr;
    std::stop_token stop; ///< A stopped result is incomplete, and must be dropped.
};

Admission admit(const ClusterReader &cluster, const Release &release, const Gates &gates,
                const AdmitOptions &options = {});

/// Runs admission for the same manifests and release, with the gates of a cluster of that topology.
Admission admitAs(Topology topology, const Cluster &cluster, Version release, const AdmitOptions &options);

/// False for a workload with a `metadata.uid`: a cluster has admitted it already, under rights that the workspace may
/// not show.
bool awaitsAdmission(const Object &workload);

} // namespace slipway
