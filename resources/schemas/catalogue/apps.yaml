# Written by "slipway catalogue". Do not edit it.
ControllerRevision:
  data: {is: any}
  revision: {is: int, required: true}
DaemonSet:
  spec: {of: DaemonSetSpec}
  status: {of: DaemonSetStatus}
DaemonSetCondition:
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
DaemonSetSpec:
  minReadySeconds: {is: int32}
  revisionHistoryLimit: {is: int32}
  selector: {of: core/LabelSelector, required: true, atomic: true}
  template: {of: core/PodTemplateSpec, required: true}
  updateStrategy: {of: DaemonSetUpdateStrategy}
DaemonSetStatus:
  collisionCount: {is: int32}
  conditions: {is: list, of: DaemonSetCondition, unique: [type], items: {}}
  currentNumberScheduled: {is: int32, required: true}
  desiredNumberScheduled: {is: int32, required: true}
  numberAvailable: {is: int32}
  numberMisscheduled: {is: int32, required: true}
  numberReady: {is: int32, required: true}
  numberUnavailable: {is: int32}
  observedGeneration: {is: int}
  updatedNumberScheduled: {is: int32}
DaemonSetUpdateStrategy:
  rollingUpdate: {of: RollingUpdateDaemonSet}
  type: {is: text, values: [OnDelete, RollingUpdate]}
Deployment:
  spec: {of: DeploymentSpec}
  status: {of: DeploymentStatus}
DeploymentCondition:
  lastTransitionTime: {is: text, format: date-time}
  lastUpdateTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
DeploymentSpec:
  minReadySeconds: {is: int32}
  paused: {is: flag}
  progressDeadlineSeconds: {is: int32}
  replicas: {is: int32}
  revisionHistoryLimit: {is: int32}
  selector: {of: core/LabelSelector, required: true, atomic: true}
  strategy: {of: DeploymentStrategy}
  template: {of: core/PodTemplateSpec, required: true}
DeploymentStatus:
  availableReplicas: {is: int32}
  collisionCount: {is: int32}
  conditions: {is: list, of: DeploymentCondition, unique: [type], items: {}}
  observedGeneration: {is: int}
  readyReplicas: {is: int32}
  replicas: {is: int32}
  terminatingReplicas: {in: 4.20+, is: int32}
  unavailableReplicas: {is: int32}
  updatedReplicas: {is: int32}
DeploymentStrategy:
  rollingUpdate: {of: RollingUpdateDeployment}
  type: {is: text, values: [Recreate, RollingUpdate]}
PersistentVolumeClaim:
  apiVersion: {is: text}
  kind: {is: text}
  metadata: {of: core/ObjectMeta}
  spec: {of: core/PersistentVolumeClaimSpec}
  status: {of: core/PersistentVolumeClaimStatus}
ReplicaSet:
  spec: {of: ReplicaSetSpec}
  status: {of: ReplicaSetStatus}
ReplicaSetCondition:
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
ReplicaSetSpec:
  minReadySeconds: {is: int32}
  replicas: {is: int32}
  selector: {of: core/LabelSelector, required: true, atomic: true}
  template: {of: core/PodTemplateSpec}
ReplicaSetStatus:
  availableReplicas: {is: int32}
  conditions: {is: list, of: ReplicaSetCondition, unique: [type], items: {}}
  fullyLabeledReplicas: {is: int32}
  observedGeneration: {is: int}
  readyReplicas: {is: int32}
  replicas: {is: int32, required: true}
  terminatingReplicas: {in: 4.20+, is: int32}
RollingUpdateDaemonSet:
  maxSurge: {is: int-or-text}
  maxUnavailable: {is: int-or-text}
RollingUpdateDeployment:
  maxSurge: {is: int-or-text}
  maxUnavailable: {is: int-or-text}
RollingUpdateStatefulSetStrategy:
  maxUnavailable: {is: int-or-text}
  partition: {is: int32}
StatefulSet:
  spec: {of: StatefulSetSpec}
  status: {of: StatefulSetStatus}
StatefulSetCondition:
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
StatefulSetOrdinals:
  start: {is: int32}
StatefulSetPersistentVolumeClaimRetentionPolicy:
  whenDeleted: {is: text}
  whenScaled: {is: text}
StatefulSetSpec:
  minReadySeconds: {is: int32}
  ordinals: {of: StatefulSetOrdinals}
  persistentVolumeClaimRetentionPolicy: {of: StatefulSetPersistentVolumeClaimRetentionPolicy}
  podManagementPolicy: {is: text, values: [OrderedReady, Parallel]}
  replicas: {is: int32}
  revisionHistoryLimit: {is: int32}
  selector: {of: core/LabelSelector, required: true, atomic: true}
  serviceName:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text}
  template: {of: core/PodTemplateSpec, required: true}
  updateStrategy: {of: StatefulSetUpdateStrategy}
  volumeClaimTemplates: {is: list, of: PersistentVolumeClaim, items: {}}
StatefulSetStatus:
  availableReplicas: {is: int32}
  collisionCount: {is: int32}
  conditions: {is: list, of: StatefulSetCondition, unique: [type], items: {}}
  currentReplicas: {is: int32}
  currentRevision: {is: text}
  observedGeneration: {is: int}
  readyReplicas: {is: int32}
  replicas: {is: int32, required: true}
  updateRevision: {is: text}
  updatedReplicas: {is: int32}
StatefulSetUpdateStrategy:
  rollingUpdate: {of: RollingUpdateStatefulSetStrategy}
  type: {is: text, values: [OnDelete, RollingUpdate]}
