# OpenShift 4.20: what differs from 4.19. docs/releases.md describes the format.
sources:
  openshift/api: 05da40ea98557f8351483a39db3d0e7d9076bc8f
  openshift/machine-config-operator: afed09939d80d86cafd38e9f733cc49ed16af092
  openshift/microshift: 78a395343031f8800b7139df070665e03b42f934
  openshift/cluster-kube-apiserver-operator: e9accf887ef1
  openshift/hypershift: 3ee9615567acffaf3e3ee25c2ca2942d650565cf
  openshift/kubernetes: not recorded
  openshift/apiserver-library-go: not recorded
  openshift/cluster-policy-controller: not recorded
  openshift/cluster-node-tuning-operator: not recorded
  openshift/cluster-version-operator: not recorded
  openshift/cincinnati-graph-data: not recorded
  coreos/butane: not recorded
  coreos/ignition: not recorded

kubernetes: "1.33"
kubeletLag: {supported: 2, next: 1}

behaviours:
  emptyCustomPublishesNothing: false
  laterFileResetsCompression: true
  kubeletTakesNumbersAsText: true
  addsUpgradeGuardConfigs: true
  checksRoutePaths: true
  managesVSphereBootImages: true
  guardsServiceCidrs: true
  guardsDefaultNetwork: true
  guardsExperimentalGatewayDefinitions: false

gates:
  AWSClusterHostedDNSInstall: {from: TechPreview, team: Installer, pull: 1468}
  AWSDedicatedHosts: {from: TechPreview, team: Installer, pull: 1781}
  AWSServiceLBNetworkSecurityGroup: {from: TechPreview, team: Cloud Compute / Cloud Controller Manager, pull: 1802}
  AzureClusterHostedDNSInstall: {from: TechPreview, team: Installer, pull: 1468}
  AzureDedicatedHosts: {from: TechPreview, team: installer, pull: 1783}
  AzureMultiDisk: {from: TechPreview, team: splat, pull: 1779}
  BootImageSkewEnforcement: {from: DevPreview, team: MachineConfigOperator, pull: 1761}
  ClusterVersionOperatorConfiguration: {from: TechPreview, team: Cluster Version Operator, pull: 1492}
  DualReplica: {from: TechPreview, team: Two Node Fencing, pull: 1675}
  ExternalOIDC: {from: Default, team: authentication, pull: 1596}
  ExternalOIDCWithUIDAndExtraClaimMappings: {from: Default, team: authentication, pull: 1777}
  ExternalSnapshotMetadata: {from: DevPreview, scope: Kubernetes, team: Storage / Kubernetes External Components, kep: 3314}
  GCPClusterHostedDNSInstall: {from: TechPreview, team: Installer, pull: 1468}
  GCPCustomAPIEndpointsInstall: {from: TechPreview, team: Installer, pull: 1492}
  GatewayAPIWithoutOLM: {from: Default, team: Routing, pull: 1933}
  HighlyAvailableArbiter: {from: Default, team: Two Node with Arbiter, pull: 1674}
  ImageModeStatusReporting: {from: TechPreview, team: MachineConfigOperator, pull: 1809}
  ImageVolume: {from: Default, scope: Kubernetes, team: Node, pull: 1792}
  IrreconcilableMachineConfig: {from: TechPreview, team: MachineConfigOperator, pull: 1785}
  ManagedBootImagesAzure: {from: TechPreview, team: MachineConfigOperator, pull: 1761}
  ManagedBootImagesvSphere: {from: TechPreview, team: MachineConfigOperator, pull: 1496}
  MultiDiskSetup: {from: TechPreview, team: splat, pull: 1805}
  MutatingAdmissionPolicy: {from: TechPreview, scope: Kubernetes, team: kube-apiserver, kep: 3962}
  NewOLMWebhookProviderOpenshiftServiceCA: {from: TechPreview, hosted: Nowhere, team: olm, pull: 1799}
  NoRegistryClusterOperations: {from: TechPreview, hosted: Nowhere, team: Installer / Agent based installation, pull: 1821}
  PreconfiguredUDNAddresses: {from: Default, team: Networking/ovn-kubernetes, pull: 1793}
  ProcMountType: {from: Default, scope: Kubernetes, team: Node, kep: 4265}
  RouteAdvertisements: {from: Default, team: Networking/ovn-kubernetes}
  SELinuxMount: {from: TechPreview, scope: Kubernetes, team: Storage / Kubernetes, kep: 1710}
  SigstoreImageVerification: {from: Default, team: node}
  SigstoreImageVerificationPKI: {from: TechPreview, team: node, pull: 1658}
  StoragePerformantSecurityPolicy: {from: Default, team: Storage / Kubernetes External Components, pull: 1804}
  UpgradeStatus: {from: Default, team: Cluster Version Operator}
  UserNamespacesPodSecurityStandards: {from: Default, scope: Kubernetes, team: Node, kep: 127}
  UserNamespacesSupport: {from: Default, scope: Kubernetes, team: Node, kep: 127}
  VSphereMixedNodeEnv: {from: DevPreview, team: splat, pull: 1772}
  VSphereMultiDisk: {from: Default, team: splat, pull: 1709}
  VSphereMultiNetworks: {from: Default, team: SPLAT}
  AWSEFSDriverVolumeMetrics: ~
  BareMetalLoadBalancer: ~
  ChunkSizeMiB: ~
  CloudDualStackNodeIPs: ~
  DisableKubeletCloudCredentialProviders: ~
  GCPLabelsTags: ~
  HardwareSpeed: ~
  InsightsRuntimeExtractor: ~
  MachineAPIProviderOpenStack: ~
  MultiArchInstallAWS: ~
  MultiArchInstallGCP: ~
  NodeDisruptionPolicy: ~
  OnClusterBuild: ~
  PersistentIPsForVirtualization: ~
  PlatformOperators: ~
  PrivateHostedZoneAWS: ~
  SELinuxChangePolicy: ~
  StreamingCollectionEncodingToJSON: ~
  StreamingCollectionEncodingToProtobuf: ~
  VSphereDriverConfiguration: ~
  VSphereMultiVCenters: ~
  ValidatingAdmissionPolicy: ~

