---
name: "5-0-hypershift-default"
about: Default on Hypershift in 5.0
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
          featureSet: ''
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
  findings:
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "5-0-hypershift-devpreviewnoupgrade"
about: DevPreviewNoUpgrade on Hypershift in 5.0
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
          featureSet: DevPreviewNoUpgrade
args: [gates, in, --release, "5.0", --topology, hosted, -o, json]
exit: 0
expect:
  release: "5.0"
  profile: Hypershift
  featureSet: DevPreviewNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSDualStackInstall,
    AWSEuropeanSovereignCloudInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig, AutomatedEtcdBackup,
    AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk, AzureWorkloadIdentity, BGPBasedVIPManagement,
    BootImageSkewEnforcement, BootcNodeManagement, BuildCSIVolumes, CBORServingAndStorage,
    CRDCompatibilityRequirementOperator, ClientsPreferCBOR, ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall,
    ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement, ClusterAPIMachineManagementAWS,
    ClusterAPIMachineManagementAzure, ClusterAPIMachineManagementBareMetal, ClusterAPIMachineManagementGCP,
    ClusterAPIMachineManagementOpenStack, ClusterAPIMachineManagementPowerVS, ClusterAPIMachineManagementVSphere,
    ClusterMonitoringConfig, ClusterUpdateAcceptRisks, ClusterUpdatePreflight, ClusterVersionOperatorConfiguration,
    ConfidentialCluster, ConfigurablePKI, DNSNameResolver, DualReplica, DyanmicServiceEndpointIBMCloud, EVPN,
    EtcdBackendQuota, EventTTL, Example, Example2, ExternalOIDC, ExternalOIDCExternalClaimsSourcing,
    ExternalOIDCWithUIDAndExtraClaimMappings, ExternalOIDCWithUpstreamParity, ExternalSnapshotMetadata,
    GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall, GCPDualStackInstall, GCPSovereignCloudInstall,
    GatewayAPIManagementMode, GatewayAPIWithoutOLM, HyperShiftOnlyDynamicResourceAllocation, ImageModeStatusReporting,
    ImageStreamImportMode, IngressComponentRouteLabels, IngressControllerDynamicConfigurationManager,
    IngressControllerMultipleHAProxyVersions, InsightsConfig, InsightsOnDemandDataGather, IrreconcilableMachineConfig,
    KMSEncryption, KMSv1, MachineAPIMigration, MachineAPIMigrationAWS, MachineAPIMigrationOpenStack,
    MachineAPIMigrationVSphere, ManagedBootImagesCPMS, MaxUnavailableStatefulSet, MetricsCollectionProfiles,
    MinimumKubeletVersion, MixedCPUsAllocation, MultiDiskSetup, MutableCSINodeAllocatableCount, MutatingAdmissionPolicy,
    NetworkConnect, NetworkObservabilityInstall, NoOverlayMode, NutanixMultiSubnets, OSStreams, OVNObservability,
    OnPremDNSRecords, OpenShiftPodSecurityAdmission, ProvisioningRequestAvailable, SELinuxMount,
    SELinuxMountGAReadiness, ServiceAccountTokenNodeBinding, SignatureStores, SigstoreImageVerification,
    SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, TLSAdherence, TLSGroupPreferences, UpgradeStatus,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk,
    VSphereMultiNetworks, VSphereMultiVCenterDay2, VolumeGroupSnapshot]
  disabled: [
    AuthenticationComponentProxy, CRIOCredentialProviderConfig, ClientsAllowCBOR, ClusterAPIInstall, EventedPLEG,
    KarpenterOperator, MachineAPIMigrationAzure, MachineAPIMigrationBareMetal, MachineAPIMigrationGCP,
    MachineAPIMigrationPowerVS, MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure,
    MutableTopology, NewOLM, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI,
    NewOLMOwnSingleNamespace, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall,
    OLMLifecycleAndCompatibility, ShortCertRotation]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "5-0-hypershift-okd"
