# Written by "slipway catalogue". Do not edit it.
ClusterAutoscaler:
  spec: {of: ClusterAutoscaler.spec}
  status: {}
ClusterAutoscaler.cores:
  max: {is: int, required: true}
  min: {is: int, required: true, min: 0}
ClusterAutoscaler.gpus:
  max: {is: int, required: true, min: 1}
  min: {is: int, required: true, min: 0}
  type: {is: text, required: true, min: 1}
ClusterAutoscaler.resourceLimits:
  cores: {of: ClusterAutoscaler.cores}
  gpus: {is: list, of: ClusterAutoscaler.gpus, items: {}}
  maxNodesTotal: {is: int, min: 0}
  memory: {of: ClusterAutoscaler.cores}
ClusterAutoscaler.scaleDown:
  cordonNodeBeforeTerminating: {in: 4.21+, is: text, values: [Enabled, Disabled]}
  delayAfterAdd: {is: text, pattern: '([0-9]*(\.[0-9]*)?[a-z]+)+'}
  delayAfterDelete: {is: text, pattern: '([0-9]*(\.[0-9]*)?[a-z]+)+'}
  delayAfterFailure: {is: text, pattern: '([0-9]*(\.[0-9]*)?[a-z]+)+'}
  enabled: {is: flag, required: true}
  unneededTime: {is: text, pattern: '([0-9]*(\.[0-9]*)?[a-z]+)+'}
  utilizationThreshold: {is: text, pattern: '(0.[0-9]+)'}
ClusterAutoscaler.scaleUp:
  newPodScaleUpDelay: {is: text, pattern: '([0-9]*(\.[0-9]*)?[a-z]+)+'}
ClusterAutoscaler.spec:
  balanceSimilarNodeGroups: {is: flag}
  balancingIgnoredLabels: {is: list, items: {is: text}}
  enforceNodeGroupMinSize: {in: 5.0+, is: text, default: Disabled, values: [Enabled, Disabled]}
  expanders: {is: list, unique: true, max: 3, items: {is: text, values: [LeastWaste, Priority, Random]}}
  ignoreDaemonsetsUtilization: {is: flag}
  logVerbosity: {is: int, min: 0}
  maxNodeProvisionTime: {is: text, pattern: "^([0-9]+(\\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$"}
  maxPodGracePeriod: {is: int}
  podPriorityThreshold: {is: int}
  resourceLimits: {of: ClusterAutoscaler.resourceLimits}
  scaleDown: {of: ClusterAutoscaler.scaleDown}
  scaleUp: {in: 4.20+, of: ClusterAutoscaler.scaleUp}
  skipNodesWithLocalStorage: {is: flag}
MachineAutoscaler:
  spec: {of: MachineAutoscaler.spec}
  status: {of: MachineAutoscaler.status}
MachineAutoscaler.lastTargetRef:
  apiVersion: {is: text}
  kind: {is: text}
  name: {is: text}
MachineAutoscaler.scaleTargetRef:
  apiVersion: {is: text}
  kind: {is: text, required: true, min: 1}
  name: {is: text, required: true, min: 1}
MachineAutoscaler.spec:
  maxReplicas: {is: int, required: true, min: 1}
  minReplicas: {is: int, required: true, min: 0}
  scaleTargetRef: {of: MachineAutoscaler.scaleTargetRef, required: true}
MachineAutoscaler.status:
  lastTargetRef: {of: MachineAutoscaler.lastTargetRef}
