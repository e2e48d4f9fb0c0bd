# Written by "slipway catalogue". Do not edit it.
AWSElasticBlockStoreVolumeSource:
  fsType: {is: text}
  partition: {is: int32}
  readOnly: {is: flag}
  volumeID:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
Affinity:
  nodeAffinity: {of: NodeAffinity}
  podAffinity: {of: PodAffinity}
  podAntiAffinity: {of: PodAffinity}
AppArmorProfile:
  localhostProfile: {is: text}
  type:
    - {in: [4.18-4.21, 5.0+], is: text, required: true, values: [Localhost, RuntimeDefault, Unconfined]}
    - {in: '4.22', is: text, values: [Localhost, RuntimeDefault, Unconfined]}
AzureDiskVolumeSource:
  cachingMode: {is: text, default: ReadWrite, values: [None, ReadOnly, ReadWrite]}
  diskName:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  diskURI:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  fsType: {is: text, default: ext4}
  kind: {is: text, default: Shared, values: [Dedicated, Managed, Shared]}
  readOnly: {is: flag}
AzureFileVolumeSource:
  readOnly: {is: flag}
  secretName:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  shareName:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
CSIVolumeSource:
  driver:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  fsType: {is: text}
  nodePublishSecretRef: {of: core/LocalObjectReference, atomic: true}
  readOnly: {is: flag}
  volumeAttributes: {entries: {is: text}}
CephFSVolumeSource:
  monitors:
    - {in: [4.18-4.21, 5.0+], is: list, required: true, items: {is: text}}
    - {in: '4.22', is: list, items: {is: text}}
  path: {is: text}
  readOnly: {is: flag}
  secretFile: {is: text}
  secretRef: {of: core/LocalObjectReference, atomic: true}
  user: {is: text}
CinderVolumeSource:
  fsType: {is: text}
  readOnly: {is: flag}
  secretRef: {of: core/LocalObjectReference, atomic: true}
  volumeID:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
ClusterTrustBundleProjection:
  labelSelector: {of: LabelSelector, atomic: true}
  name: {is: text}
  optional: {is: flag}
  path:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  signerName: {is: text}
ConfigMapKeySelector:
  key:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  name: {is: text}
  optional: {is: flag}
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
  envFrom: {is: list, of: core/EnvFromSource, items: {}}
  image: {is: text}
  imagePullPolicy: {is: text, values: [Always, IfNotPresent, Never]}
  lifecycle: {of: Lifecycle}
  livenessProbe: {of: Probe}
  name:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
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
ContainerPort:
  containerPort:
    - {in: [4.18-4.21, 5.0+], is: int32, required: true}
    - {in: '4.22', is: int32}
  hostIP: {is: text}
  hostPort: {is: int32}
  name: {is: text}
  protocol: {is: text, default: TCP, values: [SCTP, TCP, UDP]}
ContainerResizePolicy:
  resourceName:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  restartPolicy:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
