# Written by "slipway catalogue". Do not edit it.
Alertmanager:
  spec: {of: Alertmanager.spec2, required: true}
  status: {of: Alertmanager.status2}
Alertmanager.additionalArgs:
  name: {is: text, required: true, min: 1}
  value: {is: text}
Alertmanager.affinity:
  nodeAffinity: {of: Alertmanager.nodeAffinity}
  podAffinity: {of: Alertmanager.podAffinity}
  podAntiAffinity: {of: Alertmanager.podAffinity}
Alertmanager.alertmanagerConfigMatcherStrategy:
  type:
    - {in: 4.18-4.19, is: text, default: OnNamespace, values: [OnNamespace, None]}
    - {in: 4.20+, is: text, default: OnNamespace, values: [OnNamespace, OnNamespaceExceptForAlertmanagerNamespace, None]}
Alertmanager.alertmanagerConfiguration:
  global: {of: Alertmanager.global}
  name: {is: text, min: 1}
  templates: {is: list, of: Alertmanager.clientId, items: {}}
Alertmanager.appArmorProfile:
  localhostProfile: {is: text}
  type: {is: text, required: true}
Alertmanager.authorization:
  credentials: {of: Alertmanager.credentials, atomic: true}
  type: {is: text}
Alertmanager.awsElasticBlockStore:
  fsType: {is: text}
  partition: {is: int}
  readOnly: {is: flag}
  volumeID: {is: text, required: true}
Alertmanager.azureDisk:
  cachingMode: {is: text}
  diskName: {is: text, required: true}
  diskURI: {is: text, required: true}
  fsType: {is: text, default: ext4}
  kind: {is: text}
  readOnly: {is: flag, default: false}
Alertmanager.azureFile:
  readOnly: {is: flag}
  secretName: {is: text, required: true}
  shareName: {is: text, required: true}
Alertmanager.basicAuth:
  password: {of: Alertmanager.credentials, atomic: true}
  username: {of: Alertmanager.credentials, atomic: true}
Alertmanager.capabilities:
  add: {is: list, items: {is: text}}
  drop: {is: list, items: {is: text}}
Alertmanager.cephfs:
  monitors: {is: list, required: true, items: {is: text}}
  path: {is: text}
  readOnly: {is: flag}
  secretFile: {is: text}
  secretRef: {of: Alertmanager.imagePullSecrets, atomic: true}
  user: {is: text}
Alertmanager.cinder:
  fsType: {is: text}
  readOnly: {is: flag}
  secretRef: {of: Alertmanager.imagePullSecrets, atomic: true}
  volumeID: {is: text, required: true}
Alertmanager.claims:
  name: {is: text, required: true}
  request: {is: text}
Alertmanager.clientId:
  configMap: {of: Alertmanager.credentials, atomic: true}
  secret: {of: Alertmanager.credentials, atomic: true}
Alertmanager.clusterTLS:
  client: {of: Alertmanager.tlsConfig, required: true}
  server: {of: Alertmanager.server, required: true}
Alertmanager.clusterTrustBundle:
  labelSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  name: {is: text}
  optional: {is: flag}
  path: {is: text, required: true}
  signerName: {is: text}
Alertmanager.conditions:
  lastProbeTime: {is: text, format: date-time}
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
Alertmanager.configMap:
  defaultMode: {is: int}
  items: {is: list, of: Alertmanager.items, items: {}}
  name: {is: text, default: ''}
  optional: {is: flag}
Alertmanager.configMap2:
  items: {is: list, of: Alertmanager.items, items: {}}
  name: {is: text, default: ''}
  optional: {is: flag}
Alertmanager.configMapRef:
  name: {is: text, default: ''}
  optional: {is: flag}
Alertmanager.containers:
  args: {is: list, items: {is: text}}
  command: {is: list, items: {is: text}}
  env: {is: list, of: Alertmanager.env, unique: [name], items: {}}
  envFrom: {is: list, of: Alertmanager.envFrom, items: {}}
  image: {is: text}
  imagePullPolicy: {is: text}
  lifecycle: {of: Alertmanager.lifecycle}
  livenessProbe: {of: Alertmanager.livenessProbe}
  name: {is: text, required: true}
  ports: {is: list, of: Alertmanager.ports, unique: [containerPort, protocol], items: {}}
  readinessProbe: {of: Alertmanager.livenessProbe}
  resizePolicy: {is: list, of: Alertmanager.resizePolicy, items: {}}
  resources: {of: Alertmanager.resources}
  restartPolicy: {is: text}
  restartPolicyRules: {in: 4.21+, is: list, of: Alertmanager.restartPolicyRules, items: {}}
  securityContext: {of: Alertmanager.securityContext}
  startupProbe: {of: Alertmanager.livenessProbe}
  stdin: {is: flag}
  stdinOnce: {is: flag}
  terminationMessagePath: {is: text}
  terminationMessagePolicy: {is: text}
  tty: {is: flag}
  volumeDevices: {is: list, of: Alertmanager.volumeDevices, unique: [devicePath], items: {}}
  volumeMounts: {is: list, of: Alertmanager.volumeMounts, unique: [mountPath], items: {}}
  workingDir: {is: text}
Alertmanager.credentials:
  key: {is: text, required: true}
  name: {is: text, default: ''}
  optional: {is: flag}
Alertmanager.csi:
  driver: {is: text, required: true}
  fsType: {is: text}
  nodePublishSecretRef: {of: Alertmanager.imagePullSecrets, atomic: true}
  readOnly: {is: flag}
  volumeAttributes: {entries: {is: text}}
Alertmanager.dataSource:
  apiGroup: {is: text}
  kind: {is: text, required: true}
  name: {is: text, required: true}
Alertmanager.dataSourceRef:
  apiGroup: {is: text}
  kind: {is: text, required: true}
  name: {is: text, required: true}
  namespace: {is: text}
Alertmanager.dnsConfig:
  nameservers: {is: list, unique: true, items: {is: text, min: 1}}
  options: {is: list, of: Alertmanager.additionalArgs, unique: [name], items: {}}
  searches: {is: list, unique: true, items: {is: text, min: 1}}
Alertmanager.downwardAPI:
  defaultMode: {is: int}
  items: {is: list, of: Alertmanager.items2, items: {}}
Alertmanager.downwardAPI2:
  items: {is: list, of: Alertmanager.items2, items: {}}
Alertmanager.emptyDir:
  medium: {is: text}
  sizeLimit: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}
Alertmanager.env:
  name: {is: text, required: true}
  value: {is: text}
  valueFrom: {of: Alertmanager.valueFrom}
Alertmanager.envFrom:
  configMapRef: {of: Alertmanager.configMapRef, atomic: true}
  prefix: {is: text}
  secretRef: {of: Alertmanager.configMapRef, atomic: true}
Alertmanager.ephemeral:
  volumeClaimTemplate: {of: Alertmanager.volumeClaimTemplate}
Alertmanager.exec:
  command: {is: list, items: {is: text}}
Alertmanager.exitCodes:
  operator: {is: text, required: true}
  values: {is: list, unique: true, items: {is: int}}
Alertmanager.fc:
  fsType: {is: text}
  lun: {is: int}
  readOnly: {is: flag}
  targetWWNs: {is: list, items: {is: text}}
  wwids: {is: list, items: {is: text}}
Alertmanager.fieldRef:
  apiVersion: {is: text}
  fieldPath: {is: text, required: true}
Alertmanager.fileKeyRef:
  key: {is: text, required: true}
  optional: {is: flag, default: false}
  path: {is: text, required: true}
  volumeName: {is: text, required: true}
Alertmanager.flexVolume:
  driver: {is: text, required: true}
  fsType: {is: text}
  options: {entries: {is: text}}
  readOnly: {is: flag}
  secretRef: {of: Alertmanager.imagePullSecrets, atomic: true}
Alertmanager.flocker:
  datasetName: {is: text}
  datasetUUID: {is: text}
Alertmanager.gcePersistentDisk:
  fsType: {is: text}
  partition: {is: int}
  pdName: {is: text, required: true}
  readOnly: {is: flag}
Alertmanager.gitRepo:
  directory: {is: text}
  repository: {is: text, required: true}
  revision: {is: text}
Alertmanager.global:
  httpConfig: {of: Alertmanager.httpConfig}
  jira: {in: 4.20+, of: Alertmanager.jira}
  mattermost: {in: 5.0+, of: Alertmanager.mattermost}
  opsGenieApiKey: {of: Alertmanager.credentials, atomic: true}
  opsGenieApiUrl: {of: Alertmanager.credentials, atomic: true}
  pagerdutyUrl:
    - {in: 4.18-4.20, is: text}
    - {in: 4.21+, is: text, pattern: '^(http|https)://.+$'}
  resolveTimeout: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  rocketChat: {in: 4.20+, of: Alertmanager.rocketChat}
  slackApiUrl: {of: Alertmanager.credentials, atomic: true}
  smtp: {of: Alertmanager.smtp}
  telegram: {in: 4.20+, of: Alertmanager.jira}
  victorops: {in: 4.20+, of: Alertmanager.victorops}
  webex: {in: 4.20+, of: Alertmanager.jira}
  wechat: {in: 4.20+, of: Alertmanager.wechat}
Alertmanager.glusterfs:
  endpoints: {is: text, required: true}
  path: {is: text, required: true}
  readOnly: {is: flag}
Alertmanager.grpc:
  port: {is: int, required: true}
  service: {is: text, default: ''}
Alertmanager.headers:
  contentSecurityPolicy: {is: text}
  strictTransportSecurity: {is: text}
  xContentTypeOptions: {is: text, values: ['', NoSniff]}
  xFrameOptions: {is: text, values: ['', Deny, SameOrigin]}
  xXSSProtection: {is: text}
Alertmanager.hostAliases:
  hostnames: {is: list, required: true, items: {is: text}}
  ip: {is: text, required: true}
Alertmanager.hostPath:
  path: {is: text, required: true}
  type: {is: text}
Alertmanager.httpConfig:
  authorization: {of: Alertmanager.authorization}
  basicAuth: {of: Alertmanager.basicAuth}
  bearerTokenSecret: {of: Alertmanager.credentials, atomic: true}
  enableHttp2: {in: 4.21+, is: flag}
  followRedirects: {is: flag}
  noProxy: {is: text}
  oauth2: {of: Alertmanager.oauth2}
  proxyConnectHeader: {of: Alertmanager.credentials, atomic: true, entries: {is: list, items: {atomic: true}}}
  proxyFromEnvironment: {is: flag}
  proxyUrl:
    - {in: 4.18-4.19, is: text, pattern: '^http(s)?://.+$'}
    - {in: 4.20+, is: text, pattern: '^(http|https|socks5)://.+$'}
  tlsConfig: {of: Alertmanager.tlsConfig}
Alertmanager.httpConfig2:
  headers: {of: Alertmanager.headers}
  http2: {is: flag}
Alertmanager.httpGet:
  host: {is: text}
  httpHeaders: {is: list, of: Alertmanager.httpHeaders, items: {}}
  path: {is: text}
  port: {is: int-or-text, required: true}
  scheme: {is: text}
Alertmanager.httpHeaders:
  name: {is: text, required: true}
  value: {is: text, required: true}
Alertmanager.image:
  pullPolicy: {is: text}
  reference: {is: text}
Alertmanager.imagePullSecrets:
  name: {is: text, default: ''}
Alertmanager.iscsi:
  chapAuthDiscovery: {is: flag}
  chapAuthSession: {is: flag}
  fsType: {is: text}
  initiatorName: {is: text}
  iqn: {is: text, required: true}
  iscsiInterface: {is: text, default: default}
  lun: {is: int, required: true}
  portals: {is: list, items: {is: text}}
  readOnly: {is: flag}
  secretRef: {of: Alertmanager.imagePullSecrets, atomic: true}
  targetPortal: {is: text, required: true}
Alertmanager.items:
  key: {is: text, required: true}
  mode: {is: int}
  path: {is: text, required: true}
Alertmanager.items2:
  fieldRef: {of: Alertmanager.fieldRef, atomic: true}
  mode: {is: int}
  path: {is: text, required: true}
  resourceFieldRef: {of: Alertmanager.resourceFieldRef, atomic: true}
Alertmanager.jira:
  apiURL: {is: text, pattern: '^(http|https)://.+$'}
Alertmanager.lifecycle:
  postStart: {of: Alertmanager.postStart}
  preStop: {of: Alertmanager.postStart}
  stopSignal: {in: 4.20+, is: text}
Alertmanager.limits:
  maxPerSilenceBytes: {is: text, pattern: '(^0|([0-9]*[.])?[0-9]+((K|M|G|T|E|P)i?)?B)$'}
  maxSilences: {is: int, min: 0}
Alertmanager.livenessProbe:
  exec: {of: Alertmanager.exec}
  failureThreshold: {is: int}
  grpc: {of: Alertmanager.grpc}
  httpGet: {of: Alertmanager.httpGet}
  initialDelaySeconds: {is: int}
  periodSeconds: {is: int}
  successThreshold: {is: int}
  tcpSocket: {of: Alertmanager.tcpSocket}
  terminationGracePeriodSeconds: {is: int}
  timeoutSeconds: {is: int}
Alertmanager.mattermost:
  webhookURL: {of: Alertmanager.credentials, atomic: true}
Alertmanager.modifyVolumeStatus:
  status: {is: text, required: true}
  targetVolumeAttributesClassName: {is: text}
Alertmanager.nfs:
  path: {is: text, required: true}
  readOnly: {is: flag}
  server: {is: text, required: true}
