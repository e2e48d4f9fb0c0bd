---
name: no-selection
about: an empty workspace is Default
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.20 manifests
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
args: [gates, in, -o, json]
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
  selectedBy: {$absent: true}
  findings: {$none: [{severity: error}]}
---
name: empty-spec
about: "spec: {} is Default"
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.21 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [gates, in, --release, "4.21", -o, json]
exit: 0
expect:
  release: "4.21"
  profile: SelfManagedHA
  featureSet: Default
  upgradeable: true
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BuildCSIVolumes,
    CPMSMachineNamePrefix, ConsolePluginContentSecurityPolicy, EventTTL, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNSInstall, GatewayAPI, GatewayAPIController,
    GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageStreamImportMode, ImageVolume, KMSv1, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure, ManagedBootImagesvSphere,
    MetricsCollectionProfiles, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM,
    NewOLMWebhookProviderOpenshiftServiceCA, PinnedImages, PreconfiguredUDNAddresses, ProcMountType,
    RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding, SigstoreImageVerification,
    SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards,
    UserNamespacesSupport, VSphereMultiDisk, VSphereMultiNetworks, VolumeAttributesClass]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSServiceLBNetworkSecurityGroup, AutomatedEtcdBackup, AzureClusterHostedDNSInstall, AzureDedicatedHosts,
    AzureDualStackInstall, AzureMultiDisk, BootImageSkewEnforcement, BootcNodeManagement, CBORServingAndStorage,
    CRDCompatibilityRequirementOperator, ClientsAllowCBOR, ClientsPreferCBOR, ClusterAPIInstall,
    ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement, ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, DNSNameResolver, DualReplica, DyanmicServiceEndpointIBMCloud, EtcdBackendQuota,
    EventedPLEG, Example, Example2, ExternalSnapshotMetadata, GCPClusterHostedDNS, GCPCustomAPIEndpoints,
    GCPCustomAPIEndpointsInstall, GCPDualStackInstall, HyperShiftOnlyDynamicResourceAllocation,
    ImageModeStatusReporting, IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsOnDemandDataGather,
    IrreconcilableMachineConfig, KMSEncryption, KMSEncryptionProvider, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, ManagedBootImagesCPMS, MaxUnavailableStatefulSet,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutableCSINodeAllocatableCount,
    MutatingAdmissionPolicy, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NoRegistryClusterInstall, NutanixMultiSubnets, OSStreams, OVNObservability,
    OnPremDNSRecords, OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation,
    SignatureStores, TranslateStreamCloseWebsocketRequests, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VolumeGroupSnapshot]
  selectedBy: FeatureGate/cluster
  findings: {$none: [{severity: error}]}
---
name: flag-overrides-slipway-yaml
about: --release and --topology win over slipway.yaml
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.22 manifests
files:
  in/slipway.yaml: |
    format: 1
    release: '4.19'
    topology: standalone
  in/g.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [gates, in, --release, "4.22", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.22"
  profile: Hypershift
  featureSet: TechPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSEuropeanSovereignCloudInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig, AutomatedEtcdBackup,
    AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk, AzureWorkloadIdentity,
    BootImageSkewEnforcement, BootcNodeManagement, BuildCSIVolumes, CBORServingAndStorage,
    CRDCompatibilityRequirementOperator, CRIOCredentialProviderConfig, ClientsPreferCBOR, ClusterAPIInstallIBMCloud,
    ClusterAPIMachineManagement, ClusterAPIMachineManagementAWS, ClusterAPIMachineManagementAzure,
    ClusterAPIMachineManagementBareMetal, ClusterAPIMachineManagementGCP, ClusterAPIMachineManagementOpenStack,
    ClusterAPIMachineManagementPowerVS, ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig,
    ClusterUpdateAcceptRisks, ClusterVersionOperatorConfiguration, ConfigurablePKI, ConsolePluginContentSecurityPolicy,
    DNSNameResolver, DRAPartitionableDevices, DualReplica, DyanmicServiceEndpointIBMCloud, EVPN, EtcdBackendQuota,
    EventTTL, Example, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, ExternalOIDCWithUpstreamParity,
    GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GCPDualStackInstall, GatewayAPIWithoutOLM,
    HyperShiftOnlyDynamicResourceAllocation, ImageModeStatusReporting, ImageStreamImportMode,
    IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsOnDemandDataGather,
    IrreconcilableMachineConfig, KMSEncryption, KMSv1, MachineAPIMigration, MachineAPIMigrationAWS,
    MachineAPIMigrationOpenStack, ManagedBootImagesCPMS, MaxUnavailableStatefulSet, MetricsCollectionProfiles,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiDiskSetup, MutableCSINodeAllocatableCount, MutatingAdmissionPolicy,
    NoOverlayMode, NutanixMultiSubnets, OSStreams, OVNObservability, OnPremDNSRecords, OpenShiftPodSecurityAdmission,
    RouteExternalCertificate, SELinuxMount, ServiceAccountTokenNodeBinding, SignatureStores, SigstoreImageVerification,
    SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, TLSAdherence, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk, VSphereMultiNetworks, VolumeGroupSnapshot]
  disabled: [
    ClientsAllowCBOR, ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstall,
    ClusterUpdatePreflight, ConfidentialCluster, EventedPLEG, Example2, ExternalOIDCExternalClaimsSourcing,
    ExternalSnapshotMetadata, KMSEncryptionProvider, MachineAPIMigrationVSphere,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, NetworkConnect, NewOLM,
    NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall,
    ProvisioningRequestAvailable, ShortCertRotation, VSphereMultiVCenterDay2]
  selectedBy: FeatureGate/cluster
  findings: {$none: [{severity: error}]}
