---
name: node-sizing-master-4.21
about: masters stay fixed
source: machine-config-operator release-4.21, run
files:
  in/slipway.yaml: |
    format: 1
args: [cat, in, --release, "4.21", --pool, master, --path, /etc/node-sizing-enabled.env]
exit: 0
stdout: |-
  NODE_SIZING_ENABLED=false
  SYSTEM_RESERVED_MEMORY=1Gi
  SYSTEM_RESERVED_CPU=500m
  SYSTEM_RESERVED_ES=1Gi
---
name: log-level
about: logLevel
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: log
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      logLevel: 6
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/systemd/system/kubelet.service.d/20-logging.conf]
exit: 0
stdout: |
  [Service]
  Environment="KUBELET_LOG_LEVEL=6"
---
name: log-level-zero-4.22
about: "0 is valid from 4.22"
source: machine-config-operator release-4.22, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: log
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      logLevel: 0
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/systemd/system/kubelet.service.d/20-logging.conf]
exit: 0
stdout: |
  [Service]
  Environment="KUBELET_LOG_LEVEL=0"
---
name: last-wins-whole
about: the second KubeletConfig drops the first one's maxPods
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: z-first
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      logLevel: 5
      kubeletConfig:
        maxPods: 400
        systemReserved:
          memory: 2Gi
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: a-second
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        podsPerCore: 8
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
  podsPerCore: 8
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
name: last-wins-other-files-stay
about: but not its node sizing
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: z-first
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      logLevel: 5
      kubeletConfig:
        maxPods: 400
        systemReserved:
          memory: 2Gi
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: a-second
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        podsPerCore: 8
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/node-sizing-enabled.env]
exit: 0
stdout: |
  NODE_SIZING_ENABLED=false
  SYSTEM_RESERVED_MEMORY=2Gi
  SYSTEM_RESERVED_CPU=500m
  SYSTEM_RESERVED_ES=1Gi
---
name: user-file-before-98
about: a user's kubelet.conf sorted before 98- is replaced
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-worker-kubelet
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/kubernetes/kubelet.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,bWF4UG9kczogMQo=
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
name: user-file-after
about: one sorted after wins
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-kubelet
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/kubernetes/kubelet.conf
            mode: 420
            contents:
              source: data:text/plain;charset=utf-8;base64,bWF4UG9kczogMQo=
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
  maxPods: 1
---
name: swap-4.20
about: swap settings pass in 4.20
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: bad
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        failSwapOn: false
        memorySwap:
          swapBehavior: LimitedSwap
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
  failSwapOn: false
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
  memorySwap:
    swapBehavior: LimitedSwap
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
name: number-as-string
about: from 4.20 numbers and booleans become strings
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: "n"
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        kubeReserved:
          cpu: 0.5
          pid: 1000
        reservedSystemCPUs: 0
        cpuManagerPolicyOptions:
          full-pcpus-only: true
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
  cpuManagerPolicyOptions:
    full-pcpus-only: "true"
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
  kubeReserved:
    cpu: "0.5"
    pid: "1000"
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
  nodeStatusUpdateFrequency: 10s
  podPidsLimit: 4096
  protectKernelDefaults: true
  reservedSystemCPUs: "0"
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
name: reserved-cpus-4.22
about: reservedSystemCPUs turns off the system-reserved cgroup
source: machine-config-operator release-4.22, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: a
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        reservedSystemCPUs: "0-3"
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
  reservedSystemCPUs: 0-3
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
name: enforce-pods-only-4.22
about: so does enforcing pods only
source: machine-config-operator release-4.22, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: a
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        enforceNodeAllocatable:
        - pods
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
name: hosted-gates
about: hosted nodes get the Hypershift profile's gates
source: machine-config-operator release-4.21, run
files:
  in/slipway.yaml: |
    format: 1
