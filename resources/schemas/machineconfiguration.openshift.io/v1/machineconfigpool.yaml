about: A group of nodes that share one rendered config.

fields:
  spec: {is: object, required: true}
  spec.configuration: {is: object}
  spec.configuration.apiVersion: {is: text}
  spec.configuration.fieldPath: {is: text}
  spec.configuration.kind: {is: text}
  spec.configuration.name: {is: text}
  spec.configuration.namespace: {is: text}
  spec.configuration.resourceVersion: {is: text}
  spec.configuration.source: {is: list}
  spec.configuration.source[]: {is: object}
  spec.configuration.source[].apiVersion: {is: text}
  spec.configuration.source[].fieldPath: {is: text}
  spec.configuration.source[].kind: {is: text}
  spec.configuration.source[].name: {is: text}
  spec.configuration.source[].namespace: {is: text}
  spec.configuration.source[].resourceVersion: {is: text}
  spec.configuration.source[].uid: {is: text}
  spec.configuration.uid: {is: text}
  spec.machineConfigSelector: {is: object}
  spec.machineConfigSelector.matchExpressions: {is: list}
  spec.machineConfigSelector.matchExpressions[]: {is: object}
  spec.machineConfigSelector.matchExpressions[].key: {is: text, required: true}
  spec.machineConfigSelector.matchExpressions[].operator: {is: text, required: true}
  spec.machineConfigSelector.matchExpressions[].values: {is: list}
  spec.machineConfigSelector.matchExpressions[].values[]: {is: text}
  spec.machineConfigSelector.matchLabels: {is: object}
  spec.machineConfigSelector.matchLabels*: {is: text}
  spec.maxUnavailable: {is: int-or-text}
  spec.nodeSelector: {like: spec.machineConfigSelector}
  spec.paused: {is: flag}
  status: {is: object}
  status.certExpirys: {is: list}
  status.certExpirys[]: {is: object}
  status.certExpirys[].bundle: {is: text, required: true}
  status.certExpirys[].expiry: {is: text, format: date-time}
  status.certExpirys[].subject: {is: text, required: true}
  status.conditions: {is: list}
  status.conditions[]: {is: object}
  status.conditions[].lastTransitionTime: {is: text, nullable: true, format: date-time}
  status.conditions[].message: {is: text}
  status.conditions[].reason: {is: text}
  status.conditions[].status: {is: text}
  status.conditions[].type: {is: text}
  status.configuration: {like: spec.configuration}
  status.degradedMachineCount: {is: int}
  status.machineCount: {is: int}
  status.observedGeneration: {is: int}
  status.readyMachineCount: {is: int}
  status.unavailableMachineCount: {is: int}
  status.updatedMachineCount: {is: int}

changes:
  - in: ["4.18 preview", "4.19+"]
    fields:
      spec.pinnedImageSets: {is: list, max: 100, unique: [name]}
      spec.pinnedImageSets[]: {is: object}
      spec.pinnedImageSets[].name: {is: text, required: true, min: 1, max: 253, pattern: host-name}
      status.poolSynchronizersStatus: {is: list, unique: [poolSynchronizerType]}
      status.poolSynchronizersStatus[]:
        is: object
        checks: [updated-count, available-count, unavailable-count, ready-count, ready-are-available]
      status.poolSynchronizersStatus[].availableMachineCount: {is: int, required: true, min: 0}
      status.poolSynchronizersStatus[].machineCount: {is: int, required: true, min: 0}
      status.poolSynchronizersStatus[].observedGeneration: {is: int, min: 0, checks: [generation-grows]}
      status.poolSynchronizersStatus[].poolSynchronizerType:
        is: text
        required: true
        max: 256
        values: [PinnedImageSets]
      status.poolSynchronizersStatus[].readyMachineCount: {is: int, required: true, min: 0}
      status.poolSynchronizersStatus[].unavailableMachineCount: {is: int, required: true, min: 0}
      status.poolSynchronizersStatus[].updatedMachineCount: {is: int, required: true, min: 0}
  - in: ["4.21-4.22 preview", "5.0+"]
    fields:
      spec.osImageStream: {is: object}
      spec.osImageStream.name: {is: text, required: true, min: 1, max: 253, checks: [subdomain]}
      status.osImageStream: {is: object}
      status.osImageStream.name: {is: text, required: true, min: 1, max: 253, checks: [subdomain]}

help:
  configuration: The rendered config that the pool is moving to. The operator writes this.
  source: The MachineConfigs that it was merged from.
  machineConfigSelector: The MachineConfigs of this pool. A custom pool selects the role worker and its own.
  maxUnavailable: How many nodes may update at once, as a number or a percentage. The default is 1.
  nodeSelector: The nodes of this pool.
  paused: While true, no node of the pool takes a new config.
  pinnedImageSets: Sets of images that the nodes pull ahead of need and keep.
  osImageStream: Which stream of OS images the nodes boot.