---
name: in-a-list
about: the FeatureGate sits in a List, as oc get prints it
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.19 manifests
files:
  in/cluster.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: config.openshift.io/v1
      kind: FeatureGate
      metadata:
        name: cluster
        uid: 0b7e5c1e-6f7c-4d55-9a55-1d1c2f0a7a10
        resourceVersion: '812'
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
  selectedBy: FeatureGate/cluster
  findings: {$none: [{severity: error}]}
---
name: other-group-same-kind
about: a FeatureGate of another API group selects nothing
source: model-labelled
files:
  in/cluster.yaml: |
    apiVersion: flags.example.com/v1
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
  selectedBy: {$absent: true}
  findings: {$none: [{rule: gate-no-upgrade}, {severity: error}]}
---
name: name-not-cluster
about: only the name cluster is taken
source: model-labelled
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: tech-preview
    spec:
      featureSet: TechPreviewNoUpgrade
args: [gates, in, --release, "4.20", -o, json]
exit: 1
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
  findings: {$contains: [{rule: gate-name-not-cluster, severity: error, object: FeatureGate/tech-preview}]}
---
name: two-featuregates-differ
about: two files disagree; the last in input order is shown
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  in/b.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
args: [gates, in, --release, "4.20", -o, json]
exit: 1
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
  findings: {$contains: [{rule: gate-selection-conflict, severity: error}]}
---
name: set-default-word
about: Default is not a feature set of 4.20; Default stands in
source: model-labelled
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: Default
args: [gates, in, --release, "4.20", -o, json]
exit: 1
expect:
  release: "4.20"
  profile: SelfManagedHA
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
    $contains: [{rule: gate-set-unknown, severity: error, field: spec.featureSet, file: in/cluster.yaml, line: 6}]
---
name: set-latency-sensitive
about: LatencySensitive is not a feature set of 4.18; Default stands in
source: model-labelled
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: LatencySensitive
args: [gates, in, --release, "4.18", -o, json]
exit: 1
expect:
  release: "4.18"
  profile: SelfManagedHA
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
    $contains: [{rule: gate-set-unknown, severity: error, field: spec.featureSet, file: in/cluster.yaml, line: 6}]
