# Written by "slipway catalogue". Do not edit it.
HostedCluster:
  (rules):
    - {in: 5.0+, never: ['old:spec.infraID set', spec.infraID not set]}
    - {in: 5.0+, never: ['old:spec.clusterID set', spec.clusterID not set]}
  spec: {of: HostedCluster.spec}
  status: {of: HostedCluster.status}
HostedCluster.activeKey:
  arn:
    - {in: 4.18-4.19, is: text, required: true, pattern: '^arn:'}
    - {in: 4.20-4.21, is: text, required: true, max: 2048, pattern: '^arn:'}
    - {in: 4.22+, is: text, required: true, min: 1, max: 2048, rules: [{never: ['. not starts arn:']}]}
HostedCluster.activeKey2:
  keyName:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20-4.21, is: text, required: true, max: 255}
    - {in: 4.22+, is: text, required: true, min: 1, max: 255}
  keyVaultName:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20-4.21, is: text, required: true, max: 255}
    - {in: 4.22+, is: text, required: true, min: 1, max: 255}
  keyVersion:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20-4.21, is: text, required: true, max: 255}
    - {in: 4.22+, is: text, required: true, min: 1, max: 255}
HostedCluster.activeKey3:
  aescbc: {of: HostedCluster.aescbc2}
  aws: {of: HostedCluster.aws7}
  azure: {of: HostedCluster.azure4}
  ibmCloud: {of: HostedCluster.ibmCloud}
  provider: {is: text}
HostedCluster.aescbc:
  activeKey: {of: monitoring.coreos.com/Alertmanager.imagePullSecrets, required: true, atomic: true}
  backupKey: {of: monitoring.coreos.com/Alertmanager.imagePullSecrets, atomic: true}
HostedCluster.aescbc2:
  dataHash: {is: text}
  secret: {of: gateway.networking.k8s.io/GatewayClass.supportedFeatures}
HostedCluster.agent:
  agentNamespace:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 63}
HostedCluster.allocationPools:
  end:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  start:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
HostedCluster.apiServer:
  (rules):
    - {in: 5.0+ preview, check: tls-adherence-stays}
  additionalCORSAllowedOrigins: {is: list, items: {is: text}}
  audit: {of: config.openshift.io/APIServer.audit, default: {profile: Default}}
  clientCA: {of: operators.coreos.com/ClusterServiceVersion.os}
  encryption: {of: HostedCluster.encryption}
  servingCerts: {of: config.openshift.io/APIServer.servingCerts}
  tlsAdherence: {in: 5.0+ preview, is: text, values: [LegacyAdheringComponentsOnly, StrictAllComponents]}
  tlsSecurityProfile: {of: HostedCluster.tlsSecurityProfile}
HostedCluster.apiServer2:
  advertiseAddress:
    - {in: 4.18-4.19, is: text, rules: [{check: never-changes}]}
    - {in: 4.20+, is: text, max: 255, rules: [{check: never-changes}]}
  allowedCIDRBlocks:
    - {in: '4.18', is: list, items: {is: text, pattern: '^(([0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])\.){3}([0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])(\/(3[0-2]|[1-2][0-9]|[0-9]))$'}}
    - {in: '4.19', is: list, unique: true, max: 50, items: {is: text, max: 43, rules: [{never: ['. not matches ^((\d{1,3}\.){3}\d{1,3}/\d{1,2})$', '. not matches ^([0-9a-fA-F]{0,4}:){2,7}([0-9a-fA-F]{0,4})?/[0-9]{1,3}$']}]}}
    - {in: 4.20+, is: list, unique: true, max: 500, items: {is: text, max: 43, rules: [{never: ['. not matches ^((\d{1,3}\.){3}\d{1,3}/\d{1,2})$', '. not matches ^([0-9a-fA-F]{0,4}:){2,7}([0-9a-fA-F]{0,4})?/[0-9]{1,3}$']}]}}
  port: {is: int, rules: [{check: never-changes}]}
HostedCluster.auth:
  awsKms:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 2048}
HostedCluster.auth2:
  managed: {}
  type: {is: text, required: true, values: [Managed, Unmanaged]}
  unmanaged: {of: HostedCluster.unmanaged2}
HostedCluster.authentication:
  oauthMetadata: {of: operators.coreos.com/ClusterServiceVersion.os}
  oidcProviders: {is: list, of: HostedCluster.oidcProviders, unique: [name], max: 1, items: {}}
  serviceAccountIssuer: {is: text}
  type: {is: text, values: ['', None, IntegratedOAuth, OIDC]}
  webhookTokenAuthenticator: {of: config.openshift.io/Authentication.webhookTokenAuthenticator}
  webhookTokenAuthenticators: {is: list, of: config.openshift.io/Authentication.webhookTokenAuthenticators, items: {}}
HostedCluster.authentication2:
  integratedOAuthMetadata: {of: gateway.networking.k8s.io/GatewayClass.supportedFeatures}
  oidcClients: {is: list, of: config.openshift.io/Authentication.oidcClients2, items: {}}
HostedCluster.autoNode:
  provisionerConfig: {of: HostedCluster.provisionerConfig, required: true}
HostedCluster.autoNode2:
  nodeClaimCount: {is: int}
  nodeCount: {is: int}
  vcpus: {in: 5.0+, is: int}
HostedCluster.autoscaling:
  (rules):
    - {never: [scaling not is ScaleUpAndScaleDown, scaleDown set]}
  balancingIgnoredLabels: {is: list, max: 64, rules: [{check: label-keys}], items: {is: text, max: 317}}
  expanders: {is: list, min: 1, max: 3, items: {is: text, values: [LeastWaste, Priority, Random]}}
  maxFreeDifferenceRatioPercent: {is: int, min: 0, max: 100}
  maxNodeProvisionTime:
    - {in: 4.18-4.19, is: text, pattern: "^([0-9]+(\\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$"}
    - {in: 4.20+, is: text, max: 100, pattern: "^([0-9]+(\\.[0-9]+)?(ns|us|µs|ms|s|m|h))+$"}
  maxNodesTotal: {is: int, min: 0}
  maxPodGracePeriod: {is: int, min: 0}
  podPriorityThreshold: {is: int}
  scaleDown: {of: HostedCluster.scaleDown}
  scaling: {is: text, default: ScaleUpAndScaleDown, values: [ScaleUpOnly, ScaleUpAndScaleDown]}
HostedCluster.availableUpdates:
  architecture: {in: 4.19+ CustomNoUpgrade, is: text}
  channels: {is: list, items: {is: text}}
  image: {is: text}
  url: {is: text}
  version: {is: text}
HostedCluster.aws:
  roleARN:
    - {in: '4.19', is: text, required: true}
    - {in: 4.20-4.21, is: text, required: true, max: 255}
    - {in: 4.22+, is: text, required: true, max: 2048, rules: [{never: ['. not matches ^arn:(aws|aws-cn|aws-us-gov):iam::[0-9]{12}:role/.+$']}]}
HostedCluster.aws2:
  kmsKeyARN: {is: text, required: true, min: 1, max: 256, rules: [{never: ['. not matches ^arn:(aws|aws-cn|aws-us-gov):kms:[a-z0-9-]+:[0-9]{12}:key/[a-zA-Z0-9-]+$']}]}
HostedCluster.aws3:
  classicLoadBalancer: {of: HostedCluster.classicLoadBalancer}
  networkLoadBalancer: {of: HostedCluster.networkLoadBalancer}
  type: {is: text, required: true, values: [Classic, NLB]}
HostedCluster.aws4:
  additionalAllowedPrincipals:
    - {in: 4.18-4.19, is: list, items: {is: text}}
    - {in: 4.20+, is: list, max: 25, items: {is: text, max: 255}}
  cloudProviderConfig: {of: HostedCluster.cloudProviderConfig}
  endpointAccess: {is: text, default: Public, values: [Public, PublicAndPrivate, Private]}
  multiArch: {is: flag, default: false}
  region:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  resourceTags: {is: list, of: HostedCluster.resourceTags, max: 25, items: {}}
  rolesRef: {of: HostedCluster.rolesRef, required: true}
  serviceEndpoints:
    - {in: 4.18-4.19, is: list, of: HostedCluster.serviceEndpoints, items: {}}
    - {in: 4.20+, is: list, of: HostedCluster.serviceEndpoints, max: 50, items: {}}
  sharedVPC: {of: HostedCluster.sharedVPC}
  terminationHandlerQueueURL: {in: 4.22+, is: text, max: 512, pattern: '^https://sqs\.[a-z0-9-]+\.amazonaws\.com/[0-9]{12}/[a-zA-Z0-9_-]+(\.fifo)?$'}
HostedCluster.aws5:
  activeKey: {of: HostedCluster.activeKey, required: true}
  auth: {of: HostedCluster.auth, required: true}
  backupKey: {of: HostedCluster.activeKey}
  region:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
HostedCluster.aws6:
  defaultWorkerSecurityGroupID: {is: text}
HostedCluster.aws7:
  arn: {is: text}
HostedCluster.azure:
  encryptionKeyURL: {is: text, required: true, min: 1, max: 210, rules: [{never: ['. not matches ^https://[a-zA-Z0-9-]+\.vault\.azure\.net/keys/[a-zA-Z0-9-]+(/[a-zA-Z0-9]+)?$']}]}
HostedCluster.azure2:
  (rules):
    - {in: 4.22+, never: [private set, 'old:private not set']}
    - {in: 4.22+, never: [private not set, 'old:private set']}
    - {in: 4.22+, never: ['old:topology set', topology not set]}
    - {in: 4.22+, never: ['old:topology set', topology is Public, 'old:topology not is Public']}
    - {in: 4.22+, never: [topology set, topology not is Public, 'old:topology is Public']}
    - {in: 4.22+, never: [topology is Private, private not set]}
    - {in: 4.22+, never: [topology is PublicAndPrivate, private not set]}
    - {in: '4.22', never: [topology set, topology not is Private, topology not is PublicAndPrivate, private set]}
    - {in: 4.22+, never: [private.type is PrivateLink, azureAuthenticationConfig.azureAuthenticationConfigType is WorkloadIdentities, azureAuthenticationConfig.workloadIdentities.controlPlaneOperator not set]}
    - {in: 5.0+, never: [topology not is Private, topology not is PublicAndPrivate, private set]}
  azureAuthenticationConfig: {in: 4.19+, of: HostedCluster.azureAuthenticationConfig, required: true}
  cloud: {is: text, default: AzurePublicCloud, values: [AzurePublicCloud, AzureUSGovernmentCloud, AzureChinaCloud, AzureGermanCloud, AzureStackCloud]}
  containerRegistry: {in: 4.22+, of: HostedCluster.containerRegistry}
  location:
    - {in: 4.18-4.19, is: text, required: true, rules: [{check: never-changes}]}
    - {in: 4.20+, is: text, required: true, max: 255, rules: [{check: never-changes}]}
  managedIdentities: {in: 4.18 preview, of: HostedCluster.managedIdentities2}
  private: {in: 4.22+, of: HostedCluster.private}
  resourceGroup:
    - {in: 4.18-4.19, is: text, required: true, default: default, pattern: '^[a-zA-Z0-9_()\-\.]{1,89}[a-zA-Z0-9_()\-]$', rules: [{check: never-changes}]}
    - {in: 4.20+, is: text, required: true, default: default, max: 90, pattern: '^[a-zA-Z0-9_()\-\.]{1,89}[a-zA-Z0-9_()\-]$', rules: [{check: never-changes}]}
  securityGroupID:
    - {in: 4.18-4.19, is: text, required: true, rules: [{check: never-changes}]}
    - {in: 4.20+, is: text, required: true, max: 255, rules: [{check: never-changes}]}
  subnetID: {is: text, required: true, min: 1, max: 355, rules: [{check: azure-subnet-id}, {check: azure-group-name}, {check: azure-group-ending}, {check: azure-network-name}, {check: azure-network-ending}, {check: azure-subnet-name}, {check: azure-subnet-ending}, {check: never-changes}]}
  subscriptionID:
    - {in: 4.18-4.19, is: text, required: true, rules: [{check: never-changes}]}
    - {in: 4.20+, is: text, required: true, max: 255, rules: [{check: never-changes}]}
  tenantID:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  topology: {in: 4.22+, is: text, values: [Public, PublicAndPrivate, Private]}
  vnetID:
    - {in: 4.18-4.19, is: text, required: true, rules: [{check: never-changes}]}
    - {in: 4.20+, is: text, required: true, max: 255, rules: [{check: never-changes}]}
HostedCluster.azure3:
  (rules):
    - {in: 4.20+, never: [backupKey set, backupKey.keyVaultName not same-as activeKey.keyVaultName]}
    - {in: 5.0+, never: [kms set, workloadIdentity set]}
    - {in: 5.0+, never: [kms not set, workloadIdentity not set]}
    - {in: 5.0+, never: [kms set, 'old:kms not set']}
    - {in: 5.0+, never: [kms not set, 'old:kms set']}
  activeKey: {of: HostedCluster.activeKey2, required: true}
  backupKey: {of: HostedCluster.activeKey2}
  keyVaultAccess: {in: 4.20+, is: text, values: [Public, Private, '']}
  kms:
    - {in: [4.18 preview, 5.0+], of: HostedCluster.kms}
    - {in: 4.19-4.22, of: HostedCluster.kms, required: true}
  workloadIdentity: {in: 5.0+, of: HostedCluster.cloudProvider2}
HostedCluster.azure4:
  keyName: {is: text}
  keyVaultName: {is: text}
  keyVersion: {is: text}
