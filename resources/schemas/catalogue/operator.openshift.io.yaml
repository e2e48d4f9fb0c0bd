# Written by "slipway catalogue". Do not edit it.
Authentication:
  spec: {of: Authentication.spec, required: true}
  status: {of: Authentication.status}
Authentication.encryptionStatus:
  healthReports: {is: list, of: Authentication.healthReports, items: {}}
  preflight: {of: Authentication.preflight}
Authentication.healthReports:
  detail: {is: text}
  keyID: {is: text}
  lastCheckedTime: {is: text}
  nodeName: {is: text}
  remoteKeyID: {is: text}
  status: {is: text}
Authentication.oauthAPIServer:
  encryptionStatus: {in: 5.0+ preview, of: Authentication.encryptionStatus}
  latestAvailableRevision: {is: int}
Authentication.preflight:
  observedConfigHash: {is: text}
  result: {of: Authentication.result}
Authentication.proxy:
  (rules):
    - {never: [httpProxy not set, httpsProxy not set]}
  httpProxy: {is: text, min: 1, max: 2048, rules: [{never: [. not form url]}, {never: [. form url, ./scheme not is http, ./scheme not is https]}, {check: url-has-host-name}, {never: [. form url, './path not is ""', ./path not is /]}, {never: [. form url, ./query-size not is 0]}, {never: ['. matches .*#.*']}]}
  httpsProxy: {is: text, min: 1, max: 2048, rules: [{never: [. not form url]}, {never: [. form url, ./scheme not is http, ./scheme not is https]}, {check: url-has-host-name}, {never: [. form url, './path not is ""', ./path not is /]}, {never: [. form url, ./query-size not is 0]}, {never: ['. matches .*#.*']}]}
  noProxy: {is: list, unique: true, min: 1, max: 64, items: {is: text, min: 1, max: 253}}
  trustedCA: {of: config.openshift.io/InsightsDataGather.claim}
Authentication.result:
  configHash: {is: text}
  remoteKeyID: {is: text}
  status: {is: text}
Authentication.spec:
  logLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  managementState: {is: text, pattern: '^(Managed|Unmanaged|Force|Removed)$'}
  observedConfig: {nullable: true, open: true}
  operatorLogLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  proxy: {in: 5.0+ preview, of: Authentication.proxy, min: 1}
  unsupportedConfigOverrides: {nullable: true, open: true}
Authentication.status:
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
  generations: {is: list, of: metal3.io/Provisioning.generations, items: {}}
  latestAvailableRevision: {is: int}
  oauthAPIServer: {of: Authentication.oauthAPIServer}
  observedGeneration: {is: int}
  readyReplicas: {is: int}
  version: {is: text}
CSISnapshotController:
  spec: {of: CSISnapshotController.spec, required: true}
  status: {of: CSISnapshotController.status}
CSISnapshotController.spec:
  logLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  managementState: {is: text, pattern: '^(Managed|Unmanaged|Force|Removed)$'}
  observedConfig: {nullable: true, open: true}
  operatorLogLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  unsupportedConfigOverrides: {nullable: true, open: true}
CSISnapshotController.status:
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
  generations: {is: list, of: metal3.io/Provisioning.generations, items: {}}
  latestAvailableRevision: {is: int}
  observedGeneration: {is: int}
  readyReplicas: {is: int}
  version: {is: text}
CloudCredential:
  spec: {of: CloudCredential.spec, required: true}
  status: {of: CSISnapshotController.status}
CloudCredential.spec:
  credentialsMode: {is: text, values: ['', Manual, Mint, Passthrough]}
  logLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  managementState: {is: text, pattern: '^(Managed|Unmanaged|Force|Removed)$'}
  observedConfig: {nullable: true, open: true}
  operatorLogLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  unsupportedConfigOverrides: {nullable: true, open: true}
ClusterAPI:
  (rules):
    - {never: [metadata.name not is cluster]}
    - {never: ['old:status set', status not set]}
  spec: {of: ClusterAPI.spec, required: true, min: 0}
  status: {of: ClusterAPI.status}
ClusterAPI.components:
  image: {of: ClusterAPI.image}
  name: {is: text}
  type: {is: text}
ClusterAPI.image:
  profile: {is: text}
  ref: {is: text}
ClusterAPI.revisions:
  components: {is: list, of: ClusterAPI.components, items: {}}
  contentID: {is: text}
  manifestSubstitutions: {is: list, of: config.openshift.io/Infrastructure.resourceTags, items: {}}
  name: {is: text}
  revision: {is: int}
  unmanagedCustomResourceDefinitions: {is: list, items: {is: text}}
ClusterAPI.spec:
  (rules):
    - {never: ['old:unmanagedCustomResourceDefinitions set', unmanagedCustomResourceDefinitions not set]}
  unmanagedCustomResourceDefinitions: {is: list, unique: true, min: 1, max: 128, rules: [{check: items-stay}], items: {is: text, min: 1, max: 253, rules: [{never: [. not form dns1123Subdomain]}, {check: crd-name}]}}
ClusterAPI.status:
  currentRevision: {is: text}
  desiredRevision: {is: text}
  observedRevisionGeneration: {is: int}
  revisions: {is: list, of: ClusterAPI.revisions, items: {}}
ClusterCSIDriver:
  (rules):
    - {in: 5.0+, never: [spec.driverConfig.driverType is SecretsStore, metadata.name not is secrets-store.csi.k8s.io]}
    - {in: 5.0+, never: [metadata.name is secrets-store.csi.k8s.io, spec.driverConfig set, spec.driverConfig.driverType not is SecretsStore]}
    - {in: 5.0+, never: ['old:spec.driverConfig.secretsStore.tokenRequests.type is Managed', spec.driverConfig.secretsStore.tokenRequests.type not is Managed]}
  metadata: {of: ClusterCSIDriver.metadata}
  spec: {of: ClusterCSIDriver.spec, required: true}
  status: {of: CSISnapshotController.status}
ClusterCSIDriver.audiences:
  audience: {is: text, required: true, min: 0, max: 253}
  expirationSeconds: {is: int, min: 600, max: 315360000}
ClusterCSIDriver.aws:
  efsVolumeMetrics: {of: ClusterCSIDriver.efsVolumeMetrics}
  kmsKeyARN:
    - {in: 4.18-4.21, is: text, pattern: '^arn:(aws|aws-cn|aws-us-gov|aws-iso|aws-iso-b|aws-iso-e|aws-iso-f):kms:[a-z0-9-]+:[0-9]{12}:(key|alias)\/.*$'}
    - {in: 4.22+ preview, is: text, rules: [{never: ['. not matches ^arn:(aws|aws-cn|aws-us-gov|aws-iso|aws-iso-b|aws-iso-e|aws-iso-f|aws-eusc):kms:[a-z0-9-]+:[0-9]{12}:(key|alias)/.*$']}]}
    - {in: 4.22+ stable, is: text, rules: [{never: ['. not matches ^arn:(aws|aws-cn|aws-us-gov|aws-iso|aws-iso-b|aws-iso-e|aws-iso-f):kms:[a-z0-9-]+:[0-9]{12}:(key|alias)/.*$']}]}
ClusterCSIDriver.azure:
  diskEncryptionSet: {of: ClusterCSIDriver.diskEncryptionSet}
