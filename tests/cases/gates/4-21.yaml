---
name: "4-21-hypershift-default"
about: Default on Hypershift in 4.21
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.21 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.21.1-x86_64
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
args: [gates, in, --release, "4.21", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.21"
  profile: Hypershift
  featureSet: Default
  upgradeable: true
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, BuildCSIVolumes,
    CPMSMachineNamePrefix, ConsolePluginContentSecurityPolicy, EventTTL, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNSInstall, GatewayAPI, GatewayAPIController,
    GatewayAPIWithoutOLM, HighlyAvailableArbiter, HyperShiftOnlyDynamicResourceAllocation, ImageStreamImportMode,
    ImageVolume, KMSv1, MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure,
    ManagedBootImagesvSphere, MetricsCollectionProfiles, NetworkDiagnosticsConfig, NetworkLiveMigration,
    NetworkSegmentation, PinnedImages, PreconfiguredUDNAddresses, ProcMountType, RouteAdvertisements,
    RouteExternalCertificate, ServiceAccountTokenNodeBinding, SigstoreImageVerification, SigstoreImageVerificationPKI,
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
    GCPCustomAPIEndpointsInstall, GCPDualStackInstall, ImageModeStatusReporting,
    IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsOnDemandDataGather,
    IrreconcilableMachineConfig, KMSEncryption, KMSEncryptionProvider, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, ManagedBootImagesCPMS, MaxUnavailableStatefulSet,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutableCSINodeAllocatableCount,
    MutatingAdmissionPolicy, NewOLM, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall,
    NutanixMultiSubnets, OSStreams, OVNObservability, OnPremDNSRecords, OpenShiftPodSecurityAdmission,
    ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation, SignatureStores,
    TranslateStreamCloseWebsocketRequests, VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal,
    VSphereMixedNodeEnv, VolumeGroupSnapshot]
  findings:
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "4-21-hypershift-devpreviewnoupgrade"
about: DevPreviewNoUpgrade on Hypershift in 4.21
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.21 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.21.1-x86_64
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
args: [gates, in, --release, "4.21", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.21"
  profile: Hypershift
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
    GatewayAPIWithoutOLM, HighlyAvailableArbiter, HyperShiftOnlyDynamicResourceAllocation, ImageModeStatusReporting,
    ImageStreamImportMode, ImageVolume, IngressControllerDynamicConfigurationManager, InsightsConfig,
    InsightsOnDemandDataGather, IrreconcilableMachineConfig, KMSEncryption, KMSEncryptionProvider, KMSv1,
    MachineAPIMigration, MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure,
    ManagedBootImagesCPMS, ManagedBootImagesvSphere, MaxUnavailableStatefulSet, MetricsCollectionProfiles,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiDiskSetup, MutableCSINodeAllocatableCount, MutatingAdmissionPolicy,
    NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NutanixMultiSubnets, OSStreams,
    OVNObservability, OnPremDNSRecords, OpenShiftPodSecurityAdmission, PinnedImages, PreconfiguredUDNAddresses,
    ProcMountType, ProvisioningRequestAvailable, RouteAdvertisements, RouteExternalCertificate, SELinuxMount,
    ServiceAccountTokenNodeBinding, SignatureStores, SigstoreImageVerification, SigstoreImageVerificationPKI,
    StoragePerformantSecurityPolicy, TranslateStreamCloseWebsocketRequests, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk, VSphereMultiNetworks, VolumeAttributesClass,
    VolumeGroupSnapshot]
  disabled: [
    ClientsAllowCBOR, ClusterAPIInstall, EventedPLEG, MachineAPIOperatorDisableMachineHealthCheckController,
    MultiArchInstallAzure, NewOLM, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall,
    ShortCertRotation]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-21-hypershift-techpreviewnoupgrade"
