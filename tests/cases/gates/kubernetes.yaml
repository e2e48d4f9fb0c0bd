---
name: kubernetes-alpha-gate
about: a Kubernetes gate that OpenShift does not list
source: openshift/kubernetes 1.33 gate registry and cluster-config-operator resolver, run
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
        - MemoryQoS
args: [gates, in, --release, "4.20", -o, json]
exit: 0
expect:
  release: "4.20"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BuildCSIVolumes,
    CPMSMachineNamePrefix, ConsolePluginContentSecurityPolicy, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings,
    GatewayAPI, GatewayAPIController, GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageVolume,
    IngressControllerLBSubnetsAWS, KMSv1, MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS, MemoryQoS,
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
    $contains: [{rule: gate-kubernetes, severity: note, field: "spec.customNoUpgrade.enabled[0]"}]
    $none: [{rule: gate-unknown}, {severity: error}]
---
name: kubernetes-beta-off
about: a beta gate may be turned off
source: openshift/kubernetes 1.31 gate registry and cluster-config-operator resolver, run
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        disabled:
        - SidecarContainers
args: [gates, in, --release, "4.18", -o, json]
exit: 0
expect:
  release: "4.18"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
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
    SidecarContainers, SignatureStores, SigstoreImageVerification, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereMultiNetworks, VolumeAttributesClass,
    VolumeGroupSnapshot]
  findings: {$contains: [{rule: gate-kubernetes, severity: note}], $none: [{rule: gate-locked}, {severity: error}]}
---
name: kubernetes-locked-off
about: the same gate is locked two releases later
source: openshift/kubernetes 1.33 gate registry and cluster-config-operator resolver, run
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        disabled:
        - SidecarContainers
args: [gates, in, --release, "4.20", -o, json]
exit: 1
expect:
  release: "4.20"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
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
    SidecarContainers, SignatureStores, SigstoreImageVerificationPKI, TranslateStreamCloseWebsocketRequests,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv,
    VolumeAttributesClass, VolumeGroupSnapshot]
  findings:
    $contains:
      - rule: gate-locked
        severity: error
        message: {$regex: SidecarContainers}
        field: spec.customNoUpgrade.disabled[0]
---
name: kubernetes-locked-to-its-default
about: forcing a locked gate to its default is harmless
source: openshift/kubernetes 1.33 gate registry and cluster-config-operator resolver, run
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
        - SidecarContainers
args: [gates, in, --release, "4.20", -o, json]
exit: 0
expect:
  release: "4.20"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BuildCSIVolumes,
    CPMSMachineNamePrefix, ConsolePluginContentSecurityPolicy, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings,
    GatewayAPI, GatewayAPIController, GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageVolume,
    IngressControllerLBSubnetsAWS, KMSv1, MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS,
    MetricsCollectionProfiles, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM,
    PinnedImages, PreconfiguredUDNAddresses, ProcMountType, RouteAdvertisements, RouteExternalCertificate,
    ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController, SidecarContainers, SigstoreImageVerification,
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
  findings: {$contains: [{rule: gate-kubernetes, severity: note}], $none: [{rule: gate-locked}, {severity: error}]}
---
name: kubernetes-locked-openshift-gate
about: a gate of the release can be locked in Kubernetes
source: openshift/kubernetes 1.34 gate registry and cluster-config-operator resolver, run
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        disabled:
        - ServiceAccountTokenNodeBinding
args: [gates, in, --release, "4.21", -o, json]
exit: 1
expect:
  release: "4.21"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BuildCSIVolumes,
    CPMSMachineNamePrefix, ConsolePluginContentSecurityPolicy, EventTTL, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNSInstall, GatewayAPI, GatewayAPIController,
    GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageStreamImportMode, ImageVolume, KMSv1, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure, ManagedBootImagesvSphere,
    MetricsCollectionProfiles, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM,
    NewOLMWebhookProviderOpenshiftServiceCA, PinnedImages, PreconfiguredUDNAddresses, ProcMountType,
    RouteAdvertisements, RouteExternalCertificate, SigstoreImageVerification, SigstoreImageVerificationPKI,
    StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereMultiDisk, VSphereMultiNetworks, VolumeAttributesClass]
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
    OnPremDNSRecords, OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable, SELinuxMount,
    ServiceAccountTokenNodeBinding, ShortCertRotation, SignatureStores, TranslateStreamCloseWebsocketRequests,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VolumeGroupSnapshot]
  findings:
    $contains: [{rule: gate-locked, severity: error, message: {$regex: ServiceAccountTokenNodeBinding}}]
    $none: [{rule: gate-kubernetes}]
