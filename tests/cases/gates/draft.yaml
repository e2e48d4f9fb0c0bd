---
name: draft-new-gate-on
about: a new gate in Dev Preview
source: openshift/api release-4.20 generator and cluster-config-operator resolver, run
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    topology: standalone
    draftGates:
    - name: KarpenterOperator
      enabledIn:
      - profile: SelfManagedHA
        featureSet: DevPreviewNoUpgrade
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
args: [gates, in, -o, json]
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
    InsightsOnDemandDataGather, IrreconcilableMachineConfig, KMSEncryptionProvider, KMSv1, KarpenterOperator,
    MachineAPIMigration, MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure,
    ManagedBootImagesvSphere, MaxUnavailableStatefulSet, MetricsCollectionProfiles, MinimumKubeletVersion,
    MixedCPUsAllocation, MultiDiskSetup, MutatingAdmissionPolicy, NetworkDiagnosticsConfig, NetworkLiveMigration,
    NetworkSegmentation, NewOLM, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks,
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
  reasons: {KarpenterOperator: draft}
  findings:
    $none: [{rule: draft-gate-ladder}, {rule: draft-gate-okd-parity}, {rule: draft-gate-skips-stage}, {severity: error}]
---
name: draft-new-gate-other-set
about: it is listed as disabled elsewhere
source: openshift/api release-4.20 generator and cluster-config-operator resolver, run
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    topology: standalone
    draftGates:
    - name: KarpenterOperator
      enabledIn:
      - profile: SelfManagedHA
        featureSet: DevPreviewNoUpgrade
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [gates, in, -o, json]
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
    BootImageSkewEnforcement, ClusterAPIInstall, EventedPLEG, Example2, ExternalSnapshotMetadata, KarpenterOperator,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, ShortCertRotation,
    VSphereMixedNodeEnv]
  findings:
    $none: [{rule: draft-gate-ladder}, {rule: draft-gate-okd-parity}, {rule: draft-gate-skips-stage}, {severity: error}]
---
name: draft-new-gate-other-profile
about: and on the other profile
source: openshift/api release-4.20 generator and cluster-config-operator resolver, run
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    topology: hosted
    draftGates:
    - name: KarpenterOperator
      enabledIn:
      - profile: SelfManagedHA
        featureSet: DevPreviewNoUpgrade
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
args: [gates, in, -o, json]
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
    ClusterAPIInstall, EventedPLEG, KarpenterOperator, MachineAPIOperatorDisableMachineHealthCheckController,
    MultiArchInstallAzure, NewOLM, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks,
    NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterOperations, ShortCertRotation]
  findings:
    $none: [{rule: draft-gate-ladder}, {rule: draft-gate-okd-parity}, {rule: draft-gate-skips-stage}, {severity: error}]
---
name: draft-forced
about: a drafted gate is known to CustomNoUpgrade
source: openshift/api release-4.20 generator and cluster-config-operator resolver, run
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    topology: standalone
    draftGates:
    - name: KarpenterOperator
      enabledIn:
      - profile: SelfManagedHA
        featureSet: DevPreviewNoUpgrade
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - KarpenterOperator
args: [gates, in, -o, json]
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
    IngressControllerLBSubnetsAWS, KMSv1, KarpenterOperator, MachineConfigNodes, ManagedBootImages,
    ManagedBootImagesAWS, MetricsCollectionProfiles, NetworkDiagnosticsConfig, NetworkLiveMigration,
    NetworkSegmentation, NewOLM, PinnedImages, PreconfiguredUDNAddresses, ProcMountType, RouteAdvertisements,
    RouteExternalCertificate, ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController, SigstoreImageVerification,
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
  reasons: {KarpenterOperator: forced}
  findings: {$none: [{rule: gate-unknown}, {severity: error}]}