about: TechPreviewNoUpgrade on Hypershift in 4.21
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.21 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.21.1-x86_64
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
args: [gates, in, --release, "4.21", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.21"
  profile: Hypershift
  featureSet: TechPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSServiceLBNetworkSecurityGroup, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AutomatedEtcdBackup, AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk,
    AzureWorkloadIdentity, BootImageSkewEnforcement, BootcNodeManagement, BuildCSIVolumes, CBORServingAndStorage,
    CPMSMachineNamePrefix, CRDCompatibilityRequirementOperator, ClientsPreferCBOR, ClusterAPIInstallIBMCloud,
    ClusterAPIMachineManagement, ClusterMonitoringConfig, ClusterVersionOperatorConfiguration,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, DualReplica, DyanmicServiceEndpointIBMCloud, EtcdBackendQuota,
    EventTTL, Example, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS,
    GCPClusterHostedDNSInstall, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GCPDualStackInstall, GatewayAPI,
    GatewayAPIController, GatewayAPIWithoutOLM, HighlyAvailableArbiter, HyperShiftOnlyDynamicResourceAllocation,
    ImageModeStatusReporting, ImageStreamImportMode, ImageVolume, IngressControllerDynamicConfigurationManager,
    InsightsConfig, InsightsOnDemandDataGather, IrreconcilableMachineConfig, KMSEncryption, KMSv1, MachineAPIMigration,
    MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure, ManagedBootImagesCPMS,
    ManagedBootImagesvSphere, MaxUnavailableStatefulSet, MetricsCollectionProfiles, MinimumKubeletVersion,
    MixedCPUsAllocation, MultiDiskSetup, MutableCSINodeAllocatableCount, MutatingAdmissionPolicy,
    NetworkDiagnosticsConfig, NetworkLiveMigration, NetworkSegmentation, NutanixMultiSubnets, OSStreams,
    OVNObservability, OnPremDNSRecords, OpenShiftPodSecurityAdmission, PinnedImages, PreconfiguredUDNAddresses,
    ProcMountType, RouteAdvertisements, RouteExternalCertificate, SELinuxMount, ServiceAccountTokenNodeBinding,
    SignatureStores, SigstoreImageVerification, SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy,
    TranslateStreamCloseWebsocketRequests, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk,
    VSphereMultiNetworks, VolumeAttributesClass, VolumeGroupSnapshot]
  disabled: [
    ClientsAllowCBOR, ClusterAPIInstall, ClusterAPIMachineManagementVSphere, EventedPLEG, Example2,
    ExternalSnapshotMetadata, KMSEncryptionProvider, MachineAPIOperatorDisableMachineHealthCheckController,
    MultiArchInstallAzure, NewOLM, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall,
    ProvisioningRequestAvailable, ShortCertRotation]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-21-selfmanagedha-default"
about: Default on SelfManagedHA in 4.21
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.21 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: ''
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
  findings:
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "4-21-selfmanagedha-devpreviewnoupgrade"
about: DevPreviewNoUpgrade on SelfManagedHA in 4.21
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.21 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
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
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-21-selfmanagedha-techpreviewnoupgrade"
about: TechPreviewNoUpgrade on SelfManagedHA in 4.21
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.21 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [gates, in, --release, "4.21", -o, json]
exit: 0
expect:
  release: "4.21"
  profile: SelfManagedHA
  featureSet: TechPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSServiceLBNetworkSecurityGroup, AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform,
    AutomatedEtcdBackup, AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk,
    AzureWorkloadIdentity, BootImageSkewEnforcement, BootcNodeManagement, BuildCSIVolumes, CBORServingAndStorage,
    CPMSMachineNamePrefix, CRDCompatibilityRequirementOperator, ClientsPreferCBOR, ClusterAPIInstallIBMCloud,
    ClusterAPIMachineManagement, ClusterMonitoringConfig, ClusterVersionOperatorConfiguration,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, DualReplica, DyanmicServiceEndpointIBMCloud, EtcdBackendQuota,
    EventTTL, Example, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNS,
    GCPClusterHostedDNSInstall, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GCPDualStackInstall, GatewayAPI,
    GatewayAPIController, GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageModeStatusReporting, ImageStreamImportMode,
    ImageVolume, IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsOnDemandDataGather,
    IrreconcilableMachineConfig, KMSEncryption, KMSv1, MachineAPIMigration, MachineConfigNodes, ManagedBootImages,
    ManagedBootImagesAWS, ManagedBootImagesAzure, ManagedBootImagesCPMS, ManagedBootImagesvSphere,
    MaxUnavailableStatefulSet, MetricsCollectionProfiles, MinimumKubeletVersion, MixedCPUsAllocation, MultiDiskSetup,
    MutableCSINodeAllocatableCount, MutatingAdmissionPolicy, NetworkDiagnosticsConfig, NetworkLiveMigration,
    NetworkSegmentation, NewOLM, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks,
    NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall, NutanixMultiSubnets, OSStreams, OVNObservability,
    OnPremDNSRecords, OpenShiftPodSecurityAdmission, PinnedImages, PreconfiguredUDNAddresses, ProcMountType,
    RouteAdvertisements, RouteExternalCertificate, SELinuxMount, ServiceAccountTokenNodeBinding, SignatureStores,
    SigstoreImageVerification, SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy,
    TranslateStreamCloseWebsocketRequests, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk,
    VSphereMultiNetworks, VolumeAttributesClass, VolumeGroupSnapshot]
  disabled: [
    ClientsAllowCBOR, ClusterAPIInstall, ClusterAPIMachineManagementVSphere, EventedPLEG, Example2,
    ExternalSnapshotMetadata, HyperShiftOnlyDynamicResourceAllocation, KMSEncryptionProvider,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, NewOLMBoxCutterRuntime,
    ProvisioningRequestAvailable, ShortCertRotation]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-21-selfmanagedha-customnoupgrade"
about: forced gates are laid over the Default lists of SelfManagedHA in 4.21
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
        - MinimumKubeletVersion
        - DNSNameResolver
        disabled:
        - BuildCSIVolumes
