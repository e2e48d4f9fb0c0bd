# Only what Slipway reads or writes. Everything else is open, since the management cluster's operator decides on it.
about: A set of like nodes of a hosted cluster.
namespaced: true

fields:
  spec: {is: object, required: true, open: true, checks: [replicas-or-autoscaling]}
  spec.autoScaling: {is: object, open: true}
  spec.clusterName: {is: text, required: true, min: 1, max: 253, checks: [never-changes]}
  spec.config: {is: list, max: 10}
  spec.config[]: {is: object}
  spec.config[].name: {is: text}
  spec.management: {is: object, open: true, checks: [in-place-block]}
  spec.management.inPlace: {is: object, open: true}
  spec.management.upgradeType: {is: text, required: true, values: [Replace, InPlace], checks: [never-changes]}
  spec.release: {is: object, required: true}
  spec.release.image: {is: text, required: true, min: 1, max: 253, checks: [image-reference]}
  spec.replicas: {is: int, format: int32}
  spec.tuningConfig: {like: spec.config}
  status: {is: object, open: true}

help:
  autoScaling: The fewest and the most nodes, in place of replicas.
  clusterName: The HostedCluster, in the same namespace.
  config: ConfigMaps whose key config holds MachineConfigs and the like. Any change rolls the nodes.
  config[].name: A ConfigMap in the NodePool's namespace.
  management: How the nodes are updated.
  inPlace: How many nodes an update in place takes at once.
  upgradeType: Replace makes new nodes, and InPlace updates those that there are. It cannot be changed later.
  release: The release of the nodes.
  release.image: The release image. It may be up to three minors behind the HostedCluster's, and never ahead.
  replicas: How many nodes there are.
  tuningConfig: ConfigMaps whose key tuning holds a Tuned or a PerformanceProfile. Any change rolls the nodes.
