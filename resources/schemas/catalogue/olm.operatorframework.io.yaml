# Written by "slipway catalogue". Do not edit it.
ClusterCatalog:
  spec: {of: ClusterCatalog.spec, required: true}
  status: {of: ClusterCatalog.status}
ClusterCatalog.image:
  (rules):
    - {check: catalog-poll-needs-tag}
  pollIntervalMinutes: {is: int, min: 1}
  ref: {is: text, required: true, max: 1000, rules: [{never: ['. not matches ^([a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9])((\.([a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9]))+)?(:[0-9]+)?\b']}, {check: catalog-image-path}, {check: catalog-tag-or-digest}, {check: catalog-tag-length}, {check: catalog-tag-form}, {check: catalog-digest-algorithm}, {check: catalog-digest-length}, {check: catalog-digest-hex}]}
ClusterCatalog.image2:
  ref: {is: text}
ClusterCatalog.resolvedSource:
  image: {of: ClusterCatalog.image2}
  type: {is: text}
ClusterCatalog.source:
  (rules):
    - {never: [type is Image, image not set]}
    - {never: [type not is Image, image set]}
  image: {of: ClusterCatalog.image}
  type: {is: text, required: true, values: [Image]}
ClusterCatalog.spec:
  availabilityMode: {is: text, default: Available, values: [Unavailable, Available]}
  priority:
    - {in: 4.18-4.21, is: int, default: 0}
    - {in: 4.22+, is: int, default: 0, min: -2147483648, max: 2147483647}
  source: {of: ClusterCatalog.source, required: true}
ClusterCatalog.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  lastUnpacked: {is: text}
  resolvedSource: {of: ClusterCatalog.resolvedSource}
  urls: {of: ClusterCatalog.urls}
ClusterCatalog.urls:
  base: {is: text}
ClusterExtension:
  spec: {of: ClusterExtension.spec}
  status: {of: ClusterExtension.status}
ClusterExtension.activeRevisions:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  name: {is: text}
ClusterExtension.bundle:
  name: {is: text}
  release: {in: 5.0+ preview, is: text}
  version: {is: text}
ClusterExtension.catalog:
  channels: {is: list, max: 256, items: {is: text, max: 253, rules: [{check: dotted-name}]}}
  packageName: {is: text, required: true, max: 253, rules: [{check: never-changes}, {check: dotted-name}]}
  selector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  upgradeConstraintPolicy: {is: text, default: CatalogProvided, values: [CatalogProvided, SelfCertified]}
  version: {is: text, max: 64, rules: [{never: ['. not matches ^(\s*(=||!=|>|<|>=|=>|<=|=<|~|~>|\^)\s*(v?(0|[1-9]\d*|[x|X|\*])(\.(0|[1-9]\d*|x|X|\*]))?(\.(0|[1-9]\d*|x|X|\*))?(-([0-9A-Za-z\-]+(\.[0-9A-Za-z\-]+)*))?(\+([0-9A-Za-z\-]+(\.[0-9A-Za-z\-]+)*))?)\s*)((?:\s+|,\s*|\s*\|\|\s*)(=||!=|>|<|>=|=>|<=|=<|~|~>|\^)\s*(v?(0|[1-9]\d*|x|X|\*])(\.(0|[1-9]\d*|x|X|\*))?(\.(0|[1-9]\d*|x|X|\*]))?(-([0-9A-Za-z\-]+(\.[0-9A-Za-z\-]+)*))?(\+([0-9A-Za-z\-]+(\.[0-9A-Za-z\-]+)*))?)\s*)*$']}]}
ClusterExtension.config:
  (rules):
    - {never: [configType is Inline, inline not set]}
    - {never: [configType not is Inline, inline set]}
  configType: {is: text, required: true, values: [Inline]}
  inline:
    - {in: '4.21', open: true}
    - {in: 4.22+, open: true, min: 1}
ClusterExtension.crdUpgradeSafety:
  enforcement: {is: text, required: true, values: [None, Strict]}
ClusterExtension.install:
  (rules):
    - {never: [preflight not set]}
  preflight: {of: ClusterExtension.preflight}
ClusterExtension.install2:
  bundle: {of: ClusterExtension.bundle}
ClusterExtension.preflight:
  (rules):
    - {never: [crdUpgradeSafety not set]}
  crdUpgradeSafety: {of: ClusterExtension.crdUpgradeSafety, required: true}
ClusterExtension.serviceAccount:
  name: {is: text, required: true, max: 253, rules: [{check: never-changes}, {check: dotted-name}]}
ClusterExtension.source:
  (rules):
    - {never: [sourceType is Catalog, catalog not set]}
    - {never: [sourceType not is Catalog, catalog set]}
  catalog: {of: ClusterExtension.catalog}
  sourceType: {is: text, required: true, values: [Catalog]}
ClusterExtension.spec:
  config: {in: 4.21+ preview, of: ClusterExtension.config}
  install: {of: ClusterExtension.install}
  namespace: {is: text, required: true, max: 63, rules: [{check: never-changes}, {never: ['. not matches ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$']}]}
  progressDeadlineMinutes: {in: 4.22+ preview, is: int, min: 10, max: 720}
  serviceAccount: {of: ClusterExtension.serviceAccount, required: true}
  source: {of: ClusterExtension.source, required: true}
ClusterExtension.status:
  activeRevisions: {in: 4.22+ preview, is: list, of: ClusterExtension.activeRevisions, items: {}}
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  install: {of: ClusterExtension.install2}