args: [
  cat, in, --release, "4.21", --topology, hosted, --mode, bootstrap, --pool, worker, --path,
  /etc/kubernetes/kubelet.conf]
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
  failSwapOn: false
  featureGates:
    AWSClusterHostedDNS: false
    AWSClusterHostedDNSInstall: false
    AWSDedicatedHosts: false
    AWSDualStackInstall: false
    AWSServiceLBNetworkSecurityGroup: false
    AdditionalRoutingCapabilities: true
    AdminNetworkPolicy: true
    AlibabaPlatform: true
    AutomatedEtcdBackup: false
    AzureClusterHostedDNSInstall: false
    AzureDedicatedHosts: false
    AzureDualStackInstall: false
    AzureMultiDisk: false
    AzureWorkloadIdentity: true
    BootImageSkewEnforcement: false
    BootcNodeManagement: false
    BuildCSIVolumes: true
    CBORServingAndStorage: false
    CPMSMachineNamePrefix: true
    CRDCompatibilityRequirementOperator: false
    ClientsAllowCBOR: false
    ClientsPreferCBOR: false
    ClusterAPIInstall: false
    ClusterAPIInstallIBMCloud: false
    ClusterAPIMachineManagement: false
    ClusterAPIMachineManagementVSphere: false
    ClusterMonitoringConfig: false
    ClusterVersionOperatorConfiguration: false
    ConsolePluginContentSecurityPolicy: true
    DNSNameResolver: false
    DualReplica: false
    DyanmicServiceEndpointIBMCloud: false
    EtcdBackendQuota: false
    EventTTL: true
    EventedPLEG: false
    Example: false
    Example2: false
    ExternalOIDC: true
    ExternalOIDCWithUIDAndExtraClaimMappings: true
    ExternalSnapshotMetadata: false
    GCPClusterHostedDNS: false
    GCPClusterHostedDNSInstall: true
    GCPCustomAPIEndpoints: false
    GCPCustomAPIEndpointsInstall: false
    GCPDualStackInstall: false
    GatewayAPI: true
    GatewayAPIController: true
    GatewayAPIWithoutOLM: true
    HighlyAvailableArbiter: true
    HyperShiftOnlyDynamicResourceAllocation: true
    ImageModeStatusReporting: false
    ImageStreamImportMode: true
    ImageVolume: true
    IngressControllerDynamicConfigurationManager: false
    InsightsConfig: false
    InsightsOnDemandDataGather: false
    IrreconcilableMachineConfig: false
    KMSEncryption: false
    KMSEncryptionProvider: false
    KMSv1: true
    MachineAPIMigration: false
    MachineAPIOperatorDisableMachineHealthCheckController: false
    MachineConfigNodes: true
    ManagedBootImages: true
    ManagedBootImagesAWS: true
    ManagedBootImagesAzure: true
    ManagedBootImagesCPMS: false
    ManagedBootImagesvSphere: true
    MaxUnavailableStatefulSet: false
    MetricsCollectionProfiles: true
    MinimumKubeletVersion: false
    MixedCPUsAllocation: false
    MultiArchInstallAzure: false
    MultiDiskSetup: false
    MutableCSINodeAllocatableCount: false
    MutatingAdmissionPolicy: false
    NetworkDiagnosticsConfig: true
    NetworkLiveMigration: true
    NetworkSegmentation: true
    NewOLM: false
    NewOLMBoxCutterRuntime: false
    NewOLMCatalogdAPIV1Metas: false
    NewOLMOwnSingleNamespace: false
    NewOLMPreflightPermissionChecks: false
    NewOLMWebhookProviderOpenshiftServiceCA: false
    NoRegistryClusterInstall: false
    NutanixMultiSubnets: false
    OSStreams: false
    OVNObservability: false
    OnPremDNSRecords: false
    OpenShiftPodSecurityAdmission: false
    PinnedImages: true
    PreconfiguredUDNAddresses: true
    ProcMountType: true
    ProvisioningRequestAvailable: false
    RouteAdvertisements: true
    RouteExternalCertificate: true
    SELinuxMount: false
    ServiceAccountTokenNodeBinding: true
    ShortCertRotation: false
    SignatureStores: false
    SigstoreImageVerification: true
    SigstoreImageVerificationPKI: true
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
    VolumeAttributesClass: true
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
name: hosted-node-sizing-4.21
about: and fixed sizing before 5.0
source: machine-config-operator release-4.21, run
files:
  in/slipway.yaml: |
    format: 1
args: [
  cat, in, --release, "4.21", --topology, hosted, --mode, bootstrap, --pool, worker, --path,
  /etc/node-sizing-enabled.env]
exit: 0
stdout: |-
  NODE_SIZING_ENABLED=false
  SYSTEM_RESERVED_MEMORY=1Gi
  SYSTEM_RESERVED_CPU=500m
  SYSTEM_RESERVED_ES=1Gi
