# OpenShift 4.21: what differs from 4.20. docs/releases.md describes the format.
sources:
  openshift/api: 1cb630ce7109e6c4780332bb8140c8c4f7157426
  openshift/machine-config-operator: db84d8368ef78e50f3bc0961dcf2b27a7975e053
  openshift/microshift: 473c3de15d9aeeb399aa95250672c07655554015
  openshift/cluster-kube-apiserver-operator: dc1c217c263c
  openshift/hypershift: 3ee9615567acffaf3e3ee25c2ca2942d650565cf
  openshift/kubernetes: not recorded
  openshift/apiserver-library-go: not recorded
  openshift/cluster-policy-controller: not recorded
  openshift/cluster-node-tuning-operator: not recorded
  openshift/cluster-version-operator: not recorded
  openshift/cincinnati-graph-data: not recorded
  coreos/butane: not recorded
  coreos/ignition: not recorded

kubernetes: "1.34"
kubeletLag: {supported: 1, next: 2}

behaviours:
  gateManifestsHaveTimestamp: false
  addsUpgradeGuardConfigs: false
  templatesCarryOsImage: false
  forbidsSwapSettings: true
  managesAzureBootImages: true

gates:
  AWSDedicatedHosts: {from: TechPreview, team: splat, pull: 1781}
  AWSDualStackInstall: {from: TechPreview, team: Installer, pull: 1806}
  AzureDualStackInstall: {from: TechPreview, team: Installer, pull: 1806}
  BootImageSkewEnforcement: {from: TechPreview, team: MachineConfigOperator, pull: 1761}
  CBORServingAndStorage: {from: TechPreview, scope: Kubernetes, team: kube-apiserver, kep: 4222}
  CRDCompatibilityRequirementOperator: {from: TechPreview, team: Cloud Compute / Cluster API Providers, pull: 1845}
  ClientsAllowCBOR: {from: Nowhere, scope: Kubernetes, team: kube-apiserver, kep: 4222}
  ClientsPreferCBOR: {from: TechPreview, scope: Kubernetes, team: kube-apiserver, kep: 4222}
  ClusterAPIMachineManagement: {from: TechPreview, team: Cloud Compute / Cluster API Providers, pull: 1465}
  ClusterAPIMachineManagementVSphere: {from: DevPreview, team: SPLAT, pull: 1465}
  EventTTL: {from: Default, team: kube-apiserver, pull: 1857}
  GCPClusterHostedDNSInstall: {from: Default, team: Installer, pull: 1468}
  GCPDualStackInstall: {from: TechPreview, team: Installer, pull: 1806}
  HyperShiftOnlyDynamicResourceAllocation: {from: Nowhere, hosted: Default, team: hypershift, kep: 4381}
  ImageStreamImportMode: {from: Default, team: Multi-Arch}
  IngressControllerDynamicConfigurationManager: {from: TechPreview, team: Networking/router, pull: 1687}
  KMSEncryption: {from: TechPreview, team: kube-apiserver, pull: 1900}
  KMSEncryptionProvider: {from: DevPreview, team: kube-apiserver, pull: 1682}
  ManagedBootImagesAzure: {from: Default, team: MachineConfigOperator, pull: 1761}
  ManagedBootImagesCPMS: {from: TechPreview, team: MachineConfigOperator, pull: 1818}
  ManagedBootImagesvSphere: {from: Default, team: MachineConfigOperator, pull: 1496}
  MutableCSINodeAllocatableCount: {from: TechPreview, scope: Kubernetes, team: Storage / Kubernetes External Components, kep: 4876}
  NewOLMBoxCutterRuntime: {from: Nowhere, team: olm, pull: 1890}
  NewOLMOwnSingleNamespace: {from: TechPreview, hosted: Nowhere, team: olm, pull: 1849}
  NewOLMWebhookProviderOpenshiftServiceCA: {from: Default, hosted: Nowhere, team: olm, pull: 1844}
  NoRegistryClusterInstall: {from: TechPreview, hosted: Nowhere, team: Installer / Agent based installation, pull: 1821}
  OSStreams: {from: TechPreview, team: MachineConfigOperator, pull: 1874}
  OnPremDNSRecords: {from: TechPreview, team: Networking / On-Prem DNS, pull: 1803}
  ProvisioningRequestAvailable: {from: DevPreview, team: Cluster Autoscaler, pull: 1752}
  SigstoreImageVerificationPKI: {from: Default, team: node, pull: 1658}
  VSphereMixedNodeEnv: {from: TechPreview, team: splat, pull: 1772}
  VolumeAttributesClass: {from: Default, scope: Kubernetes, team: Storage / Kubernetes External Components, kep: 3751}
  DynamicResourceAllocation: ~
  IngressControllerLBSubnetsAWS: ~
  InsightsConfigAPI: ~
  NoRegistryClusterOperations: ~
  NodeSwap: ~
  SetEIPForNLBIngressController: ~

