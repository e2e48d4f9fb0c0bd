#include "identity/scope.h"

#include <algorithm>
#include <array>

namespace slipway {
namespace {

/// All kinds of these groups are cluster-scoped, but for the exceptions below.
constexpr auto clusterScopedGroups = std::to_array<QByteArrayView>({
    "admissionregistration.k8s.io",
    "apiextensions.k8s.io",
    "apiregistration.k8s.io",
    "config.openshift.io",
    "console.openshift.io",
    "flowcontrol.apiserver.k8s.io",
    "machineconfiguration.openshift.io",
    "node.k8s.io",
    "oauth.openshift.io",
    "operator.openshift.io",
    "performance.openshift.io",
    "project.openshift.io",
    "storage.k8s.io",
    "user.openshift.io",
});

constexpr std::array namespacedExceptions{
    Kind{"config.openshift.io", "ImagePolicy"},
    Kind{"operator.openshift.io", "IngressController"},
    Kind{"storage.k8s.io", "CSIStorageCapacity"},
};

constexpr std::array otherClusterScopedKinds{
    Kind{"", "Namespace"},
    Kind{"", "Node"},
    Kind{"", "PersistentVolume"},
    Kind{"certificates.k8s.io", "CertificateSigningRequest"},
    Kind{"cluster.open-cluster-management.io", "ManagedCluster"},
    Kind{"imageregistry.operator.openshift.io", "Config"},
    Kind{"networking.k8s.io", "IngressClass"},
    Kind{"nmstate.io", "NodeNetworkConfigurationPolicy"},
    Kind{"quota.openshift.io", "ClusterResourceQuota"},
    Kind{"rbac.authorization.k8s.io", "ClusterRole"},
    Kind{"rbac.authorization.k8s.io", "ClusterRoleBinding"},
    Kind{"scheduling.k8s.io", "PriorityClass"},
    Kind{"security.openshift.io", "SecurityContextConstraints"},
};

} // namespace

bool isClusterScoped(Kind kind)
{
    if (std::ranges::contains(clusterScopedGroups, kind.group))
        return !std::ranges::contains(namespacedExceptions, kind);
    return std::ranges::contains(otherClusterScopedKinds, kind);
}

} // namespace slipway