HostedCluster.azureAuthenticationConfig:
  (rules):
    - {never: [azureAuthenticationConfigType is ManagedIdentities, managedIdentities not set]}
    - {never: [azureAuthenticationConfigType not is ManagedIdentities, managedIdentities set]}
    - {never: [azureAuthenticationConfigType is WorkloadIdentities, workloadIdentities not set]}
    - {never: [azureAuthenticationConfigType not is WorkloadIdentities, workloadIdentities set]}
  azureAuthenticationConfigType: {is: text, required: true, values: [ManagedIdentities, WorkloadIdentities]}
  managedIdentities: {of: HostedCluster.managedIdentities}
  workloadIdentities: {of: HostedCluster.workloadIdentities}
HostedCluster.backup:
  (rules):
    - {never: [platform is AWS, aws not set]}
    - {never: [platform not is AWS, aws set]}
    - {never: [platform is Azure, azure not set]}
    - {never: [platform not is Azure, azure set]}
  aws: {of: HostedCluster.aws2}
  azure: {of: HostedCluster.azure}
  platform: {is: text, required: true, values: [AWS, Azure]}
HostedCluster.capabilities:
  (rules):
    - {check: never-changes}
    - {in: 4.20+, check: capabilities-on-or-off}
  disabled:
    - {in: 4.18-4.19, is: list, rules: [{check: never-changes}], items: {is: text, values: [ImageRegistry]}}
    - {in: 4.20+, is: list, max: 25, rules: [{check: never-changes}, {check: console-needs-ingress}], items: {is: text, values: [ImageRegistry, openshift-samples, Insights, baremetal, Console, NodeTuning, Ingress]}}
  enabled: {in: 4.20+, is: list, max: 25, rules: [{check: never-changes}], items: {is: text, values: [ImageRegistry, openshift-samples, Insights, baremetal, Console, NodeTuning, Ingress]}}
HostedCluster.claimMappings:
  extra:
    - {in: [4.19 preview, '4.20'], is: list, of: HostedCluster.extra, unique: [key], max: 64, items: {}}
    - {in: 4.21+, is: list, of: HostedCluster.extra, unique: [key], max: 32, items: {}}
  groups: {of: HostedCluster.groups}
  uid: {in: [4.19 preview, 4.20+], of: HostedCluster.uid}
  username:
    - {in: 4.18-4.20, of: HostedCluster.username}
    - {in: 4.21+, of: HostedCluster.username, required: true}
HostedCluster.classicLoadBalancer:
  connectionIdleTimeout: {is: text, format: duration}
  subnets: {of: HostedCluster.subnets}
HostedCluster.cloudProvider:
  clientID: {is: text, min: 36, max: 36, pattern: '^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$', rules: [{never: ['. not matches ^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$']}]}
  credentialsSecretName:
    - {in: '4.19', is: text, max: 127}
    - {in: 4.20+, is: text, required: true, min: 1, max: 127, pattern: '^[a-zA-Z0-9-]+$'}
  objectEncoding:
    - {in: 4.19-4.21, is: text, required: true, default: utf-8, openapi: {allOf: [{enum: [utf-8, hex, base64]}, {enum: [utf-8, hex, base64]}]}}
    - {in: 4.22+, is: text, required: true, values: [utf-8, hex, base64]}
HostedCluster.cloudProvider2:
  clientID: {is: text, required: true, min: 36, max: 36, pattern: '^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$', rules: [{never: ['. not matches ^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$']}]}
HostedCluster.cloudProvider3:
  certificateName: {is: text, required: true}
  clientID: {is: text, required: true, rules: [{never: ['. not matches ^[{]?[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}[}]?$']}]}
  objectEncoding: {is: text, required: true, default: utf-8, openapi: {allOf: [{enum: [utf-8, hex, base64]}, {enum: [utf-8, hex, base64]}]}}
HostedCluster.cloudProviderConfig:
  subnet: {of: HostedCluster.subnet}
  vpc:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  zone:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
HostedCluster.clusterNetwork:
  cidr: {is: text, required: true, max: 43, rules: [{never: ['. not matches ^((\d{1,3}\.){3}\d{1,3}/\d{1,2})$', '. not matches ^([0-9a-fA-F]{0,4}:){2,7}([0-9a-fA-F]{0,4})?/[0-9]{1,3}$']}]}
  hostPrefix: {is: int}
HostedCluster.clusterNetworkOperator:
  (rules):
    - {in: 5.0+, never: ['old:ovnKubernetesConfig set', ovnKubernetesConfig not set]}
  disableMultiNetwork: {is: flag, default: false, rules: [{check: never-changes}]}
  ovnKubernetesConfig: {of: HostedCluster.ovnKubernetesConfig, min: 1}
HostedCluster.clusterVersionOperator:
  operatorLogLevel: {is: text, default: Normal, values: ['', Normal, Debug, Trace, TraceAll]}