---
name: set-okd-before-4-22
about: OKD is not a feature set of 4.21; Default stands in
source: model-labelled
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: OKD
args: [gates, in, --release, "4.21", -o, json]
exit: 1
expect:
  release: "4.21"
  profile: SelfManagedHA
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BuildCSIVolumes,
    CPMSMachineNamePrefix, ConsolePluginContentSecurityPolicy, EventTTL, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNSInstall, GatewayAPI, GatewayAPIController,
    GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageStreamImportMode, ImageVolume, KMSv1, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure, ManagedBootImagesvSphere,
    MetricsCollectionProfiles, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM,
    NewOLMWebhookProviderOpenshiftServiceCA, PinnedImages, PreconfiguredUDNAddresses, ProcMountType,
    RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding, SigstoreImageVerification,
    SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards,
    UserNamespacesSupport, VSphereMultiDisk, VSphereMultiNetworks, VolumeAttributesClass]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSServiceLBNetworkSecurityGroup, AutomatedEtcdBackup, AzureClusterHostedDNSInstall, AzureDedicatedHosts,
    AzureDualStackInstall, AzureMultiDisk, BootImageSkewEnforcement, BootcNodeManagement, CBORServingAndStorage,
    CRDCompatibilityRequirementOperator, ClientsAllowCBOR, ClientsPreferCBOR, ClusterAPIInstall,
    ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement, ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, DNSNameResolver, DualReplica, DyanmicServiceEndpointIBMCloud, EtcdBackendQuota,
    EventedPLEG, Example, Example2, ExternalSnapshotMetadata, GCPClusterHostedDNS, GCPCustomAPIEndpoints,
    GCPCustomAPIEndpointsInstall, GCPDualStackInstall, HyperShiftOnlyDynamicResourceAllocation,
    ImageModeStatusReporting, IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsOnDemandDataGather,
    IrreconcilableMachineConfig, KMSEncryption, KMSEncryptionProvider, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, ManagedBootImagesCPMS, MaxUnavailableStatefulSet,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutableCSINodeAllocatableCount,
    MutatingAdmissionPolicy, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NoRegistryClusterInstall, NutanixMultiSubnets, OSStreams, OVNObservability,
    OnPremDNSRecords, OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation,
    SignatureStores, TranslateStreamCloseWebsocketRequests, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VolumeGroupSnapshot]
  findings:
    $contains: [{rule: gate-set-unknown, severity: error, field: spec.featureSet, file: in/cluster.yaml, line: 6}]
---
name: set-wrong-case
about: techPreviewNoUpgrade is not a feature set of 5.0; Default stands in
source: model-labelled
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: techPreviewNoUpgrade
args: [gates, in, --release, "5.0", -o, json]
exit: 1
expect:
  release: "5.0"
  profile: SelfManagedHA
  enabled: [
    AWSClusterHostedDNSInstall, AWSDualStackInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig,
    AzureWorkloadIdentity, BootImageSkewEnforcement, BuildCSIVolumes, CRIOCredentialProviderConfig, DualReplica, EVPN,
    EtcdBackendQuota, EventTTL, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, ExternalOIDCWithUpstreamParity,
    GatewayAPIWithoutOLM, ImageStreamImportMode, IngressControllerDynamicConfigurationManager,
    IngressControllerMultipleHAProxyVersions, InsightsConfig, InsightsOnDemandDataGather, IrreconcilableMachineConfig,
    KMSv1, ManagedBootImagesCPMS, MetricsCollectionProfiles, MutableCSINodeAllocatableCount, MutatingAdmissionPolicy,
    NewOLM, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall, OLMLifecycleAndCompatibility, OSStreams,
    OpenShiftPodSecurityAdmission, SELinuxMountGAReadiness, ServiceAccountTokenNodeBinding, SigstoreImageVerification,
    SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, UpgradeStatus, VSphereHostVMGroupZonal,
    VSphereMixedNodeEnv, VSphereMultiDisk, VSphereMultiNetworks, VolumeGroupSnapshot]
  disabled: [
    AWSClusterHostedDNS, AWSDedicatedHosts, AWSEuropeanSovereignCloudInstall, AuthenticationComponentProxy,
    AutomatedEtcdBackup, AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk, BGPBasedVIPManagement,
    BootcNodeManagement, CBORServingAndStorage, CRDCompatibilityRequirementOperator, ClientsAllowCBOR,
    ClientsPreferCBOR, ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstall,
    ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement, ClusterAPIMachineManagementAWS,
    ClusterAPIMachineManagementAzure, ClusterAPIMachineManagementBareMetal, ClusterAPIMachineManagementGCP,
    ClusterAPIMachineManagementOpenStack, ClusterAPIMachineManagementPowerVS, ClusterAPIMachineManagementVSphere,
    ClusterMonitoringConfig, ClusterUpdateAcceptRisks, ClusterUpdatePreflight, ClusterVersionOperatorConfiguration,
    ConfidentialCluster, ConfigurablePKI, DNSNameResolver, DyanmicServiceEndpointIBMCloud, EventedPLEG, Example,
    Example2, ExternalOIDCExternalClaimsSourcing, ExternalSnapshotMetadata, GCPCustomAPIEndpoints,
    GCPCustomAPIEndpointsInstall, GCPDualStackInstall, GCPSovereignCloudInstall, GatewayAPIManagementMode,
    HyperShiftOnlyDynamicResourceAllocation, ImageModeStatusReporting, IngressComponentRouteLabels, KMSEncryption,
    KarpenterOperator, MachineAPIMigration, MachineAPIMigrationAWS, MachineAPIMigrationAzure,
    MachineAPIMigrationBareMetal, MachineAPIMigrationGCP, MachineAPIMigrationOpenStack, MachineAPIMigrationPowerVS,
    MachineAPIMigrationVSphere, MachineAPIOperatorDisableMachineHealthCheckController, MaxUnavailableStatefulSet,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutableTopology, NetworkConnect,
    NetworkObservabilityInstall, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI,
    NewOLMOwnSingleNamespace, NoOverlayMode, NutanixMultiSubnets, OVNObservability, OnPremDNSRecords,
    ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation, SignatureStores, TLSAdherence, TLSGroupPreferences,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereMultiVCenterDay2]
  findings:
    $contains: [{rule: gate-set-unknown, severity: error, field: spec.featureSet, file: in/cluster.yaml, line: 6}]