---
name: draft-promote-to-tech-preview
about: no profile means both
source: openshift/api release-5.0 generator and cluster-config-operator resolver, run
files:
  in/slipway.yaml: |
    format: 1
    release: '5.0'
    topology: hosted
    draftGates:
    - name: KarpenterOperator
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
      - featureSet: TechPreviewNoUpgrade
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [gates, in, -o, json]
exit: 0
expect:
  release: "5.0"
  profile: Hypershift
  featureSet: TechPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSEuropeanSovereignCloudInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig, AutomatedEtcdBackup,
    AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk, AzureWorkloadIdentity, BootImageSkewEnforcement,
    BootcNodeManagement, BuildCSIVolumes, CBORServingAndStorage, CRDCompatibilityRequirementOperator, ClientsPreferCBOR,
    ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement, ClusterAPIMachineManagementAWS,
    ClusterAPIMachineManagementAzure, ClusterAPIMachineManagementBareMetal, ClusterAPIMachineManagementGCP,
    ClusterAPIMachineManagementOpenStack, ClusterAPIMachineManagementPowerVS, ClusterAPIMachineManagementVSphere,
    ClusterMonitoringConfig, ClusterUpdateAcceptRisks, ClusterVersionOperatorConfiguration, ConfigurablePKI,
    DNSNameResolver, DualReplica, DyanmicServiceEndpointIBMCloud, EVPN, EtcdBackendQuota, EventTTL, Example,
    ExternalOIDC, ExternalOIDCExternalClaimsSourcing, ExternalOIDCWithUIDAndExtraClaimMappings,
    ExternalOIDCWithUpstreamParity, ExternalSnapshotMetadata, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall,
    GCPDualStackInstall, GCPSovereignCloudInstall, GatewayAPIManagementMode, GatewayAPIWithoutOLM,
    HyperShiftOnlyDynamicResourceAllocation, ImageModeStatusReporting, ImageStreamImportMode,
    IngressComponentRouteLabels, IngressControllerDynamicConfigurationManager, IngressControllerMultipleHAProxyVersions,
    InsightsConfig, InsightsOnDemandDataGather, IrreconcilableMachineConfig, KMSEncryption, KMSv1, KarpenterOperator,
    MachineAPIMigration, MachineAPIMigrationAWS, MachineAPIMigrationOpenStack, ManagedBootImagesCPMS,
    MaxUnavailableStatefulSet, MetricsCollectionProfiles, MinimumKubeletVersion, MixedCPUsAllocation, MultiDiskSetup,
    MutableCSINodeAllocatableCount, MutatingAdmissionPolicy, NetworkObservabilityInstall, NoOverlayMode,
    NutanixMultiSubnets, OSStreams, OVNObservability, OnPremDNSRecords, OpenShiftPodSecurityAdmission, SELinuxMount,
    SELinuxMountGAReadiness, ServiceAccountTokenNodeBinding, SignatureStores, SigstoreImageVerification,
    SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, TLSAdherence, TLSGroupPreferences, UpgradeStatus,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk,
    VSphereMultiNetworks, VSphereMultiVCenterDay2, VolumeGroupSnapshot]
  disabled: [
    AuthenticationComponentProxy, BGPBasedVIPManagement, CRIOCredentialProviderConfig, ClientsAllowCBOR,
    ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstall, ClusterUpdatePreflight,
    ConfidentialCluster, EventedPLEG, Example2, MachineAPIMigrationAzure, MachineAPIMigrationBareMetal,
    MachineAPIMigrationGCP, MachineAPIMigrationPowerVS, MachineAPIMigrationVSphere,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, MutableTopology, NetworkConnect,
    NewOLM, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI, NewOLMOwnSingleNamespace,
    NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall, OLMLifecycleAndCompatibility,
    ProvisioningRequestAvailable, ShortCertRotation]
  findings:
    $none: [{rule: draft-gate-ladder}, {rule: draft-gate-okd-parity}, {rule: draft-gate-skips-stage}, {severity: error}]
