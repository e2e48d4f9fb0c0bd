---
name: install-config-plain
about: no featureSet is Default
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
  selectedBy: install-config.yaml
  findings: {$none: [{severity: error}]}
---
name: install-config-tech-preview
about: featureSet in install-config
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
  selectedBy: install-config.yaml
  findings: {$contains: [{rule: gate-no-upgrade, severity: warning}], $none: [{severity: error}]}
---
name: install-config-custom
about: every spelling of Go's booleans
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
    - NodeSwap=true
    - DNSNameResolver=1
    - SignatureStores=T
    - BuildCSIVolumes=False
    - GatewayAPIController=0
    - AlibabaPlatform=f
    pullSecret: '{"auths":{"registry.example.com":{"auth":"ZXhhbXBsZQ=="}}}'
args: [gates, in, --release, "4.20", -o, json]
exit: 0
expect:
  release: "4.20"
  profile: SelfManagedHA
  featureSet: CustomNoUpgrade
  upgradeable: false
  enabled: [
    AdditionalRoutingCapabilities, AdminNetworkPolicy, AzureWorkloadIdentity, CPMSMachineNamePrefix,
    ConsolePluginContentSecurityPolicy, DNSNameResolver, ExternalOIDC, ExternalOIDCWithUIDAndExtraClaimMappings,
    GatewayAPI, GatewayAPIWithoutOLM, HighlyAvailableArbiter, ImageVolume, IngressControllerLBSubnetsAWS, KMSv1,
    MachineConfigNodes, ManagedBootImages, ManagedBootImagesAWS, MetricsCollectionProfiles, NetworkDiagnosticsConfig,
    NetworkLiveMigration, NetworkSegmentation, NewOLM, NodeSwap, PinnedImages, PreconfiguredUDNAddresses, ProcMountType,
    RouteAdvertisements, RouteExternalCertificate, ServiceAccountTokenNodeBinding, SetEIPForNLBIngressController,
    SignatureStores, SigstoreImageVerification, StoragePerformantSecurityPolicy, UpgradeStatus,
    UserNamespacesPodSecurityStandards, UserNamespacesSupport, VSphereMultiDisk, VSphereMultiNetworks]
  disabled: [
    AWSClusterHostedDNS, AWSClusterHostedDNSInstall, AWSDedicatedHosts, AWSServiceLBNetworkSecurityGroup,
    AlibabaPlatform, AutomatedEtcdBackup, AzureClusterHostedDNSInstall, AzureDedicatedHosts, AzureMultiDisk,
    BootImageSkewEnforcement, BootcNodeManagement, BuildCSIVolumes, ClusterAPIInstall, ClusterAPIInstallIBMCloud,
    ClusterMonitoringConfig, ClusterVersionOperatorConfiguration, DualReplica, DyanmicServiceEndpointIBMCloud,
    DynamicResourceAllocation, EtcdBackendQuota, EventedPLEG, Example, Example2, ExternalSnapshotMetadata,
    GCPClusterHostedDNS, GCPClusterHostedDNSInstall, GCPCustomAPIEndpoints, GCPCustomAPIEndpointsInstall,
    GatewayAPIController, ImageModeStatusReporting, ImageStreamImportMode, IngressControllerDynamicConfigurationManager,
    InsightsConfig, InsightsConfigAPI, InsightsOnDemandDataGather, IrreconcilableMachineConfig, KMSEncryptionProvider,
    MachineAPIMigration, MachineAPIOperatorDisableMachineHealthCheckController, ManagedBootImagesAzure,
    ManagedBootImagesvSphere, MaxUnavailableStatefulSet, MinimumKubeletVersion, MixedCPUsAllocation,
    MultiArchInstallAzure, MultiDiskSetup, MutatingAdmissionPolicy, NewOLMCatalogdAPIV1Metas, NewOLMOwnSingleNamespace,
    NewOLMPreflightPermissionChecks, NewOLMWebhookProviderOpenshiftServiceCA, NoRegistryClusterOperations,
    NutanixMultiSubnets, OVNObservability, OpenShiftPodSecurityAdmission, SELinuxMount, ShortCertRotation,
    SigstoreImageVerificationPKI, TranslateStreamCloseWebsocketRequests,
    VSphereConfigurableMaxAllowedBlockVolumesPerNode, VSphereHostVMGroupZonal, VSphereMixedNodeEnv,
    VolumeAttributesClass, VolumeGroupSnapshot]
  selectedBy: install-config.yaml
  findings: {$none: [{severity: error}]}
