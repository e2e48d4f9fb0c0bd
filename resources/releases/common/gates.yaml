# The gates that the oldest release starts from. docs/releases.md describes the format.
keptFromKubelet: []
managementGates:
  - AROHCPManagedIdentities
  - EtcdSharding
  - GCPPlatform
  - HCPEtcdBackup
  - KarpenterOperator
  - OSStreams
  - OpenStack
featureSets: [Default, TechPreviewNoUpgrade, DevPreviewNoUpgrade]

gates:
  AWSClusterHostedDNS: {from: TechPreview, team: Installer}
  AWSEFSDriverVolumeMetrics: {from: Default, team: Storage / Kubernetes External Components}
  AdditionalRoutingCapabilities: {from: TechPreview, team: Networking/cluster-network-operator}
  AdminNetworkPolicy: {from: Default, team: Networking/ovn-kubernetes}
  AlibabaPlatform: {from: Default, team: cloud-provider}
  AutomatedEtcdBackup: {from: TechPreview, team: etcd}
  AzureWorkloadIdentity: {from: Default, team: cloud-credential-operator}
  BareMetalLoadBalancer: {from: Default, team: metal}
  BootcNodeManagement: {from: TechPreview, team: MachineConfigOperator}
  BuildCSIVolumes: {from: Default, team: builds}
  CSIDriverSharedResource: {from: TechPreview, team: builds, pull: 1056}
  ChunkSizeMiB: {from: Default, team: Image Registry}
  CloudDualStackNodeIPs: {from: Default, scope: Kubernetes, team: machine-config-operator/platform-baremetal, kep: 3705}
  ClusterAPIInstall: {from: Nowhere, team: Installer}
  ClusterAPIInstallIBMCloud: {from: Nowhere, team: Installer}
  ClusterMonitoringConfig: {from: TechPreview, team: Monitoring}
  ConsolePluginContentSecurityPolicy: {from: TechPreview, team: Management Console, pull: 1706}
  DNSNameResolver: {from: TechPreview, team: dns}
  DisableKubeletCloudCredentialProviders: {from: Default, scope: Kubernetes, team: cloud-provider, kep: 2395}
  DynamicResourceAllocation: {from: TechPreview, scope: Kubernetes, team: scheduling, kep: 4381}
  EtcdBackendQuota: {from: TechPreview, team: etcd}
  EventedPLEG: {from: Nowhere, scope: Kubernetes, team: node, kep: 3386}
  Example: {from: TechPreview, team: cluster-config}
  ExternalOIDC: {from: TechPreview, hosted: Default, team: authentication, pull: 1596}
  ExternalOIDCWithUIDAndExtraClaimMappings: {from: TechPreview, team: authentication, pull: 1777}
  GCPClusterHostedDNS: {from: TechPreview, team: Installer}
  GCPLabelsTags: {from: Default, team: Installer}
  GatewayAPI: {from: DevPreview, team: Routing}
  HardwareSpeed: {from: Default, team: etcd}
  ImageStreamImportMode: {from: TechPreview, team: Multi-Arch}
  IngressControllerDynamicConfigurationManager: {from: TechPreview, team: Networking/router}
  IngressControllerLBSubnetsAWS: {from: Default, team: Routing}
  InsightsConfig: {from: TechPreview, team: insights}
  InsightsConfigAPI: {from: TechPreview, team: insights}
  InsightsOnDemandDataGather: {from: TechPreview, team: insights}
  InsightsRuntimeExtractor: {from: TechPreview, team: insights}
  KMSv1: {from: Default, scope: Kubernetes, team: kube-apiserver}
  MachineAPIMigration: {from: Nowhere, team: OCPCLOUD}
  MachineAPIOperatorDisableMachineHealthCheckController: {from: Nowhere, team: ecoproject}
  MachineAPIProviderOpenStack: {from: TechPreview, team: openstack}
  MachineConfigNodes: {from: TechPreview, team: MachineConfigOperator}
  ManagedBootImages: {from: Default, team: MachineConfigOperator}
  ManagedBootImagesAWS: {from: Default, team: MachineConfigOperator}
  MaxUnavailableStatefulSet: {from: TechPreview, scope: Kubernetes, team: apps, kep: 961}
  MetricsCollectionProfiles: {from: TechPreview, team: Monitoring}
  MinimumKubeletVersion: {from: TechPreview, team: Node, pull: 1697}
  MixedCPUsAllocation: {from: TechPreview, team: NodeTuningOperator}
  MultiArchInstallAWS: {from: Default, team: Installer}
  MultiArchInstallAzure: {from: Nowhere, team: Installer}
  MultiArchInstallGCP: {from: Default, team: Installer}
  NetworkDiagnosticsConfig: {from: Default, team: Networking/cluster-network-operator}
  NetworkLiveMigration: {from: Default, team: Networking/ovn-kubernetes}
  NetworkSegmentation: {from: Default, team: Networking/ovn-kubernetes, pull: 1623}
  NewOLM: {from: Default, hosted: Nowhere, team: olm}
  NodeDisruptionPolicy: {from: Default, team: MachineConfigOperator}
  NodeSwap: {from: TechPreview, scope: Kubernetes, team: node, kep: 2400}
  NutanixMultiSubnets: {from: TechPreview, team: Cloud Compute / Nutanix Provider, pull: 1711}
  OVNObservability: {from: TechPreview, team: Networking}
  OnClusterBuild: {from: Default, team: MachineConfigOperator}
  OpenShiftPodSecurityAdmission: {from: TechPreview, team: auth, pull: 899}
  PersistentIPsForVirtualization: {from: Default, team: CNV Network}
  PinnedImages: {from: TechPreview, team: MachineConfigOperator}
  PlatformOperators: {from: TechPreview, team: olm}
  PrivateHostedZoneAWS: {from: Default, team: Routing}
  ProcMountType: {from: TechPreview, scope: Kubernetes, team: Node, kep: 4265}
  RouteAdvertisements: {from: TechPreview, team: Networking/ovn-kubernetes}
  RouteExternalCertificate: {from: TechPreview, team: router}
  ServiceAccountTokenNodeBinding: {from: TechPreview, scope: Kubernetes, team: apiserver-auth, kep: 4193}
  SetEIPForNLBIngressController: {from: Default, team: Networking / router}
  SignatureStores: {from: TechPreview, team: Cluster Version Operator}
  SigstoreImageVerification: {from: TechPreview, team: node}
  StreamingCollectionEncodingToJSON: {from: Default, scope: Kubernetes, team: kube-apiserver, kep: 5116}
  StreamingCollectionEncodingToProtobuf: {from: Default, scope: Kubernetes, team: kube-apiserver, kep: 5116}
  TranslateStreamCloseWebsocketRequests: {from: TechPreview, scope: Kubernetes, team: kube-apiserver, kep: 4006}
  UpgradeStatus: {from: TechPreview, team: Cluster Version Operator}
  UserNamespacesPodSecurityStandards: {from: TechPreview, scope: Kubernetes, team: Node, kep: 127}
  UserNamespacesSupport: {from: TechPreview, scope: Kubernetes, team: Node, kep: 127}
  VSphereControlPlaneMachineSet: {from: Default, team: splat}
  VSphereDriverConfiguration: {from: Default, team: Storage / Kubernetes External Components}
  VSphereMultiNetworks: {from: TechPreview, team: SPLAT}
  VSphereMultiVCenters: {from: Default, team: splat}
  VSphereStaticIPs: {from: Default, team: splat}
  ValidatingAdmissionPolicy: {from: Default, scope: Kubernetes, team: kube-apiserver, kep: 3488}
  VolumeAttributesClass: {from: TechPreview, scope: Kubernetes, team: Storage / Kubernetes External Components, kep: 3751}
  VolumeGroupSnapshot: {from: TechPreview, scope: Kubernetes, team: Storage / Kubernetes External Components, kep: 3476}

