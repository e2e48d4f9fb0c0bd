# OpenShift 5.0: what differs from 4.22. docs/releases.md describes the format.
sources:
  openshift/api: e543cc5080e8c93e5dd65ffa26992321c7b079ca
  openshift/machine-config-operator: d20efd9b9bdb278b533916ecc7c1e451e68cc3b8
  openshift/microshift: ab25d11482f8984db7b860ed44c6955f231cf18f
  openshift/cluster-kube-apiserver-operator: 440392249bc5
  openshift/hypershift: 3ee9615567acffaf3e3ee25c2ca2942d650565cf
  openshift/kubernetes: not recorded
  openshift/apiserver-library-go: not recorded
  openshift/cluster-policy-controller: not recorded
  openshift/cluster-node-tuning-operator: not recorded
  openshift/cluster-version-operator: not recorded
  openshift/cincinnati-graph-data: not recorded
  coreos/butane: not recorded
  coreos/ignition: not recorded

kubernetes: "1.36"
kubeletLag: {supported: 1, next: 2}

behaviours:
  masksOldIgnitionModes: false
  forbidsControlPlaneStaticPodPath: true
  guardsOperatorNetworkPolicies: true

gates:
  AWSClusterHostedDNSInstall: {from: Default, team: Installer, pull: 1468}
  AWSDualStackInstall: {from: Default, team: Installer, pull: 1806}
  AWSServiceLBNetworkSecurityGroup: {from: Default, team: Cloud Compute / Cloud Controller Manager, pull: 1802}
  AdditionalStorageConfig: {from: Default, team: node, pull: 1934}
  AuthenticationComponentProxy: {from: TechPreview, hosted: Nowhere, team: authentication, pull: 2015}
  BGPBasedVIPManagement: {from: DevPreview, team: Networking / On-Prem Networking, pull: 1982}
  CRIOCredentialProviderConfig: {from: Default, hosted: Nowhere, team: node, pull: 1861}
  EtcdBackendQuota: {from: Default, team: etcd, pull: 2031}
  ExternalOIDCExternalClaimsSourcing: {from: TechPreview, team: authentication, pull: 1907}
  ExternalOIDCWithUpstreamParity: {from: Default, team: authentication, pull: 1763}
  ExternalSnapshotMetadata: {from: TechPreview, scope: Kubernetes, team: Storage / Kubernetes External Components, kep: 3314}
  GCPSovereignCloudInstall: {from: TechPreview, team: Installer, pull: 1977}
  GatewayAPIManagementMode: {from: TechPreview, team: Routing, pull: 2023}
  IngressComponentRouteLabels: {from: TechPreview, team: Management Console, pull: 2033}
  IngressControllerDynamicConfigurationManager: {from: Default, team: Networking/router, pull: 1687}
  IngressControllerMultipleHAProxyVersions: {from: Default, team: Networking/router, pull: 1965}
  IrreconcilableMachineConfig: {from: Default, team: MachineConfigOperator, pull: 1785}
  KarpenterOperator: {from: DevPreview, hosted: Nowhere, team: Karpenter, pull: 2007}
  MachineAPIMigrationAzure: {from: Nowhere, team: Cloud Compute / Cluster API Providers, pull: 1465}
  MachineAPIMigrationBareMetal: {from: Nowhere, team: Cloud Compute / BareMetal Provider, pull: 1465}
  MachineAPIMigrationGCP: {from: Nowhere, team: Cloud Compute / Cluster API Providers, pull: 1465}
  MachineAPIMigrationPowerVS: {from: Nowhere, team: Cloud Compute / IBM Provider, pull: 1465}
  MutableTopology: {from: DevPreview, hosted: Nowhere, team: Mutable Topology, pull: 2008}
  MutatingAdmissionPolicy: {from: Default, scope: Kubernetes, team: kube-apiserver, kep: 3962}
  NetworkObservabilityInstall: {from: TechPreview, team: netobserv, pull: 1908}
  OLMLifecycleAndCompatibility: {from: Default, hosted: Nowhere, team: olm, pull: 1991}
  OSStreams: {from: Default, team: MachineConfigOperator, pull: 1874}
  OpenShiftPodSecurityAdmission: {from: Default, team: auth, pull: 899}
  SELinuxMountGAReadiness: {from: Default, team: Storage / Operators, pull: 2010}
  TLSGroupPreferences: {from: TechPreview, team: Networking / router, pull: 1894}
  VSphereMixedNodeEnv: {from: Default, team: splat, pull: 1772}
  VSphereMultiVCenterDay2: {from: TechPreview, team: splat, pull: 1961}
  VolumeGroupSnapshot: {from: Default, scope: Kubernetes, team: Storage / Kubernetes External Components, kep: 3476}
  AzureClusterHostedDNSInstall: ~
  ConsolePluginContentSecurityPolicy: ~
  DRAPartitionableDevices: ~
  KMSEncryptionProvider: ~
  NewOLMPreflightPermissionChecks: ~
  RouteExternalCertificate: ~
  UserNamespacesPodSecurityStandards: ~
  UserNamespacesSupport: ~

