---
name: tls-old
about: the APIServer's Old profile
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: Old
        old: {}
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
  - TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256
  - TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA
  - TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA
  - TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA
  - TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA
  - TLS_RSA_WITH_AES_128_GCM_SHA256
  - TLS_RSA_WITH_AES_256_GCM_SHA384
  - TLS_RSA_WITH_AES_128_CBC_SHA256
  - TLS_RSA_WITH_AES_128_CBC_SHA
  - TLS_RSA_WITH_AES_256_CBC_SHA
  - TLS_RSA_WITH_3DES_EDE_CBC_SHA
  tlsMinVersion: VersionTLS10
  volumeStatsAggPeriod: 0s
---
name: tls-modern
about: Modern
source: machine-config-operator release-4.22, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: Modern
        modern: {}
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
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
  enforceNodeAllocatable:
  - pods
  - system-reserved-compressible
  evictionPressureTransitionPeriod: 0s
  failSwapOn: false
  featureGates:
    AWSClusterHostedDNS: false
    AWSClusterHostedDNSInstall: false
    AWSDedicatedHosts: false
    AWSDualStackInstall: false
    AWSEuropeanSovereignCloudInstall: false
    AWSServiceLBNetworkSecurityGroup: true
    AdditionalStorageConfig: false
    AutomatedEtcdBackup: false
    AzureClusterHostedDNSInstall: true
    AzureDedicatedHosts: false
    AzureDualStackInstall: false
    AzureMultiDisk: false
    AzureWorkloadIdentity: true
    BootImageSkewEnforcement: true
    BootcNodeManagement: false
    BuildCSIVolumes: true
    CBORServingAndStorage: false
    CRDCompatibilityRequirementOperator: false
    CRIOCredentialProviderConfig: false
    ClientsAllowCBOR: false
    ClientsPreferCBOR: false
    ClusterAPIComputeInstall: false
    ClusterAPIControlPlaneInstall: false
    ClusterAPIInstall: false
    ClusterAPIInstallIBMCloud: false
    ClusterAPIMachineManagement: false
    ClusterAPIMachineManagementAWS: false
    ClusterAPIMachineManagementAzure: false
    ClusterAPIMachineManagementBareMetal: false
    ClusterAPIMachineManagementGCP: false
    ClusterAPIMachineManagementOpenStack: false
    ClusterAPIMachineManagementPowerVS: false
    ClusterAPIMachineManagementVSphere: false
    ClusterMonitoringConfig: false
    ClusterUpdateAcceptRisks: false
    ClusterUpdatePreflight: false
    ClusterVersionOperatorConfiguration: false
    ConfidentialCluster: false
    ConfigurablePKI: false
    ConsolePluginContentSecurityPolicy: true
    DNSNameResolver: false
    DRAPartitionableDevices: false
    DualReplica: true
    DyanmicServiceEndpointIBMCloud: false
    EVPN: true
    EtcdBackendQuota: false
    EventTTL: true
    EventedPLEG: false
    Example: false
    Example2: false
    ExternalOIDC: true
    ExternalOIDCExternalClaimsSourcing: false
    ExternalOIDCWithUIDAndExtraClaimMappings: true
    ExternalOIDCWithUpstreamParity: false
    ExternalSnapshotMetadata: false
    GCPCustomAPIEndpoints: false
    GCPCustomAPIEndpointsInstall: false
    GCPDualStackInstall: false
    GatewayAPIWithoutOLM: true
    HyperShiftOnlyDynamicResourceAllocation: false
    ImageModeStatusReporting: false
    ImageStreamImportMode: true
    IngressControllerDynamicConfigurationManager: false
    InsightsConfig: true
    InsightsOnDemandDataGather: true
    IrreconcilableMachineConfig: false
    KMSEncryption: false
    KMSEncryptionProvider: false
    KMSv1: true
    MachineAPIMigration: false
    MachineAPIMigrationAWS: false
    MachineAPIMigrationOpenStack: false
    MachineAPIMigrationVSphere: false
    MachineAPIOperatorDisableMachineHealthCheckController: false
    ManagedBootImagesCPMS: true
    MaxUnavailableStatefulSet: false
    MetricsCollectionProfiles: true
    MinimumKubeletVersion: false
    MixedCPUsAllocation: false
    MultiArchInstallAzure: false
    MultiDiskSetup: false
    MutableCSINodeAllocatableCount: true
    MutatingAdmissionPolicy: false
    NetworkConnect: false
    NewOLM: true
    NewOLMBoxCutterRuntime: false
    NewOLMCatalogdAPIV1Metas: false
    NewOLMConfigAPI: false
    NewOLMOwnSingleNamespace: false
    NewOLMPreflightPermissionChecks: false
    NewOLMWebhookProviderOpenshiftServiceCA: true
    NoOverlayMode: false
    NoRegistryClusterInstall: true
    NutanixMultiSubnets: false
    OSStreams: false
    OVNObservability: false
    OnPremDNSRecords: false
    OpenShiftPodSecurityAdmission: false
    ProvisioningRequestAvailable: false
    RouteExternalCertificate: true
    SELinuxMount: false
    ServiceAccountTokenNodeBinding: true
    ShortCertRotation: false
    SignatureStores: false
    SigstoreImageVerification: true
    SigstoreImageVerificationPKI: true
    StoragePerformantSecurityPolicy: true
    TLSAdherence: false
    UpgradeStatus: true
    UserNamespacesPodSecurityStandards: true
    UserNamespacesSupport: true
    VSphereConfigurableMaxAllowedBlockVolumesPerNode: false
    VSphereHostVMGroupZonal: true
    VSphereMixedNodeEnv: false
    VSphereMultiDisk: true
    VSphereMultiNetworks: true
    VSphereMultiVCenterDay2: false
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
  systemReservedCgroup: /system.slice
  tlsCipherSuites:
  - TLS_AES_128_GCM_SHA256
  - TLS_AES_256_GCM_SHA384
  - TLS_CHACHA20_POLY1305_SHA256
  tlsMinVersion: VersionTLS13
  volumeStatsAggPeriod: 0s