Alertmanager.nodeAffinity:
  preferredDuringSchedulingIgnoredDuringExecution: {is: list, of: Alertmanager.preferredDuringSchedulingIgnoredDuringExecution, items: {}}
  requiredDuringSchedulingIgnoredDuringExecution: {of: Alertmanager.requiredDuringSchedulingIgnoredDuringExecution, atomic: true}
Alertmanager.oauth2:
  clientId: {of: Alertmanager.clientId, required: true}
  clientSecret: {of: Alertmanager.credentials, required: true, atomic: true}
  endpointParams: {entries: {is: text}}
  noProxy: {is: text}
  proxyConnectHeader: {of: Alertmanager.credentials, atomic: true, entries: {is: list, items: {atomic: true}}}
  proxyFromEnvironment: {is: flag}
  proxyUrl:
    - {in: 4.18-4.19, is: text, pattern: '^http(s)?://.+$'}
    - {in: 4.20+, is: text, pattern: '^(http|https|socks5)://.+$'}
  scopes: {is: list, items: {is: text}}
  tlsConfig: {of: Alertmanager.tlsConfig}
  tokenUrl:
    - {in: 4.18-4.22, is: text, required: true, min: 1}
    - {in: 5.0+, is: text, required: true, pattern: '^(http|https)://.+$'}
Alertmanager.persistentVolumeClaim:
  claimName: {is: text, required: true}
  readOnly: {is: flag}
Alertmanager.persistentVolumeClaimRetentionPolicy:
  whenDeleted: {is: text}
  whenScaled: {is: text}
Alertmanager.photonPersistentDisk:
  fsType: {is: text}
  pdID: {is: text, required: true}
Alertmanager.podAffinity:
  preferredDuringSchedulingIgnoredDuringExecution: {is: list, of: Alertmanager.preferredDuringSchedulingIgnoredDuringExecution2, items: {}}
  requiredDuringSchedulingIgnoredDuringExecution: {is: list, of: Alertmanager.podAffinityTerm, items: {}}
Alertmanager.podAffinityTerm:
  labelSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  matchLabelKeys: {is: list, items: {is: text}}
  mismatchLabelKeys: {is: list, items: {is: text}}
  namespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  namespaces: {is: list, items: {is: text}}
  topologyKey: {is: text, required: true}
Alertmanager.podCertificate:
  certificateChainPath: {is: text}
  credentialBundlePath: {is: text}
  keyPath: {is: text}
  keyType: {is: text, required: true}
  maxExpirationSeconds: {is: int}
  signerName: {is: text, required: true}
  userAnnotations: {in: 4.22+, entries: {is: text}}
Alertmanager.podMetadata:
  annotations: {entries: {is: text}}
  labels: {entries: {is: text}}
  name: {is: text}
Alertmanager.ports:
  containerPort: {is: int, required: true}
  hostIP: {is: text}
  hostPort: {is: int}
  name: {is: text}
  protocol: {is: text, default: TCP}
Alertmanager.portworxVolume:
  fsType: {is: text}
  readOnly: {is: flag}
  volumeID: {is: text, required: true}
Alertmanager.postStart:
  exec: {of: Alertmanager.exec}
  httpGet: {of: Alertmanager.httpGet}
  sleep: {of: Alertmanager.sleep}
  tcpSocket: {of: Alertmanager.tcpSocket}
Alertmanager.preference:
  matchExpressions: {is: list, of: frrk8s.metallb.io/FRRConfiguration.matchExpressions, items: {}}
  matchFields: {is: list, of: frrk8s.metallb.io/FRRConfiguration.matchExpressions, items: {}}
Alertmanager.preferredDuringSchedulingIgnoredDuringExecution:
  preference: {of: Alertmanager.preference, required: true, atomic: true}
  weight: {is: int, required: true}
Alertmanager.preferredDuringSchedulingIgnoredDuringExecution2:
  podAffinityTerm: {of: Alertmanager.podAffinityTerm, required: true}
  weight: {is: int, required: true}
Alertmanager.projected:
  defaultMode: {is: int}
  sources: {is: list, of: Alertmanager.sources, items: {}}
Alertmanager.quobyte:
  group: {is: text}
  readOnly: {is: flag}
  registry: {is: text, required: true}
  tenant: {is: text}
  user: {is: text}
  volume: {is: text, required: true}
Alertmanager.rbd:
  fsType: {is: text}
  image: {is: text, required: true}
  keyring: {is: text, default: '/etc/ceph/keyring'}
  monitors: {is: list, required: true, items: {is: text}}
  pool: {is: text, default: rbd}
  readOnly: {is: flag}
  secretRef: {of: Alertmanager.imagePullSecrets, atomic: true}
  user: {is: text, default: admin}
Alertmanager.requiredDuringSchedulingIgnoredDuringExecution:
  nodeSelectorTerms: {is: list, of: Alertmanager.preference, required: true, items: {atomic: true}}
Alertmanager.resizePolicy:
  resourceName: {is: text, required: true}
  restartPolicy: {is: text, required: true}
Alertmanager.resourceFieldRef:
  containerName: {is: text}
  divisor: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}
  resource: {is: text, required: true}
Alertmanager.resources:
  claims: {is: list, of: Alertmanager.claims, unique: [name], items: {}}
  limits: {entries: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}}
  requests: {entries: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}}
Alertmanager.resources2:
  limits: {entries: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}}
  requests: {entries: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}}
Alertmanager.restartPolicyRules:
  action: {is: text, required: true}
  exitCodes: {of: Alertmanager.exitCodes}
Alertmanager.rocketChat:
  apiURL: {is: text, pattern: '^(http|https)://.+$'}
  token: {of: Alertmanager.credentials, atomic: true}
  tokenID: {of: Alertmanager.credentials, atomic: true}
Alertmanager.rollingUpdate:
  maxUnavailable: {is: int-or-text}
Alertmanager.scaleIO:
  fsType: {is: text, default: xfs}
  gateway: {is: text, required: true}
  protectionDomain: {is: text}
  readOnly: {is: flag}
  secretRef: {of: Alertmanager.imagePullSecrets, required: true, atomic: true}
  sslEnabled: {is: flag}
  storageMode: {is: text, default: ThinProvisioned}
  storagePool: {is: text}
  system: {is: text, required: true}
  volumeName: {is: text}
Alertmanager.seLinuxOptions:
  level: {is: text}
  role: {is: text}
  type: {is: text}
  user: {is: text}
Alertmanager.secret:
  defaultMode: {is: int}
  items: {is: list, of: Alertmanager.items, items: {}}
  optional: {is: flag}
  secretName: {is: text}
Alertmanager.securityContext:
  allowPrivilegeEscalation: {is: flag}
  appArmorProfile: {of: Alertmanager.appArmorProfile}
  capabilities: {of: Alertmanager.capabilities}
  privileged: {is: flag}
  procMount: {is: text}
  readOnlyRootFilesystem: {is: flag}
  runAsGroup: {is: int}
  runAsNonRoot: {is: flag}
  runAsUser: {is: int}
  seLinuxOptions: {of: Alertmanager.seLinuxOptions}
  seccompProfile: {of: Alertmanager.appArmorProfile}
  windowsOptions: {of: Alertmanager.windowsOptions}
Alertmanager.securityContext2:
  appArmorProfile: {of: Alertmanager.appArmorProfile}
  fsGroup: {is: int}
  fsGroupChangePolicy: {is: text}
  runAsGroup: {is: int}
  runAsNonRoot: {is: flag}
  runAsUser: {is: int}
  seLinuxChangePolicy: {in: 4.19+, is: text}
  seLinuxOptions: {of: Alertmanager.seLinuxOptions}
  seccompProfile: {of: Alertmanager.appArmorProfile}
  supplementalGroups: {is: list, items: {is: int}}
  supplementalGroupsPolicy: {is: text}
  sysctls: {is: list, of: Alertmanager.httpHeaders, items: {}}
  windowsOptions: {of: Alertmanager.windowsOptions}
Alertmanager.server:
  cert: {of: Alertmanager.clientId}
  certFile: {is: text}
  cipherSuites: {is: list, items: {is: text}}
  clientAuthType: {is: text}
  clientCAFile: {is: text}
  client_ca: {of: Alertmanager.clientId}
  curvePreferences: {is: list, items: {is: text}}
  keyFile: {is: text}
  keySecret: {of: Alertmanager.credentials, atomic: true}
  maxVersion: {is: text}
  minVersion: {is: text}
  preferServerCipherSuites: {is: flag}
Alertmanager.serviceAccountToken:
  audience: {is: text}
  expirationSeconds: {is: int}
  path: {is: text, required: true}
Alertmanager.sleep:
  seconds: {is: int, required: true}
Alertmanager.smartHost:
  host: {is: text, required: true, min: 1}
  port: {is: text, required: true, min: 1}
Alertmanager.smtp:
  authIdentity: {is: text}
  authPassword: {of: Alertmanager.credentials, atomic: true}
  authSecret: {of: Alertmanager.credentials, atomic: true}
  authUsername: {is: text}
  forceImplicitTLS: {in: 4.22+, is: flag}
  from: {is: text}
  hello: {is: text}
  requireTLS: {is: flag}
  smartHost: {of: Alertmanager.smartHost}
  tlsConfig: {in: 4.20+, of: Alertmanager.tlsConfig}
Alertmanager.sources:
  clusterTrustBundle: {of: Alertmanager.clusterTrustBundle}
  configMap: {of: Alertmanager.configMap2, atomic: true}
  downwardAPI: {of: Alertmanager.downwardAPI2}
  podCertificate: {in: 4.21+, of: Alertmanager.podCertificate}
  secret: {of: Alertmanager.configMap2, atomic: true}
  serviceAccountToken: {of: Alertmanager.serviceAccountToken}
Alertmanager.spec:
  accessModes: {is: list, items: {is: text}}
  dataSource: {of: Alertmanager.dataSource, atomic: true}
  dataSourceRef: {of: Alertmanager.dataSourceRef}
  resources: {of: Alertmanager.resources2}
  selector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  storageClassName: {is: text}
  volumeAttributesClassName: {is: text}
  volumeMode: {is: text}
  volumeName: {is: text}
