#pragma once

#include "admission/adjusters.h"
#include "admission/nodefit.h"
#include "admission/scc/access.h"
#include "admission/security/labels.h"
#include "gates/gates.h"
#include "kubechecks/features.h"
#include "policy/policyset.h"
#include "release/admissionfacts.h"

namespace slipway {

/// The feature gates that admission reads.
struct AdmissionGates {
    bool enforcesPodSecurity = false;
    bool hasUserNamespaces = false;
    bool hasUserNamespaceStandards = false;
    bool hasImageVolumes = false;
    bool hasProcMount = false;
    bool hasStoragePolicy = false;

    bool operator==(const AdmissionGates &) const = default;
};

/// The inputs of an `AdmissionContext`, apart from the objects that it looks up.
struct AdmissionSettings {
    PodRequest request;
    Version release;
    Version kubernetes;
    Topology topology = Topology::Standalone;
    AdmissionGates gates;
    KubeFeatures features;
    QString featureSet;

    bool operator==(const AdmissionSettings &) const = default;
};

/// What admission knows of the cluster, apart from namespaces and nodes. The cluster's objects replace built-in ones.
struct AdmissionContext {
    AdmissionSettings settings;
    Inputs inputs;
    const AdmissionFacts &facts;
    QList<Scc> sccs; ///< In the order in which they are tried.
    SccRoles sccRoles;
    QSet<QString> sccNames;
    SccGrants grants;
    Objects userGroups;
    Objects priorityClasses;
    Objects runtimeClasses;
    Objects csiDrivers;
    PolicySetPtr policies; ///< Never null.
    KindSchemaPtr podSchema; ///< Null if there are no policies.
    QHash<QByteArray, KindSchemaPtr> workloadSchemas; ///< By kind, for those that a mutating policy names.

    Field defaultNodeSelector;
    bool isPartitioned = false; ///< CPU partitioning is on for all nodes.
    bool isSingleNode = false;
    QList<AdjusterRule> adjusters;
    Findings findings;

    UserNamespaceRelief userNamespaceRelief() const;
};

using AdmissionContextPtr = std::shared_ptr<const AdmissionContext>;

/// Returns `previous` itself if none of its inputs has changed.
AdmissionContextPtr admissionContextOf(const ClusterReader &cluster, const Release &release, const Gates &gates,
                                       const PodRequest &request, const AdmissionContextPtr &previous);

/// The last object of each name, sorted by name. A cluster can hold two copies that differ only in a namespace that the
/// server ignores or fills in.
Objects lastOfEachName(const Objects &objects);
/// The object of that name, or null.
ObjectPtr objectNamed(const Objects &objects, const QString &name);
QStringList namesOf(const Objects &objects);

} // namespace slipway
