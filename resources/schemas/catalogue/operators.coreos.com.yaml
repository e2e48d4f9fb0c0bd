# Written by "slipway catalogue". Do not edit it.
CatalogSource:
  spec: {of: CatalogSource.spec, required: true}
  status: {of: CatalogSource.status}
CatalogSource.configMapReference:
  lastUpdateTime: {is: text}
  name: {is: text}
  namespace: {is: text}
  resourceVersion: {is: text}
  uid: {is: text}
CatalogSource.connectionState:
  address: {is: text}
  lastConnect: {is: text}
  lastObservedState: {is: text}
CatalogSource.extractContent:
  cacheDir:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text}
  catalogDir: {is: text, required: true}
CatalogSource.grpcPodConfig:
  affinity: {of: monitoring.coreos.com/Alertmanager.affinity}
  extractContent: {of: CatalogSource.extractContent}
  memoryTarget: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}
  nodeSelector: {entries: {is: text}}
  priorityClassName: {is: text}
  securityContextConfig: {is: text, values: [legacy, restricted]}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, items: {}}
CatalogSource.icon:
  base64data: {is: text, required: true}
  mediatype: {is: text, required: true}
CatalogSource.registryPoll:
  interval: {is: text}
CatalogSource.registryService:
  createdAt: {is: text}
  port: {is: text}
  protocol: {is: text}
  serviceName: {is: text}
  serviceNamespace: {is: text}
CatalogSource.spec:
  address: {is: text}
  configMap: {is: text}
  description: {is: text}
  displayName: {is: text}
  grpcPodConfig: {of: CatalogSource.grpcPodConfig}
  icon: {of: CatalogSource.icon}
  image: {is: text}
  priority: {is: int}
  publisher: {is: text}
  runAsRoot: {is: flag}
  secrets: {is: list, items: {is: text}}
  sourceType: {is: text, required: true}
  updateStrategy: {of: CatalogSource.updateStrategy}
CatalogSource.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  configMapReference: {of: CatalogSource.configMapReference}
  connectionState: {of: CatalogSource.connectionState}
  latestImageRegistryPoll: {is: text}
  message: {is: text}
  reason: {is: text}
  registryService: {of: CatalogSource.registryService}
CatalogSource.updateStrategy:
  registryPoll: {of: CatalogSource.registryPoll}
ClusterServiceVersion:
  spec: {of: ClusterServiceVersion.spec4, required: true}
  status: {of: ClusterServiceVersion.status}
ClusterServiceVersion.actionDescriptors:
  description: {is: text}
  displayName: {is: text}
  path: {is: text, required: true}
  value: {is: text, format: byte}
  x-descriptors: {is: list, items: {is: text}}
ClusterServiceVersion.apiservicedefinitions:
  owned: {is: list, of: ClusterServiceVersion.owned, items: {}}
  required: {is: list, of: ClusterServiceVersion.owned, items: {}}
ClusterServiceVersion.cleanup:
  enabled: {is: flag, required: true}
ClusterServiceVersion.cleanup2:
  pendingDeletion: {is: list, of: ClusterServiceVersion.pendingDeletion, items: {}}
ClusterServiceVersion.clusterPermissions:
  rules: {is: list, of: ClusterServiceVersion.rules, required: true, items: {}}
  serviceAccountName: {is: text, required: true}
ClusterServiceVersion.conditions:
  lastTransitionTime: {is: text}
  lastUpdateTime: {is: text}
  message: {is: text}
  phase: {is: text}
  reason: {is: text}
ClusterServiceVersion.customresourcedefinitions:
  owned: {is: list, of: ClusterServiceVersion.owned2, items: {}}
  required: {is: list, of: ClusterServiceVersion.owned2, items: {}}
ClusterServiceVersion.dependents:
  group: {is: text}
  kind: {is: text}
  message: {is: text}
  status: {is: text}
  uuid: {is: text}
  version: {is: text}
ClusterServiceVersion.deployments:
  label: {entries: {is: text}}
  name: {is: text, required: true}
  spec: {of: ClusterServiceVersion.spec2, required: true}