ClusterCSIDriver.custom:
  minimumRefreshAge: {is: int, min: 1, max: 31560000}
ClusterCSIDriver.diskEncryptionSet:
  name: {is: text, required: true, max: 80, pattern: '^[a-zA-Z0-9\_-]+$'}
  resourceGroup: {is: text, required: true, max: 90, pattern: '^[\w\.\-\(\)]*[\w\-\(\)]$'}
  subscriptionID: {is: text, required: true, max: 36, pattern: '^[a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}$'}
ClusterCSIDriver.driverConfig:
  (rules):
    - {never: [driverType is IBMCloud, ibmcloud not set]}
    - {never: [driverType not is IBMCloud, ibmcloud set]}
    - {in: 5.0+, never: [driverType is SecretsStore, secretsStore not set]}
    - {in: 5.0+, never: [driverType not is SecretsStore, secretsStore set]}
  aws: {of: ClusterCSIDriver.aws}
  azure: {of: ClusterCSIDriver.azure}
  driverType:
    - {in: 4.18-4.22, is: text, required: true, values: ['', AWS, Azure, GCP, IBMCloud, vSphere]}
    - {in: 5.0+, is: text, required: true, values: ['', AWS, Azure, GCP, IBMCloud, vSphere, SecretsStore]}
  gcp: {of: ClusterCSIDriver.gcp}
  ibmcloud: {of: ClusterCSIDriver.ibmcloud}
  secretsStore: {in: 5.0+, of: ClusterCSIDriver.secretsStore, min: 1}
  vSphere: {of: ClusterCSIDriver.vSphere}
ClusterCSIDriver.efsVolumeMetrics:
  recursiveWalk: {of: ClusterCSIDriver.recursiveWalk}
  state: {is: text, required: true, values: [RecursiveWalk, Disabled]}
ClusterCSIDriver.gcp:
  kmsKey: {of: ClusterCSIDriver.kmsKey}
ClusterCSIDriver.ibmcloud:
  encryptionKeyCRN: {is: text, required: true, min: 144, max: 154, pattern: '^crn:v[0-9]+:bluemix:(public|private):(kms|hs-crypto):[a-z-]+:a/[0-9a-f]+:[0-9a-f-]{36}:key:[0-9a-f-]{36}$'}
ClusterCSIDriver.kmsKey:
  keyRing: {is: text, required: true, min: 1, max: 63, pattern: '^[a-zA-Z0-9\_-]+$'}
  location: {is: text, pattern: '^[a-zA-Z0-9\_-]+$'}
  name: {is: text, required: true, min: 1, max: 63, pattern: '^[a-zA-Z0-9\_-]+$'}
  projectID: {is: text, required: true, min: 6, max: 30, pattern: '^[a-z][a-z0-9-]+[a-z0-9]$'}
ClusterCSIDriver.managed:
  audiences: {is: list, of: ClusterCSIDriver.audiences, unique: [audience], min: 0, max: 10, items: {}}
ClusterCSIDriver.metadata:
  name:
    - {in: 4.18-4.20, is: text, values: [ebs.csi.aws.com, efs.csi.aws.com, disk.csi.azure.com, file.csi.azure.com, filestore.csi.storage.gke.io, pd.csi.storage.gke.io, cinder.csi.openstack.org, csi.vsphere.vmware.com, manila.csi.openstack.org, csi.ovirt.org, csi.kubevirt.io, csi.sharedresource.openshift.io, diskplugin.csi.alibabacloud.com, vpc.block.csi.ibm.io, powervs.csi.ibm.com, secrets-store.csi.k8s.io, smb.csi.k8s.io]}
    - {in: 4.21+, is: text, values: [ebs.csi.aws.com, efs.csi.aws.com, disk.csi.azure.com, file.csi.azure.com, filestore.csi.storage.gke.io, pd.csi.storage.gke.io, cinder.csi.openstack.org, csi.vsphere.vmware.com, manila.csi.openstack.org, csi.kubevirt.io, csi.sharedresource.openshift.io, diskplugin.csi.alibabacloud.com, vpc.block.csi.ibm.io, powervs.csi.ibm.com, secrets-store.csi.k8s.io, smb.csi.k8s.io]}
ClusterCSIDriver.recursiveWalk:
  fsRateLimit: {is: int, min: 1, max: 100}
  refreshPeriodMinutes: {is: int, min: 1, max: 43200}
ClusterCSIDriver.secretRotation:
  (rules):
    - {never: [type is Custom, custom not set]}
    - {never: [type not is Custom, custom set]}
  custom: {of: ClusterCSIDriver.custom, min: 1}
  type: {is: text, required: true, values: [None, Custom]}
ClusterCSIDriver.secretsStore:
  secretRotation: {of: ClusterCSIDriver.secretRotation}
  tokenRequests: {of: ClusterCSIDriver.tokenRequests}
ClusterCSIDriver.spec:
  driverConfig: {of: ClusterCSIDriver.driverConfig}
  logLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  managementState: {is: text, pattern: '^(Managed|Unmanaged|Force|Removed)$'}
  observedConfig: {nullable: true, open: true}
  operatorLogLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  storageClassState: {is: text, values: ['', Managed, Unmanaged, Removed]}
  unsupportedConfigOverrides: {nullable: true, open: true}
ClusterCSIDriver.tokenRequests:
  (rules):
    - {never: [type is Managed, managed not set]}
    - {never: [type not is Managed, managed set]}
  managed: {of: ClusterCSIDriver.managed, min: 1}
  type: {is: text, required: true, values: [Managed, Unmanaged]}
ClusterCSIDriver.vSphere:
  globalMaxSnapshotsPerBlockVolume: {is: int, min: 1, max: 32}
  granularMaxSnapshotsPerBlockVolumeInVSAN: {is: int, min: 1, max: 32}
  granularMaxSnapshotsPerBlockVolumeInVVOL: {is: int, min: 1, max: 32}
  maxAllowedBlockVolumesPerNode: {in: 4.19+ preview, is: int, min: 1, max: 255}
  topologyCategories: {is: list, items: {is: text}}
ClusterVersionOperator:
  (rules):
    - {never: [metadata.name not is cluster]}
  spec: {of: hypershift.openshift.io/HostedCluster.clusterVersionOperator, required: true}
  status: {of: ClusterVersionOperator.status}
ClusterVersionOperator.status:
  observedGeneration: {is: int}
Console:
  spec: {of: Console.spec, required: true}
  status: {of: CSISnapshotController.status}
Console.accessReview:
  missing: {is: list, of: console.openshift.io/ConsoleQuickStart.accessReviewResources, items: {}}
  required: {is: list, of: console.openshift.io/ConsoleQuickStart.accessReviewResources, items: {}}
Console.addPage:
  disabledActions: {is: list, min: 1, items: {is: text}}
Console.capabilities:
  name:
    - {in: 4.18-4.21, is: text, required: true, values: [LightspeedButton, GettingStartedBanner]}
    - {in: 4.22+, is: text, required: true, values: [LightspeedButton, GettingStartedBanner, GuidedTour]}
  visibility: {of: Console.visibility, required: true}
Console.categories:
  id: {is: text, required: true, min: 1, max: 32, pattern: '^[A-Za-z0-9-_]+$'}
  label: {is: text, required: true, min: 1, max: 64}
  subcategories: {is: list, of: Console.subcategories, items: {}}
  tags: {is: list, items: {is: text}}