---
name: draft-promote-to-default
about: the whole ladder
source: openshift/api release-5.0 generator and cluster-config-operator resolver, run
files:
  in/slipway.yaml: |
    format: 1
    release: '5.0'
    topology: standalone
    draftGates:
    - name: MinimumKubeletVersion
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
      - featureSet: TechPreviewNoUpgrade
      - featureSet: Default
      - featureSet: OKD
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [gates, in, -o, json]
exit: 0
expect:
  release: "5.0"
  profile: SelfManagedHA
  featureSet: Default
  upgradeable: true
  enabled: [
    AWSClusterHostedDNSInstall, AWSDualStackInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig,
    AzureWorkloadIdentity, BootImageSkewEnforcement, BuildCSIVolumes, CRIOCredentialProviderConfig, DualReplica, EVPN,
    EtcdBackendQuota, EventTTL, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, ExternalOIDCWithUpstreamParity,
    GatewayAPIWithoutOLM, ImageStreamImportMode, IngressControllerDynamicConfigurationManager,
    IngressControllerMultipleHAProxyVersions, InsightsConfig, InsightsOnDemandDataGather, IrreconcilableMachineConfig,
    KMSv1, ManagedBootImagesCPMS, MetricsCollectionProfiles, MinimumKubeletVersion, MutableCSINodeAllocatableCount,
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
    KarpenterOperator, MachineAPIMigration, MachineAPIMigrationAWS, MachineAPIMigrationAzure,
    MachineAPIMigrationBareMetal, MachineAPIMigrationGCP, MachineAPIMigrationOpenStack, MachineAPIMigrationPowerVS,
    MachineAPIMigrationVSphere, MachineAPIOperatorDisableMachineHealthCheckController, MaxUnavailableStatefulSet,
    MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutableTopology, NetworkConnect,
    NetworkObservabilityInstall, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI,
    NewOLMOwnSingleNamespace, NoOverlayMode, NutanixMultiSubnets, OVNObservability, OnPremDNSRecords,
    ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation, SignatureStores, TLSAdherence, TLSGroupPreferences,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereMultiVCenterDay2]
  findings:
    $none: [{rule: draft-gate-ladder}, {rule: draft-gate-okd-parity}, {rule: draft-gate-skips-stage}, {severity: error}]
---
name: draft-default-reaches-custom
about: CustomNoUpgrade starts from the drafted Default
source: openshift/api release-4.20 generator and cluster-config-operator resolver, run
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    topology: standalone
    draftGates:
    - name: SignatureStores
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
      - featureSet: TechPreviewNoUpgrade
      - featureSet: Default
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - NodeSwap
args: [gates, in, -o, json]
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
    MetricsCollectionProfiles, NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM, NodeSwap,
    PinnedImages, PreconfiguredUDNAddresses, ProcMountType, RouteAdvertisements, RouteExternalCertificate,
    ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController, SignatureStores, SigstoreImageVerification,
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
    NewOLMPreflightPermissionChecks, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterOperations,
    NutanixMultiSubnets, OVNObservability, OpenShiftPodSecurityAdmission, SELinuxMount, ShortCertRotation,
    SigstoreImageVerificationPKI, TranslateStreamCloseWebsocketRequests,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv,
    VolumeAttributesClass, VolumeGroupSnapshot]
  findings:
    $none: [{rule: draft-gate-ladder}, {rule: draft-gate-okd-parity}, {rule: draft-gate-skips-stage}, {severity: error}]
---
name: draft-replaces-entry
about: "a draft is the whole truth: Default alone is off in Tech Preview"
source: openshift/api release-4.20 generator and cluster-config-operator resolver, run
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    topology: standalone
    draftGates:
    - name: SignatureStores
      enabledIn:
      - featureSet: Default
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [gates, in, -o, json]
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
    SetEIPForNLBIngressController, SigstoreImageVerification, SigstoreImageVerificationPKI,
    StoragePerformantSecurityPolicy, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMultiDisk, VSphereMultiNetworks, VolumeAttributesClass, VolumeGroupSnapshot]
  disabled: [
    BootImageSkewEnforcement, ClusterAPIInstall, EventedPLEG, Example2, ExternalSnapshotMetadata,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, ShortCertRotation, SignatureStores,
    VSphereMixedNodeEnv]
  findings:
    $contains: [{rule: draft-gate-ladder, severity: warning}]
    $none: [{rule: draft-gate-okd-parity}, {rule: draft-gate-skips-stage}, {severity: error}]