HostedCluster.componentRoutes:
  hostname: {is: text, required: true, pattern: '^([a-zA-Z0-9\p{S}\p{L}]((-?[a-zA-Z0-9\p{S}\p{L}]{0,62})?)|([a-zA-Z0-9\p{S}\p{L}](([a-zA-Z0-9-\p{S}\p{L}]{0,61}[a-zA-Z0-9\p{S}\p{L}])?)(\.)){1,}([a-zA-Z\p{L}]){2,63})$|^(([a-z0-9][-a-z0-9]{0,61}[a-z0-9]|[a-z0-9]{1,63})[\.]){0,}([a-z0-9][-a-z0-9]{0,61}[a-z0-9]|[a-z0-9]{1,63})$'}
  labels: {in: 5.0+ CustomNoUpgrade, min: 1, max: 8, rules: [{check: short-keys}, {check: qualified-keys}, {check: unreserved-keys}], entries: {is: text, min: 0, max: 63, rules: [{never: ['. not is ""', '. not matches ^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$']}]}}
  name: {is: text, required: true, min: 1, max: 256}
  namespace: {is: text, required: true, min: 1, max: 63, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
  servingCertKeyPairSecret: {of: operators.coreos.com/ClusterServiceVersion.os}
HostedCluster.conditionalUpdates:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  release: {of: HostedCluster.availableUpdates}
  riskNames: {in: 4.22+ CustomNoUpgrade, is: list, items: {is: text}}
  risks: {is: list, of: HostedCluster.risks, items: {}}
HostedCluster.configuration:
  apiServer: {of: HostedCluster.apiServer}
  authentication: {of: HostedCluster.authentication}
  featureGate: {of: HostedCluster.featureGate}
  image: {of: HostedCluster.image}
  ingress: {of: HostedCluster.ingress}
  network: {of: HostedCluster.network}
  node: {of: HostedCluster.node}
  oauth: {of: HostedCluster.oauth}
  operatorhub: {of: config.openshift.io/OperatorHub.spec}
  proxy: {of: config.openshift.io/Build.defaultProxy}
  scheduler: {of: HostedCluster.scheduler}
HostedCluster.configuration2:
  authentication: {of: HostedCluster.authentication2}
HostedCluster.containerRegistry:
  credentials: {of: HostedCluster.credentials, required: true}
HostedCluster.controlPlane:
  cloudProvider: {of: HostedCluster.cloudProvider, required: true}
  controlPlaneOperator: {of: HostedCluster.cloudProvider, required: true}
  disk: {of: HostedCluster.cloudProvider, required: true}
  file: {of: HostedCluster.cloudProvider, required: true}
  imageRegistry:
    - {in: '4.19', of: HostedCluster.cloudProvider, required: true}
    - {in: 4.20+, of: HostedCluster.cloudProvider}
  ingress: {of: HostedCluster.cloudProvider, required: true}
  managedIdentitiesKeyVault: {of: HostedCluster.managedIdentitiesKeyVault, required: true}
  network: {of: HostedCluster.cloudProvider, required: true}
  nodePoolManagement: {of: HostedCluster.cloudProvider, required: true}
HostedCluster.controlPlane2:
  cloudProvider: {of: HostedCluster.cloudProvider3, required: true}
  controlPlaneOperator: {of: HostedCluster.cloudProvider3, required: true}
  disk: {of: HostedCluster.cloudProvider3, required: true}
  file: {of: HostedCluster.cloudProvider3, required: true}
  imageRegistry: {of: HostedCluster.cloudProvider3, required: true}
  ingress: {of: HostedCluster.cloudProvider3, required: true}
  managedIdentitiesKeyVault: {of: HostedCluster.managedIdentitiesKeyVault2, required: true}
  network: {of: HostedCluster.cloudProvider3, required: true}
  nodePoolManagement: {of: HostedCluster.cloudProvider3, required: true}
HostedCluster.controlPlaneEndpoint:
  host: {is: text}
  port: {is: int}
HostedCluster.controlPlaneRelease:
  image: {is: text, required: true, min: 1, max: 253, rules: [{check: image-reference}]}
HostedCluster.controlPlaneVersion:
  desired: {of: HostedCluster.desired}
  history: {is: list, of: HostedCluster.history, items: {}}
  observedGeneration: {is: int}
HostedCluster.credentials:
  (rules):
    - {never: [type is ManagedIdentity, managedIdentity not set]}
    - {never: [type not is ManagedIdentity, managedIdentity set]}
  managedIdentity: {of: HostedCluster.managedIdentity}
  type: {is: text, required: true, values: [ManagedIdentity]}
HostedCluster.credentials2:
  infraKubeConfigSecret:
    - {in: 4.18-4.19, of: HostedCluster.infraKubeConfigSecret, required: true}
    - {in: 4.20+, of: HostedCluster.infraKubeConfigSecret}
  infraNamespace:
    - {in: 4.18-4.19, is: text, required: true, rules: [{check: never-changes}]}
    - {in: 4.20+, is: text, required: true, max: 255, rules: [{check: never-changes}]}
HostedCluster.custom:
  ciphers: {is: list, items: {is: text}}
  groups: {in: 5.0+ CustomNoUpgrade, is: list, unique: true, min: 1, max: 7, items: {is: text, values: [X25519, secp256r1, secp384r1, secp521r1, X25519MLKEM768, SecP256r1MLKEM768, SecP384r1MLKEM1024]}}
  minTLSVersion: {is: text, values: [VersionTLS10, VersionTLS11, VersionTLS12, VersionTLS13]}
HostedCluster.dataPlane:
  diskMSIClientID:
    - {in: '4.19', is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  fileMSIClientID:
    - {in: '4.19', is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  imageRegistryMSIClientID:
    - {in: '4.19', is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
HostedCluster.dataPlane2:
  diskMSIClientID: {is: text, required: true}
  fileMSIClientID: {is: text, required: true}
  imageRegistryMSIClientID: {is: text, required: true}
HostedCluster.desired:
  architecture: {in: 4.20+ CustomNoUpgrade, is: text}
  channels: {is: list, items: {is: text}}
  image: {is: text}
  url: {is: text}
  version: {is: text}
HostedCluster.dns:
  baseDomain:
    - {in: '4.18', is: text, required: true, max: 253, rules: [{check: set-once}]}
    - {in: 4.19+, is: text, required: true, max: 253, rules: [{never: ['. not is ""', '. not matches ^(?:(?:[a-zA-Z0-9-]+\.)+[a-zA-Z]{2,}|[a-zA-Z0-9-]+)$']}, {check: set-once}]}
  baseDomainPrefix:
    - {in: '4.18', is: text, max: 253, rules: [{check: never-changes}]}
    - {in: 4.19+, is: text, max: 253, rules: [{never: ['. not is ""', '. not matches ^(?:(?:[a-zA-Z0-9-]+\.)+[a-zA-Z]{2,}|[a-zA-Z0-9-]+)$']}, {check: never-changes}]}
  privateZoneID:
    - {in: 4.18-4.21, is: text, min: 1, max: 253, rules: [{check: set-once}]}
    - {in: 4.22+, is: text, min: 1, max: 265, rules: [{check: set-once}]}
  publicZoneID:
    - {in: 4.18-4.21, is: text, min: 1, max: 253, rules: [{check: set-once}]}
    - {in: 4.22+, is: text, min: 1, max: 258, rules: [{check: set-once}]}
HostedCluster.encryption:
  (rules):
    - {in: 4.19+ CustomNoUpgrade, never: [type is KMS, kms not set]}
    - {in: 4.19+ CustomNoUpgrade, never: [type not is KMS, kms set]}
  kms: {in: 4.19+ CustomNoUpgrade, of: config.openshift.io/APIServer.kms}
  type:
    - {in: ['4.18', 4.19+ stable, 4.19+ TechPreviewNoUpgrade, 4.19+ DevPreviewNoUpgrade], is: text, values: ['', identity, aescbc, aesgcm]}
    - {in: 4.19+ CustomNoUpgrade, is: text, values: ['', identity, aescbc, aesgcm, KMS]}
HostedCluster.endpointPublishingStrategy:
  hostNetwork: {of: HostedCluster.hostNetwork}
  loadBalancer: {of: HostedCluster.loadBalancer}
  nodePort: {of: HostedCluster.ibm}
  private: {of: HostedCluster.ibm}
  type: {is: text, required: true, values: [LoadBalancerService, HostNetwork, Private, NodePortService]}
HostedCluster.etcd:
  (rules):
    - {never: [managementType is Managed, managed not set]}
    - {never: [managementType not is Managed, managed set]}
    - {never: [managementType is Unmanaged, unmanaged not set]}
    - {never: [managementType not is Unmanaged, unmanaged set]}
  managed: {of: HostedCluster.managed}
  managementType: {is: text, required: true, values: [Managed, Unmanaged], rules: [{check: never-changes}]}
  unmanaged: {of: HostedCluster.unmanaged}
HostedCluster.externalNetwork:
  filter: {of: HostedCluster.filter, min: 1}
  id:
    - {in: 4.18-4.19, is: text, format: uuid}
    - {in: 4.20+, is: text, max: 36, format: uuid}
HostedCluster.extra:
  key: {is: text, required: true, min: 1, max: 510, rules: [{never: [. not contains /]}, {check: key-domain}, {check: key-outside-kubernetes}, {check: key-outside-k8s}, {check: key-outside-openshift}, {check: key-path}]}
  valueExpression:
    - {in: 4.19-4.20, is: text, required: true, min: 1, max: 4096}
    - {in: 4.21+, is: text, required: true, min: 1, max: 1024}
HostedCluster.featureGate:
  customNoUpgrade: {of: config.openshift.io/FeatureGate.customNoUpgrade, nullable: true}
  featureSet:
    - {in: '4.18', is: text, rules: [{check: custom-stays}, {check: tech-preview-stays}, {check: dev-preview-stays}]}
    - {in: 4.19-4.21, is: text, values: [CustomNoUpgrade, DevPreviewNoUpgrade, TechPreviewNoUpgrade, ''], rules: [{check: custom-stays}, {check: tech-preview-stays}, {check: dev-preview-stays}]}
    - {in: 4.22+, is: text, values: [CustomNoUpgrade, DevPreviewNoUpgrade, TechPreviewNoUpgrade, OKD, ''], rules: [{check: custom-stays}, {check: tech-preview-stays}, {check: dev-preview-stays}, {check: okd-stays}]}
HostedCluster.filter:
  description:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  name:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  notTags:
    - {in: 4.18-4.19, is: list, unique: true, items: {is: text, min: 1, pattern: '^[^,]+$'}}
    - {in: 4.20+, is: list, unique: true, max: 50, items: {is: text, min: 1, max: 255, pattern: '^[^,]+$'}}
  notTagsAny:
    - {in: 4.18-4.19, is: list, unique: true, items: {is: text, min: 1, pattern: '^[^,]+$'}}
    - {in: 4.20+, is: list, unique: true, max: 50, items: {is: text, min: 1, max: 255, pattern: '^[^,]+$'}}
  projectID:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  tags:
    - {in: 4.18-4.19, is: list, unique: true, items: {is: text, min: 1, pattern: '^[^,]+$'}}
    - {in: 4.20+, is: list, unique: true, max: 50, items: {is: text, min: 1, max: 255, pattern: '^[^,]+$'}}
  tagsAny:
    - {in: 4.18-4.19, is: list, unique: true, items: {is: text, min: 1, pattern: '^[^,]+$'}}
    - {in: 4.20+, is: list, unique: true, max: 50, items: {is: text, min: 1, max: 255, pattern: '^[^,]+$'}}
HostedCluster.filter2:
  cidr:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 45}
  description:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  gatewayIP:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 45}
  ipVersion:
    - {in: 4.18-4.19, is: int}
    - {in: 4.20+, is: int, min: 0, max: 2147483647}
  ipv6AddressMode:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  ipv6RAMode:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  name:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  notTags:
    - {in: 4.18-4.19, is: list, unique: true, items: {is: text, min: 1, pattern: '^[^,]+$'}}
    - {in: 4.20+, is: list, unique: true, max: 50, items: {is: text, min: 1, max: 255, pattern: '^[^,]+$'}}
  notTagsAny:
    - {in: 4.18-4.19, is: list, unique: true, items: {is: text, min: 1, pattern: '^[^,]+$'}}
    - {in: 4.20+, is: list, unique: true, max: 50, items: {is: text, min: 1, max: 255, pattern: '^[^,]+$'}}
  projectID:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  tags:
    - {in: 4.18-4.19, is: list, unique: true, items: {is: text, min: 1, pattern: '^[^,]+$'}}
    - {in: 4.20+, is: list, unique: true, max: 50, items: {is: text, min: 1, max: 255, pattern: '^[^,]+$'}}
  tagsAny:
    - {in: 4.18-4.19, is: list, unique: true, items: {is: text, min: 1, pattern: '^[^,]+$'}}
    - {in: 4.20+, is: list, unique: true, max: 50, items: {is: text, min: 1, max: 255, pattern: '^[^,]+$'}}
HostedCluster.filters:
  name:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  values:
    - {in: 4.18-4.19, is: list, required: true, items: {is: text}}
    - {in: 4.20+, is: list, required: true, max: 50, items: {is: text, max: 255}}
HostedCluster.from:
  fingerprint: {is: text}
  provider: {is: text}
HostedCluster.gcp:
  clientAccess: {is: text, values: [Global, Local]}
HostedCluster.gcp2:
  (rules):
    - {check: gcp-control-plane-account}
    - {check: gcp-node-pool-account}
    - {in: 4.22+, check: gcp-cloud-controller-account}
    - {in: 4.22+, check: gcp-storage-account}
    - {in: 4.22+, check: gcp-image-registry-account}
    - {in: 5.0+, check: gcp-network-account}
  endpointAccess: {is: text, default: Private, values: [PublicAndPrivate, Private]}
  networkConfig: {of: HostedCluster.networkConfig, required: true}
  project:
    - {in: '4.21', is: text, required: true, min: 6, max: 30, pattern: '^[a-z]([a-z0-9-]{4,28}[a-z0-9])$', rules: [{check: never-changes}]}
    - {in: 4.22+, is: text, required: true, min: 6, max: 30, rules: [{never: ['. not matches ^[a-z][a-z0-9-]{4,28}[a-z0-9]$']}, {check: never-changes}]}
  region:
    - {in: '4.21', is: text, required: true, min: 1, max: 63, pattern: '^[a-z]+-[a-z]+[0-9]+$', rules: [{check: never-changes}]}
    - {in: 4.22+, is: text, required: true, min: 1, max: 63, rules: [{never: ['. not matches ^[a-z]+-[a-z]+[0-9]+$']}, {check: never-changes}]}
  resourceLabels:
    - {in: '4.21', is: list, of: HostedCluster.resourceLabels, unique: [key], max: 60, items: {}}
    - {in: 4.22+, is: list, of: HostedCluster.resourceLabels, unique: [key], min: 1, max: 60, items: {}}
  workloadIdentity: {of: HostedCluster.workloadIdentity, required: true}
HostedCluster.groups:
  (rules):
    - {in: [4.22 preview, 5.0+], never: [claim/size above 0, expression set]}
    - {in: 4.22 stable, never: [claim not set]}
    - {in: 5.0+, never: [expression/size above 0, prefix set, prefix/size not is 0]}
  claim:
    - {in: 4.18-4.21, is: text, required: true}
    - {in: 4.22+, is: text, max: 256}
  expression: {in: [4.22 preview, 5.0+], is: text, min: 1, max: 1024}
  prefix: {is: text}
HostedCluster.history:
  completionTime: {is: text}
  image: {is: text}
  startedTime: {is: text}
  state: {is: text}
  version: {is: text}
HostedCluster.history2:
  completionTime: {is: text}
  from: {of: HostedCluster.from}
  startedTime: {is: text}
  state: {is: text}
  to: {of: HostedCluster.from}
HostedCluster.hostNetwork:
  httpPort: {is: int, default: 80, min: 0, max: 65535}
  httpsPort: {is: int, default: 443, min: 0, max: 65535}
  protocol: {is: text, values: ['', TCP, PROXY]}
  statsPort: {is: int, default: 1936, min: 0, max: 65535}
HostedCluster.ibm:
  protocol: {is: text, values: ['', TCP, PROXY]}
HostedCluster.ibmCloud:
  correlationID: {is: text}
  crkID: {is: text}
  instanceID: {is: text}
  keyVersion: {is: int}
  url: {is: text}
HostedCluster.ibmcloud:
  providerType: {is: text}
HostedCluster.ibmcloud2:
  auth: {of: HostedCluster.auth2, required: true}
  keyList:
    - {in: 4.18-4.19, is: list, of: HostedCluster.keyList, required: true, items: {}}
    - {in: 4.20+, is: list, of: HostedCluster.keyList, required: true, max: 100, items: {}}
  region:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
HostedCluster.identityRef:
  cloudName:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  name:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
HostedCluster.image:
  additionalTrustedCA: {of: operators.coreos.com/ClusterServiceVersion.os}
  allowedRegistriesForImport: {is: list, of: config.openshift.io/Image.allowedRegistriesForImport, items: {}}
  externalRegistryHostnames: {is: list, items: {is: text}}
  imageStreamImportMode: {in: 4.19+ CustomNoUpgrade, is: text, values: ['', Legacy, PreserveOriginal]}
  registrySources: {of: HostedCluster.registrySources}
HostedCluster.imageContentSources:
  mirrors:
    - {in: 4.18-4.19, is: list, items: {is: text}}
    - {in: 4.20+, is: list, unique: true, max: 255, items: {is: text, max: 255}}
  source:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
HostedCluster.infraKubeConfigSecret:
  (rules):
    - {check: never-changes}
  key:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  name:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
HostedCluster.ingress:
  appsDomain: {is: text}
  componentRoutes:
    - {in: 4.18-4.22, is: list, of: HostedCluster.componentRoutes, unique: [namespace, name], items: {}}
    - {in: 5.0+, is: list, of: HostedCluster.componentRoutes, unique: [namespace, name], max: 250, items: {}}
  domain:
    - {in: 4.18-4.22, is: text}
    - {in: 5.0+, is: text, rules: [{check: never-changes}]}
  loadBalancer: {of: config.openshift.io/Ingress.loadBalancer}
  requiredHSTSPolicies: {is: list, of: config.openshift.io/Ingress.requiredHSTSPolicies, items: {}}
HostedCluster.ingressOperator:
  endpointPublishingStrategy: {of: HostedCluster.endpointPublishingStrategy, open: true}
HostedCluster.ipv4:
  internalJoinSubnet: {is: text, min: 9, max: 18, rules: [{check: ipv4-network}, {check: prefix-up-to-30}, {check: first-octet-set}]}
  internalTransitSwitchSubnet: {is: text, min: 9, max: 18, rules: [{check: ipv4-network}, {check: prefix-up-to-30}, {check: first-octet-set}]}
HostedCluster.ipv6:
  internalJoinSubnet: {is: text, min: 3, max: 48, rules: [{never: [./family not is 6]}, {never: [. not form cidr]}, {never: [./prefix above 125]}, {check: never-changes}]}
  internalTransitSwitchSubnet: {is: text, min: 3, max: 48, rules: [{never: [./family not is 6]}, {never: [. not form cidr]}, {never: [./prefix above 125]}, {check: never-changes}]}
HostedCluster.issuer:
  (rules):
    - {in: [4.22 preview, 5.0+], check: discovery-apart-from-issuer}
  audiences: {is: list, required: true, unique: true, min: 1, max: 10, items: {is: text, min: 1}}
  discoveryURL: {in: [4.22 preview, 5.0+], is: text, min: 1, max: 2048, rules: [{never: [. not form url]}, {never: [./scheme not is https]}, {never: [./query-size not is 0]}, {never: ['. not matches ^[^#]*$']}, {never: ['. matches ^https://.+:.+@.+/.*$']}]}
  issuerCertificateAuthority: {of: operators.coreos.com/ClusterServiceVersion.os}
  issuerURL:
    - {in: 4.18-4.20, is: text, required: true, pattern: '^https:\/\/[^\s]'}
    - {in: 4.21+, is: text, required: true, min: 1, max: 512, rules: [{never: [. not form url]}, {never: [./scheme not is https]}, {check: url-no-query}, {check: url-no-fragment}, {never: ['. matches @']}]}
HostedCluster.karpenter:
  (rules):
    - {in: 4.22+, never: [platform is AWS, aws not set]}
    - {in: 4.22+, never: [platform not is AWS, aws set]}
  aws: {of: HostedCluster.aws}
  platform:
    - {in: '4.19', is: text, required: true}
    - {in: 4.20-4.21, is: text, required: true, max: 100}
    - {in: 4.22+, is: text, required: true, values: [AWS], max: 100}
HostedCluster.keyList:
  correlationID:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20-4.21, is: text, required: true, max: 255}
    - {in: 4.22+, is: text, required: true, min: 1, max: 255}
  crkID:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20-4.21, is: text, required: true, max: 255}
    - {in: 4.22+, is: text, required: true, min: 1, max: 255}
  instanceID:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20-4.21, is: text, required: true, max: 255}
    - {in: 4.22+, is: text, required: true, min: 1, max: 255}
  keyVersion:
    - {in: 4.18-4.19, is: int, required: true}
    - {in: 4.20+, is: int, required: true, min: 0, max: 2147483647}
  url:
    - {in: 4.18-4.19, is: text, required: true, pattern: '^https://'}
    - {in: 4.20-4.21, is: text, required: true, max: 2048, pattern: '^https://'}
    - {in: 4.22+, is: text, required: true, min: 1, max: 2048, rules: [{never: ['. not starts https://']}]}
HostedCluster.kms:
  certificateName: {in: '4.18', is: text, required: true}
  clientID:
    - {in: '4.18', is: text, required: true, rules: [{never: ['. not matches ^[{]?[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}[}]?$']}]}
    - {in: 4.19+, is: text, min: 36, max: 36, pattern: '^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$', rules: [{never: ['. not matches ^[0-9a-fA-F]{8}-([0-9a-fA-F]{4}-){3}[0-9a-fA-F]{12}$']}]}
  credentialsSecretName:
    - {in: '4.19', is: text, max: 127}
    - {in: 4.20+, is: text, required: true, min: 1, max: 127, pattern: '^[a-zA-Z0-9-]+$'}
  objectEncoding:
    - {in: 4.18-4.21, is: text, required: true, default: utf-8, openapi: {allOf: [{enum: [utf-8, hex, base64]}, {enum: [utf-8, hex, base64]}]}}
    - {in: 4.22+, is: text, required: true, values: [utf-8, hex, base64]}