kubernetesGates:
  APIListChunking: GA on locked
  APIResponseCompression: Beta on
  APIServerIdentity: Beta on
  APIServerTracing: Beta on
  APIServingWithRoutine: Alpha off
  AdmissionWebhookMatchConditions: GA on locked
  AggregatedDiscoveryEndpoint: GA on locked
  AllAlpha: Alpha off
  AllBeta: Beta off
  AllowDNSOnlyNodeCSR: Deprecated off
  AllowInsecureKubeletCertificateSigningRequests: Deprecated off
  AllowServiceLBStatusOnNonLB: Deprecated off
  AnonymousAuthConfigurableEndpoints: Alpha off
  AnyVolumeDataSource: Beta on
  AppArmor: GA on locked
  AppArmorFields: GA on locked
  AuthorizeNodeWithSelectors: Alpha off
  AuthorizeWithSelectors: Alpha off
  CPUManager: GA on locked
  CPUManagerPolicyAlphaOptions: Alpha off
  CPUManagerPolicyBetaOptions: Beta on
  CPUManagerPolicyOptions: Beta on
  CRDValidationRatcheting: Beta on
  CSIMigrationPortworx: Beta on
  CSIVolumeHealth: Alpha off
  CloudControllerManagerWebhook: Alpha off
  CloudDualStackNodeIPs: GA on locked
  ClusterTrustBundle: Alpha off
  ClusterTrustBundleProjection: Alpha off
  ComponentSLIs: Beta on
  ConcurrentWatchObjectDecode: Beta off
  ConsistentListFromCache: Beta on
  ContainerCheckpoint: Beta on
  ContextualLogging: Beta on
  CoordinatedLeaderElection: Alpha off
  CronJobsScheduledAnnotation: Beta on
  CrossNamespaceVolumeDataSource: Alpha off
  CustomCPUCFSQuotaPeriod: Alpha off
  CustomResourceFieldSelectors: Beta on
  DRAControlPlaneController: Alpha off
  DevicePluginCDIDevices: GA on locked
  DisableAllocatorDualWrite: Alpha off
  DisableCloudProviders: GA on locked
  DisableKubeletCloudCredentialProviders: GA on locked
  DisableNodeKubeProxyVersion: Deprecated off
  DynamicResourceAllocation: Alpha off
  EfficientWatchResumption: GA on locked
  ElasticIndexedJob: GA on locked
  EventedPLEG: Alpha off
  ExecProbeTimeout: GA on
  GracefulNodeShutdown: Beta on
  GracefulNodeShutdownBasedOnPodPriority: Beta on
  HPAContainerMetrics: GA on locked
  HPAScaleToZero: Alpha off
  HonorPVReclaimPolicy: Beta on
  ImageMaximumGCAge: Beta on
  ImageVolume: Alpha off
  InPlacePodVerticalScaling: Alpha off
  InTreePluginPortworxUnregister: Alpha off
  InformerResourceVersion: Alpha off
  JobBackoffLimitPerIndex: Beta on
  JobManagedBy: Alpha off
  JobPodFailurePolicy: GA on locked
  JobPodReplacementPolicy: Beta on
  JobSuccessPolicy: Beta on
  KMSv1: Deprecated off
  KMSv2: GA on locked
  KMSv2KDF: GA on locked
  KubeProxyDrainingTerminatingNodes: GA on locked
  KubeletCgroupDriverFromCRI: Beta on
  KubeletInUserNamespace: Alpha off
  KubeletPodResourcesDynamicResources: Alpha off
  KubeletPodResourcesGet: Alpha off
  KubeletSeparateDiskGC: Beta on
  KubeletTracing: Beta on
  LegacyServiceAccountTokenCleanUp: GA on locked
  LoadBalancerIPMode: Beta on
  LocalStorageCapacityIsolationFSQuotaMonitoring: Beta off
  LogarithmicScaleDown: GA on locked
  LoggingAlphaOptions: Alpha off
  LoggingBetaOptions: Beta on
  MatchLabelKeysInPodAffinity: Beta on
  MatchLabelKeysInPodTopologySpread: Beta on
  MaxUnavailableStatefulSet: Alpha off
  MemoryManager: Beta on
  MemoryQoS: Alpha off
  MinDomainsInPodTopologySpread: GA on locked
  MultiCIDRServiceAllocator: Beta off
  MutatingAdmissionPolicy: Alpha off
  NFTablesProxyMode: Beta on
  NewVolumeManagerReconstruction: GA on locked
  NodeInclusionPolicyInPodTopologySpread: Beta on
  NodeLogQuery: Beta on
  NodeOutOfServiceVolumeDetach: GA on locked
  NodeSwap: Beta on
  OpenAPIEnums: Beta on
  OrderedNamespaceDeletion: Beta off
  PDBUnhealthyPodEvictionPolicy: GA on locked
  PersistentVolumeLastPhaseTransitionTime: GA on locked
  PodAndContainerStatsFromCRI: Alpha off
  PodDeletionCost: Beta on
  PodDisruptionConditions: GA on locked
  PodHostIPs: GA on locked
  PodIndexLabel: Beta on
  PodLifecycleSleepAction: Beta on
  PodReadyToStartContainersCondition: Beta on
  PodSchedulingReadiness: GA on locked
  PortForwardWebsockets: Beta on
  ProcMountType: Beta off
  QOSReserved: Alpha off
  RecoverVolumeExpansionFailure: Alpha off
  RecursiveReadOnlyMounts: Beta on
  RelaxedEnvironmentVariableValidation: Alpha off
  ReloadKubeletServerCertificateFile: Beta on
  RemainingItemCount: GA on locked
  ResilientWatchCacheInitialization: Beta off
  ResourceHealthStatus: Alpha off
  RetryGenerateName: Beta on
  RotateKubeletServerCertificate: Beta on
  RouteExternalCertificate: Alpha off
  RuntimeClassInImageCriApi: Alpha off
  SELinuxMount: Alpha off
  SELinuxMountReadWriteOncePod: Beta on
  SchedulerQueueingHints: Beta off
  SeparateCacheWatchRPC: Beta on
  SeparateTaintEvictionController: Beta on
  ServerSideApply: GA on locked
  ServerSideFieldValidation: GA on locked
  ServiceAccountTokenJTI: Beta on
  ServiceAccountTokenNodeBinding: Beta on
  ServiceAccountTokenNodeBindingValidation: Beta on
  ServiceAccountTokenPodNodeInfo: Beta on
  ServiceTrafficDistribution: Beta on
  SidecarContainers: Beta on
  SizeMemoryBackedVolumes: Beta on
  StableLoadBalancerNodeSet: GA on locked
  StatefulSetAutoDeletePVC: Beta on
  StatefulSetStartOrdinal: GA on locked
  StorageNamespaceIndex: Beta on
  StorageVersionAPI: Alpha off
  StorageVersionHash: Beta on
  StorageVersionMigrator: Alpha off
  StreamingCollectionEncodingToJSON: Beta off
  StreamingCollectionEncodingToProtobuf: Beta off
  StrictCostEnforcementForVAP: Beta off
  StrictCostEnforcementForWebhooks: Beta off
  StructuredAuthenticationConfiguration: Beta on
  StructuredAuthorizationConfiguration: Beta on
  SupplementalGroupsPolicy: Alpha off
  TopologyAwareHints: Beta on
  TopologyManagerPolicyAlphaOptions: Alpha off
  TopologyManagerPolicyBetaOptions: Beta on
  TopologyManagerPolicyOptions: Beta on
  TranslateStreamCloseWebsocketRequests: Beta on
  UnauthenticatedHTTP2DOSMitigation: Beta on
  UnknownVersionInteroperabilityProxy: Alpha off
  UserNamespacesPodSecurityStandards: Alpha off
  UserNamespacesSupport: Beta off
  ValidatingAdmissionPolicy: GA on locked
  VolumeAttributesClass: Beta off
  VolumeCapacityPriority: Alpha off
  WatchBookmark: GA on locked
  WatchCacheInitializationPostStartHook: Beta off
  WatchFromStorageWithoutResourceVersion: Beta off
  WatchList: Alpha off
  WatchListClient: Beta off
  WinDSR: Alpha off
  WinOverlay: Beta on
  WindowsHostNetwork: Alpha on
  ZeroLimitedNominalConcurrencyShares: GA on locked