---
name: draft-tech-without-dev
about: a rung is missing on one profile
source: openshift/api release-5.0 generator and cluster-config-operator resolver, run
files:
  in/slipway.yaml: |
    format: 1
    release: '5.0'
    topology: standalone
    draftGates:
    - name: ZonalDrain
      enabledIn:
      - featureSet: TechPreviewNoUpgrade
      - profile: SelfManagedHA
        featureSet: DevPreviewNoUpgrade
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [gates, in, -o, json]
exit: 0
expect:
  release: "5.0"
  profile: SelfManagedHA
  featureSet: TechPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSEuropeanSovereignCloudInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig,
    AuthenticationComponentProxy, AutomatedEtcdBackup, AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk,
    AzureWorkloadIdentity, BootImageSkewEnforcement, BootcNodeManagement, BuildCSIVolumes, CBORServingAndStorage,
    CRDCompatibilityRequirementOperator, CRIOCredentialProviderConfig, ClientsPreferCBOR, ClusterAPIInstallIBMCloud,
    ClusterAPIMachineManagement, ClusterAPIMachineManagementAWS, ClusterAPIMachineManagementAzure,
    ClusterAPIMachineManagementBareMetal, ClusterAPIMachineManagementGCP, ClusterAPIMachineManagementOpenStack,
    ClusterAPIMachineManagementPowerVS, ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig,
    ClusterUpdateAcceptRisks, ClusterVersionOperatorConfiguration, ConfigurablePKI, DNSNameResolver, DualReplica,
    DyanmicServiceEndpointIBMCloud, EVPN, EtcdBackendQuota, EventTTL, Example, ExternalOIDC,
    ExternalOIDCExternalClaimsSourcing, ExternalOIDCWithUIDAndExtraClaimMappings, ExternalOIDCWithUpstreamParity,
    ExternalSnapshotMetadata, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GCPDualStackInstall,
    GCPSovereignCloudInstall, GatewayAPIManagementMode, GatewayAPIWithoutOLM, ImageModeStatusReporting,
    ImageStreamImportMode, IngressComponentRouteLabels, IngressControllerDynamicConfigurationManager,
    IngressControllerMultipleHAProxyVersions, InsightsConfig, InsightsOnDemandDataGather, IrreconcilableMachineConfig,
    KMSEncryption, KMSv1, MachineAPIMigration, MachineAPIMigrationAWS, MachineAPIMigrationOpenStack,
    ManagedBootImagesCPMS, MaxUnavailableStatefulSet, MetricsCollectionProfiles, MinimumKubeletVersion,
    MixedCPUsAllocation, MultiDiskSetup, MutableCSINodeAllocatableCount, MutatingAdmissionPolicy,
    NetworkObservabilityInstall, NewOLM, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI,
    NewOLMOwnSingleNamespace, NewOLMWebhookProviderOpenshiftServiceCA, NoOverlayMode, NoRegistryClusterInstall,
    NutanixMultiSubnets, OLMLifecycleAndCompatibility, OSStreams, OVNObservability, OnPremDNSRecords,
    OpenShiftPodSecurityAdmission, SELinuxMount, SELinuxMountGAReadiness, ServiceAccountTokenNodeBinding,
    SignatureStores, SigstoreImageVerification, SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy,
    TLSAdherence, TLSGroupPreferences, UpgradeStatus, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk, VSphereMultiNetworks, VSphereMultiVCenterDay2,
    VolumeGroupSnapshot, ZonalDrain]
  disabled: [
    BGPBasedVIPManagement, ClientsAllowCBOR, ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstall,
    ClusterUpdatePreflight, ConfidentialCluster, EventedPLEG, Example2, HyperShiftOnlyDynamicResourceAllocation,
    KarpenterOperator, MachineAPIMigrationAzure, MachineAPIMigrationBareMetal, MachineAPIMigrationGCP,
    MachineAPIMigrationPowerVS, MachineAPIMigrationVSphere, MachineAPIOperatorDisableMachineHealthCheckController,
    MultiArchInstallAzure, MutableTopology, NetworkConnect, ProvisioningRequestAvailable, ShortCertRotation]
  findings: {$contains: [{rule: draft-gate-ladder, severity: warning}], $none: [{severity: error}]}
---
name: draft-forgets-okd
about: Default without OKD
source: openshift/api release-5.0 generator and cluster-config-operator resolver, run
files:
  in/slipway.yaml: |
    format: 1
    release: '5.0'
    topology: standalone
    draftGates:
    - name: SignatureStores
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
      - featureSet: TechPreviewNoUpgrade
      - featureSet: Default
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: OKD
args: [gates, in, -o, json]
exit: 0
expect:
  release: "5.0"
  profile: SelfManagedHA
  featureSet: OKD
  upgradeable: true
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
    $contains: [{rule: draft-gate-okd-parity, severity: warning}]
    $none: [{rule: draft-gate-ladder}, {severity: error}]