HostedCluster.kms2:
  aws: {of: HostedCluster.aws5}
  azure: {of: HostedCluster.azure3}
  ibmcloud: {of: HostedCluster.ibmcloud2}
  provider: {is: text, required: true, values: [IBMCloud, AWS, Azure]}
HostedCluster.kubevirt:
  (rules):
    - {never: ['old:generateID set', generateID not set]}
  baseDomainPassthrough: {is: flag, rules: [{check: never-changes}]}
  credentials: {of: HostedCluster.credentials2}
  generateID: {is: text, max: 11, rules: [{check: never-changes}]}
  storageDriver: {of: HostedCluster.storageDriver}
HostedCluster.loadBalancer:
  (rules):
    - {never: [scope is Internal, providerParameters.aws.networkLoadBalancer.eipAllocations set]}
    - {never: [scope is Internal, providerParameters.openstack.floatingIP set, 'providerParameters.openstack.floatingIP not is ""']}
  allowedSourceRanges: {is: list, nullable: true, items: {is: text, pattern: '(^(([0-9]|[0-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5])\.){3}([0-9]|[0-9][0-9]|1[0-9][0-9]|2[0-4][0-9]|25[0-5])/([0-9]|[12][0-9]|3[0-2])$)|(^s*((([0-9A-Fa-f]{1,4}:){7}([0-9A-Fa-f]{1,4}|:))|(([0-9A-Fa-f]{1,4}:){6}(:[0-9A-Fa-f]{1,4}|((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3})|:))|(([0-9A-Fa-f]{1,4}:){5}(((:[0-9A-Fa-f]{1,4}){1,2})|:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3})|:))|(([0-9A-Fa-f]{1,4}:){4}(((:[0-9A-Fa-f]{1,4}){1,3})|((:[0-9A-Fa-f]{1,4})?:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(([0-9A-Fa-f]{1,4}:){3}(((:[0-9A-Fa-f]{1,4}){1,4})|((:[0-9A-Fa-f]{1,4}){0,2}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(([0-9A-Fa-f]{1,4}:){2}(((:[0-9A-Fa-f]{1,4}){1,5})|((:[0-9A-Fa-f]{1,4}){0,3}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(([0-9A-Fa-f]{1,4}:){1}(((:[0-9A-Fa-f]{1,4}){1,6})|((:[0-9A-Fa-f]{1,4}){0,4}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(:(((:[0-9A-Fa-f]{1,4}){1,7})|((:[0-9A-Fa-f]{1,4}){0,5}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:)))(%.+)?s*(\/(12[0-8]|1[0-1][0-9]|[1-9][0-9]|[0-9]))$)'}}
  dnsManagementPolicy: {is: text, required: true, default: Managed, values: [Managed, Unmanaged]}
  providerParameters: {of: HostedCluster.providerParameters}
  scope: {is: text, required: true, values: [Internal, External]}
HostedCluster.loadBalancer2:
  hostname: {is: text, min: 1, max: 253, rules: [{never: ['. not matches ^(?:[a-zA-Z0-9-]+\.)+[a-zA-Z]{2,}$']}]}
HostedCluster.machineNetwork:
  cidr: {is: text, required: true, max: 43, rules: [{never: ['. not matches ^((\d{1,3}\.){3}\d{1,3}/\d{1,2})$', '. not matches ^([0-9a-fA-F]{0,4}:){2,7}([0-9a-fA-F]{0,4})?/[0-9]{1,3}$']}]}
HostedCluster.managed:
  (rules):
    - {in: 5.0+ preview, never: ['old:shards set', shards not set]}
    - {in: 5.0+ preview, never: ['old:shards not set', shards set]}
  backup: {in: 4.22+ preview, of: HostedCluster.backup}
  scheduling: {in: 5.0+ preview, of: HostedCluster.scheduling, min: 1}
  shards: {in: 5.0+ preview, is: list, of: HostedCluster.shards, unique: [name], min: 1, max: 10, rules: [{check: resource-in-one-shard}, {check: shards-stay}], items: {}}
  storage: {of: HostedCluster.storage2, required: true}
HostedCluster.managedIdentities:
  controlPlane: {of: HostedCluster.controlPlane, required: true}
  dataPlane: {of: HostedCluster.dataPlane, required: true}
HostedCluster.managedIdentities2:
  controlPlane: {of: HostedCluster.controlPlane2, required: true}
  dataPlane: {of: HostedCluster.dataPlane2, required: true}
