# OpenShift 4.22: what differs from 4.21. docs/releases.md describes the format.
sources:
  openshift/api: 9fda5179a7f76209e548ccc46d16767ed1e0bddb
  openshift/machine-config-operator: 9027c94cde45f82a2421b49fca261e9e20ce6310
  openshift/microshift: 5019821e0eb2f9a74e00e2aab215144336c4b981
  openshift/cluster-kube-apiserver-operator: 9c413cd4dc8c
  openshift/hypershift: 3ee9615567acffaf3e3ee25c2ca2942d650565cf
  openshift/kubernetes: not recorded
  openshift/apiserver-library-go: not recorded
  openshift/cluster-policy-controller: not recorded
  openshift/cluster-node-tuning-operator: not recorded
  openshift/cluster-version-operator: not recorded
  openshift/cincinnati-graph-data: not recorded
  coreos/butane: not recorded
  coreos/ignition: not recorded

kubernetes: "1.35"
kubeletLag: {supported: 2, next: 1}

behaviours:
  allowsLogLevelZero: true
  reconcilesReservedCgroup: true
  hasAdditionalStores: true
  limitsRenderedSize: true
  payloadServesMajors: true
  guardsControlPlaneBootImages: true
  guardsEgressIpMarks: true
featureSets: [Default, OKD, TechPreviewNoUpgrade, DevPreviewNoUpgrade]