---
name: draft-skips-tech-preview
about: from Dev Preview straight to Default
source: openshift/api release-5.0 generator and cluster-config-operator resolver, run
files:
  in/slipway.yaml: |
    format: 1
    release: '5.0'
    topology: standalone
    draftGates:
    - name: KarpenterOperator
      enabledIn:
      - profile: SelfManagedHA
        featureSet: DevPreviewNoUpgrade
      - profile: SelfManagedHA
        featureSet: TechPreviewNoUpgrade
      - profile: SelfManagedHA
        featureSet: Default
      - profile: SelfManagedHA
        featureSet: OKD
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [gates, in, -o, json]
exit: 0
expect:
  release: "5.0"
  profile: SelfManagedHA
  featureSet: Default
  upgradeable: true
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
  findings:
    $contains: [{rule: draft-gate-skips-stage, severity: warning}]
    $none: [{rule: draft-gate-ladder}, {rule: draft-gate-okd-parity}, {severity: error}]
---
name: draft-off-everywhere
about: an empty enabledIn
source: openshift/api release-4.20 generator and cluster-config-operator resolver, run
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    topology: standalone
    draftGates:
    - name: GatewayAPIController
      enabledIn: []
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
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
    GatewayAPI, GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageVolume, IngressControllerLBSubnetsAWS, KMSv1,
    MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS, MetricsCollectionProfiles, NetworkDiagnosticsConfig,
    NetworkLiveMigration, NetworkSegmentation, NewOLM, PinnedImages, PreconfiguredUDNAddresses, ProcMountType,
    RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController,
    SigstoreImageVerification, StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards,
    UserNamespacesSupport, VSphereMultiDisk, VSphereMultiNetworks]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSServiceLBNetworkSecurityGroup,
    AutomatedEtcdBackup, AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureMultiDisk, BootImageSkewEnforcement,
    BootcNodeManagement, ClusterAPIInstall, ClusterAPIInstallIBMCloud, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, DNSNameResolver, DualReplica, DyanmicServiceEndpointIBMCloud,
    DynamicResourceAllocation, EtcdBackendQuota, EventedPLEG, Example, Example2, ExternalSnapshotMetadata,
    GCPClusterHostedDNS, GCPClusterHostedDNSInstall, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall,
    GatewayAPIController, ImageModeStatusReporting, ImageStreamImportMode, IngressControllerDynamicConfigurationManager,
    InsightsConfig, InsightsConfigAPI, InsightsOnDemandDataGather, IrreconcilableMachineConfig, KMSEncryptionProvider,
    MachineAPIMigration, MachineAPIOperatorDisableMachineHealthCheckController, ManagedBootImagesAzure,
    ManagedBootImagesvSphere, MaxUnavailableStatefulSet, MinimumKubeletVersion, MixedCPUsAllocation,
    MultiArchInstallAzure, MultiDiskSetup, MutatingAdmissionPolicy, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterOperations, NodeSwap,
    NutanixMultiSubnets, OVNObservability, OpenShiftPodSecurityAdmission, SELinuxMount, ShortCertRotation,
    SignatureStores, SigstoreImageVerificationPKI, TranslateStreamCloseWebsocketRequests,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv,
    VolumeAttributesClass, VolumeGroupSnapshot]
  findings:
    $none: [{rule: draft-gate-ladder}, {rule: draft-gate-okd-parity}, {rule: draft-gate-skips-stage}, {severity: error}]
---
name: draft-remove
about: a removed gate is in neither list
source: openshift/api release-5.0 generator and cluster-config-operator resolver, run
files:
  in/slipway.yaml: |
    format: 1
    release: '5.0'
    topology: standalone
    draftGates:
    - name: VSphereMultiDisk
      remove: true
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [gates, in, -o, json]
exit: 0
expect:
  release: "5.0"
  profile: SelfManagedHA
  featureSet: Default
  upgradeable: true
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
    VSphereMixedNodeEnv, VSphereMultiNetworks, VolumeGroupSnapshot]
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
  findings: {$none: [{severity: error}]}