---
name: featuregate-beside-install-config
about: a FeatureGate dropped into the manifests wins, with no conflict
source: model-labelled
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.com
    metadata:
      name: lab
    controlPlane:
      name: master
      replicas: 3
    compute:
    - name: worker
      replicas: 3
    networking:
      networkType: OVNKubernetes
      serviceNetwork:
      - 172.30.0.0/16
    platform:
      none: {}
    pullSecret: '{"auths":{"registry.example.com":{"auth":"ZXhhbXBsZQ=="}}}'
  in/manifests/feature-gate.yaml: |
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
  selectedBy: FeatureGate/cluster
  findings: {$none: [{rule: gate-selection-conflict}, {severity: error}]}
---
name: featuregate-contradicts-install-config
about: no cluster gets from Tech Preview to Dev Preview
source: model-labelled
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.com
    metadata:
      name: lab
    controlPlane:
      name: master
      replicas: 3
    compute:
    - name: worker
      replicas: 3
    networking:
      networkType: OVNKubernetes
      serviceNetwork:
      - 172.30.0.0/16
    platform:
      none: {}
    featureSet: TechPreviewNoUpgrade
    pullSecret: '{"auths":{"registry.example.com":{"auth":"ZXhhbXBsZQ=="}}}'
  in/manifests/feature-gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
args: [gates, in, --release, "4.20", -o, json]
exit: 1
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
  findings: {$contains: [{rule: gate-selection-conflict, severity: error}]}
---
name: featuregate-edits-forced-gates
about: the forced lists may change after the install
source: model-labelled
files:
  in/install-config.yaml: |
    apiVersion: v1
    baseDomain: example.com
    metadata:
      name: lab
    controlPlane:
      name: master
      replicas: 3
    compute:
    - name: worker
      replicas: 3
    networking:
      networkType: OVNKubernetes
      serviceNetwork:
      - 172.30.0.0/16
    platform:
      none: {}
    featureSet: CustomNoUpgrade
    featureGates:
    - SignatureStores=true
    pullSecret: '{"auths":{"registry.example.com":{"auth":"ZXhhbXBsZQ=="}}}'
  in/manifests/feature-gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - DNSNameResolver