gates:
  AWSEuropeanSovereignCloudInstall: {from: TechPreview, team: Installer / openshift-installer, pull: 1952}
  AWSServiceLBNetworkSecurityGroup: {from: Default, hosted: TechPreview, team: Cloud Compute / Cloud Controller Manager, pull: 1802}
  AdditionalStorageConfig: {from: TechPreview, team: node, pull: 1934}
  AzureClusterHostedDNSInstall: {from: Default, team: Installer, pull: 1468}
  BootImageSkewEnforcement: {from: Default, team: MachineConfigOperator, pull: 1761}
  CRIOCredentialProviderConfig: {from: TechPreview, team: node, pull: 1861}
  ClusterAPIComputeInstall: {from: DevPreview, team: Installer / openshift-installer, pull: 1465}
  ClusterAPIControlPlaneInstall: {from: DevPreview, team: Installer / openshift-installer, pull: 1465}
  ClusterAPIMachineManagementAWS: {from: TechPreview, team: Cloud Compute / Cluster API Providers, pull: 1465}
  ClusterAPIMachineManagementAzure: {from: TechPreview, team: Cloud Compute / Cluster API Providers, pull: 1465}
  ClusterAPIMachineManagementBareMetal: {from: TechPreview, team: Cloud Compute / BareMetal Provider, pull: 1465}
  ClusterAPIMachineManagementGCP: {from: TechPreview, team: Cloud Compute / Cluster API Providers, pull: 1465}
  ClusterAPIMachineManagementOpenStack: {from: TechPreview, team: Cloud Compute / OpenStack Provider, pull: 1465}
  ClusterAPIMachineManagementPowerVS: {from: TechPreview, team: Cloud Compute / IBM Provider, pull: 1465}
  ClusterAPIMachineManagementVSphere: {from: TechPreview, team: SPLAT, pull: 1465}
  ClusterUpdateAcceptRisks: {from: TechPreview, team: Cluster Version Operator, pull: 1807}
  ClusterUpdatePreflight: {from: DevPreview, team: Cluster Version Operator, pull: 1930}
  ConfidentialCluster: {from: DevPreview, team: ConfidentialClusters, pull: 1962}
  ConfigurablePKI: {from: TechPreview, team: kube-apiserver, pull: 1882}
  DRAPartitionableDevices: {from: TechPreview, scope: Kubernetes, team: Node, kep: 4815}
  DualReplica: {from: Default, team: Two Node Fencing, pull: 1675}
  EVPN: {from: Default, team: Networking/ovn-kubernetes, pull: 1862}
  ExternalOIDCExternalClaimsSourcing: {from: DevPreview, team: authentication, pull: 1907}
  ExternalOIDCWithUpstreamParity: {from: TechPreview, team: authentication, pull: 1763}
  InsightsConfig: {from: Default, team: insights}
  InsightsOnDemandDataGather: {from: Default, team: insights}
  MachineAPIMigration: {from: TechPreview, team: Cloud Compute / Cluster API Providers, pull: 1465}
  MachineAPIMigrationAWS: {from: TechPreview, team: Cloud Compute / Cluster API Providers, pull: 1465}
  MachineAPIMigrationOpenStack: {from: TechPreview, team: Cloud Compute / OpenStack Provider, pull: 1465}
  MachineAPIMigrationVSphere: {from: DevPreview, team: SPLAT, pull: 1465}
  ManagedBootImagesCPMS: {from: Default, team: MachineConfigOperator, pull: 1818}
  MutableCSINodeAllocatableCount: {from: Default, scope: Kubernetes, team: Storage / Kubernetes External Components, kep: 4876}
  NetworkConnect: {from: DevPreview, team: Networking/ovn-kubernetes, link: "https://github.com/ovn-kubernetes/ovn-kubernetes/pull/5246"}
  NewOLMBoxCutterRuntime: {from: TechPreview, hosted: Nowhere, team: olm, pull: 1890}
  NewOLMConfigAPI: {from: TechPreview, hosted: Nowhere, team: olm, pull: 1915}
  NoOverlayMode: {from: TechPreview, team: Networking/ovn-kubernetes, pull: 1859}
  NoRegistryClusterInstall: {from: Default, hosted: Nowhere, team: Installer / Agent based installation, pull: 1821}
  TLSAdherence: {from: TechPreview, team: HPCASE / TLS Adherence, pull: 1910}
  VSphereHostVMGroupZonal: {from: Default, team: splat, pull: 1677}
  VSphereMultiVCenterDay2: {from: DevPreview, team: splat, pull: 1961}
  AdditionalRoutingCapabilities: ~
  AdminNetworkPolicy: ~
  AlibabaPlatform: ~
  CPMSMachineNamePrefix: ~
  GCPClusterHostedDNS: ~
  GCPClusterHostedDNSInstall: ~
  GatewayAPI: ~
  GatewayAPIController: ~
  HighlyAvailableArbiter: ~
  ImageVolume: ~
  MachineConfigNodes: ~
  ManagedBootImages: ~
  ManagedBootImagesAWS: ~
  ManagedBootImagesAzure: ~
  ManagedBootImagesvSphere: ~
  NetworkDiagnosticsConfig: ~
  NetworkLiveMigration: ~
  NetworkSegmentation: ~
  PinnedImages: ~
  PreconfiguredUDNAddresses: ~
  ProcMountType: ~
  RouteAdvertisements: ~
  TranslateStreamCloseWebsocketRequests: ~
  VolumeAttributesClass: ~