Alertmanager.spec2:
  additionalArgs: {in: 4.20+, is: list, of: Alertmanager.additionalArgs, items: {}}
  additionalPeers: {is: list, items: {is: text}}
  affinity: {of: Alertmanager.affinity}
  alertmanagerConfigMatcherStrategy: {of: Alertmanager.alertmanagerConfigMatcherStrategy}
  alertmanagerConfigNamespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  alertmanagerConfigSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  alertmanagerConfiguration: {of: Alertmanager.alertmanagerConfiguration}
  automountServiceAccountToken: {is: flag}
  baseImage: {is: text}
  clusterAdvertiseAddress: {is: text}
  clusterGossipInterval: {is: text, pattern: '^(0|(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  clusterLabel: {is: text}
  clusterPeerTimeout: {is: text, pattern: '^(0|(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  clusterPushpullInterval: {is: text, pattern: '^(0|(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  clusterTLS: {in: 4.19+, of: Alertmanager.clusterTLS}
  configMaps: {is: list, items: {is: text}}
  configSecret: {is: text}
  containers: {is: list, of: Alertmanager.containers, items: {}}
  dnsConfig: {of: Alertmanager.dnsConfig}
  dnsPolicy: {is: text, values: [ClusterFirstWithHostNet, ClusterFirst, Default, None]}
  enableFeatures: {is: list, items: {is: text}}
  enableServiceLinks: {in: 4.19+, is: flag}
  externalUrl: {is: text}
  forceEnableClusterMode: {is: flag}
  hostAliases: {is: list, of: Alertmanager.hostAliases, unique: [ip], items: {}}
  hostNetwork: {in: 4.22+, is: flag}
  hostUsers: {in: 4.20+, is: flag}
  image: {is: text}
  imagePullPolicy: {is: text, values: ['', Always, Never, IfNotPresent]}
  imagePullSecrets: {is: list, of: Alertmanager.imagePullSecrets, items: {atomic: true}}
  initContainers: {is: list, of: Alertmanager.containers, items: {}}
  limits: {in: 4.20+, of: Alertmanager.limits}
  listenLocal: {is: flag}
  logFormat: {is: text, values: ['', logfmt, json]}
  logLevel: {is: text, values: ['', debug, info, warn, error]}
  minReadySeconds:
    - {in: 4.18-4.19, is: int}
    - {in: 4.20+, is: int, min: 0}
  nodeSelector: {entries: {is: text}}
  paused: {is: flag}
  persistentVolumeClaimRetentionPolicy: {in: 4.19+, of: Alertmanager.persistentVolumeClaimRetentionPolicy}
  podManagementPolicy: {in: 4.22+, is: text, values: [OrderedReady, Parallel]}
  podMetadata: {of: Alertmanager.podMetadata}
  portName: {is: text, default: web}
  priorityClassName: {is: text}
  replicas: {is: int}
  resources: {of: Alertmanager.resources}
  retention: {is: text, default: 120h, pattern: '^(0|(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  routePrefix: {is: text}
  schedulerName: {in: 4.22+, is: text, min: 1}
  secrets: {is: list, items: {is: text}}
  securityContext: {of: Alertmanager.securityContext2}
  serviceAccountName: {is: text}
  serviceName: {in: 4.19+, is: text, min: 1}
  sha: {is: text}
  storage: {of: Alertmanager.storage}
  tag: {is: text}
  terminationGracePeriodSeconds: {in: 4.20+, is: int, min: 0}
  tolerations: {is: list, of: Alertmanager.tolerations, items: {}}
  topologySpreadConstraints: {is: list, of: Alertmanager.topologySpreadConstraints, items: {}}
  updateStrategy: {in: 4.22+, of: Alertmanager.updateStrategy}
  version: {is: text}
  volumeMounts: {is: list, of: Alertmanager.volumeMounts, items: {}}
  volumes: {is: list, of: Alertmanager.volumes, items: {}}
  web: {of: Alertmanager.web}
Alertmanager.status:
  accessModes: {is: list, items: {is: text}}
  allocatedResourceStatuses: {entries: {is: text}}
  allocatedResources: {entries: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}}
  capacity: {entries: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}}
  conditions: {is: list, of: Alertmanager.conditions, unique: [type], items: {}}
  currentVolumeAttributesClassName: {is: text}
  modifyVolumeStatus: {of: Alertmanager.modifyVolumeStatus}
  phase: {is: text}
Alertmanager.status2:
  availableReplicas: {is: int}
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  paused: {is: flag}
  replicas: {is: int}
  selector: {is: text}
  unavailableReplicas: {is: int}
  updatedReplicas: {is: int}
Alertmanager.storage:
  disableMountSubPath: {is: flag}
  emptyDir: {of: Alertmanager.emptyDir}
  ephemeral: {of: Alertmanager.ephemeral}
  volumeClaimTemplate: {of: Alertmanager.volumeClaimTemplate2}
Alertmanager.storageos:
  fsType: {is: text}
  readOnly: {is: flag}
  secretRef: {of: Alertmanager.imagePullSecrets, atomic: true}
  volumeName: {is: text}
  volumeNamespace: {is: text}
Alertmanager.tcpSocket:
  host: {is: text}
  port: {is: int-or-text, required: true}
Alertmanager.tlsConfig:
  ca: {of: Alertmanager.clientId}
  cert: {of: Alertmanager.clientId}
  insecureSkipVerify: {is: flag}
  keySecret: {of: Alertmanager.credentials, atomic: true}
  maxVersion: {is: text, values: [TLS10, TLS11, TLS12, TLS13]}
  minVersion: {is: text, values: [TLS10, TLS11, TLS12, TLS13]}
  serverName: {is: text}
Alertmanager.tolerations:
  effect: {is: text}
  key: {is: text}
  operator: {is: text}
  tolerationSeconds: {is: int}
  value: {is: text}
Alertmanager.topologySpreadConstraints:
  labelSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  matchLabelKeys: {is: list, items: {is: text}}
  maxSkew: {is: int, required: true}
  minDomains: {is: int}
  nodeAffinityPolicy: {is: text}
  nodeTaintsPolicy: {is: text}
  topologyKey: {is: text, required: true}
  whenUnsatisfiable: {is: text, required: true}
Alertmanager.updateStrategy:
  (rules):
    - {never: [type not is RollingUpdate, rollingUpdate set]}
  rollingUpdate: {of: Alertmanager.rollingUpdate}
  type: {is: text, required: true, values: [OnDelete, RollingUpdate]}
Alertmanager.valueFrom:
  configMapKeyRef: {of: Alertmanager.credentials, atomic: true}
  fieldRef: {of: Alertmanager.fieldRef, atomic: true}
  fileKeyRef: {in: 4.21+, of: Alertmanager.fileKeyRef, atomic: true}
  resourceFieldRef: {of: Alertmanager.resourceFieldRef, atomic: true}
  secretKeyRef: {of: Alertmanager.credentials, atomic: true}
Alertmanager.victorops:
  apiKey: {of: Alertmanager.credentials, atomic: true}
  apiURL: {is: text, pattern: '^(http|https)://.+$'}
Alertmanager.volumeClaimTemplate:
  metadata: {}
  spec: {of: Alertmanager.spec, required: true}
Alertmanager.volumeClaimTemplate2:
  apiVersion: {is: text}
  kind: {is: text}
  metadata: {of: Alertmanager.podMetadata}
  spec: {of: Alertmanager.spec}
  status: {of: Alertmanager.status}
Alertmanager.volumeDevices:
  devicePath: {is: text, required: true}
  name: {is: text, required: true}
Alertmanager.volumeMounts:
  mountPath: {is: text, required: true}
  mountPropagation: {is: text}
  name: {is: text, required: true}
  readOnly: {is: flag}
  recursiveReadOnly: {is: text}
  subPath: {is: text}
  subPathExpr: {is: text}
Alertmanager.volumes:
  awsElasticBlockStore: {of: Alertmanager.awsElasticBlockStore}
  azureDisk: {of: Alertmanager.azureDisk}
  azureFile: {of: Alertmanager.azureFile}
  cephfs: {of: Alertmanager.cephfs}
  cinder: {of: Alertmanager.cinder}
  configMap: {of: Alertmanager.configMap, atomic: true}
  csi: {of: Alertmanager.csi}
  downwardAPI: {of: Alertmanager.downwardAPI}
  emptyDir: {of: Alertmanager.emptyDir}
  ephemeral: {of: Alertmanager.ephemeral}
  fc: {of: Alertmanager.fc}
  flexVolume: {of: Alertmanager.flexVolume}
  flocker: {of: Alertmanager.flocker}
  gcePersistentDisk: {of: Alertmanager.gcePersistentDisk}
  gitRepo: {of: Alertmanager.gitRepo}
  glusterfs: {of: Alertmanager.glusterfs}
  hostPath: {of: Alertmanager.hostPath}
  image: {of: Alertmanager.image}
  iscsi: {of: Alertmanager.iscsi}
  name: {is: text, required: true}
  nfs: {of: Alertmanager.nfs}
  persistentVolumeClaim: {of: Alertmanager.persistentVolumeClaim}
  photonPersistentDisk: {of: Alertmanager.photonPersistentDisk}
  portworxVolume: {of: Alertmanager.portworxVolume}
  projected: {of: Alertmanager.projected}
  quobyte: {of: Alertmanager.quobyte}
  rbd: {of: Alertmanager.rbd}
  scaleIO: {of: Alertmanager.scaleIO}
  secret: {of: Alertmanager.secret}
  storageos: {of: Alertmanager.storageos}
  vsphereVolume: {of: Alertmanager.vsphereVolume}
Alertmanager.vsphereVolume:
  fsType: {is: text}
  storagePolicyID: {is: text}
  storagePolicyName: {is: text}
  volumePath: {is: text, required: true}
Alertmanager.web:
  getConcurrency:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  httpConfig: {of: Alertmanager.httpConfig2}
  timeout:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  tlsConfig: {of: Alertmanager.server}
Alertmanager.wechat:
  apiCorpID: {is: text, min: 1}
  apiSecret: {of: Alertmanager.credentials, atomic: true}
  apiURL: {is: text, pattern: '^(http|https)://.+$'}
Alertmanager.windowsOptions:
  gmsaCredentialSpec: {is: text}
  gmsaCredentialSpecName: {is: text}
  hostProcess: {is: flag}
  runAsUserName: {is: text}
AlertmanagerConfig:
  spec: {of: AlertmanagerConfig.spec, required: true}
  status: {in: 4.22+, of: PodMonitor.status}
AlertmanagerConfig.actions:
  msg: {is: text, min: 1}
  text: {is: text, min: 1}
  url:
    - {in: 4.20-4.21, is: text, pattern: '^https?://.+$'}
    - {in: 4.22+, is: text}
AlertmanagerConfig.actions2:
  confirm: {of: AlertmanagerConfig.confirm}
  name:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  style:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  text: {is: text, required: true, min: 1}
  type: {is: text, required: true, min: 1}
  url: {is: text}
  value:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
AlertmanagerConfig.bearerTokenSecret:
  key: {is: text, required: true, min: 1}
  name: {is: text, required: true, min: 1}
AlertmanagerConfig.confirm:
  dismissText:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  okText:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  text: {is: text, required: true, min: 1}
  title:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
AlertmanagerConfig.daysOfMonth:
  end: {is: int, min: -31, max: 31}
  start: {is: int, min: -31, max: 31}
AlertmanagerConfig.discordConfigs:
  apiURL: {of: Alertmanager.credentials, required: true, atomic: true}
  avatarURL: {in: 4.20+, is: text, pattern: '^https?://.+$'}
  content: {in: 4.20+, is: text, min: 1}
  httpConfig: {of: AlertmanagerConfig.httpConfig}
  message: {is: text}
  sendResolved: {is: flag}
  title: {is: text}
  username: {in: 4.20+, is: text, min: 1}
AlertmanagerConfig.discordConfigs2:
  apiURL: {of: Alertmanager.credentials, required: true, atomic: true}
  avatarURL: {in: 4.20+, is: text, pattern: '^https?://.+$'}
  content: {in: 4.20+, is: text, min: 1}
  httpConfig: {of: AlertmanagerConfig.httpConfig3}
  message: {is: text}
  sendResolved: {is: flag}
  title: {is: text}
  username: {in: 4.20+, is: text, min: 1}
AlertmanagerConfig.emailConfigs:
  authIdentity:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  authPassword: {of: Alertmanager.credentials, atomic: true}
  authSecret: {of: Alertmanager.credentials, atomic: true}
  authUsername:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  forceImplicitTLS: {in: 4.22+, is: flag}
  from:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  headers: {is: list, of: AlertmanagerConfig.headers, items: {}}
  hello:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  html: {is: text}
  requireTLS: {is: flag}
  sendResolved: {is: flag}
  smarthost:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  text:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  threading: {in: 5.0+, of: AlertmanagerConfig.threading}
  tlsConfig: {of: Alertmanager.tlsConfig}
  to:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
AlertmanagerConfig.emailConfigs2:
  authIdentity:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  authPassword: {of: AlertmanagerConfig.bearerTokenSecret}
  authSecret: {of: AlertmanagerConfig.bearerTokenSecret}
  authUsername:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  forceImplicitTLS: {in: 4.22+, is: flag}
  from:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  headers: {is: list, of: AlertmanagerConfig.headers, items: {}}
  hello:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  html: {is: text}
  requireTLS: {is: flag}
  sendResolved: {is: flag}
  smarthost:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  text:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  threading: {in: 5.0+, of: AlertmanagerConfig.threading}
  tlsConfig: {of: Alertmanager.tlsConfig}
  to:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
AlertmanagerConfig.fields:
  short: {is: flag}
  title: {is: text, min: 1}
  value: {is: text, min: 1}
AlertmanagerConfig.fields2:
  short: {is: flag}
  title: {is: text, required: true, min: 1}
  value: {is: text, required: true, min: 1}
AlertmanagerConfig.headers:
  key: {is: text, required: true, min: 1}
  value: {is: text, required: true}
AlertmanagerConfig.httpConfig:
  authorization: {of: Alertmanager.authorization}
  basicAuth: {of: Alertmanager.basicAuth}
  bearerTokenSecret: {of: Alertmanager.credentials, atomic: true}
  enableHttp2: {in: 4.21+, is: flag}
  followRedirects: {is: flag}
  noProxy: {is: text}
  oauth2: {of: Alertmanager.oauth2}
  proxyConnectHeader: {of: Alertmanager.credentials, atomic: true, entries: {is: list, items: {atomic: true}}}
  proxyFromEnvironment: {is: flag}
  proxyURL: {is: text}
  proxyUrl:
    - {in: 4.18-4.19, is: text, pattern: '^http(s)?://.+$'}
    - {in: 4.20+, is: text, pattern: '^(http|https|socks5)://.+$'}
  tlsConfig: {of: Alertmanager.tlsConfig}
AlertmanagerConfig.httpConfig2:
  authorization: {of: Alertmanager.authorization}
  basicAuth: {of: Alertmanager.basicAuth}
  bearerTokenSecret: {of: Alertmanager.credentials, atomic: true}
  enableHttp2: {in: 4.21+, is: flag}
  followRedirects: {is: flag}
  noProxy: {is: text}
  oauth2: {of: ThanosRuler.oauth2}
  proxyConnectHeader: {of: Alertmanager.credentials, atomic: true, entries: {is: list, items: {atomic: true}}}
  proxyFromEnvironment: {is: flag}
  proxyURL: {is: text}
  proxyUrl: {is: text, pattern: '^(http|https|socks5)://.+$'}
  tlsConfig: {of: Alertmanager.tlsConfig}
AlertmanagerConfig.httpConfig3:
  authorization: {of: Alertmanager.authorization}
  basicAuth: {of: Alertmanager.basicAuth}
  bearerTokenSecret: {of: AlertmanagerConfig.bearerTokenSecret}
  enableHttp2: {in: 4.21+, is: flag}
  followRedirects: {is: flag}
  noProxy: {is: text}
  oauth2: {of: Alertmanager.oauth2}
  proxyConnectHeader: {of: Alertmanager.credentials, atomic: true, entries: {is: list, items: {atomic: true}}}
  proxyFromEnvironment: {is: flag}
  proxyURL: {is: text}
  proxyUrl:
    - {in: 4.18-4.19, is: text, pattern: '^http(s)?://.+$'}
    - {in: 4.20+, is: text, pattern: '^(http|https|socks5)://.+$'}
  tlsConfig: {of: Alertmanager.tlsConfig}
AlertmanagerConfig.httpConfig4:
  authorization: {of: Alertmanager.authorization}
  basicAuth: {of: Alertmanager.basicAuth}
  bearerTokenSecret: {of: AlertmanagerConfig.bearerTokenSecret}
  enableHttp2: {in: 4.21+, is: flag}
  followRedirects: {is: flag}
  noProxy: {is: text}
  oauth2: {of: ThanosRuler.oauth2}
  proxyConnectHeader: {of: Alertmanager.credentials, atomic: true, entries: {is: list, items: {atomic: true}}}
  proxyFromEnvironment: {is: flag}
  proxyURL: {is: text}
  proxyUrl: {is: text, pattern: '^(http|https|socks5)://.+$'}
  tlsConfig: {of: Alertmanager.tlsConfig}
AlertmanagerConfig.inhibitRules:
  equal: {is: list, items: {is: text}}
  sourceMatch: {is: list, of: AlertmanagerConfig.sourceMatch, items: {}}
  targetMatch: {is: list, of: AlertmanagerConfig.sourceMatch, items: {}}
AlertmanagerConfig.inhibitRules2:
  equal: {is: list, items: {is: text}}
  sourceMatch: {is: list, of: AlertmanagerConfig.sourceMatch2, items: {}}
  targetMatch: {is: list, of: AlertmanagerConfig.sourceMatch2, items: {}}
AlertmanagerConfig.msteamsConfigs:
  httpConfig: {of: AlertmanagerConfig.httpConfig}
  sendResolved: {is: flag}
  summary: {is: text}
  text: {is: text}
  title: {is: text}
  webhookUrl: {of: Alertmanager.credentials, required: true, atomic: true}
AlertmanagerConfig.msteamsConfigs2:
  httpConfig: {of: AlertmanagerConfig.httpConfig3}
  sendResolved: {is: flag}
  summary: {is: text}
  text: {is: text}
  title: {is: text}
  webhookUrl: {of: Alertmanager.credentials, required: true, atomic: true}
AlertmanagerConfig.msteamsv2Configs:
  httpConfig: {of: AlertmanagerConfig.httpConfig2}
  sendResolved: {is: flag}
  text: {is: text, min: 1}
  title: {is: text, min: 1}
  webhookURL: {of: Alertmanager.credentials, atomic: true}
AlertmanagerConfig.msteamsv2Configs2:
  httpConfig: {of: AlertmanagerConfig.httpConfig4}
  sendResolved: {is: flag}
  text: {is: text, min: 1}
  title: {is: text, min: 1}
  webhookURL: {of: Alertmanager.credentials, atomic: true}
AlertmanagerConfig.muteTimeIntervals:
  name: {is: text, required: true}
  timeIntervals: {is: list, of: AlertmanagerConfig.timeIntervals, items: {}}
AlertmanagerConfig.opsgenieConfigs:
  actions:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  apiKey: {of: Alertmanager.credentials, atomic: true}
  apiURL:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, pattern: '^https?://.+$'}
  description:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  details: {is: list, of: AlertmanagerConfig.headers, items: {}}
  entity:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  httpConfig: {of: AlertmanagerConfig.httpConfig}
  message:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  note:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  priority:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  responders: {is: list, of: AlertmanagerConfig.responders, items: {}}
  sendResolved: {is: flag}
  source:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  tags:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  updateAlerts: {is: flag}
AlertmanagerConfig.opsgenieConfigs2:
  actions:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  apiKey: {of: AlertmanagerConfig.bearerTokenSecret}
  apiURL:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, pattern: '^https?://.+$'}
  description:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  details: {is: list, of: AlertmanagerConfig.headers, items: {}}
  entity:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  httpConfig: {of: AlertmanagerConfig.httpConfig3}
  message:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  note:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  priority:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  responders: {is: list, of: AlertmanagerConfig.responders2, items: {}}
  sendResolved: {is: flag}
  source:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  tags:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
AlertmanagerConfig.pagerDutyImageConfigs:
  alt:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  href: {is: text}
  src:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
AlertmanagerConfig.pagerDutyLinkConfigs:
  alt:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  href: {is: text}
AlertmanagerConfig.pagerdutyConfigs:
  class:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  client:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  clientURL: {is: text}
  component:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  description:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  details: {is: list, of: AlertmanagerConfig.headers, items: {}}
  group:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  httpConfig: {of: AlertmanagerConfig.httpConfig}
  pagerDutyImageConfigs: {is: list, of: AlertmanagerConfig.pagerDutyImageConfigs, items: {}}
  pagerDutyLinkConfigs: {is: list, of: AlertmanagerConfig.pagerDutyLinkConfigs, items: {}}
  routingKey: {of: Alertmanager.credentials, atomic: true}
  sendResolved: {is: flag}
  serviceKey: {of: Alertmanager.credentials, atomic: true}
  severity:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  source:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  timeout: {in: 4.22+, is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  url:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, pattern: '^https?://.+$'}
AlertmanagerConfig.pagerdutyConfigs2:
  class:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  client:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  clientURL: {is: text}
  component:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  description:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  details: {is: list, of: AlertmanagerConfig.headers, items: {}}
  group:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  httpConfig: {of: AlertmanagerConfig.httpConfig3}
  pagerDutyImageConfigs: {is: list, of: AlertmanagerConfig.pagerDutyImageConfigs, items: {}}
  pagerDutyLinkConfigs: {is: list, of: AlertmanagerConfig.pagerDutyLinkConfigs, items: {}}
  routingKey: {of: AlertmanagerConfig.bearerTokenSecret}
  sendResolved: {is: flag}
  serviceKey: {of: AlertmanagerConfig.bearerTokenSecret}
  severity:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  source:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  timeout: {in: 4.22+, is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  url:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, pattern: '^https?://.+$'}
AlertmanagerConfig.pushoverConfigs:
  device:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  expire: {is: text, pattern: '^(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?$'}
  html: {is: flag}
  httpConfig: {of: AlertmanagerConfig.httpConfig}
  message:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  monospace: {in: 4.21+, is: flag}
  priority:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  retry: {is: text, pattern: '^(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?$'}
  sendResolved: {is: flag}
  sound:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  title:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  token: {of: Alertmanager.credentials, atomic: true}
  tokenFile:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  ttl: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  url: {is: text}
  urlTitle:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  userKey: {of: Alertmanager.credentials, atomic: true}
  userKeyFile:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
AlertmanagerConfig.pushoverConfigs2:
  device:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  expire: {is: text, pattern: '^(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?$'}
  html: {is: flag}
  httpConfig: {of: AlertmanagerConfig.httpConfig3}
  message:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  monospace: {in: 4.21+, is: flag}
  priority:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  retry: {is: text, pattern: '^(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?$'}
  sendResolved: {is: flag}
  sound:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  title:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  token: {of: AlertmanagerConfig.bearerTokenSecret}
  tokenFile: {is: text}
  ttl: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  url: {is: text}
  urlTitle:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  userKey: {of: AlertmanagerConfig.bearerTokenSecret}
  userKeyFile: {is: text}
AlertmanagerConfig.receivers:
  discordConfigs: {is: list, of: AlertmanagerConfig.discordConfigs, items: {}}
  emailConfigs: {is: list, of: AlertmanagerConfig.emailConfigs, items: {}}
  msteamsConfigs: {is: list, of: AlertmanagerConfig.msteamsConfigs, items: {}}
  msteamsv2Configs: {in: 4.20+, is: list, of: AlertmanagerConfig.msteamsv2Configs, items: {}}
  name: {is: text, required: true, min: 1}
  opsgenieConfigs: {is: list, of: AlertmanagerConfig.opsgenieConfigs, items: {}}
  pagerdutyConfigs: {is: list, of: AlertmanagerConfig.pagerdutyConfigs, items: {}}
  pushoverConfigs: {is: list, of: AlertmanagerConfig.pushoverConfigs, items: {}}
  rocketchatConfigs: {in: 4.20+, is: list, of: AlertmanagerConfig.rocketchatConfigs, items: {}}
  slackConfigs: {is: list, of: AlertmanagerConfig.slackConfigs, items: {}}
  snsConfigs: {is: list, of: AlertmanagerConfig.snsConfigs, items: {}}
  telegramConfigs: {is: list, of: AlertmanagerConfig.telegramConfigs, items: {}}
  victoropsConfigs: {is: list, of: AlertmanagerConfig.victoropsConfigs, items: {}}
  webexConfigs: {is: list, of: AlertmanagerConfig.webexConfigs, items: {}}
  webhookConfigs: {is: list, of: AlertmanagerConfig.webhookConfigs, items: {}}
  wechatConfigs: {is: list, of: AlertmanagerConfig.wechatConfigs, items: {}}
AlertmanagerConfig.receivers2:
  discordConfigs: {is: list, of: AlertmanagerConfig.discordConfigs2, items: {}}
  emailConfigs: {is: list, of: AlertmanagerConfig.emailConfigs2, items: {}}
  msteamsConfigs: {is: list, of: AlertmanagerConfig.msteamsConfigs2, items: {}}
  msteamsv2Configs: {in: 4.20+, is: list, of: AlertmanagerConfig.msteamsv2Configs2, items: {}}
  name: {is: text, required: true, min: 1}
  opsgenieConfigs: {is: list, of: AlertmanagerConfig.opsgenieConfigs2, items: {}}
  pagerdutyConfigs: {is: list, of: AlertmanagerConfig.pagerdutyConfigs2, items: {}}
  pushoverConfigs: {is: list, of: AlertmanagerConfig.pushoverConfigs2, items: {}}
  rocketchatConfigs: {in: 4.20+, is: list, of: AlertmanagerConfig.rocketchatConfigs2, items: {}}
  slackConfigs: {is: list, of: AlertmanagerConfig.slackConfigs2, items: {}}
  snsConfigs: {is: list, of: AlertmanagerConfig.snsConfigs2, items: {}}
  telegramConfigs: {is: list, of: AlertmanagerConfig.telegramConfigs2, items: {}}
  victoropsConfigs: {is: list, of: AlertmanagerConfig.victoropsConfigs2, items: {}}
  webexConfigs: {is: list, of: AlertmanagerConfig.webexConfigs2, items: {}}
  webhookConfigs: {is: list, of: AlertmanagerConfig.webhookConfigs2, items: {}}
  wechatConfigs: {is: list, of: AlertmanagerConfig.wechatConfigs2, items: {}}
AlertmanagerConfig.responders:
  id:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  name:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  type:
    - {in: 4.18-4.20, is: text, required: true, min: 1}
    - {in: 4.21+, is: text, required: true, values: [team, teams, user, escalation, schedule], min: 1}
  username:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
AlertmanagerConfig.responders2:
  id:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  name:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  type: {is: text, required: true, values: [team, teams, user, escalation, schedule], min: 1}
  username:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
AlertmanagerConfig.rocketchatConfigs:
  actions: {is: list, of: AlertmanagerConfig.actions, min: 1, items: {}}
  apiURL: {is: text, pattern: '^https?://.+$'}
  channel: {is: text, min: 1}
  color: {is: text, min: 1}
  emoji: {is: text, min: 1}
  fields: {is: list, of: AlertmanagerConfig.fields, min: 1, items: {}}
  httpConfig: {of: AlertmanagerConfig.httpConfig2}
  iconURL:
    - {in: 4.20-4.21, is: text, pattern: '^https?://.+$'}
    - {in: 4.22+, is: text}
  imageURL:
    - {in: 4.20-4.21, is: text, pattern: '^https?://.+$'}
    - {in: 4.22+, is: text}
  linkNames: {is: flag}
  sendResolved: {is: flag}
  shortFields: {is: flag}
  text: {is: text, min: 1}
  thumbURL:
    - {in: 4.20-4.21, is: text, pattern: '^https?://.+$'}
    - {in: 4.22+, is: text}
  title: {is: text, min: 1}
  titleLink: {is: text, min: 1}
  token: {of: Alertmanager.credentials, required: true, atomic: true}
  tokenID: {of: Alertmanager.credentials, required: true, atomic: true}
AlertmanagerConfig.rocketchatConfigs2:
  actions: {is: list, of: AlertmanagerConfig.actions, min: 1, items: {}}
  apiURL: {is: text, pattern: '^https?://.+$'}
  channel: {is: text, min: 1}
  color: {is: text, min: 1}
  emoji: {is: text, min: 1}
  fields: {is: list, of: AlertmanagerConfig.fields, min: 1, items: {}}
  httpConfig: {of: AlertmanagerConfig.httpConfig4}
  iconURL:
    - {in: 4.20-4.21, is: text, pattern: '^https?://.+$'}
    - {in: 4.22+, is: text}
  imageURL:
    - {in: 4.20-4.21, is: text, pattern: '^https?://.+$'}
    - {in: 4.22+, is: text}
  linkNames: {is: flag}
  sendResolved: {is: flag}
  shortFields: {is: flag}
  text: {is: text, min: 1}
  thumbURL:
    - {in: 4.20-4.21, is: text, pattern: '^https?://.+$'}
    - {in: 4.22+, is: text}
  title: {is: text, min: 1}
  titleLink: {is: text, min: 1}
  token: {of: Alertmanager.credentials, required: true, atomic: true}
  tokenID: {of: Alertmanager.credentials, required: true, atomic: true}
AlertmanagerConfig.route:
  activeTimeIntervals:
    - {in: 4.18-4.21, is: list, items: {is: text}}
    - {in: 4.22+, is: list, unique: true, items: {is: text}}
  continue: {is: flag}
  groupBy:
    - {in: 4.18-4.21, is: list, items: {is: text}}
    - {in: 4.22+, is: list, unique: true, items: {is: text}}
  groupInterval:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  groupWait:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  matchers: {is: list, of: AlertmanagerConfig.sourceMatch, items: {}}
  muteTimeIntervals:
    - {in: 4.18-4.21, is: list, items: {is: text}}
    - {in: 4.22+, is: list, unique: true, items: {is: text}}
  receiver: {is: text}
  repeatInterval:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  routes: {is: list, items: {is: any, open: true}}
AlertmanagerConfig.route2:
  activeTimeIntervals: {is: list, items: {is: text}}
  continue: {is: flag}
  groupBy: {is: list, items: {is: text}}
  groupInterval:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  groupWait:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  matchers: {is: list, of: AlertmanagerConfig.sourceMatch2, items: {}}
  muteTimeIntervals: {is: list, items: {is: text}}
  receiver: {is: text}
  repeatInterval:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  routes: {is: list, items: {is: any, open: true}}
AlertmanagerConfig.slackConfigs:
  actions:
    - {in: 4.18-4.21, is: list, of: AlertmanagerConfig.actions2, items: {}}
    - {in: 4.22+, is: list, of: AlertmanagerConfig.actions2, min: 1, items: {}}
  apiURL: {of: Alertmanager.credentials, atomic: true}
  callbackId:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  channel:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  color:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  fallback:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  fields:
    - {in: 4.18-4.21, is: list, of: AlertmanagerConfig.fields2, items: {}}
    - {in: 4.22+, is: list, of: AlertmanagerConfig.fields2, min: 1, items: {}}
  footer:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  httpConfig: {of: AlertmanagerConfig.httpConfig}
  iconEmoji:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  iconURL: {is: text}
  imageURL: {is: text}
  linkNames: {is: flag}
  messageText: {in: 4.22+, is: text, min: 1}
  mrkdwnIn:
    - {in: 4.18-4.21, is: list, items: {is: text}}
    - {in: 4.22+, is: list, min: 1, items: {is: text, min: 1}}
  pretext:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  sendResolved: {is: flag}
  shortFields: {is: flag}
  text:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  thumbURL: {is: text}
  timeout: {in: 4.22+, is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  title:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  titleLink: {is: text}
  updateMessage: {in: 5.0+, is: flag}
  username:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
AlertmanagerConfig.slackConfigs2:
  actions:
    - {in: 4.18-4.21, is: list, of: AlertmanagerConfig.actions2, items: {}}
    - {in: 4.22+, is: list, of: AlertmanagerConfig.actions2, min: 1, items: {}}
  apiURL: {of: AlertmanagerConfig.bearerTokenSecret}
  callbackId:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  channel:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  color:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  fallback:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  fields:
    - {in: 4.18-4.21, is: list, of: AlertmanagerConfig.fields2, items: {}}
    - {in: 4.22+, is: list, of: AlertmanagerConfig.fields2, min: 1, items: {}}
  footer:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  httpConfig: {of: AlertmanagerConfig.httpConfig3}
  iconEmoji:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  iconURL: {is: text}
  imageURL: {is: text}
  linkNames: {is: flag}
  messageText: {in: 4.22+, is: text, min: 1}
  mrkdwnIn:
    - {in: 4.18-4.21, is: list, items: {is: text}}
    - {in: 4.22+, is: list, min: 1, items: {is: text, min: 1}}
  pretext:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  sendResolved: {is: flag}
  shortFields: {is: flag}
  text:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  thumbURL: {is: text}
  timeout: {in: 4.22+, is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  title:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  titleLink: {is: text}
  updateMessage: {in: 5.0+, is: flag}
  username:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
AlertmanagerConfig.snsConfigs:
  apiURL: {is: text}
  attributes: {entries: {is: text}}
  httpConfig: {of: AlertmanagerConfig.httpConfig}
  message:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  phoneNumber:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  sendResolved: {is: flag}
  sigv4: {of: Prometheus.sigv4}
  subject:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  targetARN:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  topicARN:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  useAWSHTTPClient: {in: 5.0+, is: flag}
AlertmanagerConfig.snsConfigs2:
  apiURL: {is: text}
  attributes: {entries: {is: text}}
  httpConfig: {of: AlertmanagerConfig.httpConfig3}
  message:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  phoneNumber:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  sendResolved: {is: flag}
  sigv4: {of: Prometheus.sigv4}
  subject:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  targetARN:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  topicARN:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  useAWSHTTPClient: {in: 5.0+, is: flag}
AlertmanagerConfig.sourceMatch:
  matchType: {is: text, values: ['!=', '=', '=~', '!~']}
  name: {is: text, required: true, min: 1}
  regex: {is: flag}
  value: {is: text}
AlertmanagerConfig.sourceMatch2:
  matchType: {is: text, values: ['!=', '=', '=~', '!~']}
  name: {is: text, required: true, min: 1}
  value: {is: text}
AlertmanagerConfig.spec:
  inhibitRules: {is: list, of: AlertmanagerConfig.inhibitRules, items: {}}
  muteTimeIntervals: {is: list, of: AlertmanagerConfig.muteTimeIntervals, items: {}}
  receivers:
    - {in: 4.18-4.21, is: list, of: AlertmanagerConfig.receivers, items: {}}
    - {in: 4.22+, is: list, of: AlertmanagerConfig.receivers, unique: [name], items: {}}
  route: {of: AlertmanagerConfig.route}
AlertmanagerConfig.spec2:
  inhibitRules: {is: list, of: AlertmanagerConfig.inhibitRules2, items: {}}
  receivers: {is: list, of: AlertmanagerConfig.receivers2, items: {}}
  route: {of: AlertmanagerConfig.route2}
  timeIntervals: {is: list, of: AlertmanagerConfig.muteTimeIntervals, items: {}}
AlertmanagerConfig.telegramConfigs:
  apiURL:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, pattern: '^https?://.+$'}
  botToken: {of: Alertmanager.credentials, atomic: true}
  botTokenFile: {is: text}
  chatID: {is: int, required: true}
  disableNotifications: {is: flag}
  httpConfig: {of: AlertmanagerConfig.httpConfig}
  message: {is: text}
  messageThreadID: {in: 4.19+, is: int}
  parseMode: {is: text, values: [MarkdownV2, Markdown, HTML]}
  sendResolved: {is: flag}
AlertmanagerConfig.telegramConfigs2:
  apiURL:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, pattern: '^https?://.+$'}
  botToken: {of: AlertmanagerConfig.bearerTokenSecret}
  botTokenFile: {is: text}
  chatID: {is: int, required: true}
  disableNotifications: {is: flag}
  httpConfig: {of: AlertmanagerConfig.httpConfig3}
  message: {is: text}
  messageThreadID: {in: 4.19+, is: int}
  parseMode: {is: text, values: [MarkdownV2, Markdown, HTML]}
  sendResolved: {is: flag}
AlertmanagerConfig.threading:
  threadByDate: {is: text, required: true, values: [Daily, None]}
AlertmanagerConfig.timeIntervals:
  daysOfMonth: {is: list, of: AlertmanagerConfig.daysOfMonth, items: {}}
  months: {is: list, items: {is: text, pattern: '^((?i)january|february|march|april|may|june|july|august|september|october|november|december|1[0-2]|[1-9])(?:((:((?i)january|february|march|april|may|june|july|august|september|october|november|december|1[0-2]|[1-9]))$)|$)'}}
  times: {is: list, of: AlertmanagerConfig.times, items: {}}
  weekdays: {is: list, items: {is: text, pattern: '^((?i)sun|mon|tues|wednes|thurs|fri|satur)day(?:((:(sun|mon|tues|wednes|thurs|fri|satur)day)$)|$)'}}
  years: {is: list, items: {is: text, pattern: '^2\d{3}(?::2\d{3}|$)'}}
AlertmanagerConfig.times:
  endTime: {is: text, pattern: '^((([01][0-9])|(2[0-3])):[0-5][0-9])$|(^24:00$)'}
  startTime: {is: text, pattern: '^((([01][0-9])|(2[0-3])):[0-5][0-9])$|(^24:00$)'}
AlertmanagerConfig.victoropsConfigs:
  apiKey: {of: Alertmanager.credentials, atomic: true}
  apiUrl:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, pattern: '^https?://.+$'}
  customFields: {is: list, of: AlertmanagerConfig.headers, items: {}}
  entityDisplayName:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  httpConfig: {of: AlertmanagerConfig.httpConfig}
  messageType:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  monitoringTool:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  routingKey:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, required: true, min: 1}
  sendResolved: {is: flag}
  stateMessage:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
