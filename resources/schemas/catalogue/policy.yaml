# Written by "slipway catalogue". Do not edit it.
PodDisruptionBudget:
  spec: {of: PodDisruptionBudgetSpec}
  status: {of: PodDisruptionBudgetStatus}
PodDisruptionBudgetSpec:
  maxUnavailable: {is: int-or-text}
  minAvailable: {is: int-or-text}
  selector: {of: core/LabelSelector, atomic: true}
  unhealthyPodEvictionPolicy: {is: text, values: [AlwaysAllow, IfHealthyBudget]}
PodDisruptionBudgetStatus:
  conditions: {is: list, of: core/Condition, unique: [type], items: {}}
  currentHealthy:
    - {in: 4.18-4.22, is: int32, required: true}
    - {in: 5.0+, is: int32}
  desiredHealthy:
    - {in: 4.18-4.22, is: int32, required: true}
    - {in: 5.0+, is: int32}
  disruptedPods: {entries: {is: text, format: date-time}}
  disruptionsAllowed:
    - {in: 4.18-4.22, is: int32, required: true}
    - {in: 5.0+, is: int32}
  expectedPods:
    - {in: 4.18-4.22, is: int32, required: true}
    - {in: 5.0+, is: int32}
  observedGeneration: {is: int}
