---
name: protect-kernel-defaults
about: the one false that works
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: pk
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        protectKernelDefaults: false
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
name: protect-kernel-defaults-json-bootstrap
about: but not from spaced JSON in bootstrap mode
source: machine-config-operator release-4.20, run
files:
  in/kc.json: |-
    {
      "apiVersion": "machineconfiguration.openshift.io/v1",
      "kind": "KubeletConfig",
      "metadata": {
        "name": "pk"
      },
      "spec": {
        "machineConfigPoolSelector": {
          "matchLabels": {
            "pools.operator.machineconfiguration.openshift.io/worker": ""
          }
        },
        "kubeletConfig": {
          "protectKernelDefaults": false
        }
      }
    }
args: [cat, in, --release, "4.20", --mode, bootstrap, --pool, worker, --path, /etc/kubernetes/kubelet.conf]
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
name: protect-kernel-defaults-json-cluster
about: the API server compacts the JSON
source: machine-config-operator release-4.20, run
files:
  in/kc.json: |-
    {
      "apiVersion": "machineconfiguration.openshift.io/v1",
      "kind": "KubeletConfig",
      "metadata": {
        "name": "pk"
      },
      "spec": {
        "machineConfigPoolSelector": {
          "matchLabels": {
            "pools.operator.machineconfiguration.openshift.io/worker": ""
          }
        },
        "kubeletConfig": {
          "protectKernelDefaults": false
        }
      }
    }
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
name: unknown-and-case
about: unknown keys are dropped; case does not matter
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: typo
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPod: 500
        PodsPerCore: 4
        MAXPODS: 260
        apiVersion: x/v1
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
  maxPods: 260
  memorySwap: {}
  nodeStatusReportFrequency: 5m0s
  nodeStatusUpdateFrequency: 10s
  podPidsLimit: 4096
  podsPerCore: 4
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
name: field-of-newer-release
about: "4.18 does not know singleProcessOOMKill"
source: machine-config-operator release-4.18, run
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
        singleProcessOOMKill: true
        maxPods: 300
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
  maxPods: 300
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
name: field-of-newer-release-4.20
about: "4.20 does"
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
        singleProcessOOMKill: true
        crashLoopBackOff:
          maxContainerRestartPeriod: 60s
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
  crashLoopBackOff:
    maxContainerRestartPeriod: 1m0s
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
  singleProcessOOMKill: true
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
name: system-reserved-moves
about: cpu and memory leave kubelet.conf; pid stays
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: sr
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        systemReserved:
          memory: 3Gi
          pid: "1000"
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
  systemReserved:
    pid: "1000"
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
name: system-reserved-file
about: and go to the node-sizing file
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: sr
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        systemReserved:
          memory: 3Gi
          pid: "1000"
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/node-sizing-enabled.env]
exit: 0
stdout: |
  NODE_SIZING_ENABLED=false
  SYSTEM_RESERVED_MEMORY=3Gi
  SYSTEM_RESERVED_CPU=500m
  SYSTEM_RESERVED_ES=1Gi
---
name: system-reserved-all
about: all three
source: machine-config-operator release-4.22, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: sr
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      autoSizingReserved: false
      kubeletConfig:
        systemReserved:
          cpu: 1500m
          memory: 4Gi
          ephemeral-storage: 10Gi
args: [cat, in, --release, "4.22", --pool, worker, --path, /etc/node-sizing-enabled.env]
exit: 0
stdout: |
  NODE_SIZING_ENABLED=false
  SYSTEM_RESERVED_MEMORY=4Gi
  SYSTEM_RESERVED_CPU=1500m
  SYSTEM_RESERVED_ES=10Gi
---
name: auto-sizing-on
about: autoSizingReserved
source: machine-config-operator release-4.20, run
files:
  in/changes.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: auto
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      autoSizingReserved: true
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/node-sizing-enabled.env]
exit: 0
stdout: |
  NODE_SIZING_ENABLED=true
  SYSTEM_RESERVED_MEMORY=1Gi
  SYSTEM_RESERVED_CPU=500m
  SYSTEM_RESERVED_ES=1Gi
---
name: node-sizing-default-4.19
about: the default node sizing of workers
source: machine-config-operator release-4.19, run
files:
  in/slipway.yaml: |
    format: 1
args: [cat, in, --release, "4.19", --pool, worker, --path, /etc/node-sizing-enabled.env]
exit: 0
stdout: |-
  NODE_SIZING_ENABLED=false
  SYSTEM_RESERVED_MEMORY=1Gi
  SYSTEM_RESERVED_CPU=500m
  SYSTEM_RESERVED_ES=1Gi
---
name: node-sizing-default-4.20
about: the default node sizing of workers
source: machine-config-operator release-4.20, run
files:
  in/slipway.yaml: |
    format: 1
args: [cat, in, --release, "4.20", --pool, worker, --path, /etc/node-sizing-enabled.env]
exit: 0
stdout: |
  NODE_SIZING_ENABLED=false
  SYSTEM_RESERVED_MEMORY=1Gi
  SYSTEM_RESERVED_CPU=500m
  SYSTEM_RESERVED_ES=1Gi
---
name: node-sizing-default-4.21
about: the default node sizing of workers
source: machine-config-operator release-4.21, run
files:
  in/slipway.yaml: |
    format: 1
args: [cat, in, --release, "4.21", --pool, worker, --path, /etc/node-sizing-enabled.env]
exit: 0
stdout: |-
  NODE_SIZING_ENABLED=true
  SYSTEM_RESERVED_MEMORY=1Gi
  SYSTEM_RESERVED_CPU=500m
  SYSTEM_RESERVED_ES=1Gi