AlertmanagerConfig.victoropsConfigs2:
  apiKey: {of: AlertmanagerConfig.bearerTokenSecret}
  apiUrl:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, pattern: '^https?://.+$'}
  customFields: {is: list, of: AlertmanagerConfig.headers, items: {}}
  entityDisplayName:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  httpConfig: {of: AlertmanagerConfig.httpConfig3}
  messageType:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  monitoringTool:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  routingKey:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, required: true, min: 1}
  sendResolved: {is: flag}
  stateMessage:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
AlertmanagerConfig.webexConfigs:
  apiURL: {is: text, pattern: '^https?://.+$'}
  httpConfig: {of: AlertmanagerConfig.httpConfig}
  message: {is: text}
  roomID: {is: text, required: true, min: 1}
  sendResolved: {is: flag}
AlertmanagerConfig.webexConfigs2:
  apiURL: {is: text, pattern: '^https?://.+$'}
  httpConfig: {of: AlertmanagerConfig.httpConfig3}
  message: {is: text}
  roomID: {is: text, required: true, min: 1}
  sendResolved: {is: flag}
AlertmanagerConfig.webhookConfigs:
  httpConfig: {of: AlertmanagerConfig.httpConfig}
  maxAlerts: {is: int, min: 0}
  payload: {in: 5.0+, is: text, min: 1}
  sendResolved: {is: flag}
  timeout: {in: 4.20+, is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  url: {is: text}
  urlSecret: {of: Alertmanager.credentials, atomic: true}
AlertmanagerConfig.webhookConfigs2:
  httpConfig: {of: AlertmanagerConfig.httpConfig3}
  maxAlerts: {is: int, min: 0}
  payload: {in: 5.0+, is: text, min: 1}
  sendResolved: {is: flag}
  timeout: {in: 4.20+, is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  url: {is: text}
  urlSecret: {of: AlertmanagerConfig.bearerTokenSecret}
AlertmanagerConfig.wechatConfigs:
  agentID:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  apiSecret: {of: Alertmanager.credentials, atomic: true}
  apiURL:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, pattern: '^https?://.+$'}
  corpID:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  httpConfig: {of: AlertmanagerConfig.httpConfig}
  message:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  messageType:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  sendResolved: {is: flag}
  toParty:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  toTag:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  toUser:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
AlertmanagerConfig.wechatConfigs2:
  agentID:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  apiSecret: {of: AlertmanagerConfig.bearerTokenSecret}
  apiURL:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, pattern: '^https?://.+$'}
  corpID:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  httpConfig: {of: AlertmanagerConfig.httpConfig3}
  message:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  messageType:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  sendResolved: {is: flag}
  toParty:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  toTag:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
  toUser:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, min: 1}