args: [gates, in, --release, "4.21", -o, json]
exit: 0
expect:
  release: "4.21"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BuildCSIVolumes,
    CPMSMachineNamePrefix, ConsolePluginContentSecurityPolicy, DNSNameResolver, EventTTL, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNSInstall, GatewayAPI, GatewayAPIController,
    GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageStreamImportMode, ImageVolume, KMSv1, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure, ManagedBootImagesvSphere,
    MetricsCollectionProfiles, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM,
    NewOLMWebhookProviderOpenshiftServiceCA, PinnedImages, PreconfiguredUDNAddresses, ProcMountType,
    RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding, SigstoreImageVerification,
    SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards,
    UserNamespacesSupport, VSphereMultiDisk, VSphereMultiNetworks, VolumeAttributesClass]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSServiceLBNetworkSecurityGroup, AutomatedEtcdBackup, AzureClusterHostedDNSInstall, AzureDedicatedHosts,
    AzureDualStackInstall, AzureMultiDisk, BootImageSkewEnforcement, BootcNodeManagement, CBORServingAndStorage,
    CRDCompatibilityRequirementOperator, ClientsAllowCBOR, ClientsPreferCBOR, ClusterAPIInstall,
    ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement, ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, DualReplica, DyanmicServiceEndpointIBMCloud, EtcdBackendQuota, EventedPLEG,
    Example, Example2, ExternalSnapshotMetadata, GCPClusterHostedDNS, GCPCustomAPIEndpoints,
    GCPCustomAPIEndpointsInstall, GCPDualStackInstall, HyperShiftOnlyDynamicResourceAllocation,
    ImageModeStatusReporting, IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsOnDemandDataGather,
    IrreconcilableMachineConfig, KMSEncryption, KMSEncryptionProvider, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, ManagedBootImagesCPMS, MaxUnavailableStatefulSet,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutableCSINodeAllocatableCount,
    MutatingAdmissionPolicy, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NoRegistryClusterInstall, NutanixMultiSubnets, OSStreams, OVNObservability,
    OnPremDNSRecords, OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation,
    SignatureStores, TranslateStreamCloseWebsocketRequests, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VolumeGroupSnapshot]
  findings: {$none: [{rule: gate-selection-conflict}, {severity: error}]}
---
name: standalone-karpenter-forced
about: on a standalone cluster it is an ordinary gate
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-5.0 manifests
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
        - KarpenterOperator
args: [gates, in, --release, "5.0", -o, json]
exit: 0
expect:
  release: "5.0"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNSInstall, AWSDualStackInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig,
    AzureWorkloadIdentity, BootImageSkewEnforcement, BuildCSIVolumes, CRIOCredentialProviderConfig, DualReplica, EVPN,
    EtcdBackendQuota, EventTTL, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, ExternalOIDCWithUpstreamParity,
    GatewayAPIWithoutOLM, ImageStreamImportMode, IngressControllerDynamicConfigurationManager,
    IngressControllerMultipleHAProxyVersions, InsightsConfig, InsightsOnDemandDataGather, IrreconcilableMachineConfig,
    KMSv1, KarpenterOperator, ManagedBootImagesCPMS, MetricsCollectionProfiles, MutableCSINodeAllocatableCount,
    MutatingAdmissionPolicy, NewOLM, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall,
    OLMLifecycleAndCompatibility, OSStreams, OpenShiftPodSecurityAdmission, SELinuxMountGAReadiness,
    ServiceAccountTokenNodeBinding, SigstoreImageVerification, SigstoreImageVerificationPKI,
    StoragePerformantSecurityPolicy, UpgradeStatus, VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk,
    VSphereMultiNetworks, VolumeGroupSnapshot]
  disabled: [
    AWSClusterHostedDNS, AWSDedicatedHosts, AWSEuropeanSovereignCloudInstall, AuthenticationComponentProxy,
    AutomatedEtcdBackup, AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk, BGPBasedVIPManagement,
    BootcNodeManagement, CBORServingAndStorage, CRDCompatibilityRequirementOperator, ClientsAllowCBOR,
    ClientsPreferCBOR, ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstall,
    ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement, ClusterAPIMachineManagementAWS,
    ClusterAPIMachineManagementAzure, ClusterAPIMachineManagementBareMetal, ClusterAPIMachineManagementGCP,
    ClusterAPIMachineManagementOpenStack, ClusterAPIMachineManagementPowerVS, ClusterAPIMachineManagementVSphere,
    ClusterMonitoringConfig, ClusterUpdateAcceptRisks, ClusterUpdatePreflight, ClusterVersionOperatorConfiguration,
    ConfidentialCluster, ConfigurablePKI, DNSNameResolver, DyanmicServiceEndpointIBMCloud, EventedPLEG, Example,
    Example2, ExternalOIDCExternalClaimsSourcing, ExternalSnapshotMetadata, GCPCustomAPIEndpoints,
    GCPCustomAPIEndpointsInstall, GCPDualStackInstall, GCPSovereignCloudInstall, GatewayAPIManagementMode,
    HyperShiftOnlyDynamicResourceAllocation, ImageModeStatusReporting, IngressComponentRouteLabels, KMSEncryption,
    MachineAPIMigration, MachineAPIMigrationAWS, MachineAPIMigrationAzure, MachineAPIMigrationBareMetal,
    MachineAPIMigrationGCP, MachineAPIMigrationOpenStack, MachineAPIMigrationPowerVS, MachineAPIMigrationVSphere,
    MachineAPIOperatorDisableMachineHealthCheckController, MaxUnavailableStatefulSet, MinimumKubeletVersion,
    MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutableTopology, NetworkConnect,
    NetworkObservabilityInstall, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI,
    NewOLMOwnSingleNamespace, NoOverlayMode, NutanixMultiSubnets, OVNObservability, OnPremDNSRecords,
    ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation, SignatureStores, TLSAdherence, TLSGroupPreferences,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereMultiVCenterDay2]
  findings: {$none: [{rule: gate-management-side}, {rule: gate-unknown}, {severity: error}]}