ClusterServiceVersion.dnsConfig:
  nameservers: {is: list, items: {is: text}}
  options: {is: list, of: ClusterServiceVersion.options, items: {}}
  searches: {is: list, items: {is: text}}
ClusterServiceVersion.ephemeralContainers:
  args: {is: list, items: {is: text}}
  command: {is: list, items: {is: text}}
  env: {is: list, of: monitoring.coreos.com/Alertmanager.env, unique: [name], items: {}}
  envFrom: {is: list, of: monitoring.coreos.com/Alertmanager.envFrom, items: {}}
  image: {is: text}
  imagePullPolicy: {is: text}
  lifecycle: {of: monitoring.coreos.com/Alertmanager.lifecycle}
  livenessProbe: {of: monitoring.coreos.com/Alertmanager.livenessProbe}
  name: {is: text, required: true}
  ports: {is: list, of: monitoring.coreos.com/Alertmanager.ports, unique: [containerPort, protocol], items: {}}
  readinessProbe: {of: monitoring.coreos.com/Alertmanager.livenessProbe}
  resizePolicy: {is: list, of: monitoring.coreos.com/Alertmanager.resizePolicy, items: {}}
  resources: {of: monitoring.coreos.com/Alertmanager.resources}
  restartPolicy: {is: text}
  restartPolicyRules: {in: 4.21+, is: list, of: monitoring.coreos.com/Alertmanager.restartPolicyRules, items: {}}
  securityContext: {of: monitoring.coreos.com/Alertmanager.securityContext}
  startupProbe: {of: monitoring.coreos.com/Alertmanager.livenessProbe}
  stdin: {is: flag}
  stdinOnce: {is: flag}
  targetContainerName: {is: text}
  terminationMessagePath: {is: text}
  terminationMessagePolicy: {is: text}
  tty: {is: flag}
  volumeDevices: {is: list, of: monitoring.coreos.com/Alertmanager.volumeDevices, unique: [devicePath], items: {}}
  volumeMounts: {is: list, of: monitoring.coreos.com/Alertmanager.volumeMounts, unique: [mountPath], items: {}}
  workingDir: {is: text}
ClusterServiceVersion.hostAliases:
  hostnames: {is: list, items: {is: text}}
  ip: {is: text, required: true}
ClusterServiceVersion.install:
  spec: {of: ClusterServiceVersion.spec3}
  strategy: {is: text, required: true}
ClusterServiceVersion.installModes:
  supported: {is: flag, required: true}
  type: {is: text, required: true}
ClusterServiceVersion.links:
  name: {is: text}
  url: {is: text}
ClusterServiceVersion.maintainers:
  email: {is: text}
  name: {is: text}
ClusterServiceVersion.nativeAPIs:
  group: {is: text, required: true}
  kind: {is: text, required: true}
  version: {is: text, required: true}
ClusterServiceVersion.options:
  name: {is: text}
  value: {is: text}
ClusterServiceVersion.os:
  name: {is: text, required: true}
ClusterServiceVersion.owned:
  actionDescriptors: {is: list, of: ClusterServiceVersion.actionDescriptors, items: {}}
  containerPort: {is: int}
  deploymentName: {is: text}
  description: {is: text}
  displayName: {is: text}
  group: {is: text, required: true}
  kind: {is: text, required: true}
  name: {is: text, required: true}
  resources: {is: list, of: ClusterServiceVersion.resources, items: {}}
  specDescriptors: {is: list, of: ClusterServiceVersion.actionDescriptors, items: {}}
  statusDescriptors: {is: list, of: ClusterServiceVersion.actionDescriptors, items: {}}
  version: {is: text, required: true}
ClusterServiceVersion.owned2:
  actionDescriptors: {is: list, of: ClusterServiceVersion.actionDescriptors, items: {}}
  description: {is: text}
  displayName: {is: text}
  kind: {is: text, required: true}
  name: {is: text, required: true}
  resources: {is: list, of: ClusterServiceVersion.resources, items: {}}
  specDescriptors: {is: list, of: ClusterServiceVersion.actionDescriptors, items: {}}
  statusDescriptors: {is: list, of: ClusterServiceVersion.actionDescriptors, items: {}}
  version: {is: text, required: true}
