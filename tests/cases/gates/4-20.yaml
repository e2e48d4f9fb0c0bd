---
name: "4-20-hypershift-default"
about: Default on Hypershift in 4.20
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.20 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.20.1-x86_64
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
args: [gates, in, --release, "4.20", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.20"
  profile: Hypershift
  featureSet: Default
  upgradeable: true
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BuildCSIVolumes,
    CPMSMachineNamePrefix, ConsolePluginContentSecurityPolicy, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings,
    GatewayAPI, GatewayAPIController, GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageVolume,
    IngressControllerLBSubnetsAWS, KMSv1, MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS,
    MetricsCollectionProfiles, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, PinnedImages,
    PreconfiguredUDNAddresses, ProcMountType, RouteAdvertisements, RouteExternalCertificate,
    ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController, SigstoreImageVerification,
    StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereMultiDisk, VSphereMultiNetworks]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSServiceLBNetworkSecurityGroup,
    AutomatedEtcdBackup, AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureMultiDisk, BootImageSkewEnforcement,
    BootcNodeManagement, ClusterAPIInstall, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, DNSNameResolver, DualReplica, DyanmicServiceEndpointIBMCloud,
    DynamicResourceAllocation, EtcdBackendQuota, EventedPLEG, Example, Example2, ExternalSnapshotMetadata,
    GCPClusterHostedDNS, GCPClusterHostedDNSInstall, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall,
    ImageModeStatusReporting, ImageStreamImportMode, IngressControllerDynamicConfigurationManager, InsightsConfig,
    InsightsConfigAPI, InsightsOnDemandDataGather, IrreconcilableMachineConfig, KMSEncryptionProvider,
    MachineAPIMigration, MachineAPIOperatorDisableMachineHealthCheckController, ManagedBootImagesAzure,
    ManagedBootImagesvSphere, MaxUnavailableStatefulSet, MinimumKubeletVersion, MixedCPUsAllocation,
    MultiArchInstallAzure, MultiDiskSetup, MutatingAdmissionPolicy, NewOLM, NewOLMCatalogdAPIV1Metas,
    NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks, NewOLMWebhookProviderOpenshiftServiceCA,
    NoRegistryClusterOperations, NodeSwap, NutanixMultiSubnets, OVNObservability, OpenShiftPodSecurityAdmission,
    SELinuxMount, ShortCertRotation, SignatureStores, SigstoreImageVerificationPKI,
    TranslateStreamCloseWebsocketRequests, VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal,
    VSphereMixedNodeEnv, VolumeAttributesClass, VolumeGroupSnapshot]
  findings:
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "4-20-hypershift-devpreviewnoupgrade"
about: DevPreviewNoUpgrade on Hypershift in 4.20
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.20 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.20.1-x86_64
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
args: [gates, in, --release, "4.20", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.20"
  profile: Hypershift
  featureSet: DevPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSServiceLBNetworkSecurityGroup,
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AutomatedEtcdBackup,
    AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureMultiDisk, AzureWorkloadIdentity, BootImageSkewEnforcement,
    BootcNodeManagement, BuildCSIVolumes, CPMSMachineNamePrefix, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, ConsolePluginContentSecurityPolicy, DNSNameResolver, DualReplica,
    DyanmicServiceEndpointIBMCloud, DynamicResourceAllocation, EtcdBackendQuota, Example, Example2, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, ExternalSnapshotMetadata, GCPClusterHostedDNS, GCPClusterHostedDNSInstall,
    GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GatewayAPI, GatewayAPIController, GatewayAPIWithoutOLM,
    HighlyAvailableArbiter, ImageModeStatusReporting, ImageStreamImportMode, ImageVolume,
    IngressControllerDynamicConfigurationManager, IngressControllerLBSubnetsAWS, InsightsConfig, InsightsConfigAPI,
    InsightsOnDemandDataGather, IrreconcilableMachineConfig, KMSEncryptionProvider, KMSv1, MachineAPIMigration,
    MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure, ManagedBootImagesvSphere,
    MaxUnavailableStatefulSet, MetricsCollectionProfiles, MinimumKubeletVersion, MixedCPUsAllocation, MultiDiskSetup,
    MutatingAdmissionPolicy, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NodeSwap,
    NutanixMultiSubnets, OVNObservability, OpenShiftPodSecurityAdmission, PinnedImages, PreconfiguredUDNAddresses,
    ProcMountType, RouteAdvertisements, RouteExternalCertificate, SELinuxMount, ServiceAccountTokenNodeBinding,
    SetEIPForNLBIngressController, SignatureStores, SigstoreImageVerification, SigstoreImageVerificationPKI,
    StoragePerformantSecurityPolicy, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk, VSphereMultiNetworks, VolumeAttributesClass,
    VolumeGroupSnapshot]
  disabled: [
    ClusterAPIInstall, EventedPLEG, MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure,
    NewOLM, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks,
    NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterOperations, ShortCertRotation]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-20-hypershift-techpreviewnoupgrade"
