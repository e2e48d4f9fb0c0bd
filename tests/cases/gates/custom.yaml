---
name: custom-empty-object
about: "customNoUpgrade: {} equals Default, even in 4.18"
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.18 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade: {}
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
    SignatureStores, SigstoreImageVerification, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereMultiNetworks, VolumeAttributesClass,
    VolumeGroupSnapshot]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [{rule: gate-custom-empty}, {severity: error}]
---
name: custom-missing-4-18
about: "CustomNoUpgrade without customNoUpgrade: no gate at all"
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.18 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
args: [gates, in, --release, "4.18", -o, json]
exit: 1
expect:
  release: "4.18"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: []
  disabled: []
  findings: {$contains: [{rule: gate-custom-empty, severity: error}]}
---
name: custom-missing-4-19
about: "CustomNoUpgrade without customNoUpgrade: no gate at all"
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.19 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
args: [gates, in, --release, "4.19", -o, json]
exit: 1
expect:
  release: "4.19"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: []
  disabled: []
  findings: {$contains: [{rule: gate-custom-empty, severity: error}]}
---
name: custom-missing-4-20
about: "CustomNoUpgrade without customNoUpgrade: Default's gates"
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.20 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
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
  findings: {$contains: [{rule: gate-custom-empty, severity: warning}], $none: [{severity: error}]}
---
name: custom-missing-5-0
about: "CustomNoUpgrade without customNoUpgrade: Default's gates"
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-5.0 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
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
  findings: {$contains: [{rule: gate-custom-empty, severity: warning}], $none: [{severity: error}]}
---
name: custom-null
about: a null customNoUpgrade is a missing one
source: cluster-config-operator release-4.19, its resolver run on the openshift/api release-4.19 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade: null
args: [gates, in, --release, "4.19", -o, json]
exit: 1
expect:
  release: "4.19"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: []
  disabled: []
  findings: {$contains: [{rule: gate-custom-empty, severity: error}]}
---
name: custom-missing-hosted
about: HyperShift's renderer crashes on it in every release
source: openshift/api release-5.0 render, run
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
args: [gates, in, --release, "5.0", --topology, hosted, -o, json]
exit: 1
expect: {release: "5.0", profile: Hypershift, findings: {$contains: [{rule: gate-custom-empty, severity: error}]}}
---
name: custom-both-lists
about: a gate forced both ways; Default stands in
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
        - NodeSwap
        - DNSNameResolver
        disabled:
        - DNSNameResolver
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
  findings: {$contains: [{rule: gate-both-lists, severity: error, message: {$regex: DNSNameResolver}}]}
---
name: custom-redundant
about: forcing what Default already has lists the gate once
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
        - GatewayAPI
        disabled:
        - EventedPLEG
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
    $contains:
      - {rule: gate-redundant, severity: note, field: "spec.customNoUpgrade.enabled[0]"}
      - {rule: gate-redundant, severity: note, field: "spec.customNoUpgrade.disabled[0]"}
    $none: [{severity: error}]
---
name: custom-repeated-name
about: a name twice in one list appears once
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.21 manifests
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
        - SignatureStores
        - SignatureStores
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
    RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding, SignatureStores,
    SigstoreImageVerification, SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereMultiDisk, VSphereMultiNetworks,
    VolumeAttributesClass]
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
    TranslateStreamCloseWebsocketRequests, VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal,
    VSphereMixedNodeEnv, VolumeGroupSnapshot]
  findings: {$none: [{rule: gate-both-lists}, {severity: error}]}
---
name: custom-typo
about: an unknown name is passed on, and the binaries only log it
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
        - SignatureStores
        - MinimumKubletVersion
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
    MetricsCollectionProfiles, MinimumKubletVersion, NetworkDiagnosticsConfig, NetworkLiveMigration,
    NetworkSegmentation, NewOLM, PinnedImages, PreconfiguredUDNAddresses, ProcMountType, RouteAdvertisements,
    RouteExternalCertificate, ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController, SignatureStores,
    SigstoreImageVerification, StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards,
    UserNamespacesSupport, VSphereMultiDisk, VSphereMultiNetworks]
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
    SigstoreImageVerificationPKI, TranslateStreamCloseWebsocketRequests,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv,
    VolumeAttributesClass, VolumeGroupSnapshot]
  findings:
    $contains:
      - rule: gate-unknown
        severity: warning
        message: {$regex: MinimumKubeletVersion}
        field: spec.customNoUpgrade.enabled[1]
        file: in/cluster.yaml
        line: 10
    $none: [{severity: error}]
---
name: custom-wrong-case
about: names are case-sensitive, and lower case sorts last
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
        - nodeSwap