HostedCluster.managedIdentitiesKeyVault:
  name:
    - {in: '4.19', is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  tenantID:
    - {in: '4.19', is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
HostedCluster.managedIdentitiesKeyVault2:
  name: {is: text, required: true}
  tenantID: {is: text, required: true}
HostedCluster.managedIdentity:
  resourceID: {is: text, required: true, min: 131, max: 345, rules: [{never: ['./lower-case not matches ^/subscriptions/[^/]+/resourcegroups/[^/]+/providers/microsoft\.managedidentity/userassignedidentities/[^/]+$']}]}
HostedCluster.managedSubnets:
  allocationPools:
    - {in: 4.18-4.19, is: list, of: HostedCluster.allocationPools, items: {}}
    - {in: 4.20+, is: list, of: HostedCluster.allocationPools, max: 10, items: {}}
  dnsNameservers:
    - {in: 4.18-4.19, is: list, items: {is: text}}
    - {in: 4.20+, is: list, max: 10, items: {is: text, max: 45}}
HostedCluster.manual:
  (rules):
    - {check: never-changes}
  storageClassMapping:
    - {in: 4.18-4.19, is: list, of: HostedCluster.storageClassMapping, rules: [{check: never-changes}], items: {}}
    - {in: 4.20+, is: list, of: HostedCluster.storageClassMapping, max: 50, rules: [{check: never-changes}], items: {}}
  volumeSnapshotClassMapping:
    - {in: 4.18-4.19, is: list, of: HostedCluster.volumeSnapshotClassMapping, rules: [{check: never-changes}], items: {}}
    - {in: 4.20+, is: list, of: HostedCluster.volumeSnapshotClassMapping, max: 50, rules: [{check: never-changes}], items: {}}
HostedCluster.metricsForwarding:
  metricsSet: {is: text, values: [Telemetry, SRE, All]}
  mode: {is: text, required: true, values: [Forward, None]}
HostedCluster.monitoring:
  metricsForwarding: {of: HostedCluster.metricsForwarding}
  metricsSet: {is: text, values: [Telemetry, SRE, All]}
HostedCluster.network:
  (rules):
    - {never: [networkDiagnostics.mode is Disabled, networkDiagnostics.sourcePlacement set]}
    - {never: [networkDiagnostics.mode is Disabled, networkDiagnostics.targetPlacement set]}
  clusterNetwork: {is: list, of: config.openshift.io/Network.clusterNetwork, items: {}}
  externalIP: {of: config.openshift.io/Network.externalIP}
  networkDiagnostics: {of: config.openshift.io/Network.networkDiagnostics}
  networkObservability: {in: 5.0+ CustomNoUpgrade, of: config.openshift.io/Network.networkObservability}
  networkType: {is: text}
  serviceNetwork: {is: list, items: {is: text}}
  serviceNodePortRange: {is: text, pattern: '^([0-9]{1,4}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5])-([0-9]{1,4}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5])$'}
HostedCluster.network2:
  (rules):
    - {check: never-changes}
  name:
    - {in: '4.21', is: text, required: true, min: 1, max: 63, pattern: '^[a-z]([-a-z0-9]*[a-z0-9])?$'}
    - {in: 4.22+, is: text, required: true, min: 1, max: 63, rules: [{never: ['. not matches ^[a-z]([-a-z0-9]*[a-z0-9])?$']}]}
HostedCluster.networkConfig:
  network: {of: HostedCluster.network2, required: true}
  privateServiceConnectSubnet: {of: HostedCluster.network2, required: true}
HostedCluster.networkLoadBalancer:
  (rules):
    - {check: address-for-each-subnet}
  eipAllocations: {is: list, max: 10, rules: [{check: distinct-items}], items: {is: text, min: 26, max: 26, rules: [{never: [. not starts eipalloc-]}, {check: allocation-id}]}}
  protocol: {in: 5.0+, is: text, values: [TCP, PROXY]}
  subnets: {of: HostedCluster.subnets}
HostedCluster.networking:
  (rules):
    - {in: 4.19+, check: distinct-networks}
    - {in: 4.22+, never: [allocateNodeCIDRs is Enabled, networkType not is Other]}
  allocateNodeCIDRs: {in: 4.22+, is: text, values: [Enabled, Disabled], rules: [{check: never-changes}]}
  apiServer: {of: HostedCluster.apiServer2}
  clusterNetwork: {is: list, of: HostedCluster.clusterNetwork, default: [{cidr: 10.132.0.0/14}], min: 1, max: 2, rules: [{check: never-changes}], items: {}}
  machineNetwork: {is: list, of: HostedCluster.machineNetwork, min: 1, max: 2, rules: [{check: never-changes}], items: {}}
  networkType: {is: text, default: OVNKubernetes, values: [OpenShiftSDN, Calico, OVNKubernetes, Other]}
  serviceNetwork: {is: list, of: HostedCluster.machineNetwork, default: [{cidr: 172.31.0.0/16}], min: 1, max: 2, rules: [{check: never-changes}], items: {}}
HostedCluster.node:
  minimumKubeletVersion: {is: text, max: 8, rules: [{check: kubelet-version}]}
HostedCluster.nodePort:
  address:
    - {in: '4.18', is: text, required: true, min: 1, max: 253, rules: [{never: ['. not matches ^(([a-zA-Z0-9][-a-zA-Z0-9]*\.)+[a-zA-Z]{2,}|localhost)$', '. not matches ^((\d{1,3}\.){3}\d{1,3})$', '. not matches ^([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}$']}]}
    - {in: 4.19+, is: text, required: true, min: 1, max: 253, rules: [{never: ['. not matches ^(([a-zA-Z0-9][-a-zA-Z0-9]*\.)+[a-zA-Z]{2,}|localhost)$', '. not matches ^((\d{1,3}\.){3}\d{1,3})$', '. not matches ^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$']}]}
  port: {is: int}
HostedCluster.oauth:
  (rules):
    - {never: [tokenConfig.accessTokenInactivityTimeout/seconds below 300]}
    - {never: [tokenConfig.accessTokenInactivityTimeout set, tokenConfig.accessTokenInactivityTimeout not form duration]}
  identityProviders: {is: list, of: config.openshift.io/OAuth.identityProviders, items: {}}
  templates: {of: config.openshift.io/OAuth.templates}
  tokenConfig: {of: config.openshift.io/OAuth.tokenConfig}
HostedCluster.oidcProviders:
  claimMappings:
    - {in: 4.18-4.20, of: HostedCluster.claimMappings}
    - {in: 4.21+, of: HostedCluster.claimMappings, required: true}
  claimValidationRules: {is: list, of: config.openshift.io/Authentication.claimValidationRules, items: {}}
  externalClaimsSources: {in: 5.0+ CustomNoUpgrade, is: list, of: config.openshift.io/Authentication.externalClaimsSources, min: 1, max: 5, rules: [{check: distinct-claim-mappings}], items: {}}
  issuer: {of: HostedCluster.issuer, required: true}
  name: {is: text, required: true, min: 1}
  oidcClients: {is: list, of: config.openshift.io/Authentication.oidcClients, unique: [componentNamespace, componentName], max: 20, items: {}}
  userValidationRules: {in: [4.22 preview, 5.0+], is: list, of: config.openshift.io/Authentication.cel, unique: [expression], min: 1, max: 64, items: {}}
HostedCluster.openstack:
  floatingIP: {is: text, rules: [{never: [. not form ip]}]}
HostedCluster.openstack2:
  disableExternalNetwork: {is: flag}
  externalNetwork: {of: HostedCluster.externalNetwork, min: 1, max: 1}
  identityRef: {of: HostedCluster.identityRef, required: true}
  ingressFloatingIP:
    - {in: 4.18-4.19, is: text, rules: [{never: [. not form ip]}]}
    - {in: 4.20+, is: text, max: 45, rules: [{never: [. not form ip]}]}
  managedSubnets: {is: list, of: HostedCluster.managedSubnets, max: 1, items: {}}
  network: {of: HostedCluster.externalNetwork, min: 1, max: 1}
  networkMTU:
    - {in: 4.18-4.19, is: int}
    - {in: 4.20+, is: int, min: 1500, max: 9000}
  router: {of: HostedCluster.externalNetwork, min: 1, max: 1}
  subnets: {is: list, of: HostedCluster.subnets2, max: 2, items: {min: 1, max: 1}}
  tags:
    - {in: 4.18-4.19, is: list, unique: true, items: {is: text}}
    - {in: 4.20+, is: list, unique: true, max: 50, items: {is: text, max: 255}}
HostedCluster.operatorConfiguration:
  clusterNetworkOperator: {in: 4.20+, of: HostedCluster.clusterNetworkOperator}
  clusterVersionOperator: {in: ['4.19', 4.20+ preview], of: HostedCluster.clusterVersionOperator}
  ingressOperator: {in: 4.21+, of: HostedCluster.ingressOperator}
HostedCluster.ovnKubernetesConfig:
  (rules):
    - {never: [ipv4.internalTransitSwitchSubnet set, ipv4.internalJoinSubnet same-as ipv4.internalTransitSwitchSubnet]}
    - {in: 4.22+, never: ['old:mtu set', mtu not set]}
    - {in: 5.0+, never: [ipv6.internalTransitSwitchSubnet set, ipv6.internalJoinSubnet same-as ipv6.internalTransitSwitchSubnet]}
    - {in: 5.0+, never: ['old:ipv6 set', ipv6 not set]}
    - {in: 5.0+, never: ['old:ipv6.internalJoinSubnet set', ipv6.internalJoinSubnet not set]}
    - {in: 5.0+, never: ['old:ipv6.internalTransitSwitchSubnet set', ipv6.internalTransitSwitchSubnet not set]}
    - {in: 5.0+, never: ['old:v4InternalSubnet set', v4InternalSubnet not set]}
    - {in: 5.0+, never: ['old:v6InternalSubnet set', v6InternalSubnet not set]}
  ipv4: {of: HostedCluster.ipv4, min: 1}
  ipv6: {in: 5.0+, of: HostedCluster.ipv6, min: 1}
  mtu: {in: 4.22+, is: int, min: 576, max: 9216, rules: [{check: never-changes}]}
  v4InternalSubnet: {in: 5.0+, is: text, min: 9, max: 18, rules: [{check: never-changes}, {never: [./family not is 4]}, {never: [. not form cidr]}, {never: [./prefix above 30]}, {check: usable-ipv4-network}]}
  v6InternalSubnet: {in: 5.0+, is: text, min: 4, max: 48, rules: [{check: never-changes}, {never: [./family not is 6]}, {never: [. not form cidr]}, {never: [./prefix above 125]}]}
HostedCluster.persistentVolume:
  storageClassName: {is: text, min: 1, max: 253, rules: [{never: ['. not matches ^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$']}]}
HostedCluster.persistentVolume2:
  size: {is: int-or-text, default: 8Gi, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$', rules: [{check: never-changes}]}
  storageClassName:
    - {in: 4.18-4.19, is: text, rules: [{check: never-changes}]}
    - {in: 4.20+, is: text, max: 255, rules: [{check: never-changes}]}
HostedCluster.platform:
  agent: {of: HostedCluster.agent}
  aws: {of: HostedCluster.aws4}
  azure: {of: HostedCluster.azure2}
  gcp: {in: 4.21+ preview, of: HostedCluster.gcp2}
  ibmcloud: {of: HostedCluster.ibmcloud}
  kubevirt: {of: HostedCluster.kubevirt}
  openstack: {in: 4.18+ preview, of: HostedCluster.openstack2}
  powervs: {of: HostedCluster.powervs}
  type:
    - {in: 4.18-4.19 preview, is: text, required: true, values: [AWS, Azure, IBMCloud, KubeVirt, Agent, PowerVS, None, OpenStack], rules: [{check: never-changes}]}
    - {in: 4.18-4.19 stable, is: text, required: true, values: [AWS, Azure, IBMCloud, KubeVirt, Agent, PowerVS, None], rules: [{check: never-changes}]}
    - {in: 4.20 preview, is: text, required: true, values: [AWS, Azure, IBMCloud, KubeVirt, Agent, PowerVS, None, OpenStack], max: 100, rules: [{check: never-changes}]}
    - {in: 4.20+ stable, is: text, required: true, values: [AWS, Azure, IBMCloud, KubeVirt, Agent, PowerVS, None], max: 100, rules: [{check: never-changes}]}
    - {in: 4.21+ preview, is: text, required: true, values: [AWS, Azure, IBMCloud, KubeVirt, Agent, PowerVS, None, OpenStack, GCP], max: 100, rules: [{check: never-changes}]}
HostedCluster.platform2:
  aws: {of: HostedCluster.aws6}
HostedCluster.powervs:
  accountID:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  cisInstanceCRN:
    - {in: 4.18-4.19, is: text, required: true, pattern: '^crn:'}
    - {in: 4.20+, is: text, required: true, max: 255, pattern: '^crn:'}
  imageRegistryOperatorCloudCreds: {of: monitoring.coreos.com/Alertmanager.imagePullSecrets, required: true, atomic: true}
  ingressOperatorCloudCreds: {of: monitoring.coreos.com/Alertmanager.imagePullSecrets, required: true, atomic: true}
  kubeCloudControllerCreds: {of: monitoring.coreos.com/Alertmanager.imagePullSecrets, required: true, atomic: true}
  nodePoolManagementCreds: {of: monitoring.coreos.com/Alertmanager.imagePullSecrets, required: true, atomic: true}
  region:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  resourceGroup:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  serviceInstanceID:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  storageOperatorCloudCreds: {of: monitoring.coreos.com/Alertmanager.imagePullSecrets, required: true, atomic: true}
  subnet: {of: HostedCluster.subnet2, required: true}
  vpc: {of: HostedCluster.vpc, required: true}
  zone:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
HostedCluster.private:
  (rules):
    - {never: ['old:type set', 'type not same-as old:type']}
    - {never: [type is PrivateLink, privateLink not set]}
    - {never: [type not is PrivateLink, privateLink set]}
    - {never: [type is Swift, swift not set]}
    - {never: [type not is Swift, swift set]}
  privateLink: {of: HostedCluster.privateLink, min: 1}
  swift: {of: HostedCluster.swift}
  type: {is: text, required: true, values: [PrivateLink, Swift]}
HostedCluster.privateLink:
  additionalAllowedSubscriptions: {is: list, unique: true, min: 1, max: 50, items: {is: text, min: 36, max: 36, rules: [{never: ['. not matches ^[0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12}$']}]}}
  natSubnetID: {is: text, min: 1, max: 355, rules: [{check: never-changes}, {never: ['. not matches ^/subscriptions/[^/]+/resourceGroups/[^/]+/providers/Microsoft\.Network/virtualNetworks/[^/]+/subnets/[^/]+$']}]}
HostedCluster.providerParameters:
  (rules):
    - {never: [type not is OpenStack, openstack set]}
  aws: {of: HostedCluster.aws3}
  gcp: {of: HostedCluster.gcp}
  ibm: {of: HostedCluster.ibm}
  openstack: {of: HostedCluster.openstack}
  type: {is: text, required: true, values: [AWS, Azure, BareMetal, GCP, Nutanix, OpenStack, VSphere, IBM]}
HostedCluster.provisionerConfig:
  (rules):
    - {in: 4.22+, never: [name is Karpenter, karpenter not set]}
    - {in: 4.22+, never: [name not is Karpenter, karpenter set]}
  karpenter: {of: HostedCluster.karpenter}
  name:
    - {in: 4.19-4.21, is: text, required: true, openapi: {allOf: [{enum: [Karpenter]}, {enum: [Karpenter]}]}}
    - {in: 4.22+, is: text, required: true, values: [Karpenter]}
HostedCluster.registrySources:
  (rules):
    - {in: 4.19+, check: allow-or-block}
  allowedRegistries:
    - {in: 4.18-4.22, is: list, items: {is: text}}
    - {in: 5.0+, is: list, max: 1024, items: {is: text, min: 1, max: 256, rules: [{check: registry}]}}
  blockedRegistries:
    - {in: 4.18-4.22, is: list, items: {is: text}}
    - {in: 5.0+, is: list, max: 1024, items: {is: text, min: 1, max: 256, rules: [{check: registry}]}}
  containerRuntimeSearchRegistries: {is: list, unique: true, min: 1, items: {is: text}}
  insecureRegistries:
    - {in: 4.18-4.22, is: list, items: {is: text}}
    - {in: 5.0+, is: list, max: 1024, items: {is: text, min: 1, max: 256, rules: [{check: registry}]}}
HostedCluster.resourceLabels:
  key:
    - {in: '4.21', is: text, required: true, min: 1, max: 63, pattern: '^[a-z]([-a-z0-9]{0,61}[a-z0-9])?$', rules: [{never: [. starts goog]}]}
    - {in: 4.22+, is: text, required: true, min: 1, max: 63, rules: [{never: ['. not matches ^[a-z]([_a-z0-9-]{0,61}[a-z0-9])?$']}, {never: [. starts goog]}]}
  value:
    - {in: '4.21', is: text, min: 0, max: 63, pattern: '^$|^[a-z]([-a-z0-9]{0,61}[a-z0-9])?$'}
    - {in: 4.22+, is: text, required: true, min: 0, max: 63, rules: [{never: ['. not matches ^$|^[a-z]([_a-z0-9-]{0,61}[a-z0-9])?$']}]}
HostedCluster.resourceTags:
  key: {is: text, required: true, min: 1, max: 128, pattern: '^[0-9A-Za-z_.:/=+-@]+$'}
  value: {is: text, required: true, min: 1, max: 256, pattern: '^[0-9A-Za-z_.:/=+-@]+$'}
HostedCluster.resources:
  apiGroup: {is: text, required: true, min: 0, max: 253, rules: [{never: ['. not is ""', '. not matches ^[a-z0-9]([a-z0-9-]*[a-z0-9])?([.][a-z0-9]([a-z0-9-]*[a-z0-9])?)*$']}]}
  resource: {is: text, required: true, min: 1, max: 63, rules: [{never: ['. not matches ^[a-z0-9]([a-z0-9-]*[a-z0-9])?$']}]}
HostedCluster.risks:
  conditions: {in: 4.22+ CustomNoUpgrade, is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  matchingRules: {is: list, of: config.openshift.io/ClusterVersion.matchingRules, items: {}}
  message: {is: text}
  name: {is: text}
  url: {is: text}
HostedCluster.rolesRef:
  controlPlaneOperatorARN:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 2048}
  imageRegistryARN:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 2048}
  ingressARN:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 2048}
  kubeCloudControllerARN:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 2048}
  networkARN:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 2048}
  nodePoolManagementARN:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 2048}
  storageARN:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 2048}
HostedCluster.rolesRef2:
  controlPlaneARN:
    - {in: 4.18-4.19, is: text, required: true, pattern: '^arn:(aws|aws-cn|aws-us-gov):iam::[0-9]{12}:role\/.*$'}
    - {in: 4.20+, is: text, required: true, max: 2048, pattern: '^arn:(aws|aws-cn|aws-us-gov):iam::[0-9]{12}:role\/.*$'}
  ingressARN:
    - {in: 4.18-4.19, is: text, required: true, pattern: '^arn:(aws|aws-cn|aws-us-gov):iam::[0-9]{12}:role\/.*$'}
    - {in: 4.20+, is: text, required: true, max: 2048, pattern: '^arn:(aws|aws-cn|aws-us-gov):iam::[0-9]{12}:role\/.*$'}
HostedCluster.scaleDown:
  delayAfterAddSeconds: {is: int, min: 0, max: 86400}
  delayAfterDeleteSeconds: {is: int, min: 0, max: 86400}
  delayAfterFailureSeconds: {is: int, min: 0, max: 86400}
  unneededDurationSeconds: {is: int, min: 0, max: 86400}
  utilizationThresholdPercent: {is: int, min: 0, max: 100}
HostedCluster.scheduler:
  defaultNodeSelector: {is: text}
  mastersSchedulable: {is: flag}
  policy: {of: operators.coreos.com/ClusterServiceVersion.os}
  profile: {is: text, values: ['', LowNodeUtilization, HighNodeUtilization, NoScoring]}
  profileCustomizations: {of: config.openshift.io/Scheduler.profileCustomizations}
HostedCluster.scheduling:
  nodeSelector: {min: 1, max: 16, entries: {is: text}}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, min: 1, max: 16, items: {}}
HostedCluster.secretEncryption:
  aescbc: {of: HostedCluster.aescbc}
  kms: {of: HostedCluster.kms2}
  type: {is: text, required: true, values: [kms, aescbc]}
HostedCluster.secretEncryption2:
  activeKey: {of: HostedCluster.activeKey3}
  history: {is: list, of: HostedCluster.history2, items: {}}
  targetKey: {of: HostedCluster.activeKey3}
HostedCluster.serviceAccountsEmails:
  cloudController: {in: 4.22+, is: text, required: true, min: 37, max: 85, rules: [{check: never-changes}, {never: ['. not matches ^[a-z][a-z0-9-]{4,28}[a-z0-9]@[a-z][a-z0-9-]{4,28}[a-z0-9]\.iam\.gserviceaccount\.com$']}]}
  controlPlane:
    - {in: '4.21', is: text, required: true, min: 38, max: 100, pattern: '^[a-z][a-z0-9-]{4,28}[a-z0-9]@[a-z][a-z0-9-]{4,28}[a-z0-9]\.iam\.gserviceaccount\.com$', rules: [{check: never-changes}]}
    - {in: 4.22+, is: text, required: true, min: 37, max: 85, rules: [{check: never-changes}, {never: ['. not matches ^[a-z][a-z0-9-]{4,28}[a-z0-9]@[a-z][a-z0-9-]{4,28}[a-z0-9]\.iam\.gserviceaccount\.com$']}]}
  imageRegistry: {in: 4.22+, is: text, required: true, min: 37, max: 85, rules: [{check: never-changes}, {never: ['. not matches ^[a-z][a-z0-9-]{4,28}[a-z0-9]@[a-z][a-z0-9-]{4,28}[a-z0-9]\.iam\.gserviceaccount\.com$']}]}
  network: {in: 5.0+, is: text, required: true, min: 37, max: 85, rules: [{check: never-changes}, {never: ['. not matches ^[a-z][a-z0-9-]{4,28}[a-z0-9]@[a-z][a-z0-9-]{4,28}[a-z0-9]\.iam\.gserviceaccount\.com$']}]}
  nodePool:
    - {in: '4.21', is: text, required: true, min: 38, max: 100, pattern: '^[a-z][a-z0-9-]{4,28}[a-z0-9]@[a-z][a-z0-9-]{4,28}[a-z0-9]\.iam\.gserviceaccount\.com$', rules: [{check: never-changes}]}
    - {in: 4.22+, is: text, required: true, min: 37, max: 85, rules: [{check: never-changes}, {never: ['. not matches ^[a-z][a-z0-9-]{4,28}[a-z0-9]@[a-z][a-z0-9-]{4,28}[a-z0-9]\.iam\.gserviceaccount\.com$']}]}
  storage: {in: 4.22+, is: text, required: true, min: 37, max: 85, rules: [{check: never-changes}, {never: ['. not matches ^[a-z][a-z0-9-]{4,28}[a-z0-9]@[a-z][a-z0-9-]{4,28}[a-z0-9]\.iam\.gserviceaccount\.com$']}]}
