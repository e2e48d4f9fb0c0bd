---
name: "4-19-hypershift-default"
about: Default on Hypershift in 4.19
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.19 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.19.1-x86_64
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
args: [gates, in, --release, "4.19", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.19"
  profile: Hypershift
  featureSet: Default
  upgradeable: true
  enabled: [
    AWSEFSDriverVolumeMetrics, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AzureWorkloadIdentity, BareMetalLoadBalancer, BuildCSIVolumes, CPMSMachineNamePrefix, ChunkSizeMiB,
    CloudDualStackNodeIPs, ConsolePluginContentSecurityPolicy, DisableKubeletCloudCredentialProviders, ExternalOIDC,
    GCPLabelsTags, GatewayAPI, GatewayAPIController, HardwareSpeed, IngressControllerLBSubnetsAWS, KMSv1,
    MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS, MetricsCollectionProfiles, MultiArchInstallAWS,
    MultiArchInstallGCP, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NodeDisruptionPolicy,
    OnClusterBuild, PersistentIPsForVirtualization, PinnedImages, PrivateHostedZoneAWS, RouteAdvertisements,
    RouteExternalCertificate, ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController,
    StreamingCollectionEncodingToJSON, StreamingCollectionEncodingToProtobuf, VSphereDriverConfiguration,
    VSphereMultiVCenters, ValidatingAdmissionPolicy]
  disabled: [
    AWSClusterHostedDNS, AutomatedEtcdBackup, BootcNodeManagement, ClusterAPIInstall, ClusterAPIInstallIBMCloud,
    ClusterMonitoringConfig, ClusterVersionOperatorConfiguration, DNSNameResolver, DualReplica,
    DyanmicServiceEndpointIBMCloud, DynamicResourceAllocation, EtcdBackendQuota, EventedPLEG, Example, Example2,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS, GCPCustomAPIEndpoints, HighlyAvailableArbiter,
    ImageStreamImportMode, IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsConfigAPI,
    InsightsOnDemandDataGather, InsightsRuntimeExtractor, KMSEncryptionProvider, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, MachineAPIProviderOpenStack, MaxUnavailableStatefulSet,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, NewOLM, NewOLMCatalogdAPIV1Metas,
    NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks, NodeSwap, NutanixMultiSubnets, OVNObservability,
    OpenShiftPodSecurityAdmission, PlatformOperators, ProcMountType, SELinuxChangePolicy, SELinuxMount,
    ShortCertRotation, SignatureStores, SigstoreImageVerification, SigstoreImageVerificationPKI,
    TranslateStreamCloseWebsocketRequests, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMultiDisk, VSphereMultiNetworks,
    VolumeAttributesClass, VolumeGroupSnapshot]
  findings:
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "4-19-hypershift-devpreviewnoupgrade"
about: DevPreviewNoUpgrade on Hypershift in 4.19
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.19 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.19.1-x86_64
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
args: [gates, in, --release, "4.19", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.19"
  profile: Hypershift
  featureSet: DevPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSEFSDriverVolumeMetrics, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AutomatedEtcdBackup, AzureWorkloadIdentity, BareMetalLoadBalancer, BootcNodeManagement, BuildCSIVolumes,
    CPMSMachineNamePrefix, ChunkSizeMiB, CloudDualStackNodeIPs, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, ConsolePluginContentSecurityPolicy, DNSNameResolver,
    DisableKubeletCloudCredentialProviders, DualReplica, DyanmicServiceEndpointIBMCloud, DynamicResourceAllocation,
    EtcdBackendQuota, Example, Example2, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS,
    GCPCustomAPIEndpoints, GCPLabelsTags, GatewayAPI, GatewayAPIController, HardwareSpeed, HighlyAvailableArbiter,
    ImageStreamImportMode, IngressControllerDynamicConfigurationManager, IngressControllerLBSubnetsAWS, InsightsConfig,
    InsightsConfigAPI, InsightsOnDemandDataGather, InsightsRuntimeExtractor, KMSEncryptionProvider, KMSv1,
    MachineAPIMigration, MachineAPIProviderOpenStack, MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS,
    MaxUnavailableStatefulSet, MetricsCollectionProfiles, MinimumKubeletVersion, MixedCPUsAllocation,
    MultiArchInstallAWS, MultiArchInstallGCP, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation,
    NodeDisruptionPolicy, NodeSwap, NutanixMultiSubnets, OVNObservability, OnClusterBuild,
    OpenShiftPodSecurityAdmission, PersistentIPsForVirtualization, PinnedImages, PlatformOperators,
    PrivateHostedZoneAWS, ProcMountType, RouteAdvertisements, RouteExternalCertificate, SELinuxChangePolicy,
    SELinuxMount, ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController, SignatureStores,
    SigstoreImageVerification, SigstoreImageVerificationPKI, StreamingCollectionEncodingToJSON,
    StreamingCollectionEncodingToProtobuf, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereDriverConfiguration, VSphereHostVMGroupZonal, VSphereMultiDisk, VSphereMultiNetworks, VSphereMultiVCenters,
    ValidatingAdmissionPolicy, VolumeAttributesClass, VolumeGroupSnapshot]
  disabled: [
    ClusterAPIInstall, EventedPLEG, MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure,
    NewOLM, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks, ShortCertRotation]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-19-hypershift-techpreviewnoupgrade"
about: TechPreviewNoUpgrade on Hypershift in 4.19
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.19 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.19.1-x86_64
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
args: [gates, in, --release, "4.19", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.19"
  profile: Hypershift
  featureSet: TechPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSEFSDriverVolumeMetrics, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AutomatedEtcdBackup, AzureWorkloadIdentity, BareMetalLoadBalancer, BootcNodeManagement, BuildCSIVolumes,
    CPMSMachineNamePrefix, ChunkSizeMiB, CloudDualStackNodeIPs, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, DisableKubeletCloudCredentialProviders,
    DyanmicServiceEndpointIBMCloud, DynamicResourceAllocation, EtcdBackendQuota, Example, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS, GCPCustomAPIEndpoints, GCPLabelsTags, GatewayAPI,
    GatewayAPIController, HardwareSpeed, HighlyAvailableArbiter, ImageStreamImportMode,
    IngressControllerDynamicConfigurationManager, IngressControllerLBSubnetsAWS, InsightsConfig, InsightsConfigAPI,
    InsightsOnDemandDataGather, InsightsRuntimeExtractor, KMSEncryptionProvider, KMSv1, MachineAPIMigration,
    MachineAPIProviderOpenStack, MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS, MaxUnavailableStatefulSet,
    MetricsCollectionProfiles, MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAWS, MultiArchInstallGCP,
    NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NodeDisruptionPolicy, NodeSwap,
    NutanixMultiSubnets, OVNObservability, OnClusterBuild, OpenShiftPodSecurityAdmission,
    PersistentIPsForVirtualization, PinnedImages, PlatformOperators, PrivateHostedZoneAWS, ProcMountType,
    RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController,
    SignatureStores, SigstoreImageVerification, StreamingCollectionEncodingToJSON,
    StreamingCollectionEncodingToProtobuf, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereDriverConfiguration, VSphereHostVMGroupZonal, VSphereMultiDisk, VSphereMultiNetworks, VSphereMultiVCenters,
    ValidatingAdmissionPolicy, VolumeAttributesClass, VolumeGroupSnapshot]
  disabled: [
    ClusterAPIInstall, ClusterVersionOperatorConfiguration, DualReplica, EventedPLEG, Example2,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, NewOLM, NewOLMCatalogdAPIV1Metas,
    NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks, SELinuxChangePolicy, SELinuxMount, ShortCertRotation,
    SigstoreImageVerificationPKI]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-19-selfmanagedha-default"
about: Default on SelfManagedHA in 4.19
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.19 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: ''
args: [gates, in, --release, "4.19", -o, json]
exit: 0
expect:
  release: "4.19"
  profile: SelfManagedHA
  featureSet: Default
  upgradeable: true
  enabled: [
    AWSEFSDriverVolumeMetrics, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AzureWorkloadIdentity, BareMetalLoadBalancer, BuildCSIVolumes, CPMSMachineNamePrefix, ChunkSizeMiB,
    CloudDualStackNodeIPs, ConsolePluginContentSecurityPolicy, DisableKubeletCloudCredentialProviders, GCPLabelsTags,
    GatewayAPI, GatewayAPIController, HardwareSpeed, IngressControllerLBSubnetsAWS, KMSv1, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, MetricsCollectionProfiles, MultiArchInstallAWS, MultiArchInstallGCP,
    NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM, NodeDisruptionPolicy, OnClusterBuild,
    PersistentIPsForVirtualization, PinnedImages, PrivateHostedZoneAWS, RouteAdvertisements, RouteExternalCertificate,
    ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController, StreamingCollectionEncodingToJSON,
    StreamingCollectionEncodingToProtobuf, VSphereDriverConfiguration, VSphereMultiVCenters, ValidatingAdmissionPolicy]
  disabled: [
    AWSClusterHostedDNS, AutomatedEtcdBackup, BootcNodeManagement, ClusterAPIInstall, ClusterAPIInstallIBMCloud,
    ClusterMonitoringConfig, ClusterVersionOperatorConfiguration, DNSNameResolver, DualReplica,
    DyanmicServiceEndpointIBMCloud, DynamicResourceAllocation, EtcdBackendQuota, EventedPLEG, Example, Example2,
    ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS, GCPCustomAPIEndpoints,
    HighlyAvailableArbiter, ImageStreamImportMode, IngressControllerDynamicConfigurationManager, InsightsConfig,
    InsightsConfigAPI, InsightsOnDemandDataGather, InsightsRuntimeExtractor, KMSEncryptionProvider, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, MachineAPIProviderOpenStack, MaxUnavailableStatefulSet,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, NewOLMCatalogdAPIV1Metas,
    NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks, NodeSwap, NutanixMultiSubnets, OVNObservability,
    OpenShiftPodSecurityAdmission, PlatformOperators, ProcMountType, SELinuxChangePolicy, SELinuxMount,
    ShortCertRotation, SignatureStores, SigstoreImageVerification, SigstoreImageVerificationPKI,
    TranslateStreamCloseWebsocketRequests, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMultiDisk, VSphereMultiNetworks,
    VolumeAttributesClass, VolumeGroupSnapshot]
  findings:
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "4-19-selfmanagedha-devpreviewnoupgrade"
about: DevPreviewNoUpgrade on SelfManagedHA in 4.19
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.19 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
args: [gates, in, --release, "4.19", -o, json]
exit: 0
expect:
  release: "4.19"
  profile: SelfManagedHA
  featureSet: DevPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSEFSDriverVolumeMetrics, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AutomatedEtcdBackup, AzureWorkloadIdentity, BareMetalLoadBalancer, BootcNodeManagement, BuildCSIVolumes,
    CPMSMachineNamePrefix, ChunkSizeMiB, CloudDualStackNodeIPs, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, ConsolePluginContentSecurityPolicy, DNSNameResolver,
    DisableKubeletCloudCredentialProviders, DualReplica, DyanmicServiceEndpointIBMCloud, DynamicResourceAllocation,
    EtcdBackendQuota, Example, Example2, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS,
    GCPCustomAPIEndpoints, GCPLabelsTags, GatewayAPI, GatewayAPIController, HardwareSpeed, HighlyAvailableArbiter,
    ImageStreamImportMode, IngressControllerDynamicConfigurationManager, IngressControllerLBSubnetsAWS, InsightsConfig,
    InsightsConfigAPI, InsightsOnDemandDataGather, InsightsRuntimeExtractor, KMSEncryptionProvider, KMSv1,
    MachineAPIMigration, MachineAPIProviderOpenStack, MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS,
    MaxUnavailableStatefulSet, MetricsCollectionProfiles, MinimumKubeletVersion, MixedCPUsAllocation,
    MultiArchInstallAWS, MultiArchInstallGCP, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation,
    NewOLM, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks, NodeDisruptionPolicy,
    NodeSwap, NutanixMultiSubnets, OVNObservability, OnClusterBuild, OpenShiftPodSecurityAdmission,
    PersistentIPsForVirtualization, PinnedImages, PlatformOperators, PrivateHostedZoneAWS, ProcMountType,
    RouteAdvertisements, RouteExternalCertificate, SELinuxChangePolicy, SELinuxMount, ServiceAccountTokenNodeBinding,
    SetEIPForNLBIngressController, SignatureStores, SigstoreImageVerification, SigstoreImageVerificationPKI,
    StreamingCollectionEncodingToJSON, StreamingCollectionEncodingToProtobuf, TranslateStreamCloseWebsocketRequests,
    UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereDriverConfiguration, VSphereHostVMGroupZonal,
    VSphereMultiDisk, VSphereMultiNetworks, VSphereMultiVCenters, ValidatingAdmissionPolicy, VolumeAttributesClass,
    VolumeGroupSnapshot]
  disabled: [
    ClusterAPIInstall, EventedPLEG, MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure,
    ShortCertRotation]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-19-selfmanagedha-techpreviewnoupgrade"