args: [gates, in, --release, "4.19", -o, json]
exit: 0
expect:
  release: "4.19"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSEFSDriverVolumeMetrics, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AzureWorkloadIdentity, BareMetalLoadBalancer, BuildCSIVolumes, CPMSMachineNamePrefix, ChunkSizeMiB,
    CloudDualStackNodeIPs, ConsolePluginContentSecurityPolicy, DisableKubeletCloudCredentialProviders, GCPLabelsTags,
    GatewayAPI, GatewayAPIController, HardwareSpeed, IngressControllerLBSubnetsAWS, KMSv1, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, MetricsCollectionProfiles, MultiArchInstallAWS, MultiArchInstallGCP,
    NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NewOLM, NodeDisruptionPolicy, OnClusterBuild,
    PersistentIPsForVirtualization, PinnedImages, PrivateHostedZoneAWS, RouteAdvertisements, RouteExternalCertificate,
    ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController, StreamingCollectionEncodingToJSON,
    StreamingCollectionEncodingToProtobuf, VSphereDriverConfiguration, VSphereMultiVCenters, ValidatingAdmissionPolicy,
    nodeSwap]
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
  findings: {$contains: [{rule: gate-unknown, severity: warning}], $none: [{severity: error}]}
---
name: custom-graduated-gate
about: a gate that the release has deleted is unknown
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.22 manifests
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
        - ManagedBootImages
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
    ExternalOIDCWithUIDAndExtraClaimMappings, GatewayAPIWithoutOLM, ImageStreamImportMode, InsightsConfig,
    InsightsOnDemandDataGather, KMSv1, ManagedBootImagesCPMS, MetricsCollectionProfiles, MutableCSINodeAllocatableCount,
    NewOLM, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall, RouteExternalCertificate,
    ServiceAccountTokenNodeBinding, SigstoreImageVerification, SigstoreImageVerificationPKI,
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
    ManagedBootImages, MaxUnavailableStatefulSet, MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure,
    MultiDiskSetup, MutatingAdmissionPolicy, NetworkConnect, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas,
    NewOLMConfigAPI, NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks, NoOverlayMode, NutanixMultiSubnets,
    OSStreams, OVNObservability, OnPremDNSRecords, OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable,
    SELinuxMount, ShortCertRotation, SignatureStores, TLSAdherence, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereMixedNodeEnv, VSphereMultiVCenterDay2, VolumeGroupSnapshot]
  findings:
    $contains: [{rule: gate-unknown, severity: warning, field: "spec.customNoUpgrade.disabled[0]"}]
    $none: [{severity: error}]
---
name: custom-upstream-misspelling
about: upstream's own spelling is the name
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.22 manifests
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
        - DyanmicServiceEndpointIBMCloud
args: [gates, in, --release, "4.22", -o, json]
exit: 0
expect:
  release: "4.22"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSServiceLBNetworkSecurityGroup, AzureClusterHostedDNSInstall, AzureWorkloadIdentity, BootImageSkewEnforcement,
    BuildCSIVolumes, ConsolePluginContentSecurityPolicy, DualReplica, DyanmicServiceEndpointIBMCloud, EVPN, EventTTL,
    ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, GatewayAPIWithoutOLM, ImageStreamImportMode, InsightsConfig,
    InsightsOnDemandDataGather, KMSv1, ManagedBootImagesCPMS, MetricsCollectionProfiles, MutableCSINodeAllocatableCount,
    NewOLM, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall, RouteExternalCertificate,
    ServiceAccountTokenNodeBinding, SigstoreImageVerification, SigstoreImageVerificationPKI,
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
    ConfigurablePKI, DNSNameResolver, DRAPartitionableDevices, EtcdBackendQuota, EventedPLEG, Example, Example2,
    ExternalOIDCExternalClaimsSourcing, ExternalOIDCWithUpstreamParity, ExternalSnapshotMetadata, GCPCustomAPIEndpoints,
    GCPCustomAPIEndpointsInstall, GCPDualStackInstall, HyperShiftOnlyDynamicResourceAllocation,
    ImageModeStatusReporting, IngressControllerDynamicConfigurationManager, IrreconcilableMachineConfig, KMSEncryption,
    KMSEncryptionProvider, MachineAPIMigration, MachineAPIMigrationAWS, MachineAPIMigrationOpenStack,
    MachineAPIMigrationVSphere, MachineAPIOperatorDisableMachineHealthCheckController, MaxUnavailableStatefulSet,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutatingAdmissionPolicy,
    NetworkConnect, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NoOverlayMode, NutanixMultiSubnets, OSStreams, OVNObservability, OnPremDNSRecords,
    OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation, SignatureStores,
    TLSAdherence, VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereMixedNodeEnv, VSphereMultiVCenterDay2,
    VolumeGroupSnapshot]
  findings: {$none: [{rule: gate-unknown}, {severity: error}]}
---
name: custom-never-on-gate
about: a gate that no set has can still be forced
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.21 manifests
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
        - EventedPLEG
args: [gates, in, --release, "4.21", -o, json]
exit: 0
expect:
  release: "4.21"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BuildCSIVolumes,
    CPMSMachineNamePrefix, ConsolePluginContentSecurityPolicy, EventTTL, EventedPLEG, ExternalOIDC,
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
  reasons: {EventedPLEG: forced, KMSv1: featureSet, Example: featureSet}
  findings:
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: custom-name-with-value
about: install-config syntax in a FeatureGate
source: model-labelled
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
        - NodeSwap=true