HostedCluster.serviceEndpoints:
  name:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  url:
    - {in: 4.18-4.19, is: text, required: true, pattern: '^https://'}
    - {in: 4.20+, is: text, required: true, max: 2048, pattern: '^https://'}
HostedCluster.servicePublishingStrategy:
  (rules):
    - {never: [type is NodePort, nodePort not set]}
    - {never: [type not is NodePort, nodePort set]}
    - {never: [type is Route, nodePort set]}
    - {never: [type is Route, loadBalancer set]}
    - {never: [type not is Route, route set]}
    - {never: [type is LoadBalancer, nodePort set]}
    - {never: [type is LoadBalancer, route set]}
    - {never: [type not is LoadBalancer, loadBalancer set]}
    - {never: [type is None, nodePort set]}
    - {never: [type is None, route set]}
    - {never: [type is None, loadBalancer set]}
    - {never: [type is S3, nodePort set]}
    - {never: [type is S3, route set]}
    - {never: [type is S3, loadBalancer set]}
  loadBalancer: {of: HostedCluster.loadBalancer2}
  nodePort: {of: HostedCluster.nodePort}
  route: {of: HostedCluster.loadBalancer2}
  type: {is: text, required: true, values: [LoadBalancer, NodePort, Route, None, S3]}
HostedCluster.services:
  service: {is: text, required: true, values: [APIServer, OAuthServer, OIDC, Konnectivity, Ignition, OVNSbDb]}
  servicePublishingStrategy: {of: HostedCluster.servicePublishingStrategy, required: true}
HostedCluster.shards:
  (rules):
    - {never: ['old:storage set', storage not set]}
    - {never: ['old:storage not set', storage set]}
  name: {is: text, required: true, min: 1, max: 48, rules: [{never: ['. not matches ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$']}, {check: never-changes}]}
  replicas: {is: int, required: true, values: [1, 3], min: 1, rules: [{check: never-changes}]}
  resources: {is: list, of: HostedCluster.resources, required: true, unique: [apiGroup, resource], min: 1, max: 20, rules: [{check: never-changes}], items: {}}
  scheduling: {of: HostedCluster.scheduling, min: 1}
  storage: {of: HostedCluster.storage}
HostedCluster.shards2:
  endpoint: {is: text, required: true, min: 1, max: 267, rules: [{never: [./scheme not is https]}, {check: never-changes}]}
  name: {is: text, required: true, min: 1, max: 48, rules: [{never: ['. not matches ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$']}, {check: never-changes}]}
  resources: {is: list, of: HostedCluster.resources, required: true, unique: [apiGroup, resource], min: 1, max: 20, rules: [{check: never-changes}], items: {}}
HostedCluster.sharedVPC:
  localZoneID: {is: text, required: true, max: 32}
  rolesRef: {of: HostedCluster.rolesRef2, required: true}
HostedCluster.spec:
  (rules):
    - {never: [platform.type is IBMCloud, services/size below 3]}
    - {never: [platform.type not is IBMCloud, services/size below 4]}
    - {check: services-stay}
    - {in: 4.18-4.20, check: azure-api-named-route}
    - {in: 4.18-4.20, check: azure-oauth-named-route}
    - {in: 4.18-4.20, check: azure-konnectivity-named-route}
    - {in: 4.18-4.20, check: azure-ignition-named-route}
    - {never: [issuerURL not set, serviceAccountSigningKey set]}
    - {in: '4.18', check: distinct-networks-unless-ibm}
    - {in: 4.20-4.22, check: api-host-beside-named-certificates}
    - {in: 4.20+, never: [operatorConfiguration.clusterNetworkOperator.disableMultiNetwork is true, networking.networkType not is Other]}
    - {in: 4.20+, never: [networking.networkType not is OVNKubernetes, operatorConfiguration.clusterNetworkOperator.ovnKubernetesConfig set]}
    - {in: '4.21', check: azure-oauth-route}
    - {in: 4.21+, check: azure-konnectivity-route}
    - {in: 4.21+, check: azure-ignition-route}
    - {in: 4.22+, check: azure-oauth-with-managed-identities}
    - {in: 4.22+, check: azure-oauth-with-workload-identities}
    - {in: 4.22+, never: ['old:secretEncryption set', secretEncryption not set]}
    - {in: 5.0+, check: api-host-without-named-certificate}
  additionalTrustBundle: {of: monitoring.coreos.com/Alertmanager.imagePullSecrets, atomic: true}
  auditWebhook: {of: monitoring.coreos.com/Alertmanager.imagePullSecrets, atomic: true}
  autoNode: {in: [4.19-4.22 preview, 5.0+], of: HostedCluster.autoNode}
  autoscaling: {of: HostedCluster.autoscaling}
  capabilities: {of: HostedCluster.capabilities, default: {}}
  channel: {is: text, min: 1, max: 100}
  clusterID: {is: text, min: 36, max: 36, rules: [{never: ['. not matches [a-fA-F0-9]{8}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{4}-[a-fA-F0-9]{12}']}, {check: set-once}]}
  configuration: {of: HostedCluster.configuration}
  controlPlaneRelease: {of: HostedCluster.controlPlaneRelease}
  controllerAvailabilityPolicy:
    - {in: '4.18', is: text, default: HighlyAvailable, values: [HighlyAvailable, SingleReplica]}
    - {in: 4.19+, is: text, default: HighlyAvailable, values: [HighlyAvailable, SingleReplica], rules: [{check: never-changes}]}
  dns: {of: HostedCluster.dns}
  etcd: {of: HostedCluster.etcd, required: true, default: {managed: {storage: {persistentVolume: {size: 8Gi}, type: PersistentVolume}}, managementType: Managed}}
  fips: {is: flag, rules: [{check: never-changes}]}
  imageContentSources:
    - {in: 4.18-4.19, is: list, of: HostedCluster.imageContentSources, items: {}}
    - {in: 4.20+, is: list, of: HostedCluster.imageContentSources, max: 255, items: {}}
  infraID: {is: text, min: 1, max: 253, rules: [{never: ['. not matches ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$']}, {check: set-once}]}
  infrastructureAvailabilityPolicy: {is: text, default: SingleReplica, values: [HighlyAvailable, SingleReplica]}
  issuerURL:
    - {in: 4.18-4.19, is: text, default: 'https://kubernetes.default.svc', rules: [{check: never-changes}, {never: [. not form url]}]}
    - {in: 4.20+, is: text, default: 'https://kubernetes.default.svc', max: 255, rules: [{check: never-changes}, {never: [. not form url]}]}
  kubeAPIServerDNSName: {in: 4.19+, is: text, max: 253, rules: [{never: ['. not is ""', '. not matches ^(?:(?:[a-zA-Z0-9-]+\.)+[a-zA-Z]{2,}|[a-zA-Z0-9-]+)$']}]}
  labels: {in: [4.18 preview, 4.19+], max: 20, entries: {is: text}}
  monitoring: {in: 4.22+, of: HostedCluster.monitoring, min: 1}
  networking: {of: HostedCluster.networking, required: true, default: {clusterNetwork: [{cidr: 10.132.0.0/14}], networkType: OVNKubernetes, serviceNetwork: [{cidr: 172.31.0.0/16}]}}
  nodeSelector: {rules: [{never: [./size above 20]}], entries: {is: text}}
  olmCatalogPlacement: {is: text, default: management, values: [management, guest], rules: [{check: never-changes}]}
  operatorConfiguration: {in: [4.19 preview, 4.20+], of: HostedCluster.operatorConfiguration}
  pausedUntil: {is: text, min: 4, max: 35, rules: [{never: ['. not matches ^\d{4}-\d{2}-\d{2}T\d{2}:\d{2}:\d{2}.*$', . not is true, . not is false, . not is True, . not is False]}]}
  platform: {of: HostedCluster.platform, required: true}
  pullSecret: {of: monitoring.coreos.com/Alertmanager.imagePullSecrets, required: true, atomic: true}
  release: {of: HostedCluster.controlPlaneRelease, required: true}
  secretEncryption: {of: HostedCluster.secretEncryption}
  serviceAccountSigningKey: {of: monitoring.coreos.com/Alertmanager.imagePullSecrets, atomic: true}
  services: {is: list, of: HostedCluster.services, required: true, max: 6, items: {}}
  sshKey: {of: monitoring.coreos.com/Alertmanager.imagePullSecrets, atomic: true}
  tolerations:
    - {in: 4.18-4.19, is: list, of: monitoring.coreos.com/Alertmanager.tolerations, items: {}}
    - {in: 4.20+, is: list, of: monitoring.coreos.com/Alertmanager.tolerations, max: 25, items: {}}
  updateService: {is: text, rules: [{never: [. not form url]}]}
HostedCluster.status:
  autoNode: {in: [4.22 preview, 5.0+], of: HostedCluster.autoNode2}
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  configuration: {in: 4.21+, of: HostedCluster.configuration2}
  controlPlaneEndpoint: {of: HostedCluster.controlPlaneEndpoint}
  controlPlaneVersion: {in: 4.20+, of: HostedCluster.controlPlaneVersion}
  customKubeconfig: {in: 4.19+, of: gateway.networking.k8s.io/GatewayClass.supportedFeatures}
  ignitionEndpoint: {is: text}
  kubeadminPassword: {of: gateway.networking.k8s.io/GatewayClass.supportedFeatures}
  kubeconfig: {of: gateway.networking.k8s.io/GatewayClass.supportedFeatures}
  lastSuccessfulEtcdBackupURL: {in: 4.22+ preview, is: text}
  oauthCallbackURLTemplate: {is: text}
  oldestKubeletVersion: {is: text}
  payloadArch: {is: text}
  platform: {of: HostedCluster.platform2}
  secretEncryption: {in: 4.22+, of: HostedCluster.secretEncryption2}
  version: {of: HostedCluster.version}
HostedCluster.storage:
  (rules):
    - {check: never-changes}
    - {never: [type not is PersistentVolume, persistentVolume set]}
  persistentVolume: {of: HostedCluster.persistentVolume, min: 1}
  type: {is: text, required: true, values: [PersistentVolume, EmptyDir]}
HostedCluster.storage2:
  (rules):
    - {in: 4.22+, never: [restoreSnapshotURL set, 'old:restoreSnapshotURL not set']}
    - {in: 4.22+, never: [restoreSnapshotURL not set, 'old:restoreSnapshotURL set']}
  persistentVolume: {of: HostedCluster.persistentVolume2}
  restoreSnapshotURL:
    - {in: 4.18-4.19, is: list, rules: [{never: [./size above 1]}], items: {is: text}}
    - {in: 4.20-4.21, is: list, unique: true, max: 1, rules: [{never: [./size above 1]}], items: {is: text, max: 1024}}
    - {in: 4.22+, is: list, unique: true, max: 1, rules: [{never: [./size above 1]}, {check: never-changes}, {check: snapshot-url}], items: {is: text, max: 1024}}
  type: {is: text, required: true, values: [PersistentVolume]}
HostedCluster.storageClassMapping:
  group:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  guestStorageClassName:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  infraStorageClassName:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
HostedCluster.storageDriver:
  (rules):
    - {check: never-changes}
  manual: {of: HostedCluster.manual}
  type: {is: text, default: Default, values: [None, Default, Manual], rules: [{check: never-changes}]}
HostedCluster.subnet:
  filters:
    - {in: 4.18-4.19, is: list, of: HostedCluster.filters, items: {}}
    - {in: 4.20+, is: list, of: HostedCluster.filters, max: 50, items: {}}
  id:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
HostedCluster.subnet2:
  id:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  name:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
HostedCluster.subnets:
  (rules):
    - {check: ten-subnets}
    - {never: [ids/size not above 0, names/size not above 0]}
  ids: {is: list, max: 10, rules: [{check: distinct-items}], items: {is: text, min: 24, max: 24, pattern: '^subnet-[0-9A-Za-z]+$'}}
  names: {is: list, max: 10, rules: [{check: distinct-items}], items: {is: text, min: 1, max: 256, rules: [{never: ['. contains ,']}, {never: [. starts subnet-]}]}}
HostedCluster.subnets2:
  filter: {of: HostedCluster.filter2, min: 1}
  id:
    - {in: 4.18-4.19, is: text, format: uuid}
    - {in: 4.20+, is: text, max: 36, format: uuid}
HostedCluster.swift:
  (rules):
    - {never: ['podNetworkInstance not same-as old:podNetworkInstance']}
  podNetworkInstance: {is: text, required: true, min: 1, max: 63, rules: [{never: ['. not matches ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$']}]}
HostedCluster.tls:
  clientSecret: {of: monitoring.coreos.com/Alertmanager.imagePullSecrets, required: true, atomic: true}
HostedCluster.tlsSecurityProfile:
  custom: {of: HostedCluster.custom, nullable: true}
  intermediate: {nullable: true}
  modern: {nullable: true}
  old: {nullable: true}
  type: {is: text, values: [Old, Intermediate, Modern, Custom]}
HostedCluster.uid:
  (rules):
    - {never: [claim set, expression set]}
    - {never: [claim not set, expression not set]}
  claim: {is: text, min: 1, max: 256}
  expression:
    - {in: 4.19-4.20, is: text, min: 1, max: 4096}
    - {in: 4.21+, is: text, min: 1, max: 1024}