about: OKD on Hypershift in 5.0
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
          featureSet: OKD
args: [gates, in, --release, "5.0", --topology, hosted, -o, json]
exit: 0
expect:
  release: "5.0"
  profile: Hypershift
  featureSet: OKD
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
  findings:
    $contains: [{rule: gate-okd-only, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "5-0-hypershift-techpreviewnoupgrade"
about: TechPreviewNoUpgrade on Hypershift in 5.0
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
          featureSet: TechPreviewNoUpgrade
args: [gates, in, --release, "5.0", --topology, hosted, -o, json]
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
    InsightsConfig, InsightsOnDemandDataGather, IrreconcilableMachineConfig, KMSEncryption, KMSv1, MachineAPIMigration,
    MachineAPIMigrationAWS, MachineAPIMigrationOpenStack, ManagedBootImagesCPMS, MaxUnavailableStatefulSet,
    MetricsCollectionProfiles, MinimumKubeletVersion, MixedCPUsAllocation, MultiDiskSetup,
    MutableCSINodeAllocatableCount, MutatingAdmissionPolicy, NetworkObservabilityInstall, NoOverlayMode,
    NutanixMultiSubnets, OSStreams, OVNObservability, OnPremDNSRecords, OpenShiftPodSecurityAdmission, SELinuxMount,
    SELinuxMountGAReadiness, ServiceAccountTokenNodeBinding, SignatureStores, SigstoreImageVerification,
    SigstoreImageVerificationPKI, StoragePerformantSecurityPolicy, TLSAdherence, TLSGroupPreferences, UpgradeStatus,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk,
    VSphereMultiNetworks, VSphereMultiVCenterDay2, VolumeGroupSnapshot]
  disabled: [
    AuthenticationComponentProxy, BGPBasedVIPManagement, CRIOCredentialProviderConfig, ClientsAllowCBOR,
    ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstall, ClusterUpdatePreflight,
    ConfidentialCluster, EventedPLEG, Example2, KarpenterOperator, MachineAPIMigrationAzure,
    MachineAPIMigrationBareMetal, MachineAPIMigrationGCP, MachineAPIMigrationPowerVS, MachineAPIMigrationVSphere,
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, MutableTopology, NetworkConnect,
    NewOLM, NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI, NewOLMOwnSingleNamespace,
    NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterInstall, OLMLifecycleAndCompatibility,
    ProvisioningRequestAvailable, ShortCertRotation]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "5-0-selfmanagedha-default"
about: Default on SelfManagedHA in 5.0
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-5.0 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: ''
args: [gates, in, --release, "5.0", -o, json]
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
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "5-0-selfmanagedha-devpreviewnoupgrade"
about: DevPreviewNoUpgrade on SelfManagedHA in 5.0
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-5.0 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
args: [gates, in, --release, "5.0", -o, json]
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
    MachineAPIOperatorDisableMachineHealthCheckController, MultiArchInstallAzure, ShortCertRotation]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "5-0-selfmanagedha-okd"
about: OKD on SelfManagedHA in 5.0
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-5.0 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: OKD
args: [gates, in, --release, "5.0", -o, json]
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
    $contains: [{rule: gate-okd-only, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {rule: gate-no-upgrade}, {severity: error}]
---
name: "5-0-selfmanagedha-techpreviewnoupgrade"
about: TechPreviewNoUpgrade on SelfManagedHA in 5.0
source: cluster-config-operator release-5.0, its resolver run on the openshift/api release-5.0 manifests
files:
  in/cluster.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [gates, in, --release, "5.0", -o, json]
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
    VolumeGroupSnapshot]
  disabled: [
    BGPBasedVIPManagement, ClientsAllowCBOR, ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstall,
    ClusterUpdatePreflight, ConfidentialCluster, EventedPLEG, Example2, HyperShiftOnlyDynamicResourceAllocation,
    KarpenterOperator, MachineAPIMigrationAzure, MachineAPIMigrationBareMetal, MachineAPIMigrationGCP,
    MachineAPIMigrationPowerVS, MachineAPIMigrationVSphere, MachineAPIOperatorDisableMachineHealthCheckController,
    MultiArchInstallAzure, MutableTopology, NetworkConnect, ProvisioningRequestAvailable, ShortCertRotation]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "5-0-selfmanagedha-customnoupgrade"
