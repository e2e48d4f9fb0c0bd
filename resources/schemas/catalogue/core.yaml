# Written by "slipway catalogue". Do not edit it.
AWSElasticBlockStoreVolumeSource:
  fsType: {is: text}
  partition: {is: int32}
  readOnly: {is: flag}
  volumeID: {is: text, required: true}
Affinity:
  nodeAffinity: {of: NodeAffinity}
  podAffinity: {of: PodAffinity}
  podAntiAffinity: {of: PodAntiAffinity}
AppArmorProfile:
  localhostProfile: {is: text}
  type: {is: text, required: true, values: [Localhost, RuntimeDefault, Unconfined]}
AttachedVolume:
  devicePath: {is: text, required: true}
  name: {is: text, required: true}
AzureDiskVolumeSource:
  cachingMode: {is: text, default: ReadWrite, values: [None, ReadOnly, ReadWrite]}
  diskName: {is: text, required: true}
  diskURI: {is: text, required: true}
  fsType: {is: text, default: ext4}
  kind: {is: text, default: Shared, values: [Dedicated, Managed, Shared]}
  readOnly: {is: flag}
AzureFilePersistentVolumeSource:
  readOnly: {is: flag}
  secretName: {is: text, required: true}
  secretNamespace: {is: text}
  shareName: {is: text, required: true}
AzureFileVolumeSource:
  readOnly: {is: flag}
  secretName: {is: text, required: true}
  shareName: {is: text, required: true}
Binding:
  target: {of: ObjectReference, required: true, atomic: true}
CSIPersistentVolumeSource:
  controllerExpandSecretRef: {of: SecretReference, atomic: true}
  controllerPublishSecretRef: {of: SecretReference, atomic: true}
  driver: {is: text, required: true}
  fsType: {is: text}
  nodeExpandSecretRef: {of: SecretReference, atomic: true}
  nodePublishSecretRef: {of: SecretReference, atomic: true}
  nodeStageSecretRef: {of: SecretReference, atomic: true}
  readOnly: {is: flag}
  volumeAttributes: {entries: {is: text}}
  volumeHandle: {is: text, required: true}
CSIVolumeSource:
  driver: {is: text, required: true}
  fsType: {is: text}
  nodePublishSecretRef: {of: LocalObjectReference, atomic: true}
  readOnly: {is: flag}
  volumeAttributes: {entries: {is: text}}
Capabilities:
  add: {is: list, items: {is: text}}
  drop: {is: list, items: {is: text}}
CephFSPersistentVolumeSource:
  monitors: {is: list, required: true, items: {is: text}}
  path: {is: text}
  readOnly: {is: flag}
  secretFile: {is: text}
  secretRef: {of: SecretReference, atomic: true}
  user: {is: text}
CephFSVolumeSource:
  monitors: {is: list, required: true, items: {is: text}}
  path: {is: text}
  readOnly: {is: flag}
  secretFile: {is: text}
  secretRef: {of: LocalObjectReference, atomic: true}
  user: {is: text}
CinderPersistentVolumeSource:
  fsType: {is: text}
  readOnly: {is: flag}
  secretRef: {of: SecretReference, atomic: true}
  volumeID: {is: text, required: true}
CinderVolumeSource:
  fsType: {is: text}
  readOnly: {is: flag}
  secretRef: {of: LocalObjectReference, atomic: true}
  volumeID: {is: text, required: true}
ClientIPConfig:
  timeoutSeconds: {is: int32}
ClusterTrustBundleProjection:
  labelSelector: {of: LabelSelector, atomic: true}
  name: {is: text}
  optional: {is: flag}
  path: {is: text, required: true}
  signerName: {is: text}
ComponentCondition:
  error: {is: text}
  message: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
ComponentStatus:
  conditions: {is: list, of: ComponentCondition, unique: [type], items: {}}
Condition:
  lastTransitionTime: {is: text, required: true, format: date-time}
  message: {is: text, required: true}
  observedGeneration: {is: int}
  reason: {is: text, required: true}
  status: {is: text, required: true}
  type: {is: text, required: true}
ConfigMap:
  binaryData: {entries: {is: text, format: byte}}
  data: {entries: {is: text}}
  immutable: {is: flag}
ConfigMapEnvSource:
  name: {is: text}
  optional: {is: flag}
ConfigMapKeySelector:
  key: {is: text, required: true}
  name: {is: text}
  optional: {is: flag}
ConfigMapNodeConfigSource:
  kubeletConfigKey: {is: text, required: true}
  name: {is: text, required: true}
  namespace: {is: text, required: true}
  resourceVersion: {is: text}
  uid: {is: text}
ConfigMapProjection:
  items: {is: list, of: KeyToPath, items: {}}
  name: {is: text}
  optional: {is: flag}
ConfigMapVolumeSource:
  defaultMode: {is: int32}
  items: {is: list, of: KeyToPath, items: {}}
  name: {is: text}
  optional: {is: flag}
Container:
  args: {is: list, items: {is: text}}
  command: {is: list, items: {is: text}}
  env: {is: list, of: EnvVar, unique: [name], items: {}}
  envFrom: {is: list, of: EnvFromSource, items: {}}
  image: {is: text}
  imagePullPolicy: {is: text, values: [Always, IfNotPresent, Never]}
  lifecycle: {of: Lifecycle}
  livenessProbe: {of: Probe}
  name: {is: text, required: true}
  ports: {is: list, of: ContainerPort, unique: [containerPort, protocol], items: {}}
  readinessProbe: {of: Probe}
  resizePolicy: {is: list, of: ContainerResizePolicy, items: {}}
  resources: {of: ResourceRequirements}
  restartPolicy: {is: text}
  restartPolicyRules: {in: 4.21+, is: list, of: ContainerRestartRule, items: {}}
  securityContext: {of: SecurityContext}
  startupProbe: {of: Probe}
  stdin: {is: flag}
  stdinOnce: {is: flag}
  terminationMessagePath: {is: text}
  terminationMessagePolicy: {is: text, values: [FallbackToLogsOnError, File]}
  tty: {is: flag}
  volumeDevices: {is: list, of: VolumeDevice, unique: [devicePath], items: {}}
  volumeMounts: {is: list, of: VolumeMount, unique: [mountPath], items: {}}
  workingDir: {is: text}
ContainerExtendedResourceRequest:
  containerName: {is: text, required: true}
  requestName: {is: text, required: true}
  resourceName: {is: text, required: true}
ContainerImage:
  names: {is: list, items: {is: text}}
  sizeBytes: {is: int}
ContainerPort:
  containerPort: {is: int32, required: true}
  hostIP: {is: text}
  hostPort: {is: int32}
  name: {is: text}
  protocol: {is: text, default: TCP, values: [SCTP, TCP, UDP]}
