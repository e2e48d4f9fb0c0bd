about: Settings for all nodes. Only the object named cluster counts.

fields:
  spec: {is: object, required: true}
  spec.cgroupMode: {is: text, values: [v2, ""]}
  spec.workerLatencyProfile: {is: text, values: [Default, MediumUpdateAverageReaction, LowUpdateSlowReaction]}
  status: {is: object}
  status.conditions: {is: list, unique: [type]}
  status.conditions[]: {is: object}
  status.conditions[].lastTransitionTime: {is: text, required: true, format: date-time}
  status.conditions[].message: {is: text, required: true, max: 32768}
  status.conditions[].observedGeneration: {is: int, min: 0}
  status.conditions[].reason: {is: text, required: true, min: 1, max: 1024, pattern: condition-reason}
  status.conditions[].status: {is: text, required: true, values: ["True", "False", Unknown]}
  status.conditions[].type: {is: text, required: true, max: 316, pattern: condition-type}

changes:
  - in: ["4.18"]
    fields:
      spec.cgroupMode: {values: [v1]}
  - in: ["4.18+ preview"]
    fields:
      spec.minimumKubeletVersion: {is: text, max: 8, checks: [kubelet-version]}

help:
  cgroupMode: The cgroup version that nodes boot with. A change reboots every node.
  minimumKubeletVersion: The oldest kubelet, as X.Y.Z, that the API server lets do its work.
  workerLatencyProfile: How long the control plane waits for a silent worker before it moves the pods.
