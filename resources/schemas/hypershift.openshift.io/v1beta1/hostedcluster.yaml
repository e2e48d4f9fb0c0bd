# Only what Slipway reads or writes. Everything else is open, since the management cluster's operator decides on it.
about: A cluster whose control plane runs as pods on a management cluster.
namespaced: true

fields:
  spec: {is: object, required: true, open: true}
  spec.configuration: {is: object}
  spec.configuration.apiServer: {is: object, open: true}
  spec.configuration.authentication: {is: object, open: true}
  spec.configuration.featureGate: {is: object}
  spec.configuration.featureGate.customNoUpgrade: {is: object, nullable: true}
  spec.configuration.featureGate.customNoUpgrade.disabled: {is: list}
  spec.configuration.featureGate.customNoUpgrade.disabled[]: {is: text, pattern: gate-name}
  spec.configuration.featureGate.customNoUpgrade.enabled: {is: list}
  spec.configuration.featureGate.customNoUpgrade.enabled[]: {is: text, pattern: gate-name}
  spec.configuration.featureGate.featureSet:
    is: text
    values: [CustomNoUpgrade, DevPreviewNoUpgrade, TechPreviewNoUpgrade, ""]
    checks: [custom-stays, tech-preview-stays, dev-preview-stays]
  spec.configuration.image: {is: object, open: true}
  spec.configuration.ingress: {is: object, open: true}
  spec.configuration.network: {is: object, open: true}
  spec.configuration.node: {is: object}
  spec.configuration.node.minimumKubeletVersion: {is: text, max: 8, checks: [kubelet-version]}
  spec.configuration.oauth: {is: object, open: true}
  spec.configuration.operatorhub: {is: object, open: true}
  spec.configuration.proxy: {is: object, open: true}
  spec.configuration.scheduler: {is: object, open: true}
  spec.fips: {is: flag, checks: [never-changes]}
  spec.release: {is: object, required: true}
  spec.release.image: {is: text, required: true, min: 1, max: 253, checks: [image-reference]}
  status: {is: object, open: true}
  status.oldestKubeletVersion: {is: text}

changes:
  - in: ["4.22+"]
    fields:
      spec.configuration.featureGate.featureSet: {values: [OKD], checks: [okd-stays]}

help:
  configuration: What a standalone cluster keeps in its config objects named cluster, one key for each kind.
  apiServer: The spec of the APIServer config.
  authentication: The spec of the Authentication config.
  featureGate: The spec of the FeatureGate. It does not change the HyperShift operator's own gates.
  featureSet: Empty means Default. A cluster on a NoUpgrade set can never leave it or take a minor upgrade.
  customNoUpgrade: Gates to force on or off. They count only with the set CustomNoUpgrade.
  configuration.image: The spec of the Image config.
  ingress: The spec of the Ingress config.
  network: The spec of the Network config.
  node: A proposal that no released HyperShift has.
  minimumKubeletVersion: The oldest kubelet, as X.Y.Z, that the API server lets do its work.
  oauth: The spec of the OAuth config.
  operatorhub: The spec of the OperatorHub config.
  proxy: The spec of the Proxy config.
  scheduler: The spec of the Scheduler config.
  fips: Whether the nodes run in FIPS mode. It cannot be changed later.
  release: The release of the control plane.
  release.image: The release image. Slipway takes the release from its tag.
  oldestKubeletVersion: The oldest kubelet among the nodes, in the proposal for a minimum.