AlertmanagerConfig2:
  spec: {of: AlertmanagerConfig.spec2, required: true}
  status: {in: 4.22+, of: PodMonitor.status}
PodMonitor:
  spec: {of: PodMonitor.spec, required: true}
  status: {in: 4.21+, of: PodMonitor.status}
PodMonitor.attachMetadata:
  node: {is: flag}
PodMonitor.bindings:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  group: {is: text}
  name: {is: text}
  namespace: {is: text}
  resource: {is: text}
PodMonitor.metricRelabelings:
  action: {is: text, default: replace, values: [replace, Replace, keep, Keep, drop, Drop, hashmod, HashMod, labelmap, LabelMap, labeldrop, LabelDrop, labelkeep, LabelKeep, lowercase, Lowercase, uppercase, Uppercase, keepequal, KeepEqual, dropequal, DropEqual]}
  modulus:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  regex: {is: text}
  replacement: {is: text}
  separator: {is: text}
  sourceLabels:
    - {in: 4.18-4.20, is: list, items: {is: text, pattern: '^[a-zA-Z_][a-zA-Z0-9_]*$'}}
    - {in: 4.21+, is: list, items: {is: text}}
  targetLabel: {is: text}
PodMonitor.namespaceSelector:
  any: {is: flag}
  matchNames: {is: list, items: {is: text}}
PodMonitor.podMetricsEndpoints:
  authorization: {of: Alertmanager.authorization}
  basicAuth: {of: Alertmanager.basicAuth}
  bearerTokenSecret: {of: Alertmanager.credentials, atomic: true}
  enableHttp2: {is: flag}
  filterRunning: {is: flag}
  followRedirects: {is: flag}
  honorLabels: {is: flag}
  honorTimestamps: {is: flag}
  interval: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  metricRelabelings: {is: list, of: PodMonitor.metricRelabelings, items: {}}
  noProxy: {in: 4.20+, is: text}
  oauth2: {of: Alertmanager.oauth2}
  params: {entries: {is: list, items: {is: text}}}
  path: {is: text}
  port: {is: text}
  portNumber: {in: 4.19+, is: int, min: 1, max: 65535}
  proxyConnectHeader: {in: 4.20+, of: Alertmanager.credentials, atomic: true, entries: {is: list, items: {atomic: true}}}
  proxyFromEnvironment: {in: 4.20+, is: flag}
  proxyUrl:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, pattern: '^(http|https|socks5)://.+$'}
  relabelings: {is: list, of: PodMonitor.metricRelabelings, items: {}}
  scheme:
    - {in: 4.18-4.20, is: text, values: [http, https]}
    - {in: 4.21+, is: text, values: [http, https, HTTP, HTTPS]}
  scrapeTimeout: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  targetPort: {is: int-or-text}
  tlsConfig: {of: Alertmanager.tlsConfig}
  trackTimestampsStaleness: {is: flag}