ClusterServiceVersion.pendingDeletion:
  group: {is: text}
  instances: {is: list, of: frrk8s.metallb.io/FRRConfiguration.passwordSecret, items: {}}
  kind: {is: text}
ClusterServiceVersion.readinessGates:
  conditionType: {is: text, required: true}
ClusterServiceVersion.relatedImages:
  image: {is: text, required: true}
  name: {is: text, required: true}
ClusterServiceVersion.requirementStatus:
  dependents: {is: list, of: ClusterServiceVersion.dependents, items: {}}
  group: {is: text}
  kind: {is: text}
  message: {is: text}
  name: {is: text}
  status: {is: text}
  uuid: {is: text}
  version: {is: text}
ClusterServiceVersion.resourceClaims:
  name: {is: text, required: true}
  resourceClaimName: {is: text}
  resourceClaimTemplateName: {is: text}
ClusterServiceVersion.resources:
  kind: {is: text, required: true}
  name: {is: text, required: true}
  version: {is: text, required: true}
ClusterServiceVersion.rollingUpdate:
  maxSurge: {is: int-or-text}
  maxUnavailable: {is: int-or-text}
ClusterServiceVersion.rules:
  apiGroups: {is: list, items: {is: text}}
  nonResourceURLs: {is: list, items: {is: text}}
  resourceNames: {is: list, items: {is: text}}
  resources: {is: list, items: {is: text}}
  verbs: {is: list, required: true, items: {is: text}}
ClusterServiceVersion.rules2:
  apiGroups: {is: list, items: {is: text}}
  apiVersions: {is: list, items: {is: text}}
  operations: {is: list, items: {is: text}}
  resources: {is: list, items: {is: text}}
  scope: {is: text}
ClusterServiceVersion.schedulingGroup:
  podGroupName: {is: text}
ClusterServiceVersion.spec:
  activeDeadlineSeconds: {is: int}
  affinity: {of: monitoring.coreos.com/Alertmanager.affinity}
  automountServiceAccountToken: {is: flag}
  containers: {is: list, of: monitoring.coreos.com/Alertmanager.containers, required: true, unique: [name], items: {}}
  dnsConfig: {of: ClusterServiceVersion.dnsConfig}
  dnsPolicy: {is: text}
  enableServiceLinks: {is: flag}
  ephemeralContainers: {is: list, of: ClusterServiceVersion.ephemeralContainers, unique: [name], items: {}}
  hostAliases: {is: list, of: ClusterServiceVersion.hostAliases, unique: [ip], items: {}}
  hostIPC: {is: flag}
  hostNetwork: {is: flag}
  hostPID: {is: flag}
  hostUsers: {is: flag}
  hostname: {is: text}
  hostnameOverride: {in: 4.21+, is: text}
  imagePullSecrets: {is: list, of: monitoring.coreos.com/Alertmanager.imagePullSecrets, unique: [name], items: {atomic: true}}
  initContainers: {is: list, of: monitoring.coreos.com/Alertmanager.containers, unique: [name], items: {}}
  nodeName: {is: text}
  nodeSelector: {atomic: true, entries: {is: text}}
  os: {of: ClusterServiceVersion.os}
  overhead: {entries: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}}
  preemptionPolicy: {is: text}
  priority: {is: int}
  priorityClassName: {is: text}
  readinessGates: {is: list, of: ClusterServiceVersion.readinessGates, items: {}}
  resourceClaims: {is: list, of: ClusterServiceVersion.resourceClaims, unique: [name], items: {}}
  resources: {in: 4.19+, of: monitoring.coreos.com/Alertmanager.resources}
  restartPolicy: {is: text}
  runtimeClassName: {is: text}
  schedulerName: {is: text}
  schedulingGates: {is: list, of: ClusterServiceVersion.os, unique: [name], items: {}}
  schedulingGroup: {in: 5.0+, of: ClusterServiceVersion.schedulingGroup}
  securityContext: {of: monitoring.coreos.com/Alertmanager.securityContext2}
  serviceAccount: {is: text}
  serviceAccountName: {is: text}
  setHostnameAsFQDN: {is: flag}
  shareProcessNamespace: {is: flag}
  subdomain: {is: text}
  terminationGracePeriodSeconds: {is: int}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, items: {}}
  topologySpreadConstraints: {is: list, of: monitoring.coreos.com/Alertmanager.topologySpreadConstraints, unique: [topologyKey, whenUnsatisfiable], items: {}}
  volumes: {is: list, of: monitoring.coreos.com/Alertmanager.volumes, unique: [name], items: {}}
  workloadRef: {in: '4.22', of: ClusterServiceVersion.workloadRef}