ContainerResizePolicy:
  resourceName: {is: text, required: true}
  restartPolicy: {is: text, required: true}
ContainerRestartRule:
  action: {is: text, required: true}
  exitCodes: {of: ContainerRestartRuleOnExitCodes}
ContainerRestartRuleOnExitCodes:
  operator: {is: text, required: true}
  values: {is: list, unique: true, items: {is: int32}}
ContainerState:
  running: {of: ContainerStateRunning}
  terminated: {of: ContainerStateTerminated}
  waiting: {of: ContainerStateWaiting}
ContainerStateRunning:
  startedAt: {is: text, format: date-time}
ContainerStateTerminated:
  containerID: {is: text}
  exitCode: {is: int32, required: true}
  finishedAt: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  signal: {is: int32}
  startedAt: {is: text, format: date-time}
ContainerStateWaiting:
  message: {is: text}
  reason: {is: text}
ContainerStatus:
  allocatedResources: {entries: {is: quantity}}
  allocatedResourcesStatus: {is: list, of: ResourceStatus, unique: [name], items: {}}
  containerID: {is: text}
  image: {is: text, required: true}
  imageID: {is: text, required: true}
  lastState: {of: ContainerState}
  name: {is: text, required: true}
  ready: {is: flag, required: true}
  resources: {of: ResourceRequirements}
  restartCount: {is: int32, required: true}
  started: {is: flag}
  state: {of: ContainerState}
  stopSignal: {in: 4.20+, is: text, values: [SIGABRT, SIGALRM, SIGBUS, SIGCHLD, SIGCLD, SIGCONT, SIGFPE, SIGHUP, SIGILL, SIGINT, SIGIO, SIGIOT, SIGKILL, SIGPIPE, SIGPOLL, SIGPROF, SIGPWR, SIGQUIT, SIGRTMAX, SIGRTMAX-1, SIGRTMAX-10, SIGRTMAX-11, SIGRTMAX-12, SIGRTMAX-13, SIGRTMAX-14, SIGRTMAX-2, SIGRTMAX-3, SIGRTMAX-4, SIGRTMAX-5, SIGRTMAX-6, SIGRTMAX-7, SIGRTMAX-8, SIGRTMAX-9, SIGRTMIN, SIGRTMIN+1, SIGRTMIN+10, SIGRTMIN+11, SIGRTMIN+12, SIGRTMIN+13, SIGRTMIN+14, SIGRTMIN+15, SIGRTMIN+2, SIGRTMIN+3, SIGRTMIN+4, SIGRTMIN+5, SIGRTMIN+6, SIGRTMIN+7, SIGRTMIN+8, SIGRTMIN+9, SIGSEGV, SIGSTKFLT, SIGSTOP, SIGSYS, SIGTERM, SIGTRAP, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGUSR1, SIGUSR2, SIGVTALRM, SIGWINCH, SIGXCPU, SIGXFSZ]}
  user: {of: ContainerUser}
  volumeMounts: {is: list, of: VolumeMountStatus, unique: [mountPath], items: {}}
ContainerUser:
  linux: {of: LinuxContainerUser}
DaemonEndpoint:
  Port: {is: int32, required: true}
DownwardAPIProjection:
  items: {is: list, of: DownwardAPIVolumeFile, items: {}}
DownwardAPIVolumeFile:
  fieldRef: {of: ObjectFieldSelector, atomic: true}
  mode: {is: int32}
  path: {is: text, required: true}
  resourceFieldRef: {of: ResourceFieldSelector, atomic: true}
DownwardAPIVolumeSource:
  defaultMode: {is: int32}
  items: {is: list, of: DownwardAPIVolumeFile, items: {}}
EmptyDirVolumeSource:
  medium: {is: text}
  sizeLimit: {is: quantity}
EndpointAddress:
  hostname: {is: text}
  ip: {is: text, required: true}
  nodeName: {is: text}
  targetRef: {of: ObjectReference, atomic: true}
EndpointPort:
  appProtocol: {is: text}
  name: {is: text}
  port: {is: int32, required: true}
  protocol: {is: text, values: [SCTP, TCP, UDP]}
EndpointSubset:
  addresses: {is: list, of: EndpointAddress, items: {atomic: true}}
  notReadyAddresses: {is: list, of: EndpointAddress, items: {atomic: true}}
  ports: {is: list, of: EndpointPort, items: {atomic: true}}
Endpoints:
  subsets: {is: list, of: EndpointSubset, items: {}}
EnvFromSource:
  configMapRef: {of: ConfigMapEnvSource}
  prefix: {is: text}
  secretRef: {of: SecretEnvSource}
EnvVar:
  name: {is: text, required: true}
  value: {is: text}
  valueFrom: {of: EnvVarSource}
EnvVarSource:
  configMapKeyRef: {of: ConfigMapKeySelector, atomic: true}
  fieldRef: {of: ObjectFieldSelector, atomic: true}
  fileKeyRef: {in: 4.21+, of: FileKeySelector, atomic: true}
  resourceFieldRef: {of: ResourceFieldSelector, atomic: true}
  secretKeyRef: {of: SecretKeySelector, atomic: true}
EphemeralContainer:
  args: {is: list, items: {is: text}}
  command: {is: list, items: {is: text}}
  env: {is: list, of: EnvVar, unique: [name], items: {}}
  envFrom: {is: list, of: EnvFromSource, items: {}}
  image: {is: text}
  imagePullPolicy: {is: text, values: [Always, IfNotPresent, Never]}
  lifecycle: {of: Lifecycle}
  livenessProbe: {of: Probe}
  name: {is: text, required: true}
  ports: {is: list, of: ContainerPort, unique: [containerPort, protocol], items: {}}
  readinessProbe: {of: Probe}
  resizePolicy: {is: list, of: ContainerResizePolicy, items: {}}
  resources: {of: ResourceRequirements}
  restartPolicy: {is: text}
  restartPolicyRules: {in: 4.21+, is: list, of: ContainerRestartRule, items: {}}
  securityContext: {of: SecurityContext}
  startupProbe: {of: Probe}
  stdin: {is: flag}
  stdinOnce: {is: flag}
  targetContainerName: {is: text}
  terminationMessagePath: {is: text}
  terminationMessagePolicy: {is: text, values: [FallbackToLogsOnError, File]}
  tty: {is: flag}
  volumeDevices: {is: list, of: VolumeDevice, unique: [devicePath], items: {}}
  volumeMounts: {is: list, of: VolumeMount, unique: [mountPath], items: {}}
  workingDir: {is: text}