---
name: kubernetes-locked-off-by-default
about: a gate locked to off cannot be forced on
source: openshift/kubernetes 1.36 gate registry and cluster-config-operator resolver, run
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
        - GitRepoVolumeDriver
args: [gates, in, --release, "5.0", -o, json]
exit: 1
expect:
  release: "5.0"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNSInstall, AWSDualStackInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig,
    AzureWorkloadIdentity, BootImageSkewEnforcement, BuildCSIVolumes, CRIOCredentialProviderConfig, DualReplica, EVPN,
    EtcdBackendQuota, EventTTL, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, ExternalOIDCWithUpstreamParity,
    GatewayAPIWithoutOLM, GitRepoVolumeDriver, ImageStreamImportMode, IngressControllerDynamicConfigurationManager,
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
  findings: {$contains: [{rule: gate-locked, severity: error, message: {$regex: GitRepoVolumeDriver}}]}
---
name: kubernetes-not-yet-there
about: a gate of a later Kubernetes is unknown
source: openshift/kubernetes 1.31 gate registry and cluster-config-operator resolver, run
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
        - PodLevelResources
args: [gates, in, --release, "4.18", -o, json]
exit: 0
expect:
  release: "4.18"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSEFSDriverVolumeMetrics, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BareMetalLoadBalancer,
    BuildCSIVolumes, ChunkSizeMiB, CloudDualStackNodeIPs, DisableKubeletCloudCredentialProviders, GCPLabelsTags,
    HardwareSpeed, IngressControllerLBSubnetsAWS, KMSv1, ManagedBootImages, ManagedBootImagesAWS, MultiArchInstallAWS,
    MultiArchInstallGCP, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM,
    NodeDisruptionPolicy, OnClusterBuild, PersistentIPsForVirtualization, PodLevelResources, PrivateHostedZoneAWS,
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
  findings: {$contains: [{rule: gate-unknown, severity: warning}], $none: [{rule: gate-kubernetes}, {severity: error}]}
---
name: kubernetes-dependency-missing
about: a gate needs another that is off
source: openshift/kubernetes 1.35 gate registry and cluster-config-operator resolver, run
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
        - GangScheduling