about: TechPreviewNoUpgrade on SelfManagedHA in 4.19
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.19 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [gates, in, --release, "4.19", -o, json]
exit: 0
expect:
  release: "4.19"
  profile: SelfManagedHA
  featureSet: TechPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSEFSDriverVolumeMetrics, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AutomatedEtcdBackup, AzureWorkloadIdentity, BareMetalLoadBalancer, BootcNodeManagement, BuildCSIVolumes,
    CPMSMachineNamePrefix, ChunkSizeMiB, CloudDualStackNodeIPs, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, DisableKubeletCloudCredentialProviders,
    DyanmicServiceEndpointIBMCloud, DynamicResourceAllocation, EtcdBackendQuota, Example, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS, GCPCustomAPIEndpoints, GCPLabelsTags, GatewayAPI,
    GatewayAPIController, HardwareSpeed, HighlyAvailableArbiter, ImageStreamImportMode,
    IngressControllerDynamicConfigurationManager, IngressControllerLBSubnetsAWS, InsightsConfig, InsightsConfigAPI,
    InsightsOnDemandDataGather, InsightsRuntimeExtractor, KMSEncryptionProvider, KMSv1, MachineAPIMigration,
    MachineAPIProviderOpenStack, MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS, MaxUnavailableStatefulSet,
    MetricsCollectionProfiles, MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAWS, MultiArchInstallGCP,
    NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM, NewOLMCatalogdAPIV1Metas,
    NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks, NodeDisruptionPolicy, NodeSwap, NutanixMultiSubnets,
    OVNObservability, OnClusterBuild, OpenShiftPodSecurityAdmission, PersistentIPsForVirtualization, PinnedImages,
    PlatformOperators, PrivateHostedZoneAWS, ProcMountType, RouteAdvertisements, RouteExternalCertificate,
    ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController, SignatureStores, SigstoreImageVerification,
    StreamingCollectionEncodingToJSON, StreamingCollectionEncodingToProtobuf, TranslateStreamCloseWebsocketRequests,
    UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereDriverConfiguration, VSphereHostVMGroupZonal,
    VSphereMultiDisk, VSphereMultiNetworks, VSphereMultiVCenters, ValidatingAdmissionPolicy, VolumeAttributesClass,
    VolumeGroupSnapshot]
  disabled: [
    ClusterAPIInstall, ClusterVersionOperatorConfiguration, DualReplica, EventedPLEG, Example2,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, SELinuxChangePolicy, SELinuxMount,
    ShortCertRotation, SigstoreImageVerificationPKI]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-19-selfmanagedha-customnoupgrade"