kubernetesGates:
  AllowServiceExternalIPs: GA on
  AtomicFIFO: Beta on
  CRDObservedGenerationTracking: Beta on
  CRIListStreaming: Alpha off
  CSIServiceAccountTokenSecrets: GA on locked
  ClientsAllowCARotation: Beta on
  ClientsAllowTLSCacheGC: Beta on
  ComponentFlagz: Beta on
  ComponentStatusz: Beta on
  ConstrainedImpersonation: Beta on
  CustomCPUCFSQuotaPeriod: GA on
  DRAAdminAccess: GA on locked
  DRAConsumableCapacity: Beta on
  DRADeviceBindingConditions: Beta on
  DRADeviceTaintRules: Beta off
  DRADeviceTaints: Beta on
  DRAExtendedResource: Beta on
  DRAListTypeAttributes: Alpha off
  DRANodeAllocatableResources: Alpha off
  DRAPartitionableDevices: Beta on
  DRAPrioritizedList: GA on
  DRAResourceClaimGranularStatusAuthorization: Beta on
  DRAResourcePoolStatus: Alpha off
  DRAWorkloadResourceClaims: Alpha off
  DeclarativeValidation: GA on locked
  DeclarativeValidationBeta: Beta on
  DeclarativeValidationTakeover: Deprecated off
  DisableCPUQuotaWithExclusiveCPUs: Deprecated on
  DisableNodeKubeProxyVersion: Deprecated on locked
  ExtendWebSocketsToKubelet: Beta on
  ExternalServiceAccountTokenSigner: GA on locked
  GitRepoVolumeDriver: Deprecated off locked
  ImageVolume: GA on locked
  ImageVolumeWithDigest: Alpha off
  InOrderInformers: GA on locked
  InPlacePodLevelResourcesVerticalScaling: Beta on
  InPlacePodVerticalScalingInitContainers: Beta on
  KubeletFineGrainedAuthz: GA on locked
  KubeletPSI: GA on locked
  KubeletPodResourcesDynamicResources: GA on locked
  KubeletPodResourcesGet: GA on locked
  ManifestBasedAdmissionControlConfig: Alpha off
  MutableCSINodeAllocatableCount: GA on locked
  MutablePodResourcesForSuspendedJobs: Beta on
  MutableSchedulingDirectivesForSuspendedJobs: Beta on
  MutatingAdmissionPolicy: GA on
  NativeHistograms: Alpha off
  NodeDeclaredFeatures: Beta on
  NodeLogQuery: GA on locked
  PLEGOnDemandRelist: Beta on
  PersistentVolumeClaimUnusedSinceTime: Alpha off
  PodLevelResourceManagers: Alpha off
  PodsAPI: Alpha off
  ProcMountType: GA on locked
  RelaxedServiceNameValidation: Beta on
  ReloadKubeletClientCAFile: Beta on
  ResourceHealthStatus: Beta on
  ResourceHealthStatusMessage: Beta on
  RestartAllContainersOnContainerExits: Beta on
  SELinuxChangePolicy: GA on locked
  SELinuxMountGAReadiness: Alpha off
  SELinuxMountReadWriteOncePod: GA on locked
  SeparateCacheWatchRPC: Deprecated off locked
  ServiceCIDRStatusFieldWiping: Deprecated on
  ShardedListAndWatch: Alpha off
  StaleControllerConsistencyDaemonSet: Beta on
  StaleControllerConsistencyJob: Beta on
  StaleControllerConsistencyReplicaSet: Beta on
  StaleControllerConsistencyStatefulSet: Beta on
  StrictIPCIDRValidation: Beta on
  TopologyAwareWorkloadScheduling: Alpha off
  TopologyManagerPolicyOptions: GA on locked
  UnknownVersionInteroperabilityProxy: Beta on
  UnlockWhileProcessingFIFO: Beta on
  UserNamespacesSupport: GA on locked
  VolumeAttributesClass: GA on locked
  WatchCacheInitializationPostStartHook: Beta on
  WorkloadAwarePreemption: Alpha off
  WorkloadWithJob: Alpha off
  CSIMigrationPortworx: ~
  HonorPVReclaimPolicy: ~
  InPlacePodVerticalScalingAllocatedStatus: ~
  InTreePluginPortworxUnregister: ~
  MemoryManager: ~
  ServiceTrafficDistribution: ~
  StructuredAuthorizationConfiguration: ~
  TopologyAwareHints: ~
  WatchFromStorageWithoutResourceVersion: ~