PodMonitor.spec:
  attachMetadata: {of: PodMonitor.attachMetadata}
  bodySizeLimit: {is: text, pattern: '(^0|([0-9]*[.])?[0-9]+((K|M|G|T|E|P)i?)?B)$'}
  convertClassicHistogramsToNHCB: {in: 4.20+, is: flag}
  fallbackScrapeProtocol: {in: 4.19+, is: text, values: [PrometheusProto, OpenMetricsText0.0.1, OpenMetricsText1.0.0, PrometheusText0.0.4, PrometheusText1.0.0]}
  jobLabel: {is: text}
  keepDroppedTargets:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  labelLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  labelNameLengthLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  labelValueLengthLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  namespaceSelector: {of: PodMonitor.namespaceSelector}
  nativeHistogramBucketLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  nativeHistogramMinBucketFactor: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}
  podMetricsEndpoints: {is: list, of: PodMonitor.podMetricsEndpoints, items: {}}
  podTargetLabels: {is: list, items: {is: text}}
  sampleLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  scrapeClass: {is: text, min: 1}
  scrapeClassicHistograms: {is: flag}
  scrapeNativeHistograms: {in: 4.22+, is: flag}
  scrapeProtocols:
    - {in: '4.18', is: list, unique: true, items: {is: text, values: [PrometheusProto, OpenMetricsText0.0.1, OpenMetricsText1.0.0, PrometheusText0.0.4]}}
    - {in: 4.19+, is: list, unique: true, items: {is: text, values: [PrometheusProto, OpenMetricsText0.0.1, OpenMetricsText1.0.0, PrometheusText0.0.4, PrometheusText1.0.0]}}
  selector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true, atomic: true}
  selectorMechanism: {in: 4.19+, is: text, values: [RelabelConfig, RoleSelector]}
  targetLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
PodMonitor.status:
  bindings: {is: list, of: PodMonitor.bindings, items: {}}
Probe:
  spec: {of: Probe.spec, required: true}
  status: {in: 4.21+, of: PodMonitor.status}
Probe.ingress:
  namespaceSelector: {of: PodMonitor.namespaceSelector}
  relabelingConfigs: {is: list, of: PodMonitor.metricRelabelings, items: {}}
  selector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
Probe.params:
  name: {is: text, required: true, min: 1}
  values: {is: list, min: 1, items: {is: text, min: 1}}
Probe.prober:
  noProxy: {in: 4.20+, is: text}
  path: {is: text, default: '/probe'}
  proxyConnectHeader: {in: 4.20+, of: Alertmanager.credentials, atomic: true, entries: {is: list, items: {atomic: true}}}
  proxyFromEnvironment: {in: 4.20+, is: flag}
  proxyUrl:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, pattern: '^(http|https|socks5)://.+$'}
  scheme:
    - {in: 4.18-4.20, is: text, values: [http, https]}
    - {in: 4.21+, is: text, values: [http, https, HTTP, HTTPS]}
  url:
    - {in: 4.18-4.20, is: text, required: true}
    - {in: 4.21+, is: text, required: true, min: 1}
Probe.spec:
  authorization: {of: Alertmanager.authorization}
  basicAuth: {of: Alertmanager.basicAuth}
  bearerTokenSecret: {of: Alertmanager.credentials, atomic: true}
  convertClassicHistogramsToNHCB: {in: 4.20+, is: flag}
  enableHttp2: {in: 4.22+, is: flag}
  fallbackScrapeProtocol: {in: 4.19+, is: text, values: [PrometheusProto, OpenMetricsText0.0.1, OpenMetricsText1.0.0, PrometheusText0.0.4, PrometheusText1.0.0]}
  followRedirects: {in: 4.22+, is: flag}
  interval: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  jobName: {is: text}
  keepDroppedTargets:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  labelLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  labelNameLengthLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  labelValueLengthLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  metricRelabelings: {is: list, of: PodMonitor.metricRelabelings, items: {}}
  module: {is: text}
  nativeHistogramBucketLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  nativeHistogramMinBucketFactor: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}
  oauth2: {of: Alertmanager.oauth2}
  params: {in: 4.20+, is: list, of: Probe.params, unique: [name], min: 1, items: {}}
  prober: {of: Probe.prober}
  sampleLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  scrapeClass: {is: text, min: 1}
  scrapeClassicHistograms: {is: flag}
  scrapeNativeHistograms: {in: 4.22+, is: flag}
  scrapeProtocols:
    - {in: '4.18', is: list, unique: true, items: {is: text, values: [PrometheusProto, OpenMetricsText0.0.1, OpenMetricsText1.0.0, PrometheusText0.0.4]}}
    - {in: 4.19+, is: list, unique: true, items: {is: text, values: [PrometheusProto, OpenMetricsText0.0.1, OpenMetricsText1.0.0, PrometheusText0.0.4, PrometheusText1.0.0]}}
  scrapeTimeout: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  targetLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  targets: {of: Probe.targets}
  tlsConfig: {of: Alertmanager.tlsConfig}
Probe.staticConfig:
  labels: {entries: {is: text}}
  relabelingConfigs: {is: list, of: PodMonitor.metricRelabelings, items: {}}
  static: {is: list, items: {is: text}}
Probe.targets:
  ingress: {of: Probe.ingress}
  staticConfig: {of: Probe.staticConfig}
Prometheus:
  spec: {of: Prometheus.spec, required: true}
  status: {of: Prometheus.status}
Prometheus.alert:
  forGracePeriod: {is: text}
  forOutageTolerance: {is: text}
  resendDelay: {is: text}
Prometheus.alerting:
  alertmanagers: {is: list, of: Prometheus.alertmanagers, required: true, items: {}}
Prometheus.alertmanagers:
  alertRelabelings: {is: list, of: PodMonitor.metricRelabelings, items: {}}
  apiVersion:
    - {in: '4.18', is: text}
    - {in: 4.19+, is: text, values: [v1, V1, v2, V2]}
  authorization: {of: Alertmanager.authorization}
  basicAuth: {of: Alertmanager.basicAuth}
  bearerTokenFile: {is: text}
  enableHttp2: {is: flag}
  name: {is: text, required: true, min: 1}
  namespace: {is: text, min: 1}
  noProxy: {in: 4.19+, is: text}
  pathPrefix:
    - {in: 4.18-4.20, is: text}
    - {in: 4.21+, is: text, min: 1}
  port: {is: int-or-text, required: true}
  proxyConnectHeader: {in: 4.19+, of: Alertmanager.credentials, atomic: true, entries: {is: list, items: {atomic: true}}}
  proxyFromEnvironment: {in: 4.19+, is: flag}
  proxyUrl:
    - {in: '4.19', is: text, pattern: '^http(s)?://.+$'}
    - {in: 4.20+, is: text, pattern: '^(http|https|socks5)://.+$'}
  relabelings: {is: list, of: PodMonitor.metricRelabelings, items: {}}
  scheme:
    - {in: 4.18-4.20, is: text}
    - {in: 4.21+, is: text, values: [http, https, HTTP, HTTPS]}
  sigv4: {of: Prometheus.sigv4}
  timeout: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  tlsConfig: {of: Prometheus.tlsConfig}
Prometheus.apiserverConfig:
  authorization: {of: Prometheus.authorization}
  basicAuth: {of: Alertmanager.basicAuth}
  bearerToken: {is: text}
  bearerTokenFile: {is: text}
  host: {is: text, required: true}
  noProxy: {in: 4.20+, is: text}
  proxyConnectHeader: {in: 4.20+, of: Alertmanager.credentials, atomic: true, entries: {is: list, items: {atomic: true}}}
  proxyFromEnvironment: {in: 4.20+, is: flag}
  proxyUrl: {in: 4.20+, is: text, pattern: '^(http|https|socks5)://.+$'}
  tlsConfig: {of: Prometheus.tlsConfig}
Prometheus.arbitraryFSAccessThroughSMs:
  deny: {is: flag}
Prometheus.authorization:
  credentials: {of: Alertmanager.credentials, atomic: true}
  credentialsFile: {is: text}
  type: {is: text}
Prometheus.azureAd:
  cloud: {is: text, values: [AzureChina, AzureGovernment, AzurePublic]}
  managedIdentity: {of: Prometheus.managedIdentity}
  oauth: {of: Prometheus.oauth}
  scope: {in: 4.22+, is: text, pattern: '^[\w\s:/.\\-]+$'}
  sdk: {of: Prometheus.sdk}
  workloadIdentity: {in: 4.22+, of: Prometheus.workloadIdentity}
Prometheus.chunkEncoding:
  floats: {is: text, values: [Xor, Xor2]}
Prometheus.excludedFromEnforcement:
  group: {is: text, default: monitoring.coreos.com, values: [monitoring.coreos.com]}
  name: {is: text}
  namespace: {is: text, required: true, min: 1}
  resource: {is: text, required: true, values: [prometheusrules, servicemonitors, podmonitors, probes, scrapeconfigs]}
Prometheus.exemplars:
  maxSize: {is: int}
Prometheus.grpcServerTlsConfig:
  ca: {of: Alertmanager.clientId}
  caFile: {is: text}
  cert: {of: Alertmanager.clientId}
  certFile: {is: text}
  cipherSuites: {in: 5.0+, is: list, unique: true, min: 1, items: {is: text}}
  curves: {in: 5.0+, is: list, unique: true, min: 1, items: {is: text}}
  insecureSkipVerify: {is: flag}
  keyFile: {is: text}
  keySecret: {of: Alertmanager.credentials, atomic: true}
  maxVersion: {is: text, values: [TLS10, TLS11, TLS12, TLS13]}
  minVersion: {is: text, values: [TLS10, TLS11, TLS12, TLS13]}
  serverName: {is: text}
Prometheus.managedIdentity:
  clientId:
    - {in: 4.18-4.20, is: text, required: true}
    - {in: 4.21+, is: text, min: 1}
Prometheus.metadataConfig:
  maxSamplesPerSend: {in: 4.20+, is: int, min: -1}
  send: {is: flag}
  sendInterval: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
Prometheus.oauth:
  clientId: {is: text, required: true, min: 1}
  clientSecret: {of: Alertmanager.credentials, required: true, atomic: true}
  tenantId: {is: text, required: true, min: 1, pattern: '^[0-9a-zA-Z-.]+$'}
Prometheus.otlp:
  convertHistogramsToNHCB: {in: 4.20+, is: flag}
  ignoreResourceAttributes: {in: 4.20+, is: list, unique: true, min: 1, items: {is: text, min: 1}}
  keepIdentifyingResourceAttributes: {in: 4.19+, is: flag}
  labelNamePreserveMultipleUnderscores: {in: 5.0+, is: flag}
  labelNameUnderscoreSanitization: {in: 5.0+, is: flag}
  promoteAllResourceAttributes: {in: 4.20+, is: flag}
  promoteResourceAttributes: {is: list, unique: true, min: 1, items: {is: text, min: 1}}
  promoteScopeMetadata: {in: 4.21+, is: flag}
  translationStrategy:
    - {in: '4.19', is: text, values: [NoUTF8EscapingWithSuffixes, UnderscoreEscapingWithSuffixes]}
    - {in: '4.20', is: text, values: [NoUTF8EscapingWithSuffixes, UnderscoreEscapingWithSuffixes, NoTranslation]}
    - {in: 4.21+, is: text, values: [NoUTF8EscapingWithSuffixes, UnderscoreEscapingWithSuffixes, NoTranslation, UnderscoreEscapingWithoutSuffixes]}
Prometheus.prometheusRulesExcludedFromEnforce:
  ruleName: {is: text, required: true}
  ruleNamespace: {is: text, required: true}
Prometheus.query:
  lookbackDelta: {is: text}
  maxConcurrency: {is: int, min: 1}
  maxSamples: {is: int}
  timeout: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
Prometheus.queueConfig:
  batchSendDeadline: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  capacity: {is: int}
  maxBackoff: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  maxRetries: {is: int}
  maxSamplesPerSend: {is: int}
  maxShards: {is: int}
  minBackoff: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  minShards: {is: int}
  retryOnRateLimit: {is: flag}
  sampleAgeLimit: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
Prometheus.remoteRead:
  authorization: {of: Prometheus.authorization}
  basicAuth: {of: Alertmanager.basicAuth}
  bearerToken: {is: text}
  bearerTokenFile: {is: text}
  filterExternalLabels: {is: flag}
  followRedirects: {is: flag}
  headers: {entries: {is: text}}
  name: {is: text}
  noProxy: {is: text}
  oauth2: {of: Alertmanager.oauth2}
  proxyConnectHeader: {of: Alertmanager.credentials, atomic: true, entries: {is: list, items: {atomic: true}}}
  proxyFromEnvironment: {is: flag}
  proxyUrl:
    - {in: 4.18-4.19, is: text, pattern: '^http(s)?://.+$'}
    - {in: 4.20+, is: text, pattern: '^(http|https|socks5)://.+$'}
  readRecent: {is: flag}
  remoteTimeout: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  requiredMatchers: {entries: {is: text}}
  tlsConfig: {of: Prometheus.tlsConfig}
  url:
    - {in: 4.18-4.22, is: text, required: true}
    - {in: 5.0+, is: text, required: true, pattern: '^(http|https)://.+$'}