EphemeralVolumeSource:
  volumeClaimTemplate: {of: PersistentVolumeClaimTemplate}
Event:
  action: {is: text}
  count: {is: int32}
  eventTime: {is: text, format: date-time}
  firstTimestamp: {is: text, format: date-time}
  involvedObject: {of: ObjectReference, required: true, atomic: true}
  lastTimestamp: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  related: {of: ObjectReference, atomic: true}
  reportingComponent: {is: text}
  reportingInstance: {is: text}
  series: {of: EventSeries}
  source: {of: EventSource}
  type: {is: text}
EventSeries:
  count: {is: int32}
  lastObservedTime: {is: text, format: date-time}
EventSource:
  component: {is: text}
  host: {is: text}
ExecAction:
  command: {is: list, items: {is: text}}
FCVolumeSource:
  fsType: {is: text}
  lun: {is: int32}
  readOnly: {is: flag}
  targetWWNs: {is: list, items: {is: text}}
  wwids: {is: list, items: {is: text}}
FileKeySelector:
  key: {is: text, required: true}
  optional: {is: flag}
  path: {is: text, required: true}
  volumeName: {is: text, required: true}
FlexPersistentVolumeSource:
  driver: {is: text, required: true}
  fsType: {is: text}
  options: {entries: {is: text}}
  readOnly: {is: flag}
  secretRef: {of: SecretReference, atomic: true}
FlexVolumeSource:
  driver: {is: text, required: true}
  fsType: {is: text}
  options: {entries: {is: text}}
  readOnly: {is: flag}
  secretRef: {of: LocalObjectReference, atomic: true}
FlockerVolumeSource:
  datasetName: {is: text}
  datasetUUID: {is: text}
GCEPersistentDiskVolumeSource:
  fsType: {is: text}
  partition: {is: int32}
  pdName: {is: text, required: true}
  readOnly: {is: flag}
GRPCAction:
  port: {is: int32, required: true}
  service: {is: text}
GitRepoVolumeSource:
  directory: {is: text}
  repository: {is: text, required: true}
  revision: {is: text}
GlusterfsPersistentVolumeSource:
  endpoints: {is: text, required: true}
  endpointsNamespace: {is: text}
  path: {is: text, required: true}
  readOnly: {is: flag}
GlusterfsVolumeSource:
  endpoints: {is: text, required: true}
  path: {is: text, required: true}
  readOnly: {is: flag}
HTTPGetAction:
  host: {is: text}
  httpHeaders: {is: list, of: HTTPHeader, items: {}}
  path: {is: text}
  port: {is: int-or-text, required: true}
  scheme: {is: text, values: [HTTP, HTTPS]}
HTTPHeader:
  name: {is: text, required: true}
  value: {is: text, required: true}
HostAlias:
  hostnames: {is: list, items: {is: text}}
  ip: {is: text, required: true}
HostIP:
  ip: {is: text, required: true}
HostPathVolumeSource:
  path: {is: text, required: true}
  type: {is: text, values: ['', BlockDevice, CharDevice, Directory, DirectoryOrCreate, File, FileOrCreate, Socket]}
ISCSIPersistentVolumeSource:
  chapAuthDiscovery: {is: flag}
  chapAuthSession: {is: flag}
  fsType: {is: text}
  initiatorName: {is: text}
  iqn: {is: text, required: true}
  iscsiInterface: {is: text, default: default}
  lun: {is: int32, required: true}
  portals: {is: list, items: {is: text}}
  readOnly: {is: flag}
  secretRef: {of: SecretReference, atomic: true}
  targetPortal: {is: text, required: true}
ISCSIVolumeSource:
  chapAuthDiscovery: {is: flag}
  chapAuthSession: {is: flag}
  fsType: {is: text}
  initiatorName: {is: text}
  iqn: {is: text, required: true}
  iscsiInterface: {is: text, default: default}
  lun: {is: int32, required: true}
  portals: {is: list, items: {is: text}}
  readOnly: {is: flag}
  secretRef: {of: LocalObjectReference, atomic: true}
  targetPortal: {is: text, required: true}
ImageVolumeSource:
  pullPolicy: {is: text, values: [Always, IfNotPresent, Never]}
  reference: {is: text}
ImageVolumeStatus:
  imageRef: {is: text, required: true}
KeyToPath:
  key: {is: text, required: true}
  mode: {is: int32}
  path: {is: text, required: true}
LabelSelector:
  matchExpressions: {is: list, of: LabelSelectorRequirement, items: {}}
  matchLabels: {entries: {is: text}}
LabelSelectorRequirement:
  key: {is: text, required: true}
  operator: {is: text, required: true}
  values: {is: list, items: {is: text}}
Lifecycle:
  postStart: {of: LifecycleHandler}
  preStop: {of: LifecycleHandler}
  stopSignal: {in: 4.20+, is: text, values: [SIGABRT, SIGALRM, SIGBUS, SIGCHLD, SIGCLD, SIGCONT, SIGFPE, SIGHUP, SIGILL, SIGINT, SIGIO, SIGIOT, SIGKILL, SIGPIPE, SIGPOLL, SIGPROF, SIGPWR, SIGQUIT, SIGRTMAX, SIGRTMAX-1, SIGRTMAX-10, SIGRTMAX-11, SIGRTMAX-12, SIGRTMAX-13, SIGRTMAX-14, SIGRTMAX-2, SIGRTMAX-3, SIGRTMAX-4, SIGRTMAX-5, SIGRTMAX-6, SIGRTMAX-7, SIGRTMAX-8, SIGRTMAX-9, SIGRTMIN, SIGRTMIN+1, SIGRTMIN+10, SIGRTMIN+11, SIGRTMIN+12, SIGRTMIN+13, SIGRTMIN+14, SIGRTMIN+15, SIGRTMIN+2, SIGRTMIN+3, SIGRTMIN+4, SIGRTMIN+5, SIGRTMIN+6, SIGRTMIN+7, SIGRTMIN+8, SIGRTMIN+9, SIGSEGV, SIGSTKFLT, SIGSTOP, SIGSYS, SIGTERM, SIGTRAP, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGUSR1, SIGUSR2, SIGVTALRM, SIGWINCH, SIGXCPU, SIGXFSZ]}
LifecycleHandler:
  exec: {of: ExecAction}
  httpGet: {of: HTTPGetAction}
  sleep: {of: SleepAction}
  tcpSocket: {of: TCPSocketAction}
LimitRange:
  spec: {of: LimitRangeSpec}
LimitRangeItem:
  default: {entries: {is: quantity}}
  defaultRequest: {entries: {is: quantity}}
  max: {entries: {is: quantity}}
  maxLimitRequestRatio: {entries: {is: quantity}}
  min: {entries: {is: quantity}}
  type: {is: text, required: true}
