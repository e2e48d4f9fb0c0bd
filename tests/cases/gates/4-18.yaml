---
name: "4-18-hypershift-default"
about: Default on Hypershift in 4.18
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.18 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.18.1-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
      configuration:
        featureGate:
          featureSet: ''
args: [gates, in, --release, "4.18", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.18"
  profile: Hypershift
  featureSet: Default
  upgradeable: true
  enabled: [
    AWSEFSDriverVolumeMetrics, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BareMetalLoadBalancer,
    BuildCSIVolumes, ChunkSizeMiB, CloudDualStackNodeIPs, DisableKubeletCloudCredentialProviders, ExternalOIDC,
    GCPLabelsTags, HardwareSpeed, IngressControllerLBSubnetsAWS, KMSv1, ManagedBootImages, ManagedBootImagesAWS,
    MultiArchInstallAWS, MultiArchInstallGCP, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation,
    NodeDisruptionPolicy, OnClusterBuild, PersistentIPsForVirtualization, PrivateHostedZoneAWS,
    SetEIPForNLBIngressController, StreamingCollectionEncodingToJSON, StreamingCollectionEncodingToProtobuf,
    VSphereControlPlaneMachineSet, VSphereDriverConfiguration, VSphereMultiVCenters, VSphereStaticIPs,
    ValidatingAdmissionPolicy]
  disabled: [
    AWSClusterHostedDNS, AdditionalRoutingCapabilities, AutomatedEtcdBackup, BootcNodeManagement,
    CSIDriverSharedResource, ClusterAPIInstall, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, DynamicResourceAllocation, EtcdBackendQuota, EventedPLEG,
    Example, ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS, GatewayAPI, ImageStreamImportMode,
    IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsConfigAPI, InsightsOnDemandDataGather,
    InsightsRuntimeExtractor, MachineAPIMigration, MachineAPIOperatorDisableMachineHealthCheckController,
    MachineAPIProviderOpenStack, MachineConfigNodes, MaxUnavailableStatefulSet, MetricsCollectionProfiles,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, NewOLM, NodeSwap, NutanixMultiSubnets,
    OVNObservability, OpenShiftPodSecurityAdmission, PinnedImages, PlatformOperators, ProcMountType,
    RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding, SignatureStores,
    SigstoreImageVerification, TranslateStreamCloseWebsocketRequests, UpgradeStatus, UserNamespacesPodSecurityStandards,
    UserNamespacesSupport, VSphereMultiNetworks, VolumeAttributesClass, VolumeGroupSnapshot]
  findings:
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "4-18-hypershift-devpreviewnoupgrade"
about: DevPreviewNoUpgrade on Hypershift in 4.18
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.18 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.18.1-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
      configuration:
        featureGate:
          featureSet: DevPreviewNoUpgrade
args: [gates, in, --release, "4.18", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.18"
  profile: Hypershift
  featureSet: DevPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSEFSDriverVolumeMetrics, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AutomatedEtcdBackup, AzureWorkloadIdentity, BareMetalLoadBalancer, BootcNodeManagement, BuildCSIVolumes,
    CSIDriverSharedResource, ChunkSizeMiB, CloudDualStackNodeIPs, ClusterMonitoringConfig,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, DisableKubeletCloudCredentialProviders,
    DynamicResourceAllocation, EtcdBackendQuota, Example, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings,
    GCPClusterHostedDNS, GCPLabelsTags, GatewayAPI, HardwareSpeed, ImageStreamImportMode,
    IngressControllerDynamicConfigurationManager, IngressControllerLBSubnetsAWS, InsightsConfig, InsightsConfigAPI,
    InsightsOnDemandDataGather, InsightsRuntimeExtractor, KMSv1, MachineAPIProviderOpenStack, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, MaxUnavailableStatefulSet, MetricsCollectionProfiles,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAWS, MultiArchInstallGCP, NetworkDiagnosticsConfig,
    NetworkLiveMigration, NetworkSegmentation, NodeDisruptionPolicy, NodeSwap, NutanixMultiSubnets, OVNObservability,
    OnClusterBuild, OpenShiftPodSecurityAdmission, PersistentIPsForVirtualization, PinnedImages, PlatformOperators,
    PrivateHostedZoneAWS, ProcMountType, RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding,
    SetEIPForNLBIngressController, SignatureStores, SigstoreImageVerification, StreamingCollectionEncodingToJSON,
    StreamingCollectionEncodingToProtobuf, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereControlPlaneMachineSet,
    VSphereDriverConfiguration, VSphereMultiNetworks, VSphereMultiVCenters, VSphereStaticIPs, ValidatingAdmissionPolicy,
    VolumeAttributesClass, VolumeGroupSnapshot]
  disabled: [
    ClusterAPIInstall, ClusterAPIInstallIBMCloud, EventedPLEG, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, NewOLM]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-18-hypershift-techpreviewnoupgrade"
about: TechPreviewNoUpgrade on Hypershift in 4.18
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.18 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.18.1-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
      configuration:
        featureGate:
          featureSet: TechPreviewNoUpgrade
args: [gates, in, --release, "4.18", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.18"
  profile: Hypershift
  featureSet: TechPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSEFSDriverVolumeMetrics, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AutomatedEtcdBackup, AzureWorkloadIdentity, BareMetalLoadBalancer, BootcNodeManagement, BuildCSIVolumes,
    CSIDriverSharedResource, ChunkSizeMiB, CloudDualStackNodeIPs, ClusterMonitoringConfig,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, DisableKubeletCloudCredentialProviders,
    DynamicResourceAllocation, EtcdBackendQuota, Example, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings,
    GCPClusterHostedDNS, GCPLabelsTags, HardwareSpeed, ImageStreamImportMode,
    IngressControllerDynamicConfigurationManager, IngressControllerLBSubnetsAWS, InsightsConfig, InsightsConfigAPI,
    InsightsOnDemandDataGather, InsightsRuntimeExtractor, KMSv1, MachineAPIProviderOpenStack, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, MaxUnavailableStatefulSet, MetricsCollectionProfiles,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAWS, MultiArchInstallGCP, NetworkDiagnosticsConfig,
    NetworkLiveMigration, NetworkSegmentation, NodeDisruptionPolicy, NodeSwap, NutanixMultiSubnets, OVNObservability,
    OnClusterBuild, OpenShiftPodSecurityAdmission, PersistentIPsForVirtualization, PinnedImages, PlatformOperators,
    PrivateHostedZoneAWS, ProcMountType, RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding,
    SetEIPForNLBIngressController, SignatureStores, SigstoreImageVerification, StreamingCollectionEncodingToJSON,
    StreamingCollectionEncodingToProtobuf, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereControlPlaneMachineSet,
    VSphereDriverConfiguration, VSphereMultiNetworks, VSphereMultiVCenters, VSphereStaticIPs, ValidatingAdmissionPolicy,
    VolumeAttributesClass, VolumeGroupSnapshot]
  disabled: [
    ClusterAPIInstall, ClusterAPIInstallIBMCloud, EventedPLEG, GatewayAPI, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, NewOLM]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-18-selfmanagedha-default"
about: Default on SelfManagedHA in 4.18
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.18 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: ''
args: [gates, in, --release, "4.18", -o, json]
exit: 0
expect:
  release: "4.18"
  profile: SelfManagedHA
  featureSet: Default
  upgradeable: true
  enabled: [
    AWSEFSDriverVolumeMetrics, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BareMetalLoadBalancer,
    BuildCSIVolumes, ChunkSizeMiB, CloudDualStackNodeIPs, DisableKubeletCloudCredentialProviders, GCPLabelsTags,
    HardwareSpeed, IngressControllerLBSubnetsAWS, KMSv1, ManagedBootImages, ManagedBootImagesAWS, MultiArchInstallAWS,
    MultiArchInstallGCP, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM,
    NodeDisruptionPolicy, OnClusterBuild, PersistentIPsForVirtualization, PrivateHostedZoneAWS,
    SetEIPForNLBIngressController, StreamingCollectionEncodingToJSON, StreamingCollectionEncodingToProtobuf,
    VSphereControlPlaneMachineSet, VSphereDriverConfiguration, VSphereMultiVCenters, VSphereStaticIPs,
    ValidatingAdmissionPolicy]
  disabled: [
    AWSClusterHostedDNS, AdditionalRoutingCapabilities, AutomatedEtcdBackup, BootcNodeManagement,
    CSIDriverSharedResource, ClusterAPIInstall, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, DynamicResourceAllocation, EtcdBackendQuota, EventedPLEG,
    Example, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS, GatewayAPI,
    ImageStreamImportMode, IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsConfigAPI,
    InsightsOnDemandDataGather, InsightsRuntimeExtractor, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, MachineAPIProviderOpenStack, MachineConfigNodes,
    MaxUnavailableStatefulSet, MetricsCollectionProfiles, MinimumKubeletVersion, MixedCPUsAllocation,
    MultiArchInstallAzure, NodeSwap, NutanixMultiSubnets, OVNObservability, OpenShiftPodSecurityAdmission, PinnedImages,
    PlatformOperators, ProcMountType, RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding,
    SignatureStores, SigstoreImageVerification, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereMultiNetworks, VolumeAttributesClass,
    VolumeGroupSnapshot]
  findings:
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "4-18-selfmanagedha-devpreviewnoupgrade"
about: DevPreviewNoUpgrade on SelfManagedHA in 4.18
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.18 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
args: [gates, in, --release, "4.18", -o, json]
exit: 0
expect:
  release: "4.18"
  profile: SelfManagedHA
  featureSet: DevPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSEFSDriverVolumeMetrics, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AutomatedEtcdBackup, AzureWorkloadIdentity, BareMetalLoadBalancer, BootcNodeManagement, BuildCSIVolumes,
    CSIDriverSharedResource, ChunkSizeMiB, CloudDualStackNodeIPs, ClusterMonitoringConfig,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, DisableKubeletCloudCredentialProviders,
    DynamicResourceAllocation, EtcdBackendQuota, Example, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings,
    GCPClusterHostedDNS, GCPLabelsTags, GatewayAPI, HardwareSpeed, ImageStreamImportMode,
    IngressControllerDynamicConfigurationManager, IngressControllerLBSubnetsAWS, InsightsConfig, InsightsConfigAPI,
    InsightsOnDemandDataGather, InsightsRuntimeExtractor, KMSv1, MachineAPIProviderOpenStack, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, MaxUnavailableStatefulSet, MetricsCollectionProfiles,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAWS, MultiArchInstallGCP, NetworkDiagnosticsConfig,
    NetworkLiveMigration, NetworkSegmentation, NewOLM, NodeDisruptionPolicy, NodeSwap, NutanixMultiSubnets,
    OVNObservability, OnClusterBuild, OpenShiftPodSecurityAdmission, PersistentIPsForVirtualization, PinnedImages,
    PlatformOperators, PrivateHostedZoneAWS, ProcMountType, RouteAdvertisements, RouteExternalCertificate,
    ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController, SignatureStores, SigstoreImageVerification,
    StreamingCollectionEncodingToJSON, StreamingCollectionEncodingToProtobuf, TranslateStreamCloseWebsocketRequests,
    UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereControlPlaneMachineSet,
    VSphereDriverConfiguration, VSphereMultiNetworks, VSphereMultiVCenters, VSphereStaticIPs, ValidatingAdmissionPolicy,
    VolumeAttributesClass, VolumeGroupSnapshot]
  disabled: [
    ClusterAPIInstall, ClusterAPIInstallIBMCloud, EventedPLEG, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-18-selfmanagedha-techpreviewnoupgrade"
about: TechPreviewNoUpgrade on SelfManagedHA in 4.18
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.18 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [gates, in, --release, "4.18", -o, json]
exit: 0
expect:
  release: "4.18"
  profile: SelfManagedHA
  featureSet: TechPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSEFSDriverVolumeMetrics, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AutomatedEtcdBackup, AzureWorkloadIdentity, BareMetalLoadBalancer, BootcNodeManagement, BuildCSIVolumes,
    CSIDriverSharedResource, ChunkSizeMiB, CloudDualStackNodeIPs, ClusterMonitoringConfig,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, DisableKubeletCloudCredentialProviders,
    DynamicResourceAllocation, EtcdBackendQuota, Example, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings,
    GCPClusterHostedDNS, GCPLabelsTags, HardwareSpeed, ImageStreamImportMode,
    IngressControllerDynamicConfigurationManager, IngressControllerLBSubnetsAWS, InsightsConfig, InsightsConfigAPI,
    InsightsOnDemandDataGather, InsightsRuntimeExtractor, KMSv1, MachineAPIProviderOpenStack, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, MaxUnavailableStatefulSet, MetricsCollectionProfiles,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAWS, MultiArchInstallGCP, NetworkDiagnosticsConfig,
    NetworkLiveMigration, NetworkSegmentation, NewOLM, NodeDisruptionPolicy, NodeSwap, NutanixMultiSubnets,
    OVNObservability, OnClusterBuild, OpenShiftPodSecurityAdmission, PersistentIPsForVirtualization, PinnedImages,
    PlatformOperators, PrivateHostedZoneAWS, ProcMountType, RouteAdvertisements, RouteExternalCertificate,
    ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController, SignatureStores, SigstoreImageVerification,
    StreamingCollectionEncodingToJSON, StreamingCollectionEncodingToProtobuf, TranslateStreamCloseWebsocketRequests,
    UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereControlPlaneMachineSet,
    VSphereDriverConfiguration, VSphereMultiNetworks, VSphereMultiVCenters, VSphereStaticIPs, ValidatingAdmissionPolicy,
    VolumeAttributesClass, VolumeGroupSnapshot]
  disabled: [
    ClusterAPIInstall, ClusterAPIInstallIBMCloud, EventedPLEG, GatewayAPI, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-18-selfmanagedha-customnoupgrade"
about: forced gates are laid over the Default lists of SelfManagedHA in 4.18
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.18 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - MinimumKubeletVersion
        - DNSNameResolver
        disabled:
        - BuildCSIVolumes
args: [gates, in, --release, "4.18", -o, json]
exit: 0
expect:
  release: "4.18"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSEFSDriverVolumeMetrics, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BareMetalLoadBalancer,
    ChunkSizeMiB, CloudDualStackNodeIPs, DNSNameResolver, DisableKubeletCloudCredentialProviders, GCPLabelsTags,
    HardwareSpeed, IngressControllerLBSubnetsAWS, KMSv1, ManagedBootImages, ManagedBootImagesAWS, MinimumKubeletVersion,
    MultiArchInstallAWS, MultiArchInstallGCP, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation,
    NewOLM, NodeDisruptionPolicy, OnClusterBuild, PersistentIPsForVirtualization, PrivateHostedZoneAWS,
    SetEIPForNLBIngressController, StreamingCollectionEncodingToJSON, StreamingCollectionEncodingToProtobuf,
    VSphereControlPlaneMachineSet, VSphereDriverConfiguration, VSphereMultiVCenters, VSphereStaticIPs,
    ValidatingAdmissionPolicy]
  disabled: [
    AWSClusterHostedDNS, AdditionalRoutingCapabilities, AutomatedEtcdBackup, BootcNodeManagement, BuildCSIVolumes,
    CSIDriverSharedResource, ClusterAPIInstall, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ConsolePluginContentSecurityPolicy, DynamicResourceAllocation, EtcdBackendQuota, EventedPLEG, Example, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS, GatewayAPI, ImageStreamImportMode,
    IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsConfigAPI, InsightsOnDemandDataGather,
    InsightsRuntimeExtractor, MachineAPIMigration, MachineAPIOperatorDisableMachineHealthCheckController,
    MachineAPIProviderOpenStack, MachineConfigNodes, MaxUnavailableStatefulSet, MetricsCollectionProfiles,
    MixedCPUsAllocation, MultiArchInstallAzure, NodeSwap, NutanixMultiSubnets, OVNObservability,
    OpenShiftPodSecurityAdmission, PinnedImages, PlatformOperators, ProcMountType, RouteAdvertisements,
    RouteExternalCertificate, ServiceAccountTokenNodeBinding, SignatureStores, SigstoreImageVerification,
    TranslateStreamCloseWebsocketRequests, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereMultiNetworks, VolumeAttributesClass, VolumeGroupSnapshot]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-18-hypershift-customnoupgrade"
