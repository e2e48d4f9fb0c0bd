# OpenShift 4.19: what differs from 4.18. docs/releases.md describes the format.
sources:
  openshift/api: 1ebdd7bba8e6c503a1f61c6d467ed877783826e1
  openshift/machine-config-operator: 1a6905d980fd4c4f3869492b98cb696f09a46cff
  openshift/microshift: d4b43f374a5bc0e0f44c07ff773061e27c7f2a08
  openshift/cluster-kube-apiserver-operator: 1b48403438c3
  openshift/hypershift: 3ee9615567acffaf3e3ee25c2ca2942d650565cf
  openshift/kubernetes: not recorded
  openshift/apiserver-library-go: not recorded
  openshift/cluster-policy-controller: not recorded
  openshift/cluster-node-tuning-operator: not recorded
  openshift/cluster-version-operator: not recorded
  openshift/cincinnati-graph-data: not recorded
  coreos/butane: not recorded
  coreos/ignition: not recorded

kubernetes: "1.32"
kubeletLag: {supported: 1, next: 2}

behaviours:
  enforcesMinimumKubelet: true
  allowsModernTls: true
  allowsArbiterPool: true
  guardsGatewayDefinitions: true
  guardsExperimentalGatewayDefinitions: true

gates:
  AdditionalRoutingCapabilities: {from: Default, team: Networking/cluster-network-operator}
  CPMSMachineNamePrefix: {from: Default, team: Cloud Compute / ControlPlaneMachineSet, pull: 1714}
  ClusterAPIInstallIBMCloud: {from: TechPreview, team: Installer}
  ClusterVersionOperatorConfiguration: {from: DevPreview, team: Cluster Version Operator, pull: 1492}
  ConsolePluginContentSecurityPolicy: {from: Default, team: Management Console, pull: 1706}
  DualReplica: {from: DevPreview, team: Two Node Fencing, pull: 1675}
  DyanmicServiceEndpointIBMCloud: {from: TechPreview, team: Cloud Compute / IBM Provider, pull: 1712}
  Example2: {from: DevPreview, team: cluster-config}
  GCPCustomAPIEndpoints: {from: TechPreview, team: Installer, pull: 1492}
  GatewayAPI: {from: Default, team: Routing}
  GatewayAPIController: {from: Default, team: Routing, pull: 1756}
  HighlyAvailableArbiter: {from: TechPreview, team: Two Node with Arbiter, pull: 1674}
  KMSEncryptionProvider: {from: TechPreview, team: kube-apiserver, pull: 1682}
  MachineAPIMigration: {from: TechPreview, team: OCPCLOUD}
  MachineConfigNodes: {from: Default, team: MachineConfigOperator, pull: 1765}
  MetricsCollectionProfiles: {from: Default, team: Monitoring}
  NewOLMCatalogdAPIV1Metas: {from: TechPreview, hosted: Nowhere, team: olm, pull: 1749}
  NewOLMOwnSingleNamespace: {from: TechPreview, hosted: Nowhere, team: olm, pull: 1774}
  NewOLMPreflightPermissionChecks: {from: TechPreview, hosted: Nowhere, team: olm, pull: 1768}
  PinnedImages: {from: Default, team: MachineConfigOperator}
  RouteAdvertisements: {from: Default, team: Networking/ovn-kubernetes, pull: 1636}
  RouteExternalCertificate: {from: Default, team: router}
  SELinuxChangePolicy: {from: DevPreview, scope: Kubernetes, team: Storage / Kubernetes, kep: 1710}
  SELinuxMount: {from: DevPreview, scope: Kubernetes, team: Storage / Kubernetes, kep: 1710}
  ServiceAccountTokenNodeBinding: {from: Default, scope: Kubernetes, team: apiserver-auth, kep: 4193}
  ShortCertRotation: {from: Nowhere, team: kube-apiserver, pull: 1670}
  SigstoreImageVerificationPKI: {from: DevPreview, team: node, pull: 1658}
  VSphereConfigurableMaxAllowedBlockVolumesPerNode: {from: TechPreview, team: Storage / Kubernetes External Components, pull: 1748}
  VSphereHostVMGroupZonal: {from: TechPreview, team: splat, pull: 1677}
  VSphereMultiDisk: {from: TechPreview, team: splat, pull: 1709}
  CSIDriverSharedResource: ~
  VSphereControlPlaneMachineSet: ~
  VSphereStaticIPs: ~