ClusterServiceVersion.spec2:
  minReadySeconds: {is: int}
  paused: {is: flag}
  progressDeadlineSeconds: {is: int}
  replicas: {is: int}
  revisionHistoryLimit: {is: int}
  selector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true, atomic: true}
  strategy: {of: ClusterServiceVersion.strategy}
  template: {of: ClusterServiceVersion.template, required: true}
ClusterServiceVersion.spec3:
  clusterPermissions: {is: list, of: ClusterServiceVersion.clusterPermissions, items: {}}
  deployments: {is: list, of: ClusterServiceVersion.deployments, required: true, items: {}}
  permissions: {is: list, of: ClusterServiceVersion.clusterPermissions, items: {}}
ClusterServiceVersion.spec4:
  annotations: {entries: {is: text}}
  apiservicedefinitions: {of: ClusterServiceVersion.apiservicedefinitions}
  cleanup: {of: ClusterServiceVersion.cleanup}
  customresourcedefinitions: {of: ClusterServiceVersion.customresourcedefinitions}
  description: {is: text}
  displayName: {is: text, required: true}
  icon: {is: list, of: CatalogSource.icon, items: {}}
  install: {of: ClusterServiceVersion.install, required: true}
  installModes: {is: list, of: ClusterServiceVersion.installModes, items: {}}
  keywords: {is: list, items: {is: text}}
  labels: {entries: {is: text}}
  links: {is: list, of: ClusterServiceVersion.links, items: {}}
  maintainers: {is: list, of: ClusterServiceVersion.maintainers, items: {}}
  maturity: {is: text}
  minKubeVersion: {is: text}
  nativeAPIs: {is: list, of: ClusterServiceVersion.nativeAPIs, items: {}}
  provider: {of: ClusterServiceVersion.links}
  relatedImages: {is: list, of: ClusterServiceVersion.relatedImages, items: {}}
  release: {in: 4.22+, is: text, max: 20, rules: [{never: ['. not matches ^[0-9A-Za-z-]+(\.[0-9A-Za-z-]+)*$']}, {check: release-numbers}]}
  replaces: {is: text}
  selector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  skips: {is: list, items: {is: text}}
  version: {is: text}
  webhookdefinitions: {is: list, of: ClusterServiceVersion.webhookdefinitions, items: {}}
ClusterServiceVersion.status:
  certsLastUpdated: {is: text}
  certsRotateAt: {is: text}
  cleanup: {of: ClusterServiceVersion.cleanup2}
  conditions: {is: list, of: ClusterServiceVersion.conditions, items: {}}
  lastTransitionTime: {is: text}
  lastUpdateTime: {is: text}
  message: {is: text}
  phase: {is: text}
  reason: {is: text}
  requirementStatus: {is: list, of: ClusterServiceVersion.requirementStatus, items: {}}
ClusterServiceVersion.strategy:
  rollingUpdate: {of: ClusterServiceVersion.rollingUpdate}
  type: {is: text}
ClusterServiceVersion.template:
  metadata: {open: true}
  spec: {of: ClusterServiceVersion.spec}
ClusterServiceVersion.webhookdefinitions:
  admissionReviewVersions: {is: list, required: true, items: {is: text}}
  containerPort: {is: int, default: 443, min: 1, max: 65535}
  conversionCRDs: {is: list, items: {is: text}}
  deploymentName: {is: text}
  failurePolicy: {is: text}
  generateName: {is: text, required: true}
  matchPolicy: {is: text}
  objectSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  reinvocationPolicy: {is: text}
  rules: {is: list, of: ClusterServiceVersion.rules2, items: {}}
  sideEffects: {is: text, required: true}
  targetPort: {is: int-or-text}
  timeoutSeconds: {is: int}
  type: {is: text, required: true, values: [ValidatingAdmissionWebhook, MutatingAdmissionWebhook, ConversionWebhook]}
  webhookPath: {is: text}