about: TechPreviewNoUpgrade on Hypershift in 4.20
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.20 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.20.1-x86_64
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
args: [gates, in, --release, "4.20", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.20"
  profile: Hypershift
  featureSet: TechPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSServiceLBNetworkSecurityGroup,
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AutomatedEtcdBackup,
    AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureMultiDisk, AzureWorkloadIdentity, BootcNodeManagement,
    BuildCSIVolumes, CPMSMachineNamePrefix, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, ConsolePluginContentSecurityPolicy, DNSNameResolver, DualReplica,
    DyanmicServiceEndpointIBMCloud, DynamicResourceAllocation, EtcdBackendQuota, Example, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS, GCPClusterHostedDNSInstall, GCPCustomAPIEndpoints,
    GCPCustomAPIEndpointsInstall, GatewayAPI, GatewayAPIController, GatewayAPIWithoutOLM, HighlyAvailableArbiter,
    ImageModeStatusReporting, ImageStreamImportMode, ImageVolume, IngressControllerDynamicConfigurationManager,
    IngressControllerLBSubnetsAWS, InsightsConfig, InsightsConfigAPI, InsightsOnDemandDataGather,
    IrreconcilableMachineConfig, KMSEncryptionProvider, KMSv1, MachineAPIMigration, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure, ManagedBootImagesvSphere,
    MaxUnavailableStatefulSet, MetricsCollectionProfiles, MinimumKubeletVersion, MixedCPUsAllocation, MultiDiskSetup,
    MutatingAdmissionPolicy, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NodeSwap,
    NutanixMultiSubnets, OVNObservability, OpenShiftPodSecurityAdmission, PinnedImages, PreconfiguredUDNAddresses,
    ProcMountType, RouteAdvertisements, RouteExternalCertificate, SELinuxMount, ServiceAccountTokenNodeBinding,
    SetEIPForNLBIngressController, SignatureStores, SigstoreImageVerification, SigstoreImageVerificationPKI,
    StoragePerformantSecurityPolicy, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMultiDisk, VSphereMultiNetworks, VolumeAttributesClass, VolumeGroupSnapshot]
  disabled: [
    BootImageSkewEnforcement, ClusterAPIInstall, EventedPLEG, Example2, ExternalSnapshotMetadata,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, NewOLM, NewOLMCatalogdAPIV1Metas,
    NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks, NewOLMWebhookProviderOpenshiftServiceCA,
    NoRegistryClusterOperations, ShortCertRotation, VSphereMixedNodeEnv]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-20-selfmanagedha-default"
