# Written by "slipway catalogue". Do not edit it.
Config:
  spec: {of: Config.spec, required: true}
  status: {of: Config.status}
Config.azure:
  accountName: {is: text}
  cloudName: {is: text}
  container: {is: text, min: 3, max: 63, pattern: '^[0-9a-z]+(-[0-9a-z]+)*$'}
  networkAccess: {of: Config.networkAccess, default: {type: External}}
Config.azure2:
  accountName: {is: text}
  cloudName: {is: text}
  container: {is: text}
  networkAccess: {of: Config.networkAccess2, default: {type: External}}
Config.cloudFront:
  baseURL: {is: text, required: true}
  duration: {is: text, format: duration}
  keypairID: {is: text, required: true}
  privateKey: {of: monitoring.coreos.com/Alertmanager.credentials, required: true, atomic: true}
Config.cloudFront2:
  baseURL: {is: text}
  duration: {is: text}
  keypairID: {is: text}
  privateKey: {of: Config.privateKey}
Config.encryption:
  kms: {of: Config.kms}
  method: {is: text, default: AES256, values: [KMS, AES256]}
Config.encryption2:
  kms: {of: Config.kms2}
  method: {is: text}
Config.gcs:
  bucket: {is: text}
  keyID: {is: text}
  projectID: {is: text}
  region: {is: text}
Config.ibmcos:
  bucket: {is: text}
  location: {is: text}
  resourceGroupName: {is: text}
  resourceKeyCRN: {is: text, pattern: '^crn:.+:.+:.+:cloud-object-storage:.+:.+:.+:resource-key:.+$'}
  serviceInstanceCRN: {is: text, pattern: '^crn:.+:.+:.+:cloud-object-storage:.+:.+:.+::$'}
Config.ibmcos2:
  bucket: {is: text}
  location: {is: text}
  resourceGroupName: {is: text}
  resourceKeyCRN: {is: text}
  serviceInstanceCRN: {is: text}
Config.internal:
  networkResourceGroupName: {is: text, min: 1, max: 90, pattern: '^[0-9A-Za-z_.-](?:[0-9A-Za-z_.-]*[0-9A-Za-z_-])?$'}
  privateEndpointName: {is: text, min: 2, max: 64, pattern: '^[0-9A-Za-z][0-9A-Za-z_.-]*[0-9A-Za-z_]$'}
  subnetName: {is: text, min: 1, max: 80, pattern: '^[0-9A-Za-z](?:[0-9A-Za-z_.-]*[0-9A-Za-z_])?$'}
  vnetName: {is: text, min: 2, max: 64, pattern: '^[0-9A-Za-z][0-9A-Za-z_.-]*[0-9A-Za-z_]$'}
Config.internal2:
  networkResourceGroupName: {is: text}
  privateEndpointName: {is: text}
  subnetName: {is: text}
  vnetName: {is: text}
Config.kms:
  keyID: {is: text, required: true, min: 1}
Config.kms2:
  keyID: {is: text}
Config.networkAccess:
  (rules):
    - {never: [type not is Internal, internal set]}
  internal: {of: Config.internal}
  type: {is: text, default: External, values: [Internal, External]}
Config.networkAccess2:
  internal: {of: Config.internal2}
  type: {is: text}
Config.oss:
  bucket: {is: text, min: 3, max: 63, pattern: '^[0-9a-z]+(-[0-9a-z]+)*$'}
  encryption: {of: Config.encryption, openapi: {anyOf: [{not: {required: [kms]}, properties: {method: {not: {enum: [KMS]}}}}, {properties: {method: {enum: [KMS]}}, required: [kms]}]}}
  endpointAccessibility: {is: text, default: Internal, values: [Internal, Public, '']}
  region: {is: text}
Config.oss2:
  bucket: {is: text}
  encryption: {of: Config.encryption2}
  endpointAccessibility: {is: text}
  region: {is: text}
Config.privateKey:
  key: {is: text}
  name: {is: text}
  optional: {is: flag}
Config.proxy:
  http: {is: text}
  https: {is: text}
  noProxy: {is: text}
Config.pvc:
  claim: {is: text}
Config.read:
  maxInQueue: {is: int}
  maxRunning: {is: int}
  maxWaitInQueue: {is: text, format: duration}
