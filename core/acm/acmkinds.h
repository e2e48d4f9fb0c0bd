#pragma once

#include "identity/kind.h"

// The kinds of Advanced Cluster Management, whose upstream is Open Cluster Management.
namespace slipway::acm {

inline constexpr QByteArrayView policyGroup("policy.open-cluster-management.io");
inline constexpr QByteArrayView clusterGroup("cluster.open-cluster-management.io");

inline constexpr Kind policyKind{policyGroup, "Policy"};
inline constexpr Kind configurationPolicyKind{policyGroup, "ConfigurationPolicy"};
inline constexpr Kind operatorPolicyKind{policyGroup, "OperatorPolicy"};
inline constexpr Kind policySetKind{policyGroup, "PolicySet"};
inline constexpr Kind placementBindingKind{policyGroup, "PlacementBinding"};
inline constexpr Kind placementKind{clusterGroup, "Placement"};
inline constexpr Kind placementRuleKind{"apps.open-cluster-management.io", "PlacementRule"};
inline constexpr Kind managedClusterKind{clusterGroup, "ManagedCluster"};
inline constexpr Kind clusterSetKind{clusterGroup, "ManagedClusterSet"};
inline constexpr Kind clusterSetBindingKind{clusterGroup, "ManagedClusterSetBinding"};
inline constexpr Kind clusterInstanceKind{"siteconfig.open-cluster-management.io", "ClusterInstance"};

} // namespace slipway::acm