---
name: status-agrees
about: a dump whose status matches
source: model-labelled
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
    status:
      featureGates:
      - version: 4.20.9
        enabled:
        - name: AdditionalRoutingCapabilities
        - name: AdminNetworkPolicy
        - name: AlibabaPlatform
        - name: AzureWorkloadIdentity
        - name: BuildCSIVolumes
        - name: CPMSMachineNamePrefix
        - name: ConsolePluginContentSecurityPolicy
        - name: ExternalOIDC
        - name: ExternalOIDCWithUIDAndExtraClaimMappings
        - name: GatewayAPI
        - name: GatewayAPIController
        - name: GatewayAPIWithoutOLM
        - name: HighlyAvailableArbiter
        - name: ImageVolume
        - name: IngressControllerLBSubnetsAWS
        - name: KMSv1
        - name: MachineConfigNodes
        - name: ManagedBootImages
        - name: ManagedBootImagesAWS
        - name: MetricsCollectionProfiles
        - name: NetworkDiagnosticsConfig
        - name: NetworkLiveMigration
        - name: NetworkSegmentation
        - name: NewOLM
        - name: PinnedImages
        - name: PreconfiguredUDNAddresses
        - name: ProcMountType
        - name: RouteAdvertisements
        - name: RouteExternalCertificate
        - name: ServiceAccountTokenNodeBinding
        - name: SetEIPForNLBIngressController
        - name: SigstoreImageVerification
        - name: StoragePerformantSecurityPolicy
        - name: UpgradeStatus
        - name: UserNamespacesPodSecurityStandards
        - name: UserNamespacesSupport
        - name: VSphereMultiDisk
        - name: VSphereMultiNetworks
        disabled:
        - name: AWSClusterHostedDNS
        - name: AWSClusterHostedDNSInstall
        - name: AWSDedicatedHosts
        - name: AWSServiceLBNetworkSecurityGroup
        - name: AutomatedEtcdBackup
        - name: AzureClusterHostedDNSInstall
        - name: AzureDedicatedHosts
        - name: AzureMultiDisk
        - name: BootImageSkewEnforcement
        - name: BootcNodeManagement
        - name: ClusterAPIInstall
        - name: ClusterAPIInstallIBMCloud
        - name: ClusterMonitoringConfig
        - name: ClusterVersionOperatorConfiguration
        - name: DNSNameResolver
        - name: DualReplica
        - name: DyanmicServiceEndpointIBMCloud
        - name: DynamicResourceAllocation
        - name: EtcdBackendQuota
        - name: EventedPLEG
        - name: Example
        - name: Example2
        - name: ExternalSnapshotMetadata
        - name: GCPClusterHostedDNS
        - name: GCPClusterHostedDNSInstall
        - name: GCPCustomAPIEndpoints
        - name: GCPCustomAPIEndpointsInstall
        - name: ImageModeStatusReporting
        - name: ImageStreamImportMode
        - name: IngressControllerDynamicConfigurationManager
        - name: InsightsConfig
        - name: InsightsConfigAPI
        - name: InsightsOnDemandDataGather
        - name: IrreconcilableMachineConfig
        - name: KMSEncryptionProvider
        - name: MachineAPIMigration
        - name: MachineAPIOperatorDisableMachineHealthCheckController
        - name: ManagedBootImagesAzure
        - name: ManagedBootImagesvSphere
        - name: MaxUnavailableStatefulSet
        - name: MinimumKubeletVersion
        - name: MixedCPUsAllocation
        - name: MultiArchInstallAzure
        - name: MultiDiskSetup
        - name: MutatingAdmissionPolicy
        - name: NewOLMCatalogdAPIV1Metas
        - name: NewOLMOwnSingleNamespace
        - name: NewOLMPreflightPermissionChecks
        - name: NewOLMWebhookProviderOpenshiftServiceCA
        - name: NoRegistryClusterOperations
        - name: NodeSwap
        - name: NutanixMultiSubnets
        - name: OVNObservability
        - name: OpenShiftPodSecurityAdmission
        - name: SELinuxMount
        - name: ShortCertRotation
        - name: SignatureStores
        - name: SigstoreImageVerificationPKI
        - name: TranslateStreamCloseWebsocketRequests
        - name: VSphereConfigurableMaxAllowedBlockVolumesPerNode
        - name: VSphereHostVMGroupZonal
        - name: VSphereMixedNodeEnv
        - name: VolumeAttributesClass
        - name: VolumeGroupSnapshot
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
  findings: {$none: [{rule: gate-status-differs}, {severity: error}]}