Console.configMap:
  key: {is: text, required: true, max: 253, rules: [{never: ['. not matches ^[a-zA-Z0-9._-]+$']}, {never: ['. not matches .*\.[a-zA-Z]{2,5}$']}]}
  name: {is: text, required: true, max: 253, rules: [{never: [. not form dns1123Subdomain]}]}
Console.customization:
  (rules):
    - {in: 4.19+, never: [logos set, customLogoFile set]}
  addPage: {of: Console.addPage}
  brand: {is: text, values: [openshift, okd, online, ocp, dedicated, azure, OpenShift, OKD, Online, OCP, Dedicated, Azure, ROSA]}
  capabilities:
    - {in: 4.18-4.21, is: list, of: Console.capabilities, unique: [name], min: 1, max: 2, items: {}}
    - {in: 4.22+, is: list, of: Console.capabilities, unique: [name], min: 1, max: 3, items: {}}
  customLogoFile: {of: config.openshift.io/Infrastructure.cloudConfig}
  customProductName: {is: text}
  developerCatalog: {of: Console.developerCatalog}
  documentationBaseURL: {is: text, pattern: '^$|^((https):\/\/?)[^\s()<>]+(?:\([\w\d]+\)|([^[:punct:]\s]|\/?))\/$'}
  logos: {in: 4.19+, is: list, of: Console.logos, unique: [type], max: 2, items: {}}
  perspectives: {is: list, of: Console.perspectives, unique: [id], items: {}}
  projectAccess: {of: Console.projectAccess}
  quickStarts: {of: Console.quickStarts}
Console.developerCatalog:
  categories: {is: list, of: Console.categories, items: {}}
  types: {of: Console.types}
Console.ingress:
  clientDownloadsURL: {is: text, max: 1024, rules: [{never: [./size not is 0, . not form url]}, {never: [./size not is 0, ./scheme not is https]}]}
  consoleURL: {is: text, max: 1024, rules: [{never: [./size not is 0, . not form url]}, {never: [./size not is 0, ./scheme not is https]}]}
Console.logos:
  themes: {is: list, of: Console.themes, required: true, unique: [mode], min: 1, max: 2, items: {}}
  type: {is: text, required: true, values: [Masthead, Favicon]}
Console.perspectives:
  (rules):
    - {never: [id set, id not is dev, pinnedResources set]}
  id: {is: text, required: true}
  pinnedResources: {is: list, of: Console.pinnedResources, max: 100, items: {}}
  visibility: {of: Console.visibility2, required: true}