Prometheus.remoteWrite:
  authorization: {of: Prometheus.authorization}
  azureAd: {of: Prometheus.azureAd}
  basicAuth: {of: Alertmanager.basicAuth}
  bearerToken: {is: text}
  bearerTokenFile: {is: text}
  enableHTTP2: {is: flag}
  followRedirects: {is: flag}
  headers: {entries: {is: text}}
  messageVersion: {is: text, values: [V1.0, V2.0]}
  metadataConfig: {of: Prometheus.metadataConfig}
  name: {is: text}
  noProxy: {is: text}
  oauth2: {of: Alertmanager.oauth2}
  proxyConnectHeader: {of: Alertmanager.credentials, atomic: true, entries: {is: list, items: {atomic: true}}}
  proxyFromEnvironment: {is: flag}
  proxyUrl:
    - {in: 4.18-4.19, is: text, pattern: '^http(s)?://.+$'}
    - {in: 4.20+, is: text, pattern: '^(http|https|socks5)://.+$'}
  queueConfig: {of: Prometheus.queueConfig}
  remoteTimeout: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  roundRobinDNS: {in: 4.19+, is: flag}
  sendExemplars: {is: flag}
  sendNativeHistograms: {is: flag}
  sigv4: {of: Prometheus.sigv4}
  tlsConfig: {of: Prometheus.tlsConfig}
  url:
    - {in: 4.18-4.21, is: text, required: true, min: 1}
    - {in: 4.22+, is: text, required: true, pattern: '^(http|https)://.+$'}
  writeRelabelConfigs: {is: list, of: PodMonitor.metricRelabelings, items: {}}