kubernetesGates:
  AggregatedDiscoveryRemoveBetaType: Deprecated on
  AllowParsingUserUIDFromCertAuth: Beta on
  AnyVolumeDataSource: GA on locked
  BtreeWatchCache: GA on locked
  CPUManagerPolicyOptions: GA on locked
  CRDValidationRatcheting: GA on locked
  CSIMigrationPortworx: GA on locked
  ClusterTrustBundle: Beta off
  ClusterTrustBundleProjection: Beta off
  ContainerStopSignals: Alpha off
  CoordinatedLeaderElection: Beta off
  DRADeviceTaints: Alpha off
  DRAPartitionableDevices: Alpha off
  DRAPrioritizedList: Alpha off
  DRAResourceClaimDeviceStatus: Beta on
  DeclarativeValidation: Beta on
  DeclarativeValidationTakeover: Beta off
  DeploymentReplicaSetTerminatingReplicas: Alpha off
  DisableAllocatorDualWrite: Beta off
  DisableCPUQuotaWithExclusiveCPUs: Beta on
  DisableNodeKubeProxyVersion: Deprecated on
  GitRepoVolumeDriver: Deprecated off
  HPAConfigurableTolerance: Alpha off
  HonorPVReclaimPolicy: GA on locked
  ImageVolume: Beta off
  InOrderInformers: Beta on
  InPlacePodVerticalScaling: Beta on
  InPlacePodVerticalScalingAllocatedStatus: Deprecated off
  JobBackoffLimitPerIndex: GA on locked
  JobSuccessPolicy: GA on locked
  KubeletEnsureSecretPulledImages: Alpha off
  KubeletFineGrainedAuthz: Beta on
  KubeletPSI: Alpha off
  KubeletServiceAccountTokenForCredentialProviders: Alpha off
  LegacySidecarContainers: Deprecated off
  ListFromCacheSnapshot: Alpha off
  MatchLabelKeysInPodAffinity: GA on locked
  MultiCIDRServiceAllocator: GA on
  MutableCSINodeAllocatableCount: Alpha off
  NFTablesProxyMode: GA on locked
  NodeInclusionPolicyInPodTopologySpread: GA on locked
  OrderedNamespaceDeletion: Beta on
  PodLifecycleSleepActionAllowZero: Beta on
  PodObservedGenerationTracking: Alpha off
  PodTopologyLabelsAdmission: Alpha off
  PreferSameTrafficDistribution: Alpha off
  ProcMountType: Beta on
  RecursiveReadOnlyMounts: GA on locked
  ReduceDefaultCrashLoopBackOffDecay: Alpha off
  RelaxedDNSSearchValidation: Beta on
  RemoteRequestHeaderUID: Beta on
  SELinuxChangePolicy: Beta on
  SELinuxMount: Beta off
  SchedulerAsyncPreemption: Beta on
  SchedulerPopFromBackoffQ: Beta on
  SeparateCacheWatchRPC: Deprecated off
  ServiceAccountNodeAudienceRestriction: Beta on
  ServiceAccountTokenNodeBinding: GA on locked
  ServiceTrafficDistribution: GA on locked
  SidecarContainers: GA on locked
  StorageCapacityScoring: Alpha off
  StorageNamespaceIndex: Deprecated on
  StoragePerformantSecurityPolicy: Alpha off
  StreamingCollectionEncodingToJSON: Beta on
  StreamingCollectionEncodingToProtobuf: Beta on
  StrictIPCIDRValidation: Alpha off
  SupplementalGroupsPolicy: Beta on
  TopologyAwareHints: GA on locked
  UserNamespacesSupport: Beta on
  WatchFromStorageWithoutResourceVersion: Deprecated off locked
  WatchList: Beta off
  WinDSR: Beta on
  WindowsHostNetwork: Deprecated off
  APIListChunking: ~
  AdmissionWebhookMatchConditions: ~
  AggregatedDiscoveryEndpoint: ~
  AppArmor: ~
  AppArmorFields: ~
  CPUManager: ~
  DisableCloudProviders: ~
  DisableKubeletCloudCredentialProviders: ~
  EfficientWatchResumption: ~
  JobPodFailurePolicy: ~
  KubeProxyDrainingTerminatingNodes: ~
  PDBUnhealthyPodEvictionPolicy: ~
  PersistentVolumeLastPhaseTransitionTime: ~
  RemainingItemCount: ~
  VolumeCapacityPriority: ~
  WatchBookmark: ~

