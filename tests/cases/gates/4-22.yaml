---
name: "4-22-hypershift-default"
about: Default on Hypershift in 4.22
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
          featureSet: ''
args: [gates, in, --release, "4.22", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.22"
  profile: Hypershift
  featureSet: Default
  upgradeable: true
  enabled: [
    AzureClusterHostedDNSInstall, AzureWorkloadIdentity, BootImageSkewEnforcement, BuildCSIVolumes,
    ConsolePluginContentSecurityPolicy, DualReplica, EVPN, EventTTL, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GatewayAPIWithoutOLM, HyperShiftOnlyDynamicResourceAllocation,
    ImageStreamImportMode, InsightsConfig, InsightsOnDemandDataGather, KMSv1, ManagedBootImagesCPMS,
    MetricsCollectionProfiles, MutableCSINodeAllocatableCount, RouteExternalCertificate, ServiceAccountTokenNodeBinding,
    SigstoreImageVerification, SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereHostVMGroupZonal, VSphereMultiDisk,
    VSphereMultiNetworks]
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
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "4-22-hypershift-devpreviewnoupgrade"
about: DevPreviewNoUpgrade on Hypershift in 4.22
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
          featureSet: DevPreviewNoUpgrade
args: [gates, in, --release, "4.22", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.22"
  profile: Hypershift
  featureSet: DevPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSEuropeanSovereignCloudInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig, AutomatedEtcdBackup,
    AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk, AzureWorkloadIdentity,
    BootImageSkewEnforcement, BootcNodeManagement, BuildCSIVolumes, CBORServingAndStorage,
    CRDCompatibilityRequirementOperator, CRIOCredentialProviderConfig, ClientsPreferCBOR, ClusterAPIComputeInstall,
    ClusterAPIControlPlaneInstall, ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement,
    ClusterAPIMachineManagementAWS, ClusterAPIMachineManagementAzure, ClusterAPIMachineManagementBareMetal,
    ClusterAPIMachineManagementGCP, ClusterAPIMachineManagementOpenStack, ClusterAPIMachineManagementPowerVS,
    ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig, ClusterUpdateAcceptRisks, ClusterUpdatePreflight,
    ClusterVersionOperatorConfiguration, ConfidentialCluster, ConfigurablePKI, ConsolePluginContentSecurityPolicy,
    DNSNameResolver, DRAPartitionableDevices, DualReplica, DyanmicServiceEndpointIBMCloud, EVPN, EtcdBackendQuota,
    EventTTL, Example, Example2, ExternalOIDC, ExternalOIDCExternalClaimsSourcing,
    ExternalOIDCWithUIDAndExtraClaimMappings, ExternalOIDCWithUpstreamParity, ExternalSnapshotMetadata,
    GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GCPDualStackInstall, GatewayAPIWithoutOLM,
    HyperShiftOnlyDynamicResourceAllocation, ImageModeStatusReporting, ImageStreamImportMode,
    IngressControllerDynamicConfigurationManager, InsightsConfig, InsightsOnDemandDataGather,
    IrreconcilableMachineConfig, KMSEncryption, KMSEncryptionProvider, KMSv1, MachineAPIMigration,
    MachineAPIMigrationAWS, MachineAPIMigrationOpenStack, MachineAPIMigrationVSphere, ManagedBootImagesCPMS,
    MaxUnavailableStatefulSet, MetricsCollectionProfiles, MinimumKubeletVersion, MixedCPUsAllocation, MultiDiskSetup,
    MutableCSINodeAllocatableCount, MutatingAdmissionPolicy, NetworkConnect, NoOverlayMode, NutanixMultiSubnets,
    OSStreams, OVNObservability, OnPremDNSRecords, OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable,
    RouteExternalCertificate, SELinuxMount, ServiceAccountTokenNodeBinding, SignatureStores, SigstoreImageVerification,
    SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, TLSAdherence, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereConfigurableMaxAllowedBlockVolumesPerNode,
    VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk, VSphereMultiNetworks, VSphereMultiVCenterDay2,
    VolumeGroupSnapshot]
  disabled: [
    ClientsAllowCBOR, ClusterAPIInstall, EventedPLEG, MachineAPIOperatorDisableMachineHealthCheckController,
    MultiArchInstallAzure, NewOLM, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI,
    NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks, NewOLMWebhookProviderOpenshiftServiceCA,
    NoRegistryClusterInstall, ShortCertRotation]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-22-hypershift-okd"
about: OKD on Hypershift in 4.22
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
          featureSet: OKD
args: [gates, in, --release, "4.22", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.22"
  profile: Hypershift
  featureSet: OKD
  upgradeable: true
  enabled: [
    AzureClusterHostedDNSInstall, AzureWorkloadIdentity, BootImageSkewEnforcement, BuildCSIVolumes,
    ConsolePluginContentSecurityPolicy, DualReplica, EVPN, EventTTL, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GatewayAPIWithoutOLM, HyperShiftOnlyDynamicResourceAllocation,
    ImageStreamImportMode, InsightsConfig, InsightsOnDemandDataGather, KMSv1, ManagedBootImagesCPMS,
    MetricsCollectionProfiles, MutableCSINodeAllocatableCount, RouteExternalCertificate, ServiceAccountTokenNodeBinding,
    SigstoreImageVerification, SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereHostVMGroupZonal, VSphereMultiDisk,
    VSphereMultiNetworks]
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
    $contains: [{rule: gate-okd-only, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "4-22-hypershift-techpreviewnoupgrade"
about: TechPreviewNoUpgrade on Hypershift in 4.22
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
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-22-selfmanagedha-default"
about: Default on SelfManagedHA in 4.22
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.22 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: ''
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
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "4-22-selfmanagedha-devpreviewnoupgrade"
about: DevPreviewNoUpgrade on SelfManagedHA in 4.22
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.22 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
args: [gates, in, --release, "4.22", -o, json]
exit: 0
expect:
  release: "4.22"
  profile: SelfManagedHA
  featureSet: DevPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSEuropeanSovereignCloudInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig, AutomatedEtcdBackup,
    AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk, AzureWorkloadIdentity,
    BootImageSkewEnforcement, BootcNodeManagement, BuildCSIVolumes, CBORServingAndStorage,
    CRDCompatibilityRequirementOperator, CRIOCredentialProviderConfig, ClientsPreferCBOR, ClusterAPIComputeInstall,
    ClusterAPIControlPlaneInstall, ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement,
    ClusterAPIMachineManagementAWS, ClusterAPIMachineManagementAzure, ClusterAPIMachineManagementBareMetal,
    ClusterAPIMachineManagementGCP, ClusterAPIMachineManagementOpenStack, ClusterAPIMachineManagementPowerVS,
    ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig, ClusterUpdateAcceptRisks, ClusterUpdatePreflight,
    ClusterVersionOperatorConfiguration, ConfidentialCluster, ConfigurablePKI, ConsolePluginContentSecurityPolicy,
    DNSNameResolver, DRAPartitionableDevices, DualReplica, DyanmicServiceEndpointIBMCloud, EVPN, EtcdBackendQuota,
    EventTTL, Example, Example2, ExternalOIDC, ExternalOIDCExternalClaimsSourcing,
    ExternalOIDCWithUIDAndExtraClaimMappings, ExternalOIDCWithUpstreamParity, ExternalSnapshotMetadata,
    GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GCPDualStackInstall, GatewayAPIWithoutOLM,
    ImageModeStatusReporting, ImageStreamImportMode, IngressControllerDynamicConfigurationManager, InsightsConfig,
    InsightsOnDemandDataGather, IrreconcilableMachineConfig, KMSEncryption, KMSEncryptionProvider, KMSv1,
    MachineAPIMigration, MachineAPIMigrationAWS, MachineAPIMigrationOpenStack, MachineAPIMigrationVSphere,
    ManagedBootImagesCPMS, MaxUnavailableStatefulSet, MetricsCollectionProfiles, MinimumKubeletVersion,
    MixedCPUsAllocation, MultiDiskSetup, MutableCSINodeAllocatableCount, MutatingAdmissionPolicy, NetworkConnect,
    NewOLM, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NewOLMWebhookProviderOpenshiftServiceCA, NoOverlayMode, NoRegistryClusterInstall,
    NutanixMultiSubnets, OSStreams, OVNObservability, OnPremDNSRecords, OpenShiftPodSecurityAdmission,
    ProvisioningRequestAvailable, RouteExternalCertificate, SELinuxMount, ServiceAccountTokenNodeBinding,
    SignatureStores, SigstoreImageVerification, SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy,
    TLSAdherence, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk,
    VSphereMultiNetworks, VSphereMultiVCenterDay2, VolumeGroupSnapshot]
  disabled: [
    ClientsAllowCBOR, ClusterAPIInstall, EventedPLEG, HyperShiftOnlyDynamicResourceAllocation,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, ShortCertRotation]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-22-selfmanagedha-okd"
about: OKD on SelfManagedHA in 4.22
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.22 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: OKD
args: [gates, in, --release, "4.22", -o, json]
exit: 0
expect:
  release: "4.22"
  profile: SelfManagedHA
  featureSet: OKD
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
    $contains: [{rule: gate-okd-only, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "4-22-selfmanagedha-techpreviewnoupgrade"
about: TechPreviewNoUpgrade on SelfManagedHA in 4.22
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-4.22 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [gates, in, --release, "4.22", -o, json]
exit: 0
expect:
  release: "4.22"
  profile: SelfManagedHA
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
    ImageModeStatusReporting, ImageStreamImportMode, IngressControllerDynamicConfigurationManager, InsightsConfig,
    InsightsOnDemandDataGather, IrreconcilableMachineConfig, KMSEncryption, KMSv1, MachineAPIMigration,
    MachineAPIMigrationAWS, MachineAPIMigrationOpenStack, ManagedBootImagesCPMS, MaxUnavailableStatefulSet,
    MetricsCollectionProfiles, MinimumKubeletVersion, MixedCPUsAllocation, MultiDiskSetup,
    MutableCSINodeAllocatableCount, MutatingAdmissionPolicy, NewOLM, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas,
    NewOLMConfigAPI, NewOLMOwnSingleNamespace, NewOLMPreflightPermissionChecks, NewOLMWebhookProviderOpenshiftServiceCA,
    NoOverlayMode, NoRegistryClusterInstall, NutanixMultiSubnets, OSStreams, OVNObservability, OnPremDNSRecords,
    OpenShiftPodSecurityAdmission, RouteExternalCertificate, SELinuxMount, ServiceAccountTokenNodeBinding,
    SignatureStores, SigstoreImageVerification, SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy,
    TLSAdherence, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk,
    VSphereMultiNetworks, VolumeGroupSnapshot]
  disabled: [
    ClientsAllowCBOR, ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstall,
    ClusterUpdatePreflight, ConfidentialCluster, EventedPLEG, Example2, ExternalOIDCExternalClaimsSourcing,
    ExternalSnapshotMetadata, HyperShiftOnlyDynamicResourceAllocation, KMSEncryptionProvider,
    MachineAPIMigrationVSphere, MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure,
    NetworkConnect, ProvisioningRequestAvailable, ShortCertRotation, VSphereMultiVCenterDay2]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-22-selfmanagedha-customnoupgrade"
about: forced gates are laid over the Default lists of SelfManagedHA in 4.22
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
        - MinimumKubeletVersion
        - DNSNameResolver
        disabled:
        - BuildCSIVolumes
args: [gates, in, --release, "4.22", -o, json]
exit: 0
expect:
  release: "4.22"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSServiceLBNetworkSecurityGroup, AzureClusterHostedDNSInstall, AzureWorkloadIdentity, BootImageSkewEnforcement,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, DualReplica, EVPN, EventTTL, ExternalOIDC,
    ExternalOIDCWithUIDAndExtraClaimMappings, GatewayAPIWithoutOLM, ImageStreamImportMode, InsightsConfig,
    InsightsOnDemandDataGather, KMSv1, ManagedBootImagesCPMS, MetricsCollectionProfiles, MinimumKubeletVersion,
    MutableCSINodeAllocatableCount, NewOLM, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall,
    RouteExternalCertificate, ServiceAccountTokenNodeBinding, SigstoreImageVerification, SigstoreImageVerificationPKI,
    StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards, UserNamespacesSupport,
    VSphereHostVMGroupZonal, VSphereMultiDisk, VSphereMultiNetworks]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSEuropeanSovereignCloudInstall, AdditionalStorageConfig, AutomatedEtcdBackup, AzureDedicatedHosts,
    AzureDualStackInstall, AzureMultiDisk, BootcNodeManagement, BuildCSIVolumes, CBORServingAndStorage,
    CRDCompatibilityRequirementOperator, CRIOCredentialProviderConfig, ClientsAllowCBOR, ClientsPreferCBOR,
    ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstall, ClusterAPIInstallIBMCloud,
    ClusterAPIMachineManagement, ClusterAPIMachineManagementAWS, ClusterAPIMachineManagementAzure,
    ClusterAPIMachineManagementBareMetal, ClusterAPIMachineManagementGCP, ClusterAPIMachineManagementOpenStack,
    ClusterAPIMachineManagementPowerVS, ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig,
    ClusterUpdateAcceptRisks, ClusterUpdatePreflight, ClusterVersionOperatorConfiguration, ConfidentialCluster,
    ConfigurablePKI, DRAPartitionableDevices, DyanmicServiceEndpointIBMCloud, EtcdBackendQuota, EventedPLEG, Example,
    Example2, ExternalOIDCExternalClaimsSourcing, ExternalOIDCWithUpstreamParity, ExternalSnapshotMetadata,
    GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GCPDualStackInstall, HyperShiftOnlyDynamicResourceAllocation,
    ImageModeStatusReporting, IngressControllerDynamicConfigurationManager, IrreconcilableMachineConfig, KMSEncryption,
    KMSEncryptionProvider, MachineAPIMigration, MachineAPIMigrationAWS, MachineAPIMigrationOpenStack,
    MachineAPIMigrationVSphere, MachineAPIOperatorDisableMachineHealthCheckController, MaxUnavailableStatefulSet,
    MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutatingAdmissionPolicy, NetworkConnect,
    NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NoOverlayMode, NutanixMultiSubnets, OSStreams, OVNObservability, OnPremDNSRecords,
    OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation, SignatureStores,
    TLSAdherence, VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereMixedNodeEnv, VSphereMultiVCenterDay2,
    VolumeGroupSnapshot]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "4-22-hypershift-customnoupgrade"
about: forced gates are laid over the Default lists of Hypershift in 4.22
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
            - MinimumKubeletVersion
            - DNSNameResolver
            disabled:
            - BuildCSIVolumes
args: [gates, in, --release, "4.22", --topology, hosted, -o, json]
exit: 0
expect:
  release: "4.22"
  profile: Hypershift
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AzureClusterHostedDNSInstall, AzureWorkloadIdentity, BootImageSkewEnforcement, ConsolePluginContentSecurityPolicy,
    DNSNameResolver, DualReplica, EVPN, EventTTL, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings,
    GatewayAPIWithoutOLM, HyperShiftOnlyDynamicResourceAllocation, ImageStreamImportMode, InsightsConfig,
    InsightsOnDemandDataGather, KMSv1, ManagedBootImagesCPMS, MetricsCollectionProfiles, MinimumKubeletVersion,
    MutableCSINodeAllocatableCount, RouteExternalCertificate, ServiceAccountTokenNodeBinding, SigstoreImageVerification,
    SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, UpgradeStatus, UserNamespacesPodSecurityStandards,
    UserNamespacesSupport, VSphereHostVMGroupZonal, VSphereMultiDisk, VSphereMultiNetworks]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSEuropeanSovereignCloudInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig, AutomatedEtcdBackup,
    AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk, BootcNodeManagement, BuildCSIVolumes,
    CBORServingAndStorage, CRDCompatibilityRequirementOperator, CRIOCredentialProviderConfig, ClientsAllowCBOR,
    ClientsPreferCBOR, ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstall,
    ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement, ClusterAPIMachineManagementAWS,
    ClusterAPIMachineManagementAzure, ClusterAPIMachineManagementBareMetal, ClusterAPIMachineManagementGCP,
    ClusterAPIMachineManagementOpenStack, ClusterAPIMachineManagementPowerVS, ClusterAPIMachineManagementVSphere,
    ClusterMonitoringConfig, ClusterUpdateAcceptRisks, ClusterUpdatePreflight, ClusterVersionOperatorConfiguration,
    ConfidentialCluster, ConfigurablePKI, DRAPartitionableDevices, DyanmicServiceEndpointIBMCloud, EtcdBackendQuota,
    EventedPLEG, Example, Example2, ExternalOIDCExternalClaimsSourcing, ExternalOIDCWithUpstreamParity,
    ExternalSnapshotMetadata, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GCPDualStackInstall,
    ImageModeStatusReporting, IngressControllerDynamicConfigurationManager, IrreconcilableMachineConfig, KMSEncryption,
    KMSEncryptionProvider, MachineAPIMigration, MachineAPIMigrationAWS, MachineAPIMigrationOpenStack,
    MachineAPIMigrationVSphere, MachineAPIOperatorDisableMachineHealthCheckController, MaxUnavailableStatefulSet,
    MixedCPUsAllocation, MultiArchInstallAzure, MultiDiskSetup, MutatingAdmissionPolicy, NetworkConnect, NewOLM,
    NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NewOLMWebhookProviderOpenshiftServiceCA, NoOverlayMode, NoRegistryClusterInstall,
    NutanixMultiSubnets, OSStreams, OVNObservability, OnPremDNSRecords, OpenShiftPodSecurityAdmission,
    ProvisioningRequestAvailable, SELinuxMount, ShortCertRotation, SignatureStores, TLSAdherence,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereMixedNodeEnv, VSphereMultiVCenterDay2, VolumeGroupSnapshot]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
