# The Go types of what pod admission reads and of the everyday kinds, with their constant defaults.
# docs/catalogue.md describes the format.
# A struct with the key "*" has more fields than are listed, and keeps them.
v1/Pod:
  apiVersion: string
  kind: string
  metadata: Metadata
  spec: PodSpec = {}
  status: any
Metadata:
  "*": any
  annotations: map of string
  generateName: string
  labels: map of string
  name: string
  namespace: string
PodSpec:
  activeDeadlineSeconds: int pointer
  affinity: Affinity
  automountServiceAccountToken: bool pointer
  containers: list of Container
  dnsConfig: any
  dnsPolicy: string = ClusterFirst
  enableServiceLinks: bool pointer
  ephemeralContainers: list of any
  hostAliases: list of any
  hostIPC: bool
  hostNetwork: bool
  hostPID: bool
  hostUsers: bool pointer
  hostname: string
  hostnameOverride: string pointer
  imagePullSecrets: list of Reference
  initContainers: list of Container
  nodeName: string
  nodeSelector: map of string
  os: Reference
  overhead: map of quantity
  preemptionPolicy: string pointer
  priority: int pointer
  priorityClassName: string
  readinessGates: list of any
  resourceClaims: list of any
  resources: Resources
  restartPolicy: string = Always
  runtimeClassName: string pointer
  schedulerName: string = default-scheduler
  schedulingGates: list of Reference
  schedulingGroup: any
  securityContext: PodSecurityContext = {}
  serviceAccount: string
  serviceAccountName: string
  setHostnameAsFQDN: bool pointer
  shareProcessNamespace: bool pointer
  subdomain: string
  terminationGracePeriodSeconds: int pointer = 30
  tolerations: list of Toleration
  topologySpreadConstraints: list of any
  volumes: list of Volume
  workloadRef: any
Reference: {name: string}
Tolerations: list of Toleration
Toleration: {effect: string, key: string, operator: string, tolerationSeconds: int pointer, value: string}
Affinity: {nodeAffinity: NodeAffinity, podAffinity: any, podAntiAffinity: any}
NodeAffinity:
  preferredDuringSchedulingIgnoredDuringExecution: list of PreferredTerm
  requiredDuringSchedulingIgnoredDuringExecution: NodeSelector
PreferredTerm: {preference: NodeTerm, weight: int}
NodeSelector: {nodeSelectorTerms: list of NodeTerm}
NodeTerm: {matchExpressions: list of Requirement, matchFields: list of Requirement}
Requirement: {key: string, operator: string, values: list of string}
PodSecurityContext:
  appArmorProfile: Profile
  fsGroup: int pointer
  fsGroupChangePolicy: string pointer
  runAsGroup: int pointer
  runAsNonRoot: bool pointer
  runAsUser: int pointer
  seLinuxChangePolicy: string pointer
  seLinuxOptions: SELinuxOptions
  seccompProfile: Profile
  supplementalGroups: list of int pointer
  supplementalGroupsPolicy: string pointer
  sysctls: list of Sysctl
  windowsOptions: WindowsOptions
Profile: {localhostProfile: string pointer, type: string}
SELinuxOptions: {level: string, role: string, type: string, user: string}
Sysctl: {name: string, value: string pointer}
WindowsOptions: {"*": any, hostProcess: bool pointer}

Container:
  args: list of string
  command: list of string
  env: list of Variable
  envFrom: list of VariableSet
  image: string
  imagePullPolicy: string
  lifecycle: Lifecycle
  livenessProbe: Probe
  name: string
  ports: list of Port
  readinessProbe: Probe
  resizePolicy: list of any
  resources: Resources
  restartPolicy: string pointer
  restartPolicyRules: list of any
  securityContext: SecurityContext
  startupProbe: Probe
  stdin: bool
  stdinOnce: bool
  terminationMessagePath: string = /dev/termination-log
  terminationMessagePolicy: string = File
  tty: bool
  volumeDevices: list of any
  volumeMounts: list of Mount
  workingDir: string
Variable: {name: string, value: string, valueFrom: VariableSource}
VariableSource:
  configMapKeyRef: KeyReference
  fieldRef: FieldReference
  fileKeyRef: any
  resourceFieldRef: ResourceReference
  secretKeyRef: KeyReference
VariableSet: {configMapRef: OptionalReference, prefix: string, secretRef: OptionalReference}
OptionalReference: {name: string, optional: bool pointer}
KeyReference: {key: string, name: string, optional: bool pointer}
FieldReference: {apiVersion: string = v1, fieldPath: string}
ResourceReference: {containerName: string, divisor: quantity, resource: string}
Port: {containerPort: int, hostIP: string, hostPort: int, name: string, protocol: string = TCP}
Resources: {claims: list of any, limits: map of quantity, requests: map of quantity}
Mount:
  mountPath: string
  mountPropagation: string pointer
  name: string
  readOnly: bool
  recursiveReadOnly: string pointer
  subPath: string
  subPathExpr: string