about: Default on SelfManagedHA in 4.20
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.20 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: ''
args: [gates, in, --release, "4.20", -o, json]
exit: 0
expect:
  release: "4.20"
  profile: SelfManagedHA
  featureSet: Default
  upgradeable: true
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BuildCSIVolumes,
    CPMSMachineNamePrefix, ConsolePluginContentSecurityPolicy, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings,
    GatewayAPI, GatewayAPIController, GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageVolume,
    IngressControllerLBSubnetsAWS, KMSv1, MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS,
    MetricsCollectionProfiles, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM,
    PinnedImages, PreconfiguredUDNAddresses, ProcMountType, RouteAdvertisements, RouteExternalCertificate,
    ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController, SigstoreImageVerification,
    StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereMultiDisk, VSphereMultiNetworks]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSServiceLBNetworkSecurityGroup,
    AutomatedEtcdBackup, AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureMultiDisk, BootImageSkewEnforcement,
    BootcNodeManagement, ClusterAPIInstall, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, DNSNameResolver, DualReplica, DyanmicServiceEndpointIBMCloud,
    DynamicResourceAllocation, EtcdBackendQuota, EventedPLEG, Example, Example2, ExternalSnapshotMetadata,
    GCPClusterHostedDNS, GCPClusterHostedDNSInstall, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall,
    ImageModeStatusReporting, ImageStreamImportMode, IngressControllerDynamicConfigurationManager, InsightsConfig,
    InsightsConfigAPI, InsightsOnDemandDataGather, IrreconcilableMachineConfig, KMSEncryptionProvider,
    MachineAPIMigration, MachineAPIOperatorDisableMachineHealthCheckController, ManagedBootImagesAzure,
    ManagedBootImagesvSphere, MaxUnavailableStatefulSet, MinimumKubeletVersion, MixedCPUsAllocation,
    MultiArchInstallAzure, MultiDiskSetup, MutatingAdmissionPolicy, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterOperations, NodeSwap,
    NutanixMultiSubnets, OVNObservability, OpenShiftPodSecurityAdmission, SELinuxMount, ShortCertRotation,
    SignatureStores, SigstoreImageVerificationPKI, TranslateStreamCloseWebsocketRequests,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv,
    VolumeAttributesClass, VolumeGroupSnapshot]
  findings:
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "4-20-selfmanagedha-devpreviewnoupgrade"
about: DevPreviewNoUpgrade on SelfManagedHA in 4.20
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.20 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
args: [gates, in, --release, "4.20", -o, json]
exit: 0
expect:
  release: "4.20"
  profile: SelfManagedHA
  featureSet: DevPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSServiceLBNetworkSecurityGroup,
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AutomatedEtcdBackup,
    AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureMultiDisk, AzureWorkloadIdentity, BootImageSkewEnforcement,
    BootcNodeManagement, BuildCSIVolumes, CPMSMachineNamePrefix, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, ConsolePluginContentSecurityPolicy, DNSNameResolver, DualReplica,
    DyanmicServiceEndpointIBMCloud, DynamicResourceAllocation, EtcdBackendQuota, Example, Example2, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, ExternalSnapshotMetadata, GCPClusterHostedDNS, GCPClusterHostedDNSInstall,
    GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GatewayAPI, GatewayAPIController, GatewayAPIWithoutOLM,
    HighlyAvailableArbiter, ImageModeStatusReporting, ImageStreamImportMode, ImageVolume,
    IngressControllerDynamicConfigurationManager, IngressControllerLBSubnetsAWS, InsightsConfig, InsightsConfigAPI,
    InsightsOnDemandDataGather, IrreconcilableMachineConfig, KMSEncryptionProvider, KMSv1, MachineAPIMigration,
    MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure, ManagedBootImagesvSphere,
    MaxUnavailableStatefulSet, MetricsCollectionProfiles, MinimumKubeletVersion, MixedCPUsAllocation, MultiDiskSetup,
    MutatingAdmissionPolicy, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM,
    NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks,
    NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterOperations, NodeSwap, NutanixMultiSubnets,
    OVNObservability, OpenShiftPodSecurityAdmission, PinnedImages, PreconfiguredUDNAddresses, ProcMountType,
    RouteAdvertisements, RouteExternalCertificate, SELinuxMount, ServiceAccountTokenNodeBinding,
    SetEIPForNLBIngressController, SignatureStores, SigstoreImageVerification, SigstoreImageVerificationPKI,
    StoragePerformantSecurityPolicy, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk, VSphereMultiNetworks, VolumeAttributesClass,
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
name: "4-20-selfmanagedha-techpreviewnoupgrade"
about: TechPreviewNoUpgrade on SelfManagedHA in 4.20
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.20 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [gates, in, --release, "4.20", -o, json]
exit: 0
expect:
  release: "4.20"
  profile: SelfManagedHA
  featureSet: TechPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSServiceLBNetworkSecurityGroup,
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AutomatedEtcdBackup,
    AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureMultiDisk, AzureWorkloadIdentity, BootcNodeManagement,
    BuildCSIVolumes, CPMSMachineNamePrefix, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, ConsolePluginContentSecurityPolicy, DNSNameResolver, DualReplica,
    DyanmicServiceEndpointIBMCloud, DynamicResourceAllocation, EtcdBackendQuota, Example, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS, GCPClusterHostedDNSInstall, GCPCustomAPIEndpoints,
    GCPCustomAPIEndpointsInstall, GatewayAPI, GatewayAPIController, GatewayAPIWithoutOLM, HighlyAvailableArbiter,
    ImageModeStatusReporting, ImageStreamImportMode, ImageVolume, IngressControllerDynamicConfigurationManager,
    IngressControllerLBSubnetsAWS, InsightsConfig, InsightsConfigAPI, InsightsOnDemandDataGather,
    IrreconcilableMachineConfig, KMSEncryptionProvider, KMSv1, MachineAPIMigration, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure, ManagedBootImagesvSphere,
    MaxUnavailableStatefulSet, MetricsCollectionProfiles, MinimumKubeletVersion, MixedCPUsAllocation, MultiDiskSetup,
    MutatingAdmissionPolicy, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM,
    NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks,
    NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterOperations, NodeSwap, NutanixMultiSubnets,
    OVNObservability, OpenShiftPodSecurityAdmission, PinnedImages, PreconfiguredUDNAddresses, ProcMountType,
    RouteAdvertisements, RouteExternalCertificate, SELinuxMount, ServiceAccountTokenNodeBinding,
    SetEIPForNLBIngressController, SignatureStores, SigstoreImageVerification, SigstoreImageVerificationPKI,
    StoragePerformantSecurityPolicy, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMultiDisk, VSphereMultiNetworks, VolumeAttributesClass, VolumeGroupSnapshot]
  disabled: [
    BootImageSkewEnforcement, ClusterAPIInstall, EventedPLEG, Example2, ExternalSnapshotMetadata,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, ShortCertRotation,
    VSphereMixedNodeEnv]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-20-selfmanagedha-customnoupgrade"