---
name: status-stale
about: spec was edited in a dump; spec decides
source: model-labelled
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
    status:
      featureGates:
      - version: 4.20.9
        enabled:
        - name: AdditionalRoutingCapabilities
        - name: AdminNetworkPolicy
        - name: AlibabaPlatform
        - name: AzureWorkloadIdentity
        - name: BuildCSIVolumes
        - name: CPMSMachineNamePrefix
        - name: ConsolePluginContentSecurityPolicy
        - name: ExternalOIDC
        - name: ExternalOIDCWithUIDAndExtraClaimMappings
        - name: GatewayAPI
        - name: GatewayAPIController
        - name: GatewayAPIWithoutOLM
        - name: HighlyAvailableArbiter
        - name: ImageVolume
        - name: IngressControllerLBSubnetsAWS
        - name: KMSv1
        - name: MachineConfigNodes
        - name: ManagedBootImages
        - name: ManagedBootImagesAWS
        - name: MetricsCollectionProfiles
        - name: NetworkDiagnosticsConfig
        - name: NetworkLiveMigration
        - name: NetworkSegmentation
        - name: NewOLM
        - name: PinnedImages
        - name: PreconfiguredUDNAddresses
        - name: ProcMountType
        - name: RouteAdvertisements
        - name: RouteExternalCertificate
        - name: ServiceAccountTokenNodeBinding
        - name: SetEIPForNLBIngressController
        - name: SigstoreImageVerification
        - name: StoragePerformantSecurityPolicy
        - name: UpgradeStatus
        - name: UserNamespacesPodSecurityStandards
        - name: UserNamespacesSupport
        - name: VSphereMultiDisk
        - name: VSphereMultiNetworks
        disabled:
        - name: AWSClusterHostedDNS
        - name: AWSClusterHostedDNSInstall
        - name: AWSDedicatedHosts
        - name: AWSServiceLBNetworkSecurityGroup
        - name: AutomatedEtcdBackup
        - name: AzureClusterHostedDNSInstall
        - name: AzureDedicatedHosts
        - name: AzureMultiDisk
        - name: BootImageSkewEnforcement
        - name: BootcNodeManagement
        - name: ClusterAPIInstall
        - name: ClusterAPIInstallIBMCloud
        - name: ClusterMonitoringConfig
        - name: ClusterVersionOperatorConfiguration
        - name: DNSNameResolver
        - name: DualReplica
        - name: DyanmicServiceEndpointIBMCloud
        - name: DynamicResourceAllocation
        - name: EtcdBackendQuota
        - name: EventedPLEG
        - name: Example
        - name: Example2
        - name: ExternalSnapshotMetadata
        - name: GCPClusterHostedDNS
        - name: GCPClusterHostedDNSInstall
        - name: GCPCustomAPIEndpoints
        - name: GCPCustomAPIEndpointsInstall
        - name: ImageModeStatusReporting
        - name: ImageStreamImportMode
        - name: IngressControllerDynamicConfigurationManager
        - name: InsightsConfig
        - name: InsightsConfigAPI
        - name: InsightsOnDemandDataGather
        - name: IrreconcilableMachineConfig
        - name: KMSEncryptionProvider
        - name: MachineAPIMigration
        - name: MachineAPIOperatorDisableMachineHealthCheckController
        - name: ManagedBootImagesAzure
        - name: ManagedBootImagesvSphere
        - name: MaxUnavailableStatefulSet
        - name: MinimumKubeletVersion
        - name: MixedCPUsAllocation
        - name: MultiArchInstallAzure
        - name: MultiDiskSetup
        - name: MutatingAdmissionPolicy
        - name: NewOLMCatalogdAPIV1Metas
        - name: NewOLMOwnSingleNamespace
        - name: NewOLMPreflightPermissionChecks
        - name: NewOLMWebhookProviderOpenshiftServiceCA
        - name: NoRegistryClusterOperations
        - name: NodeSwap
        - name: NutanixMultiSubnets
        - name: OVNObservability
        - name: OpenShiftPodSecurityAdmission
        - name: SELinuxMount
        - name: ShortCertRotation
        - name: SignatureStores
        - name: SigstoreImageVerificationPKI
        - name: TranslateStreamCloseWebsocketRequests
        - name: VSphereConfigurableMaxAllowedBlockVolumesPerNode
        - name: VSphereHostVMGroupZonal
        - name: VSphereMixedNodeEnv
        - name: VolumeAttributesClass
        - name: VolumeGroupSnapshot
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
  findings: {$contains: [{rule: gate-status-differs, severity: warning}], $none: [{severity: error}]}