about: forced gates are laid over the Default lists of Hypershift in 4.18
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.18 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.18.1-x86_64
      pullSecret:
        name: edge-pull-secret
      dns:
        baseDomain: example.com
      platform:
        type: None
      networking:
        networkType: OVNKubernetes
        clusterNetwork:
        - cidr: 10.132.0.0/14
        serviceNetwork:
        - cidr: 172.31.0.0/16
      etcd:
        managementType: Managed
        managed:
          storage:
            type: PersistentVolume
            persistentVolume:
              size: 8Gi
      services:
      - service: APIServer
        servicePublishingStrategy:
          type: LoadBalancer
      - service: OAuthServer
        servicePublishingStrategy:
          type: Route
      - service: Konnectivity
        servicePublishingStrategy:
          type: Route
      - service: Ignition
        servicePublishingStrategy:
          type: Route
      configuration:
        featureGate:
          featureSet: CustomNoUpgrade
          customNoUpgrade:
            enabled:
            - MinimumKubeletVersion
            - DNSNameResolver
            disabled:
            - BuildCSIVolumes
args: [gates, in, --release, "4.18", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.18"
  profile: Hypershift
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSEFSDriverVolumeMetrics, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BareMetalLoadBalancer,
    ChunkSizeMiB, CloudDualStackNodeIPs, DNSNameResolver, DisableKubeletCloudCredentialProviders, ExternalOIDC,
    GCPLabelsTags, HardwareSpeed, IngressControllerLBSubnetsAWS, KMSv1, ManagedBootImages, ManagedBootImagesAWS,
    MinimumKubeletVersion, MultiArchInstallAWS, MultiArchInstallGCP, NetworkDiagnosticsConfig, NetworkLiveMigration,
    NetworkSegmentation, NodeDisruptionPolicy, OnClusterBuild, PersistentIPsForVirtualization, PrivateHostedZoneAWS,
    SetEIPForNLBIngressController, StreamingCollectionEncodingToJSON, StreamingCollectionEncodingToProtobuf,
    VSphereControlPlaneMachineSet, VSphereDriverConfiguration, VSphereMultiVCenters, VSphereStaticIPs,
    ValidatingAdmissionPolicy]
  disabled: [
    AWSClusterHostedDNS, AdditionalRoutingCapabilities, AutomatedEtcdBackup, BootcNodeManagement, BuildCSIVolumes,
    CSIDriverSharedResource, ClusterAPIInstall, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ConsolePluginContentSecurityPolicy, DynamicResourceAllocation, EtcdBackendQuota, EventedPLEG, Example,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS, GatewayAPI, ImageStreamImportMode,
    IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsConfigAPI, InsightsOnDemandDataGather,
    InsightsRuntimeExtractor, MachineAPIMigration, MachineAPIOperatorDisableMachineHealthCheckController,
    MachineAPIProviderOpenStack, MachineConfigNodes, MaxUnavailableStatefulSet, MetricsCollectionProfiles,
    MixedCPUsAllocation, MultiArchInstallAzure, NewOLM, NodeSwap, NutanixMultiSubnets, OVNObservability,
    OpenShiftPodSecurityAdmission, PinnedImages, PlatformOperators, ProcMountType, RouteAdvertisements,
    RouteExternalCertificate, ServiceAccountTokenNodeBinding, SignatureStores, SigstoreImageVerification,
    TranslateStreamCloseWebsocketRequests, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereMultiNetworks, VolumeAttributesClass, VolumeGroupSnapshot]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