kubernetesGates:
  AllowOverwriteTerminationGracePeriodSeconds: Deprecated off
  AllowServiceLBStatusOnNonLB: Deprecated off locked
  AllowUnsafeMalformedObjectDeletion: Alpha off
  AnonymousAuthConfigurableEndpoints: Beta on
  AuthorizeNodeWithSelectors: Beta on
  AuthorizeWithSelectors: Beta on
  BtreeWatchCache: Beta on
  CBORServingAndStorage: Alpha off
  ClientsAllowCBOR: Alpha off
  ClientsPreferCBOR: Alpha off
  ComponentFlagz: Alpha off
  ComponentSLIs: GA on locked
  ComponentStatusz: Alpha off
  CronJobsScheduledAnnotation: GA on locked
  CustomResourceFieldSelectors: GA on locked
  DRAAdminAccess: Alpha off
  DRAResourceClaimDeviceStatus: Alpha off
  DynamicResourceAllocation: Beta off
  ExternalServiceAccountTokenSigner: Alpha off
  InPlacePodVerticalScalingAllocatedStatus: Alpha off
  InPlacePodVerticalScalingExclusiveCPUs: Alpha off
  JobManagedBy: Beta on
  KubeletCrashLoopBackOffMax: Alpha off
  KubeletFineGrainedAuthz: Alpha off
  KubeletRegistrationGetOnExistsOnly: Deprecated off
  LoadBalancerIPMode: GA on locked
  MemoryManager: GA on locked
  MinimumKubeletVersion: Alpha off
  PodIndexLabel: GA on locked
  PodLevelResources: Alpha off
  PodLifecycleSleepActionAllowZero: Alpha off
  PodLogsQuerySplitStreams: Alpha off
  RecoverVolumeExpansionFailure: Beta on
  RelaxedDNSSearchValidation: Alpha off
  RelaxedEnvironmentVariableValidation: Beta on
  RemoteRequestHeaderUID: Alpha off
  ResilientWatchCacheInitialization: Beta on
  RetryGenerateName: GA on locked
  SELinuxChangePolicy: Alpha off
  SchedulerAsyncPreemption: Alpha off
  SchedulerQueueingHints: Beta on
  ServiceAccountNodeAudienceRestriction: Beta off
  ServiceAccountTokenJTI: GA on locked
  ServiceAccountTokenNodeBindingValidation: GA on locked
  ServiceAccountTokenPodNodeInfo: GA on locked
  SizeMemoryBackedVolumes: GA on locked
  StatefulSetAutoDeletePVC: GA on locked
  StrictCostEnforcementForVAP: GA on locked
  StrictCostEnforcementForWebhooks: GA on locked
  StructuredAuthorizationConfiguration: GA on locked
  SystemdWatchdog: Beta on
  TopologyManagerPolicyOptions: GA on
  WatchList: Beta on
  WindowsCPUAndMemoryAffinity: Alpha off
  WindowsGracefulNodeShutdown: Alpha off
  CloudDualStackNodeIPs: ~
  DRAControlPlaneController: ~
  HPAContainerMetrics: ~
  KMSv2: ~
  KMSv2KDF: ~
  LegacyServiceAccountTokenCleanUp: ~
  MinDomainsInPodTopologySpread: ~
  NewVolumeManagerReconstruction: ~
  NodeOutOfServiceVolumeDetach: ~
  PodHostIPs: ~
  ServerSideApply: ~
  ServerSideFieldValidation: ~
  StableLoadBalancerNodeSet: ~
  ValidatingAdmissionPolicy: ~
  ZeroLimitedNominalConcurrencyShares: ~

ignitionVersions: ["2.0.0", "2.1.0", "2.2.0", "3.0.0", "3.1.0", "3.2.0", "3.3.0", "3.4.0", "3.5.0"]
extensions: [ipsec, kerberos, kernel-devel, sandboxed-containers, sysstat, two-node-ha, usbguard, wasm]
registriesSettings: ["short-name-mode = \"\"", "additional-layer-store-auth-helper = \"\""]
templateRoles: [master, worker, arbiter]
templateTopologies: [SingleReplica, DualReplica]