---
name: tls-old-4.18
about: the cipher table differs by release
source: machine-config-operator release-4.18, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: Old
        old: {}
args: [cat, in, --release, "4.18", --pool, worker, --path, /etc/kubernetes/kubelet.conf]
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
  enableSystemLogQuery: true
  evictionPressureTransitionPeriod: 0s
  featureGates:
    AWSClusterHostedDNS: false
    AWSEFSDriverVolumeMetrics: true
    AdditionalRoutingCapabilities: false
    AdminNetworkPolicy: true
    AlibabaPlatform: true
    AutomatedEtcdBackup: false
    AzureWorkloadIdentity: true
    BareMetalLoadBalancer: true
    BootcNodeManagement: false
    BuildCSIVolumes: true
    CSIDriverSharedResource: false
    ChunkSizeMiB: true
    CloudDualStackNodeIPs: true
    ClusterAPIInstall: false
    ClusterAPIInstallIBMCloud: false
    ClusterMonitoringConfig: false
    ConsolePluginContentSecurityPolicy: false
    DNSNameResolver: false
    DisableKubeletCloudCredentialProviders: true
    DynamicResourceAllocation: false
    EtcdBackendQuota: false
    EventedPLEG: false
    Example: false
    ExternalOIDC: false
    ExternalOIDCWithUIDAndExtraClaimMappings: false
    GCPClusterHostedDNS: false
    GCPLabelsTags: true
    GatewayAPI: false
    HardwareSpeed: true
    ImageStreamImportMode: false
    IngressControllerDynamicConfigurationManager: false
    IngressControllerLBSubnetsAWS: true
    InsightsConfig: false
    InsightsConfigAPI: false
    InsightsOnDemandDataGather: false
    InsightsRuntimeExtractor: false
    KMSv1: true
    MachineAPIMigration: false
    MachineAPIOperatorDisableMachineHealthCheckController: false
    MachineAPIProviderOpenStack: false
    MachineConfigNodes: false
    ManagedBootImages: true
    ManagedBootImagesAWS: true
    MaxUnavailableStatefulSet: false
    MetricsCollectionProfiles: false
    MinimumKubeletVersion: false
    MixedCPUsAllocation: false
    MultiArchInstallAWS: true
    MultiArchInstallAzure: false
    MultiArchInstallGCP: true
    NetworkDiagnosticsConfig: true
    NetworkLiveMigration: true
    NetworkSegmentation: true
    NewOLM: true
    NodeDisruptionPolicy: true
    NodeSwap: false
    NutanixMultiSubnets: false
    OVNObservability: false
    OnClusterBuild: true
    OpenShiftPodSecurityAdmission: false
    PersistentIPsForVirtualization: true
    PinnedImages: false
    PlatformOperators: false
    PrivateHostedZoneAWS: true
    ProcMountType: false
    RouteAdvertisements: false
    RouteExternalCertificate: false
    ServiceAccountTokenNodeBinding: false
    SetEIPForNLBIngressController: true
    SignatureStores: false
    SigstoreImageVerification: false
    StreamingCollectionEncodingToJSON: true
    StreamingCollectionEncodingToProtobuf: true
    TranslateStreamCloseWebsocketRequests: false
    UpgradeStatus: false
    UserNamespacesPodSecurityStandards: false
    UserNamespacesSupport: false
    VSphereControlPlaneMachineSet: true
    VSphereDriverConfiguration: true
    VSphereMultiNetworks: false
    VSphereMultiVCenters: true
    VSphereStaticIPs: true
    ValidatingAdmissionPolicy: true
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
  - TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA256
  - TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA256
  - TLS_ECDHE_ECDSA_WITH_AES_128_CBC_SHA
  - TLS_ECDHE_RSA_WITH_AES_128_CBC_SHA
  - TLS_ECDHE_ECDSA_WITH_AES_256_CBC_SHA
  - TLS_ECDHE_RSA_WITH_AES_256_CBC_SHA
  - TLS_RSA_WITH_AES_128_GCM_SHA256
  - TLS_RSA_WITH_AES_256_GCM_SHA384
  - TLS_RSA_WITH_AES_128_CBC_SHA256
  - TLS_RSA_WITH_AES_128_CBC_SHA
  - TLS_RSA_WITH_AES_256_CBC_SHA
  - TLS_RSA_WITH_3DES_EDE_CBC_SHA
  tlsMinVersion: VersionTLS10
  volumeStatsAggPeriod: 0s
---
name: tls-custom
about: custom ciphers are renamed; unknown ones dropped
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: Custom
        custom:
          minTLSVersion: VersionTLS12
          ciphers:
          - ECDHE-RSA-AES256-GCM-SHA384
          - DHE-RSA-AES128-GCM-SHA256
          - ECDHE-ECDSA-CHACHA20-POLY1305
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
  - TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
  - TLS_ECDHE_ECDSA_WITH_CHACHA20_POLY1305_SHA256
  tlsMinVersion: VersionTLS12
  volumeStatsAggPeriod: 0s
---
name: tls-kubeletconfig-wins
about: a KubeletConfig's profile beats the APIServer's
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: APIServer
    metadata:
      name: cluster
    spec:
      tlsSecurityProfile:
        type: Old
        old: {}
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tls
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      tlsSecurityProfile:
        type: Modern
        modern: {}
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
  tlsMinVersion: VersionTLS13
  volumeStatsAggPeriod: 0s
