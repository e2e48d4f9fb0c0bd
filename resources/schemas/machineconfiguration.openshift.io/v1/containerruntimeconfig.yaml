about: Changes CRI-O's settings on the nodes of some pools.

fields:
  spec: {is: object, required: true}
  spec.containerRuntimeConfig: {is: object, required: true}
  spec.containerRuntimeConfig.defaultRuntime: {is: text}
  spec.containerRuntimeConfig.logLevel: {is: text}
  spec.containerRuntimeConfig.logSizeMax: {is: int-or-text, pattern: quantity}
  spec.containerRuntimeConfig.overlaySize: {is: int-or-text, pattern: quantity}
  spec.containerRuntimeConfig.pidsLimit: {is: int}
  spec.machineConfigPoolSelector: {is: object}
  spec.machineConfigPoolSelector.matchExpressions: {is: list}
  spec.machineConfigPoolSelector.matchExpressions[]: {is: object}
  spec.machineConfigPoolSelector.matchExpressions[].key: {is: text, required: true}
  spec.machineConfigPoolSelector.matchExpressions[].operator: {is: text, required: true}
  spec.machineConfigPoolSelector.matchExpressions[].values: {is: list}
  spec.machineConfigPoolSelector.matchExpressions[].values[]: {is: text}
  spec.machineConfigPoolSelector.matchLabels: {is: object}
  spec.machineConfigPoolSelector.matchLabels*: {is: text}
  status: {is: object}
  status.conditions: {is: list}
  status.conditions[]: {is: object}
  status.conditions[].lastTransitionTime: {is: text, nullable: true, format: date-time}
  status.conditions[].message: {is: text}
  status.conditions[].reason: {is: text}
  status.conditions[].status: {is: text}
  status.conditions[].type: {is: text}
  status.observedGeneration: {is: int}

changes:
  - in: ["4.20+"]
    fields:
      spec.containerRuntimeConfig.defaultRuntime: {values: [crun, runc]}
  - in: ["4.22 preview", "5.0+"]
    fields:
      spec.containerRuntimeConfig.additionalArtifactStores: {is: list, min: 1, max: 10, checks: [distinct-paths]}
      spec.containerRuntimeConfig.additionalArtifactStores[]: {is: object}
      spec.containerRuntimeConfig.additionalArtifactStores[].path:
        is: text
        required: true
        min: 1
        max: 256
        checks: [absolute-path, no-double-slash]
      spec.containerRuntimeConfig.additionalImageStores: {is: list, min: 1, max: 10, checks: [distinct-paths]}
      spec.containerRuntimeConfig.additionalImageStores[]: {is: object}
      spec.containerRuntimeConfig.additionalImageStores[].path:
        is: text
        required: true
        min: 1
        max: 256
        checks: [absolute-path, no-double-slash]
      spec.containerRuntimeConfig.additionalLayerStores: {is: list, min: 1, max: 5, checks: [distinct-paths]}
      spec.containerRuntimeConfig.additionalLayerStores[]: {is: object}
      spec.containerRuntimeConfig.additionalLayerStores[].path:
        is: text
        required: true
        min: 1
        max: 256
        checks: [absolute-path, no-double-slash]

help:
  containerRuntimeConfig: The settings to change.
  defaultRuntime: The OCI runtime for containers that ask for none.
  logLevel: How much CRI-O logs, from fatal to debug.
  logSizeMax: The largest log of one container. Prefer the kubelet's containerLogMaxSize.
  overlaySize: The most that one container may write to its own file system.
  pidsLimit: The most processes in one container. Prefer the kubelet's podPidsLimit.
  additionalArtifactStores: Further folders in which CRI-O looks for OCI artifacts.
  additionalImageStores: Further read-only folders of images.
  additionalLayerStores: Further stores of layers, for lazy pulling.
  path: An absolute path on the node.