Console.pinnedResources:
  group: {is: text, required: true, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  resource: {is: text, required: true, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
  version: {is: text, required: true, pattern: '^[a-z0-9]+$'}
Console.projectAccess:
  availableClusterRoles: {is: list, items: {is: text}}
Console.providers:
  statuspage: {of: Console.statuspage}
Console.quickStarts:
  disabled: {is: list, items: {is: text}}
Console.route:
  hostname: {is: text}
  secret: {of: operators.coreos.com/ClusterServiceVersion.os}
Console.source:
  (rules):
    - {never: [from is ConfigMap, configMap not set]}
    - {never: [from not is ConfigMap, configMap set]}
  configMap: {of: Console.configMap}
  from: {is: text, required: true, values: [ConfigMap]}
Console.spec:
  customization: {of: Console.customization}
  ingress: {of: Console.ingress}
  logLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  managementState: {is: text, pattern: '^(Managed|Unmanaged|Force|Removed)$'}
  observedConfig: {nullable: true, open: true}
  operatorLogLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  plugins: {is: list, items: {is: text}}
  providers: {of: Console.providers}
  route: {of: Console.route}
  unsupportedConfigOverrides: {nullable: true, open: true}
Console.statuspage:
  pageID: {is: text}
Console.subcategories:
  id: {is: text, required: true, min: 1, max: 32, pattern: '^[A-Za-z0-9-_]+$'}
  label: {is: text, required: true, min: 1, max: 64}
  tags: {is: list, items: {is: text}}
Console.themes:
  mode: {is: text, required: true, values: [Dark, Light]}
  source: {of: Console.source, required: true}
Console.types:
  (rules):
    - {never: [state not is Enabled, enabled set]}
    - {never: [state not is Disabled, disabled set]}
  disabled: {is: list, unique: true, items: {is: text}}
  enabled: {is: list, unique: true, items: {is: text}}
  state: {is: text, required: true, default: Enabled, values: [Enabled, Disabled]}
Console.visibility:
  state: {is: text, required: true, values: [Enabled, Disabled]}
Console.visibility2:
  (rules):
    - {never: [state is AccessReview, accessReview not set]}
    - {never: [state not is AccessReview, accessReview set]}
  accessReview: {of: Console.accessReview, min: 1}
  state: {is: text, required: true, values: [Enabled, Disabled, AccessReview]}
DNS:
  spec: {of: DNS.spec}
  status: {of: DNS.status}
DNS.cache:
  negativeTTL: {is: text, pattern: "^(0|([0-9]+(\\.[0-9]+)?(ns|us|µs|μs|ms|s|m|h))+)$"}
  positiveTTL: {is: text, pattern: "^(0|([0-9]+(\\.[0-9]+)?(ns|us|µs|μs|ms|s|m|h))+)$"}
DNS.forwardPlugin:
  policy: {is: text, default: Random, values: [Random, RoundRobin, Sequential]}
  protocolStrategy: {is: text, values: [TCP, '']}
  transportConfig: {of: DNS.transportConfig}
  upstreams: {is: list, max: 15, items: {is: text}}
DNS.servers:
  forwardPlugin: {of: DNS.forwardPlugin}
  name: {is: text}
  zones: {is: list, items: {is: text}}
DNS.spec:
  cache: {of: DNS.cache}
  logLevel: {is: text, default: Normal, values: [Normal, Debug, Trace]}
  managementState: {is: text, pattern: '^(Managed|Unmanaged|Force|Removed)$'}
  nodePlacement: {of: config.openshift.io/Network.sourcePlacement}
  operatorLogLevel: {is: text, default: Normal, values: [Normal, Debug, Trace]}
  servers: {is: list, of: DNS.servers, items: {}}
  upstreamResolvers: {of: DNS.upstreamResolvers, default: {}}
DNS.status:
  clusterDomain: {is: text}
  clusterIP: {is: text}
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
DNS.tls:
  caBundle: {of: operators.coreos.com/ClusterServiceVersion.os}
  serverName: {is: text, required: true, max: 253, pattern: '^([a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9\-]{0,61}[a-zA-Z0-9])(\.([a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9\-]{0,61}[a-zA-Z0-9]))*$'}
DNS.transportConfig:
  tls: {of: DNS.tls}
  transport: {is: text, values: [TLS, Cleartext, '']}
DNS.upstreamResolvers:
  policy: {is: text, default: Sequential, values: [Random, RoundRobin, Sequential]}
  protocolStrategy: {is: text, values: [TCP, '']}
  transportConfig: {of: DNS.transportConfig}
  upstreams: {is: list, of: DNS.upstreams, default: [{type: SystemResolvConf}], max: 15, items: {openapi: {anyOf: [{not: {required: [address, port]}, properties: {type: {enum: ['', SystemResolvConf]}}}, {optional: [port], properties: {type: {enum: [Network]}}, required: [address]}]}}}
DNS.upstreams:
  address: {is: text, openapi: {anyOf: [{format: ipv4}, {format: ipv6}]}}
  port: {is: int, default: 53, min: 1, max: 65535}
  type: {is: text, required: true, values: [SystemResolvConf, Network, '']}
Etcd:
  spec: {of: Etcd.spec, required: true}
  status: {of: Etcd.status}
Etcd.nodeStatuses:
  currentRevision: {is: int}
  lastFailedCount: {is: int}
  lastFailedReason: {is: text}
  lastFailedRevision: {is: int}
  lastFailedRevisionErrors: {is: list, items: {is: text}}
  lastFailedTime: {is: text}
  lastFallbackCount: {is: int}
  nodeName: {is: text}
  nodeUID: {in: 5.0+, is: text}
  targetRevision: {is: int}
Etcd.spec:
  backendQuotaGiB:
    - {in: 4.18-4.22 preview, is: int, default: 8, min: 8, max: 32, rules: [{never: ['old:. more-than .']}]}
    - {in: 5.0+, is: int, default: 8, min: 8, max: 16, rules: [{never: ['old:. more-than .']}]}
  controlPlaneHardwareSpeed: {is: text, values: ['', Standard, Slower]}
  failedRevisionLimit: {is: int}
  forceRedeploymentReason: {is: text}
  logLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  managementState: {is: text, pattern: '^(Managed|Unmanaged|Force|Removed)$'}
  observedConfig: {nullable: true, open: true}
  operatorLogLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  succeededRevisionLimit: {is: int}
  unsupportedConfigOverrides: {nullable: true, open: true}
Etcd.status:
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
  controlPlaneHardwareSpeed: {is: text}
  generations: {is: list, of: metal3.io/Provisioning.generations, items: {}}
  latestAvailableRevision: {is: int}
  latestAvailableRevisionReason: {is: text}
  nodeStatuses: {is: list, of: Etcd.nodeStatuses, items: {}}
  observedGeneration: {is: int}
  readyReplicas: {is: int}
  version: {is: text}
EtcdBackup:
  spec: {of: EtcdBackup.spec, required: true}
  status: {of: EtcdBackup.status}
EtcdBackup.spec:
  pvcName: {is: text, rules: [{check: never-changes}]}
EtcdBackup.status:
  backupJob: {of: frrk8s.metallb.io/FRRConfiguration.passwordSecret}
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
ImageContentSourcePolicy:
  spec: {of: ImageContentSourcePolicy.spec, required: true}
ImageContentSourcePolicy.repositoryDigestMirrors:
  mirrors: {is: list, items: {is: text}}
  source: {is: text, required: true}
ImageContentSourcePolicy.spec:
  repositoryDigestMirrors: {is: list, of: ImageContentSourcePolicy.repositoryDigestMirrors, items: {}}
Ingress:
  (rules):
    - {never: [metadata.name not is cluster]}
  spec: {of: Ingress.spec, required: true, min: 1}
  status: {of: Ingress.status}
Ingress.gatewayAPI:
  managementMode: {is: text, values: [Managed, Unmanaged]}
Ingress.spec:
  gatewayAPI: {of: Ingress.gatewayAPI, min: 1}
Ingress.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  observedGeneration: {is: int}
IngressController:
  (rules):
    - {in: 4.21+, check: router-name-fits}
  spec: {of: IngressController.spec}
  status: {of: IngressController.status}
IngressController.access:
  destination: {of: IngressController.destination, required: true}
  httpCaptureCookies: {is: list, of: IngressController.httpCaptureCookies, nullable: true, max: 1, items: {}}
  httpCaptureHeaders: {of: IngressController.httpCaptureHeaders}
  httpLogFormat: {is: text}
  logEmptyRequests: {is: text, default: Log, values: [Log, Ignore]}
IngressController.action:
  (rules):
    - {never: [type is Set, set not set]}
    - {never: [type not is Set, set set]}
  set: {of: IngressController.set}
  type: {is: text, required: true, values: [Set, Delete]}
IngressController.actions:
  request: {is: list, of: IngressController.request, unique: [name], max: 20, rules: [{check: request-header-values}], items: {}}
  response: {is: list, of: IngressController.request, unique: [name], max: 20, rules: [{check: response-header-values}], items: {}}
IngressController.aws:
  classicLoadBalancer: {of: IngressController.classicLoadBalancer}
  networkLoadBalancer: {of: IngressController.networkLoadBalancer}
  type: {is: text}
IngressController.classicLoadBalancer:
  connectionIdleTimeout: {is: text}
  subnets: {of: IngressController.subnets}
IngressController.clientTLS:
  allowedSubjectPatterns: {is: list, items: {is: text}}
  clientCA: {of: operators.coreos.com/ClusterServiceVersion.os, required: true}
  clientCertificatePolicy: {is: text, required: true, values: ['', Required, Optional]}
IngressController.container:
  maxLength: {is: int, default: 1024, min: 480, max: 8192}
IngressController.destination:
  container: {of: IngressController.container}
  syslog: {of: IngressController.syslog, openapi: {oneOf: [{properties: {address: {format: ipv4}}}, {properties: {address: {format: ipv6}}}]}}
  type: {is: text, required: true, values: [Container, Syslog]}
IngressController.endpointPublishingStrategy:
  hostNetwork: {of: IngressController.hostNetwork}
  loadBalancer: {of: IngressController.loadBalancer}
  nodePort: {of: IngressController.ibm}
  private: {of: IngressController.ibm}
  type: {is: text}
IngressController.gcp:
  clientAccess: {is: text}
IngressController.hostNetwork:
  httpPort: {is: int}
  httpsPort: {is: int}
  protocol: {is: text}
  statsPort: {is: int}
IngressController.httpCaptureCookies:
  matchType: {is: text, required: true, values: [Exact, Prefix]}
  maxLength: {is: int, required: true, min: 1, max: 1024}
  name: {is: text, min: 0, max: 1024, pattern: '^[-!#$%&''*+.0-9A-Z^_`a-z|~]*$'}
  namePrefix: {is: text, min: 0, max: 1024, pattern: '^[-!#$%&''*+.0-9A-Z^_`a-z|~]*$'}
IngressController.httpCaptureHeaders:
  request: {is: list, of: IngressController.request2, nullable: true, items: {}}
  response: {is: list, of: IngressController.request2, nullable: true, items: {}}
IngressController.httpCompression:
  mimeTypes: {is: list, unique: true, items: {is: text, pattern: '^(?i)(x-[^][ ()\\<>@,;:"/?.=\x00-\x1F\x7F]+|application|audio|image|message|multipart|text|video)/[^][ ()\\<>@,;:"/?.=\x00-\x1F\x7F]+(; *[^][ ()\\<>@,;:"/?.=\x00-\x1F\x7F]+=([^][ ()\\<>@,;:"/?.=\x00-\x1F\x7F]+|"(\\[\x00-\x7F]|[^\x0D"\\])*"))*$'}}
IngressController.httpHeaders:
  actions: {of: IngressController.actions}
  forwardedHeaderPolicy: {is: text, values: [Append, Replace, IfNone, Never]}
  headerNameCaseAdjustments: {is: list, nullable: true, items: {is: text, min: 0, max: 1024, pattern: '^$|^[-!#$%&''*+.0-9A-Z^_`a-z|~]+$'}}
  uniqueId: {of: IngressController.uniqueId}
IngressController.ibm:
  protocol: {is: text}
IngressController.loadBalancer:
  allowedSourceRanges: {is: list, nullable: true, items: {is: text}}
  dnsManagementPolicy: {is: text}
  providerParameters: {of: IngressController.providerParameters}
  scope: {is: text}
IngressController.logging:
  access: {of: IngressController.access}
IngressController.networkLoadBalancer:
  eipAllocations: {is: list, items: {is: text}}
  protocol: {in: 5.0+, is: text}
  subnets: {of: IngressController.subnets}
IngressController.nodePlacement:
  nodeSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, items: {}}
IngressController.openstack:
  floatingIP: {is: text}
IngressController.providerParameters:
  aws: {of: IngressController.aws}
  gcp: {of: IngressController.gcp}
  ibm: {of: IngressController.ibm}
  openstack: {of: IngressController.openstack}
  type: {is: text}
IngressController.request:
  action: {of: IngressController.action, required: true}
  name: {is: text, required: true, min: 1, max: 255, pattern: '^[-!#$%&''*+.0-9A-Z^_`a-z|~]+$', rules: [{never: [./lower-case is strict-transport-security]}, {never: [./lower-case is proxy]}, {never: [./lower-case is host]}, {never: [./lower-case is cookie]}, {never: [./lower-case is set-cookie]}]}
IngressController.request2:
  maxLength: {is: int, required: true, min: 1}
  name: {is: text, required: true, pattern: '^[-!#$%&''*+.0-9A-Z^_`a-z|~]+$'}
IngressController.routeAdmission:
  namespaceOwnership: {is: text, values: [InterNamespaceAllowed, Strict]}
  wildcardPolicy: {is: text, values: [WildcardsAllowed, WildcardsDisallowed]}
IngressController.set:
  value: {is: text, required: true, min: 1, max: 16384}
IngressController.spec:
  clientTLS: {of: IngressController.clientTLS}
  closedClientConnectionPolicy: {is: text, default: Continue, values: [Abort, Continue]}
  defaultCertificate: {of: monitoring.coreos.com/Alertmanager.imagePullSecrets, atomic: true}
  domain:
    - {in: 4.18-4.20, is: text}
    - {in: 4.21+, is: text, max: 244, rules: [{never: [. not form dns1123Subdomain]}, {check: short-labels}]}
  endpointPublishingStrategy: {of: hypershift.openshift.io/HostedCluster.endpointPublishingStrategy}
  haproxyVersion:
    - {in: '4.22', is: text, values: ['2.8']}
    - {in: 5.0+, is: text, values: ['2.8', '3.2']}
  httpCompression: {of: IngressController.httpCompression}
  httpEmptyRequestsPolicy: {is: text, default: Respond, values: [Respond, Ignore]}
  httpErrorCodePages: {of: operators.coreos.com/ClusterServiceVersion.os}
  httpHeaders: {of: IngressController.httpHeaders}
  idleConnectionTerminationPolicy:
    - {in: '4.18', is: text, default: Deferred, values: [Immediate, Deferred]}
    - {in: 4.19+, is: text, default: Immediate, values: [Immediate, Deferred]}
  logging: {of: IngressController.logging}
  namespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  nodePlacement: {of: IngressController.nodePlacement}
  replicas: {is: int}
  routeAdmission: {of: IngressController.routeAdmission}
  routeSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  tlsSecurityProfile: {of: config.openshift.io/APIServer.tlsSecurityProfile}
  tuningOptions:
    - {in: 4.18-4.22, of: IngressController.tuningOptions, openapi: {anyOf: [{properties: {maxConnections: {enum: [-1, 0]}}}, {properties: {maxConnections: {format: int32, maximum: 2000000, minimum: 2000}}}]}}
    - {in: 5.0+, of: IngressController.tuningOptions}
  unsupportedConfigOverrides: {nullable: true, open: true}
IngressController.status:
  availableReplicas: {is: int}
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
  domain: {is: text}
  effectiveHAProxyVersion: {in: 5.0+, is: text}
  endpointPublishingStrategy: {of: IngressController.endpointPublishingStrategy}
  namespaceSelector: {of: operators.coreos.com/Operator.labelSelector}
  observedGeneration: {is: int}
  routeSelector: {of: operators.coreos.com/Operator.labelSelector}
  selector: {is: text}
  tlsProfile: {of: IngressController.tlsProfile}
IngressController.subnets:
  ids: {is: list, items: {is: text}}
  names: {is: list, items: {is: text}}
IngressController.syslog:
  address: {is: text, required: true}
  facility: {is: text, values: [kern, user, mail, daemon, auth, syslog, lpr, news, uucp, cron, auth2, ftp, ntp, audit, alert, cron2, local0, local1, local2, local3, local4, local5, local6, local7]}
  maxLength: {is: int, default: 1024, min: 480, max: 4096}
  port: {is: int, required: true, min: 1, max: 65535}
IngressController.tlsProfile:
  ciphers: {is: list, items: {is: text}}
  groups: {in: 5.0+ preview, is: list, items: {is: text}}
  minTLSVersion: {is: text}
IngressController.tuningOptions:
  clientFinTimeout: {is: text, format: duration}
  clientTimeout: {is: text, format: duration}
  configurationManagement: {in: [4.22 preview, 5.0+], is: text, values: [Dynamic, ForkAndReload]}
  connectTimeout: {is: text, pattern: "^(0|([0-9]+(\\.[0-9]+)?(ns|us|µs|μs|ms|s|m|h))+)$"}
  headerBufferBytes: {is: int, min: 16384}
  headerBufferMaxRewriteBytes: {is: int, min: 4096}
  healthCheckInterval: {is: text, pattern: "^(0|([0-9]+(\\.[0-9]+)?(ns|us|µs|μs|ms|s|m|h))+)$"}
  httpKeepAliveTimeout: {is: text, min: 1, max: 16, rules: [{never: ['. not matches ^([0-9]+(\.[0-9]+)?(ms|s|m))+$']}, {check: keep-alive-at-most}, {check: keep-alive-at-least}]}
  maxConnections:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, rules: [{never: [. not is 0, . not is -1, . below 2000]}, {never: [. not is 0, . not is -1, . above 2000000]}]}
  reloadInterval: {is: text, pattern: "^(0|([0-9]+(\\.[0-9]+)?(ns|us|µs|μs|ms|s|m|h))+)$"}
  serverFinTimeout: {is: text, format: duration}
  serverTimeout: {is: text, format: duration}
  threadCount: {is: int, min: 1, max: 64}
  tlsInspectDelay: {is: text, format: duration}
  tunnelTimeout: {is: text, format: duration}