args: [gates, in, --release, "4.21", -o, json]
exit: 0
expect:
  release: "4.21"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, CPMSMachineNamePrefix,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, EventTTL, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNSInstall, GatewayAPI, GatewayAPIController,
    GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageStreamImportMode, ImageVolume, KMSv1, MachineConfigNodes,
    ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure, ManagedBootImagesvSphere,
    MetricsCollectionProfiles, MinimumKubeletVersion, NetworkDiagnosticsConfig, NetworkLiveMigration,
    NetworkSegmentation, NewOLM, NewOLMWebhookProviderOpenshiftServiceCA, PinnedImages, PreconfiguredUDNAddresses,
    ProcMountType, RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding,
    SigstoreImageVerification, SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereMultiDisk, VSphereMultiNetworks,
    VolumeAttributesClass]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSServiceLBNetworkSecurityGroup, AutomatedEtcdBackup, AzureClusterHostedDNSInstall, AzureDedicatedHosts,
    AzureDualStackInstall, AzureMultiDisk, BootImageSkewEnforcement, BootcNodeManagement, BuildCSIVolumes,
    CBORServingAndStorage, CRDCompatibilityRequirementOperator, ClientsAllowCBOR, ClientsPreferCBOR, ClusterAPIInstall,
    ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement, ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, DualReplica, DyanmicServiceEndpointIBMCloud, EtcdBackendQuota, EventedPLEG,
    Example, Example2, ExternalSnapshotMetadata, GCPClusterHostedDNS, GCPCustomAPIEndpoints,
    GCPCustomAPIEndpointsInstall, GCPDualStackInstall, HyperShiftOnlyDynamicResourceAllocation,
    ImageModeStatusReporting, IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsOnDemandDataGather,
    IrreconcilableMachineConfig, KMSEncryption, KMSEncryptionProvider, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, ManagedBootImagesCPMS, MaxUnavailableStatefulSet,
    MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutableCSINodeAllocatableCount, MutatingAdmissionPolicy,
    NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks,
    NoRegistryClusterInstall, NutanixMultiSubnets, OSStreams, OVNObservability, OnPremDNSRecords,
    OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation, SignatureStores,
    TranslateStreamCloseWebsocketRequests, VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal,
    VSphereMixedNodeEnv, VolumeGroupSnapshot]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-21-hypershift-customnoupgrade"
about: forced gates are laid over the Default lists of Hypershift in 4.21
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.21 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.21.1-x86_64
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
args: [gates, in, --release, "4.21", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.21"
  profile: Hypershift
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AlibabaPlatform, AzureWorkloadIdentity, CPMSMachineNamePrefix,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, EventTTL, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GCPClusterHostedDNSInstall, GatewayAPI, GatewayAPIController,
    GatewayAPIWithoutOLM, HighlyAvailableArbiter, HyperShiftOnlyDynamicResourceAllocation, ImageStreamImportMode,
    ImageVolume, KMSv1, MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS, ManagedBootImagesAzure,
    ManagedBootImagesvSphere, MetricsCollectionProfiles, MinimumKubeletVersion, NetworkDiagnosticsConfig,
    NetworkLiveMigration, NetworkSegmentation, PinnedImages, PreconfiguredUDNAddresses, ProcMountType,
    RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding, SigstoreImageVerification,
    SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards,
    UserNamespacesSupport, VSphereMultiDisk, VSphereMultiNetworks, VolumeAttributesClass]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSServiceLBNetworkSecurityGroup, AutomatedEtcdBackup, AzureClusterHostedDNSInstall, AzureDedicatedHosts,
    AzureDualStackInstall, AzureMultiDisk, BootImageSkewEnforcement, BootcNodeManagement, BuildCSIVolumes,
    CBORServingAndStorage, CRDCompatibilityRequirementOperator, ClientsAllowCBOR, ClientsPreferCBOR, ClusterAPIInstall,
    ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement, ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig,
    ClusterVersionOperatorConfiguration, DualReplica, DyanmicServiceEndpointIBMCloud, EtcdBackendQuota, EventedPLEG,
    Example, Example2, ExternalSnapshotMetadata, GCPClusterHostedDNS, GCPCustomAPIEndpoints,
    GCPCustomAPIEndpointsInstall, GCPDualStackInstall, ImageModeStatusReporting,
    IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsOnDemandDataGather,
    IrreconcilableMachineConfig, KMSEncryption, KMSEncryptionProvider, MachineAPIMigration,
    MachineAPIOperatorDisableMachineHealthCheckController, ManagedBootImagesCPMS, MaxUnavailableStatefulSet,
    MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutableCSINodeAllocatableCount, MutatingAdmissionPolicy,
    NewOLM, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks,
    NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall, NutanixMultiSubnets, OSStreams, OVNObservability,
    OnPremDNSRecords, OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation,
    SignatureStores, TranslateStreamCloseWebsocketRequests, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VolumeGroupSnapshot]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