args: [gates, in, --release, "4.20", -o, json]
exit: 1
expect:
  release: "4.20"
  profile: SelfManagedHA
  findings: {$contains: [{rule: gate-name-invalid, severity: error, field: "spec.customNoUpgrade.enabled[0]"}]}
---
name: custom-dotted-name
about: dots and dashes fit the pattern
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
        - example.com.my-gate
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
    ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController, SigstoreImageVerification,
    StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereMultiDisk, VSphereMultiNetworks, example.com.my-gate]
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
    $contains: [{rule: gate-unknown, severity: warning}]
    $none: [{rule: gate-name-invalid}, {severity: error}]
---
name: custom-under-tech-preview
about: forced gates do nothing under another set
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.20 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
      customNoUpgrade:
        enabled:
        - EventedPLEG
        disabled:
        - NodeSwap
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
  findings: {$contains: [{rule: gate-custom-ignored, severity: warning}], $none: [{severity: error}]}
---
name: custom-under-default
about: forced gates with no featureSet do nothing
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.22 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      customNoUpgrade:
        enabled:
        - MinimumKubeletVersion
args: [gates, in, --release, "4.22", -o, json]
exit: 0
expect:
  release: "4.22"
  profile: SelfManagedHA
  featureSet: Default
  upgradeable: true
  enabled: [
    AWSServiceLBNetworkSecurityGroup, AzureClusterHostedDNSInstall, AzureWorkloadIdentity, BootImageSkewEnforcement,
    BuildCSIVolumes, ConsolePluginContentSecurityPolicy, DualReplica, EVPN, EventTTL, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GatewayAPIWithoutOLM, ImageStreamImportMode, InsightsConfig,
    InsightsOnDemandDataGather, KMSv1, ManagedBootImagesCPMS, MetricsCollectionProfiles, MutableCSINodeAllocatableCount,
    NewOLM, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall, RouteExternalCertificate,
    ServiceAccountTokenNodeBinding, SigstoreImageVerification, SigstoreImageVerificationPKI,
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
    $contains: [{rule: gate-custom-ignored, severity: warning}]
    $none: [{rule: gate-no-upgrade}, {severity: error}]
---
name: custom-ignored-both-lists
about: ignored lists are not judged
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.21 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
      customNoUpgrade:
        enabled:
        - SignatureStores
        disabled:
        - SignatureStores
args: [gates, in, --release, "4.21", -o, json]
exit: 0
expect:
  release: "4.21"
  profile: SelfManagedHA
  featureSet: DevPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSServiceLBNetworkSecurityGroup, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AutomatedEtcdBackup, AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk,
    AzureWorkloadIdentity, BootImageSkewEnforcement, BootcNodeManagement, BuildCSIVolumes, CBORServingAndStorage,
    CPMSMachineNamePrefix, CRDCompatibilityRequirementOperator, ClientsPreferCBOR, ClusterAPIInstallIBMCloud,
    ClusterAPIMachineManagement, ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, ConsolePluginContentSecurityPolicy, DNSNameResolver, DualReplica,
    DyanmicServiceEndpointIBMCloud, EtcdBackendQuota, EventTTL, Example, Example2, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, ExternalSnapshotMetadata, GCPClusterHostedDNS, GCPClusterHostedDNSInstall,
    GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GCPDualStackInstall, GatewayAPI, GatewayAPIController,
    GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageModeStatusReporting, ImageStreamImportMode, ImageVolume,
    IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsOnDemandDataGather,
    IrreconcilableMachineConfig, KMSEncryption, KMSEncryptionProvider, KMSv1, MachineAPIMigration, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure, ManagedBootImagesCPMS, ManagedBootImagesvSphere,
    MaxUnavailableStatefulSet, MetricsCollectionProfiles, MinimumKubeletVersion, MixedCPUsAllocation, MultiDiskSetup,
    MutableCSINodeAllocatableCount, MutatingAdmissionPolicy, NetworkDiagnosticsConfig, NetworkLiveMigration,
    NetworkSegmentation, NewOLM, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks,
    NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall, NutanixMultiSubnets, OSStreams, OVNObservability,
    OnPremDNSRecords, OpenShiftPodSecurityAdmission, PinnedImages, PreconfiguredUDNAddresses, ProcMountType,
    ProvisioningRequestAvailable, RouteAdvertisements, RouteExternalCertificate, SELinuxMount,
    ServiceAccountTokenNodeBinding, SignatureStores, SigstoreImageVerification, SigstoreImageVerificationPKI,
    StoragePerformantSecurityPolicy, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk, VSphereMultiNetworks, VolumeAttributesClass,
    VolumeGroupSnapshot]
  disabled: [
    ClientsAllowCBOR, ClusterAPIInstall, EventedPLEG, HyperShiftOnlyDynamicResourceAllocation,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, NewOLMBoxCutterRuntime,
    ShortCertRotation]
  findings:
    $contains: [{rule: gate-custom-ignored, severity: warning}]
    $none: [{rule: gate-both-lists}, {severity: error}]
