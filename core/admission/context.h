#pragma once

#include "admission/adjusters.h"
#include "admission/nodefit.h"
#include "admission/scc/access.h"
#include "admission/security/labels.h"
#include "gates/gates.h"
#include "release/admissionfacts.h"

namespace slipway {

/// The feature gates that admission reads.
struct AdmissionGates {
    bool enforcesPodSecurity = false;
    bool hasUserNamespaces = false;
    bool hasUserNamespaceStandards = false;
    bool hasHostNetworkWithUserNamespace = false;
    bool hasImageVolumes = false;
    bool hasProcMount = false;
    bool hasStoragePolicy = false;

    bool operator==(const AdmissionGates &) const = default;
};

/// What an `AdmissionContext` is made from, beside the objects that it looks up.
struct AdmissionSettings {
    PodRequest request;
    Version release;
    Version kubernetes;
    Topology topology = Topology::Standalone;
    AdmissionGates gates;

    bool operator==(const AdmissionSettings &) const = default;
};

/// What admission knows of the cluster beside namespaces and nodes: the workspace's objects over the built-in ones.
struct AdmissionContext {
    AdmissionSettings settings;
    Inputs inputs;
    const AdmissionFacts &facts;
    QList<Scc> sccs; ///< In the order tried.
    SccRoles sccRoles;
    QList<SccGrant> grants;
    Objects userGroups;
    Objects priorityClasses;
    Objects runtimeClasses;
    Objects csiDrivers;

    Field defaultNodeSelector;
    bool isPartitioned = false; ///< CPU partitioning is on for all nodes.
    bool isSingleNode = false;
    QList<AdjusterRule> adjusters;
    Findings findings;

    UserNamespaceRelief userNamespaceRelief() const;
};

using AdmissionContextPtr = std::shared_ptr<const AdmissionContext>;

/// `previous` itself if nothing that it was made from has changed.
AdmissionContextPtr admissionContextOf(const ClusterReader &cluster, const Release &release, const Gates &gates,
                                       const PodRequest &request, const AdmissionContextPtr &previous);

/// Sorted by name. The workspace keeps two copies apart if they differ in a namespace that the server ignores or fills
/// in.
Objects lastOfEachName(const Objects &objects);
/// Null if there is none.
ObjectPtr objectNamed(const Objects &objects, const QString &name);
QStringList namesOf(const Objects &objects);

} // namespace slipway