kubernetesGates:
  AggregatedDiscoveryRemoveBetaType: Deprecated on locked
  AllowOverwriteTerminationGracePeriodSeconds: Deprecated off locked
  AuthorizePodWebsocketUpgradeCreatePermission: Beta on
  CRDObservedGenerationTracking: Beta off
  CSIServiceAccountTokenSecrets: Beta on
  ChangeContainerStatusOnKubeletRestart: Deprecated off
  ClearingNominatedNodeNameAfterBinding: Beta on
  CloudControllerManagerWatchBasedRoutesReconciliation: Alpha off
  ConstrainedImpersonation: Alpha off
  ContainerRestartRules: Beta on
  DRADeviceTaintRules: Alpha off
  DeploymentReplicaSetTerminatingReplicas: Beta on
  DisableAllocatorDualWrite: GA on locked
  DynamicResourceAllocation: GA on locked
  EnvFiles: Beta on
  ExecProbeTimeout: GA on locked
  GangScheduling: Alpha off
  GenericWorkload: Alpha off
  HPAConfigurableTolerance: Beta on
  HostnameOverride: Beta on
  ImageMaximumGCAge: GA on locked
  ImageVolume: Beta on
  InOrderInformersBatchProcess: Beta on
  InPlacePodLevelResourcesVerticalScaling: Alpha off
  InPlacePodVerticalScaling: GA on locked
  InformerResourceVersion: GA on
  JobManagedBy: GA on locked
  KubeletCrashLoopBackOffMax: Beta on
  KubeletEnsureSecretPulledImages: Beta on
  MaxUnavailableStatefulSet: Beta off
  MutableCSINodeAllocatableCount: Beta on
  MutablePVNodeAffinity: Alpha off
  MutablePodResourcesForSuspendedJobs: Alpha off
  MutableSchedulingDirectivesForSuspendedJobs: Alpha off
  NodeDeclaredFeatures: Alpha off
  NominatedNodeNameForExpectation: Beta on
  OpportunisticBatching: Beta on
  PodCertificateRequest: Beta off
  PodObservedGenerationTracking: GA on locked
  PodTopologyLabelsAdmission: Beta on
  PreferSameTrafficDistribution: GA on locked
  RestartAllContainersOnContainerExits: Alpha off
  StorageVersionMigrator: Beta off
  StructuredAuthenticationConfigurationJWKSMetrics: Beta on
  SupplementalGroupsPolicy: GA on locked
  SystemdWatchdog: GA on locked
  TaintTolerationComparisonOperators: Alpha off
  UserNamespacesHostNetworkSupport: Alpha off
  VolumeLimitScaling: Alpha off
  WatchListClient: Beta on
  AllowServiceLBStatusOnNonLB: ~
  ComponentSLIs: ~
  CronJobsScheduledAnnotation: ~
  LoadBalancerIPMode: ~
  PodIndexLabel: ~
  ProbeHostPodSecurityStandards: ~
  SizeMemoryBackedVolumes: ~
  StatefulSetAutoDeletePVC: ~
  StrictCostEnforcementForVAP: ~
  StrictCostEnforcementForWebhooks: ~
  UserNamespacesPodSecurityStandards: ~

gateDependencies:
  AuthorizeNodeWithSelectors: [AuthorizeWithSelectors]
  ClusterTrustBundleProjection: [ClusterTrustBundle]
  DRAAdminAccess: [DynamicResourceAllocation]
  DRAConsumableCapacity: [DynamicResourceAllocation]
  DRADeviceBindingConditions: [DRAResourceClaimDeviceStatus, DynamicResourceAllocation]
  DRADeviceTaintRules: [DRADeviceTaints]
  DRADeviceTaints: [DynamicResourceAllocation]
  DRAExtendedResource: [DynamicResourceAllocation]
  DRAPartitionableDevices: [DynamicResourceAllocation]
  DRAPrioritizedList: [DynamicResourceAllocation]
  DRASchedulerFilterTimeout: [DynamicResourceAllocation]
  DeclarativeValidationTakeover: [DeclarativeValidation]
  DisableAllocatorDualWrite: [MultiCIDRServiceAllocator]
  GangScheduling: [GenericWorkload]
  GracefulNodeShutdownBasedOnPodPriority: [GracefulNodeShutdown]
  InPlacePodLevelResourcesVerticalScaling: [InPlacePodVerticalScaling, NodeDeclaredFeatures, PodLevelResources]
  InPlacePodVerticalScalingAllocatedStatus: [InPlacePodVerticalScaling]
  InPlacePodVerticalScalingExclusiveCPUs: [InPlacePodVerticalScaling]
  InPlacePodVerticalScalingExclusiveMemory: [InPlacePodVerticalScaling, MemoryManager]
  MatchLabelKeysInPodTopologySpreadSelectorMerge: [MatchLabelKeysInPodTopologySpread]
  PodCertificateRequest: [AuthorizeNodeWithSelectors]
  PodLifecycleSleepActionAllowZero: [PodLifecycleSleepAction]
  ProcMountType: [UserNamespacesSupport]
  ResourceHealthStatus: [DynamicResourceAllocation]
  RestartAllContainersOnContainerExits: [ContainerRestartRules, NodeDeclaredFeatures]
  ServiceAccountTokenNodeBinding: [ServiceAccountTokenNodeBindingValidation]
  StorageVersionAPI: [APIServerIdentity]
  StructuredAuthenticationConfigurationEgressSelector: [StructuredAuthenticationConfiguration]
  StructuredAuthenticationConfigurationJWKSMetrics: [StructuredAuthenticationConfiguration]
  UnknownVersionInteroperabilityProxy: [APIServerIdentity]
  UserNamespacesHostNetworkSupport: [UserNamespacesSupport]
  WindowsCPUAndMemoryAffinity: [MemoryManager]
  WindowsGracefulNodeShutdown: [GracefulNodeShutdown]