about: forced gates are laid over the Default lists of SelfManagedHA in 4.19
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.19 manifests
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
args: [gates, in, --release, "4.19", -o, json]
exit: 0
expect:
  release: "4.19"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSEFSDriverVolumeMetrics, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AzureWorkloadIdentity, BareMetalLoadBalancer, CPMSMachineNamePrefix, ChunkSizeMiB, CloudDualStackNodeIPs,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, DisableKubeletCloudCredentialProviders, GCPLabelsTags,
    GatewayAPI, GatewayAPIController, HardwareSpeed, IngressControllerLBSubnetsAWS, KMSv1, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, MetricsCollectionProfiles, MinimumKubeletVersion, MultiArchInstallAWS,
    MultiArchInstallGCP, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM,
    NodeDisruptionPolicy, OnClusterBuild, PersistentIPsForVirtualization, PinnedImages, PrivateHostedZoneAWS,
    RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController,
    StreamingCollectionEncodingToJSON, StreamingCollectionEncodingToProtobuf, VSphereDriverConfiguration,
    VSphereMultiVCenters, ValidatingAdmissionPolicy]
  disabled: [
    AWSClusterHostedDNS, AutomatedEtcdBackup, BootcNodeManagement, BuildCSIVolumes, ClusterAPIInstall,
    ClusterAPIInstallIBMCloud, ClusterMonitoringConfig, ClusterVersionOperatorConfiguration, DualReplica,
    DyanmicServiceEndpointIBMCloud, DynamicResourceAllocation, EtcdBackendQuota, EventedPLEG, Example, Example2,
    ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS, GCPCustomAPIEndpoints,
    HighlyAvailableArbiter, ImageStreamImportMode, IngressControllerDynamicConfigurationManager, InsightsConfig,
    InsightsConfigAPI, InsightsOnDemandDataGather, InsightsRuntimeExtractor, KMSEncryptionProvider, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, MachineAPIProviderOpenStack, MaxUnavailableStatefulSet,
    MixedCPUsAllocation, MultiArchInstallAzure, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NodeSwap, NutanixMultiSubnets, OVNObservability, OpenShiftPodSecurityAdmission,
    PlatformOperators, ProcMountType, SELinuxChangePolicy, SELinuxMount, ShortCertRotation, SignatureStores,
    SigstoreImageVerification, SigstoreImageVerificationPKI, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMultiDisk, VSphereMultiNetworks, VolumeAttributesClass, VolumeGroupSnapshot]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-19-hypershift-customnoupgrade"