LimitRangeSpec:
  limits: {is: list, of: LimitRangeItem, required: true, items: {}}
LinuxContainerUser:
  gid: {is: int, required: true}
  supplementalGroups: {is: list, items: {is: int}}
  uid: {is: int, required: true}
LoadBalancerIngress:
  hostname: {is: text}
  ip: {is: text}
  ipMode: {is: text}
  ports: {is: list, of: PortStatus, items: {}}
LoadBalancerStatus:
  ingress: {is: list, of: LoadBalancerIngress, items: {}}
LocalObjectReference:
  name: {is: text}
LocalVolumeSource:
  fsType: {is: text}
  path: {is: text, required: true}
ManagedFieldsEntry:
  apiVersion: {is: text}
  fieldsType: {is: text}
  fieldsV1: {is: any}
  manager: {is: text}
  operation: {is: text}
  subresource: {is: text}
  time: {is: text, format: date-time}
ModifyVolumeStatus:
  status: {is: text, required: true, values: [InProgress, Infeasible, Pending]}
  targetVolumeAttributesClassName: {is: text}
NFSVolumeSource:
  path: {is: text, required: true}
  readOnly: {is: flag}
  server: {is: text, required: true}
Namespace:
  spec: {of: NamespaceSpec}
  status: {of: NamespaceStatus}
NamespaceCondition:
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
NamespaceSpec:
  finalizers: {is: list, items: {is: text}}
NamespaceStatus:
  conditions: {is: list, of: NamespaceCondition, unique: [type], items: {}}
  phase: {is: text, values: [Active, Terminating]}
Node:
  spec: {of: NodeSpec}
  status: {of: NodeStatus}
NodeAddress:
  address: {is: text, required: true}
  type: {is: text, required: true}
NodeAffinity:
  preferredDuringSchedulingIgnoredDuringExecution: {is: list, of: PreferredSchedulingTerm, items: {}}
  requiredDuringSchedulingIgnoredDuringExecution: {of: NodeSelector, atomic: true}
NodeAllocatableResourceClaimStatus:
  containers: {is: list, unique: true, items: {is: text}}
  resourceClaimName: {is: text, required: true}
  resources: {required: true, entries: {is: quantity}}
NodeCondition:
  lastHeartbeatTime: {is: text, format: date-time}
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
NodeConfigSource:
  configMap: {of: ConfigMapNodeConfigSource}
NodeConfigStatus:
  active: {of: NodeConfigSource}
  assigned: {of: NodeConfigSource}
  error: {is: text}
  lastKnownGood: {of: NodeConfigSource}
NodeDaemonEndpoints:
  kubeletEndpoint: {of: DaemonEndpoint}
NodeFeatures:
  supplementalGroupsPolicy: {is: flag}
NodeRuntimeHandler:
  features: {of: NodeRuntimeHandlerFeatures}
  name: {is: text}
NodeRuntimeHandlerFeatures:
  recursiveReadOnlyMounts: {is: flag}
  userNamespaces: {is: flag}
NodeSelector:
  nodeSelectorTerms: {is: list, of: NodeSelectorTerm, required: true, items: {atomic: true}}
NodeSelectorRequirement:
  key: {is: text, required: true}
  operator: {is: text, required: true, values: [DoesNotExist, Exists, Gt, In, Lt, NotIn]}
  values: {is: list, items: {is: text}}
NodeSelectorTerm:
  matchExpressions: {is: list, of: NodeSelectorRequirement, items: {}}
  matchFields: {is: list, of: NodeSelectorRequirement, items: {}}
NodeSpec:
  configSource: {of: NodeConfigSource}
  externalID: {is: text}
  podCIDR: {is: text}
  podCIDRs: {is: list, unique: true, items: {is: text}}
  providerID: {is: text}
  taints: {is: list, of: Taint, items: {}}
  unschedulable: {is: flag}
NodeStatus:
  addresses: {is: list, of: NodeAddress, unique: [type], items: {}}
  allocatable: {entries: {is: quantity}}
  capacity: {entries: {is: quantity}}
  conditions: {is: list, of: NodeCondition, unique: [type], items: {}}
  config: {of: NodeConfigStatus}
  daemonEndpoints: {of: NodeDaemonEndpoints}
  declaredFeatures: {in: 4.22+, is: list, items: {is: text}}
  features: {of: NodeFeatures}
  images: {is: list, of: ContainerImage, items: {}}
  nodeInfo: {of: NodeSystemInfo}
  phase: {is: text, values: [Pending, Running, Terminated]}
  runtimeHandlers: {is: list, of: NodeRuntimeHandler, items: {}}
  volumesAttached: {is: list, of: AttachedVolume, items: {}}
  volumesInUse: {is: list, items: {is: text}}
NodeSwapStatus:
  capacity: {is: int}
NodeSystemInfo:
  architecture: {is: text, required: true}
  bootID: {is: text, required: true}
  containerRuntimeVersion: {is: text, required: true}
  kernelVersion: {is: text, required: true}
  kubeProxyVersion: {is: text, required: true}
  kubeletVersion: {is: text, required: true}
  machineID: {is: text, required: true}
  operatingSystem: {is: text, required: true}
  osImage: {is: text, required: true}
  swap: {in: 4.20+, of: NodeSwapStatus}
  systemUUID: {is: text, required: true}
ObjectFieldSelector:
  apiVersion: {is: text}
  fieldPath: {is: text, required: true}
ObjectMeta:
  annotations: {entries: {is: text}}
  creationTimestamp: {is: text, format: date-time}
  deletionGracePeriodSeconds: {is: int}
  deletionTimestamp: {is: text, format: date-time}
  finalizers: {is: list, unique: true, items: {is: text}}
  generateName: {is: text}
  generation: {is: int}
  labels: {entries: {is: text}}
  managedFields: {is: list, of: ManagedFieldsEntry, items: {}}
  name: {is: text}
  namespace: {is: text}
  ownerReferences: {is: list, of: OwnerReference, unique: [uid], items: {atomic: true}}
  resourceVersion: {is: text}
  selfLink: {is: text}
  uid: {is: text}
ObjectReference:
  apiVersion: {is: text}
  fieldPath: {is: text}
  kind: {is: text}
  name: {is: text}
  namespace: {is: text}
  resourceVersion: {is: text}
  uid: {is: text}
OwnerReference:
  apiVersion: {is: text, required: true}
  blockOwnerDeletion: {is: flag}
  controller: {is: flag}
  kind: {is: text, required: true}
  name: {is: text, required: true}
  uid: {is: text, required: true}
PersistentVolume:
  spec: {of: PersistentVolumeSpec}
  status: {of: PersistentVolumeStatus}
