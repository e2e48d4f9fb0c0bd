---
name: cluster-dns
about: clusterDNS from slipway.yaml
source: machine-config-operator release-4.20, run
files:
  in/slipway.yaml: |
    format: 1
    clusterDNS: 10.200.0.10
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: |
  apiVersion: kubelet.config.k8s.io/v1beta1
  authentication:
    anonymous:
      enabled: false
    webhook:
      cacheTTL: 0s
    x509:
      clientCAFile: /etc/kubernetes/kubelet-ca.crt
  authorization:
    webhook:
      cacheAuthorizedTTL: 0s
      cacheUnauthorizedTTL: 0s
  cgroupDriver: systemd
  cgroupRoot: /
  clusterDNS:
  - 10.200.0.10
  clusterDomain: cluster.local
  containerLogMaxSize: 50Mi
  containerRuntimeEndpoint: ""
  cpuManagerReconcilePeriod: 0s
  crashLoopBackOff: {}
  enableSystemLogQuery: true
  evictionPressureTransitionPeriod: 0s
  featureGates:
    AWSClusterHostedDNS: false
    AWSClusterHostedDNSInstall: false
    AWSDedicatedHosts: false
    AWSServiceLBNetworkSecurityGroup: false
    AdditionalRoutingCapabilities: true
    AdminNetworkPolicy: true
    AlibabaPlatform: true
    AutomatedEtcdBackup: false
    AzureClusterHostedDNSInstall: false
    AzureDedicatedHosts: false
    AzureMultiDisk: false
    AzureWorkloadIdentity: true
    BootImageSkewEnforcement: false
    BootcNodeManagement: false
    BuildCSIVolumes: true
    CPMSMachineNamePrefix: true
    ClusterAPIInstall: false
    ClusterAPIInstallIBMCloud: false
    ClusterMonitoringConfig: false
    ClusterVersionOperatorConfiguration: false
    ConsolePluginContentSecurityPolicy: true
    DNSNameResolver: false
    DualReplica: false
    DyanmicServiceEndpointIBMCloud: false
    DynamicResourceAllocation: false
    EtcdBackendQuota: false
    EventedPLEG: false
    Example: false
    Example2: false
    ExternalOIDC: true
    ExternalOIDCWithUIDAndExtraClaimMappings: true
    ExternalSnapshotMetadata: false
    GCPClusterHostedDNS: false
    GCPClusterHostedDNSInstall: false
    GCPCustomAPIEndpoints: false
    GCPCustomAPIEndpointsInstall: false
    GatewayAPI: true
    GatewayAPIController: true
    GatewayAPIWithoutOLM: true
    HighlyAvailableArbiter: true
    ImageModeStatusReporting: false
    ImageStreamImportMode: false
    ImageVolume: true
    IngressControllerDynamicConfigurationManager: false
    IngressControllerLBSubnetsAWS: true
    InsightsConfig: false
    InsightsConfigAPI: false
    InsightsOnDemandDataGather: false
    IrreconcilableMachineConfig: false
    KMSEncryptionProvider: false
    KMSv1: true
    MachineAPIMigration: false
    MachineAPIOperatorDisableMachineHealthCheckController: false
    MachineConfigNodes: true
    ManagedBootImages: true
    ManagedBootImagesAWS: true
    ManagedBootImagesAzure: false
    ManagedBootImagesvSphere: false
    MaxUnavailableStatefulSet: false
    MetricsCollectionProfiles: true
    MinimumKubeletVersion: false
    MixedCPUsAllocation: false
    MultiArchInstallAzure: false
    MultiDiskSetup: false
    MutatingAdmissionPolicy: false
    NetworkDiagnosticsConfig: true
    NetworkLiveMigration: true
    NetworkSegmentation: true
    NewOLM: true
    NewOLMCatalogdAPIV1Metas: false
    NewOLMOwnSingleNamespace: false
    NewOLMPreflightPermissionChecks: false
    NewOLMWebhookProviderOpenshiftServiceCA: false
    NoRegistryClusterOperations: false
    NodeSwap: false
    NutanixMultiSubnets: false
    OVNObservability: false
    OpenShiftPodSecurityAdmission: false
    PinnedImages: true
    PreconfiguredUDNAddresses: true
    ProcMountType: true
    RouteAdvertisements: true
    RouteExternalCertificate: true
    SELinuxMount: false
    ServiceAccountTokenNodeBinding: true
    SetEIPForNLBIngressController: true
    ShortCertRotation: false
    SignatureStores: false
    SigstoreImageVerification: true
    SigstoreImageVerificationPKI: false
    StoragePerformantSecurityPolicy: true
    TranslateStreamCloseWebsocketRequests: false
    UpgradeStatus: true
    UserNamespacesPodSecurityStandards: true
    UserNamespacesSupport: true
    VSphereConfigurableMaxAllowedBlockVolumesPerNode: false
    VSphereHostVMGroupZonal: false
    VSphereMixedNodeEnv: false
    VSphereMultiDisk: true
    VSphereMultiNetworks: true
    VolumeAttributesClass: false
    VolumeGroupSnapshot: false
  fileCheckFrequency: 0s
  httpCheckFrequency: 0s
  imageMaximumGCAge: 0s
  imageMinimumGCAge: 0s
  kind: KubeletConfiguration
  kubeAPIBurst: 100
  kubeAPIQPS: 50
  logging:
    flushFrequency: 0
    options:
      json:
        infoBufferSize: "0"
      text:
        infoBufferSize: "0"
    verbosity: 0
  maxPods: 250
  memorySwap: {}
  nodeStatusReportFrequency: 5m0s
  nodeStatusUpdateFrequency: 10s
  podPidsLimit: 4096
  protectKernelDefaults: true
  rotateCertificates: true
  runtimeRequestTimeout: 0s
  serializeImagePulls: false
  serverTLSBootstrap: true
  shutdownGracePeriod: 0s
  shutdownGracePeriodCriticalPods: 0s
  staticPodPath: /etc/kubernetes/manifests
  streamingConnectionIdleTimeout: 0s
  syncFrequency: 0s
  systemCgroups: /system.slice
  tlsCipherSuites:
  - TLS_AES_128_GCM_SHA256
  - TLS_AES_256_GCM_SHA384
  - TLS_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
  tlsMinVersion: VersionTLS12
  volumeStatsAggPeriod: 0s
---
name: tech-preview
about: every gate follows the feature set
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: |
  apiVersion: kubelet.config.k8s.io/v1beta1
  authentication:
    anonymous:
      enabled: false
    webhook:
      cacheTTL: 0s
    x509:
      clientCAFile: /etc/kubernetes/kubelet-ca.crt
  authorization:
    webhook:
      cacheAuthorizedTTL: 0s
      cacheUnauthorizedTTL: 0s
  cgroupDriver: systemd
  cgroupRoot: /
  clusterDNS:
  - 172.30.0.10
  clusterDomain: cluster.local
  containerLogMaxSize: 50Mi
  containerRuntimeEndpoint: ""
  cpuManagerReconcilePeriod: 0s
  crashLoopBackOff: {}
  enableSystemLogQuery: true
  evictionPressureTransitionPeriod: 0s
  featureGates:
    AWSClusterHostedDNS: true
    AWSClusterHostedDNSInstall: true
    AWSDedicatedHosts: true
    AWSServiceLBNetworkSecurityGroup: true
    AdditionalRoutingCapabilities: true
    AdminNetworkPolicy: true
    AlibabaPlatform: true
    AutomatedEtcdBackup: true
    AzureClusterHostedDNSInstall: true
    AzureDedicatedHosts: true
    AzureMultiDisk: true
    AzureWorkloadIdentity: true
    BootImageSkewEnforcement: false
    BootcNodeManagement: true
    BuildCSIVolumes: true
    CPMSMachineNamePrefix: true
    ClusterAPIInstall: false
    ClusterAPIInstallIBMCloud: true
    ClusterMonitoringConfig: true
    ClusterVersionOperatorConfiguration: true
    ConsolePluginContentSecurityPolicy: true
    DNSNameResolver: true
    DualReplica: true
    DyanmicServiceEndpointIBMCloud: true
    DynamicResourceAllocation: true
    EtcdBackendQuota: true
    EventedPLEG: false
    Example: true
    Example2: false
    ExternalOIDC: true
    ExternalOIDCWithUIDAndExtraClaimMappings: true
    ExternalSnapshotMetadata: false
    GCPClusterHostedDNS: true
    GCPClusterHostedDNSInstall: true
    GCPCustomAPIEndpoints: true
    GCPCustomAPIEndpointsInstall: true
    GatewayAPI: true
    GatewayAPIController: true
    GatewayAPIWithoutOLM: true
    HighlyAvailableArbiter: true
    ImageModeStatusReporting: true
    ImageStreamImportMode: true
    ImageVolume: true
    IngressControllerDynamicConfigurationManager: true
    IngressControllerLBSubnetsAWS: true
    InsightsConfig: true
    InsightsConfigAPI: true
    InsightsOnDemandDataGather: true
    IrreconcilableMachineConfig: true
    KMSEncryptionProvider: true
    KMSv1: true
    MachineAPIMigration: true
    MachineAPIOperatorDisableMachineHealthCheckController: false
    MachineConfigNodes: true
    ManagedBootImages: true
    ManagedBootImagesAWS: true
    ManagedBootImagesAzure: true
    ManagedBootImagesvSphere: true
    MaxUnavailableStatefulSet: true
    MetricsCollectionProfiles: true
    MinimumKubeletVersion: true
    MixedCPUsAllocation: true
    MultiArchInstallAzure: false
    MultiDiskSetup: true
    MutatingAdmissionPolicy: true
    NetworkDiagnosticsConfig: true
    NetworkLiveMigration: true
    NetworkSegmentation: true
    NewOLM: true
    NewOLMCatalogdAPIV1Metas: true
    NewOLMOwnSingleNamespace: true
    NewOLMPreflightPermissionChecks: true
    NewOLMWebhookProviderOpenshiftServiceCA: true
    NoRegistryClusterOperations: true
    NodeSwap: true
    NutanixMultiSubnets: true
    OVNObservability: true
    OpenShiftPodSecurityAdmission: true
    PinnedImages: true
    PreconfiguredUDNAddresses: true
    ProcMountType: true
    RouteAdvertisements: true
    RouteExternalCertificate: true
    SELinuxMount: true
    ServiceAccountTokenNodeBinding: true
    SetEIPForNLBIngressController: true
    ShortCertRotation: false
    SignatureStores: true
    SigstoreImageVerification: true
    SigstoreImageVerificationPKI: true
    StoragePerformantSecurityPolicy: true
    TranslateStreamCloseWebsocketRequests: true
    UpgradeStatus: true
    UserNamespacesPodSecurityStandards: true
    UserNamespacesSupport: true
    VSphereConfigurableMaxAllowedBlockVolumesPerNode: true
    VSphereHostVMGroupZonal: true
    VSphereMixedNodeEnv: false
    VSphereMultiDisk: true
    VSphereMultiNetworks: true
    VolumeAttributesClass: true
    VolumeGroupSnapshot: true
  fileCheckFrequency: 0s
  httpCheckFrequency: 0s
  imageMaximumGCAge: 0s
  imageMinimumGCAge: 0s
  kind: KubeletConfiguration
  kubeAPIBurst: 100
  kubeAPIQPS: 50
  logging:
    flushFrequency: 0
    options:
      json:
        infoBufferSize: "0"
      text:
        infoBufferSize: "0"
    verbosity: 0
  maxPods: 250
  memorySwap: {}
  nodeStatusReportFrequency: 5m0s
  nodeStatusUpdateFrequency: 10s
  podPidsLimit: 4096
  protectKernelDefaults: true
  rotateCertificates: true
  runtimeRequestTimeout: 0s
  serializeImagePulls: false
  serverTLSBootstrap: true
  shutdownGracePeriod: 0s
  shutdownGracePeriodCriticalPods: 0s
  staticPodPath: /etc/kubernetes/manifests
  streamingConnectionIdleTimeout: 0s
  syncFrequency: 0s
  systemCgroups: /system.slice
  tlsCipherSuites:
  - TLS_AES_128_GCM_SHA256
  - TLS_AES_256_GCM_SHA384
  - TLS_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
  tlsMinVersion: VersionTLS12
  volumeStatsAggPeriod: 0s
