#include "kubechecks/features.h"

#include "gates/gates.h"

#include <array>

namespace slipway {
namespace {

struct FeatureOrigin {
    KubeFeature feature;
    int firstMinor = 0; ///< Of Kubernetes 1. From then on, the feature is on wherever no gate controls it.
    QStringView gate;
};

constexpr std::array featureOrigins{
    FeatureOrigin{KubeFeature::AffinityValuesChecked, 33, {}},
    FeatureOrigin{KubeFeature::ContainerRestartRules, 34, u"ContainerRestartRules"},
    FeatureOrigin{KubeFeature::DevicesNeedHostUsers, 34, {}},
    FeatureOrigin{KubeFeature::DynamicResources, 31, u"DynamicResourceAllocation"},
    FeatureOrigin{KubeFeature::EnvFiles, 34, u"EnvFiles"},
    FeatureOrigin{KubeFeature::HostNetworkWithUserNamespace, 35, u"UserNamespacesHostNetworkSupport"},
    FeatureOrigin{KubeFeature::HostnameOverride, 34, u"HostnameOverride"},
    FeatureOrigin{KubeFeature::ImageVolumes, 31, u"ImageVolume"},
    FeatureOrigin{KubeFeature::InPlaceResize, 31, u"InPlacePodVerticalScaling"},
    FeatureOrigin{KubeFeature::JobManagedBy, 31, u"JobManagedBy"},
    FeatureOrigin{KubeFeature::MutableSuspendedJobResources, 35, u"MutablePodResourcesForSuspendedJobs"},
    FeatureOrigin{KubeFeature::MutableVolumeAffinity, 35, u"MutablePVNodeAffinity"},
    FeatureOrigin{KubeFeature::PodLevelResources, 32, u"PodLevelResources"},
    FeatureOrigin{KubeFeature::PreferSameTraffic, 33, u"PreferSameTrafficDistribution"},
    FeatureOrigin{KubeFeature::ProcMount, 31, u"ProcMountType"},
    FeatureOrigin{KubeFeature::RelaxedDnsSearches, 32, u"RelaxedDNSSearchValidation"},
    FeatureOrigin{KubeFeature::RelaxedServiceNames, 34, u"RelaxedServiceNameValidation"},
    FeatureOrigin{KubeFeature::RelaxedVariableNames, 31, u"RelaxedEnvironmentVariableValidation"},
    FeatureOrigin{KubeFeature::ScaleTargetGroupChecked, 34, {}},
    FeatureOrigin{KubeFeature::ScaleToZero, 31, u"HPAScaleToZero"},
    FeatureOrigin{KubeFeature::ScalingTolerance, 33, u"HPAConfigurableTolerance"},
    FeatureOrigin{KubeFeature::SeLinuxChangePolicy, 32, u"SELinuxChangePolicy"},
    FeatureOrigin{KubeFeature::SeLinuxMount, 31, u"SELinuxMount"},
    FeatureOrigin{KubeFeature::ShrinkableClaims, 31, u"RecoverVolumeExpansionFailure"},
    FeatureOrigin{KubeFeature::StatefulSetMaxUnavailable, 31, u"MaxUnavailableStatefulSet"},
    FeatureOrigin{KubeFeature::StatefulSetPodsChecked, 34, {}},
    FeatureOrigin{KubeFeature::StatefulSetServiceChecked, 33, {}},
    FeatureOrigin{KubeFeature::StopSignals, 33, u"ContainerStopSignals"},
    FeatureOrigin{KubeFeature::StrayRestartPolicyDropped, 34, {}},
    FeatureOrigin{KubeFeature::StrictAddresses, 33, u"StrictIPCIDRValidation"},
    FeatureOrigin{KubeFeature::SupplementalGroupsPolicy, 31, u"SupplementalGroupsPolicy"},
    FeatureOrigin{KubeFeature::TolerationComparisons, 35, u"TaintTolerationComparisonOperators"},
    FeatureOrigin{KubeFeature::UserNamespaces, 31, u"UserNamespacesSupport"},
    FeatureOrigin{KubeFeature::VolumeAttributesClasses, 31, u"VolumeAttributesClass"},
    FeatureOrigin{KubeFeature::VolumeAttributesScope, 33, {}},
    FeatureOrigin{KubeFeature::ZeroSleep, 32, u"PodLifecycleSleepActionAllowZero"},
};

/// `stateOf` gives the state of a gate that OpenShift sets. Any other keeps Kubernetes' default.
template<typename StateOf>
KubeFeatures featuresWith(const Release &release, const StateOf &stateOf)
{
    KubeFeatures features;
    for (const auto &[feature, firstMinor, gate] : featureOrigins) {
        const QString name = gate.toString();
        const bool isOnByDefault = release.gates.kubernetesGates.value(name, {.isOnByDefault = true}).isOnByDefault;
        features.set(feature, release.kubernetes >= Version{1, firstMinor} && stateOf(name).value_or(isOnByDefault));
    }
    return features;
}

/// The Network configuration can widen the default range.
PortRange nodePortsOf(const ClusterReader &cluster)
{
    const ObjectPtr network = cluster.find(kinds::networkConfig, u"cluster"_s);
    const QByteArrayList ends =
        network ? network->value["spec"]["serviceNodePortRange"].utf8().split('-') : QByteArrayList();
    return ends.size() == 2 ? PortRange{ends.first().toInt(), ends.last().toInt()} : KubeFeatures().nodePorts;
}

} // namespace

KubeFeatures kubeFeaturesOf(const Release &release, const Gates &gates)
{
    return featuresWith(release, [&](const QString &name) {
        return gates.states.contains(name) ? std::optional(gates.isOn(name)) : std::nullopt;
    });
}

KubeFeatures kubeFeaturesOf(const ClusterReader &cluster, const Release &release, const QString &featureSet)
{
    const auto stateInSet = [&](const QString &name) {
        const auto gate = release.gates.gates.constFind(name);
        return gate == release.gates.gates.cend() ? std::nullopt : std::optional(release.isOn(*gate, featureSet));
    };
    KubeFeatures features = featureSet == featureSets::custom ? kubeFeaturesOf(release, resolveGates(cluster, release))
                                                              : featuresWith(release, stateInSet);
    features.nodePorts = nodePortsOf(cluster);
    return features;
}

} // namespace slipway