args: [gates, in, --release, "4.22", -o, json]
exit: 1
expect:
  release: "4.22"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSServiceLBNetworkSecurityGroup, AzureClusterHostedDNSInstall, AzureWorkloadIdentity, BootImageSkewEnforcement,
    BuildCSIVolumes, ConsolePluginContentSecurityPolicy, DualReplica, EVPN, EventTTL, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GangScheduling, GatewayAPIWithoutOLM, ImageStreamImportMode,
    InsightsConfig, InsightsOnDemandDataGather, KMSv1, ManagedBootImagesCPMS, MetricsCollectionProfiles,
    MutableCSINodeAllocatableCount, NewOLM, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall,
    RouteExternalCertificate, ServiceAccountTokenNodeBinding, SigstoreImageVerification, SigstoreImageVerificationPKI,
    StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereHostVMGroupZonal, VSphereMultiDisk, VSphereMultiNetworks]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSEuropeanSovereignCloudInstall, AdditionalStorageConfig, AutomatedEtcdBackup, AzureDedicatedHosts,
    AzureDualStackInstall, AzureMultiDisk, BootcNodeManagement, CBORServingAndStorage,
    CRDCompatibilityRequirementOperator, CRIOCredentialProviderConfig, ClientsAllowCBOR, ClientsPreferCBOR,
    ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstall, ClusterAPIInstallIBMCloud,
    ClusterAPIMachineManagement, ClusterAPIMachineManagementAWS, ClusterAPIMachineManagementAzure,
    ClusterAPIMachineManagementBareMetal, ClusterAPIMachineManagementGCP, ClusterAPIMachineManagementOpenStack,
    ClusterAPIMachineManagementPowerVS, ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig,
    ClusterUpdateAcceptRisks, ClusterUpdatePreflight, ClusterVersionOperatorConfiguration, ConfidentialCluster,
    ConfigurablePKI, DNSNameResolver, DRAPartitionableDevices, DyanmicServiceEndpointIBMCloud, EtcdBackendQuota,
    EventedPLEG, Example, Example2, ExternalOIDCExternalClaimsSourcing, ExternalOIDCWithUpstreamParity,
    ExternalSnapshotMetadata, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GCPDualStackInstall,
    HyperShiftOnlyDynamicResourceAllocation, ImageModeStatusReporting, IngressControllerDynamicConfigurationManager,
    IrreconcilableMachineConfig, KMSEncryption, KMSEncryptionProvider, MachineAPIMigration, MachineAPIMigrationAWS,
    MachineAPIMigrationOpenStack, MachineAPIMigrationVSphere, MachineAPIOperatorDisableMachineHealthCheckController,
    MaxUnavailableStatefulSet, MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup,
    MutatingAdmissionPolicy, NetworkConnect, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI,
    NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks, NoOverlayMode, NutanixMultiSubnets, OSStreams,
    OVNObservability, OnPremDNSRecords, OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable, SELinuxMount,
    ShortCertRotation, SignatureStores, TLSAdherence, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereMixedNodeEnv, VSphereMultiVCenterDay2, VolumeGroupSnapshot]
  findings:
    $contains:
      - {rule: gate-dependency, severity: error, message: {$regex: "(?s)(?=.*GangScheduling)(?=.*GenericWorkload)"}}
---
name: kubernetes-dependency-met
about: both are forced on
source: openshift/kubernetes 1.35 gate registry and cluster-config-operator resolver, run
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
        - GangScheduling
        - GenericWorkload
args: [gates, in, --release, "4.22", -o, json]
exit: 0
expect:
  release: "4.22"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSServiceLBNetworkSecurityGroup, AzureClusterHostedDNSInstall, AzureWorkloadIdentity, BootImageSkewEnforcement,
    BuildCSIVolumes, ConsolePluginContentSecurityPolicy, DualReplica, EVPN, EventTTL, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GangScheduling, GatewayAPIWithoutOLM, GenericWorkload,
    ImageStreamImportMode, InsightsConfig, InsightsOnDemandDataGather, KMSv1, ManagedBootImagesCPMS,
    MetricsCollectionProfiles, MutableCSINodeAllocatableCount, NewOLM, NewOLMWebhookProviderOpenshiftServiceCA,
    NoRegistryClusterInstall, RouteExternalCertificate, ServiceAccountTokenNodeBinding, SigstoreImageVerification,
    SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards,
    UserNamespacesSupport, VSphereHostVMGroupZonal, VSphereMultiDisk, VSphereMultiNetworks]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSEuropeanSovereignCloudInstall, AdditionalStorageConfig, AutomatedEtcdBackup, AzureDedicatedHosts,
    AzureDualStackInstall, AzureMultiDisk, BootcNodeManagement, CBORServingAndStorage,
    CRDCompatibilityRequirementOperator, CRIOCredentialProviderConfig, ClientsAllowCBOR, ClientsPreferCBOR,
    ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstall, ClusterAPIInstallIBMCloud,
    ClusterAPIMachineManagement, ClusterAPIMachineManagementAWS, ClusterAPIMachineManagementAzure,
    ClusterAPIMachineManagementBareMetal, ClusterAPIMachineManagementGCP, ClusterAPIMachineManagementOpenStack,
    ClusterAPIMachineManagementPowerVS, ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig,
    ClusterUpdateAcceptRisks, ClusterUpdatePreflight, ClusterVersionOperatorConfiguration, ConfidentialCluster,
    ConfigurablePKI, DNSNameResolver, DRAPartitionableDevices, DyanmicServiceEndpointIBMCloud, EtcdBackendQuota,
    EventedPLEG, Example, Example2, ExternalOIDCExternalClaimsSourcing, ExternalOIDCWithUpstreamParity,
    ExternalSnapshotMetadata, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GCPDualStackInstall,
    HyperShiftOnlyDynamicResourceAllocation, ImageModeStatusReporting, IngressControllerDynamicConfigurationManager,
    IrreconcilableMachineConfig, KMSEncryption, KMSEncryptionProvider, MachineAPIMigration, MachineAPIMigrationAWS,
    MachineAPIMigrationOpenStack, MachineAPIMigrationVSphere, MachineAPIOperatorDisableMachineHealthCheckController,
    MaxUnavailableStatefulSet, MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup,
    MutatingAdmissionPolicy, NetworkConnect, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI,
    NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks, NoOverlayMode, NutanixMultiSubnets, OSStreams,
    OVNObservability, OnPremDNSRecords, OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable, SELinuxMount,
    ShortCertRotation, SignatureStores, TLSAdherence, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereMixedNodeEnv, VSphereMultiVCenterDay2, VolumeGroupSnapshot]
  findings: {$contains: [{rule: gate-kubernetes, severity: note}], $none: [{rule: gate-dependency}, {severity: error}]}