kubeletFields:
  imagePullCredentialsVerificationPolicy: string
  preloadedImagesVerificationAllowlist: list of string
  mergeDefaultEvictionSettings: bool pointer
  userNamespaces: object pointer
  userNamespaces.idsPerPod: int64 pointer

baseTemplate:
  all:
    chrony-wait.service: unit 10-skip-on-first-join.conf
  on-prem:
    /etc/kubernetes/manifests/keepalived.yaml: ~
    /etc/kubernetes/disabled-manifests/keepalived.yaml: ~
  on-prem/master:
    /etc/kubernetes/manifests/keepalived.yaml: file 0644 if:managedLoadBalancer from apiVips ingressVips topology
    /etc/kubernetes/disabled-manifests/keepalived.yaml: file 0644 if:!managedLoadBalancer from apiVips ingressVips topology
  on-prem/worker:
    /etc/kubernetes/manifests/keepalived.yaml: file 0644 if:managedLoadBalancer from apiVips ingressVips topology
    /etc/kubernetes/disabled-manifests/keepalived.yaml: file 0644 if:!managedLoadBalancer from apiVips ingressVips topology
  on-prem/arbiter:
    /etc/kubernetes/static-pod-resources/haproxy/haproxy.cfg.tmpl: ~
    /etc/kubernetes/manifests/haproxy.yaml: ~
    /etc/kubernetes/disabled-manifests/haproxy.yaml: ~
  cloud-dns:
    /usr/local/bin/update-dns-server: file 0755
  AWS:
    aws-update-dns.service: unit text enabled:clusterHostedDns
  Azure/arbiter:
    /etc/kubernetes/manifests/apiserver-watcher.yaml: ~
    /opt/libexec/openshift-azure-routes.sh: ~
    openshift-azure-routes.path: ~
    openshift-azure-routes.service: ~
  GCP:
    /usr/local/bin/update-dns-server: ~
  GCP/arbiter:
    /etc/kubernetes/manifests/apiserver-watcher.yaml: ~
    /opt/libexec/openshift-gcp-routes.sh: ~
    gcp-routes.service: ~
    openshift-gcp-routes.service: ~
  SingleReplica/arbiter:
    /etc/NetworkManager/dispatcher.d/forcedns-rhel9-fix: ~

changes:
  honoursDrainOverride: false

tuning:
  rpsFollowsRealTimeHint: false
  controlPlaneLabel: node-role.kubernetes.io/control-plane

upgrade:
  lowestPatch: 15
  checks: [upgrade-cgroup-v1]
  deletedConfigs: [00-override-POOL-generated-crio-default-container-runtime]
  acks:
    ack-4.19-admissionregistration-v1beta1-api-removals-in-4.20: always
  notes:
    - Two MachineConfigs appear that keep auto sizing off and CRI-O's limit of open files at 1048576.
    - The MachineConfig that kept runc as the runtime is deleted, so crun takes over.
    - The ConfigMap image-registry-override-drain no longer prevents a drain.

admissionBehaviours:
  hasStoragePolicyPlugin: true
  recordsSccSubjectType: true
sccVolumes: [configMap, csi, downwardAPI, emptyDir, ephemeral, image, persistentVolumeClaim, projected, secret]
sccsForEveryone: [restricted-v2, restricted-v3]
sccs:
  nested-container:
    userNamespaceLevel: RequirePodLevel
    runAsUser: {type: MustRunAsRange, uidRangeMin: 0, uidRangeMax: 65534}
    fsGroup: {type: MustRunAs, ranges: [{min: 0, max: 65534}]}
    supplementalGroups: {type: MustRunAs, ranges: [{min: 0, max: 65534}]}
    seLinuxContext: {type: MustRunAs, seLinuxOptions: {type: container_engine_t}}
    allowedCapabilities: [SETUID, SETGID]
    seccompProfiles: ["*"]
  restricted-v3:
    traits: [projectLabel, hardened]
    userNamespaceLevel: RequirePodLevel
    runAsUser: {type: MustRunAsRange, uidRangeMin: 1000, uidRangeMax: 65534}
    fsGroup: {type: MustRunAs, ranges: [{min: 1000, max: 65534}]}
    supplementalGroups: {type: MustRunAs, ranges: [{min: 1000, max: 65534}]}