gateDependencies:
  DRAListTypeAttributes: [DynamicResourceAllocation]
  DRANodeAllocatableResources: [DynamicResourceAllocation]
  DRAResourceClaimGranularStatusAuthorization: [DRAResourceClaimDeviceStatus, DynamicResourceAllocation]
  DRAResourcePoolStatus: [DynamicResourceAllocation]
  DRAWorkloadResourceClaims: [DynamicResourceAllocation, GenericWorkload]
  DeclarativeValidationBeta: [DeclarativeValidation]
  ExtendWebSocketsToKubelet: [NodeDeclaredFeatures]
  ImageVolumeWithDigest: [ImageVolume]
  InPlacePodVerticalScalingExclusiveMemory: [InPlacePodVerticalScaling]
  InPlacePodVerticalScalingInitContainers: [InPlacePodVerticalScaling, NodeDeclaredFeatures]
  PodLevelResourceManagers: [PodLevelResources]
  ResourceHealthStatusMessage: [ResourceHealthStatus]
  StaleControllerConsistencyDaemonSet: [AtomicFIFO]
  StaleControllerConsistencyJob: [AtomicFIFO]
  StaleControllerConsistencyReplicaSet: [AtomicFIFO]
  StaleControllerConsistencyStatefulSet: [AtomicFIFO]
  TopologyAwareWorkloadScheduling: [GenericWorkload]
  UserNamespacesHostNetworkSupport: [NodeDeclaredFeatures, UserNamespacesSupport]
  WorkloadAwarePreemption: [GangScheduling]
  WorkloadWithJob: [GenericWorkload]
  InPlacePodVerticalScalingAllocatedStatus: ~
  WindowsCPUAndMemoryAffinity: ~

kubeletFields:
  tlsCurvePreferences: list of int32
  memoryReservationPolicy: string

nodeSizingText:
  hostedWorker: "NODE_SIZING_ENABLED=true\nSYSTEM_RESERVED_MEMORY=1Gi\nSYSTEM_RESERVED_CPU=500m\nSYSTEM_RESERVED_ES=1Gi"

baseTemplate:
  all:
    /usr/local/bin/wait-for-node-ip.sh: file 0755
    openvswitch-ipsec.service: unit 01-after-pluto-start.conf
    wait-for-node-ip.service: unit text enabled from proxy
    /usr/local/bin/wait-for-primary-ip.sh: ~
    wait-for-primary-ip.service: ~

changes:
  updatesOneArbiterAtATime: true

tuning:
  sortsReservedCpus: true
  alwaysStopsTicks: true
  fixesIntelOrder: false
  hasOvsDpdkCpus: true

upgrade:
  checks: [upgrade-boot-image-skew]
  oldestBootImage: {openshift: "4.13", rhel: "9.2"}
  notes:
    - The kubelet takes systemReserved from a drop-in, no longer from a flag.
    - New installs run RHEL 10, which has no runc. An upgraded cluster stays on RHEL 9.

admissionBehaviours:
  partitionsSingleNodeByResource: false
adjusters:
  - name: vertical-pod-autoscaler
    namespace: openshift-vertical-pod-autoscaler
    labels: {k8s-app: vertical-pod-autoscaler-operator}
    nodeSelector: {kubernetes.io/os: linux}
  - name: cluster-resource-override
    namespace: openshift-cluster-resource-override
    labels: {clusterresourceoverride.operator: "true"}
    nodeSelector: {}
  - name: custom-metrics-autoscaler
    namespace: openshift-keda
    labels: {name: custom-metrics-autoscaler-operator}
    nodeSelector: {}
    tolerates: {key: node-role.kubernetes.io/master, effect: NoSchedule}
initialAdjusters:
  - name: vertical-pod-autoscaler
    namespace: openshift-vertical-pod-autoscaler
    labels: {k8s-app: vertical-pod-autoscaler-operator}