---
name: kubernetes-dependency-of-a-default
about: turning one off breaks a gate the workspace never names
source: openshift/kubernetes 1.36 gate registry and cluster-config-operator resolver, run
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        disabled:
        - GracefulNodeShutdown
args: [gates, in, --release, "5.0", -o, json]
exit: 1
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
    GracefulNodeShutdown, HyperShiftOnlyDynamicResourceAllocation, ImageModeStatusReporting,
    IngressComponentRouteLabels, KMSEncryption, KarpenterOperator, MachineAPIMigration, MachineAPIMigrationAWS,
    MachineAPIMigrationAzure, MachineAPIMigrationBareMetal, MachineAPIMigrationGCP, MachineAPIMigrationOpenStack,
    MachineAPIMigrationPowerVS, MachineAPIMigrationVSphere, MachineAPIOperatorDisableMachineHealthCheckController,
    MaxUnavailableStatefulSet, MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup,
    MutableTopology, NetworkConnect, NetworkObservabilityInstall, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas,
    NewOLMConfigAPI, NewOLMOwnSingleNamespace, NoOverlayMode, NutanixMultiSubnets, OVNObservability, OnPremDNSRecords,
    ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation, SignatureStores, TLSAdherence, TLSGroupPreferences,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereMultiVCenterDay2]
  findings:
    $contains: [{rule: gate-dependency, severity: error, message: {$regex: GracefulNodeShutdownBasedOnPodPriority}}]
---
name: kubernetes-dependency-not-checked-in-1-34
about: the same change starts in 4.21
source: openshift/kubernetes 1.34 gate registry and cluster-config-operator resolver, run
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        disabled:
        - GracefulNodeShutdown
args: [gates, in, --release, "4.21", -o, json]
exit: 0
expect:
  release: "4.21"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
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
    GCPCustomAPIEndpointsInstall, GCPDualStackInstall, GracefulNodeShutdown, HyperShiftOnlyDynamicResourceAllocation,
    ImageModeStatusReporting, IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsOnDemandDataGather,
    IrreconcilableMachineConfig, KMSEncryption, KMSEncryptionProvider, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, ManagedBootImagesCPMS, MaxUnavailableStatefulSet,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutableCSINodeAllocatableCount,
    MutatingAdmissionPolicy, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NoRegistryClusterInstall, NutanixMultiSubnets, OSStreams, OVNObservability,
    OnPremDNSRecords, OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation,
    SignatureStores, TranslateStreamCloseWebsocketRequests, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VolumeGroupSnapshot]
  findings: {$contains: [{rule: gate-kubernetes, severity: note}], $none: [{rule: gate-dependency}, {severity: error}]}
---
name: kubernetes-locked-hosted
about: the lock holds for a hosted control plane
source: openshift/kubernetes 1.36 gate registry and cluster-config-operator resolver, run
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:5.0.1-x86_64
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
            disabled:
            - NodeSwap