HostedCluster.unmanaged:
  (rules):
    - {in: 5.0+ preview, never: ['old:shards set', shards not set]}
    - {in: 5.0+ preview, never: ['old:shards not set', shards set]}
  endpoint:
    - {in: 4.18-4.19, is: text, required: true, pattern: '^https://'}
    - {in: 4.20+, is: text, required: true, max: 255, pattern: '^https://'}
  shards: {in: 5.0+ preview, is: list, of: HostedCluster.shards2, unique: [name], min: 1, max: 10, rules: [{check: resource-in-one-shard}, {check: shards-stay}], items: {}}
  tls: {of: HostedCluster.tls, required: true}
HostedCluster.unmanaged2:
  credentials: {of: monitoring.coreos.com/Alertmanager.imagePullSecrets, required: true, atomic: true}
HostedCluster.username:
  (rules):
    - {never: [prefixPolicy is Prefix, prefix.prefixString/size not above 0]}
    - {never: [prefixPolicy not is Prefix, prefix set]}
    - {in: [4.22 preview, 5.0+], never: [claim set, expression set]}
    - {in: [4.22 preview, 5.0+], never: [claim not set, expression not set]}
    - {in: 4.22 stable, never: [claim not set]}
    - {in: 5.0+, never: [expression/size above 0, prefixPolicy is Prefix]}
  claim:
    - {in: 4.18-4.20, is: text, required: true}
    - {in: '4.21', is: text, required: true, min: 1, max: 256}
    - {in: 4.22+, is: text, min: 1, max: 256}
  expression: {in: [4.22 preview, 5.0+], is: text, min: 1, max: 1024}
  prefix: {of: config.openshift.io/Authentication.prefix}
  prefixPolicy: {is: text, values: ['', NoPrefix, Prefix]}
HostedCluster.version:
  availableUpdates: {is: list, of: HostedCluster.availableUpdates, nullable: true, items: {}}
  conditionalUpdates: {is: list, of: HostedCluster.conditionalUpdates, items: {}}
  desired: {of: HostedCluster.availableUpdates}
  history: {is: list, of: config.openshift.io/ClusterVersion.history, items: {}}
  observedGeneration: {is: int}
HostedCluster.volumeSnapshotClassMapping:
  group:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  guestVolumeSnapshotClassName:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  infraVolumeSnapshotClassName:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
HostedCluster.vpc:
  name:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  region:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  subnet:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  zone:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
HostedCluster.workloadIdentities:
  cloudProvider: {of: HostedCluster.cloudProvider2, required: true}
  controlPlaneOperator: {in: 4.22+, of: HostedCluster.cloudProvider2}
  disk: {of: HostedCluster.cloudProvider2, required: true}
  file: {of: HostedCluster.cloudProvider2, required: true}
  imageRegistry: {of: HostedCluster.cloudProvider2, required: true}
  ingress: {of: HostedCluster.cloudProvider2, required: true}
  network: {in: 4.21+, of: HostedCluster.cloudProvider2, required: true}
  nodePoolManagement: {of: HostedCluster.cloudProvider2, required: true}
HostedCluster.workloadIdentity:
  (rules):
    - {check: never-changes}
  poolID:
    - {in: '4.21', is: text, required: true, min: 4, max: 32, pattern: '^[a-z]([a-z0-9-]{2,30}[a-z0-9])$', rules: [{never: [. starts gcp-]}, {check: never-changes}]}
    - {in: 4.22+, is: text, required: true, min: 4, max: 32, rules: [{never: ['. not matches ^[a-z][a-z0-9-]{2,30}[a-z0-9]$']}, {never: [. starts gcp-]}, {check: never-changes}]}
  projectNumber:
    - {in: '4.21', is: text, required: true, min: 1, max: 25, pattern: '^[0-9]+$', rules: [{check: never-changes}]}
    - {in: 4.22+, is: text, required: true, min: 1, max: 25, rules: [{never: ['. not matches ^[0-9]+$']}, {check: never-changes}]}
  providerID:
    - {in: '4.21', is: text, required: true, min: 4, max: 32, pattern: '^[a-z]([a-z0-9-]{2,30}[a-z0-9])$', rules: [{never: [. starts gcp-]}, {check: never-changes}]}
    - {in: 4.22+, is: text, required: true, min: 4, max: 32, rules: [{never: ['. not matches ^[a-z][a-z0-9-]{2,30}[a-z0-9]$']}, {never: [. starts gcp-]}, {check: never-changes}]}
  serviceAccountsEmails: {of: HostedCluster.serviceAccountsEmails, required: true}
NodePool:
  spec: {of: NodePool.spec}
  status: {of: NodePool.status}
NodePool.additionalNetworks:
  name:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
NodePool.additionalPorts:
  allowedAddressPairs:
    - {in: 4.18-4.19, is: list, of: NodePool.allowedAddressPairs, items: {}}
    - {in: 4.20+, is: list, of: NodePool.allowedAddressPairs, max: 10, items: {}}
  description:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  network: {of: HostedCluster.externalNetwork, min: 1, max: 1}
  portSecurityPolicy: {is: text, values: [Enabled, Disabled, '']}
  vnicType:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
NodePool.agent:
  agentLabelSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
NodePool.allowedAddressPairs:
  ipAddress:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
NodePool.autoScaling:
  (rules):
    - {never: [min more-than max]}
  max: {is: int, required: true, min: 1}
  min:
    - {in: 4.18-4.21, is: int, required: true, min: 1}
    - {in: 4.22+, is: int, required: true, min: 0}
NodePool.aws:
  ami:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  imageType: {in: 4.21+, is: text, values: [Windows, Linux]}
  instanceProfile:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  instanceType:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  placement: {of: NodePool.placement}
  resourceTags: {is: list, of: HostedCluster.resourceTags, max: 25, items: {}}
  rootVolume: {of: NodePool.rootVolume}
  securityGroups:
    - {in: 4.18-4.19, is: list, of: HostedCluster.subnet, items: {}}
    - {in: 4.20+, is: list, of: HostedCluster.subnet, max: 50, items: {}}
  subnet: {of: NodePool.subnet, required: true}
NodePool.azure:
  availabilityZone:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255, rules: [{never: [. not is 1, . not is 2, . not is 3]}]}
  diagnostics: {of: NodePool.diagnostics}
  encryptionAtHost: {is: text, default: Enabled, values: [Enabled, Disabled]}
  image: {of: NodePool.image, required: true}
  machineIdentityID: {in: '4.18', is: text}
  osDisk: {of: NodePool.osDisk, required: true}
  subnetID:
    - {in: 4.18-4.19, is: text, required: true, min: 1, max: 355, rules: [{check: azure-subnet-id}, {check: azure-group-name}, {check: azure-group-ending}, {check: azure-network-name}, {check: azure-network-ending}, {check: azure-subnet-name}, {check: azure-subnet-ending}, {check: never-changes}]}
    - {in: 4.20+, is: text, required: true, min: 1, max: 355, rules: [{check: azure-subnet-id}, {check: azure-subscription}, {check: azure-group-name}, {check: azure-group-ending}, {check: azure-network-name}, {check: azure-network-ending}, {check: azure-subnet-name}, {check: azure-subnet-ending}, {check: never-changes}]}
  vmSize:
    - {in: 4.18-4.19, is: text, required: true, pattern: '^(Standard_|Basic_)?[A-Z]+[0-9]+(-[0-9]+)?[abdilmptsCNP]*(_[A-Z]*[0-9]+[A-Z]*)?(_v[0-9]+)?$'}
    - {in: 4.20+, is: text, required: true, max: 255, pattern: '^(Standard_|Basic_)?[A-Z]+[0-9]+(-[0-9]+)?[abdilmptsCNP]*(_[A-Z]*[0-9]+[A-Z]*)?(_v[0-9]+)?$'}
NodePool.azureMarketplace:
  (rules):
    - {in: 4.21+, never: [imageGeneration not set, publisher not set]}
    - {in: 4.21+, never: [imageGeneration not set, offer not set]}
    - {in: 4.21+, never: [imageGeneration not set, sku not set]}
    - {in: 4.21+, never: [imageGeneration not set, version not set]}
    - {in: 4.21+, check: marketplace-image-whole}
  imageGeneration: {in: 4.21+, is: text, default: Gen2, values: [Gen1, Gen2]}
  offer:
    - {in: 4.18-4.19, is: text, required: true, min: 1}
    - {in: '4.20', is: text, required: true, min: 1, max: 255}
    - {in: 4.21+, is: text, min: 1, max: 255}
  publisher:
    - {in: 4.18-4.20, is: text, required: true, min: 3, max: 50, pattern: '^[a-z0-9][a-z0-9-_]{2,49}$'}
    - {in: 4.21+, is: text, min: 3, max: 50, pattern: '^[a-z0-9][a-z0-9-_]{2,49}$'}
  sku:
    - {in: 4.18-4.19, is: text, required: true, min: 1, pattern: '^[a-z0-9-_]+$'}
    - {in: '4.20', is: text, required: true, min: 1, max: 255, pattern: '^[a-z0-9-_]+$'}
    - {in: 4.21+, is: text, min: 1, max: 255, pattern: '^[a-z0-9-_]+$'}
  version:
    - {in: 4.18-4.20, is: text, required: true, min: 1, max: 32, pattern: '^[0-9]+\.[0-9]+\.[0-9]+$|^latest$'}
    - {in: 4.21+, is: text, min: 1, max: 32, pattern: '^[0-9]+\.[0-9]+\.[0-9]+$|^latest$'}
NodePool.bootDisk:
  diskSizeGB: {is: int, default: 64, min: 20, max: 65536}
  diskType: {is: text, default: pd-balanced, values: [pd-standard, pd-ssd, pd-balanced]}
  encryptionKey: {of: NodePool.encryptionKey}
NodePool.cacheStrategy:
  type: {is: text, required: true, default: None, values: [None, PVC]}
NodePool.capacityReservation:
  (rules):
    - {in: 4.20+, never: [id set, preference is Open]}
    - {in: 4.20+, never: [id set, preference is None]}
    - {in: 4.20+, never: [marketType is CapacityBlocks, id not set]}
  id:
    - {in: '4.19', is: text, required: true, rules: [{never: [. not starts cr-]}]}
    - {in: 4.20+, is: text, max: 20, rules: [{never: ['. not matches ^cr-[a-f0-9]{17}$']}]}
  marketType:
    - {in: '4.19', is: text, default: CapacityBlocks, values: [On-demand, CapacityBlocks]}
    - {in: 4.20+, is: text, values: [OnDemand, CapacityBlocks]}
  preference: {in: 4.20+, is: text, values: ['', None, CapacityReservationsOnly, Open]}
NodePool.compute:
  cores:
    - {in: 4.18-4.19, is: int, default: 2}
    - {in: 4.20+, is: int, min: 1}
  memory: {is: int-or-text, default: 8Gi, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}
  qosClass: {is: text, default: Burstable, values: [Burstable, Guaranteed]}
NodePool.conditions:
  lastTransitionTime: {is: text}
  message: {is: text}
  observedGeneration: {is: int}
  reason: {is: text}
  severity: {is: text}
  status: {is: text}
  type: {is: text}
NodePool.credentials:
  infraKubeConfigSecret: {of: config.openshift.io/Infrastructure.cloudConfig}
  infraNamespace: {is: text}
NodePool.diagnostics:
  (rules):
    - {never: [storageAccountType is UserManaged, userManaged not set]}
    - {never: [storageAccountType not is UserManaged, userManaged set]}
  storageAccountType:
    - {in: 4.18-4.21, is: text, default: Disabled, openapi: {allOf: [{enum: [Managed, UserManaged, Disabled]}, {enum: [Managed, UserManaged, Disabled]}]}}
    - {in: 4.22+, is: text, default: Disabled, values: [Managed, UserManaged, Disabled]}
  userManaged: {of: NodePool.userManaged}
NodePool.diskImage:
  containerDiskImage:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 2048}
NodePool.encryptionKey:
  kmsKeyName: {is: text, required: true, min: 1, max: 2048, rules: [{never: ['. not matches ^projects/[a-z][a-z0-9-]{4,28}[a-z0-9]/locations/[a-z0-9-]+/keyRings/[a-zA-Z0-9_-]+/cryptoKeys/[a-zA-Z0-9_-]+$']}]}
NodePool.gcp:
  (rules):
    - {never: [onHostMaintenance set, provisioningModel set, provisioningModel not is Standard, onHostMaintenance not is TERMINATE]}
  bootDisk: {of: NodePool.bootDisk}
  image: {is: text, min: 1, max: 2048}
  machineType: {is: text, required: true, min: 1, max: 255, rules: [{check: aws-region}]}
  networkTags: {is: list, unique: true, min: 1, max: 64, items: {is: text, min: 1, max: 63, rules: [{never: ['. not matches ^[a-z]([-a-z0-9]*[a-z0-9])?$']}]}}
  onHostMaintenance: {is: text, values: [MIGRATE, TERMINATE]}
  provisioningModel: {is: text, default: Standard, values: [Standard, Spot, Preemptible]}
  resourceLabels: {is: list, of: NodePool.resourceLabels, unique: [key], min: 1, max: 60, items: {}}
  serviceAccount: {of: NodePool.serviceAccount}
  subnet: {is: text, required: true, min: 1, max: 63, rules: [{never: ['. not matches ^[a-z]([-a-z0-9]*[a-z0-9])?$']}]}
  zone: {is: text, required: true, min: 1, max: 63, rules: [{never: ['. not matches ^[a-z]+(?:-[a-z0-9]+)*-[a-z]$']}]}