extensions: [ipsec, kerberos, kernel-devel, sandboxed-containers, sysstat, two-node-ha, usbguard]

cipherNames:
  ECDHE-RSA-DES-CBC3-SHA: TLS_ECDHE_RSA_WITH_3DES_EDE_CBC_SHA

kubeletDefaults:
  worker:
    systemReservedCgroup: /system.slice
    enforceNodeAllocatable: [pods, system-reserved-compressible]

baseTemplate:
  all:
    ovs-configuration.service: unit text enabled:ovn
  Azure:
    ovs-configuration.service: unit text enabled:ovn
  DualReplica/master:
    /etc/sudoers.d/hacluster-taint: file 0440
    /etc/node-sizing-enabled.env: file 0644
    /usr/local/bin/taint-fenced-node.sh: file 0755
    /var/lib/pacemaker/alerts/tnf-taint-alert.sh: file 0755
    /var/lib/pacemaker/alerts/tnf-untaint-alert.sh: file 0755
    /usr/local/bin/untaint-fenced-node.sh: file 0755
    corosync.service: unit 10-after-ovs-configuration.conf
    ovs-configuration.service: unit 10-skip-rerun.conf
    taint-node@.service: unit text
    untaint-node@.service: unit text

kubeletTemplate:
  all:
    kubelet.service: unit text enabled from ipv6First dualStack platform

changes:
  files:
    /etc/iri-registry: ["Restart:iri-registry.service"]
    /etc/kubernetes/credential-providers: ["Restart:kubelet.service"]
    /etc/pki/ca-trust/source/anchors/iri-root-ca.crt: ["Restart:coreos-update-ca-trust.service"]
    /etc/systemd/system/kubelet.service.d/40-kubelet-crio-image-credential-provider.conf:
      [DaemonReload, "Restart:kubelet.service"]
    /usr/local/bin/load-registry-image.sh: ["Restart:iri-registry.service"]
  units:
    iri-registry.service: [DaemonReload, "Restart:iri-registry.service"]

tuning:
  setsMinimumGoThreads: true
  setsStalldBackend: true
  hasDraMode: true

upgrade:
  lowestPatch: 6
  acks:
    ack-4.21-boot-image-opt-out-in-4.22: bootImagesOnAzureOrVSphere
  notes:
    - Workers hold system daemons to their reserved CPU when it is contended.
    - The masters of a two-node cluster get grace periods for shutdown.
    - The operator starts to update boot images on Azure and vSphere.
    - Credential providers and the internal registry change without a reboot.

admissionBehaviours:
  relaxesUserNamespacesByGate: false
adjusters:
  - name: vertical-pod-autoscaler
    topology: hosted
    namespace: openshift-vertical-pod-autoscaler
    labels: {k8s-app: vertical-pod-autoscaler-operator}
    nodeSelector: {kubernetes.io/os: linux, node-role.kubernetes.io/master: "*"}
    remove: [node-role.kubernetes.io/master]
initialAdjusters:
  - name: vertical-pod-autoscaler
    topology: hosted
    namespace: openshift-vertical-pod-autoscaler
    labels: {k8s-app: vertical-pod-autoscaler-operator}
    nodeSelector: {node-role.kubernetes.io/master: "*"}
    remove: [node-role.kubernetes.io/master]