args: [gates, in, --release, "5.0", --topology, hosted, -o, json]
exit: 1
expect:
  release: "5.0"
  profile: Hypershift
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNSInstall, AWSDualStackInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig,
    AzureWorkloadIdentity, BootImageSkewEnforcement, BuildCSIVolumes, DualReplica, EVPN, EtcdBackendQuota, EventTTL,
    ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, ExternalOIDCWithUpstreamParity, GatewayAPIWithoutOLM,
    HyperShiftOnlyDynamicResourceAllocation, ImageStreamImportMode, IngressControllerDynamicConfigurationManager,
    IngressControllerMultipleHAProxyVersions, InsightsConfig, InsightsOnDemandDataGather, IrreconcilableMachineConfig,
    KMSv1, ManagedBootImagesCPMS, MetricsCollectionProfiles, MutableCSINodeAllocatableCount, MutatingAdmissionPolicy,
    OSStreams, OpenShiftPodSecurityAdmission, SELinuxMountGAReadiness, ServiceAccountTokenNodeBinding,
    SigstoreImageVerification, SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, UpgradeStatus,
    VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk, VSphereMultiNetworks, VolumeGroupSnapshot]
  disabled: [
    AWSClusterHostedDNS, AWSDedicatedHosts, AWSEuropeanSovereignCloudInstall, AuthenticationComponentProxy,
    AutomatedEtcdBackup, AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk, BGPBasedVIPManagement,
    BootcNodeManagement, CBORServingAndStorage, CRDCompatibilityRequirementOperator, CRIOCredentialProviderConfig,
    ClientsAllowCBOR, ClientsPreferCBOR, ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstall,
    ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement, ClusterAPIMachineManagementAWS,
    ClusterAPIMachineManagementAzure, ClusterAPIMachineManagementBareMetal, ClusterAPIMachineManagementGCP,
    ClusterAPIMachineManagementOpenStack, ClusterAPIMachineManagementPowerVS, ClusterAPIMachineManagementVSphere,
    ClusterMonitoringConfig, ClusterUpdateAcceptRisks, ClusterUpdatePreflight, ClusterVersionOperatorConfiguration,
    ConfidentialCluster, ConfigurablePKI, DNSNameResolver, DyanmicServiceEndpointIBMCloud, EventedPLEG, Example,
    Example2, ExternalOIDCExternalClaimsSourcing, ExternalSnapshotMetadata, GCPCustomAPIEndpoints,
    GCPCustomAPIEndpointsInstall, GCPDualStackInstall, GCPSovereignCloudInstall, GatewayAPIManagementMode,
    ImageModeStatusReporting, IngressComponentRouteLabels, KMSEncryption, KarpenterOperator, MachineAPIMigration,
    MachineAPIMigrationAWS, MachineAPIMigrationAzure, MachineAPIMigrationBareMetal, MachineAPIMigrationGCP,
    MachineAPIMigrationOpenStack, MachineAPIMigrationPowerVS, MachineAPIMigrationVSphere,
    MachineAPIOperatorDisableMachineHealthCheckController, MaxUnavailableStatefulSet, MinimumKubeletVersion,
    MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutableTopology, NetworkConnect,
    NetworkObservabilityInstall, NewOLM, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI,
    NewOLMOwnSingleNamespace, NewOLMWebhookProviderOpenshiftServiceCA, NoOverlayMode, NoRegistryClusterInstall,
    NodeSwap, NutanixMultiSubnets, OLMLifecycleAndCompatibility, OVNObservability, OnPremDNSRecords,
    ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation, SignatureStores, TLSAdherence, TLSGroupPreferences,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereMultiVCenterDay2]
  findings:
    $contains:
      - {rule: gate-locked, severity: error, field: "spec.configuration.featureGate.customNoUpgrade.disabled[0]"}
---
name: kubernetes-all-alpha
about: AllAlpha is a name the binaries know
source: openshift/kubernetes 1.32 gate registry and cluster-config-operator resolver, run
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
        - AllAlpha
args: [gates, in, --release, "4.19", -o, json]
exit: 0
expect:
  release: "4.19"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSEFSDriverVolumeMetrics, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AllAlpha,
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
  findings: {$none: [{rule: gate-unknown}, {severity: error}]}