Lifecycle: {postStart: Hook, preStop: Hook, stopSignal: string pointer}
Hook: {exec: Command, httpGet: HttpGet, sleep: any, tcpSocket: TcpSocket}
Probe:
  exec: Command
  failureThreshold: int = 3
  grpc: Grpc
  httpGet: HttpGet
  initialDelaySeconds: int
  periodSeconds: int = 10
  successThreshold: int = 1
  tcpSocket: TcpSocket
  terminationGracePeriodSeconds: int pointer
  timeoutSeconds: int = 1
Command: {command: list of string}
Grpc: {"*": any, port: int, service: 'string pointer = ""'}
HttpGet: {host: string, httpHeaders: list of any, path: string = /, port: intOrString, scheme: string = HTTP}
TcpSocket: {host: string, port: intOrString}
SecurityContext:
  allowPrivilegeEscalation: bool pointer
  appArmorProfile: Profile
  capabilities: Capabilities
  privileged: bool pointer
  procMount: string pointer
  readOnlyRootFilesystem: bool pointer
  runAsGroup: int pointer
  runAsNonRoot: bool pointer
  runAsUser: int pointer
  seLinuxOptions: SELinuxOptions
  seccompProfile: Profile
  windowsOptions: WindowsOptions
Capabilities: {add: list of string, drop: list of string}

Volume:
  awsElasticBlockStore: OtherSource
  azureDisk: OtherSource
  azureFile: OtherSource
  cephfs: OtherSource
  cinder: OtherSource
  configMap: ConfigMapSource
  csi: DriverSource
  downwardAPI: DownwardSource
  emptyDir: EmptyDirSource
  ephemeral: EphemeralSource
  fc: OtherSource
  flexVolume: DriverSource
  flocker: OtherSource
  gcePersistentDisk: OtherSource
  gitRepo: OtherSource
  glusterfs: OtherSource
  hostPath: HostPathSource
  image: OtherSource
  iscsi: OtherSource
  name: string
  nfs: OtherSource
  persistentVolumeClaim: ClaimSource
  photonPersistentDisk: OtherSource
  portworxVolume: OtherSource
  projected: ProjectedSource
  quobyte: OtherSource
  rbd: OtherSource
  scaleIO: OtherSource
  secret: SecretSource
  storageos: OtherSource
  vsphereVolume: OtherSource
OtherSource: {"*": any}
EphemeralSource: {volumeClaimTemplate: v1/PersistentVolumeClaim}
DriverSource: {"*": any, driver: string}
ClaimSource: {claimName: string, readOnly: bool}
EmptyDirSource: {medium: string, sizeLimit: quantity}
HostPathSource: {path: string, type: 'string pointer = ""'}
ConfigMapSource: {defaultMode: int pointer = 420, items: list of KeyToPath, name: string, optional: bool pointer}
SecretSource: {defaultMode: int pointer = 420, items: list of KeyToPath, optional: bool pointer, secretName: string}
DownwardSource: {defaultMode: int pointer = 420, items: list of DownwardItem}
ProjectedSource: {defaultMode: int pointer = 420, sources: list of Projection}
KeyToPath: {key: string, mode: int pointer, path: string}
DownwardItem: {fieldRef: FieldReference, mode: int pointer, path: string, resourceFieldRef: ResourceReference}
Projection:
  clusterTrustBundle: any
  configMap: ObjectProjection
  downwardAPI: DownwardProjection
  podCertificate: any
  secret: ObjectProjection
  serviceAccountToken: TokenProjection
ObjectProjection: {items: list of KeyToPath, name: string, optional: bool pointer}
DownwardProjection: {items: list of DownwardItem}
TokenProjection: {audience: string, expirationSeconds: int pointer = 3600, path: string}

v1/Namespace: {"*": any, metadata: Metadata}
v1/ServiceAccount:
  "*": any
  automountServiceAccountToken: bool pointer
  imagePullSecrets: list of Reference
  metadata: Metadata
v1/LimitRange: {"*": any, spec: LimitRangeSpec}
LimitRangeSpec: {limits: list of LimitItem}
LimitItem:
  default: map of quantity
  defaultRequest: map of quantity
  max: map of quantity
  maxLimitRequestRatio: map of quantity
  min: map of quantity
  type: string