about: forced gates are laid over the Default lists of SelfManagedHA in 5.0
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
        - MinimumKubeletVersion
        - DNSNameResolver
        disabled:
        - BuildCSIVolumes
args: [gates, in, --release, "5.0", -o, json]
exit: 0
expect:
  release: "5.0"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNSInstall, AWSDualStackInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig,
    AzureWorkloadIdentity, BootImageSkewEnforcement, CRIOCredentialProviderConfig, DNSNameResolver, DualReplica, EVPN,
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
    BootcNodeManagement, BuildCSIVolumes, CBORServingAndStorage, CRDCompatibilityRequirementOperator, ClientsAllowCBOR,
    ClientsPreferCBOR, ClusterAPIComputeInstall, ClusterAPIControlPlaneInstall, ClusterAPIInstall,
    ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement, ClusterAPIMachineManagementAWS,
    ClusterAPIMachineManagementAzure, ClusterAPIMachineManagementBareMetal, ClusterAPIMachineManagementGCP,
    ClusterAPIMachineManagementOpenStack, ClusterAPIMachineManagementPowerVS, ClusterAPIMachineManagementVSphere,
    ClusterMonitoringConfig, ClusterUpdateAcceptRisks, ClusterUpdatePreflight, ClusterVersionOperatorConfiguration,
    ConfidentialCluster, ConfigurablePKI, DyanmicServiceEndpointIBMCloud, EventedPLEG, Example, Example2,
    ExternalOIDCExternalClaimsSourcing, ExternalSnapshotMetadata, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall,
    GCPDualStackInstall, GCPSovereignCloudInstall, GatewayAPIManagementMode, HyperShiftOnlyDynamicResourceAllocation,
    ImageModeStatusReporting, IngressComponentRouteLabels, KMSEncryption, KarpenterOperator, MachineAPIMigration,
    MachineAPIMigrationAWS, MachineAPIMigrationAzure, MachineAPIMigrationBareMetal, MachineAPIMigrationGCP,
    MachineAPIMigrationOpenStack, MachineAPIMigrationPowerVS, MachineAPIMigrationVSphere,
    MachineAPIOperatorDisableMachineHealthCheckController, MaxUnavailableStatefulSet, MixedCPUsAllocation,
    MultiArchInstallAzure, MultiDiskSetup, MutableTopology, NetworkConnect, NetworkObservabilityInstall,
    NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI, NewOLMOwnSingleNamespace, NoOverlayMode,
    NutanixMultiSubnets, OVNObservability, OnPremDNSRecords, ProvisioningRequestAvailable, SELinuxMount,
    ShortCertRotation, SignatureStores, TLSAdherence, TLSGroupPreferences,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereMultiVCenterDay2]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
---
name: "5-0-hypershift-customnoupgrade"
about: forced gates are laid over the Default lists of Hypershift in 5.0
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
            - MinimumKubeletVersion
            - DNSNameResolver
            disabled:
            - BuildCSIVolumes
