#pragma once

#include "kube/version.h"

#include <bitset>

namespace slipway {

class ClusterReader;
struct Gates;
struct Release;

/// What makes the API servers of two clusters check the same object differently. Most are Kubernetes' feature gates.
enum class KubeFeature {
    AffinityValuesChecked,
    ContainerRestartRules,
    DevicesNeedHostUsers,
    DynamicResources,
    EnvFiles,
    HostNetworkWithUserNamespace,
    HostnameOverride,
    ImageVolumes,
    InPlaceResize,
    JobManagedBy,
    MutableSuspendedJobResources,
    MutableVolumeAffinity,
    PodLevelResources,
    PreferSameTraffic,
    ProcMount,
    RelaxedDnsSearches,
    RelaxedServiceNames,
    RelaxedVariableNames,
    ScaleTargetGroupChecked,
    ScaleToZero,
    ScalingTolerance,
    SeLinuxChangePolicy,
    SeLinuxMount,
    ShrinkableClaims,
    StatefulSetMaxUnavailable,
    StatefulSetPodsChecked,
    StatefulSetServiceChecked,
    StopSignals,
    StrayRestartPolicyDropped,
    StrictAddresses,
    SupplementalGroupsPolicy,
    TolerationComparisons,
    UserNamespaces,
    VolumeAttributesClasses,
    VolumeAttributesScope,
    ZeroSleep,
};

struct PortRange {
    int first = 0;
    int last = 0;

    bool operator==(const PortRange &) const = default;
};

struct KubeFeatures {
    std::bitset<64> isOn;
    PortRange nodePorts{30'000, 32'767};

    bool has(KubeFeature feature) const { return isOn.test(static_cast<size_t>(feature)); }
    void set(KubeFeature feature, bool state) { isOn.set(static_cast<size_t>(feature), state); }
    bool operator==(const KubeFeatures &) const = default;
};

/// With the default node ports, which no pod depends on.
KubeFeatures kubeFeaturesOf(const Release &release, const Gates &gates);
/// For the cluster as it would be with this feature set.
KubeFeatures kubeFeaturesOf(const ClusterReader &cluster, const Release &release, const QString &featureSet);

} // namespace slipway