IngressController.uniqueId:
  format: {is: text, min: 0, max: 1024, pattern: '^(%(%|(\{[-+]?[QXE](,[-+]?[QXE])*\})?([A-Za-z]+|\[[.0-9A-Z_a-z]+(\([^)]+\))?(,[.0-9A-Z_a-z]+(\([^)]+\))?)*\]))|[^%[:cntrl:]])*$'}
  name: {is: text, min: 0, max: 1024, pattern: '^$|^[-!#$%&''*+.0-9A-Z^_`a-z|~]+$'}
InsightsOperator:
  spec: {of: CSISnapshotController.spec, required: true}
  status: {of: InsightsOperator.status}
InsightsOperator.gatherStatus:
  gatherers: {is: list, of: insights.openshift.io/DataGather.gatherers4, items: {}}
  lastGatherDuration: {is: text}
  lastGatherTime: {is: text}
InsightsOperator.insightsReport:
  downloadedAt: {is: text}
  healthChecks: {is: list, of: insights.openshift.io/DataGather.healthChecks2, items: {}}
InsightsOperator.status:
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
  gatherStatus: {of: InsightsOperator.gatherStatus}
  generations: {is: list, of: metal3.io/Provisioning.generations, items: {}}
  insightsReport: {of: InsightsOperator.insightsReport}
  latestAvailableRevision: {is: int}
  observedGeneration: {is: int}
  readyReplicas: {is: int}
  version: {is: text}