PersistentVolumeClaim:
  spec: {of: PersistentVolumeClaimSpec}
  status: {of: PersistentVolumeClaimStatus}
PersistentVolumeClaimCondition:
  lastProbeTime: {is: text, format: date-time}
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
PersistentVolumeClaimSpec:
  accessModes: {is: list, items: {is: text, values: [ReadOnlyMany, ReadWriteMany, ReadWriteOnce, ReadWriteOncePod]}}
  dataSource: {of: TypedLocalObjectReference, atomic: true}
  dataSourceRef: {of: TypedObjectReference}
  resources: {of: VolumeResourceRequirements}
  selector: {of: LabelSelector, atomic: true}
  storageClassName: {is: text}
  volumeAttributesClassName: {is: text}
  volumeMode: {is: text, values: [Block, Filesystem]}
  volumeName: {is: text}
PersistentVolumeClaimStatus:
  accessModes: {is: list, items: {is: text, values: [ReadOnlyMany, ReadWriteMany, ReadWriteOnce, ReadWriteOncePod]}}
  allocatedResourceStatuses: {entries: {is: text}}
  allocatedResources: {entries: {is: quantity}}
  capacity: {entries: {is: quantity}}
  conditions: {is: list, of: PersistentVolumeClaimCondition, unique: [type], items: {}}
  currentVolumeAttributesClassName: {is: text}
  modifyVolumeStatus: {of: ModifyVolumeStatus}
  phase: {is: text, values: [Bound, Lost, Pending]}
PersistentVolumeClaimTemplate:
  metadata: {of: ObjectMeta}
  spec: {of: PersistentVolumeClaimSpec, required: true}
PersistentVolumeClaimVolumeSource:
  claimName: {is: text, required: true}
  readOnly: {is: flag}
PersistentVolumeSpec:
  accessModes: {is: list, items: {is: text, values: [ReadOnlyMany, ReadWriteMany, ReadWriteOnce, ReadWriteOncePod]}}
  awsElasticBlockStore: {of: AWSElasticBlockStoreVolumeSource}
  azureDisk: {of: AzureDiskVolumeSource}
  azureFile: {of: AzureFilePersistentVolumeSource}
  capacity: {entries: {is: quantity}}
  cephfs: {of: CephFSPersistentVolumeSource}
  cinder: {of: CinderPersistentVolumeSource}
  claimRef: {of: ObjectReference, atomic: true}
  csi: {of: CSIPersistentVolumeSource}
  fc: {of: FCVolumeSource}
  flexVolume: {of: FlexPersistentVolumeSource}
  flocker: {of: FlockerVolumeSource}
  gcePersistentDisk: {of: GCEPersistentDiskVolumeSource}
  glusterfs: {of: GlusterfsPersistentVolumeSource}
  hostPath: {of: HostPathVolumeSource}
  iscsi: {of: ISCSIPersistentVolumeSource}
  local: {of: LocalVolumeSource}
  mountOptions: {is: list, items: {is: text}}
  nfs: {of: NFSVolumeSource}
  nodeAffinity: {of: VolumeNodeAffinity}
  persistentVolumeReclaimPolicy: {is: text, values: [Delete, Recycle, Retain]}
  photonPersistentDisk: {of: PhotonPersistentDiskVolumeSource}
  portworxVolume: {of: PortworxVolumeSource}
  quobyte: {of: QuobyteVolumeSource}
  rbd: {of: RBDPersistentVolumeSource}
  scaleIO: {of: ScaleIOPersistentVolumeSource}
  storageClassName: {is: text}
  storageos: {of: StorageOSPersistentVolumeSource}
  volumeAttributesClassName: {is: text}
  volumeMode: {is: text, values: [Block, Filesystem]}
  vsphereVolume: {of: VsphereVirtualDiskVolumeSource}
PersistentVolumeStatus:
  lastPhaseTransitionTime: {is: text, format: date-time}
  message: {is: text}
  phase: {is: text, values: [Available, Bound, Failed, Pending, Released]}
  reason: {is: text}
PhotonPersistentDiskVolumeSource:
  fsType: {is: text}
  pdID: {is: text, required: true}
Pod:
  spec: {of: PodSpec}
  status: {of: PodStatus}
PodAffinity:
  preferredDuringSchedulingIgnoredDuringExecution: {is: list, of: WeightedPodAffinityTerm, items: {}}
  requiredDuringSchedulingIgnoredDuringExecution: {is: list, of: PodAffinityTerm, items: {}}
PodAffinityTerm:
  labelSelector: {of: LabelSelector, atomic: true}
  matchLabelKeys: {is: list, items: {is: text}}
  mismatchLabelKeys: {is: list, items: {is: text}}
  namespaceSelector: {of: LabelSelector, atomic: true}
  namespaces: {is: list, items: {is: text}}
  topologyKey: {is: text, required: true}
PodAntiAffinity:
  preferredDuringSchedulingIgnoredDuringExecution: {is: list, of: WeightedPodAffinityTerm, items: {}}
  requiredDuringSchedulingIgnoredDuringExecution: {is: list, of: PodAffinityTerm, items: {}}
PodCertificateProjection:
  certificateChainPath: {is: text}
  credentialBundlePath: {is: text}
  keyPath: {is: text}
  keyType: {is: text, required: true}
  maxExpirationSeconds: {is: int32}
  signerName: {is: text, required: true}
  userAnnotations: {in: 4.22+, entries: {is: text}}
PodCondition:
  lastProbeTime: {is: text, format: date-time}
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  observedGeneration: {in: 4.20+, is: int}
  reason: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
PodDNSConfig:
  nameservers: {is: list, items: {is: text}}
  options: {is: list, of: PodDNSConfigOption, items: {}}
  searches: {is: list, items: {is: text}}
PodDNSConfigOption:
  name: {is: text}
  value: {is: text}
PodExtendedResourceClaimStatus:
  requestMappings: {is: list, of: ContainerExtendedResourceRequest, required: true, items: {}}
  resourceClaimName: {is: text, required: true}
PodIP:
  ip: {is: text, required: true}
PodOS:
  name: {is: text, required: true}
PodReadinessGate:
  conditionType: {is: text, required: true}
PodResourceClaim:
  name: {is: text, required: true}
  resourceClaimName: {is: text}
  resourceClaimTemplateName: {is: text}
PodResourceClaimStatus:
  name: {is: text, required: true}
  resourceClaimName: {is: text}
PodSchedulingGate:
  name: {is: text, required: true}
PodSchedulingGroup:
  podGroupName: {is: text}