Prometheus.retain:
  retentionPeriod: {is: text, required: true, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
Prometheus.rules:
  alert: {of: Prometheus.alert}
Prometheus.runtime:
  goGC: {is: int, min: -1}
Prometheus.scrapeClasses:
  attachMetadata: {of: PodMonitor.attachMetadata}
  authorization: {in: 4.19+, of: Prometheus.authorization}
  default: {is: flag}
  fallbackScrapeProtocol: {in: 4.19+, is: text, values: [PrometheusProto, OpenMetricsText0.0.1, OpenMetricsText1.0.0, PrometheusText0.0.4, PrometheusText1.0.0]}
  metricRelabelings: {is: list, of: PodMonitor.metricRelabelings, items: {}}
  name: {is: text, required: true, min: 1}
  relabelings: {is: list, of: PodMonitor.metricRelabelings, items: {}}
  tlsConfig: {of: Prometheus.tlsConfig}
Prometheus.sdk:
  tenantId: {is: text, pattern: '^[0-9a-zA-Z-.]+$'}
Prometheus.shardRetentionPolicy:
  retain: {in: 4.20+, of: Prometheus.retain}
  whenScaled: {is: text, values: [Retain, Delete]}
Prometheus.shardStatuses:
  availableReplicas: {is: int}
  replicas: {is: int}
  shardID: {is: text}
  unavailableReplicas: {is: int}
  updatedReplicas: {is: int}
Prometheus.shardingStrategy:
  (rules):
    - {never: [topology set, mode not is Topology]}
  mode: {is: text, values: [Address, Topology]}
  topology: {of: Prometheus.topology}
Prometheus.sigv4:
  (rules):
    - {in: 5.0+, never: [externalId set, roleArn not set]}
  accessKey: {of: Alertmanager.credentials, atomic: true}
  externalId: {in: 5.0+, is: text, min: 1}
  profile: {is: text}
  region: {is: text}
  roleArn: {is: text}
  secretKey: {of: Alertmanager.credentials, atomic: true}
  useFIPSSTSEndpoint: {in: 4.21+, is: flag}
Prometheus.spec:
  (rules):
    - {in: 5.0+, check: shard-for-each-zone}
  additionalAlertManagerConfigs: {of: Alertmanager.credentials, atomic: true}
  additionalAlertRelabelConfigs: {of: Alertmanager.credentials, atomic: true}
  additionalArgs: {is: list, of: Alertmanager.additionalArgs, items: {}}
  additionalScrapeConfigs: {of: Alertmanager.credentials, atomic: true}
  affinity: {of: Alertmanager.affinity}
  alerting: {of: Prometheus.alerting}
  allowOverlappingBlocks: {is: flag}
  apiserverConfig: {of: Prometheus.apiserverConfig}
  arbitraryFSAccessThroughSMs: {of: Prometheus.arbitraryFSAccessThroughSMs}
  automountServiceAccountToken: {is: flag}
  baseImage: {is: text}
  bodySizeLimit: {is: text, pattern: '(^0|([0-9]*[.])?[0-9]+((K|M|G|T|E|P)i?)?B)$'}
  configMaps: {is: list, items: {is: text}}
  containers: {is: list, of: Alertmanager.containers, items: {}}
  convertClassicHistogramsToNHCB: {in: 4.20+, is: flag}
  disableCompaction: {is: flag}
  dnsConfig: {of: Alertmanager.dnsConfig}
  dnsPolicy: {is: text, values: [ClusterFirstWithHostNet, ClusterFirst, Default, None]}
  enableAdminAPI: {is: flag}
  enableFeatures: {is: list, unique: true, items: {is: text, min: 1}}
  enableOTLPReceiver: {in: 4.19+, is: flag}
  enableRemoteWriteReceiver: {is: flag}
  enableServiceLinks: {in: 4.19+, is: flag}
  enforcedBodySizeLimit: {is: text, pattern: '(^0|([0-9]*[.])?[0-9]+((K|M|G|T|E|P)i?)?B)$'}
  enforcedKeepDroppedTargets:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  enforcedLabelLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  enforcedLabelNameLengthLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  enforcedLabelValueLengthLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  enforcedNamespaceLabel: {is: text}
  enforcedSampleLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  enforcedTargetLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  evaluationInterval: {is: text, default: 30s, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  excludedFromEnforcement: {is: list, of: Prometheus.excludedFromEnforcement, items: {}}
  exemplars: {of: Prometheus.exemplars}
  externalLabels: {entries: {is: text}}
  externalUrl: {is: text}
  hostAliases: {is: list, of: Alertmanager.hostAliases, unique: [ip], items: {}}
  hostNetwork: {is: flag}
  hostUsers: {in: 4.20+, is: flag}
  ignoreNamespaceSelectors: {is: flag}
  image: {is: text}
  imagePullPolicy: {is: text, values: ['', Always, Never, IfNotPresent]}
  imagePullSecrets: {is: list, of: Alertmanager.imagePullSecrets, items: {atomic: true}}
  initContainers: {is: list, of: Alertmanager.containers, items: {}}
  keepDroppedTargets:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  labelLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  labelNameLengthLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  labelValueLengthLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  listenLocal: {is: flag}
  logFormat: {is: text, values: ['', logfmt, json]}
  logLevel: {is: text, values: ['', debug, info, warn, error]}
  maximumStartupDurationSeconds: {is: int, min: 60}
  minReadySeconds:
    - {in: 4.18-4.19, is: int}
    - {in: 4.20+, is: int, min: 0}
  nameEscapingScheme: {in: 4.20+, is: text, values: [AllowUTF8, Underscores, Dots, Values]}
  nameValidationScheme: {in: 4.19+, is: text, values: [UTF8, Legacy]}
  nodeSelector: {entries: {is: text}}
  otlp: {of: Prometheus.otlp}
  overrideHonorLabels: {is: flag}
  overrideHonorTimestamps: {is: flag}
  paused: {is: flag}
  persistentVolumeClaimRetentionPolicy: {of: Alertmanager.persistentVolumeClaimRetentionPolicy}
  podManagementPolicy: {in: 4.22+, is: text, values: [OrderedReady, Parallel]}
  podMetadata: {of: Alertmanager.podMetadata}
  podMonitorNamespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  podMonitorSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  podTargetLabels: {is: list, items: {is: text}}
  portName: {is: text, default: web}
  priorityClassName: {is: text}
  probeNamespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  probeSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  prometheusExternalLabelName: {is: text}
  prometheusRulesExcludedFromEnforce: {is: list, of: Prometheus.prometheusRulesExcludedFromEnforce, items: {}}
  query: {of: Prometheus.query}
  queryLogFile: {is: text}
  reloadStrategy: {is: text, values: [HTTP, ProcessSignal]}
  remoteRead: {is: list, of: Prometheus.remoteRead, items: {}}
  remoteWrite: {is: list, of: Prometheus.remoteWrite, items: {}}
  remoteWriteReceiverMessageVersions: {is: list, unique: true, min: 1, items: {is: text, values: [V1.0, V2.0]}}
  replicaExternalLabelName: {is: text}
  replicas: {is: int}
  resources: {of: Alertmanager.resources}
  retention: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  retentionSize: {is: text, pattern: '(^0|([0-9]*[.])?[0-9]+((K|M|G|T|E|P)i?)?B)$'}
  routePrefix: {is: text}
  ruleNamespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  ruleQueryOffset: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  ruleSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  rules: {of: Prometheus.rules}
  runtime: {of: Prometheus.runtime}
  sampleLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  schedulerName: {in: 4.22+, is: text, min: 1}
  scrapeClasses: {is: list, of: Prometheus.scrapeClasses, unique: [name], items: {}}
  scrapeClassicHistograms: {in: 4.20+, is: flag}
  scrapeConfigNamespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  scrapeConfigSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  scrapeFailureLogFile: {in: 4.19+, is: text, min: 1}
  scrapeInterval: {is: text, default: 30s, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  scrapeNativeHistograms: {in: 4.22+, is: flag}
  scrapeProtocols:
    - {in: '4.18', is: list, unique: true, items: {is: text, values: [PrometheusProto, OpenMetricsText0.0.1, OpenMetricsText1.0.0, PrometheusText0.0.4]}}
    - {in: 4.19+, is: list, unique: true, items: {is: text, values: [PrometheusProto, OpenMetricsText0.0.1, OpenMetricsText1.0.0, PrometheusText0.0.4, PrometheusText1.0.0]}}
  scrapeTimeout: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  secrets: {is: list, unique: true, items: {is: text}}
  securityContext: {of: Alertmanager.securityContext2}
  serviceAccountName: {is: text}
  serviceDiscoveryRole: {is: text, values: [Endpoints, EndpointSlice]}
  serviceMonitorNamespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  serviceMonitorSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  serviceName: {in: 4.19+, is: text, min: 1}
  sha: {is: text}
  shardRetentionPolicy: {in: 4.19+, of: Prometheus.shardRetentionPolicy}
  shardingStrategy: {in: 5.0+, of: Prometheus.shardingStrategy}
  shards:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, default: 1}
  storage: {of: Alertmanager.storage}
  tag: {is: text}
  targetLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  terminationGracePeriodSeconds: {in: 4.20+, is: int, min: 0}
  thanos: {of: Prometheus.thanos}
  tolerations: {is: list, of: Alertmanager.tolerations, items: {}}
  topologySpreadConstraints: {is: list, of: Prometheus.topologySpreadConstraints, items: {}}
  tracingConfig: {of: Prometheus.tracingConfig}
  tsdb: {of: Prometheus.tsdb}
  updateStrategy: {in: 4.22+, of: Alertmanager.updateStrategy}
  version: {is: text}
  volumeMounts: {is: list, of: Alertmanager.volumeMounts, items: {}}
  volumes: {is: list, of: Alertmanager.volumes, items: {}}
  walCompression: {is: flag}
  web: {of: Prometheus.web}
Prometheus.status:
  availableReplicas: {is: int}
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  paused: {is: flag}
  replicas: {is: int}
  selector: {is: text}
  shardStatuses: {is: list, of: Prometheus.shardStatuses, items: {}}
  shards: {is: int}
  unavailableReplicas: {is: int}
  updatedReplicas: {is: int}
Prometheus.thanos:
  additionalArgs: {is: list, of: Alertmanager.additionalArgs, items: {}}
  baseImage: {is: text}
  blockSize: {is: text, default: 2h, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  getConfigInterval: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  getConfigTimeout: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  grpcListenLocal: {is: flag}
  grpcServerTlsConfig: {of: Prometheus.grpcServerTlsConfig}
  httpListenLocal: {is: flag}
  image: {is: text}
  listenLocal: {is: flag}
  logFormat: {is: text, values: ['', logfmt, json]}
  logLevel: {is: text, values: ['', debug, info, warn, error]}
  minTime: {is: text}
  objectStorageConfig: {of: Alertmanager.credentials, atomic: true}
  objectStorageConfigFile: {is: text}
  readyTimeout: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  resources: {of: Alertmanager.resources}
  sha: {is: text}
  tag: {is: text}
  tracingConfig: {of: Alertmanager.credentials, atomic: true}
  tracingConfigFile: {is: text}
  version: {is: text}
  volumeMounts: {is: list, of: Alertmanager.volumeMounts, items: {}}
Prometheus.tlsConfig:
  ca: {of: Alertmanager.clientId}
  caFile: {is: text}
  cert: {of: Alertmanager.clientId}
  certFile: {is: text}
  insecureSkipVerify: {is: flag}
  keyFile: {is: text}
  keySecret: {of: Alertmanager.credentials, atomic: true}
  maxVersion: {is: text, values: [TLS10, TLS11, TLS12, TLS13]}
  minVersion: {is: text, values: [TLS10, TLS11, TLS12, TLS13]}
  serverName: {is: text}
Prometheus.topology:
  externalLabelName: {is: text}
  values: {is: list, items: {is: text}}
Prometheus.topologySpreadConstraints:
  additionalLabelSelectors: {is: text, values: [OnResource, OnShard]}
  labelSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  matchLabelKeys: {is: list, items: {is: text}}
  maxSkew: {is: int, required: true}
  minDomains: {is: int}
  nodeAffinityPolicy: {is: text}
  nodeTaintsPolicy: {is: text}
  topologyKey: {is: text, required: true}
  whenUnsatisfiable: {is: text, required: true}
Prometheus.tracingConfig:
  clientType:
    - {in: 4.18-4.21, is: text, values: [http, grpc]}
    - {in: 4.22+, is: text, values: [http, grpc, HTTP, GRPC]}
  compression:
    - {in: 4.18-4.21, is: text, values: [gzip]}
    - {in: 4.22+, is: text, values: [gzip, Gzip]}
  endpoint: {is: text, required: true, min: 1}
  headers: {entries: {is: text}}
  insecure: {is: flag}
  samplingFraction: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}
  timeout: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  tlsConfig: {of: Prometheus.tlsConfig}
Prometheus.tsdb:
  chunkEncoding: {in: 5.0+, of: Prometheus.chunkEncoding}
  outOfOrderTimeWindow: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  staleSeriesCompactionThreshold: {in: 5.0+, is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}
Prometheus.web:
  httpConfig: {of: Alertmanager.httpConfig2}
  maxConnections: {is: int, min: 0}
  pageTitle: {is: text}
  tlsConfig: {of: Alertmanager.server}
Prometheus.workloadIdentity:
  clientId: {is: text, required: true, min: 1}
  tenantId: {is: text, required: true, min: 1}
PrometheusRule:
  spec: {of: PrometheusRule.spec, required: true}
  status: {in: 4.21+, of: PodMonitor.status}
PrometheusRule.groups:
  interval: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  labels: {in: 4.19+, entries: {is: text}}
  limit: {is: int}
  name: {is: text, required: true, min: 1}
  partial_response_strategy: {is: text, pattern: '^(?i)(abort|warn)?$'}
  query_offset: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  rules: {is: list, of: PrometheusRule.rules, items: {}}
PrometheusRule.rules:
  alert: {is: text}
  annotations: {entries: {is: text}}
  expr: {is: int-or-text, required: true}
  for: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  keep_firing_for: {is: text, min: 1, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  labels: {entries: {is: text}}
  record: {is: text}
PrometheusRule.spec:
  groups: {is: list, of: PrometheusRule.groups, unique: [name], items: {}}
ServiceMonitor:
  spec: {of: ServiceMonitor.spec, required: true}
  status: {in: 4.20+, of: PodMonitor.status}
ServiceMonitor.endpoints:
  authorization: {of: Alertmanager.authorization}
  basicAuth: {of: Alertmanager.basicAuth}
  bearerTokenFile: {is: text}
  bearerTokenSecret: {of: Alertmanager.credentials, atomic: true}
  enableHttp2: {is: flag}
  filterRunning: {is: flag}
  followRedirects: {is: flag}
  honorLabels: {is: flag}
  honorTimestamps: {is: flag}
  interval: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  metricRelabelings: {is: list, of: PodMonitor.metricRelabelings, items: {}}
  noProxy: {in: 4.20+, is: text}
  oauth2: {of: Alertmanager.oauth2}
  params: {entries: {is: list, items: {is: text}}}
  path: {is: text}
  port: {is: text}
  proxyConnectHeader: {in: 4.20+, of: Alertmanager.credentials, atomic: true, entries: {is: list, items: {atomic: true}}}
  proxyFromEnvironment: {in: 4.20+, is: flag}
  proxyUrl:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, pattern: '^(http|https|socks5)://.+$'}
  relabelings: {is: list, of: PodMonitor.metricRelabelings, items: {}}
  scheme:
    - {in: 4.18-4.20, is: text, values: [http, https]}
    - {in: 4.21+, is: text, values: [http, https, HTTP, HTTPS]}
  scrapeTimeout: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  targetPort: {is: int-or-text}
  tlsConfig: {of: Prometheus.tlsConfig}
  trackTimestampsStaleness: {is: flag}
ServiceMonitor.spec:
  attachMetadata: {of: PodMonitor.attachMetadata}
  bodySizeLimit: {is: text, pattern: '(^0|([0-9]*[.])?[0-9]+((K|M|G|T|E|P)i?)?B)$'}
  convertClassicHistogramsToNHCB: {in: 4.20+, is: flag}
  endpoints: {is: list, of: ServiceMonitor.endpoints, required: true, items: {}}
  fallbackScrapeProtocol: {in: 4.19+, is: text, values: [PrometheusProto, OpenMetricsText0.0.1, OpenMetricsText1.0.0, PrometheusText0.0.4, PrometheusText1.0.0]}
  jobLabel: {is: text}
  keepDroppedTargets:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  labelLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  labelNameLengthLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  labelValueLengthLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  namespaceSelector: {of: PodMonitor.namespaceSelector}
  nativeHistogramBucketLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  nativeHistogramMinBucketFactor: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}
  podTargetLabels: {is: list, items: {is: text}}
  sampleLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  scrapeClass: {is: text, min: 1}
  scrapeClassicHistograms: {is: flag}
  scrapeNativeHistograms: {in: 4.22+, is: flag}
  scrapeProtocols:
    - {in: '4.18', is: list, unique: true, items: {is: text, values: [PrometheusProto, OpenMetricsText0.0.1, OpenMetricsText1.0.0, PrometheusText0.0.4]}}
    - {in: 4.19+, is: list, unique: true, items: {is: text, values: [PrometheusProto, OpenMetricsText0.0.1, OpenMetricsText1.0.0, PrometheusText0.0.4, PrometheusText1.0.0]}}
  selector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true, atomic: true}
  selectorMechanism: {in: 4.19+, is: text, values: [RelabelConfig, RoleSelector]}
  serviceDiscoveryRole: {in: 4.21+, is: text, values: [Endpoints, EndpointSlice]}
  targetLabels: {is: list, items: {is: text}}
  targetLimit:
    - {in: 4.18-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
ThanosRuler:
  spec: {of: ThanosRuler.spec, required: true}
  status: {of: ThanosRuler.status}
ThanosRuler.azureAd:
  cloud: {is: text, values: [AzureChina, AzureGovernment, AzurePublic]}
  managedIdentity: {of: ThanosRuler.managedIdentity}
  oauth: {of: Prometheus.oauth}
  scope: {in: 4.22+, is: text, pattern: '^[\w\s:/.\\-]+$'}
  sdk: {of: Prometheus.sdk}
  workloadIdentity: {in: 4.22+, of: Prometheus.workloadIdentity}
ThanosRuler.managedIdentity:
  clientId:
    - {in: '4.20', is: text, required: true}
    - {in: 4.21+, is: text, min: 1}
ThanosRuler.metadataConfig:
  maxSamplesPerSend: {is: int, min: -1}
  send: {is: flag}
  sendInterval: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
ThanosRuler.oauth2:
  clientId: {of: Alertmanager.clientId, required: true}
  clientSecret: {of: Alertmanager.credentials, required: true, atomic: true}
  endpointParams: {entries: {is: text}}
  noProxy: {is: text}
  proxyConnectHeader: {of: Alertmanager.credentials, atomic: true, entries: {is: list, items: {atomic: true}}}
  proxyFromEnvironment: {is: flag}
  proxyUrl: {is: text, pattern: '^(http|https|socks5)://.+$'}
  scopes: {is: list, items: {is: text}}
  tlsConfig: {of: Alertmanager.tlsConfig}
  tokenUrl:
    - {in: 4.20-4.22, is: text, required: true, min: 1}
    - {in: 5.0+, is: text, required: true, pattern: '^(http|https)://.+$'}
ThanosRuler.remoteWrite:
  authorization: {of: Prometheus.authorization}
  azureAd: {of: ThanosRuler.azureAd}
  basicAuth: {of: Alertmanager.basicAuth}
  bearerToken: {is: text}
  bearerTokenFile: {is: text}
  enableHTTP2: {is: flag}
  followRedirects: {is: flag}
  headers: {entries: {is: text}}
  messageVersion: {is: text, values: [V1.0, V2.0]}
  metadataConfig: {of: ThanosRuler.metadataConfig}
  name: {is: text}
  noProxy: {is: text}
  oauth2: {of: ThanosRuler.oauth2}
  proxyConnectHeader: {of: Alertmanager.credentials, atomic: true, entries: {is: list, items: {atomic: true}}}
  proxyFromEnvironment: {is: flag}
  proxyUrl: {is: text, pattern: '^(http|https|socks5)://.+$'}
  queueConfig: {of: Prometheus.queueConfig}
  remoteTimeout: {is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  roundRobinDNS: {is: flag}
  sendExemplars: {is: flag}
  sendNativeHistograms: {is: flag}
  sigv4: {of: Prometheus.sigv4}
  tlsConfig: {of: Prometheus.tlsConfig}
  url:
    - {in: 4.20-4.21, is: text, required: true, min: 1}
    - {in: 4.22+, is: text, required: true, pattern: '^(http|https)://.+$'}
  writeRelabelConfigs: {is: list, of: ThanosRuler.writeRelabelConfigs, items: {}}
ThanosRuler.spec:
  additionalArgs: {is: list, of: Alertmanager.additionalArgs, items: {}}
  affinity: {of: Alertmanager.affinity}
  alertDropLabels: {is: list, items: {is: text}}
  alertQueryUrl: {is: text}
  alertRelabelConfigFile: {is: text}
  alertRelabelConfigs: {of: Alertmanager.credentials, atomic: true}
  alertmanagersConfig: {of: Alertmanager.credentials, atomic: true}
  alertmanagersUrl: {is: list, items: {is: text}}
  containers: {is: list, of: Alertmanager.containers, items: {}}
  dnsConfig: {of: Alertmanager.dnsConfig}
  dnsPolicy: {is: text, values: [ClusterFirstWithHostNet, ClusterFirst, Default, None]}
  enableFeatures: {in: 4.20+, is: list, unique: true, items: {is: text, min: 1}}
  enableServiceLinks: {in: 4.19+, is: flag}
  enforcedNamespaceLabel: {is: text}
  evaluationInterval: {is: text, default: 15s, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  excludedFromEnforcement: {is: list, of: Prometheus.excludedFromEnforcement, items: {}}
  externalPrefix: {is: text}
  grpcServerTlsConfig: {of: Prometheus.grpcServerTlsConfig}
  hostAliases: {is: list, of: Alertmanager.hostAliases, unique: [ip], items: {}}
  hostUsers: {in: 4.20+, is: flag}
  image: {is: text}
  imagePullPolicy: {is: text, values: ['', Always, Never, IfNotPresent]}
  imagePullSecrets: {is: list, of: Alertmanager.imagePullSecrets, items: {atomic: true}}
  initContainers: {is: list, of: Alertmanager.containers, items: {}}
  labels: {entries: {is: text}}
  listenLocal: {is: flag}
  logFormat: {is: text, values: ['', logfmt, json]}
  logLevel: {is: text, values: ['', debug, info, warn, error]}
  minReadySeconds:
    - {in: 4.18-4.19, is: int}
    - {in: 4.20+, is: int, min: 0}
  nodeSelector: {entries: {is: text}}
  objectStorageConfig: {of: Alertmanager.credentials, atomic: true}
  objectStorageConfigFile: {is: text}
  paused: {is: flag}
  podManagementPolicy: {in: 4.22+, is: text, values: [OrderedReady, Parallel]}
  podMetadata: {of: Alertmanager.podMetadata}
  portName: {is: text, default: web}
  priorityClassName: {is: text}
  prometheusRulesExcludedFromEnforce: {is: list, of: Prometheus.prometheusRulesExcludedFromEnforce, items: {}}
  queryConfig: {of: Alertmanager.credentials, atomic: true}
  queryEndpoints: {is: list, items: {is: text}}
  remoteWrite: {in: 4.20+, is: list, of: ThanosRuler.remoteWrite, items: {}}
  replicas: {is: int}
  resendDelay: {in: 4.20+, is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  resources: {of: Alertmanager.resources}
  retention: {is: text, default: 24h, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  routePrefix: {is: text}
  ruleConcurrentEval: {in: 4.20+, is: int, min: 1}
  ruleGracePeriod: {in: 4.20+, is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  ruleNamespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  ruleOutageTolerance: {in: 4.20+, is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  ruleQueryOffset: {in: 4.20+, is: text, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  ruleSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  schedulerName: {in: 4.22+, is: text, min: 1}
  securityContext: {of: Alertmanager.securityContext2}
  serviceAccountName: {is: text}
  serviceName: {in: 4.19+, is: text, min: 1}
  storage: {of: Alertmanager.storage}
  terminationGracePeriodSeconds: {in: 4.20+, is: int, min: 0}
  tolerations: {is: list, of: Alertmanager.tolerations, items: {}}
  topologySpreadConstraints: {is: list, of: Alertmanager.topologySpreadConstraints, items: {}}
  tracingConfig: {of: Alertmanager.credentials, atomic: true}
  tracingConfigFile: {is: text}
  updateStrategy: {in: 4.22+, of: Alertmanager.updateStrategy}
  version: {is: text}
  volumeMounts: {is: list, of: Alertmanager.volumeMounts, items: {}}
  volumes: {is: list, of: Alertmanager.volumes, items: {}}
  web: {of: ThanosRuler.web}
ThanosRuler.status:
  availableReplicas: {is: int}
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  paused: {is: flag}
  replicas: {is: int}
  unavailableReplicas: {is: int}
  updatedReplicas: {is: int}
ThanosRuler.web:
  httpConfig: {of: Alertmanager.httpConfig2}
  tlsConfig: {of: Alertmanager.server}
ThanosRuler.writeRelabelConfigs:
  action: {is: text, default: replace, values: [replace, Replace, keep, Keep, drop, Drop, hashmod, HashMod, labelmap, LabelMap, labeldrop, LabelDrop, labelkeep, LabelKeep, lowercase, Lowercase, uppercase, Uppercase, keepequal, KeepEqual, dropequal, DropEqual]}
  modulus:
    - {in: 4.20-4.22, is: int}
    - {in: 5.0+, is: int, min: 0}
  regex: {is: text}
  replacement: {is: text}
  separator: {is: text}
  sourceLabels:
    - {in: '4.20', is: list, items: {is: text, pattern: '^[a-zA-Z_][a-zA-Z0-9_]*$'}}
    - {in: 4.21+, is: list, items: {is: text}}
  targetLabel: {is: text}