KubeAPIServer:
  spec: {of: KubeAPIServer.spec, required: true}
  status: {of: KubeAPIServer.status}
KubeAPIServer.serviceAccountIssuers:
  expirationTime: {is: text}
  name: {is: text}
KubeAPIServer.spec:
  eventTTLMinutes: {in: 4.21+, is: int, min: 5, max: 180}
  failedRevisionLimit: {is: int}
  forceRedeploymentReason: {is: text}
  logLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  managementState: {is: text, pattern: '^(Managed|Force)$'}
  observedConfig: {nullable: true, open: true}
  operatorLogLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  succeededRevisionLimit: {is: int}
  unsupportedConfigOverrides: {nullable: true, open: true}
KubeAPIServer.status:
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
  encryptionStatus: {in: 5.0+ preview, of: Authentication.encryptionStatus}
  generations: {is: list, of: metal3.io/Provisioning.generations, items: {}}
  latestAvailableRevision: {is: int}
  latestAvailableRevisionReason: {is: text}
  nodeStatuses: {is: list, of: Etcd.nodeStatuses, items: {}}
  observedGeneration: {is: int}
  readyReplicas: {is: int}
  serviceAccountIssuers: {is: list, of: KubeAPIServer.serviceAccountIssuers, items: {}}
  version: {is: text}
KubeControllerManager:
  spec: {of: KubeControllerManager.spec, required: true}
  status: {of: KubeControllerManager.status}
KubeControllerManager.spec:
  failedRevisionLimit: {is: int}
  forceRedeploymentReason: {is: text}
  logLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  managementState: {is: text, pattern: '^(Managed|Force)$'}
  observedConfig: {nullable: true, open: true}
  operatorLogLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  succeededRevisionLimit: {is: int}
  unsupportedConfigOverrides: {nullable: true, open: true}
  useMoreSecureServiceCA: {is: flag, default: false}
KubeControllerManager.status:
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
  generations: {is: list, of: metal3.io/Provisioning.generations, items: {}}
  latestAvailableRevision: {is: int}
  latestAvailableRevisionReason: {is: text}
  nodeStatuses: {is: list, of: Etcd.nodeStatuses, items: {}}
  observedGeneration: {is: int}
  readyReplicas: {is: int}
  version: {is: text}
KubeScheduler:
  spec: {of: KubeScheduler.spec, required: true}
  status: {of: KubeControllerManager.status}
KubeScheduler.spec:
  failedRevisionLimit: {is: int}
  forceRedeploymentReason: {is: text}
  logLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  managementState: {is: text, pattern: '^(Managed|Force)$'}
  observedConfig: {nullable: true, open: true}
  operatorLogLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  succeededRevisionLimit: {is: int}
  unsupportedConfigOverrides: {nullable: true, open: true}
MachineConfiguration:
  (rules):
    - {in: [4.21 preview, 4.22+], check: skew-needs-boot-images}
    - {in: 4.21 preview, check: skew-all-machine-sets}
    - {in: [4.21 preview, 4.22+], check: skew-status-all-machine-sets}
    - {in: 4.22+, check: skew-needs-managers}
    - {in: 4.22+, check: skew-listed-machine-sets}
  spec: {of: MachineConfiguration.spec, required: true}
  status: {of: MachineConfiguration.status}
MachineConfiguration.actions:
  (rules):
    - {never: [type is Reload, reload not set]}
    - {never: [type not is Reload, reload set]}
    - {never: [type is Restart, restart not set]}
    - {never: [type not is Restart, restart set]}
  reload: {of: MachineConfiguration.reload}
  restart: {of: MachineConfiguration.reload}
  type: {is: text, required: true, values: [Reboot, Drain, Reload, Restart, DaemonReload, None]}
MachineConfiguration.actions2:
  reload: {of: MachineConfiguration.reload2}
  restart: {of: MachineConfiguration.reload2}
  type: {is: text}
MachineConfiguration.automatic:
  ocpVersion: {is: text}
  rhcosVersion: {is: text}
MachineConfiguration.bootImageSkewEnforcement:
  (rules):
    - {never: [mode is Manual, manual not set]}
    - {never: [mode not is Manual, manual set]}
  manual: {of: MachineConfiguration.manual}
  mode: {is: text, required: true, values: [Manual, None]}
MachineConfiguration.bootImageSkewEnforcementStatus:
  automatic: {of: MachineConfiguration.automatic}
  manual: {of: MachineConfiguration.manual2}
  mode: {is: text}
MachineConfiguration.clusterPolicies:
  files: {is: list, of: MachineConfiguration.files2, items: {}}
  sshkey: {of: MachineConfiguration.sshkey2}
  units: {is: list, of: MachineConfiguration.units2, items: {}}
MachineConfiguration.files:
  actions: {is: list, of: MachineConfiguration.actions, required: true, max: 10, rules: [{check: reboot-alone}, {check: none-alone}], items: {}}
  path: {is: text, required: true}
MachineConfiguration.files2:
  actions: {is: list, of: MachineConfiguration.actions2, items: {}}
  path: {is: text}
MachineConfiguration.irreconcilableValidationOverrides:
  storage: {is: list, unique: true, min: 1, max: 3, items: {is: text, values: [Disks, FileSystems, Raid]}}
MachineConfiguration.machineManagers:
  (rules):
    - {in: [4.21 preview, 4.22+], check: control-plane-selection}
  apiGroup: {is: text, required: true, values: [machine.openshift.io]}
  resource:
    - {in: [4.18-4.20, 4.21 stable], is: text, required: true, values: [machinesets]}
    - {in: [4.21 preview, 4.22+], is: text, required: true, values: [machinesets, controlplanemachinesets]}
  selection: {of: MachineConfiguration.selection, required: true}
MachineConfiguration.machineManagers2:
  apiGroup: {is: text}
  resource: {is: text}
  selection: {of: MachineConfiguration.selection2}
MachineConfiguration.managedBootImages:
  machineManagers:
    - {in: '4.18', is: list, of: MachineConfiguration.machineManagers, unique: [resource, apiGroup], items: {}}
    - {in: 4.19+, is: list, of: MachineConfiguration.machineManagers, unique: [resource, apiGroup], max: 5, items: {}}