PodSecurityContext:
  appArmorProfile: {of: AppArmorProfile}
  fsGroup: {is: int}
  fsGroupChangePolicy: {is: text, values: [Always, OnRootMismatch]}
  runAsGroup: {is: int}
  runAsNonRoot: {is: flag}
  runAsUser: {is: int}
  seLinuxChangePolicy: {in: 4.19+, is: text}
  seLinuxOptions: {of: SELinuxOptions}
  seccompProfile: {of: SeccompProfile}
  supplementalGroups: {is: list, items: {is: int}}
  supplementalGroupsPolicy: {is: text, values: [Merge, Strict]}
  sysctls: {is: list, of: Sysctl, items: {}}
  windowsOptions: {of: WindowsSecurityContextOptions}
PodSpec:
  activeDeadlineSeconds: {is: int}
  affinity: {of: Affinity}
  automountServiceAccountToken: {is: flag}
  containers: {is: list, of: Container, required: true, unique: [name], items: {}}
  dnsConfig: {of: PodDNSConfig}
  dnsPolicy: {is: text, values: [ClusterFirst, ClusterFirstWithHostNet, Default, None]}
  enableServiceLinks: {is: flag}
  ephemeralContainers: {is: list, of: EphemeralContainer, unique: [name], items: {}}
  hostAliases: {is: list, of: HostAlias, unique: [ip], items: {}}
  hostIPC: {is: flag}
  hostNetwork: {is: flag}
  hostPID: {is: flag}
  hostUsers: {is: flag}
  hostname: {is: text}
  hostnameOverride: {in: 4.21+, is: text}
  imagePullSecrets: {is: list, of: LocalObjectReference, unique: [name], items: {atomic: true}}
  initContainers: {is: list, of: Container, unique: [name], items: {}}
  nodeName: {is: text}
  nodeSelector: {atomic: true, entries: {is: text}}
  os: {of: PodOS}
  overhead: {entries: {is: quantity}}
  preemptionPolicy: {is: text, values: [Never, PreemptLowerPriority]}
  priority: {is: int32}
  priorityClassName: {is: text}
  readinessGates: {is: list, of: PodReadinessGate, items: {}}
  resourceClaims: {is: list, of: PodResourceClaim, unique: [name], items: {}}
  resources: {in: 4.19+, of: ResourceRequirements}
  restartPolicy: {is: text, values: [Always, Never, OnFailure]}
  runtimeClassName: {is: text}
  schedulerName: {is: text}
  schedulingGates: {is: list, of: PodSchedulingGate, unique: [name], items: {}}
  schedulingGroup: {in: 5.0+, of: PodSchedulingGroup}
  securityContext: {of: PodSecurityContext}
  serviceAccount: {is: text}
  serviceAccountName: {is: text}
  setHostnameAsFQDN: {is: flag}
  shareProcessNamespace: {is: flag}
  subdomain: {is: text}
  terminationGracePeriodSeconds: {is: int}
  tolerations: {is: list, of: Toleration, items: {}}
  topologySpreadConstraints: {is: list, of: TopologySpreadConstraint, unique: [topologyKey, whenUnsatisfiable], items: {}}
  volumes: {is: list, of: Volume, unique: [name], items: {}}
  workloadRef: {in: '4.22', of: WorkloadReference}
PodStatus:
  allocatedResources: {in: 4.22+, entries: {is: quantity}}
  conditions: {is: list, of: PodCondition, unique: [type], items: {}}
  containerStatuses: {is: list, of: ContainerStatus, items: {}}
  ephemeralContainerStatuses: {is: list, of: ContainerStatus, items: {}}
  extendedResourceClaimStatus: {in: 4.21+, of: PodExtendedResourceClaimStatus}
  hostIP: {is: text}
  hostIPs: {is: list, of: HostIP, items: {}}
  initContainerStatuses: {is: list, of: ContainerStatus, items: {}}
  message: {is: text}
  nodeAllocatableResourceClaimStatuses: {in: 5.0+, is: list, of: NodeAllocatableResourceClaimStatus, items: {}}
  nominatedNodeName: {is: text}
  observedGeneration: {in: 4.20+, is: int}
  phase: {is: text, values: [Failed, Pending, Running, Succeeded, Unknown]}
  podIP: {is: text}
  podIPs: {is: list, of: PodIP, unique: [ip], items: {}}
  qosClass: {is: text, values: [BestEffort, Burstable, Guaranteed]}
  reason: {is: text}
  resize: {is: text}
  resourceClaimStatuses: {is: list, of: PodResourceClaimStatus, unique: [name], items: {}}
  resources: {in: 4.22+, of: ResourceRequirements}
  startTime: {is: text, format: date-time}
PodTemplate:
  template: {of: PodTemplateSpec}
PodTemplateSpec:
  metadata: {of: ObjectMeta}
  spec: {of: PodSpec}
PortStatus:
  error: {is: text}
  port: {is: int32, required: true}
  protocol: {is: text, required: true, values: [SCTP, TCP, UDP]}
PortworxVolumeSource:
  fsType: {is: text}
  readOnly: {is: flag}
  volumeID: {is: text, required: true}
PreferredSchedulingTerm:
  preference: {of: NodeSelectorTerm, required: true, atomic: true}
  weight: {is: int32, required: true}
Probe:
  exec: {of: ExecAction}
  failureThreshold: {is: int32}
  grpc: {of: GRPCAction}
  httpGet: {of: HTTPGetAction}
  initialDelaySeconds: {is: int32}
  periodSeconds: {is: int32}
  successThreshold: {is: int32}
  tcpSocket: {of: TCPSocketAction}
  terminationGracePeriodSeconds: {is: int}
  timeoutSeconds: {is: int32}
ProjectedVolumeSource:
  defaultMode: {is: int32}
  sources: {is: list, of: VolumeProjection, items: {}}
QuobyteVolumeSource:
  group: {is: text}
  readOnly: {is: flag}
  registry: {is: text, required: true}
  tenant: {is: text}
  user: {is: text}
  volume: {is: text, required: true}
RBDPersistentVolumeSource:
  fsType: {is: text}
  image: {is: text, required: true}
  keyring: {is: text, default: '/etc/ceph/keyring'}
  monitors: {is: list, required: true, items: {is: text}}
  pool: {is: text, default: rbd}
  readOnly: {is: flag}
  secretRef: {of: SecretReference, atomic: true}
  user: {is: text, default: admin}
RBDVolumeSource:
  fsType: {is: text}
  image: {is: text, required: true}
  keyring: {is: text, default: '/etc/ceph/keyring'}
  monitors: {is: list, required: true, items: {is: text}}
  pool: {is: text, default: rbd}
  readOnly: {is: flag}
  secretRef: {of: LocalObjectReference, atomic: true}
  user: {is: text, default: admin}