scheduling.k8s.io/v1/PriorityClass: {"*": any, globalDefault: bool, preemptionPolicy: string = PreemptLowerPriority, value: int}
node.k8s.io/v1/RuntimeClass: {"*": any, overhead: Overhead, scheduling: Scheduling}
Overhead: {podFixed: map of quantity}
Scheduling: {nodeSelector: map of string, tolerations: list of Toleration}
security.openshift.io/v1/SecurityContextConstraints:
  "*": any
  allowHostDirVolumePlugin: bool
  allowHostIPC: bool
  allowHostNetwork: bool
  allowHostPID: bool
  allowHostPorts: bool
  allowPrivilegeEscalation: bool pointer = true
  allowPrivilegedContainer: bool
  allowedCapabilities: list of string
  allowedFlexVolumes: list of DriverSource
  allowedUnsafeSysctls: list of string
  defaultAddCapabilities: list of string
  defaultAllowPrivilegeEscalation: bool pointer
  forbiddenSysctls: list of string
  fsGroup: GroupStrategy = {}
  groups: list of string
  priority: int
  readOnlyRootFilesystem: bool
  requiredDropCapabilities: list of string
  runAsUser: UserStrategy
  seLinuxContext: SELinuxStrategy
  seccompProfiles: list of string
  supplementalGroups: GroupStrategy = {}
  userNamespaceLevel: string
  users: list of string
  volumes: list of string pointer = ["*"]
GroupStrategy: {ranges: list of Range, type: string = RunAsAny}
Range: {max: int, min: int}
UserStrategy: {type: string, uid: int pointer, uidRangeMax: int pointer, uidRangeMin: int pointer}
SELinuxStrategy: {seLinuxOptions: SELinuxOptions, type: string}

apps/v1/Deployment: {"*": any, spec: "DeploymentSpec = {}"}
DeploymentSpec:
  "*": any
  minReadySeconds: int
  paused: bool
  progressDeadlineSeconds: int pointer = 600
  replicas: int pointer = 1
  revisionHistoryLimit: int pointer = 10
  strategy: RollingStrategy = {}
  template: PodTemplate = {}
RollingStrategy: {"*": any, type: string = RollingUpdate}
PodTemplate: {metadata: Metadata, spec: "PodSpec = {}"}
apps/v1/ReplicaSet: {"*": any, spec: "ReplicaSpec = {}"}
v1/ReplicationController: {"*": any, spec: "ReplicaSpec = {}"}
ReplicaSpec: {"*": any, minReadySeconds: int, replicas: int pointer = 1, template: "PodTemplate = {}"}
apps/v1/DaemonSet: {"*": any, spec: "DaemonSetSpec = {}"}
DaemonSetSpec:
  "*": any
  minReadySeconds: int
  revisionHistoryLimit: int pointer = 10
  template: PodTemplate = {}
  updateStrategy: RollingStrategy = {}
apps/v1/StatefulSet: {"*": any, spec: "StatefulSetSpec = {}"}
StatefulSetSpec:
  "*": any
  minReadySeconds: int
  persistentVolumeClaimRetentionPolicy: ClaimRetention = {}
  podManagementPolicy: string = OrderedReady
  replicas: int pointer = 1
  revisionHistoryLimit: int pointer = 10
  template: PodTemplate = {}
  volumeClaimTemplates: list of v1/PersistentVolumeClaim
ClaimRetention: {whenDeleted: string = Retain, whenScaled: string = Retain}
batch/v1/Job: {"*": any, spec: "JobSpec = {}"}
JobSpec:
  "*": any
  completionMode: string pointer = NonIndexed
  manualSelector: bool pointer = false
  suspend: bool pointer = false
  template: PodTemplate = {}
batch/v1/CronJob: {"*": any, spec: "CronJobSpec = {}"}
CronJobSpec:
  "*": any
  concurrencyPolicy: string = Allow
  failedJobsHistoryLimit: int pointer = 1
  jobTemplate: JobTemplate = {}
  successfulJobsHistoryLimit: int pointer = 3
  suspend: bool pointer = false
JobTemplate: {metadata: Metadata, spec: "JobTemplateSpec = {}"}
JobTemplateSpec: {"*": any, template: "PodTemplate = {}"}
v1/Service: {"*": any, spec: "ServiceSpec = {}"}
ServiceSpec:
  "*": any
  clusterIP: string
  ports: list of ServicePort
  publishNotReadyAddresses: bool
  selector: map of string
  sessionAffinity: string = None
  type: string = ClusterIP
ServicePort: {"*": any, name: string, nodePort: int, protocol: string = TCP}
v1/PersistentVolumeClaim: {"*": any, spec: "ClaimSpec = {}"}
ClaimSpec: {"*": any, resources: "Resources = {}", volumeMode: string pointer = Filesystem, volumeName: string}
v1/PersistentVolume: {"*": any, spec: "PersistentVolumeSpec = {}"}
PersistentVolumeSpec:
  "*": any
  capacity: map of quantity
  persistentVolumeReclaimPolicy: string = Retain
  volumeMode: string pointer = Filesystem
storage.k8s.io/v1/StorageClass: {"*": any, reclaimPolicy: string pointer = Delete, volumeBindingMode: string pointer = Immediate}
v1/ResourceQuota: {"*": any, spec: "QuotaSpec = {}"}
QuotaSpec: {"*": any, hard: map of quantity}

AdjusterRule:
  add: map of string
  labels: map of string
  name: string
  namespace: string
  nodeSelector: map of string pointer
  remove: list of string
  tolerates: Taint
  topology: string = standalone
Taint: {effect: string, key: string, value: string}