about: forced gates are laid over the Default lists of SelfManagedHA in 4.20
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.20 manifests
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
args: [gates, in, --release, "4.20", -o, json]
exit: 0
expect:
  release: "4.20"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, CPMSMachineNamePrefix,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings,
    GatewayAPI, GatewayAPIController, GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageVolume,
    IngressControllerLBSubnetsAWS, KMSv1, MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS,
    MetricsCollectionProfiles, MinimumKubeletVersion, NetworkDiagnosticsConfig, NetworkLiveMigration,
    NetworkSegmentation, NewOLM, PinnedImages, PreconfiguredUDNAddresses, ProcMountType, RouteAdvertisements,
    RouteExternalCertificate, ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController, SigstoreImageVerification,
    StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereMultiDisk, VSphereMultiNetworks]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSServiceLBNetworkSecurityGroup,
    AutomatedEtcdBackup, AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureMultiDisk, BootImageSkewEnforcement,
    BootcNodeManagement, BuildCSIVolumes, ClusterAPIInstall, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, DualReplica, DyanmicServiceEndpointIBMCloud, DynamicResourceAllocation,
    EtcdBackendQuota, EventedPLEG, Example, Example2, ExternalSnapshotMetadata, GCPClusterHostedDNS,
    GCPClusterHostedDNSInstall, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, ImageModeStatusReporting,
    ImageStreamImportMode, IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsConfigAPI,
    InsightsOnDemandDataGather, IrreconcilableMachineConfig, KMSEncryptionProvider, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, ManagedBootImagesAzure, ManagedBootImagesvSphere,
    MaxUnavailableStatefulSet, MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutatingAdmissionPolicy,
    NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks,
    NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterOperations, NodeSwap, NutanixMultiSubnets,
    OVNObservability, OpenShiftPodSecurityAdmission, SELinuxMount, ShortCertRotation, SignatureStores,
    SigstoreImageVerificationPKI, TranslateStreamCloseWebsocketRequests,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv,
    VolumeAttributesClass, VolumeGroupSnapshot]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-20-hypershift-customnoupgrade"
about: forced gates are laid over the Default lists of Hypershift in 4.20
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.20 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.20.1-x86_64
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
args: [gates, in, --release, "4.20", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.20"
  profile: Hypershift
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, CPMSMachineNamePrefix,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings,
    GatewayAPI, GatewayAPIController, GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageVolume,
    IngressControllerLBSubnetsAWS, KMSv1, MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS,
    MetricsCollectionProfiles, MinimumKubeletVersion, NetworkDiagnosticsConfig, NetworkLiveMigration,
    NetworkSegmentation, PinnedImages, PreconfiguredUDNAddresses, ProcMountType, RouteAdvertisements,
    RouteExternalCertificate, ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController, SigstoreImageVerification,
    StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereMultiDisk, VSphereMultiNetworks]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSServiceLBNetworkSecurityGroup,
    AutomatedEtcdBackup, AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureMultiDisk, BootImageSkewEnforcement,
    BootcNodeManagement, BuildCSIVolumes, ClusterAPIInstall, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, DualReplica, DyanmicServiceEndpointIBMCloud, DynamicResourceAllocation,
    EtcdBackendQuota, EventedPLEG, Example, Example2, ExternalSnapshotMetadata, GCPClusterHostedDNS,
    GCPClusterHostedDNSInstall, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, ImageModeStatusReporting,
    ImageStreamImportMode, IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsConfigAPI,
    InsightsOnDemandDataGather, IrreconcilableMachineConfig, KMSEncryptionProvider, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, ManagedBootImagesAzure, ManagedBootImagesvSphere,
    MaxUnavailableStatefulSet, MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutatingAdmissionPolicy,
    NewOLM, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks,
    NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterOperations, NodeSwap, NutanixMultiSubnets,
    OVNObservability, OpenShiftPodSecurityAdmission, SELinuxMount, ShortCertRotation, SignatureStores,
    SigstoreImageVerificationPKI, TranslateStreamCloseWebsocketRequests,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv,
    VolumeAttributesClass, VolumeGroupSnapshot]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