---
name: tech-preview-bootstrap
about: bootstrap reads the FeatureGate
source: machine-config-operator release-4.22, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [cat, in, --release, "4.22", --mode, bootstrap, --pool, master, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: |
  apiVersion: kubelet.config.k8s.io/v1beta1
  authentication:
    anonymous:
      enabled: false
    webhook:
      cacheTTL: 0s
    x509:
      clientCAFile: /etc/kubernetes/kubelet-ca.crt
  authorization:
    webhook:
      cacheAuthorizedTTL: 0s
      cacheUnauthorizedTTL: 0s
  cgroupDriver: systemd
  cgroupRoot: /
  clusterDNS:
  - 172.30.0.10
  clusterDomain: cluster.local
  containerLogMaxSize: 50Mi
  containerRuntimeEndpoint: ""
  cpuManagerReconcilePeriod: 0s
  crashLoopBackOff: {}
  enableSystemLogQuery: true
  evictionPressureTransitionPeriod: 0s
  failSwapOn: true
  featureGates:
    AWSClusterHostedDNS: true
    AWSClusterHostedDNSInstall: true
    AWSDedicatedHosts: true
    AWSDualStackInstall: true
    AWSEuropeanSovereignCloudInstall: true
    AWSServiceLBNetworkSecurityGroup: true
    AdditionalStorageConfig: true
    AutomatedEtcdBackup: true
    AzureClusterHostedDNSInstall: true
    AzureDedicatedHosts: true
    AzureDualStackInstall: true
    AzureMultiDisk: true
    AzureWorkloadIdentity: true
    BootImageSkewEnforcement: true
    BootcNodeManagement: true
    BuildCSIVolumes: true
    CBORServingAndStorage: true
    CRDCompatibilityRequirementOperator: true
    CRIOCredentialProviderConfig: true
    ClientsAllowCBOR: false
    ClientsPreferCBOR: true
    ClusterAPIComputeInstall: false
    ClusterAPIControlPlaneInstall: false
    ClusterAPIInstall: false
    ClusterAPIInstallIBMCloud: true
    ClusterAPIMachineManagement: true
    ClusterAPIMachineManagementAWS: true
    ClusterAPIMachineManagementAzure: true
    ClusterAPIMachineManagementBareMetal: true
    ClusterAPIMachineManagementGCP: true
    ClusterAPIMachineManagementOpenStack: true
    ClusterAPIMachineManagementPowerVS: true
    ClusterAPIMachineManagementVSphere: true
    ClusterMonitoringConfig: true
    ClusterUpdateAcceptRisks: true
    ClusterUpdatePreflight: false
    ClusterVersionOperatorConfiguration: true
    ConfidentialCluster: false
    ConfigurablePKI: true
    ConsolePluginContentSecurityPolicy: true
    DNSNameResolver: true
    DRAPartitionableDevices: true
    DualReplica: true
    DyanmicServiceEndpointIBMCloud: true
    EVPN: true
    EtcdBackendQuota: true
    EventTTL: true
    EventedPLEG: false
    Example: true
    Example2: false
    ExternalOIDC: true
    ExternalOIDCExternalClaimsSourcing: false
    ExternalOIDCWithUIDAndExtraClaimMappings: true
    ExternalOIDCWithUpstreamParity: true
    ExternalSnapshotMetadata: false
    GCPCustomAPIEndpoints: true
    GCPCustomAPIEndpointsInstall: true
    GCPDualStackInstall: true
    GatewayAPIWithoutOLM: true
    HyperShiftOnlyDynamicResourceAllocation: false
    ImageModeStatusReporting: true
    ImageStreamImportMode: true
    IngressControllerDynamicConfigurationManager: true
    InsightsConfig: true
    InsightsOnDemandDataGather: true
    IrreconcilableMachineConfig: true
    KMSEncryption: true
    KMSEncryptionProvider: false
    KMSv1: true
    MachineAPIMigration: true
    MachineAPIMigrationAWS: true
    MachineAPIMigrationOpenStack: true
    MachineAPIMigrationVSphere: false
    MachineAPIOperatorDisableMachineHealthCheckController: false
    ManagedBootImagesCPMS: true
    MaxUnavailableStatefulSet: true
    MetricsCollectionProfiles: true
    MinimumKubeletVersion: true
    MixedCPUsAllocation: true
    MultiArchInstallAzure: false
    MultiDiskSetup: true
    MutableCSINodeAllocatableCount: true
    MutatingAdmissionPolicy: true
    NetworkConnect: false
    NewOLM: true
    NewOLMBoxCutterRuntime: true
    NewOLMCatalogdAPIV1Metas: true
    NewOLMConfigAPI: true
    NewOLMOwnSingleNamespace: true
    NewOLMPreflightPermissionChecks: true
    NewOLMWebhookProviderOpenshiftServiceCA: true
    NoOverlayMode: true
    NoRegistryClusterInstall: true
    NutanixMultiSubnets: true
    OSStreams: true
    OVNObservability: true
    OnPremDNSRecords: true
    OpenShiftPodSecurityAdmission: true
    ProvisioningRequestAvailable: false
    RouteExternalCertificate: true
    SELinuxMount: true
    ServiceAccountTokenNodeBinding: true
    ShortCertRotation: false
    SignatureStores: true
    SigstoreImageVerification: true
    SigstoreImageVerificationPKI: true
    StoragePerformantSecurityPolicy: true
    TLSAdherence: true
    UpgradeStatus: true
    UserNamespacesPodSecurityStandards: true
    UserNamespacesSupport: true
    VSphereConfigurableMaxAllowedBlockVolumesPerNode: true
    VSphereHostVMGroupZonal: true
    VSphereMixedNodeEnv: true
    VSphereMultiDisk: true
    VSphereMultiNetworks: true
    VSphereMultiVCenterDay2: false
    VolumeGroupSnapshot: true
  fileCheckFrequency: 0s
  httpCheckFrequency: 0s
  imageMaximumGCAge: 0s
  imageMinimumGCAge: 0s
  kind: KubeletConfiguration
  kubeAPIBurst: 100
  kubeAPIQPS: 50
  logging:
    flushFrequency: 0
    options:
      json:
        infoBufferSize: "0"
      text:
        infoBufferSize: "0"
    verbosity: 0
  maxPods: 250
  memorySwap:
    swapBehavior: NoSwap
  nodeStatusReportFrequency: 5m0s
  nodeStatusUpdateFrequency: 10s
  podPidsLimit: 4096
  protectKernelDefaults: true
  rotateCertificates: true
  runtimeRequestTimeout: 0s
  serializeImagePulls: false
  serverTLSBootstrap: true
  shutdownGracePeriod: 0s
  shutdownGracePeriodCriticalPods: 0s
  staticPodPath: /etc/kubernetes/manifests
  streamingConnectionIdleTimeout: 0s
  syncFrequency: 0s
  systemCgroups: /system.slice
  tlsCipherSuites:
  - TLS_AES_128_GCM_SHA256
  - TLS_AES_256_GCM_SHA384
  - TLS_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
  tlsMinVersion: VersionTLS12
  volumeStatsAggPeriod: 0s
---
name: custom-gates
about: forced gates, OpenShift-only ones included, reach the kubelet
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - MemoryQoS
        - MinimumKubeletVersion
        disabled:
        - NewOLM
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: |
  apiVersion: kubelet.config.k8s.io/v1beta1
  authentication:
    anonymous:
      enabled: false
    webhook:
      cacheTTL: 0s
    x509:
      clientCAFile: /etc/kubernetes/kubelet-ca.crt
  authorization:
    webhook:
      cacheAuthorizedTTL: 0s
      cacheUnauthorizedTTL: 0s
  cgroupDriver: systemd
  cgroupRoot: /
  clusterDNS:
  - 172.30.0.10
  clusterDomain: cluster.local
  containerLogMaxSize: 50Mi
  containerRuntimeEndpoint: ""
  cpuManagerReconcilePeriod: 0s
  crashLoopBackOff: {}
  enableSystemLogQuery: true
  evictionPressureTransitionPeriod: 0s
  featureGates:
    AWSClusterHostedDNS: false
    AWSClusterHostedDNSInstall: false
    AWSDedicatedHosts: false
    AWSServiceLBNetworkSecurityGroup: false
    AdditionalRoutingCapabilities: true
    AdminNetworkPolicy: true
    AlibabaPlatform: true
    AutomatedEtcdBackup: false
    AzureClusterHostedDNSInstall: false
    AzureDedicatedHosts: false
    AzureMultiDisk: false
    AzureWorkloadIdentity: true
    BootImageSkewEnforcement: false
    BootcNodeManagement: false
    BuildCSIVolumes: true
    CPMSMachineNamePrefix: true
    ClusterAPIInstall: false
    ClusterAPIInstallIBMCloud: false
    ClusterMonitoringConfig: false
    ClusterVersionOperatorConfiguration: false
    ConsolePluginContentSecurityPolicy: true
    DNSNameResolver: false
    DualReplica: false
    DyanmicServiceEndpointIBMCloud: false
    DynamicResourceAllocation: false
    EtcdBackendQuota: false
    EventedPLEG: false
    Example: false
    Example2: false
    ExternalOIDC: true
    ExternalOIDCWithUIDAndExtraClaimMappings: true
    ExternalSnapshotMetadata: false
    GCPClusterHostedDNS: false
    GCPClusterHostedDNSInstall: false
    GCPCustomAPIEndpoints: false
    GCPCustomAPIEndpointsInstall: false
    GatewayAPI: true
    GatewayAPIController: true
    GatewayAPIWithoutOLM: true
    HighlyAvailableArbiter: true
    ImageModeStatusReporting: false
    ImageStreamImportMode: false
    ImageVolume: true
    IngressControllerDynamicConfigurationManager: false
    IngressControllerLBSubnetsAWS: true
    InsightsConfig: false
    InsightsConfigAPI: false
    InsightsOnDemandDataGather: false
    IrreconcilableMachineConfig: false
    KMSEncryptionProvider: false
    KMSv1: true
    MachineAPIMigration: false
    MachineAPIOperatorDisableMachineHealthCheckController: false
    MachineConfigNodes: true
    ManagedBootImages: true
    ManagedBootImagesAWS: true
    ManagedBootImagesAzure: false
    ManagedBootImagesvSphere: false
    MaxUnavailableStatefulSet: false
    MemoryQoS: true
    MetricsCollectionProfiles: true
    MinimumKubeletVersion: true
    MixedCPUsAllocation: false
    MultiArchInstallAzure: false
    MultiDiskSetup: false
    MutatingAdmissionPolicy: false
    NetworkDiagnosticsConfig: true
    NetworkLiveMigration: true
    NetworkSegmentation: true
    NewOLM: false
    NewOLMCatalogdAPIV1Metas: false
    NewOLMOwnSingleNamespace: false
    NewOLMPreflightPermissionChecks: false
    NewOLMWebhookProviderOpenshiftServiceCA: false
    NoRegistryClusterOperations: false
    NodeSwap: false
    NutanixMultiSubnets: false
    OVNObservability: false
    OpenShiftPodSecurityAdmission: false
    PinnedImages: true
    PreconfiguredUDNAddresses: true
    ProcMountType: true
    RouteAdvertisements: true
    RouteExternalCertificate: true
    SELinuxMount: false
    ServiceAccountTokenNodeBinding: true
    SetEIPForNLBIngressController: true
    ShortCertRotation: false
    SignatureStores: false
    SigstoreImageVerification: true
    SigstoreImageVerificationPKI: false
    StoragePerformantSecurityPolicy: true
    TranslateStreamCloseWebsocketRequests: false
    UpgradeStatus: true
    UserNamespacesPodSecurityStandards: true
    UserNamespacesSupport: true
    VSphereConfigurableMaxAllowedBlockVolumesPerNode: false
    VSphereHostVMGroupZonal: false
    VSphereMixedNodeEnv: false
    VSphereMultiDisk: true
    VSphereMultiNetworks: true
    VolumeAttributesClass: false
    VolumeGroupSnapshot: false
  fileCheckFrequency: 0s
  httpCheckFrequency: 0s
  imageMaximumGCAge: 0s
  imageMinimumGCAge: 0s
  kind: KubeletConfiguration
  kubeAPIBurst: 100
  kubeAPIQPS: 50
  logging:
    flushFrequency: 0
    options:
      json:
        infoBufferSize: "0"
      text:
        infoBufferSize: "0"
    verbosity: 0
  maxPods: 250
  memorySwap: {}
  nodeStatusReportFrequency: 5m0s
  nodeStatusUpdateFrequency: 10s
  podPidsLimit: 4096
  protectKernelDefaults: true
  rotateCertificates: true
  runtimeRequestTimeout: 0s
  serializeImagePulls: false
  serverTLSBootstrap: true
  shutdownGracePeriod: 0s
  shutdownGracePeriodCriticalPods: 0s
  staticPodPath: /etc/kubernetes/manifests
  streamingConnectionIdleTimeout: 0s
  syncFrequency: 0s
  systemCgroups: /system.slice
  tlsCipherSuites:
  - TLS_AES_128_GCM_SHA256
  - TLS_AES_256_GCM_SHA384
  - TLS_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
  tlsMinVersion: VersionTLS12
  volumeStatsAggPeriod: 0s
---
name: custom-pool-loses-worker-config
about: a custom pool does not get worker's kubelet.conf
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
      labels:
        pools.operator.machineconfiguration.openshift.io/infra: ''
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: machineconfiguration.openshift.io/role
          operator: In
          values:
          - worker
          - infra
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ''
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: w
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      logLevel: 5
      kubeletConfig:
        maxPods: 500
args: [cat, in, --release, "4.20", --pool, infra, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: |
  apiVersion: kubelet.config.k8s.io/v1beta1
  authentication:
    anonymous:
      enabled: false
    webhook:
      cacheTTL: 0s
    x509:
      clientCAFile: /etc/kubernetes/kubelet-ca.crt
  authorization:
    webhook:
      cacheAuthorizedTTL: 0s
      cacheUnauthorizedTTL: 0s
  cgroupDriver: systemd
  cgroupRoot: /
  clusterDNS:
  - 172.30.0.10
  clusterDomain: cluster.local
  containerLogMaxSize: 50Mi
  containerRuntimeEndpoint: ""
  cpuManagerReconcilePeriod: 0s
  crashLoopBackOff: {}
  enableSystemLogQuery: true
  evictionPressureTransitionPeriod: 0s
  featureGates:
    AWSClusterHostedDNS: false
    AWSClusterHostedDNSInstall: false
    AWSDedicatedHosts: false
    AWSServiceLBNetworkSecurityGroup: false
    AdditionalRoutingCapabilities: true
    AdminNetworkPolicy: true
    AlibabaPlatform: true
    AutomatedEtcdBackup: false
    AzureClusterHostedDNSInstall: false
    AzureDedicatedHosts: false
    AzureMultiDisk: false
    AzureWorkloadIdentity: true
    BootImageSkewEnforcement: false
    BootcNodeManagement: false
    BuildCSIVolumes: true
    CPMSMachineNamePrefix: true
    ClusterAPIInstall: false
    ClusterAPIInstallIBMCloud: false
    ClusterMonitoringConfig: false
    ClusterVersionOperatorConfiguration: false
    ConsolePluginContentSecurityPolicy: true
    DNSNameResolver: false
    DualReplica: false
    DyanmicServiceEndpointIBMCloud: false
    DynamicResourceAllocation: false
    EtcdBackendQuota: false
    EventedPLEG: false
    Example: false
    Example2: false
    ExternalOIDC: true
    ExternalOIDCWithUIDAndExtraClaimMappings: true
    ExternalSnapshotMetadata: false
    GCPClusterHostedDNS: false
    GCPClusterHostedDNSInstall: false
    GCPCustomAPIEndpoints: false
    GCPCustomAPIEndpointsInstall: false
    GatewayAPI: true
    GatewayAPIController: true
    GatewayAPIWithoutOLM: true
    HighlyAvailableArbiter: true
    ImageModeStatusReporting: false
    ImageStreamImportMode: false
    ImageVolume: true
    IngressControllerDynamicConfigurationManager: false
    IngressControllerLBSubnetsAWS: true
    InsightsConfig: false
    InsightsConfigAPI: false
    InsightsOnDemandDataGather: false
    IrreconcilableMachineConfig: false
    KMSEncryptionProvider: false
    KMSv1: true
    MachineAPIMigration: false
    MachineAPIOperatorDisableMachineHealthCheckController: false
    MachineConfigNodes: true
    ManagedBootImages: true
    ManagedBootImagesAWS: true
    ManagedBootImagesAzure: false
    ManagedBootImagesvSphere: false
    MaxUnavailableStatefulSet: false
    MetricsCollectionProfiles: true
    MinimumKubeletVersion: false
    MixedCPUsAllocation: false
    MultiArchInstallAzure: false
    MultiDiskSetup: false
    MutatingAdmissionPolicy: false
    NetworkDiagnosticsConfig: true
    NetworkLiveMigration: true
    NetworkSegmentation: true
    NewOLM: true
    NewOLMCatalogdAPIV1Metas: false
    NewOLMOwnSingleNamespace: false
    NewOLMPreflightPermissionChecks: false
    NewOLMWebhookProviderOpenshiftServiceCA: false
    NoRegistryClusterOperations: false
    NodeSwap: false
    NutanixMultiSubnets: false
    OVNObservability: false
    OpenShiftPodSecurityAdmission: false
    PinnedImages: true
    PreconfiguredUDNAddresses: true
    ProcMountType: true
    RouteAdvertisements: true
    RouteExternalCertificate: true
    SELinuxMount: false
    ServiceAccountTokenNodeBinding: true
    SetEIPForNLBIngressController: true
    ShortCertRotation: false
    SignatureStores: false
    SigstoreImageVerification: true
    SigstoreImageVerificationPKI: false
    StoragePerformantSecurityPolicy: true
    TranslateStreamCloseWebsocketRequests: false
    UpgradeStatus: true
    UserNamespacesPodSecurityStandards: true
    UserNamespacesSupport: true
    VSphereConfigurableMaxAllowedBlockVolumesPerNode: false
    VSphereHostVMGroupZonal: false
    VSphereMixedNodeEnv: false
    VSphereMultiDisk: true
    VSphereMultiNetworks: true
    VolumeAttributesClass: false
    VolumeGroupSnapshot: false
  fileCheckFrequency: 0s
  httpCheckFrequency: 0s
  imageMaximumGCAge: 0s
  imageMinimumGCAge: 0s
  kind: KubeletConfiguration
  kubeAPIBurst: 100
  kubeAPIQPS: 50
  logging:
    flushFrequency: 0
    options:
      json:
        infoBufferSize: "0"
      text:
        infoBufferSize: "0"
    verbosity: 0
  maxPods: 250
  memorySwap: {}
  nodeStatusReportFrequency: 5m0s
  nodeStatusUpdateFrequency: 10s
  podPidsLimit: 4096
  protectKernelDefaults: true
  rotateCertificates: true
  runtimeRequestTimeout: 0s
  serializeImagePulls: false
  serverTLSBootstrap: true
  shutdownGracePeriod: 0s
  shutdownGracePeriodCriticalPods: 0s
  staticPodPath: /etc/kubernetes/manifests
  streamingConnectionIdleTimeout: 0s
  syncFrequency: 0s
  systemCgroups: /system.slice
  tlsCipherSuites:
  - TLS_AES_128_GCM_SHA256
  - TLS_AES_256_GCM_SHA384
  - TLS_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
  tlsMinVersion: VersionTLS12
  volumeStatsAggPeriod: 0s
---
name: custom-pool-keeps-log-level
about: but gets its log level
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
      labels:
        pools.operator.machineconfiguration.openshift.io/infra: ''
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: machineconfiguration.openshift.io/role
          operator: In
          values:
          - worker
          - infra
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ''
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: w
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      logLevel: 5
      kubeletConfig:
        maxPods: 500
args: [cat, in, --release, "4.20", --pool, infra, --path, /etc/systemd/system/kubelet.service.d/20-logging.conf]
exit: 0
stdout: |
  [Service]
  Environment="KUBELET_LOG_LEVEL=5"
---
name: gate-key-order
about: keys sort naturally, not by byte
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - Trial10
        - Trial9
        - Trial09
        - TrialA
        - Trial-B
        - example.com
        - 'On'
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: |
  apiVersion: kubelet.config.k8s.io/v1beta1
  authentication:
    anonymous:
      enabled: false
    webhook:
      cacheTTL: 0s
    x509:
      clientCAFile: /etc/kubernetes/kubelet-ca.crt
  authorization:
    webhook:
      cacheAuthorizedTTL: 0s
      cacheUnauthorizedTTL: 0s
  cgroupDriver: systemd
  cgroupRoot: /
  clusterDNS:
  - 172.30.0.10
  clusterDomain: cluster.local
  containerLogMaxSize: 50Mi
  containerRuntimeEndpoint: ""
  cpuManagerReconcilePeriod: 0s
  crashLoopBackOff: {}
  enableSystemLogQuery: true
  evictionPressureTransitionPeriod: 0s
  featureGates:
    AWSClusterHostedDNS: false
    AWSClusterHostedDNSInstall: false
    AWSDedicatedHosts: false
    AWSServiceLBNetworkSecurityGroup: false
    AdditionalRoutingCapabilities: true
    AdminNetworkPolicy: true
    AlibabaPlatform: true
    AutomatedEtcdBackup: false
    AzureClusterHostedDNSInstall: false
    AzureDedicatedHosts: false
    AzureMultiDisk: false
    AzureWorkloadIdentity: true
    BootImageSkewEnforcement: false
    BootcNodeManagement: false
    BuildCSIVolumes: true
    CPMSMachineNamePrefix: true
    ClusterAPIInstall: false
    ClusterAPIInstallIBMCloud: false
    ClusterMonitoringConfig: false
    ClusterVersionOperatorConfiguration: false
    ConsolePluginContentSecurityPolicy: true
    DNSNameResolver: false
    DualReplica: false
    DyanmicServiceEndpointIBMCloud: false
    DynamicResourceAllocation: false
    EtcdBackendQuota: false
    EventedPLEG: false
    Example: false
    Example2: false
    ExternalOIDC: true
    ExternalOIDCWithUIDAndExtraClaimMappings: true
    ExternalSnapshotMetadata: false
    GCPClusterHostedDNS: false
    GCPClusterHostedDNSInstall: false
    GCPCustomAPIEndpoints: false
    GCPCustomAPIEndpointsInstall: false
    GatewayAPI: true
    GatewayAPIController: true
    GatewayAPIWithoutOLM: true
    HighlyAvailableArbiter: true
    ImageModeStatusReporting: false
    ImageStreamImportMode: false
    ImageVolume: true
    IngressControllerDynamicConfigurationManager: false
    IngressControllerLBSubnetsAWS: true
    InsightsConfig: false
    InsightsConfigAPI: false
    InsightsOnDemandDataGather: false
    IrreconcilableMachineConfig: false
    KMSEncryptionProvider: false
    KMSv1: true
    MachineAPIMigration: false
    MachineAPIOperatorDisableMachineHealthCheckController: false
    MachineConfigNodes: true
    ManagedBootImages: true
    ManagedBootImagesAWS: true
    ManagedBootImagesAzure: false
    ManagedBootImagesvSphere: false
    MaxUnavailableStatefulSet: false
    MetricsCollectionProfiles: true
    MinimumKubeletVersion: false
    MixedCPUsAllocation: false
    MultiArchInstallAzure: false
    MultiDiskSetup: false
    MutatingAdmissionPolicy: false
    NetworkDiagnosticsConfig: true
    NetworkLiveMigration: true
    NetworkSegmentation: true
    NewOLM: true
    NewOLMCatalogdAPIV1Metas: false
    NewOLMOwnSingleNamespace: false
    NewOLMPreflightPermissionChecks: false
    NewOLMWebhookProviderOpenshiftServiceCA: false
    NoRegistryClusterOperations: false
    NodeSwap: false
    NutanixMultiSubnets: false
    OVNObservability: false
    "On": true
    OpenShiftPodSecurityAdmission: false
    PinnedImages: true
    PreconfiguredUDNAddresses: true
    ProcMountType: true
    RouteAdvertisements: true
    RouteExternalCertificate: true
    SELinuxMount: false
    ServiceAccountTokenNodeBinding: true
    SetEIPForNLBIngressController: true
    ShortCertRotation: false
    SignatureStores: false
    SigstoreImageVerification: true
    SigstoreImageVerificationPKI: false
    StoragePerformantSecurityPolicy: true
    TranslateStreamCloseWebsocketRequests: false
    Trial-B: true
    Trial9: true
    Trial09: true
    Trial10: true
    TrialA: true
    UpgradeStatus: true
    UserNamespacesPodSecurityStandards: true
    UserNamespacesSupport: true
    VSphereConfigurableMaxAllowedBlockVolumesPerNode: false
    VSphereHostVMGroupZonal: false
    VSphereMixedNodeEnv: false
    VSphereMultiDisk: true
    VSphereMultiNetworks: true
    VolumeAttributesClass: false
    VolumeGroupSnapshot: false
    example.com: true
  fileCheckFrequency: 0s
  httpCheckFrequency: 0s
  imageMaximumGCAge: 0s
  imageMinimumGCAge: 0s
  kind: KubeletConfiguration
  kubeAPIBurst: 100
  kubeAPIQPS: 50
  logging:
    flushFrequency: 0
    options:
      json:
        infoBufferSize: "0"
      text:
        infoBufferSize: "0"
    verbosity: 0
  maxPods: 250
  memorySwap: {}
  nodeStatusReportFrequency: 5m0s
  nodeStatusUpdateFrequency: 10s
  podPidsLimit: 4096
  protectKernelDefaults: true
  rotateCertificates: true
  runtimeRequestTimeout: 0s
  serializeImagePulls: false
  serverTLSBootstrap: true
  shutdownGracePeriod: 0s
  shutdownGracePeriodCriticalPods: 0s
  staticPodPath: /etc/kubernetes/manifests
  streamingConnectionIdleTimeout: 0s
  syncFrequency: 0s
  systemCgroups: /system.slice
  tlsCipherSuites:
  - TLS_AES_128_GCM_SHA256
  - TLS_AES_256_GCM_SHA384
  - TLS_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
  tlsMinVersion: VersionTLS12
  volumeStatsAggPeriod: 0s
---
name: eviction
about: maps and durations
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: ev
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        evictionSoft:
          memory.available: 500Mi
          nodefs.available: 10%
          nodefs.inodesFree: 5%
        evictionSoftGracePeriod:
          memory.available: 1m30s
          nodefs.available: 90s
          nodefs.inodesFree: 1m
        evictionHard:
          memory.available: 200Mi
          imagefs.available: "0"
        evictionPressureTransitionPeriod: 90s
        imageMinimumGCAge: 5m
        imageMaximumGCAge: 168h
        imageGCHighThresholdPercent: 80
        imageGCLowThresholdPercent: 75
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: |
  apiVersion: kubelet.config.k8s.io/v1beta1
  authentication:
    anonymous:
      enabled: false
    webhook:
      cacheTTL: 0s
    x509:
      clientCAFile: /etc/kubernetes/kubelet-ca.crt
  authorization:
    webhook:
      cacheAuthorizedTTL: 0s
      cacheUnauthorizedTTL: 0s
  cgroupDriver: systemd
  cgroupRoot: /
  clusterDNS:
  - 172.30.0.10
  clusterDomain: cluster.local
  containerLogMaxSize: 50Mi
  containerRuntimeEndpoint: ""
  cpuManagerReconcilePeriod: 0s
  crashLoopBackOff: {}
  enableSystemLogQuery: true
  evictionHard:
    imagefs.available: "0"
    memory.available: 200Mi
  evictionPressureTransitionPeriod: 1m30s
  evictionSoft:
    memory.available: 500Mi
    nodefs.available: 10%
    nodefs.inodesFree: 5%
  evictionSoftGracePeriod:
    memory.available: 1m30s
    nodefs.available: 90s
    nodefs.inodesFree: 1m
  featureGates:
    AWSClusterHostedDNS: false
    AWSClusterHostedDNSInstall: false
    AWSDedicatedHosts: false
    AWSServiceLBNetworkSecurityGroup: false
    AdditionalRoutingCapabilities: true
    AdminNetworkPolicy: true
    AlibabaPlatform: true
    AutomatedEtcdBackup: false
    AzureClusterHostedDNSInstall: false
    AzureDedicatedHosts: false
    AzureMultiDisk: false
    AzureWorkloadIdentity: true
    BootImageSkewEnforcement: false
    BootcNodeManagement: false
    BuildCSIVolumes: true
    CPMSMachineNamePrefix: true
    ClusterAPIInstall: false
    ClusterAPIInstallIBMCloud: false
    ClusterMonitoringConfig: false
    ClusterVersionOperatorConfiguration: false
    ConsolePluginContentSecurityPolicy: true
    DNSNameResolver: false
    DualReplica: false
    DyanmicServiceEndpointIBMCloud: false
    DynamicResourceAllocation: false
    EtcdBackendQuota: false
    EventedPLEG: false
    Example: false
    Example2: false
    ExternalOIDC: true
    ExternalOIDCWithUIDAndExtraClaimMappings: true
    ExternalSnapshotMetadata: false
    GCPClusterHostedDNS: false
    GCPClusterHostedDNSInstall: false
    GCPCustomAPIEndpoints: false
    GCPCustomAPIEndpointsInstall: false
    GatewayAPI: true
    GatewayAPIController: true
    GatewayAPIWithoutOLM: true
    HighlyAvailableArbiter: true
    ImageModeStatusReporting: false
    ImageStreamImportMode: false
    ImageVolume: true
    IngressControllerDynamicConfigurationManager: false
    IngressControllerLBSubnetsAWS: true
    InsightsConfig: false
    InsightsConfigAPI: false
    InsightsOnDemandDataGather: false
    IrreconcilableMachineConfig: false
    KMSEncryptionProvider: false
    KMSv1: true
    MachineAPIMigration: false
    MachineAPIOperatorDisableMachineHealthCheckController: false
    MachineConfigNodes: true
    ManagedBootImages: true
    ManagedBootImagesAWS: true
    ManagedBootImagesAzure: false
    ManagedBootImagesvSphere: false
    MaxUnavailableStatefulSet: false
    MetricsCollectionProfiles: true
    MinimumKubeletVersion: false
    MixedCPUsAllocation: false
    MultiArchInstallAzure: false
    MultiDiskSetup: false
    MutatingAdmissionPolicy: false
    NetworkDiagnosticsConfig: true
    NetworkLiveMigration: true
    NetworkSegmentation: true
    NewOLM: true
    NewOLMCatalogdAPIV1Metas: false
    NewOLMOwnSingleNamespace: false
    NewOLMPreflightPermissionChecks: false
    NewOLMWebhookProviderOpenshiftServiceCA: false
    NoRegistryClusterOperations: false
    NodeSwap: false
    NutanixMultiSubnets: false
    OVNObservability: false
    OpenShiftPodSecurityAdmission: false
    PinnedImages: true
    PreconfiguredUDNAddresses: true
    ProcMountType: true
    RouteAdvertisements: true
    RouteExternalCertificate: true
    SELinuxMount: false
    ServiceAccountTokenNodeBinding: true
    SetEIPForNLBIngressController: true
    ShortCertRotation: false
    SignatureStores: false
    SigstoreImageVerification: true
    SigstoreImageVerificationPKI: false
    StoragePerformantSecurityPolicy: true
    TranslateStreamCloseWebsocketRequests: false
    UpgradeStatus: true
    UserNamespacesPodSecurityStandards: true
    UserNamespacesSupport: true
    VSphereConfigurableMaxAllowedBlockVolumesPerNode: false
    VSphereHostVMGroupZonal: false
    VSphereMixedNodeEnv: false
    VSphereMultiDisk: true
    VSphereMultiNetworks: true
    VolumeAttributesClass: false
    VolumeGroupSnapshot: false
  fileCheckFrequency: 0s
  httpCheckFrequency: 0s
  imageGCHighThresholdPercent: 80
  imageGCLowThresholdPercent: 75
  imageMaximumGCAge: 168h0m0s
  imageMinimumGCAge: 5m0s
  kind: KubeletConfiguration
  kubeAPIBurst: 100
  kubeAPIQPS: 50
  logging:
    flushFrequency: 0
    options:
      json:
        infoBufferSize: "0"
      text:
        infoBufferSize: "0"
    verbosity: 0
  maxPods: 250
  memorySwap: {}
  nodeStatusReportFrequency: 5m0s
  nodeStatusUpdateFrequency: 10s
  podPidsLimit: 4096
  protectKernelDefaults: true
  rotateCertificates: true
  runtimeRequestTimeout: 0s
  serializeImagePulls: false
  serverTLSBootstrap: true
  shutdownGracePeriod: 0s
  shutdownGracePeriodCriticalPods: 0s
  staticPodPath: /etc/kubernetes/manifests
  streamingConnectionIdleTimeout: 0s
  syncFrequency: 0s
  systemCgroups: /system.slice
  tlsCipherSuites:
  - TLS_AES_128_GCM_SHA256
  - TLS_AES_256_GCM_SHA384
  - TLS_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
  tlsMinVersion: VersionTLS12
  volumeStatsAggPeriod: 0s
---
name: cpu-manager
about: CPU, memory and topology managers
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: cpu
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        cpuManagerPolicy: static
        cpuManagerPolicyOptions:
          full-pcpus-only: 'true'
        cpuManagerReconcilePeriod: 5s
        reservedSystemCPUs: 0-1,32-33
        topologyManagerPolicy: single-numa-node
        memoryManagerPolicy: Static
        reservedMemory:
        - numaNode: 0
          limits:
            memory: 1024Mi
        - numaNode: 1
          limits:
            memory: 1.5Gi
            hugepages-1Gi: 2Gi
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: |
  apiVersion: kubelet.config.k8s.io/v1beta1
  authentication:
    anonymous:
      enabled: false
    webhook:
      cacheTTL: 0s
    x509:
      clientCAFile: /etc/kubernetes/kubelet-ca.crt
  authorization:
    webhook:
      cacheAuthorizedTTL: 0s
      cacheUnauthorizedTTL: 0s
  cgroupDriver: systemd
  cgroupRoot: /
  clusterDNS:
  - 172.30.0.10
  clusterDomain: cluster.local
  containerLogMaxSize: 50Mi
  containerRuntimeEndpoint: ""
  cpuManagerPolicy: static
  cpuManagerPolicyOptions:
    full-pcpus-only: "true"
  cpuManagerReconcilePeriod: 5s
  crashLoopBackOff: {}
  enableSystemLogQuery: true
  evictionPressureTransitionPeriod: 0s
  featureGates:
    AWSClusterHostedDNS: false
    AWSClusterHostedDNSInstall: false
    AWSDedicatedHosts: false
    AWSServiceLBNetworkSecurityGroup: false
    AdditionalRoutingCapabilities: true
    AdminNetworkPolicy: true
    AlibabaPlatform: true
    AutomatedEtcdBackup: false
    AzureClusterHostedDNSInstall: false
    AzureDedicatedHosts: false
    AzureMultiDisk: false
    AzureWorkloadIdentity: true
    BootImageSkewEnforcement: false
    BootcNodeManagement: false
    BuildCSIVolumes: true
    CPMSMachineNamePrefix: true
    ClusterAPIInstall: false
    ClusterAPIInstallIBMCloud: false
    ClusterMonitoringConfig: false
    ClusterVersionOperatorConfiguration: false
    ConsolePluginContentSecurityPolicy: true
    DNSNameResolver: false
    DualReplica: false
    DyanmicServiceEndpointIBMCloud: false
    DynamicResourceAllocation: false
    EtcdBackendQuota: false
    EventedPLEG: false
    Example: false
    Example2: false
    ExternalOIDC: true
    ExternalOIDCWithUIDAndExtraClaimMappings: true
    ExternalSnapshotMetadata: false
    GCPClusterHostedDNS: false
    GCPClusterHostedDNSInstall: false
    GCPCustomAPIEndpoints: false
    GCPCustomAPIEndpointsInstall: false
    GatewayAPI: true
    GatewayAPIController: true
    GatewayAPIWithoutOLM: true
    HighlyAvailableArbiter: true
    ImageModeStatusReporting: false
    ImageStreamImportMode: false
    ImageVolume: true
    IngressControllerDynamicConfigurationManager: false
    IngressControllerLBSubnetsAWS: true
    InsightsConfig: false
    InsightsConfigAPI: false
    InsightsOnDemandDataGather: false
    IrreconcilableMachineConfig: false
    KMSEncryptionProvider: false
    KMSv1: true
    MachineAPIMigration: false
    MachineAPIOperatorDisableMachineHealthCheckController: false
    MachineConfigNodes: true
    ManagedBootImages: true
    ManagedBootImagesAWS: true
    ManagedBootImagesAzure: false
    ManagedBootImagesvSphere: false
    MaxUnavailableStatefulSet: false
    MetricsCollectionProfiles: true
    MinimumKubeletVersion: false
    MixedCPUsAllocation: false
    MultiArchInstallAzure: false
    MultiDiskSetup: false
    MutatingAdmissionPolicy: false
    NetworkDiagnosticsConfig: true
    NetworkLiveMigration: true
    NetworkSegmentation: true
    NewOLM: true
    NewOLMCatalogdAPIV1Metas: false
    NewOLMOwnSingleNamespace: false
    NewOLMPreflightPermissionChecks: false
    NewOLMWebhookProviderOpenshiftServiceCA: false
    NoRegistryClusterOperations: false
    NodeSwap: false
    NutanixMultiSubnets: false
    OVNObservability: false
    OpenShiftPodSecurityAdmission: false
    PinnedImages: true
    PreconfiguredUDNAddresses: true
    ProcMountType: true
    RouteAdvertisements: true
    RouteExternalCertificate: true
    SELinuxMount: false
    ServiceAccountTokenNodeBinding: true
    SetEIPForNLBIngressController: true
    ShortCertRotation: false
    SignatureStores: false
    SigstoreImageVerification: true
    SigstoreImageVerificationPKI: false
    StoragePerformantSecurityPolicy: true
    TranslateStreamCloseWebsocketRequests: false
    UpgradeStatus: true
    UserNamespacesPodSecurityStandards: true
    UserNamespacesSupport: true
    VSphereConfigurableMaxAllowedBlockVolumesPerNode: false
    VSphereHostVMGroupZonal: false
    VSphereMixedNodeEnv: false
    VSphereMultiDisk: true
    VSphereMultiNetworks: true
    VolumeAttributesClass: false
    VolumeGroupSnapshot: false
  fileCheckFrequency: 0s
  httpCheckFrequency: 0s
  imageMaximumGCAge: 0s
  imageMinimumGCAge: 0s
  kind: KubeletConfiguration
  kubeAPIBurst: 100
  kubeAPIQPS: 50
  logging:
    flushFrequency: 0
    options:
      json:
        infoBufferSize: "0"
      text:
        infoBufferSize: "0"
    verbosity: 0
  maxPods: 250
  memoryManagerPolicy: Static
  memorySwap: {}
  nodeStatusReportFrequency: 5m0s
  nodeStatusUpdateFrequency: 10s
  podPidsLimit: 4096
  protectKernelDefaults: true
  reservedMemory:
  - limits:
      memory: 1Gi
    numaNode: 0
  - limits:
      hugepages-1Gi: 2Gi
      memory: 1536Mi
    numaNode: 1
  reservedSystemCPUs: 0-1,32-33
  rotateCertificates: true
  runtimeRequestTimeout: 0s
  serializeImagePulls: false
  serverTLSBootstrap: true
  shutdownGracePeriod: 0s
  shutdownGracePeriodCriticalPods: 0s
  staticPodPath: /etc/kubernetes/manifests
  streamingConnectionIdleTimeout: 0s
  syncFrequency: 0s
  systemCgroups: /system.slice
  tlsCipherSuites:
  - TLS_AES_128_GCM_SHA256
  - TLS_AES_256_GCM_SHA384
  - TLS_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
  tlsMinVersion: VersionTLS12
  topologyManagerPolicy: single-numa-node
  volumeStatsAggPeriod: 0s
---
name: lists
about: lists replace, and odd strings are quoted
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: l
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        allowedUnsafeSysctls:
        - kernel.msg*
        - net.core.somaxconn
        tlsCipherSuites:
        - TLS_AES_128_GCM_SHA256
        reservedSystemCPUs: "0"
        registerWithTaints:
        - key: dedicated
          value: 'true'
          effect: NoSchedule
        shutdownGracePeriodByPodPriority:
        - priority: 0
          shutdownGracePeriodSeconds: 60
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: |
  allowedUnsafeSysctls:
  - kernel.msg*
  - net.core.somaxconn
  apiVersion: kubelet.config.k8s.io/v1beta1
  authentication:
    anonymous:
      enabled: false
    webhook:
      cacheTTL: 0s
    x509:
      clientCAFile: /etc/kubernetes/kubelet-ca.crt
  authorization:
    webhook:
      cacheAuthorizedTTL: 0s
      cacheUnauthorizedTTL: 0s
  cgroupDriver: systemd
  cgroupRoot: /
  clusterDNS:
  - 172.30.0.10
  clusterDomain: cluster.local
  containerLogMaxSize: 50Mi
  containerRuntimeEndpoint: ""
  cpuManagerReconcilePeriod: 0s
  crashLoopBackOff: {}
  enableSystemLogQuery: true
  evictionPressureTransitionPeriod: 0s
  featureGates:
    AWSClusterHostedDNS: false
    AWSClusterHostedDNSInstall: false
    AWSDedicatedHosts: false
    AWSServiceLBNetworkSecurityGroup: false
    AdditionalRoutingCapabilities: true
    AdminNetworkPolicy: true
    AlibabaPlatform: true
    AutomatedEtcdBackup: false
    AzureClusterHostedDNSInstall: false
    AzureDedicatedHosts: false
    AzureMultiDisk: false
    AzureWorkloadIdentity: true
    BootImageSkewEnforcement: false
    BootcNodeManagement: false
    BuildCSIVolumes: true
    CPMSMachineNamePrefix: true
    ClusterAPIInstall: false
    ClusterAPIInstallIBMCloud: false
    ClusterMonitoringConfig: false
    ClusterVersionOperatorConfiguration: false
    ConsolePluginContentSecurityPolicy: true
    DNSNameResolver: false
    DualReplica: false
    DyanmicServiceEndpointIBMCloud: false
    DynamicResourceAllocation: false
    EtcdBackendQuota: false
    EventedPLEG: false
    Example: false
    Example2: false
    ExternalOIDC: true
    ExternalOIDCWithUIDAndExtraClaimMappings: true
    ExternalSnapshotMetadata: false
    GCPClusterHostedDNS: false
    GCPClusterHostedDNSInstall: false
    GCPCustomAPIEndpoints: false
    GCPCustomAPIEndpointsInstall: false
    GatewayAPI: true
    GatewayAPIController: true
    GatewayAPIWithoutOLM: true
    HighlyAvailableArbiter: true
    ImageModeStatusReporting: false
    ImageStreamImportMode: false
    ImageVolume: true
    IngressControllerDynamicConfigurationManager: false
    IngressControllerLBSubnetsAWS: true
    InsightsConfig: false
    InsightsConfigAPI: false
    InsightsOnDemandDataGather: false
    IrreconcilableMachineConfig: false
    KMSEncryptionProvider: false
    KMSv1: true
    MachineAPIMigration: false
    MachineAPIOperatorDisableMachineHealthCheckController: false
    MachineConfigNodes: true
    ManagedBootImages: true
    ManagedBootImagesAWS: true
    ManagedBootImagesAzure: false
    ManagedBootImagesvSphere: false
    MaxUnavailableStatefulSet: false
    MetricsCollectionProfiles: true
    MinimumKubeletVersion: false
    MixedCPUsAllocation: false
    MultiArchInstallAzure: false
    MultiDiskSetup: false
    MutatingAdmissionPolicy: false
    NetworkDiagnosticsConfig: true
    NetworkLiveMigration: true
    NetworkSegmentation: true
    NewOLM: true
    NewOLMCatalogdAPIV1Metas: false
    NewOLMOwnSingleNamespace: false
    NewOLMPreflightPermissionChecks: false
    NewOLMWebhookProviderOpenshiftServiceCA: false
    NoRegistryClusterOperations: false
    NodeSwap: false
    NutanixMultiSubnets: false
    OVNObservability: false
    OpenShiftPodSecurityAdmission: false
    PinnedImages: true
    PreconfiguredUDNAddresses: true
    ProcMountType: true
    RouteAdvertisements: true
    RouteExternalCertificate: true
    SELinuxMount: false
    ServiceAccountTokenNodeBinding: true
    SetEIPForNLBIngressController: true
    ShortCertRotation: false
    SignatureStores: false
    SigstoreImageVerification: true
    SigstoreImageVerificationPKI: false
    StoragePerformantSecurityPolicy: true
    TranslateStreamCloseWebsocketRequests: false
    UpgradeStatus: true
    UserNamespacesPodSecurityStandards: true
    UserNamespacesSupport: true
    VSphereConfigurableMaxAllowedBlockVolumesPerNode: false
    VSphereHostVMGroupZonal: false
    VSphereMixedNodeEnv: false
    VSphereMultiDisk: true
    VSphereMultiNetworks: true
    VolumeAttributesClass: false
    VolumeGroupSnapshot: false
  fileCheckFrequency: 0s
  httpCheckFrequency: 0s
  imageMaximumGCAge: 0s
  imageMinimumGCAge: 0s
  kind: KubeletConfiguration
  kubeAPIBurst: 100
  kubeAPIQPS: 50
  logging:
    flushFrequency: 0
    options:
      json:
        infoBufferSize: "0"
      text:
        infoBufferSize: "0"
    verbosity: 0
  maxPods: 250
  memorySwap: {}
  nodeStatusReportFrequency: 5m0s
  nodeStatusUpdateFrequency: 10s
  podPidsLimit: 4096
  protectKernelDefaults: true
  registerWithTaints:
  - effect: NoSchedule
    key: dedicated
    value: "true"
  reservedSystemCPUs: "0"
  rotateCertificates: true
  runtimeRequestTimeout: 0s
  serializeImagePulls: false
  serverTLSBootstrap: true
  shutdownGracePeriod: 0s
  shutdownGracePeriodByPodPriority:
  - priority: 0
    shutdownGracePeriodSeconds: 60
  shutdownGracePeriodCriticalPods: 0s
  staticPodPath: /etc/kubernetes/manifests
  streamingConnectionIdleTimeout: 0s
  syncFrequency: 0s
  systemCgroups: /system.slice
  tlsCipherSuites:
  - TLS_AES_128_GCM_SHA256
  tlsMinVersion: VersionTLS12
  volumeStatsAggPeriod: 0s
---
name: durations
about: Go's duration format
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: d
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        syncFrequency: 0.5s
        runtimeRequestTimeout: 1h
        streamingConnectionIdleTimeout: 5m0s
        volumeStatsAggPeriod: 3601s
        cpuCFSQuotaPeriod: 100000us
        shutdownGracePeriod: 1.5m
        httpCheckFrequency: 1500ms
        logging:
          flushFrequency: 5s
          verbosity: 3
        memoryThrottlingFactor: 0.8
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: |
  apiVersion: kubelet.config.k8s.io/v1beta1
  authentication:
    anonymous:
      enabled: false
    webhook:
      cacheTTL: 0s
    x509:
      clientCAFile: /etc/kubernetes/kubelet-ca.crt
  authorization:
    webhook:
      cacheAuthorizedTTL: 0s
      cacheUnauthorizedTTL: 0s
  cgroupDriver: systemd
  cgroupRoot: /
  clusterDNS:
  - 172.30.0.10
  clusterDomain: cluster.local
  containerLogMaxSize: 50Mi
  containerRuntimeEndpoint: ""
  cpuCFSQuotaPeriod: 100ms
  cpuManagerReconcilePeriod: 0s
  crashLoopBackOff: {}
  enableSystemLogQuery: true
  evictionPressureTransitionPeriod: 0s
  featureGates:
    AWSClusterHostedDNS: false
    AWSClusterHostedDNSInstall: false
    AWSDedicatedHosts: false
    AWSServiceLBNetworkSecurityGroup: false
    AdditionalRoutingCapabilities: true
    AdminNetworkPolicy: true
    AlibabaPlatform: true
    AutomatedEtcdBackup: false
    AzureClusterHostedDNSInstall: false
    AzureDedicatedHosts: false
    AzureMultiDisk: false
    AzureWorkloadIdentity: true
    BootImageSkewEnforcement: false
    BootcNodeManagement: false
    BuildCSIVolumes: true
    CPMSMachineNamePrefix: true
    ClusterAPIInstall: false
    ClusterAPIInstallIBMCloud: false
    ClusterMonitoringConfig: false
    ClusterVersionOperatorConfiguration: false
    ConsolePluginContentSecurityPolicy: true
    DNSNameResolver: false
    DualReplica: false
    DyanmicServiceEndpointIBMCloud: false
    DynamicResourceAllocation: false
    EtcdBackendQuota: false
    EventedPLEG: false
    Example: false
    Example2: false
    ExternalOIDC: true
    ExternalOIDCWithUIDAndExtraClaimMappings: true
    ExternalSnapshotMetadata: false
    GCPClusterHostedDNS: false
    GCPClusterHostedDNSInstall: false
    GCPCustomAPIEndpoints: false
    GCPCustomAPIEndpointsInstall: false
    GatewayAPI: true
    GatewayAPIController: true
    GatewayAPIWithoutOLM: true
    HighlyAvailableArbiter: true
    ImageModeStatusReporting: false
    ImageStreamImportMode: false
    ImageVolume: true
    IngressControllerDynamicConfigurationManager: false
    IngressControllerLBSubnetsAWS: true
    InsightsConfig: false
    InsightsConfigAPI: false
    InsightsOnDemandDataGather: false
    IrreconcilableMachineConfig: false
    KMSEncryptionProvider: false
    KMSv1: true
    MachineAPIMigration: false
    MachineAPIOperatorDisableMachineHealthCheckController: false
    MachineConfigNodes: true
    ManagedBootImages: true
    ManagedBootImagesAWS: true
    ManagedBootImagesAzure: false
    ManagedBootImagesvSphere: false
    MaxUnavailableStatefulSet: false
    MetricsCollectionProfiles: true
    MinimumKubeletVersion: false
    MixedCPUsAllocation: false
    MultiArchInstallAzure: false
    MultiDiskSetup: false
    MutatingAdmissionPolicy: false
    NetworkDiagnosticsConfig: true
    NetworkLiveMigration: true
    NetworkSegmentation: true
    NewOLM: true
    NewOLMCatalogdAPIV1Metas: false
    NewOLMOwnSingleNamespace: false
    NewOLMPreflightPermissionChecks: false
    NewOLMWebhookProviderOpenshiftServiceCA: false
    NoRegistryClusterOperations: false
    NodeSwap: false
    NutanixMultiSubnets: false
    OVNObservability: false
    OpenShiftPodSecurityAdmission: false
    PinnedImages: true
    PreconfiguredUDNAddresses: true
    ProcMountType: true
    RouteAdvertisements: true
    RouteExternalCertificate: true
    SELinuxMount: false
    ServiceAccountTokenNodeBinding: true
    SetEIPForNLBIngressController: true
    ShortCertRotation: false
    SignatureStores: false
    SigstoreImageVerification: true
    SigstoreImageVerificationPKI: false
    StoragePerformantSecurityPolicy: true
    TranslateStreamCloseWebsocketRequests: false
    UpgradeStatus: true
    UserNamespacesPodSecurityStandards: true
    UserNamespacesSupport: true
    VSphereConfigurableMaxAllowedBlockVolumesPerNode: false
    VSphereHostVMGroupZonal: false
    VSphereMixedNodeEnv: false
    VSphereMultiDisk: true
    VSphereMultiNetworks: true
    VolumeAttributesClass: false
    VolumeGroupSnapshot: false
  fileCheckFrequency: 0s
  httpCheckFrequency: 1.5s
  imageMaximumGCAge: 0s
  imageMinimumGCAge: 0s
  kind: KubeletConfiguration
  kubeAPIBurst: 100
  kubeAPIQPS: 50
  logging:
    flushFrequency: 5s
    options:
      json:
        infoBufferSize: "0"
      text:
        infoBufferSize: "0"
    verbosity: 3
  maxPods: 250
  memorySwap: {}
  memoryThrottlingFactor: 0.8
  nodeStatusReportFrequency: 5m0s
  nodeStatusUpdateFrequency: 10s
  podPidsLimit: 4096
  protectKernelDefaults: true
  rotateCertificates: true
  runtimeRequestTimeout: 1h0m0s
  serializeImagePulls: false
  serverTLSBootstrap: true
  shutdownGracePeriod: 1m30s
  shutdownGracePeriodCriticalPods: 0s
  staticPodPath: /etc/kubernetes/manifests
  streamingConnectionIdleTimeout: 5m0s
  syncFrequency: 500ms
  systemCgroups: /system.slice
  tlsCipherSuites:
  - TLS_AES_128_GCM_SHA256
  - TLS_AES_256_GCM_SHA384
  - TLS_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
  tlsMinVersion: VersionTLS12
  volumeStatsAggPeriod: 1h0m1s
---
name: zero-values-ignored
about: zero values never replace the base
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: zero
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        podPidsLimit: 0
        maxPods: 0
        rotateCertificates: false
        enableSystemLogQuery: false
        kubeAPIQPS: 0
        nodeStatusReportFrequency: 0s
        containerLogMaxSize: ''
        tlsCipherSuites: []
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: |
  apiVersion: kubelet.config.k8s.io/v1beta1
  authentication:
    anonymous:
      enabled: false
    webhook:
      cacheTTL: 0s
    x509:
      clientCAFile: /etc/kubernetes/kubelet-ca.crt
  authorization:
    webhook:
      cacheAuthorizedTTL: 0s
      cacheUnauthorizedTTL: 0s
  cgroupDriver: systemd
  cgroupRoot: /
  clusterDNS:
  - 172.30.0.10
  clusterDomain: cluster.local
  containerLogMaxSize: 50Mi
  containerRuntimeEndpoint: ""
  cpuManagerReconcilePeriod: 0s
  crashLoopBackOff: {}
  enableSystemLogQuery: true
  evictionPressureTransitionPeriod: 0s
  featureGates:
    AWSClusterHostedDNS: false
    AWSClusterHostedDNSInstall: false
    AWSDedicatedHosts: false
    AWSServiceLBNetworkSecurityGroup: false
    AdditionalRoutingCapabilities: true
    AdminNetworkPolicy: true
    AlibabaPlatform: true
    AutomatedEtcdBackup: false
    AzureClusterHostedDNSInstall: false
    AzureDedicatedHosts: false
    AzureMultiDisk: false
    AzureWorkloadIdentity: true
    BootImageSkewEnforcement: false
    BootcNodeManagement: false
    BuildCSIVolumes: true
    CPMSMachineNamePrefix: true
    ClusterAPIInstall: false
    ClusterAPIInstallIBMCloud: false
    ClusterMonitoringConfig: false
    ClusterVersionOperatorConfiguration: false
    ConsolePluginContentSecurityPolicy: true
    DNSNameResolver: false
    DualReplica: false
    DyanmicServiceEndpointIBMCloud: false
    DynamicResourceAllocation: false
    EtcdBackendQuota: false
    EventedPLEG: false
    Example: false
    Example2: false
    ExternalOIDC: true
    ExternalOIDCWithUIDAndExtraClaimMappings: true
    ExternalSnapshotMetadata: false
    GCPClusterHostedDNS: false
    GCPClusterHostedDNSInstall: false
    GCPCustomAPIEndpoints: false
    GCPCustomAPIEndpointsInstall: false
    GatewayAPI: true
    GatewayAPIController: true
    GatewayAPIWithoutOLM: true
    HighlyAvailableArbiter: true
    ImageModeStatusReporting: false
    ImageStreamImportMode: false
    ImageVolume: true
    IngressControllerDynamicConfigurationManager: false
    IngressControllerLBSubnetsAWS: true
    InsightsConfig: false
    InsightsConfigAPI: false
    InsightsOnDemandDataGather: false
    IrreconcilableMachineConfig: false
    KMSEncryptionProvider: false
    KMSv1: true
    MachineAPIMigration: false
    MachineAPIOperatorDisableMachineHealthCheckController: false
    MachineConfigNodes: true
    ManagedBootImages: true
    ManagedBootImagesAWS: true
    ManagedBootImagesAzure: false
    ManagedBootImagesvSphere: false
    MaxUnavailableStatefulSet: false
    MetricsCollectionProfiles: true
    MinimumKubeletVersion: false
    MixedCPUsAllocation: false
    MultiArchInstallAzure: false
    MultiDiskSetup: false
    MutatingAdmissionPolicy: false
    NetworkDiagnosticsConfig: true
    NetworkLiveMigration: true
    NetworkSegmentation: true
    NewOLM: true
    NewOLMCatalogdAPIV1Metas: false
    NewOLMOwnSingleNamespace: false
    NewOLMPreflightPermissionChecks: false
    NewOLMWebhookProviderOpenshiftServiceCA: false
    NoRegistryClusterOperations: false
    NodeSwap: false
    NutanixMultiSubnets: false
    OVNObservability: false
    OpenShiftPodSecurityAdmission: false
    PinnedImages: true
    PreconfiguredUDNAddresses: true
    ProcMountType: true
    RouteAdvertisements: true
    RouteExternalCertificate: true
    SELinuxMount: false
    ServiceAccountTokenNodeBinding: true
    SetEIPForNLBIngressController: true
    ShortCertRotation: false
    SignatureStores: false
    SigstoreImageVerification: true
    SigstoreImageVerificationPKI: false
    StoragePerformantSecurityPolicy: true
    TranslateStreamCloseWebsocketRequests: false
    UpgradeStatus: true
    UserNamespacesPodSecurityStandards: true
    UserNamespacesSupport: true
    VSphereConfigurableMaxAllowedBlockVolumesPerNode: false
    VSphereHostVMGroupZonal: false
    VSphereMixedNodeEnv: false
    VSphereMultiDisk: true
    VSphereMultiNetworks: true
    VolumeAttributesClass: false
    VolumeGroupSnapshot: false
  fileCheckFrequency: 0s
  httpCheckFrequency: 0s
  imageMaximumGCAge: 0s
  imageMinimumGCAge: 0s
  kind: KubeletConfiguration
  kubeAPIBurst: 100
  kubeAPIQPS: 50
  logging:
    flushFrequency: 0
    options:
      json:
        infoBufferSize: "0"
      text:
        infoBufferSize: "0"
    verbosity: 0
  maxPods: 250
  memorySwap: {}
  nodeStatusReportFrequency: 5m0s
  nodeStatusUpdateFrequency: 10s
  podPidsLimit: 4096
  protectKernelDefaults: true
  rotateCertificates: true
  runtimeRequestTimeout: 0s
  serializeImagePulls: false
  serverTLSBootstrap: true
  shutdownGracePeriod: 0s
  shutdownGracePeriodCriticalPods: 0s
  staticPodPath: /etc/kubernetes/manifests
  streamingConnectionIdleTimeout: 0s
  syncFrequency: 0s
  systemCgroups: /system.slice
  tlsCipherSuites:
  - TLS_AES_128_GCM_SHA256
  - TLS_AES_256_GCM_SHA384
  - TLS_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
  tlsMinVersion: VersionTLS12
  volumeStatsAggPeriod: 0s
---
name: zero-pointers-kept
about: a pointer field that the base lacks takes a zero; a plain one does not
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: p
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        cpuCFSQuota: false
        eventRecordQPS: 0
        registryPullQPS: 0
        resolvConf: ''
        readOnlyPort: 0
        podsPerCore: 0
        serializeImagePulls: true
        podPidsLimit: -1
        authentication:
          webhook:
            enabled: false
            cacheTTL: 2m
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
exit: 0
stdout: |
  apiVersion: kubelet.config.k8s.io/v1beta1
  authentication:
    anonymous:
      enabled: false
    webhook:
      cacheTTL: 2m0s
      enabled: false
    x509:
      clientCAFile: /etc/kubernetes/kubelet-ca.crt
  authorization:
    webhook:
      cacheAuthorizedTTL: 0s
      cacheUnauthorizedTTL: 0s
  cgroupDriver: systemd
  cgroupRoot: /
  clusterDNS:
  - 172.30.0.10
  clusterDomain: cluster.local
  containerLogMaxSize: 50Mi
  containerRuntimeEndpoint: ""
  cpuCFSQuota: false
  cpuManagerReconcilePeriod: 0s
  crashLoopBackOff: {}
  enableSystemLogQuery: true
  eventRecordQPS: 0
  evictionPressureTransitionPeriod: 0s
  featureGates:
    AWSClusterHostedDNS: false
    AWSClusterHostedDNSInstall: false
    AWSDedicatedHosts: false
    AWSServiceLBNetworkSecurityGroup: false
    AdditionalRoutingCapabilities: true
    AdminNetworkPolicy: true
    AlibabaPlatform: true
    AutomatedEtcdBackup: false
    AzureClusterHostedDNSInstall: false
    AzureDedicatedHosts: false
    AzureMultiDisk: false
    AzureWorkloadIdentity: true
    BootImageSkewEnforcement: false
    BootcNodeManagement: false
    BuildCSIVolumes: true
    CPMSMachineNamePrefix: true
    ClusterAPIInstall: false
    ClusterAPIInstallIBMCloud: false
    ClusterMonitoringConfig: false
    ClusterVersionOperatorConfiguration: false
    ConsolePluginContentSecurityPolicy: true
    DNSNameResolver: false
    DualReplica: false
    DyanmicServiceEndpointIBMCloud: false
    DynamicResourceAllocation: false
    EtcdBackendQuota: false
    EventedPLEG: false
    Example: false
    Example2: false
    ExternalOIDC: true
    ExternalOIDCWithUIDAndExtraClaimMappings: true
    ExternalSnapshotMetadata: false
    GCPClusterHostedDNS: false
    GCPClusterHostedDNSInstall: false
    GCPCustomAPIEndpoints: false
    GCPCustomAPIEndpointsInstall: false
    GatewayAPI: true
    GatewayAPIController: true
    GatewayAPIWithoutOLM: true
    HighlyAvailableArbiter: true
    ImageModeStatusReporting: false
    ImageStreamImportMode: false
    ImageVolume: true
    IngressControllerDynamicConfigurationManager: false
    IngressControllerLBSubnetsAWS: true
    InsightsConfig: false
    InsightsConfigAPI: false
    InsightsOnDemandDataGather: false
    IrreconcilableMachineConfig: false
    KMSEncryptionProvider: false
    KMSv1: true
    MachineAPIMigration: false
    MachineAPIOperatorDisableMachineHealthCheckController: false
    MachineConfigNodes: true
    ManagedBootImages: true
    ManagedBootImagesAWS: true
    ManagedBootImagesAzure: false
    ManagedBootImagesvSphere: false
    MaxUnavailableStatefulSet: false
    MetricsCollectionProfiles: true
    MinimumKubeletVersion: false
    MixedCPUsAllocation: false
    MultiArchInstallAzure: false
    MultiDiskSetup: false
    MutatingAdmissionPolicy: false
    NetworkDiagnosticsConfig: true
    NetworkLiveMigration: true
    NetworkSegmentation: true
    NewOLM: true
    NewOLMCatalogdAPIV1Metas: false
    NewOLMOwnSingleNamespace: false
    NewOLMPreflightPermissionChecks: false
    NewOLMWebhookProviderOpenshiftServiceCA: false
    NoRegistryClusterOperations: false
    NodeSwap: false
    NutanixMultiSubnets: false
    OVNObservability: false
    OpenShiftPodSecurityAdmission: false
    PinnedImages: true
    PreconfiguredUDNAddresses: true
    ProcMountType: true
    RouteAdvertisements: true
    RouteExternalCertificate: true
    SELinuxMount: false
    ServiceAccountTokenNodeBinding: true
    SetEIPForNLBIngressController: true
    ShortCertRotation: false
    SignatureStores: false
    SigstoreImageVerification: true
    SigstoreImageVerificationPKI: false
    StoragePerformantSecurityPolicy: true
    TranslateStreamCloseWebsocketRequests: false
    UpgradeStatus: true
    UserNamespacesPodSecurityStandards: true
    UserNamespacesSupport: true
    VSphereConfigurableMaxAllowedBlockVolumesPerNode: false
    VSphereHostVMGroupZonal: false
    VSphereMixedNodeEnv: false
    VSphereMultiDisk: true
    VSphereMultiNetworks: true
    VolumeAttributesClass: false
    VolumeGroupSnapshot: false
  fileCheckFrequency: 0s
  httpCheckFrequency: 0s
  imageMaximumGCAge: 0s
  imageMinimumGCAge: 0s
  kind: KubeletConfiguration
  kubeAPIBurst: 100
  kubeAPIQPS: 50
  logging:
    flushFrequency: 0
    options:
      json:
        infoBufferSize: "0"
      text:
        infoBufferSize: "0"
    verbosity: 0
  maxPods: 250
  memorySwap: {}
  nodeStatusReportFrequency: 5m0s
  nodeStatusUpdateFrequency: 10s
  podPidsLimit: -1
  protectKernelDefaults: true
  registryPullQPS: 0
  resolvConf: ""
  rotateCertificates: true
  runtimeRequestTimeout: 0s
  serializeImagePulls: true
  serverTLSBootstrap: true
  shutdownGracePeriod: 0s
  shutdownGracePeriodCriticalPods: 0s
  staticPodPath: /etc/kubernetes/manifests
  streamingConnectionIdleTimeout: 0s
  syncFrequency: 0s
  systemCgroups: /system.slice
  tlsCipherSuites:
  - TLS_AES_128_GCM_SHA256
  - TLS_AES_256_GCM_SHA384
  - TLS_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_RSA_WITH_AES_128_GCM_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
  - TLS_ECDHE_RSA_WITH_CHACHA20_POLY1305_SHA256
  tlsMinVersion: VersionTLS12
  volumeStatsAggPeriod: 0s