---
name: install-config-entry-no-value
about: "'NodeSwap' is malformed"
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
    - DNSNameResolver=true
    - NodeSwap
    pullSecret: '{"auths":{"registry.example.com":{"auth":"ZXhhbXBsZQ=="}}}'
args: [gates, in, --release, "4.20", -o, json]
exit: 1
expect:
  release: "4.20"
  profile: SelfManagedHA
  findings: {$contains: [{rule: gate-install-config-invalid, severity: error, field: "featureGates[1]"}]}
---
name: install-config-entry-yes
about: "'NodeSwap=yes' is malformed"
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
    - DNSNameResolver=true
    - NodeSwap=yes
    pullSecret: '{"auths":{"registry.example.com":{"auth":"ZXhhbXBsZQ=="}}}'
args: [gates, in, --release, "4.20", -o, json]
exit: 1
expect:
  release: "4.20"
  profile: SelfManagedHA
  findings: {$contains: [{rule: gate-install-config-invalid, severity: error, field: "featureGates[1]"}]}
---
name: install-config-entry-space
about: "'NodeSwap= true' is malformed"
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
    - DNSNameResolver=true
    - NodeSwap= true
    pullSecret: '{"auths":{"registry.example.com":{"auth":"ZXhhbXBsZQ=="}}}'
args: [gates, in, --release, "4.20", -o, json]
exit: 1
expect:
  release: "4.20"
  profile: SelfManagedHA
  findings: {$contains: [{rule: gate-install-config-invalid, severity: error, field: "featureGates[1]"}]}
---
name: install-config-entry-two-equals
about: "'NodeSwap==true' is malformed"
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
    - DNSNameResolver=true
    - NodeSwap==true
    pullSecret: '{"auths":{"registry.example.com":{"auth":"ZXhhbXBsZQ=="}}}'
args: [gates, in, --release, "4.20", -o, json]
exit: 1
expect:
  release: "4.20"
  profile: SelfManagedHA
  findings: {$contains: [{rule: gate-install-config-invalid, severity: error, field: "featureGates[1]"}]}
---
name: install-config-gates-without-custom
about: the installer refuses what a FeatureGate would ignore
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
    featureGates:
    - EventedPLEG=true
    pullSecret: '{"auths":{"registry.example.com":{"auth":"ZXhhbXBsZQ=="}}}'
args: [gates, in, --release, "4.21", -o, json]
exit: 1
expect:
  release: "4.21"
  profile: SelfManagedHA
  findings: {$contains: [{rule: gate-install-config-invalid, severity: error}]}
---
name: install-config-both-ways
about: true and false for one gate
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
    - SignatureStores=false
    pullSecret: '{"auths":{"registry.example.com":{"auth":"ZXhhbXBsZQ=="}}}'
args: [gates, in, --release, "4.21", -o, json]
exit: 1
expect: {release: "4.21", profile: SelfManagedHA, findings: {$contains: [{rule: gate-both-lists, severity: error}]}}
---
name: install-config-custom-without-gates
about: the bootstrap renderer would crash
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
    pullSecret: '{"auths":{"registry.example.com":{"auth":"ZXhhbXBsZQ=="}}}'
args: [gates, in, --release, "4.22", -o, json]
exit: 1
expect: {release: "4.22", profile: SelfManagedHA, findings: {$contains: [{rule: gate-custom-empty, severity: error}]}}
---
name: install-config-unknown-set
about: an unknown set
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
    featureSet: TechPreview
    pullSecret: '{"auths":{"registry.example.com":{"auth":"ZXhhbXBsZQ=="}}}'
args: [gates, in, --release, "4.20", -o, json]
exit: 1
expect:
  release: "4.20"
  profile: SelfManagedHA
  findings: {$contains: [{rule: gate-set-unknown, severity: error, field: featureSet}]}