---
name: draft-majors-inside
about: on for this major
source: openshift/api release-5.0 generator and cluster-config-operator resolver, run
files:
  in/slipway.yaml: |
    format: 1
    release: '5.0'
    topology: standalone
    draftGates:
    - name: SignatureStores
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
      - featureSet: TechPreviewNoUpgrade
      - featureSet: Default
        majors:
        - 5
        - 6
        - 7
        - 8
        - 9
        - 10
      - featureSet: OKD
        majors:
        - 5
        - 6
        - 7
        - 8
        - 9
        - 10
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [gates, in, -o, json]
exit: 0
expect:
  release: "5.0"
  profile: SelfManagedHA
  featureSet: Default
  upgradeable: true
  enabled: [
    AWSClusterHostedDNSInstall, AWSDualStackInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig,
    AzureWorkloadIdentity, BootImageSkewEnforcement, BuildCSIVolumes, CRIOCredentialProviderConfig, DualReplica, EVPN,
    EtcdBackendQuota, EventTTL, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, ExternalOIDCWithUpstreamParity,
    GatewayAPIWithoutOLM, ImageStreamImportMode, IngressControllerDynamicConfigurationManager,
    IngressControllerMultipleHAProxyVersions, InsightsConfig, InsightsOnDemandDataGather, IrreconcilableMachineConfig,
    KMSv1, ManagedBootImagesCPMS, MetricsCollectionProfiles, MutableCSINodeAllocatableCount, MutatingAdmissionPolicy,
    NewOLM, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall, OLMLifecycleAndCompatibility, OSStreams,
    OpenShiftPodSecurityAdmission, SELinuxMountGAReadiness, ServiceAccountTokenNodeBinding, SignatureStores,
    SigstoreImageVerification, SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, UpgradeStatus,
    VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk, VSphereMultiNetworks, VolumeGroupSnapshot]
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
    ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation, TLSAdherence, TLSGroupPreferences,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereMultiVCenterDay2]
  findings:
    $none: [{rule: draft-gate-ladder}, {rule: draft-gate-okd-parity}, {rule: draft-gate-skips-stage}, {severity: error}]
---
name: draft-majors-outside
about: on for later majors only
source: openshift/api release-5.0 generator and cluster-config-operator resolver, run
files:
  in/slipway.yaml: |
    format: 1
    release: '5.0'
    topology: standalone
    draftGates:
    - name: ZonalDrain
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
        majors:
        - 6
        - 7
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
args: [gates, in, -o, json]
exit: 0
expect:
  release: "5.0"
  profile: SelfManagedHA
  featureSet: DevPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSEuropeanSovereignCloudInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig,
    AuthenticationComponentProxy, AutomatedEtcdBackup, AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk,
    AzureWorkloadIdentity, BGPBasedVIPManagement, BootImageSkewEnforcement, BootcNodeManagement, BuildCSIVolumes,
    CBORServingAndStorage, CRDCompatibilityRequirementOperator, CRIOCredentialProviderConfig, ClientsPreferCBOR,
    ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement,
    ClusterAPIMachineManagementAWS, ClusterAPIMachineManagementAzure, ClusterAPIMachineManagementBareMetal,
    ClusterAPIMachineManagementGCP, ClusterAPIMachineManagementOpenStack, ClusterAPIMachineManagementPowerVS,
    ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig, ClusterUpdateAcceptRisks, ClusterUpdatePreflight,
    ClusterVersionOperatorConfiguration, ConfidentialCluster, ConfigurablePKI, DNSNameResolver, DualReplica,
    DyanmicServiceEndpointIBMCloud, EVPN, EtcdBackendQuota, EventTTL, Example, Example2, ExternalOIDC,
    ExternalOIDCExternalClaimsSourcing, ExternalOIDCWithUIDAndExtraClaimMappings, ExternalOIDCWithUpstreamParity,
    ExternalSnapshotMetadata, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GCPDualStackInstall,
    GCPSovereignCloudInstall, GatewayAPIManagementMode, GatewayAPIWithoutOLM, ImageModeStatusReporting,
    ImageStreamImportMode, IngressComponentRouteLabels, IngressControllerDynamicConfigurationManager,
    IngressControllerMultipleHAProxyVersions, InsightsConfig, InsightsOnDemandDataGather, IrreconcilableMachineConfig,
    KMSEncryption, KMSv1, KarpenterOperator, MachineAPIMigration, MachineAPIMigrationAWS, MachineAPIMigrationOpenStack,
    MachineAPIMigrationVSphere, ManagedBootImagesCPMS, MaxUnavailableStatefulSet, MetricsCollectionProfiles,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiDiskSetup, MutableCSINodeAllocatableCount, MutableTopology,
    MutatingAdmissionPolicy, NetworkConnect, NetworkObservabilityInstall, NewOLM, NewOLMBoxCutterRuntime,
    NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI, NewOLMOwnSingleNamespace, NewOLMWebhookProviderOpenshiftServiceCA,
    NoOverlayMode, NoRegistryClusterInstall, NutanixMultiSubnets, OLMLifecycleAndCompatibility, OSStreams,
    OVNObservability, OnPremDNSRecords, OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable, SELinuxMount,
    SELinuxMountGAReadiness, ServiceAccountTokenNodeBinding, SignatureStores, SigstoreImageVerification,
    SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, TLSAdherence, TLSGroupPreferences, UpgradeStatus,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk,
    VSphereMultiNetworks, VSphereMultiVCenterDay2, VolumeGroupSnapshot]
  disabled: [
    ClientsAllowCBOR, ClusterAPIInstall, EventedPLEG, HyperShiftOnlyDynamicResourceAllocation, MachineAPIMigrationAzure,
    MachineAPIMigrationBareMetal, MachineAPIMigrationGCP, MachineAPIMigrationPowerVS,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, ShortCertRotation, ZonalDrain]
  findings: {$none: [{severity: error}]}