NodePool.hostDevices:
  count:
    - {in: 4.18-4.19, is: int, default: 1, min: 1}
    - {in: 4.20+, is: int, default: 1, min: 1, max: 2147483647}
  deviceName:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
NodePool.image:
  (rules):
    - {never: [type is ImageID, imageID not set]}
    - {never: [type not is ImageID, imageID set]}
    - {in: 4.18-4.20, never: [type is AzureMarketplace, azureMarketplace not set]}
    - {never: [type not is AzureMarketplace, azureMarketplace set]}
  azureMarketplace:
    - {in: 4.18-4.20, of: NodePool.azureMarketplace}
    - {in: 4.21+, of: NodePool.azureMarketplace, min: 1}
  imageID:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  type: {is: text, required: true, values: [ImageID, AzureMarketplace]}
NodePool.kubeVirt:
  cacheName: {is: text}
  credentials: {of: NodePool.credentials}
NodePool.kubevirt:
  additionalNetworks:
    - {in: 4.18-4.19, is: list, of: NodePool.additionalNetworks, items: {}}
    - {in: 4.20+, is: list, of: NodePool.additionalNetworks, max: 20, items: {}}
  attachDefaultNetwork: {is: flag, default: true}
  compute: {of: NodePool.compute, default: {cores: 2, memory: 8Gi}}
  hostDevices:
    - {in: 4.18-4.19, is: list, of: NodePool.hostDevices, items: {}}
    - {in: 4.20+, is: list, of: NodePool.hostDevices, max: 10, items: {}}
  networkInterfaceMultiqueue: {is: text, default: Enable, values: [Enable, Disable]}
  nodeSelector: {entries: {is: text}}
  rootVolume: {of: NodePool.rootVolume2, required: true, default: {persistent: {size: 32Gi}, type: Persistent}}
NodePool.management:
  (rules):
    - {never: [inPlace set, upgradeType not is InPlace]}
  autoRepair: {is: flag, default: false}
  inPlace: {of: monitoring.coreos.com/Alertmanager.rollingUpdate}
  replace: {of: NodePool.replace, default: {rollingUpdate: {maxSurge: 1, maxUnavailable: 0}, strategy: RollingUpdate}}
  upgradeType: {is: text, required: true, values: [Replace, InPlace], rules: [{check: never-changes}]}
NodePool.nodeVersions:
  kubeletVersion: {is: text}
  ocpVersion: {is: text}
  readyNodeCount: {is: int}
  unreadyNodeCount: {is: int}
NodePool.nodesInfo:
  nodeVersions: {is: list, of: NodePool.nodeVersions, items: {}}
NodePool.openstack:
  additionalPorts:
    - {in: 4.18-4.19, is: list, of: NodePool.additionalPorts, items: {}}
    - {in: 4.20+, is: list, of: NodePool.additionalPorts, max: 10, items: {}}
  availabilityZone: {is: text, min: 1, max: 63, pattern: '^[^: ]*$'}
  flavor:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
  imageName:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
NodePool.osDisk:
  (rules):
    - {in: 4.18-4.21, never: [diskStorageAccountType is UltraSSD_LRS, sizeGiB above 32767]}
    - {in: 4.18-4.21, never: [diskStorageAccountType is UltraSSD_LRS, sizeGiB not set]}
  diskStorageAccountType:
    - {in: 4.18-4.21, is: text, values: [Premium_LRS, PremiumV2_LRS, Standard_LRS, StandardSSD_LRS, UltraSSD_LRS]}
    - {in: 4.22+, is: text, values: [Premium_LRS, PremiumV2_LRS, Standard_LRS, StandardSSD_LRS]}
  encryptionSetID:
    - {in: 4.18-4.19, is: text, max: 285, rules: [{check: azure-encryption-set-id}, {check: azure-group-name}, {check: azure-group-ending}, {check: azure-encryption-set-name}]}
    - {in: 4.20+, is: text, min: 1, max: 285, rules: [{check: azure-encryption-set-id}, {check: azure-subscription}, {check: azure-group-name}, {check: azure-group-ending}, {check: azure-encryption-set-name}]}
  persistence: {is: text, values: [Persistent, Ephemeral]}
  sizeGiB:
    - {in: 4.18-4.21, is: int, min: 16, max: 65536}
    - {in: 4.22+, is: int, min: 16, max: 32767}
NodePool.osImageStream:
  (rules):
    - {never: ['old:name is rhel-10', name not set]}
    - {never: ['old:name is rhel-10', name is rhel-9]}
  name: {is: text, required: true, values: [rhel-9, rhel-10]}
NodePool.persistent:
  accessModes:
    - {in: 4.18-4.19, is: list, items: {is: text, values: [ReadWriteOnce, ReadWriteMany, ReadOnly, ReadWriteOncePod]}}
    - {in: 4.20+, is: list, max: 10, items: {is: text, values: [ReadWriteOnce, ReadWriteMany, ReadOnly, ReadWriteOncePod]}}
  size: {is: int-or-text, default: 32Gi, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}
  storageClass:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
  volumeMode: {is: text, values: [Filesystem, Block]}
NodePool.placement:
  (rules):
    - {in: 4.20+, never: [tenancy is host, capacityReservation set]}
    - {in: 4.22+, never: [marketType is Spot, capacityReservation set]}
    - {in: 4.22+, never: [marketType is Spot, tenancy set, tenancy not is default]}
    - {in: 4.22+, never: [marketType is CapacityBlocks, capacityReservation not set]}
    - {in: 4.22+, never: [spot set, marketType not is Spot]}
  capacityReservation: {in: [4.19 preview, 4.20+], of: NodePool.capacityReservation}
  marketType: {in: 4.22+, is: text, values: ['', OnDemand, Spot, CapacityBlocks]}
  spot: {in: 4.22+, of: NodePool.spot}
  tenancy: {is: text, values: [default, dedicated, host]}
NodePool.platform:
  agent: {of: NodePool.agent}
  aws: {of: NodePool.aws}
  azure: {of: NodePool.azure}
  gcp: {in: 4.22+ preview, of: NodePool.gcp}
  ibmcloud: {of: HostedCluster.ibmcloud}
  kubevirt: {of: NodePool.kubevirt}
  openstack: {in: 4.18+ preview, of: NodePool.openstack}
  powervs: {of: NodePool.powervs}
  type:
    - {in: 4.18-4.19 preview, is: text, required: true, values: [AWS, Azure, IBMCloud, KubeVirt, Agent, PowerVS, None, OpenStack], rules: [{check: never-changes}]}
    - {in: 4.18-4.19 stable, is: text, required: true, values: [AWS, Azure, IBMCloud, KubeVirt, Agent, PowerVS, None], rules: [{check: never-changes}]}
    - {in: 4.20-4.21 preview, is: text, required: true, values: [AWS, Azure, IBMCloud, KubeVirt, Agent, PowerVS, None, OpenStack], max: 100, rules: [{check: never-changes}]}
    - {in: 4.20+ stable, is: text, required: true, values: [AWS, Azure, IBMCloud, KubeVirt, Agent, PowerVS, None], max: 100, rules: [{check: never-changes}]}
    - {in: 4.22+ preview, is: text, required: true, values: [AWS, Azure, IBMCloud, KubeVirt, Agent, PowerVS, None, OpenStack, GCP], max: 100, rules: [{check: never-changes}]}
NodePool.platform2:
  kubeVirt: {of: NodePool.kubeVirt}
NodePool.powervs:
  image: {of: HostedCluster.subnet2}
  imageDeletePolicy: {is: text, default: delete, values: [delete, retain]}
  memoryGiB: {is: int, default: 32}
  processorType: {is: text, default: shared, values: [dedicated, shared, capped]}
  processors: {is: int-or-text, default: '0.5'}
  storageType: {is: text, default: tier1, values: [tier1, tier3]}
  systemType:
    - {in: 4.18-4.19, is: text, default: s922}
    - {in: 4.20+, is: text, default: s922, max: 255}
NodePool.replace:
  (rules):
    - {never: [rollingUpdate set, strategy not is RollingUpdate]}
  rollingUpdate: {of: operators.coreos.com/ClusterServiceVersion.rollingUpdate}
  strategy: {is: text, values: [RollingUpdate, OnDelete]}
NodePool.resourceLabels:
  key: {is: text, required: true, min: 1, max: 63, rules: [{never: ['. not matches ^[a-z]([_a-z0-9-]{0,61}[a-z0-9])?$']}, {never: [. starts goog]}]}
  value: {is: text, required: true, min: 0, max: 63, rules: [{never: ['. not matches ^$|^[a-z]([_a-z0-9-]{0,61}[a-z0-9])?$']}]}
NodePool.rootVolume:
  encrypted:
    - {in: 4.18-4.19, is: flag, rules: [{check: never-changes}]}
    - {in: 4.20+, is: flag}
  encryptionKey:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 2048}
  iops: {is: int}
  size: {is: int, required: true, min: 8}
  type:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20+, is: text, required: true, max: 255}
NodePool.rootVolume2:
  cacheStrategy: {of: NodePool.cacheStrategy}
  diskImage: {of: NodePool.diskImage}
  persistent: {of: NodePool.persistent}
  type: {is: text, default: Persistent, values: [Persistent]}
NodePool.serviceAccount:
  email: {is: text, min: 37, max: 85, rules: [{never: ['. not matches ^[a-z][a-z0-9-]{4,28}[a-z0-9]@[a-z][a-z0-9-]{4,28}[a-z0-9]\.iam\.gserviceaccount\.com$']}]}
  scopes: {is: list, unique: true, min: 1, max: 50, items: {is: text, max: 512}}
NodePool.spec:
  (rules):
    - {never: ['old:arch set', arch not set]}
    - {in: 4.18-4.21, never: [arch is arm64, platform.aws not set, platform.azure not set, platform.agent not set, platform.type not is None]}
    - {check: replicas-or-autoscaling}
    - {in: 4.21+, never: [arch is s390x, platform.kubevirt not set]}
    - {in: 4.21+, never: [platform.aws.imageType is Windows, arch not is amd64]}
    - {in: 4.22+, never: [arch is arm64, platform.aws not set, platform.azure not set, platform.agent not set, platform.type not is GCP, platform.type not is None]}
    - {in: '4.22', never: [autoScaling set, autoScaling.min not above 0, platform.type not is AWS]}
    - {in: 5.0+ preview, never: ['old:osImageStream set', osImageStream not set]}
    - {in: 5.0+, never: [autoScaling set, autoScaling.min not above 0, platform.type not is AWS, platform.type not is Azure]}
  arch:
    - {in: 4.18-4.20, is: text, default: amd64, values: [arm64, amd64, ppc64le], rules: [{check: never-changes}]}
    - {in: 4.21+, is: text, default: amd64, values: [arm64, amd64, ppc64le, s390x], rules: [{check: never-changes}]}
  autoScaling: {of: NodePool.autoScaling}
  clusterName: {is: text, required: true, min: 1, max: 253, rules: [{check: never-changes}, {never: ['. not matches ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$']}]}
  config:
    - {in: 4.18-4.19, is: list, of: monitoring.coreos.com/Alertmanager.imagePullSecrets, items: {atomic: true}}
    - {in: 4.20+, is: list, of: monitoring.coreos.com/Alertmanager.imagePullSecrets, max: 10, items: {atomic: true}}
  management: {of: NodePool.management, required: true}
  nodeDrainTimeout: {is: text}
  nodeLabels: {entries: {is: text}}
  nodeVolumeDetachTimeout: {is: text}
  osImageStream: {in: 5.0+ preview, of: NodePool.osImageStream}
  pausedUntil: {is: text, min: 1, max: 35, rules: [{never: ['. not matches ^\d{4}-\d{2}-\d{2}T\d{2}:\d{2}:\d{2}.*$', . not is true, . not is false, . not is True, . not is False]}]}
  platform: {of: NodePool.platform, required: true}
  release: {of: HostedCluster.controlPlaneRelease, required: true}
  replicas: {is: int}
  taints: {is: list, of: NodePool.taints, max: 50, items: {}}
  tuningConfig:
    - {in: 4.18-4.19, is: list, of: monitoring.coreos.com/Alertmanager.imagePullSecrets, items: {atomic: true}}
    - {in: 4.20+, is: list, of: monitoring.coreos.com/Alertmanager.imagePullSecrets, max: 10, items: {atomic: true}}
NodePool.spot:
  maxPrice: {is: text, min: 1, max: 20, pattern: '^[0-9]+(\.[0-9]+)?$'}
NodePool.status:
  conditions: {is: list, of: NodePool.conditions, items: {}}
  nodesInfo: {in: 4.22+, of: NodePool.nodesInfo}
  osImageStream: {in: 5.0+ preview, of: gateway.networking.k8s.io/GatewayClass.supportedFeatures}
  platform: {of: NodePool.platform2}
  replicas: {is: int}
  version: {is: text}
NodePool.subnet:
  (rules):
    - {never: [id starts subnet-, filters set]}
    - {never: [id not starts subnet-, filters/size not above 0]}
  filters:
    - {in: 4.18-4.19, is: list, of: HostedCluster.filters, items: {}}
    - {in: 4.20+, is: list, of: HostedCluster.filters, max: 50, items: {}}
  id:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, max: 255}
NodePool.taints:
  effect: {is: text, required: true, values: [NoSchedule, PreferNoSchedule, NoExecute]}
  key: {is: text, required: true, min: 1, max: 253, rules: [{never: ['. not matches ^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\/)?[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?$']}]}
  value: {is: text, max: 253, rules: [{never: ['. not matches ^(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?$']}]}
NodePool.userManaged:
  storageAccountURI: {is: text, required: true, max: 1024, rules: [{never: [./scheme not is https]}]}