args: [gates, in, --release, "5.0", --topology, hosted, -o, json]
exit: 0
expect:
  release: "5.0"
  profile: Hypershift
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AWSClusterHostedDNSInstall, AWSDualStackInstall, AWSServiceLBNetworkSecurityGroup, AdditionalStorageConfig,
    AzureWorkloadIdentity, BootImageSkewEnforcement, DNSNameResolver, DualReplica, EVPN, EtcdBackendQuota, EventTTL,
    ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings, ExternalOIDCWithUpstreamParity, GatewayAPIWithoutOLM,
    HyperShiftOnlyDynamicResourceAllocation, ImageStreamImportMode, IngressControllerDynamicConfigurationManager,
    IngressControllerMultipleHAProxyVersions, InsightsConfig, InsightsOnDemandDataGather, IrreconcilableMachineConfig,
    KMSv1, ManagedBootImagesCPMS, MetricsCollectionProfiles, MinimumKubeletVersion, MutableCSINodeAllocatableCount,
    MutatingAdmissionPolicy, OSStreams, OpenShiftPodSecurityAdmission, SELinuxMountGAReadiness,
    ServiceAccountTokenNodeBinding, SigstoreImageVerification, SigstoreImageVerificationPKI,
    StoragePerformantSecurityPolicy, UpgradeStatus, VSphereHostVMGroupZonal, VSphereMixedNodeEnv, VSphereMultiDisk,
    VSphereMultiNetworks, VolumeGroupSnapshot]
  disabled: [
    AWSClusterHostedDNS, AWSDedicatedHosts, AWSEuropeanSovereignCloudInstall, AuthenticationComponentProxy,
    AutomatedEtcdBackup, AzureDedicatedHosts, AzureDualStackInstall, AzureMultiDisk, BGPBasedVIPManagement,
    BootcNodeManagement, BuildCSIVolumes, CBORServingAndStorage, CRDCompatibilityRequirementOperator,
    CRIOCredentialProviderConfig, ClientsAllowCBOR, ClientsPreferCBOR, ClusterAPIComputeInstall,
    ClusterAPIControlPlaneInstall, ClusterAPIInstall, ClusterAPIInstallIBMCloud, ClusterAPIMachineManagement,
    ClusterAPIMachineManagementAWS, ClusterAPIMachineManagementAzure, ClusterAPIMachineManagementBareMetal,
    ClusterAPIMachineManagementGCP, ClusterAPIMachineManagementOpenStack, ClusterAPIMachineManagementPowerVS,
    ClusterAPIMachineManagementVSphere, ClusterMonitoringConfig, ClusterUpdateAcceptRisks, ClusterUpdatePreflight,
    ClusterVersionOperatorConfiguration, ConfidentialCluster, ConfigurablePKI, DyanmicServiceEndpointIBMCloud,
    EventedPLEG, Example, Example2, ExternalOIDCExternalClaimsSourcing, ExternalSnapshotMetadata, GCPCustomAPIEndpoints,
    GCPCustomAPIEndpointsInstall, GCPDualStackInstall, GCPSovereignCloudInstall, GatewayAPIManagementMode,
    ImageModeStatusReporting, IngressComponentRouteLabels, KMSEncryption, KarpenterOperator, MachineAPIMigration,
    MachineAPIMigrationAWS, MachineAPIMigrationAzure, MachineAPIMigrationBareMetal, MachineAPIMigrationGCP,
    MachineAPIMigrationOpenStack, MachineAPIMigrationPowerVS, MachineAPIMigrationVSphere,
    MachineAPIOperatorDisableMachineHealthCheckController, MaxUnavailableStatefulSet, MixedCPUsAllocation,
    MultiArchInstallAzure, MultiDiskSetup, MutableTopology, NetworkConnect, NetworkObservabilityInstall, NewOLM,
    NewOLMBoxCutterRuntime, NewOLMCatalogdAPIV1Metas, NewOLMConfigAPI, NewOLMOwnSingleNamespace,
    NewOLMWebhookProviderOpenshiftServiceCA, NoOverlayMode, NoRegistryClusterInstall, NutanixMultiSubnets,
    OLMLifecycleAndCompatibility, OVNObservability, OnPremDNSRecords, ProvisioningRequestAvailable, SELinuxMount,
    ShortCertRotation, SignatureStores, TLSAdherence, TLSGroupPreferences,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereMultiVCenterDay2]
  findings:
    $contains: [{rule: gate-no-upgrade, severity: warning}]
    $none: [
      {rule: gate-unknown}, {rule: gate-locked}, {rule: gate-dependency}, {rule: gate-custom-ignored},
      {rule: gate-redundant}, {severity: error}]