cgroupArguments:
  v1: ~

kubeletFields:
  singleProcessOOMKill: bool pointer
  crashLoopBackOff: object always
  crashLoopBackOff.maxContainerRestartPeriod: duration pointer

nodeSizingText:
  arbiter: "NODE_SIZING_ENABLED=false\nSYSTEM_RESERVED_MEMORY=1Gi\nSYSTEM_RESERVED_CPU=500m\nSYSTEM_RESERVED_ES=1Gi"

baseTemplate:
  arbiter:
    /usr/local/bin/recover-kubeconfig.sh: file 0755
    rpm-ostreed.service: unit 10-mco-default-env.conf:proxy mco-controlplane-nice.conf
  on-prem:
    /etc/kubernetes/static-pod-resources/keepalived/keepalived.conf.tmpl: ~
  on-prem/master:
    /etc/kubernetes/static-pod-resources/keepalived/keepalived.conf.tmpl: file 0644 from dualStackOpenStack
  on-prem/worker:
    /etc/kubernetes/static-pod-resources/keepalived/keepalived.conf.tmpl: file 0644 from dualStackOpenStack
  on-prem/arbiter:
    /etc/kubernetes/static-pod-resources/haproxy/haproxy.cfg.tmpl: file 0644
    /etc/kubernetes/manifests/haproxy.yaml: file 0644 if:managedLoadBalancer from baseDomain apiVips
    /etc/kubernetes/disabled-manifests/haproxy.yaml: file 0644 if:!managedLoadBalancer from baseDomain apiVips
    /etc/kubernetes/static-pod-resources/keepalived/keepalived.conf.tmpl: file 0644
    /etc/kubernetes/static-pod-resources/keepalived/scripts/chk_mcs_script.sh.tmpl: file 0755
    /etc/kubernetes/static-pod-resources/keepalived/scripts/chk_ocp_script_both.sh.tmpl: file 0755
    /etc/kubernetes/static-pod-resources/keepalived/scripts/chk_ocp_script.sh.tmpl: file 0755
  Azure/arbiter:
    /etc/kubernetes/manifests/apiserver-watcher.yaml: file 0644 from apiServer
    /opt/libexec/openshift-azure-routes.sh: file 0755
    openshift-azure-routes.path: unit text enabled
    openshift-azure-routes.service: unit text disabled
  BareMetal:
    /etc/NetworkManager/dispatcher.d/30-static-dhcp: ~
    /etc/NetworkManager/dispatcher.d/30-static-dhcpv6: ~
  GCP/master:
    openshift-gcp-routes.service: unit text enabled
  GCP/arbiter:
    /etc/kubernetes/manifests/apiserver-watcher.yaml: file 0644 from apiServer
    /opt/libexec/openshift-gcp-routes.sh: file 0755
    gcp-routes.service: unit mco-disabled.conf
    openshift-gcp-routes.service: unit text enabled
  SingleReplica/arbiter:
    /etc/NetworkManager/dispatcher.d/forcedns-rhel9-fix: file 0755
  DualReplica/master:
    two-node-ha: extension
    ha-00-directories.service: unit text enabled
    ha-01-enable-services.service: unit text enabled

runtimeTemplate:
  all:
    /etc/machine-config-daemon/policy-for-old-podman.json: ~
  master:
    /etc/machine-config-daemon/policy-for-old-podman.json: file 0644
  worker:
    /etc/machine-config-daemon/policy-for-old-podman.json: file 0644

tuning:
  armBypassesIommu: false
  rpsAnnotationTurnsOff: true

upgrade:
  lowestPatch: 19
  checks: [upgrade-cgroup-v1, upgrade-rhel-node]
  acks:
    ack-4.18-kube-1.32-api-removals-in-4.19: always
    ack-4.18-boot-image-opt-out-in-4.19: bootImagesOnAwsOrGcp
    ack-4.18-aarch64-bootloader-4.19: armNodes
  notes:
    - Rendered configs move from Ignition 3.4 to 3.5.
    - There is no more cgroup v1, and no worker that runs package-based RHEL.
    - The operator starts to update boot images on AWS and GCP.

admissionBehaviours:
  checksHostUsers: true