ReplicationController:
  spec: {of: ReplicationControllerSpec}
  status: {of: ReplicationControllerStatus}
ReplicationControllerCondition:
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
ReplicationControllerSpec:
  minReadySeconds: {is: int32}
  replicas:
    - {in: 4.18-4.19, is: int32}
    - {in: 4.20+, is: int32, default: 1}
  selector: {atomic: true, entries: {is: text}}
  template: {of: PodTemplateSpec}
ReplicationControllerStatus:
  availableReplicas: {is: int32}
  conditions: {is: list, of: ReplicationControllerCondition, unique: [type], items: {}}
  fullyLabeledReplicas: {is: int32}
  observedGeneration: {is: int}
  readyReplicas: {is: int32}
  replicas: {is: int32, required: true}
ResourceClaim:
  name: {is: text, required: true}
  request: {is: text}
ResourceFieldSelector:
  containerName: {is: text}
  divisor: {is: quantity}
  resource: {is: text, required: true}
ResourceHealth:
  health: {is: text}
  message: {in: 5.0+, is: text}
  resourceID: {is: text, required: true}
ResourceQuota:
  spec: {of: ResourceQuotaSpec}
  status: {of: ResourceQuotaStatus}
ResourceQuotaSpec:
  hard: {entries: {is: quantity}}
  scopeSelector: {of: ScopeSelector, atomic: true}
  scopes:
    - {in: 4.18-4.19, is: list, items: {is: text, values: [BestEffort, CrossNamespacePodAffinity, NotBestEffort, NotTerminating, PriorityClass, Terminating]}}
    - {in: 4.20+, is: list, items: {is: text, values: [BestEffort, CrossNamespacePodAffinity, NotBestEffort, NotTerminating, PriorityClass, Terminating, VolumeAttributesClass]}}
ResourceQuotaStatus:
  hard: {entries: {is: quantity}}
  used: {entries: {is: quantity}}
ResourceRequirements:
  claims: {is: list, of: ResourceClaim, unique: [name], items: {}}
  limits: {entries: {is: quantity}}
  requests: {entries: {is: quantity}}
ResourceStatus:
  name: {is: text, required: true}
  resources: {is: list, of: ResourceHealth, unique: [resourceID], items: {}}
SELinuxOptions:
  level: {is: text}
  role: {is: text}
  type: {is: text}
  user: {is: text}
ScaleIOPersistentVolumeSource:
  fsType: {is: text, default: xfs}
  gateway: {is: text, required: true}
  protectionDomain: {is: text}
  readOnly: {is: flag}
  secretRef: {of: SecretReference, required: true, atomic: true}
  sslEnabled: {is: flag}
  storageMode: {is: text, default: ThinProvisioned}
  storagePool: {is: text}
  system: {is: text, required: true}
  volumeName: {is: text}
ScaleIOVolumeSource:
  fsType: {is: text, default: xfs}
  gateway: {is: text, required: true}
  protectionDomain: {is: text}
  readOnly: {is: flag}
  secretRef: {of: LocalObjectReference, required: true, atomic: true}
  sslEnabled: {is: flag}
  storageMode: {is: text, default: ThinProvisioned}
  storagePool: {is: text}
  system: {is: text, required: true}
  volumeName: {is: text}
ScopeSelector:
  matchExpressions: {is: list, of: ScopedResourceSelectorRequirement, items: {}}
ScopedResourceSelectorRequirement:
  operator: {is: text, required: true, values: [DoesNotExist, Exists, In, NotIn]}
  scopeName:
    - {in: 4.18-4.19, is: text, required: true, values: [BestEffort, CrossNamespacePodAffinity, NotBestEffort, NotTerminating, PriorityClass, Terminating]}
    - {in: 4.20+, is: text, required: true, values: [BestEffort, CrossNamespacePodAffinity, NotBestEffort, NotTerminating, PriorityClass, Terminating, VolumeAttributesClass]}
  values: {is: list, items: {is: text}}
SeccompProfile:
  localhostProfile: {is: text}
  type: {is: text, required: true, values: [Localhost, RuntimeDefault, Unconfined]}
Secret:
  data: {entries: {is: text, format: byte}}
  immutable: {is: flag}
  stringData: {entries: {is: text}}
  type: {is: text}
SecretEnvSource:
  name: {is: text}
  optional: {is: flag}
SecretKeySelector:
  key: {is: text, required: true}
  name: {is: text}
  optional: {is: flag}
SecretProjection:
  items: {is: list, of: KeyToPath, items: {}}
  name: {is: text}
  optional: {is: flag}
SecretReference:
  name: {is: text}
  namespace: {is: text}
SecretVolumeSource:
  defaultMode: {is: int32}
  items: {is: list, of: KeyToPath, items: {}}
  optional: {is: flag}
  secretName: {is: text}
SecurityContext:
  allowPrivilegeEscalation: {is: flag}
  appArmorProfile: {of: AppArmorProfile}
  capabilities: {of: Capabilities}
  privileged: {is: flag}
  procMount: {is: text, values: [Default, Unmasked]}
  readOnlyRootFilesystem: {is: flag}
  runAsGroup: {is: int}
  runAsNonRoot: {is: flag}
  runAsUser: {is: int}
  seLinuxOptions: {of: SELinuxOptions}
  seccompProfile: {of: SeccompProfile}
  windowsOptions: {of: WindowsSecurityContextOptions}
Service:
  spec: {of: ServiceSpec}
  status: {of: ServiceStatus}
ServiceAccount:
  automountServiceAccountToken: {is: flag}
  imagePullSecrets: {is: list, of: LocalObjectReference, items: {atomic: true}}
  secrets: {is: list, of: ObjectReference, unique: [name], items: {atomic: true}}
ServiceAccountTokenProjection:
  audience: {is: text}
  expirationSeconds: {is: int}
  path: {is: text, required: true}
ServicePort:
  appProtocol: {is: text}
  name: {is: text}
  nodePort: {is: int32}
  port: {is: int32, required: true}
  protocol: {is: text, default: TCP, values: [SCTP, TCP, UDP]}
  targetPort: {is: int-or-text}