ClusterServiceVersion.workloadRef:
  name: {is: text, required: true}
  podGroup: {is: text, required: true}
  podGroupReplicaKey: {is: text}
InstallPlan:
  spec: {of: InstallPlan.spec, required: true}
  status: {of: InstallPlan.status}
InstallPlan.bundleLookups:
  catalogSourceRef: {of: OperatorGroup.serviceAccountRef}
  conditions: {is: list, of: Operator.conditions, items: {}}
  identifier: {is: text}
  path: {is: text}
  properties: {is: text}
  replaces: {is: text}
InstallPlan.plan:
  optional: {is: flag}
  resolving: {is: text}
  resource: {of: InstallPlan.resource}
  status: {is: text}
InstallPlan.resource:
  group: {is: text}
  kind: {is: text}
  manifest: {is: text}
  name: {is: text}
  sourceName: {is: text}
  sourceNamespace: {is: text}
  version: {is: text}
InstallPlan.spec:
  approval: {is: text, required: true}
  approved: {is: flag, required: true}
  clusterServiceVersionNames: {is: list, required: true, items: {is: text}}
  generation: {is: int}
  source: {is: text}
  sourceNamespace: {is: text}
InstallPlan.status:
  attenuatedServiceAccountRef: {of: OperatorGroup.serviceAccountRef}
  bundleLookups: {is: list, of: InstallPlan.bundleLookups, items: {}}
  catalogSources: {is: list, items: {is: text}}
  conditions: {is: list, of: Operator.conditions, items: {}}
  message: {is: text}
  phase: {is: text}
  plan: {is: list, of: InstallPlan.plan, items: {}}
  startTime: {is: text}
OLMConfig:
  spec: {of: OLMConfig.spec}
  status: {of: k8s.ovn.org/ClusterUserDefinedNetwork.status}
OLMConfig.features:
  disableCopiedCSVs: {is: flag}
  packageServerSyncInterval: {is: text, pattern: '^([0-9]+(\.[0-9]+)?(s|m|h))+$'}
OLMConfig.spec:
  features: {of: OLMConfig.features}
Operator:
  spec: {}
  status: {of: Operator.status}
Operator.components:
  labelSelector: {of: Operator.labelSelector}
  refs: {is: list, of: Operator.refs, items: {}}
Operator.conditions:
  lastTransitionTime: {is: text}
  lastUpdateTime: {is: text}
  message: {is: text}
  reason: {is: text}
  status: {is: text}
  type: {is: text}
Operator.labelSelector:
  matchExpressions: {is: list, of: Operator.matchExpressions, items: {}}
  matchLabels: {entries: {is: text}}
Operator.matchExpressions:
  key: {is: text}
  operator: {is: text}
  values: {is: list, items: {is: text}}
Operator.refs:
  apiVersion: {is: text}
  conditions: {is: list, of: Operator.conditions, items: {}}
  fieldPath: {is: text}
  kind: {is: text}
  name: {is: text}
  namespace: {is: text}
  resourceVersion: {is: text}
  uid: {is: text}
Operator.status:
  components: {of: Operator.components}
OperatorCondition:
  spec: {of: OperatorCondition.spec}
  status: {of: k8s.ovn.org/ClusterUserDefinedNetwork.status}
OperatorCondition.conditions:
  lastTransitionTime: {is: text, required: true, format: date-time}
  message: {is: text, required: true, max: 32768}
  observedGeneration: {is: int, min: 0}
  reason: {is: text, required: true, min: 1, max: 1024, pattern: '^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$'}
  status: {is: text, required: true, values: ['True', 'False', Unknown]}
  type: {is: text, required: true, max: 316, pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$'}
OperatorCondition.overrides:
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text, required: true, max: 32768}
  observedGeneration: {is: int, min: 0}
  reason: {is: text, required: true, min: 1, max: 1024, pattern: '^[A-Za-z]([A-Za-z0-9_,:]*[A-Za-z0-9_])?$'}
  status: {is: text, required: true, values: ['True', 'False', Unknown]}
  type: {is: text, required: true, max: 316, pattern: '^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/)?(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])$'}