kubernetesGates:
  APIServerTracing: GA on locked
  AnonymousAuthConfigurableEndpoints: GA on locked
  AuthorizeNodeWithSelectors: GA on locked
  AuthorizeWithSelectors: GA on locked
  ClearingNominatedNodeNameAfterBinding: Alpha off
  ConsistentListFromCache: GA on locked
  ContainerRestartRules: Alpha off
  DRAAdminAccess: Beta on
  DRAConsumableCapacity: Alpha off
  DRADeviceBindingConditions: Alpha off
  DRAExtendedResource: Alpha off
  DRAPrioritizedList: Beta on
  DRASchedulerFilterTimeout: Beta on
  DetectCacheInconsistency: Beta on
  DisableAllocatorDualWrite: GA on
  DynamicResourceAllocation: GA on
  EnvFiles: Alpha off
  ExternalServiceAccountTokenSigner: Beta on
  HostnameOverride: Alpha off
  InPlacePodVerticalScalingExclusiveMemory: Alpha off
  JobPodReplacementPolicy: GA on locked
  KubeletCgroupDriverFromCRI: GA on locked
  KubeletPSI: Beta on
  KubeletPodResourcesDynamicResources: Beta on
  KubeletPodResourcesGet: Beta on
  KubeletPodResourcesListUseActivePods: Deprecated on
  KubeletServiceAccountTokenForCredentialProviders: Beta on
  KubeletTracing: GA on locked
  ListFromCacheSnapshot: Beta on
  MatchLabelKeysInPodTopologySpreadSelectorMerge: Beta on
  MultiCIDRServiceAllocator: GA on locked
  MutableCSINodeAllocatableCount: Beta off
  MutatingAdmissionPolicy: Beta off
  NodeSwap: GA on locked
  NominatedNodeNameForExpectation: Alpha off
  OrderedNamespaceDeletion: GA on locked
  PodCertificateRequest: Alpha off
  PodLevelResources: Beta on
  PodLifecycleSleepAction: GA on locked
  PodLifecycleSleepActionAllowZero: GA on locked
  PodObservedGenerationTracking: Beta on
  PreferSameTrafficDistribution: Beta on
  PreventStaticPodAPIReferences: Beta on
  ProbeHostPodSecurityStandards: GA on locked
  RecoverVolumeExpansionFailure: GA on locked
  RelaxedDNSSearchValidation: GA on locked
  RelaxedEnvironmentVariableValidation: GA on locked
  RelaxedServiceNameValidation: Alpha off
  ResilientWatchCacheInitialization: GA on locked
  SchedulerAsyncAPICalls: Beta off
  SchedulerQueueingHints: GA on locked
  SeparateTaintEvictionController: GA on locked
  SizeBasedListCostEstimate: Beta on
  StatefulSetSemanticRevisionComparison: Beta on
  StreamingCollectionEncodingToJSON: GA on locked
  StreamingCollectionEncodingToProtobuf: GA on locked
  StructuredAuthenticationConfiguration: GA on locked
  StructuredAuthenticationConfigurationEgressSelector: Beta on
  TokenRequestServiceAccountUIDValidation: Beta on
  VolumeAttributesClass: GA on
  WatchList: Beta on
  WinDSR: GA on locked
  WinOverlay: GA on locked
  WindowsGracefulNodeShutdown: Beta on
  DevicePluginCDIDevices: ~
  ElasticIndexedJob: ~
  LegacySidecarContainers: ~
  PodDisruptionConditions: ~
  StatefulSetStartOrdinal: ~

cgroupArguments:
  v2: [systemd.unified_cgroup_hierarchy=1, "cgroup_no_v1=\"all\""]

kubeletDefaults:
  all:
    memorySwap:
      swapBehavior: NoSwap
  master:
    failSwapOn: true
  worker:
    failSwapOn: false
  arbiter:
    failSwapOn: true

nodeSizingText:
  worker: "NODE_SIZING_ENABLED=true\nSYSTEM_RESERVED_MEMORY=1Gi\nSYSTEM_RESERVED_CPU=500m\nSYSTEM_RESERVED_ES=1Gi"
  arbiter: "NODE_SIZING_ENABLED=false\nSYSTEM_RESERVED_MEMORY=1Gi\nSYSTEM_RESERVED_CPU=500m\nSYSTEM_RESERVED_ES=1Gi\n"

baseTemplate:
  on-prem:
    /etc/kubernetes/static-pod-resources/coredns/Corefile.tmpl: file 0644 from externalDnsRecords baseDomain ingressVips apiVips
  Azure:
    azure-update-dns.service: unit text enabled:clusterHostedDns
  DualReplica/master:
    /usr/local/bin/fencing_validator: file 0755

tuning:
  needsDefaultHugePageSize: true
  setsExecAffinity: true

upgrade:
  lowestPatch: 15
  checks: [upgrade-image-policy-name]
  acks:
    ack-4.20-sigstore-in-4.21: digestMirrors
  notes:
    - Workers tolerate swap, and read kubelet drop-ins from /etc/openshift/kubelet.conf.d.
    - A KubeletConfig may no longer set failSwapOn or swapBehavior.
    - New installs size reservations automatically on workers, and lose psi=0. An upgraded cluster stays as it was.
    - CRI-O's template turns short-name mode off, and no longer limits open files. An upgraded cluster keeps the limit.
    - Release images need Sigstore signatures, also in mirrors.

safeSysctls:
  net.ipv4.ip_local_reserved_ports: true
  net.ipv4.tcp_rmem: true
  net.ipv4.tcp_wmem: true