Config.requests:
  read: {of: Config.read}
  write: {of: Config.read}
Config.routes:
  hostname: {is: text}
  name: {is: text, required: true}
  secretName: {is: text}
Config.s3:
  bucket: {is: text}
  chunkSizeMiB: {is: int, min: 5, max: 5120}
  cloudFront: {of: Config.cloudFront}
  encrypt: {is: flag}
  keyID: {is: text}
  region: {is: text}
  regionEndpoint: {is: text}
  trustedCA: {of: Config.trustedCA}
  virtualHostedStyle: {is: flag}
Config.s32:
  bucket: {is: text}
  chunkSizeMiB: {is: int}
  cloudFront: {of: Config.cloudFront2}
  encrypt: {is: flag}
  keyID: {is: text}
  region: {is: text}
  regionEndpoint: {is: text}
  trustedCA: {of: gateway.networking.k8s.io/GatewayClass.supportedFeatures}
  virtualHostedStyle: {is: flag}
Config.spec:
  affinity: {of: monitoring.coreos.com/Alertmanager.affinity}
  defaultRoute: {is: flag}
  disableRedirect: {is: flag}
  httpSecret: {is: text}
  logLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  logging: {is: int}
  managementState: {is: text, pattern: '^(Managed|Unmanaged|Force|Removed)$'}
  nodeSelector: {entries: {is: text}}
  observedConfig: {nullable: true, open: true}
  operatorLogLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  proxy: {of: Config.proxy}
  readOnly: {is: flag}
  replicas: {is: int, required: true}
  requests: {of: Config.requests, atomic: true}
  resources: {of: monitoring.coreos.com/Alertmanager.resources, atomic: true}
  rolloutStrategy: {is: text, pattern: '^(RollingUpdate|Recreate)$'}
  routes: {is: list, of: Config.routes, items: {}}
  storage: {of: Config.storage}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, items: {}}
  topologySpreadConstraints: {is: list, of: monitoring.coreos.com/Alertmanager.topologySpreadConstraints, items: {}}
  unsupportedConfigOverrides: {nullable: true, open: true}
Config.status:
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
  generations: {is: list, of: metal3.io/Provisioning.generations, items: {}}
  latestAvailableRevision: {is: int}
  observedGeneration: {is: int}
  readyReplicas: {is: int}
  storage: {of: Config.storage2}
  storageManaged: {is: flag}
  version: {is: text}
Config.storage:
  azure: {of: Config.azure}
  emptyDir: {}
  gcs: {of: Config.gcs}
  ibmcos: {of: Config.ibmcos}
  managementState: {is: text, pattern: '^(Managed|Unmanaged)$'}
  oss: {of: Config.oss}
  pvc: {of: Config.pvc}
  s3: {of: Config.s3}
  swift: {of: Config.swift}
Config.storage2:
  azure: {of: Config.azure2}
  emptyDir: {}
  gcs: {of: Config.gcs}
  ibmcos: {of: Config.ibmcos2}
  managementState: {is: text}
  oss: {of: Config.oss2}
  pvc: {of: Config.pvc}
  s3: {of: Config.s32}
  swift: {of: Config.swift}
Config.swift:
  authURL: {is: text}
  authVersion: {is: text}
  container: {is: text}
  domain: {is: text}
  domainID: {is: text}
  regionName: {is: text}
  tenant: {is: text}
  tenantID: {is: text}
Config.trustedCA:
  name: {is: text, max: 253, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
ImagePruner:
  spec: {of: ImagePruner.spec, required: true}
  status: {of: ImagePruner.status}
ImagePruner.spec:
  affinity: {of: monitoring.coreos.com/Alertmanager.affinity}
  failedJobsHistoryLimit: {is: int}
  ignoreInvalidImageReferences: {is: flag}
  keepTagRevisions: {is: int}
  keepYoungerThan: {is: int}
  keepYoungerThanDuration: {is: text, format: duration}
  logLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  nodeSelector: {entries: {is: text}}
  resources: {of: monitoring.coreos.com/Alertmanager.resources}
  schedule: {is: text}
  successfulJobsHistoryLimit: {is: int}
  suspend: {is: flag}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, items: {}}
ImagePruner.status:
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
  observedGeneration: {is: int}