MachineConfiguration.managedBootImagesStatus:
  machineManagers: {is: list, of: MachineConfiguration.machineManagers2, items: {}}
MachineConfiguration.manual:
  (rules):
    - {never: [mode is OCPVersion, ocpVersion not set]}
    - {never: [mode not is OCPVersion, ocpVersion set]}
    - {never: [mode is RHCOSVersion, rhcosVersion not set]}
    - {never: [mode not is RHCOSVersion, rhcosVersion set]}
  mode: {is: text, required: true, values: [OCPVersion, RHCOSVersion]}
  ocpVersion: {is: text, min: 5, max: 10, rules: [{check: ocp-version}]}
  rhcosVersion: {is: text, min: 14, max: 21, rules: [{check: rhcos-version}]}
MachineConfiguration.manual2:
  mode: {is: text}
  ocpVersion: {is: text}
  rhcosVersion: {is: text}
MachineConfiguration.nodeDisruptionPolicy:
  files: {is: list, of: MachineConfiguration.files, unique: [path], max: 50, items: {}}
  sshkey: {of: MachineConfiguration.sshkey}
  units: {is: list, of: MachineConfiguration.units, unique: [name], max: 50, items: {}}
MachineConfiguration.nodeDisruptionPolicyStatus:
  clusterPolicies: {of: MachineConfiguration.clusterPolicies}
MachineConfiguration.partial:
  machineResourceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true, atomic: true}
MachineConfiguration.partial2:
  machineResourceSelector: {of: operators.coreos.com/Operator.labelSelector}
MachineConfiguration.reload:
  serviceName: {is: text, required: true, max: 255, rules: [{check: unit-type}, {check: unit-name}]}
MachineConfiguration.reload2:
  serviceName: {is: text}
MachineConfiguration.selection:
  (rules):
    - {never: [mode is Partial, partial not set]}
    - {never: [mode not is Partial, partial set]}
  mode:
    - {in: '4.18', is: text, required: true, values: [All, Partial]}
    - {in: 4.19+, is: text, required: true, values: [All, Partial, None]}
  partial: {of: MachineConfiguration.partial}
MachineConfiguration.selection2:
  mode: {is: text}
  partial: {of: MachineConfiguration.partial2}
MachineConfiguration.spec:
  bootImageSkewEnforcement: {in: [4.21 preview, 4.22+], of: MachineConfiguration.bootImageSkewEnforcement}
  failedRevisionLimit: {is: int}
  forceRedeploymentReason: {is: text}
  irreconcilableValidationOverrides: {in: [4.20-4.22 preview, 5.0+], of: MachineConfiguration.irreconcilableValidationOverrides, min: 1}
  logLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  managedBootImages: {of: MachineConfiguration.managedBootImages}
  managementState: {is: text, pattern: '^(Managed|Unmanaged|Force|Removed)$'}
  nodeDisruptionPolicy: {of: MachineConfiguration.nodeDisruptionPolicy}
  observedConfig: {nullable: true, open: true}
  operatorLogLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  succeededRevisionLimit: {is: int}
  unsupportedConfigOverrides: {nullable: true, open: true}
MachineConfiguration.sshkey:
  actions: {is: list, of: MachineConfiguration.actions, required: true, max: 10, rules: [{check: reboot-alone}, {check: none-alone}], items: {}}
MachineConfiguration.sshkey2:
  actions: {is: list, of: MachineConfiguration.actions2, items: {}}
MachineConfiguration.status:
  bootImageSkewEnforcementStatus: {in: [4.21 preview, 4.22+], of: MachineConfiguration.bootImageSkewEnforcementStatus}
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  managedBootImagesStatus: {in: 4.19+, of: MachineConfiguration.managedBootImagesStatus}
  nodeDisruptionPolicyStatus: {of: MachineConfiguration.nodeDisruptionPolicyStatus}
  observedGeneration: {is: int}
MachineConfiguration.units:
  actions: {is: list, of: MachineConfiguration.actions, required: true, max: 10, rules: [{check: reboot-alone}, {check: none-alone}], items: {}}
  name: {is: text, required: true, max: 255, rules: [{check: unit-type}, {check: unit-name}]}
MachineConfiguration.units2:
  actions: {is: list, of: MachineConfiguration.actions2, items: {}}
  name: {is: text}
Network:
  spec: {of: Network.spec}
  status: {of: CSISnapshotController.status}
Network.additionalNetworks:
  name: {is: text, required: true}
  namespace: {is: text}
  rawCNIConfig: {is: text}
  simpleMacvlanConfig: {of: Network.simpleMacvlanConfig}
  type: {is: text}
Network.additionalRoutingCapabilities:
  providers: {is: list, required: true, min: 1, max: 1, rules: [{check: distinct-items}], items: {is: text, values: [FRR]}}
Network.addresses:
  address: {is: text}
  gateway: {is: text}
Network.bgpManagedConfig:
  asNumber: {is: int, default: 64512, min: 1, max: 4294967295}
  bgpTopology: {is: text, required: true, values: [FullMesh]}
Network.defaultNetwork:
  openshiftSDNConfig: {of: Network.openshiftSDNConfig}
  ovnKubernetesConfig: {of: Network.ovnKubernetesConfig}
  type: {is: text}
Network.dns:
  domain: {is: text}
  nameservers: {is: list, items: {is: text}}
  search: {is: list, items: {is: text}}
Network.egressIPConfig:
  reachabilityTotalTimeoutSeconds: {is: int, min: 0, max: 60}
Network.exportNetworkFlows:
  ipfix: {of: Network.ipfix}
  netFlow: {of: Network.ipfix}
  sFlow: {of: Network.ipfix}
Network.features:
  egressFirewall: {is: flag, default: true}
  egressIP: {is: flag, default: true}
  multicast: {is: flag, default: true}
Network.full:
  encapsulation: {is: text, values: [Always, Auto]}
Network.gatewayConfig:
  ipForwarding: {is: text}
  ipv4: {of: Network.ipv4}
  ipv6: {of: Network.ipv6}
  routingViaHost: {is: flag, default: false}
Network.hybridOverlayConfig:
  hybridClusterNetwork: {is: list, of: config.openshift.io/Network.clusterNetwork, items: {}}
  hybridOverlayVXLANPort: {is: int}
Network.ipamConfig:
  staticIPAMConfig: {of: Network.staticIPAMConfig}
  type: {is: text}
Network.ipfix:
  collectors: {is: list, min: 1, max: 10, items: {is: text, pattern: '^(([0-9]|[0-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5])\.){3}([0-9]|[0-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5]):([1-9][0-9]{0,3}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5])$'}}
Network.ipsecConfig:
  (rules):
    - {never: ['. not same-as old:.', mode not set]}
    - {never: [mode not is Full, full set]}
  full: {of: Network.full, min: 1}
  mode: {is: text, values: [Disabled, External, Full]}
Network.ipv4:
  internalMasqueradeSubnet: {is: text, max: 18, rules: [{never: [./family not is 4]}, {never: [. not form cidr]}, {never: [./prefix above 29]}, {check: usable-ipv4-network}]}
Network.ipv42:
  internalJoinSubnet: {is: text, max: 18, rules: [{never: [./family not is 4]}, {never: [. not form cidr]}, {never: [./prefix above 30]}, {check: usable-ipv4-network}]}
  internalTransitSwitchSubnet: {is: text, max: 18, rules: [{never: [./family not is 4]}, {never: [. not form cidr]}, {never: [./prefix above 30]}, {check: usable-ipv4-network}]}