ContainerRestartRule:
  action:
    - {in: ['4.21', 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  exitCodes: {of: ContainerRestartRuleOnExitCodes}
ContainerRestartRuleOnExitCodes:
  operator:
    - {in: ['4.21', 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  values: {is: list, unique: true, items: {is: int32}}
CustomDeploymentStrategyParams:
  command: {is: list, items: {is: text}}
  environment: {is: list, of: EnvVar, items: {}}
  image: {is: text}
DeploymentCause:
  imageTrigger: {of: DeploymentCauseImageTrigger}
  type: {is: text}
DeploymentCauseImageTrigger:
  from: {of: core/ObjectReference, atomic: true}
DeploymentCondition:
  lastTransitionTime: {is: text, format: date-time}
  lastUpdateTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text}
  type: {is: text}
DeploymentConfig:
  spec: {of: DeploymentConfigSpec}
  status: {of: DeploymentConfigStatus}
DeploymentConfigSpec:
  minReadySeconds: {is: int32}
  paused: {is: flag}
  replicas: {is: int32}
  revisionHistoryLimit: {is: int32}
  selector: {entries: {is: text}}
  strategy: {of: DeploymentStrategy}
  template: {of: PodTemplateSpec}
  test: {is: flag}
  triggers: {is: list, of: DeploymentTriggerPolicy, items: {}}
DeploymentConfigStatus:
  availableReplicas: {is: int32}
  conditions: {is: list, of: DeploymentCondition, items: {}}
  details: {of: DeploymentDetails}
  latestVersion: {is: int}
  observedGeneration: {is: int}
  readyReplicas: {is: int32}
  replicas: {is: int32}
  unavailableReplicas: {is: int32}
  updatedReplicas: {is: int32}
DeploymentDetails:
  causes: {is: list, of: DeploymentCause, items: {}}
  message: {is: text}
DeploymentStrategy:
  activeDeadlineSeconds: {is: int}
  annotations: {entries: {is: text}}
  customParams: {of: CustomDeploymentStrategyParams}
  labels: {entries: {is: text}}
  recreateParams: {of: RecreateDeploymentStrategyParams}
  resources: {of: ResourceRequirements}
  rollingParams: {of: RollingDeploymentStrategyParams}
  type: {is: text}
DeploymentTriggerImageChangeParams:
  automatic: {is: flag}
  containerNames: {is: list, items: {is: text}}
  from: {of: core/ObjectReference, atomic: true}
  lastTriggeredImage: {is: text}
DeploymentTriggerPolicy:
  imageChangeParams: {of: DeploymentTriggerImageChangeParams}
  type: {is: text}
DownwardAPIProjection:
  items: {is: list, of: DownwardAPIVolumeFile, items: {}}
DownwardAPIVolumeFile:
  fieldRef: {of: ObjectFieldSelector, atomic: true}
  mode: {is: int32}
  path:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  resourceFieldRef: {of: ResourceFieldSelector, atomic: true}
DownwardAPIVolumeSource:
  defaultMode: {is: int32}
  items: {is: list, of: DownwardAPIVolumeFile, items: {}}
EmptyDirVolumeSource:
  medium: {is: text}
  sizeLimit:
    - {in: [4.18-4.21, 5.0+], is: quantity}
    - {in: '4.22', is: text}
EnvVar:
  name:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  value: {is: text}
  valueFrom: {of: EnvVarSource}
EnvVarSource:
  configMapKeyRef: {of: ConfigMapKeySelector, atomic: true}
  fieldRef: {of: ObjectFieldSelector, atomic: true}
  fileKeyRef: {in: 4.21+, of: FileKeySelector, atomic: true}
  resourceFieldRef: {of: ResourceFieldSelector, atomic: true}
  secretKeyRef: {of: ConfigMapKeySelector, atomic: true}
EphemeralContainer:
  args: {is: list, items: {is: text}}
  command: {is: list, items: {is: text}}
  env: {is: list, of: EnvVar, unique: [name], items: {}}
  envFrom: {is: list, of: core/EnvFromSource, items: {}}
  image: {is: text}
  imagePullPolicy: {is: text, values: [Always, IfNotPresent, Never]}
  lifecycle: {of: Lifecycle}
  livenessProbe: {of: Probe}
  name:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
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
ExecNewPodHook:
  command: {is: list, items: {is: text}}
  containerName: {is: text}
  env: {is: list, of: EnvVar, items: {}}
  volumes: {is: list, items: {is: text}}
FileKeySelector:
  key:
    - {in: ['4.21', 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  optional: {is: flag}
  path:
    - {in: ['4.21', 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  volumeName:
    - {in: ['4.21', 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
FlexVolumeSource:
  driver:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  fsType: {is: text}
  options: {entries: {is: text}}
  readOnly: {is: flag}
  secretRef: {of: core/LocalObjectReference, atomic: true}
GCEPersistentDiskVolumeSource:
  fsType: {is: text}
  partition: {is: int32}
  pdName:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  readOnly: {is: flag}
GRPCAction:
  port:
    - {in: [4.18-4.21, 5.0+], is: int32, required: true}
    - {in: '4.22', is: int32}
  service: {is: text}
GitRepoVolumeSource:
  directory: {is: text}
  repository:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  revision: {is: text}
GlusterfsVolumeSource:
  endpoints:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  path:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  readOnly: {is: flag}
HTTPGetAction:
  host: {is: text}
  httpHeaders: {is: list, of: HTTPHeader, items: {}}
  path: {is: text}
  port:
    - {in: [4.18-4.21, 5.0+], is: int-or-text, required: true}
    - {in: '4.22', is: text}
  scheme: {is: text, values: [HTTP, HTTPS]}
HTTPHeader:
  name:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  value:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
HostAlias:
  hostnames: {is: list, items: {is: text}}
  ip:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
HostPathVolumeSource:
  path:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  type: {is: text, values: ['', BlockDevice, CharDevice, Directory, DirectoryOrCreate, File, FileOrCreate, Socket]}
ISCSIVolumeSource:
  chapAuthDiscovery: {is: flag}
  chapAuthSession: {is: flag}
  fsType: {is: text}
  initiatorName: {is: text}
  iqn:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  iscsiInterface: {is: text, default: default}
  lun:
    - {in: [4.18-4.21, 5.0+], is: int32, required: true}
    - {in: '4.22', is: int32}
  portals: {is: list, items: {is: text}}
  readOnly: {is: flag}
  secretRef: {of: core/LocalObjectReference, atomic: true}
  targetPortal:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
KeyToPath:
  key:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  mode: {is: int32}
  path:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
LabelSelector:
  matchExpressions: {is: list, of: LabelSelectorRequirement, items: {}}
  matchLabels: {entries: {is: text}}
LabelSelectorRequirement:
  key:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  operator:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  values: {is: list, items: {is: text}}
Lifecycle:
  postStart: {of: LifecycleHandler}
  preStop: {of: LifecycleHandler}
  stopSignal: {in: 4.20+, is: text, values: [SIGABRT, SIGALRM, SIGBUS, SIGCHLD, SIGCLD, SIGCONT, SIGFPE, SIGHUP, SIGILL, SIGINT, SIGIO, SIGIOT, SIGKILL, SIGPIPE, SIGPOLL, SIGPROF, SIGPWR, SIGQUIT, SIGRTMAX, SIGRTMAX-1, SIGRTMAX-10, SIGRTMAX-11, SIGRTMAX-12, SIGRTMAX-13, SIGRTMAX-14, SIGRTMAX-2, SIGRTMAX-3, SIGRTMAX-4, SIGRTMAX-5, SIGRTMAX-6, SIGRTMAX-7, SIGRTMAX-8, SIGRTMAX-9, SIGRTMIN, SIGRTMIN+1, SIGRTMIN+10, SIGRTMIN+11, SIGRTMIN+12, SIGRTMIN+13, SIGRTMIN+14, SIGRTMIN+15, SIGRTMIN+2, SIGRTMIN+3, SIGRTMIN+4, SIGRTMIN+5, SIGRTMIN+6, SIGRTMIN+7, SIGRTMIN+8, SIGRTMIN+9, SIGSEGV, SIGSTKFLT, SIGSTOP, SIGSYS, SIGTERM, SIGTRAP, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGUSR1, SIGUSR2, SIGVTALRM, SIGWINCH, SIGXCPU, SIGXFSZ]}
LifecycleHandler:
  exec: {of: core/ExecAction}
  httpGet: {of: HTTPGetAction}
  sleep: {of: SleepAction}
  tcpSocket: {of: TCPSocketAction}
LifecycleHook:
  execNewPod: {of: ExecNewPodHook}
  failurePolicy: {is: text}
  tagImages: {is: list, of: TagImageHook, items: {}}
ManagedFieldsEntry:
  apiVersion: {is: text}
  fieldsType: {is: text}
  fieldsV1:
    - {in: [4.18-4.21, 5.0+], is: any}
    - {in: '4.22'}
  manager: {is: text}
  operation: {is: text}
  subresource: {is: text}
  time: {is: text, format: date-time}
NFSVolumeSource:
  path:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  readOnly: {is: flag}
  server:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
NodeAffinity:
  preferredDuringSchedulingIgnoredDuringExecution: {is: list, of: PreferredSchedulingTerm, items: {}}
  requiredDuringSchedulingIgnoredDuringExecution: {of: NodeSelector, atomic: true}
NodeSelector:
  nodeSelectorTerms:
    - {in: [4.18-4.21, 5.0+], is: list, of: NodeSelectorTerm, required: true, items: {atomic: true}}
    - {in: '4.22', is: list, of: NodeSelectorTerm, items: {atomic: true}}
NodeSelectorRequirement:
  key:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  operator:
    - {in: [4.18-4.21, 5.0+], is: text, required: true, values: [DoesNotExist, Exists, Gt, In, Lt, NotIn]}
    - {in: '4.22', is: text, values: [DoesNotExist, Exists, Gt, In, Lt, NotIn]}
  values: {is: list, items: {is: text}}
NodeSelectorTerm:
  matchExpressions: {is: list, of: NodeSelectorRequirement, items: {}}
  matchFields: {is: list, of: NodeSelectorRequirement, items: {}}
ObjectFieldSelector:
  apiVersion: {is: text}
  fieldPath:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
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
OwnerReference:
  apiVersion:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  blockOwnerDeletion: {is: flag}
  controller: {is: flag}
  kind:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  name:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  uid:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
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
PersistentVolumeClaimTemplate:
  metadata: {of: ObjectMeta}
  spec:
    - {in: [4.18-4.21, 5.0+], of: PersistentVolumeClaimSpec, required: true}
    - {in: '4.22', of: PersistentVolumeClaimSpec}
PersistentVolumeClaimVolumeSource:
  claimName:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  readOnly: {is: flag}
PhotonPersistentDiskVolumeSource:
  fsType: {is: text}
  pdID:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
PodAffinity:
  preferredDuringSchedulingIgnoredDuringExecution: {is: list, of: WeightedPodAffinityTerm, items: {}}
  requiredDuringSchedulingIgnoredDuringExecution: {is: list, of: PodAffinityTerm, items: {}}
PodAffinityTerm:
  labelSelector: {of: LabelSelector, atomic: true}
  matchLabelKeys: {is: list, items: {is: text}}
  mismatchLabelKeys: {is: list, items: {is: text}}
  namespaceSelector: {of: LabelSelector, atomic: true}
  namespaces: {is: list, items: {is: text}}
  topologyKey:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
PodCertificateProjection:
  certificateChainPath: {is: text}
  credentialBundlePath: {is: text}
  keyPath: {is: text}
  keyType:
    - {in: ['4.21', 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  maxExpirationSeconds: {is: int32}
  signerName:
    - {in: ['4.21', 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  userAnnotations: {in: 4.22+, entries: {is: text}}
PodOS:
  name:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
PodReadinessGate:
  conditionType:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
PodResourceClaim:
  name:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  resourceClaimName: {is: text}
  resourceClaimTemplateName: {is: text}
PodSecurityContext:
  appArmorProfile: {of: AppArmorProfile}
  fsGroup: {is: int}
  fsGroupChangePolicy: {is: text, values: [Always, OnRootMismatch]}
  runAsGroup: {is: int}
  runAsNonRoot: {is: flag}
  runAsUser: {is: int}
  seLinuxChangePolicy: {in: 4.19+, is: text}
  seLinuxOptions: {of: core/SELinuxOptions}
  seccompProfile: {of: AppArmorProfile}
  supplementalGroups: {is: list, items: {is: int}}
  supplementalGroupsPolicy: {is: text, values: [Merge, Strict]}
  sysctls: {is: list, of: HTTPHeader, items: {}}
  windowsOptions: {of: core/WindowsSecurityContextOptions}
PodSpec:
  activeDeadlineSeconds: {is: int}
  affinity: {of: Affinity}
  automountServiceAccountToken: {is: flag}
  containers:
    - {in: [4.18-4.21, 5.0+], is: list, of: Container, required: true, unique: [name], items: {}}
    - {in: '4.22', is: list, of: Container, unique: [name], items: {}}
  dnsConfig: {of: core/PodDNSConfig}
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
  imagePullSecrets: {is: list, of: core/LocalObjectReference, unique: [name], items: {atomic: true}}
  initContainers: {is: list, of: Container, unique: [name], items: {}}
  nodeName: {is: text}
  nodeSelector: {atomic: true, entries: {is: text}}
  os: {of: PodOS}
  overhead:
    - {in: [4.18-4.21, 5.0+], entries: {is: quantity}}
    - {in: '4.22', entries: {is: text}}
  preemptionPolicy: {is: text, values: [Never, PreemptLowerPriority]}
  priority: {is: int32}
  priorityClassName: {is: text}
  readinessGates: {is: list, of: PodReadinessGate, items: {}}
  resourceClaims: {is: list, of: PodResourceClaim, unique: [name], items: {}}
  resources: {in: 4.19+, of: ResourceRequirements2}
  restartPolicy: {is: text, values: [Always, Never, OnFailure]}
  runtimeClassName: {is: text}
  schedulerName: {is: text}
  schedulingGates: {is: list, of: PodOS, unique: [name], items: {}}
  schedulingGroup: {in: 5.0+, of: core/PodSchedulingGroup}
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
  workloadRef: {in: '4.22', of: io}
PodTemplateSpec:
  metadata: {of: ObjectMeta}
  spec: {of: PodSpec}
PortworxVolumeSource:
  fsType: {is: text}
  readOnly: {is: flag}
  volumeID:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
PreferredSchedulingTerm:
  preference:
    - {in: [4.18-4.21, 5.0+], of: NodeSelectorTerm, required: true, atomic: true}
    - {in: '4.22', of: NodeSelectorTerm, atomic: true}
  weight:
    - {in: [4.18-4.21, 5.0+], is: int32, required: true}
    - {in: '4.22', is: int32}
Probe:
  exec: {of: core/ExecAction}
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
  registry:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  tenant: {is: text}
  user: {is: text}
  volume:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
RBDVolumeSource:
  fsType: {is: text}
  image:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  keyring: {is: text, default: '/etc/ceph/keyring'}
  monitors:
    - {in: [4.18-4.21, 5.0+], is: list, required: true, items: {is: text}}
    - {in: '4.22', is: list, items: {is: text}}
  pool: {is: text, default: rbd}
  readOnly: {is: flag}
  secretRef: {of: core/LocalObjectReference, atomic: true}
  user: {is: text, default: admin}
RecreateDeploymentStrategyParams:
  mid: {of: LifecycleHook}
  post: {of: LifecycleHook}
  pre: {of: LifecycleHook}
  timeoutSeconds: {is: int}
ResourceClaim:
  name:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  request: {is: text}
ResourceClaim2:
  name:
    - {in: [4.19-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  request: {is: text}
ResourceFieldSelector:
  containerName: {is: text}
  divisor:
    - {in: [4.18-4.21, 5.0+], is: quantity}
    - {in: '4.22', is: text}
  resource:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
ResourceRequirements:
  claims: {is: list, of: ResourceClaim, unique: [name], items: {}}
  limits:
    - {in: [4.18-4.21, 5.0+], entries: {is: quantity}}
    - {in: '4.22', entries: {is: text}}
  requests:
    - {in: [4.18-4.21, 5.0+], entries: {is: quantity}}
    - {in: '4.22', entries: {is: text}}
ResourceRequirements2:
  claims: {is: list, of: ResourceClaim2, unique: [name], items: {}}
  limits:
    - {in: [4.19-4.21, 5.0+], entries: {is: quantity}}
    - {in: '4.22', entries: {is: text}}
  requests:
    - {in: [4.19-4.21, 5.0+], entries: {is: quantity}}
    - {in: '4.22', entries: {is: text}}
RollingDeploymentStrategyParams:
  intervalSeconds: {is: int}
  maxSurge:
    - {in: [4.18-4.21, 5.0+], is: int-or-text}
    - {in: '4.22', is: text}
  maxUnavailable:
    - {in: [4.18-4.21, 5.0+], is: int-or-text}
    - {in: '4.22', is: text}
  post: {of: LifecycleHook}
  pre: {of: LifecycleHook}
  timeoutSeconds: {is: int}
  updatePeriodSeconds: {is: int}
ScaleIOVolumeSource:
  fsType: {is: text, default: xfs}
  gateway:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  protectionDomain: {is: text}
  readOnly: {is: flag}
  secretRef:
    - {in: [4.18-4.21, 5.0+], of: core/LocalObjectReference, required: true, atomic: true}
    - {in: '4.22', of: core/LocalObjectReference, atomic: true}
  sslEnabled: {is: flag}
  storageMode: {is: text, default: ThinProvisioned}
  storagePool: {is: text}
  system:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  volumeName: {is: text}
SecretVolumeSource:
  defaultMode: {is: int32}
  items: {is: list, of: KeyToPath, items: {}}
  optional: {is: flag}
  secretName: {is: text}
SecurityContext:
  allowPrivilegeEscalation: {is: flag}
  appArmorProfile: {of: AppArmorProfile}
  capabilities: {of: core/Capabilities}
  privileged: {is: flag}
  procMount: {is: text, values: [Default, Unmasked]}
  readOnlyRootFilesystem: {is: flag}
  runAsGroup: {is: int}
  runAsNonRoot: {is: flag}
  runAsUser: {is: int}
  seLinuxOptions: {of: core/SELinuxOptions}
  seccompProfile: {of: AppArmorProfile}
  windowsOptions: {of: core/WindowsSecurityContextOptions}
ServiceAccountTokenProjection:
  audience: {is: text}
  expirationSeconds: {is: int}
  path:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
SleepAction:
  seconds:
    - {in: [4.18-4.21, 5.0+], is: int, required: true}
    - {in: '4.22', is: int}
TCPSocketAction:
  host: {is: text}
  port:
    - {in: [4.18-4.21, 5.0+], is: int-or-text, required: true}
    - {in: '4.22', is: text}
TagImageHook:
  containerName: {is: text}
  to: {of: core/ObjectReference, atomic: true}
Toleration:
  effect: {is: text, values: [NoExecute, NoSchedule, PreferNoSchedule]}
  key: {is: text}
  operator:
    - {in: [4.18-4.21, 5.0+], is: text, values: [Equal, Exists]}
    - {in: '4.22', is: text, values: [Equal, Exists, Gt, Lt]}
  tolerationSeconds: {is: int}
  value: {is: text}
TopologySpreadConstraint:
  labelSelector: {of: LabelSelector, atomic: true}
  matchLabelKeys: {is: list, items: {is: text}}
  maxSkew:
    - {in: [4.18-4.21, 5.0+], is: int32, required: true}
    - {in: '4.22', is: int32}
  minDomains: {is: int32}
  nodeAffinityPolicy: {is: text, values: [Honor, Ignore]}
  nodeTaintsPolicy: {is: text, values: [Honor, Ignore]}
  topologyKey:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  whenUnsatisfiable:
    - {in: [4.18-4.21, 5.0+], is: text, required: true, values: [DoNotSchedule, ScheduleAnyway]}
    - {in: '4.22', is: text, values: [DoNotSchedule, ScheduleAnyway]}
TypedLocalObjectReference:
  apiGroup: {is: text}
  kind:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  name:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
TypedObjectReference:
  apiGroup: {is: text}
  kind:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  name:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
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
  fc: {of: core/FCVolumeSource}
  flexVolume: {of: FlexVolumeSource}
  flocker: {of: core/FlockerVolumeSource}
  gcePersistentDisk: {of: GCEPersistentDiskVolumeSource}
  gitRepo: {of: GitRepoVolumeSource}
  glusterfs: {of: GlusterfsVolumeSource}
  hostPath: {of: HostPathVolumeSource}
  image: {of: core/ImageVolumeSource}
  iscsi: {of: ISCSIVolumeSource}
  name:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  nfs: {of: NFSVolumeSource}
  persistentVolumeClaim: {of: PersistentVolumeClaimVolumeSource}
  photonPersistentDisk: {of: PhotonPersistentDiskVolumeSource}
  portworxVolume: {of: PortworxVolumeSource}
  projected: {of: ProjectedVolumeSource}
  quobyte: {of: QuobyteVolumeSource}
  rbd: {of: RBDVolumeSource}
  scaleIO: {of: ScaleIOVolumeSource}
  secret: {of: SecretVolumeSource}
  storageos: {of: core/StorageOSVolumeSource}
  vsphereVolume: {of: VsphereVirtualDiskVolumeSource}
VolumeDevice:
  devicePath:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  name:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
VolumeMount:
  mountPath:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  mountPropagation: {is: text, values: [Bidirectional, HostToContainer, None]}
  name:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  readOnly: {is: flag}
  recursiveReadOnly: {is: text}
  subPath: {is: text}
  subPathExpr: {is: text}
VolumeProjection:
  clusterTrustBundle: {of: ClusterTrustBundleProjection}
  configMap: {of: ConfigMapProjection}
  downwardAPI: {of: DownwardAPIProjection}
  podCertificate: {in: 4.21+, of: PodCertificateProjection}
  secret: {of: ConfigMapProjection}
  serviceAccountToken: {of: ServiceAccountTokenProjection}
VolumeResourceRequirements:
  limits:
    - {in: [4.18-4.21, 5.0+], entries: {is: quantity}}
    - {in: '4.22', entries: {is: text}}
  requests:
    - {in: [4.18-4.21, 5.0+], entries: {is: quantity}}
    - {in: '4.22', entries: {is: text}}
VsphereVirtualDiskVolumeSource:
  fsType: {is: text}
  storagePolicyID: {is: text}
  storagePolicyName: {is: text}
  volumePath:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
WeightedPodAffinityTerm:
  podAffinityTerm:
    - {in: [4.18-4.21, 5.0+], of: PodAffinityTerm, required: true}
    - {in: '4.22', of: PodAffinityTerm}
  weight:
    - {in: [4.18-4.21, 5.0+], is: int32, required: true}
    - {in: '4.22', is: int32}
io:
  name: {is: text}
  podGroup: {is: text}
  podGroupReplicaKey: {is: text}