---
name: status-of-another-release
about: an entry of another release is not compared
source: model-labelled
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
    status:
      featureGates:
      - version: 4.20.9
        enabled:
        - name: KMSv1
        disabled:
        - name: Example
args: [gates, in, --release, "4.21", -o, json]
exit: 0
expect:
  release: "4.21"
  profile: SelfManagedHA
  featureSet: Default
  upgradeable: true
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BuildCSIVolumes,
    CPMSMachineNamePrefix, ConsolePluginContentSecurityPolicy, EventTTL, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNSInstall, GatewayAPI, GatewayAPIController,
    GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageStreamImportMode, ImageVolume, KMSv1, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure, ManagedBootImagesvSphere,
    MetricsCollectionProfiles, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM,
    NewOLMWebhookProviderOpenshiftServiceCA, PinnedImages, PreconfiguredUDNAddresses, ProcMountType,
    RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding, SigstoreImageVerification,
    SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards,
    UserNamespacesSupport, VSphereMultiDisk, VSphereMultiNetworks, VolumeAttributesClass]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSServiceLBNetworkSecurityGroup, AutomatedEtcdBackup, AzureClusterHostedDNSInstall, AzureDedicatedHosts,
    AzureDualStackInstall, AzureMultiDisk, BootImageSkewEnforcement, BootcNodeManagement, CBORServingAndStorage,
    CRDCompatibilityRequirementOperator, ClientsAllowCBOR, ClientsPreferCBOR, ClusterAPIInstall,
    ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement, ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, DNSNameResolver, DualReplica, DyanmicServiceEndpointIBMCloud, EtcdBackendQuota,
    EventedPLEG, Example, Example2, ExternalSnapshotMetadata, GCPClusterHostedDNS, GCPCustomAPIEndpoints,
    GCPCustomAPIEndpointsInstall, GCPDualStackInstall, HyperShiftOnlyDynamicResourceAllocation,
    ImageModeStatusReporting, IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsOnDemandDataGather,
    IrreconcilableMachineConfig, KMSEncryption, KMSEncryptionProvider, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, ManagedBootImagesCPMS, MaxUnavailableStatefulSet,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutableCSINodeAllocatableCount,
    MutatingAdmissionPolicy, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NoRegistryClusterInstall, NutanixMultiSubnets, OSStreams, OVNObservability,
    OnPremDNSRecords, OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation,
    SignatureStores, TranslateStreamCloseWebsocketRequests, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VolumeGroupSnapshot]
  findings: {$none: [{rule: gate-status-differs}, {severity: error}]}