Network.ipv6:
  internalMasqueradeSubnet: {is: text, rules: [{never: [./family not is 6]}, {never: [. not form cidr]}, {never: [./prefix above 125]}]}
Network.ipv62:
  internalJoinSubnet: {is: text, max: 48, rules: [{never: [./family not is 6]}, {never: [. not form cidr]}, {never: [./prefix above 125]}]}
  internalTransitSwitchSubnet: {is: text, max: 48, rules: [{never: [./family not is 6]}, {never: [. not form cidr]}, {never: [./prefix above 125]}]}
Network.kubeProxyConfig:
  bindAddress: {is: text}
  iptablesSyncPeriod: {is: text}
  proxyArguments: {entries: {is: list, items: {is: text}}}
Network.migration:
  (rules):
    - {never: [mtu set, networkType set, 'networkType not is ""', mode not is Live]}
  features: {of: Network.features}
  mode: {is: text, values: [Live, Offline, '']}
  mtu: {of: config.openshift.io/Network.mtu}
  networkType: {is: text}
Network.noOverlayConfig:
  outboundSNAT: {is: text, required: true, values: [Enabled, Disabled]}
  routing: {is: text, required: true, values: [Managed, Unmanaged], rules: [{check: never-changes}]}
Network.openshiftSDNConfig:
  enableUnidling: {is: flag}
  mode: {is: text}
  mtu: {is: int, min: 0}
  useExternalOpenvswitch: {is: flag}
  vxlanPort: {is: int, min: 0}
Network.ovnKubernetesConfig:
  (rules):
    - {in: 4.22+ preview, never: [transport is NoOverlay, routeAdvertisements not is Enabled]}
    - {in: 4.22+ preview, never: [transport is NoOverlay, noOverlayConfig not set]}
    - {in: 4.22+ preview, never: [transport not is NoOverlay, noOverlayConfig set]}
    - {in: 4.22+ preview, never: [noOverlayConfig.routing is Managed, bgpManagedConfig not set]}
    - {in: 4.22+ preview, never: [transport set, transport not is Geneve, 'old:transport not set']}
    - {in: 4.22+ preview, never: ['old:transport set', transport not set]}
    - {in: 4.22+ preview, never: ['old:noOverlayConfig set', noOverlayConfig not set]}
  bgpManagedConfig: {in: 4.22+ preview, of: Network.bgpManagedConfig}
  egressIPConfig: {of: Network.egressIPConfig}
  gatewayConfig: {of: Network.gatewayConfig}
  genevePort: {is: int, min: 1}
  hybridOverlayConfig: {of: Network.hybridOverlayConfig}
  ipsecConfig: {of: Network.ipsecConfig, default: {mode: Disabled}}
  ipv4: {of: Network.ipv42}
  ipv6: {of: Network.ipv62}
  mtu: {is: int, min: 0}
  noOverlayConfig: {in: 4.22+ preview, of: Network.noOverlayConfig}
  policyAuditConfig: {of: Network.policyAuditConfig}
  routeAdvertisements: {in: [4.18 preview, 4.19+], is: text, values: ['', Enabled, Disabled]}
  transport: {in: 4.22+ preview, is: text, values: [NoOverlay, Geneve], rules: [{check: never-changes}]}
  v4InternalSubnet: {is: text}
  v6InternalSubnet: {is: text}
Network.policyAuditConfig:
  destination: {is: text, default: 'null'}
  maxFileSize: {is: int, default: 50, min: 1}
  maxLogFiles: {is: int, default: 5, min: 1}
  rateLimit: {is: int, default: 20, min: 1}
  syslogFacility: {is: text, default: local0}
Network.routes:
  destination: {is: text}
  gateway: {is: text}
Network.simpleMacvlanConfig:
  ipamConfig: {of: Network.ipamConfig}
  master: {is: text}
  mode: {is: text}
  mtu: {is: int, min: 0}
Network.spec:
  (rules):
    - {in: [4.18 preview, 4.19+], never: [additionalRoutingCapabilities.providers not holds FRR, defaultNetwork.ovnKubernetesConfig.routeAdvertisements is Enabled]}
    - {never: [defaultNetwork.ovnKubernetesConfig.gatewayConfig.ipForwarding set, 'defaultNetwork.ovnKubernetesConfig.gatewayConfig.ipForwarding not same-as old:defaultNetwork.ovnKubernetesConfig.gatewayConfig.ipForwarding', defaultNetwork.ovnKubernetesConfig.gatewayConfig.ipForwarding not is Restricted, defaultNetwork.ovnKubernetesConfig.gatewayConfig.ipForwarding not is Global]}
  additionalNetworks: {is: list, of: Network.additionalNetworks, unique: [name], items: {}}
  additionalRoutingCapabilities: {in: [4.18 preview, 4.19+], of: Network.additionalRoutingCapabilities}
  clusterNetwork: {is: list, of: config.openshift.io/Network.clusterNetwork, items: {}}
  defaultNetwork: {of: Network.defaultNetwork}
  deployKubeProxy: {is: flag}
  disableMultiNetwork: {is: flag}
  disableNetworkDiagnostics: {is: flag, default: false}
  exportNetworkFlows: {of: Network.exportNetworkFlows}
  kubeProxyConfig: {of: Network.kubeProxyConfig}
  logLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  managementState: {is: text, pattern: '^(Managed|Unmanaged|Force|Removed)$'}
  migration: {of: Network.migration}
  observedConfig: {nullable: true, open: true}
  operatorLogLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  serviceNetwork: {is: list, items: {is: text}}
  unsupportedConfigOverrides: {nullable: true, open: true}
  useMultiNetworkPolicy: {is: flag}
Network.staticIPAMConfig:
  addresses: {is: list, of: Network.addresses, items: {}}
  dns: {of: Network.dns}
  routes: {is: list, of: Network.routes, items: {}}
OLM:
  (rules):
    - {never: [metadata.name not is cluster]}
  spec: {of: CSISnapshotController.spec, required: true}
  status: {of: CSISnapshotController.status}
OpenShiftAPIServer:
  spec: {of: CSISnapshotController.spec, required: true}
  status: {of: OpenShiftAPIServer.status}
OpenShiftAPIServer.status:
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
  encryptionStatus: {in: 5.0+ preview, of: Authentication.encryptionStatus}
  generations: {is: list, of: metal3.io/Provisioning.generations, items: {}}
  latestAvailableRevision: {is: int}
  observedGeneration: {is: int}
  readyReplicas: {is: int}
  version: {is: text}
Storage:
  spec: {of: Storage.spec, required: true}
  status: {of: CSISnapshotController.status}
Storage.spec:
  logLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  managementState: {is: text, pattern: '^(Managed|Unmanaged|Force|Removed)$'}
  observedConfig: {nullable: true, open: true}
  operatorLogLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
  unsupportedConfigOverrides: {nullable: true, open: true}
  vsphereStorageDriver: {is: text, values: ['', LegacyDeprecatedInTreeDriver, CSIWithMigrationDriver], rules: [{never: [. is LegacyDeprecatedInTreeDriver]}]}
