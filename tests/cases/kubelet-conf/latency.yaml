---
name: latency-med
about: the worker latency profile
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      workerLatencyProfile: MediumUpdateAverageReaction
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
  nodeStatusUpdateFrequency: 20s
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
name: latency-low
about: the worker latency profile
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      workerLatencyProfile: LowUpdateSlowReaction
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
  nodeStatusUpdateFrequency: 1m0s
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
name: latency-not-on-master
about: masters keep 10s
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      workerLatencyProfile: LowUpdateSlowReaction
args: [cat, in, --release, "4.20", --pool, master, --path, /etc/kubernetes/kubelet.conf]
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
name: latency-not-on-custom-pool
about: so does a custom pool
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      workerLatencyProfile: LowUpdateSlowReaction
    ---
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
name: latency-under-kubeletconfig
about: a KubeletConfig starts from the profile
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      workerLatencyProfile: LowUpdateSlowReaction
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: a
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: 300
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
  maxPods: 300
  memorySwap: {}
  nodeStatusReportFrequency: 5m0s
  nodeStatusUpdateFrequency: 1m0s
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
