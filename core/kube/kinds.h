#pragma once

#include "identity/kind.h"

namespace slipway {

namespace groups {
inline constexpr QByteArrayView core("");
inline constexpr QByteArrayView config("config.openshift.io");
inline constexpr QByteArrayView hypershift("hypershift.openshift.io");
inline constexpr QByteArrayView machineConfiguration("machineconfiguration.openshift.io");
inline constexpr QByteArrayView operators("operator.openshift.io");
} // namespace groups

namespace kinds {
inline constexpr Kind apiServer{groups::config, "APIServer"};
inline constexpr Kind clusterImagePolicy{groups::config, "ClusterImagePolicy"};
inline constexpr Kind clusterOperator{groups::config, "ClusterOperator"};
inline constexpr Kind clusterVersion{groups::config, "ClusterVersion"};
inline constexpr Kind configMap{groups::core, "ConfigMap"};
inline constexpr Kind containerRuntimeConfig{groups::machineConfiguration, "ContainerRuntimeConfig"};
inline constexpr Kind controllerConfig{groups::machineConfiguration, "ControllerConfig"};
inline constexpr Kind customResourceDefinition{"apiextensions.k8s.io", "CustomResourceDefinition"};
inline constexpr Kind dnsConfig{groups::config, "DNS"};
inline constexpr Kind featureGate{groups::config, "FeatureGate"};
inline constexpr Kind hostedCluster{groups::hypershift, "HostedCluster"};
inline constexpr Kind hostedControlPlane{groups::hypershift, "HostedControlPlane"};
inline constexpr Kind imageConfig{groups::config, "Image"};
inline constexpr Kind imageContentSourcePolicy{groups::operators, "ImageContentSourcePolicy"};
inline constexpr Kind imageDigestMirrorSet{groups::config, "ImageDigestMirrorSet"};
inline constexpr Kind imagePolicy{groups::config, "ImagePolicy"};
inline constexpr Kind imageTagMirrorSet{groups::config, "ImageTagMirrorSet"};
inline constexpr Kind infrastructure{groups::config, "Infrastructure"};
inline constexpr Kind kubeletConfig{groups::machineConfiguration, "KubeletConfig"};
inline constexpr Kind machineConfig{groups::machineConfiguration, "MachineConfig"};
inline constexpr Kind machineConfigPool{groups::machineConfiguration, "MachineConfigPool"};
inline constexpr Kind machineConfiguration{groups::operators, "MachineConfiguration"};
inline constexpr Kind nameSpace{groups::core, "Namespace"};
inline constexpr Kind networkConfig{groups::config, "Network"};
inline constexpr Kind networkOperator{groups::operators, "Network"};
inline constexpr Kind node{groups::core, "Node"};
inline constexpr Kind nodeConfig{groups::config, "Node"};
inline constexpr Kind nodePool{groups::hypershift, "NodePool"};
inline constexpr Kind performanceProfile{"performance.openshift.io", "PerformanceProfile"};
inline constexpr Kind proxy{groups::config, "Proxy"};
inline constexpr Kind scheduler{groups::config, "Scheduler"};
inline constexpr Kind secret{groups::core, "Secret"};
inline constexpr Kind tuned{"tuned.openshift.io", "Tuned"};
} // namespace kinds

namespace labels {
inline constexpr const char *role = "machineconfiguration.openshift.io/role";
inline constexpr const char *builtInPool = "machineconfiguration.openshift.io/mco-built-in";
inline constexpr const char *poolPrefix = "pools.operator.machineconfiguration.openshift.io/";
} // namespace labels

namespace annotations {
inline constexpr const char *generatedBy = "machineconfiguration.openshift.io/generated-by-controller-version";
inline constexpr const char *nameSuffix = "machineconfiguration.openshift.io/mc-name-suffix";
inline constexpr const char *osImageOverridden = "machineconfiguration.openshift.io/os-image-url-overridden";
inline constexpr const char *releaseVersion = "machineconfiguration.openshift.io/release-image-version";
} // namespace annotations

} // namespace slipway
