---
name: hosted-inferred
about: a HostedCluster alone makes the profile Hypershift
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
        image: registry.example.com/ocp-release:4.20.4-x86_64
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
args: [gates, in, --release, "4.20", -o, json]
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
  selectedBy: HostedCluster/edge
  findings: {$none: [{severity: error}]}
---
name: hosted-ignores-featuregate
about: the management cluster's FeatureGate does not reach a hosted cluster
source: model-labelled
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:5.0.0-x86_64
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
    ---
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
args: [gates, in, --release, "5.0", --topology, hosted, -o, json]
exit: 0
expect:
  release: "5.0"
  profile: Hypershift
  featureSet: Default
  upgradeable: true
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
    NutanixMultiSubnets, OLMLifecycleAndCompatibility, OVNObservability, OnPremDNSRecords, ProvisioningRequestAvailable,
    SELinuxMount, ShortCertRotation, SignatureStores, TLSAdherence, TLSGroupPreferences,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereMultiVCenterDay2]
  selectedBy: HostedCluster/edge
  findings: {$contains: [{rule: gate-hosted-ignored, severity: warning}], $none: [{severity: error}]}
---
name: hosted-same-featuregate
about: a FeatureGate that agrees is no finding
source: model-labelled
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.21.2-x86_64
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
    ---
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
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
  findings: {$none: [{rule: gate-hosted-ignored}, {rule: gate-selection-conflict}, {severity: error}]}
---
name: hosted-unknown-set
about: the field path is the HostedCluster's
source: model-labelled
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
          featureSet: Default
args: [gates, in, --release, "4.20", --topology, hosted, -o, json]
exit: 1
expect:
  release: "4.20"
  profile: Hypershift
  findings:
    $contains:
      - rule: gate-set-unknown
        severity: error
        object: HostedCluster/edge
        field: spec.configuration.featureGate.featureSet
---
name: hosted-karpenter-forced
about: forcing KarpenterOperator does not touch the HyperShift operator's gate
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-5.0 manifests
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
            enabled:
            - KarpenterOperator
args: [gates, in, --release, "5.0", --topology, hosted, -o, json]
exit: 0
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
    KMSv1, KarpenterOperator, ManagedBootImagesCPMS, MetricsCollectionProfiles, MutableCSINodeAllocatableCount,
    MutatingAdmissionPolicy, OSStreams, OpenShiftPodSecurityAdmission, SELinuxMountGAReadiness,
    ServiceAccountTokenNodeBinding, SigstoreImageVerification, SigstoreImageVerificationPKI,
    StoragePerformantSecurityPolicy, UpgradeStatus, VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk,
    VSphereMultiNetworks, VolumeGroupSnapshot]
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
    ImageModeStatusReporting, IngressComponentRouteLabels, KMSEncryption, MachineAPIMigration, MachineAPIMigrationAWS,
    MachineAPIMigrationAzure, MachineAPIMigrationBareMetal, MachineAPIMigrationGCP, MachineAPIMigrationOpenStack,
    MachineAPIMigrationPowerVS, MachineAPIMigrationVSphere, MachineAPIOperatorDisableMachineHealthCheckController,
    MaxUnavailableStatefulSet, MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup,
    MutableTopology, NetworkConnect, NetworkObservabilityInstall, NewOLM, NewOLMBoxCutterRuntime,
    NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI, NewOLMOwnSingleNamespace, NewOLMWebhookProviderOpenshiftServiceCA,
    NoOverlayMode, NoRegistryClusterInstall, NutanixMultiSubnets, OLMLifecycleAndCompatibility, OVNObservability,
    OnPremDNSRecords, ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation, SignatureStores, TLSAdherence,
    TLSGroupPreferences, VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereMultiVCenterDay2]
  findings:
    $contains: [{rule: gate-management-side, severity: note}]
    $none: [{rule: gate-unknown}, {severity: error}]
---
name: hosted-management-only-gate
about: OpenStack is only a gate of the HyperShift operator
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.22 manifests
files:
  in/cluster.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: HostedCluster
    metadata:
      name: edge
      namespace: clusters
    spec:
      release:
        image: registry.example.com/ocp-release:4.22.1-x86_64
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
            - OpenStack
args: [gates, in, --release, "4.22", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.22"
  profile: Hypershift
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AzureClusterHostedDNSInstall, AzureWorkloadIdentity, BootImageSkewEnforcement, BuildCSIVolumes,
    ConsolePluginContentSecurityPolicy, DualReplica, EVPN, EventTTL, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GatewayAPIWithoutOLM, HyperShiftOnlyDynamicResourceAllocation,
    ImageStreamImportMode, InsightsConfig, InsightsOnDemandDataGather, KMSv1, ManagedBootImagesCPMS,
    MetricsCollectionProfiles, MutableCSINodeAllocatableCount, OpenStack, RouteExternalCertificate,
    ServiceAccountTokenNodeBinding, SigstoreImageVerification, SigstoreImageVerificationPKI,
    StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereHostVMGroupZonal, VSphereMultiDisk, VSphereMultiNetworks]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSEuropeanSovereignCloudInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig, AutomatedEtcdBackup,
    AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk, BootcNodeManagement, CBORServingAndStorage,
    CRDCompatibilityRequirementOperator, CRIOCredentialProviderConfig, ClientsAllowCBOR, ClientsPreferCBOR,
    ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstall, ClusterAPIInstallIBMCloud,
    ClusterAPIMachineManagement, ClusterAPIMachineManagementAWS, ClusterAPIMachineManagementAzure,
    ClusterAPIMachineManagementBareMetal, ClusterAPIMachineManagementGCP, ClusterAPIMachineManagementOpenStack,
    ClusterAPIMachineManagementPowerVS, ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig,
    ClusterUpdateAcceptRisks, ClusterUpdatePreflight, ClusterVersionOperatorConfiguration, ConfidentialCluster,
    ConfigurablePKI, DNSNameResolver, DRAPartitionableDevices, DyanmicServiceEndpointIBMCloud, EtcdBackendQuota,
    EventedPLEG, Example, Example2, ExternalOIDCExternalClaimsSourcing, ExternalOIDCWithUpstreamParity,
    ExternalSnapshotMetadata, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GCPDualStackInstall,
    ImageModeStatusReporting, IngressControllerDynamicConfigurationManager, IrreconcilableMachineConfig, KMSEncryption,
    KMSEncryptionProvider, MachineAPIMigration, MachineAPIMigrationAWS, MachineAPIMigrationOpenStack,
    MachineAPIMigrationVSphere, MachineAPIOperatorDisableMachineHealthCheckController, MaxUnavailableStatefulSet,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutatingAdmissionPolicy,
    NetworkConnect, NewOLM, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NewOLMWebhookProviderOpenshiftServiceCA, NoOverlayMode, NoRegistryClusterInstall,
    NutanixMultiSubnets, OSStreams, OVNObservability, OnPremDNSRecords, OpenShiftPodSecurityAdmission,
    ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation, SignatureStores, TLSAdherence,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereMixedNodeEnv, VSphereMultiVCenterDay2, VolumeGroupSnapshot]
  findings:
    $contains: [{rule: gate-management-side, severity: note}, {rule: gate-unknown, severity: warning}]
    $none: [{severity: error}]