OperatorCondition.spec:
  deployments: {is: list, items: {is: text}}
  overrides: {is: list, of: OperatorCondition.overrides, items: {}}
  serviceAccounts: {is: list, items: {is: text}}
OperatorCondition.spec2:
  conditions: {is: list, of: OperatorCondition.conditions, items: {}}
  deployments: {is: list, items: {is: text}}
  overrides: {is: list, of: OperatorCondition.overrides, items: {}}
  serviceAccounts: {is: list, items: {is: text}}
OperatorCondition2:
  spec: {of: OperatorCondition.spec2}
  status: {of: k8s.ovn.org/ClusterUserDefinedNetwork.status}
OperatorGroup:
  spec: {of: OperatorGroup.spec, default: {upgradeStrategy: Default}}
  status: {of: OperatorGroup.status}
OperatorGroup.serviceAccountRef:
  apiVersion: {is: text}
  fieldPath: {is: text}
  kind: {is: text}
  name: {is: text}
  namespace: {is: text}
  resourceVersion: {is: text}
  uid: {is: text}
OperatorGroup.spec:
  selector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  serviceAccountName: {is: text}
  staticProvidedAPIs: {is: flag}
  targetNamespaces: {is: list, unique: true, items: {is: text}}
  upgradeStrategy: {is: text, default: Default, values: [Default, TechPreviewUnsafeFailForward]}
OperatorGroup.spec2:
  selector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  serviceAccountName: {is: text}
  staticProvidedAPIs: {is: flag}
  targetNamespaces: {is: list, items: {is: text}}
OperatorGroup.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  lastUpdated: {is: text}
  namespaces: {is: list, items: {is: text}}
  serviceAccountRef: {of: OperatorGroup.serviceAccountRef}
OperatorGroup.status2:
  lastUpdated: {is: text}
  namespaces: {is: list, items: {is: text}}
  serviceAccountRef: {of: OperatorGroup.serviceAccountRef}
OperatorGroup2:
  spec: {of: OperatorGroup.spec2}
  status: {of: OperatorGroup.status2}
Subscription:
  spec: {of: Subscription.spec, required: true}
  status: {of: Subscription.status}
Subscription.catalogHealth:
  catalogSourceRef: {of: OperatorGroup.serviceAccountRef}
  healthy: {is: flag}
  lastUpdated: {is: text}
Subscription.conditions:
  lastHeartbeatTime: {is: text}
  lastTransitionTime: {is: text}
  message: {is: text}
  reason: {is: text}
  status: {is: text}
  type: {is: text}
Subscription.config:
  affinity: {of: monitoring.coreos.com/Alertmanager.affinity}
  annotations: {entries: {is: text}}
  env: {is: list, of: monitoring.coreos.com/Alertmanager.env, items: {}}
  envFrom: {is: list, of: monitoring.coreos.com/Alertmanager.envFrom, items: {}}
  nodeSelector: {entries: {is: text}}
  resources: {of: monitoring.coreos.com/Alertmanager.resources}
  selector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, items: {}}
  volumeMounts: {is: list, of: monitoring.coreos.com/Alertmanager.volumeMounts, items: {}}
  volumes: {is: list, of: monitoring.coreos.com/Alertmanager.volumes, items: {}}
Subscription.installplan:
  apiVersion: {is: text}
  kind: {is: text}
  name: {is: text}
  uuid: {is: text}
Subscription.spec:
  channel: {is: text}
  config: {of: Subscription.config}
  installPlanApproval: {is: text}
  name: {is: text, required: true}
  source: {is: text, required: true}
  sourceNamespace: {is: text, required: true}
  startingCSV: {is: text}
Subscription.status:
  catalogHealth: {is: list, of: Subscription.catalogHealth, items: {}}
  conditions: {is: list, of: Subscription.conditions, items: {}}
  currentCSV: {is: text}
  installPlanGeneration: {is: int}
  installPlanRef: {of: OperatorGroup.serviceAccountRef}
  installedCSV: {is: text}
  installplan: {of: Subscription.installplan}
  lastUpdated: {is: text}
  reason: {is: text}
  state: {is: text}