ServiceSpec:
  allocateLoadBalancerNodePorts: {is: flag}
  clusterIP: {is: text}
  clusterIPs: {is: list, items: {is: text}}
  externalIPs: {is: list, items: {is: text}}
  externalName: {is: text}
  externalTrafficPolicy: {is: text, values: [Cluster, Local]}
  healthCheckNodePort: {is: int32}
  internalTrafficPolicy: {is: text, values: [Cluster, Local]}
  ipFamilies: {is: list, items: {is: text, values: ['', IPv4, IPv6]}}
  ipFamilyPolicy: {is: text, values: [PreferDualStack, RequireDualStack, SingleStack]}
  loadBalancerClass: {is: text}
  loadBalancerIP: {is: text}
  loadBalancerSourceRanges: {is: list, items: {is: text}}
  ports: {is: list, of: ServicePort, unique: [port, protocol], items: {}}
  publishNotReadyAddresses: {is: flag}
  selector: {atomic: true, entries: {is: text}}
  sessionAffinity: {is: text, values: [ClientIP, None]}
  sessionAffinityConfig: {of: SessionAffinityConfig}
  trafficDistribution: {is: text}
  type: {is: text, values: [ClusterIP, ExternalName, LoadBalancer, NodePort]}
ServiceStatus:
  conditions: {is: list, of: Condition, unique: [type], items: {}}
  loadBalancer: {of: LoadBalancerStatus}
SessionAffinityConfig:
  clientIP: {of: ClientIPConfig}
SleepAction:
  seconds: {is: int, required: true}
StorageOSPersistentVolumeSource:
  fsType: {is: text}
  readOnly: {is: flag}
  secretRef: {of: ObjectReference, atomic: true}
  volumeName: {is: text}
  volumeNamespace: {is: text}
StorageOSVolumeSource:
  fsType: {is: text}
  readOnly: {is: flag}
  secretRef: {of: LocalObjectReference, atomic: true}
  volumeName: {is: text}
  volumeNamespace: {is: text}
Sysctl:
  name: {is: text, required: true}
  value: {is: text, required: true}
TCPSocketAction:
  host: {is: text}
  port: {is: int-or-text, required: true}
Taint:
  effect: {is: text, required: true, values: [NoExecute, NoSchedule, PreferNoSchedule]}
  key: {is: text, required: true}
  timeAdded: {is: text, format: date-time}
  value: {is: text}
Toleration:
  effect: {is: text, values: [NoExecute, NoSchedule, PreferNoSchedule]}
  key: {is: text}
  operator: {is: text, values: [Equal, Exists]}
  tolerationSeconds: {is: int}
  value: {is: text}
TopologySpreadConstraint:
  labelSelector: {of: LabelSelector, atomic: true}
  matchLabelKeys: {is: list, items: {is: text}}
  maxSkew: {is: int32, required: true}
  minDomains: {is: int32}
  nodeAffinityPolicy: {is: text, values: [Honor, Ignore]}
  nodeTaintsPolicy: {is: text, values: [Honor, Ignore]}
  topologyKey: {is: text, required: true}
  whenUnsatisfiable: {is: text, required: true, values: [DoNotSchedule, ScheduleAnyway]}
TypedLocalObjectReference:
  apiGroup: {is: text}
  kind: {is: text, required: true}
  name: {is: text, required: true}
TypedObjectReference:
  apiGroup: {is: text}
  kind: {is: text, required: true}
  name: {is: text, required: true}
  namespace: {is: text}
Volume:
  awsElasticBlockStore: {of: AWSElasticBlockStoreVolumeSource}
  azureDisk: {of: AzureDiskVolumeSource}
  azureFile: {of: AzureFileVolumeSource}
  cephfs: {of: CephFSVolumeSource}
  cinder: {of: CinderVolumeSource}
  configMap: {of: ConfigMapVolumeSource}
  csi: {of: CSIVolumeSource}
  downwardAPI: {of: DownwardAPIVolumeSource}
  emptyDir: {of: EmptyDirVolumeSource}
  ephemeral: {of: EphemeralVolumeSource}
  fc: {of: FCVolumeSource}
  flexVolume: {of: FlexVolumeSource}
  flocker: {of: FlockerVolumeSource}
  gcePersistentDisk: {of: GCEPersistentDiskVolumeSource}
  gitRepo: {of: GitRepoVolumeSource}
  glusterfs: {of: GlusterfsVolumeSource}
  hostPath: {of: HostPathVolumeSource}
  image: {of: ImageVolumeSource}
  iscsi: {of: ISCSIVolumeSource}
  name: {is: text, required: true}
  nfs: {of: NFSVolumeSource}
  persistentVolumeClaim: {of: PersistentVolumeClaimVolumeSource}
  photonPersistentDisk: {of: PhotonPersistentDiskVolumeSource}
  portworxVolume: {of: PortworxVolumeSource}
  projected: {of: ProjectedVolumeSource}
  quobyte: {of: QuobyteVolumeSource}
  rbd: {of: RBDVolumeSource}
  scaleIO: {of: ScaleIOVolumeSource}
  secret: {of: SecretVolumeSource}
  storageos: {of: StorageOSVolumeSource}
  vsphereVolume: {of: VsphereVirtualDiskVolumeSource}
VolumeDevice:
  devicePath: {is: text, required: true}
  name: {is: text, required: true}
VolumeMount:
  mountPath: {is: text, required: true}
  mountPropagation: {is: text, values: [Bidirectional, HostToContainer, None]}
  name: {is: text, required: true}
  readOnly: {is: flag}
  recursiveReadOnly: {is: text}
  subPath: {is: text}
  subPathExpr: {is: text}
VolumeMountStatus:
  mountPath: {is: text, required: true}
  name: {is: text, required: true}
  readOnly: {is: flag}
  recursiveReadOnly: {is: text}
  volumeStatus: {in: 5.0+, of: VolumeStatus}
VolumeNodeAffinity:
  required: {of: NodeSelector, atomic: true}
VolumeProjection:
  clusterTrustBundle: {of: ClusterTrustBundleProjection}
  configMap: {of: ConfigMapProjection}
  downwardAPI: {of: DownwardAPIProjection}
  podCertificate: {in: 4.21+, of: PodCertificateProjection}
  secret: {of: SecretProjection}
  serviceAccountToken: {of: ServiceAccountTokenProjection}
VolumeResourceRequirements:
  limits: {entries: {is: quantity}}
  requests: {entries: {is: quantity}}
VolumeStatus:
  image: {of: ImageVolumeStatus}
VsphereVirtualDiskVolumeSource:
  fsType: {is: text}
  storagePolicyID: {is: text}
  storagePolicyName: {is: text}
  volumePath: {is: text, required: true}
WeightedPodAffinityTerm:
  podAffinityTerm: {of: PodAffinityTerm, required: true}
  weight: {is: int32, required: true}
WindowsSecurityContextOptions:
  gmsaCredentialSpec: {is: text}
  gmsaCredentialSpecName: {is: text}
  hostProcess: {is: flag}
  runAsUserName: {is: text}
WorkloadReference:
  name: {is: text, required: true}
  podGroup: {is: text, required: true}
  podGroupReplicaKey: {is: text}