about: forced gates are laid over the Default lists of Hypershift in 4.19
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.19 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.19.1-x86_64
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
args: [gates, in, --release, "4.19", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.19"
  profile: Hypershift
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSEFSDriverVolumeMetrics, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AzureWorkloadIdentity, BareMetalLoadBalancer, CPMSMachineNamePrefix, ChunkSizeMiB, CloudDualStackNodeIPs,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, DisableKubeletCloudCredentialProviders, ExternalOIDC,
    GCPLabelsTags, GatewayAPI, GatewayAPIController, HardwareSpeed, IngressControllerLBSubnetsAWS, KMSv1,
    MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS, MetricsCollectionProfiles, MinimumKubeletVersion,
    MultiArchInstallAWS, MultiArchInstallGCP, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation,
    NodeDisruptionPolicy, OnClusterBuild, PersistentIPsForVirtualization, PinnedImages, PrivateHostedZoneAWS,
    RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController,
    StreamingCollectionEncodingToJSON, StreamingCollectionEncodingToProtobuf, VSphereDriverConfiguration,
    VSphereMultiVCenters, ValidatingAdmissionPolicy]
  disabled: [
    AWSClusterHostedDNS, AutomatedEtcdBackup, BootcNodeManagement, BuildCSIVolumes, ClusterAPIInstall,
    ClusterAPIInstallIBMCloud, ClusterMonitoringConfig, ClusterVersionOperatorConfiguration, DualReplica,
    DyanmicServiceEndpointIBMCloud, DynamicResourceAllocation, EtcdBackendQuota, EventedPLEG, Example, Example2,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS, GCPCustomAPIEndpoints, HighlyAvailableArbiter,
    ImageStreamImportMode, IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsConfigAPI,
    InsightsOnDemandDataGather, InsightsRuntimeExtractor, KMSEncryptionProvider, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, MachineAPIProviderOpenStack, MaxUnavailableStatefulSet,
    MixedCPUsAllocation, MultiArchInstallAzure, NewOLM, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NodeSwap, NutanixMultiSubnets, OVNObservability, OpenShiftPodSecurityAdmission,
    PlatformOperators, ProcMountType, SELinuxChangePolicy, SELinuxMount, ShortCertRotation, SignatureStores,
    SigstoreImageVerification, SigstoreImageVerificationPKI, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMultiDisk, VSphereMultiNetworks, VolumeAttributesClass, VolumeGroupSnapshot]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
