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

/// Those of the catalogue, which a test holds this list to, and a few of common add-ons.
constexpr std::array otherClusterScopedKinds{
    Kind{"", "ComponentStatus"},
    Kind{"", "Namespace"},
    Kind{"", "Node"},
    Kind{"", "PersistentVolume"},
    Kind{"apiextensions.openshift.io", "CompatibilityRequirement"},
    Kind{"apiserver.openshift.io", "APIRequestCount"},
    Kind{"authentication.k8s.io", "SelfSubjectReview"},
    Kind{"authentication.k8s.io", "TokenReview"},
    Kind{"authorization.k8s.io", "SelfSubjectAccessReview"},
    Kind{"authorization.k8s.io", "SelfSubjectRulesReview"},
    Kind{"authorization.k8s.io", "SubjectAccessReview"},
    Kind{"authorization.openshift.io", "ClusterRole"},
    Kind{"authorization.openshift.io", "ClusterRoleBinding"},
    Kind{"authorization.openshift.io", "ResourceAccessReview"},
    Kind{"authorization.openshift.io", "SubjectAccessReview"},
    Kind{"autoscaling.openshift.io", "ClusterAutoscaler"},
    Kind{"certificates.k8s.io", "CertificateSigningRequest"},
    Kind{"cloud.network.openshift.io", "CloudPrivateIPConfig"},
    Kind{"cluster.open-cluster-management.io", "ManagedCluster"},
    Kind{"etcd.openshift.io", "PacemakerCluster"},
    Kind{"frrk8s.metallb.io", "FRRNodeState"},
    Kind{"gateway.networking.k8s.io", "GatewayClass"},
    Kind{"groupsnapshot.storage.k8s.io", "VolumeGroupSnapshotClass"},
    Kind{"groupsnapshot.storage.k8s.io", "VolumeGroupSnapshotContent"},
    Kind{"helm.openshift.io", "HelmChartRepository"},
    Kind{"image.openshift.io", "Image"},
    Kind{"image.openshift.io", "ImageSignature"},
    Kind{"imageregistry.operator.openshift.io", "Config"},
    Kind{"imageregistry.operator.openshift.io", "ImagePruner"},
    Kind{"insights.openshift.io", "DataGather"},
    Kind{"k8s.ovn.org", "AdminPolicyBasedExternalRoute"},
    Kind{"k8s.ovn.org", "ClusterNetworkConnect"},
    Kind{"k8s.ovn.org", "ClusterUserDefinedNetwork"},
    Kind{"k8s.ovn.org", "EgressIP"},
    Kind{"k8s.ovn.org", "RouteAdvertisements"},
    Kind{"k8s.ovn.org", "VTEP"},
    Kind{"metal3.io", "Provisioning"},
    Kind{"networking.k8s.io", "IPAddress"},
    Kind{"networking.k8s.io", "IngressClass"},
    Kind{"networking.k8s.io", "ServiceCIDR"},
    Kind{"nmstate.io", "NodeNetworkConfigurationPolicy"},
    Kind{"olm.operatorframework.io", "ClusterCatalog"},
    Kind{"olm.operatorframework.io", "ClusterExtension"},
    Kind{"operators.coreos.com", "OLMConfig"},
    Kind{"operators.coreos.com", "Operator"},
    Kind{"policy.networking.k8s.io", "AdminNetworkPolicy"},
    Kind{"policy.networking.k8s.io", "BaselineAdminNetworkPolicy"},
    Kind{"quota.openshift.io", "ClusterResourceQuota"},
    Kind{"rbac.authorization.k8s.io", "ClusterRole"},
    Kind{"rbac.authorization.k8s.io", "ClusterRoleBinding"},
    Kind{"resource.k8s.io", "DeviceClass"},
    Kind{"resource.k8s.io", "DeviceTaintRule"},
    Kind{"resource.k8s.io", "ResourceSlice"},
    Kind{"samples.operator.openshift.io", "Config"},
    Kind{"scheduling.k8s.io", "PriorityClass"},
    Kind{"security.internal.openshift.io", "RangeAllocation"},
    Kind{"security.openshift.io", "RangeAllocation"},
    Kind{"security.openshift.io", "SecurityContextConstraints"},
    Kind{"snapshot.storage.k8s.io", "VolumeSnapshotClass"},
    Kind{"snapshot.storage.k8s.io", "VolumeSnapshotContent"},
    Kind{"template.openshift.io", "BrokerTemplateInstance"},
};

} // namespace

bool isClusterScoped(Kind kind)
{
    if (std::ranges::contains(clusterScopedGroups, kind.group))
        return !std::ranges::contains(namespacedExceptions, kind);
    return std::ranges::contains(otherClusterScopedKinds, kind);
}

} // namespace slipway