---
name: draft-invalid-custom-set
about: CustomNoUpgrade is not a set a gate can be in
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    topology: standalone
    draftGates:
    - name: ZonalDrain
      enabledIn:
      - featureSet: CustomNoUpgrade
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [gates, in, -o, json]
exit: 1
expect: {release: "4.20", profile: SelfManagedHA, findings: {$contains: [{rule: draft-gate-invalid, severity: error}]}}
---
name: draft-invalid-okd-too-early
about: "4.21 has no OKD"
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: '4.21'
    topology: standalone
    draftGates:
    - name: ZonalDrain
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
      - featureSet: OKD
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [gates, in, -o, json]
exit: 1
expect: {release: "4.21", profile: SelfManagedHA, findings: {$contains: [{rule: draft-gate-invalid, severity: error}]}}
---
name: draft-invalid-profile
about: an unknown profile
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    topology: standalone
    draftGates:
    - name: ZonalDrain
      enabledIn:
      - profile: SingleNode
        featureSet: DevPreviewNoUpgrade
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [gates, in, -o, json]
exit: 1
expect: {release: "4.20", profile: SelfManagedHA, findings: {$contains: [{rule: draft-gate-invalid, severity: error}]}}
---
name: draft-invalid-name
about: a name with a space
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    topology: standalone
    draftGates:
    - name: Zonal Drain
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [gates, in, -o, json]
exit: 1
expect: {release: "4.20", profile: SelfManagedHA, findings: {$contains: [{rule: draft-gate-invalid, severity: error}]}}
---
name: draft-invalid-twice
about: one name twice
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    topology: standalone
    draftGates:
    - name: ZonalDrain
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
    - name: ZonalDrain
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
      - featureSet: TechPreviewNoUpgrade
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [gates, in, -o, json]
exit: 1
expect: {release: "4.20", profile: SelfManagedHA, findings: {$contains: [{rule: draft-gate-invalid, severity: error}]}}
---
name: draft-invalid-remove-missing
about: nothing to remove
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    topology: standalone
    draftGates:
    - name: KarpenterOperator
      remove: true
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [gates, in, -o, json]
exit: 1
expect: {release: "4.20", profile: SelfManagedHA, findings: {$contains: [{rule: draft-gate-invalid, severity: error}]}}
---
name: draft-invalid-majors-too-early
about: "4.20 has no major versions"
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    release: '4.20'
    topology: standalone
    draftGates:
    - name: ZonalDrain
      enabledIn:
      - featureSet: DevPreviewNoUpgrade
        majors:
        - 4
  in/gate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [gates, in, -o, json]
exit: 1
expect: {release: "4.20", profile: SelfManagedHA, findings: {$contains: [{rule: draft-gate-invalid, severity: error}]}}
