# Written by "slipway catalogue". Do not edit it.
APIServer:
  spec: {of: APIServer.spec, required: true}
  status: {}
APIServer.appRole:
  secret: {of: APIServer.secret, required: true}
APIServer.audit:
  customRules: {is: list, of: APIServer.customRules, unique: [group], items: {}}
  profile: {is: text, default: Default, values: [Default, WriteRequestBodies, AllRequestBodies, None]}
APIServer.authentication:
  (rules):
    - {never: [type is AppRole, appRole not set]}
    - {never: [type not is AppRole, appRole set]}
  appRole: {of: APIServer.appRole}
  type: {is: text, required: true, values: [AppRole]}
APIServer.aws:
  keyARN: {is: text, required: true, min: 1, max: 128, rules: [{check: aws-key-arn}]}
  region: {is: text, required: true, min: 1, max: 64, rules: [{check: aws-region}]}
APIServer.custom:
  ciphers: {is: list, items: {is: text}}
  groups: {in: 5.0+ preview, is: list, unique: true, min: 1, max: 7, items: {is: text, values: [X25519, secp256r1, secp384r1, secp521r1, X25519MLKEM768, SecP256r1MLKEM768, SecP384r1MLKEM1024]}}
  minTLSVersion: {is: text, values: [VersionTLS10, VersionTLS11, VersionTLS12, VersionTLS13]}
APIServer.customRules:
  group: {is: text, required: true, min: 1}
  profile: {is: text, required: true, values: [Default, WriteRequestBodies, AllRequestBodies, None]}
APIServer.encryption:
  (rules):
    - {in: [4.19-4.20 preview, 4.21-4.22 DevPreviewNoUpgrade, 4.21-4.22 CustomNoUpgrade, 5.0+ preview], never: [type is KMS, kms not set]}
    - {in: [4.19-4.20 preview, 4.21-4.22 DevPreviewNoUpgrade, 4.21-4.22 CustomNoUpgrade, 5.0+ preview], never: [type not is KMS, kms set]}
  kms: {in: [4.19-4.20 preview, 4.21-4.22 DevPreviewNoUpgrade, 4.21-4.22 CustomNoUpgrade, 5.0+ preview], of: APIServer.kms}
  type:
    - {in: ['4.18', 4.19+ stable], is: text, values: ['', identity, aescbc, aesgcm]}
    - {in: 4.19+ preview, is: text, values: ['', identity, aescbc, aesgcm, KMS]}
APIServer.kms:
  (rules):
    - {in: 4.19-4.22, never: [type is AWS, aws not set]}
    - {in: 4.19-4.22, never: [type not is AWS, aws set]}
    - {in: 5.0+, never: [type is Vault, vault not set]}
    - {in: 5.0+, never: [type not is Vault, vault set]}
  aws: {in: 4.19-4.22, of: APIServer.aws}
  type:
    - {in: 4.19-4.22, is: text, required: true, values: [AWS]}
    - {in: 5.0+, is: text, required: true, values: [Vault]}
  vault: {in: 5.0+, of: APIServer.vault}
APIServer.namedCertificates:
  names:
    - {in: 4.18-4.19, is: list, items: {is: text}}
    - {in: 4.20+, is: list, max: 64, items: {is: text}}
  servingCertificate: {of: operators.coreos.com/ClusterServiceVersion.os}
APIServer.secret:
  name: {is: text, required: true, min: 1, max: 253, rules: [{check: dotted-name}]}
APIServer.servingCerts:
  namedCertificates:
    - {in: 4.18-4.19, is: list, of: APIServer.namedCertificates, items: {}}
    - {in: 4.20+, is: list, of: APIServer.namedCertificates, max: 32, items: {}}
APIServer.spec:
  (rules):
    - {in: 4.22+ preview, check: tls-adherence-stays}
  additionalCORSAllowedOrigins: {is: list, items: {is: text}}
  audit: {of: APIServer.audit, default: {profile: Default}}
  clientCA: {of: operators.coreos.com/ClusterServiceVersion.os}
  encryption: {of: APIServer.encryption}
  servingCerts: {of: APIServer.servingCerts}
  tlsAdherence: {in: 4.22+ preview, is: text, values: [LegacyAdheringComponentsOnly, StrictAllComponents]}
  tlsSecurityProfile: {of: APIServer.tlsSecurityProfile}
APIServer.tls:
  caBundle: {of: APIServer.secret}
  serverName: {is: text, min: 1, max: 253, rules: [{check: dotted-name}]}
APIServer.tlsSecurityProfile:
  custom: {of: APIServer.custom, nullable: true}
  intermediate: {nullable: true}
  modern: {nullable: true}
  old: {nullable: true}
  type: {is: text, values: [Old, Intermediate, Modern, Custom]}
APIServer.vault:
  authentication: {of: APIServer.authentication, required: true}
  kmsPluginImage: {is: text, required: true, min: 75, max: 447, rules: [{check: image-digest}, {check: image-name}]}
  tls: {of: APIServer.tls, min: 1}
  vaultAddress: {is: text, required: true, min: 1, max: 512, rules: [{never: [. not form url]}, {never: [./scheme not is https]}, {never: ['./path not is ""', ./path not is /]}, {check: url-no-query}, {check: url-no-fragment}, {never: ['. matches @']}]}
  vaultAuthNamespace: {is: text, min: 1, max: 4096, rules: [{never: [. ends /]}, {never: ['. contains  ']}, {check: vault-namespace}]}
  vaultKeyPath: {is: text, required: true, min: 8, max: 1542, rules: [{never: [. starts /]}, {never: [. ends /]}, {never: [. contains //]}, {never: ['. not matches ^[a-zA-Z0-9._~/-]+$']}, {check: no-dot-segments}, {check: vault-key-path}]}
  vaultNamespace: {is: text, min: 1, max: 4096, rules: [{never: [. ends /]}, {never: ['. contains  ']}, {check: vault-namespace}]}
Authentication:
  (rules):
    - {in: [4.18-4.19 preview, 4.18-4.19 hosted, 4.20+], lacksOnUpdate: re765d12}
  spec: {of: Authentication.spec, required: true}
  status: {of: Authentication.status}
Authentication.authentication:
  (rules):
    - {never: [type is ClientCredential, clientCredential not set]}
    - {never: [type not is ClientCredential, clientCredential set]}
  clientCredential: {of: Authentication.clientCredential}
  type: {is: text, required: true, values: [RequestProvidedToken, ClientCredential]}
Authentication.cel:
  expression: {is: text, required: true, min: 1, max: 1024}
  message: {is: text, required: true, min: 1, max: 256}
Authentication.claimMappings:
  extra:
    - {in: 4.18-4.19 preview, is: list, of: Authentication.extra, unique: [key], max: 64, items: {}}
    - {in: 4.20+, is: list, of: Authentication.extra, unique: [key], max: 32, items: {}}
  groups: {of: Authentication.groups}
  uid: {in: [4.18-4.19 preview, 4.20+], of: Authentication.uid}
  username:
    - {in: 4.18-4.19, of: Authentication.username}
    - {in: 4.20+, of: Authentication.username, required: true}
Authentication.claimValidationRules:
  (rules):
    - {in: [4.22 preview, 5.0+], never: [type is CEL, cel not set]}
    - {in: [4.22 preview, 5.0+], never: [type not is CEL, cel set]}
    - {in: 4.22+, never: [type is RequiredClaim, requiredClaim not set]}
    - {in: 4.22+, never: [type not is RequiredClaim, requiredClaim set]}
  cel: {in: [4.22 preview, 5.0+], of: Authentication.cel}
  requiredClaim: {of: Authentication.requiredClaim}
  type:
    - {in: 4.18-4.21, is: text, default: RequiredClaim, values: [RequiredClaim]}
    - {in: [4.22 preview, 5.0+], is: text, required: true, values: [RequiredClaim, CEL]}
    - {in: 4.22 stable, is: text, required: true, values: [RequiredClaim]}
Authentication.clientCredential:
  clientID: {is: text, required: true, min: 1, max: 256, rules: [{never: ['. not matches ^[[:print:]]+$']}]}
  clientSecret: {of: APIServer.secret, required: true}
  scopes: {is: list, unique: true, min: 1, max: 16, items: {is: text, min: 1, max: 256, rules: [{never: ['. not matches ^[!#-[\]-~]+$']}]}}
  tls: {of: Authentication.tls}
  tokenEndpoint: {is: text, required: true, min: 1, max: 2048, rules: [{never: [. not form url]}, {never: [./scheme not is https]}, {check: url-has-host}, {never: ['./path is ""']}, {check: url-no-query}, {never: ['. matches #(.+)$']}, {never: ['. matches ^https://[^/]+@.+$']}]}
Authentication.currentOIDCClients:
  clientID: {is: text}
  issuerURL: {is: text}
  oidcProviderName: {is: text}
Authentication.externalClaimsSources:
  authentication: {of: Authentication.authentication}
  mappings: {is: list, of: Authentication.mappings, required: true, unique: [name], min: 1, max: 16, items: {}}
  predicates: {is: list, of: Authentication.predicates, unique: [expression], min: 1, max: 16, items: {}}
  tls: {of: Authentication.tls}
  url: {of: Authentication.url, required: true}
Authentication.extra:
  key: {is: text, required: true, min: 1, max: 510, rules: [{never: [. not contains /]}, {check: key-domain}, {check: key-outside-kubernetes}, {check: key-outside-k8s}, {check: key-outside-openshift}, {check: key-path}]}
  valueExpression:
    - {in: 4.18-4.19, is: text, required: true, min: 1, max: 4096}
    - {in: 4.20+, is: text, required: true, min: 1, max: 1024}
Authentication.groups:
  (rules):
    - {in: [4.22 preview, 5.0+], never: [expression/size above 0, prefix set, prefix/size not is 0]}
    - {in: [4.22 preview, 5.0+], never: [claim/size above 0, expression set]}
    - {in: 4.22 stable, never: [claim not set]}
  claim:
    - {in: 4.18-4.21, is: text, required: true}
    - {in: 4.22+, is: text, max: 256}
  expression: {in: [4.22 preview, 5.0+], is: text, min: 1, max: 1024}
  prefix: {is: text}
Authentication.issuer:
  (rules):
    - {in: [4.22 preview, 5.0+], check: discovery-apart-from-issuer}
  audiences: {is: list, required: true, unique: true, min: 1, max: 10, items: {is: text, min: 1}}
  discoveryURL: {in: [4.22 preview, 5.0+], is: text, min: 1, max: 2048, rules: [{never: [. not form url]}, {never: [./scheme not is https]}, {never: [./query-size not is 0]}, {never: ['. not matches ^[^#]*$']}, {never: ['. matches ^https://.+:.+@.+/.*$']}]}
  issuerCertificateAuthority: {of: operators.coreos.com/ClusterServiceVersion.os}
  issuerURL:
    - {in: 4.18-4.19, is: text, required: true, pattern: '^https:\/\/[^\s]'}
    - {in: 4.20+, is: text, required: true, min: 1, max: 512, rules: [{never: [. not form url]}, {never: [./scheme not is https]}, {check: url-no-query}, {check: url-no-fragment}, {never: ['. matches @']}]}
Authentication.mappings:
  expression: {is: text, required: true, min: 1, max: 1024}
  name: {is: text, required: true, min: 1, max: 256, rules: [{never: ['. not matches ^[a-z_]+$']}]}
Authentication.oidcClients:
  clientID: {is: text, required: true, min: 1}
  clientSecret: {of: operators.coreos.com/ClusterServiceVersion.os}
  componentName: {is: text, required: true, min: 1, max: 256}
  componentNamespace: {is: text, required: true, min: 1, max: 63}
  extraScopes: {is: list, unique: true, items: {is: text}}
Authentication.oidcClients2:
  componentName: {is: text}
  componentNamespace: {is: text}
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  consumingUsers: {is: list, items: {is: text}}
  currentOIDCClients: {is: list, of: Authentication.currentOIDCClients, items: {}}
Authentication.oidcProviders:
  claimMappings:
    - {in: 4.18-4.19, of: Authentication.claimMappings}
    - {in: 4.20+, of: Authentication.claimMappings, required: true}
  claimValidationRules: {is: list, of: Authentication.claimValidationRules, items: {}}
  externalClaimsSources: {in: 5.0+ preview, is: list, of: Authentication.externalClaimsSources, min: 1, max: 5, rules: [{check: distinct-claim-mappings}], items: {}}
  issuer: {of: Authentication.issuer, required: true}
  name: {is: text, required: true, min: 1}
  oidcClients: {is: list, of: Authentication.oidcClients, unique: [componentNamespace, componentName], max: 20, items: {}}
  userValidationRules: {in: [4.22 preview, 5.0+], is: list, of: Authentication.cel, unique: [expression], min: 1, max: 64, items: {}}
Authentication.predicates:
  expression: {is: text, required: true, min: 1, max: 1024}
Authentication.prefix:
  prefixString: {is: text, required: true, min: 1}
Authentication.requiredClaim:
  claim: {is: text, required: true, min: 1}
  requiredValue: {is: text, required: true, min: 1}
Authentication.spec:
  oauthMetadata: {of: operators.coreos.com/ClusterServiceVersion.os}
  oidcProviders: {in: [4.18-4.19 preview, 4.18-4.19 hosted, 4.20+], is: list, of: Authentication.oidcProviders, unique: [name], max: 1, items: {}}
  serviceAccountIssuer: {is: text}
  type:
    - {in: [4.18-4.19 preview, 4.18-4.19 hosted, 4.20+], is: text, values: ['', None, IntegratedOAuth, OIDC]}
    - {in: 4.18-4.19 stable standalone, is: text, values: ['', None, IntegratedOAuth]}
  webhookTokenAuthenticator: {of: Authentication.webhookTokenAuthenticator}
  webhookTokenAuthenticators: {is: list, of: Authentication.webhookTokenAuthenticators, items: {}}
Authentication.status:
  integratedOAuthMetadata: {of: gateway.networking.k8s.io/GatewayClass.supportedFeatures}
  oidcClients: {in: [4.18-4.19 preview, 4.18-4.19 hosted, 4.20+], is: list, of: Authentication.oidcClients2, items: {}}
Authentication.tls:
  certificateAuthority: {of: APIServer.secret, required: true}
Authentication.uid:
  (rules):
    - {never: [claim set, expression set]}
    - {never: [claim not set, expression not set]}
  claim: {is: text, min: 1, max: 256}
  expression:
    - {in: 4.18-4.19, is: text, min: 1, max: 4096}
    - {in: 4.20+, is: text, min: 1, max: 1024}
Authentication.url:
  hostname: {is: text, required: true, min: 1, max: 259, rules: [{check: host-with-optional-port}, {check: host-port-in-range}]}
  pathExpression: {is: text, required: true, min: 1, max: 1024}
Authentication.username:
  (rules):
    - {never: [prefixPolicy is Prefix, prefix.prefixString/size not above 0]}
    - {never: [prefixPolicy not is Prefix, prefix set]}
    - {in: [4.22 preview, 5.0+], never: [claim set, expression set]}
    - {in: [4.22 preview, 5.0+], never: [claim not set, expression not set]}
    - {in: [4.22 preview, 5.0+], never: [expression/size above 0, prefixPolicy is Prefix]}
    - {in: 4.22 stable, never: [claim not set]}
  claim:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: 4.20-4.21, is: text, required: true, min: 1, max: 256}
    - {in: 4.22+, is: text, min: 1, max: 256}
  expression: {in: [4.22 preview, 5.0+], is: text, min: 1, max: 1024}
  prefix: {of: Authentication.prefix}
  prefixPolicy: {is: text, values: ['', NoPrefix, Prefix]}
Authentication.webhookTokenAuthenticator:
  kubeConfig: {of: operators.coreos.com/ClusterServiceVersion.os, required: true}
Authentication.webhookTokenAuthenticators:
  kubeConfig: {of: operators.coreos.com/ClusterServiceVersion.os}
Backup:
  spec: {of: Backup.spec, required: true}
  status: {}
Backup.etcd:
  pvcName: {is: text}
  retentionPolicy: {of: Backup.retentionPolicy}
  schedule: {is: text, pattern: '^(@(annually|yearly|monthly|weekly|daily|hourly))|(\*|(?:\*|(?:[0-9]|(?:[1-5][0-9])))\/(?:[0-9]|(?:[1-5][0-9]))|(?:[0-9]|(?:[1-5][0-9]))(?:(?:\-[0-9]|\-(?:[1-5][0-9]))?|(?:\,(?:[0-9]|(?:[1-5][0-9])))*)) (\*|(?:\*|(?:\*|(?:[0-9]|1[0-9]|2[0-3])))\/(?:[0-9]|1[0-9]|2[0-3])|(?:[0-9]|1[0-9]|2[0-3])(?:(?:\-(?:[0-9]|1[0-9]|2[0-3]))?|(?:\,(?:[0-9]|1[0-9]|2[0-3]))*)) (\*|(?:[1-9]|(?:[12][0-9])|3[01])(?:(?:\-(?:[1-9]|(?:[12][0-9])|3[01]))?|(?:\,(?:[1-9]|(?:[12][0-9])|3[01]))*)) (\*|(?:[1-9]|1[012]|JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC)(?:(?:\-(?:[1-9]|1[012]|JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC))?|(?:\,(?:[1-9]|1[012]|JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC))*)) (\*|(?:[0-6]|SUN|MON|TUE|WED|THU|FRI|SAT)(?:(?:\-(?:[0-6]|SUN|MON|TUE|WED|THU|FRI|SAT))?|(?:\,(?:[0-6]|SUN|MON|TUE|WED|THU|FRI|SAT))*))$'}
  timeZone: {is: text, pattern: '^([A-Za-z_]+([+-]*0)*|[A-Za-z_]+(\/[A-Za-z_]+){1,2})(\/GMT[+-]\d{1,2})?$'}
Backup.retentionNumber:
  maxNumberOfBackups: {is: int, required: true, min: 1}
Backup.retentionPolicy:
  retentionNumber: {of: Backup.retentionNumber}
  retentionSize: {of: Backup.retentionSize}
  retentionType:
    - {in: 4.18-4.21, is: text, required: true, openapi: {allOf: [{enum: [RetentionNumber, RetentionSize]}, {enum: ['', RetentionNumber, RetentionSize]}]}}
    - {in: 4.22+, is: text, required: true, values: [RetentionNumber, RetentionSize]}
Backup.retentionSize:
  maxSizeOfBackupsGb: {is: int, required: true, min: 1}
Backup.spec:
  etcd: {of: Backup.etcd, required: true}
Build:
  spec: {of: Build.spec, required: true}
Build.buildDefaults:
  defaultProxy: {of: Build.defaultProxy}
  env: {is: list, of: monitoring.coreos.com/Alertmanager.env, items: {}}
  gitProxy: {of: Build.defaultProxy}
  imageLabels: {is: list, of: operators.coreos.com/ClusterServiceVersion.options, items: {}}
  resources: {of: monitoring.coreos.com/Alertmanager.resources}
Build.buildOverrides:
  forcePull: {is: flag}
  imageLabels: {is: list, of: operators.coreos.com/ClusterServiceVersion.options, items: {}}
  nodeSelector: {entries: {is: text}}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, items: {}}
Build.defaultProxy:
  httpProxy: {is: text}
  httpsProxy: {is: text}
  noProxy: {is: text}
  readinessEndpoints: {is: list, items: {is: text}}
  trustedCA: {of: operators.coreos.com/ClusterServiceVersion.os}
Build.spec:
  additionalTrustedCA: {of: operators.coreos.com/ClusterServiceVersion.os}
  buildDefaults: {of: Build.buildDefaults}
  buildOverrides: {of: Build.buildOverrides}
CRIOCredentialProviderConfig:
  (rules):
    - {never: [metadata.name not is cluster]}
  spec: {of: CRIOCredentialProviderConfig.spec, required: true, min: 0}
  status: {of: k8s.ovn.org/ClusterUserDefinedNetwork.status}
CRIOCredentialProviderConfig.spec:
  matchImages: {is: list, unique: true, min: 1, max: 50, items: {is: text, min: 1, max: 512, rules: [{never: ['. is *']}, {never: ['. not matches ^((\*|[a-z0-9]([a-z0-9-]*[a-z0-9])?)(\.(\*|[a-z0-9]([a-z0-9-]*[a-z0-9])?))*)(:[0-9]+)?(/[-a-z0-9._/]*)?$']}]}}
ClusterImagePolicy:
  spec: {of: ClusterImagePolicy.spec, required: true}
  status: {of: k8s.ovn.org/ClusterUserDefinedNetwork.status}
ClusterImagePolicy.exactRepository:
  repository: {is: text, required: true, max: 512, rules: [{never: ['. matches .*:([\w][\w.-]{0,127})$', '. not matches ^(localhost:[0-9]+)$']}, {never: ['. not matches ^(((?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9])(?:\.(?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9]))+(?::[0-9]+)?)|(localhost(?::[0-9]+)?))(?:(?:/[a-z0-9]+(?:(?:(?:[._]|__|[-]*)[a-z0-9]+)+)?)+)?$']}]}
ClusterImagePolicy.fulcioCAWithRekor:
  fulcioCAData: {is: text, required: true, max: 8192, format: byte, rules: [{never: [./decoded not starts -----BEGIN CERTIFICATE-----]}, {never: ["./decoded not ends -----END CERTIFICATE-----\n", ./decoded not ends -----END CERTIFICATE-----]}]}
  fulcioSubject: {of: ClusterImagePolicy.fulcioSubject, required: true}
  rekorKeyData: {is: text, required: true, max: 8192, format: byte, rules: [{never: [./decoded not starts -----BEGIN PUBLIC KEY-----]}, {never: ["./decoded not ends -----END PUBLIC KEY-----\n", ./decoded not ends -----END PUBLIC KEY-----]}]}
ClusterImagePolicy.fulcioCAWithRekor2:
  fulcioCAData: {is: text, required: true, max: 8192, format: byte}
  fulcioSubject: {of: ClusterImagePolicy.fulcioSubject2, required: true}
  rekorKeyData: {is: text, required: true, max: 8192, format: byte}
ClusterImagePolicy.fulcioSubject:
  oidcIssuer: {is: text, required: true, max: 2048, rules: [{never: [. not form url]}]}
  signedEmail: {is: text, required: true, max: 320, rules: [{never: ['. not matches ^\S+@\S+$']}]}
ClusterImagePolicy.fulcioSubject2:
  oidcIssuer: {is: text, required: true, rules: [{never: [. not form url]}]}
  signedEmail: {is: text, required: true, rules: [{never: ['. not matches ^\S+@\S+$']}]}
ClusterImagePolicy.pki:
  caIntermediatesData: {is: text, min: 72, max: 8192, format: byte, rules: [{never: [./decoded not starts -----BEGIN CERTIFICATE-----]}, {never: ["./decoded not ends -----END CERTIFICATE-----\n", ./decoded not ends -----END CERTIFICATE-----]}, {check: paired-certificates}]}
  caRootsData: {is: text, required: true, min: 72, max: 8192, format: byte, rules: [{never: [./decoded not starts -----BEGIN CERTIFICATE-----]}, {never: ["./decoded not ends -----END CERTIFICATE-----\n", ./decoded not ends -----END CERTIFICATE-----]}, {check: paired-certificates}]}
  pkiCertificateSubject: {of: ClusterImagePolicy.pkiCertificateSubject, required: true}
ClusterImagePolicy.pki2:
  caIntermediatesData: {is: text, max: 8192, format: byte, rules: [{never: [./decoded not starts -----BEGIN CERTIFICATE-----]}, {never: ["./decoded not ends -----END CERTIFICATE-----\n", ./decoded not ends -----END CERTIFICATE-----]}, {check: paired-certificates}]}
  caRootsData: {is: text, required: true, max: 8192, format: byte, rules: [{never: [./decoded not starts -----BEGIN CERTIFICATE-----]}, {never: ["./decoded not ends -----END CERTIFICATE-----\n", ./decoded not ends -----END CERTIFICATE-----]}, {check: paired-certificates}]}
  pkiCertificateSubject: {of: ClusterImagePolicy.pkiCertificateSubject, required: true}
ClusterImagePolicy.pkiCertificateSubject:
  (rules):
    - {never: [email not set, hostname not set]}
  email: {is: text, max: 320, rules: [{never: ['. not matches ^\S+@\S+$']}]}
  hostname: {is: text, max: 253, rules: [{check: host-or-wildcard}]}
ClusterImagePolicy.policy:
  rootOfTrust: {of: ClusterImagePolicy.rootOfTrust, required: true}
  signedIdentity: {of: ClusterImagePolicy.signedIdentity}
ClusterImagePolicy.policy2:
  rootOfTrust: {of: ClusterImagePolicy.rootOfTrust2, required: true}
  signedIdentity: {of: ClusterImagePolicy.signedIdentity}
ClusterImagePolicy.publicKey:
  keyData: {is: text, required: true, min: 68, max: 8192, format: byte, rules: [{never: [./decoded not starts -----BEGIN PUBLIC KEY-----]}, {never: ["./decoded not ends -----END PUBLIC KEY-----\n", ./decoded not ends -----END PUBLIC KEY-----]}]}
  rekorKeyData: {is: text, max: 8192, format: byte, rules: [{never: [./decoded not starts -----BEGIN PUBLIC KEY-----]}, {never: ["./decoded not ends -----END PUBLIC KEY-----\n", ./decoded not ends -----END PUBLIC KEY-----]}]}
ClusterImagePolicy.publicKey2:
  keyData: {is: text, required: true, max: 8192, format: byte}
  rekorKeyData: {is: text, max: 8192, format: byte}
ClusterImagePolicy.remapIdentity:
  prefix: {is: text, required: true, max: 512, rules: [{never: ['. matches .*:([\w][\w.-]{0,127})$', '. not matches ^(localhost:[0-9]+)$']}, {never: ['. not matches ^(((?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9])(?:\.(?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9]))+(?::[0-9]+)?)|(localhost(?::[0-9]+)?))(?:(?:/[a-z0-9]+(?:(?:(?:[._]|__|[-]*)[a-z0-9]+)+)?)+)?$']}]}
  signedPrefix: {is: text, required: true, max: 512, rules: [{never: ['. matches .*:([\w][\w.-]{0,127})$', '. not matches ^(localhost:[0-9]+)$']}, {never: ['. not matches ^(((?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9])(?:\.(?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9]))+(?::[0-9]+)?)|(localhost(?::[0-9]+)?))(?:(?:/[a-z0-9]+(?:(?:(?:[._]|__|[-]*)[a-z0-9]+)+)?)+)?$']}]}
ClusterImagePolicy.rootOfTrust:
  (rules):
    - {in: [4.20 preview, 4.21+], never: [policyType is PKI, pki not set]}
    - {in: [4.20 preview, 4.21+], never: [policyType not is PKI, pki set]}
    - {never: [policyType is PublicKey, publicKey not set]}
    - {never: [policyType not is PublicKey, publicKey set]}
    - {never: [policyType is FulcioCAWithRekor, fulcioCAWithRekor not set]}
    - {never: [policyType not is FulcioCAWithRekor, fulcioCAWithRekor set]}
  fulcioCAWithRekor: {of: ClusterImagePolicy.fulcioCAWithRekor}
  pki: {in: [4.20 preview, 4.21+], of: ClusterImagePolicy.pki}
  policyType:
    - {in: [4.20 preview, 4.21+], is: text, required: true, values: [PublicKey, FulcioCAWithRekor, PKI]}
    - {in: 4.20 stable, is: text, required: true}
  publicKey: {of: ClusterImagePolicy.publicKey}
ClusterImagePolicy.rootOfTrust2:
  (rules):
    - {never: [policyType is PublicKey, publicKey not set]}
    - {never: [policyType not is PublicKey, publicKey set]}
    - {never: [policyType is FulcioCAWithRekor, fulcioCAWithRekor not set]}
    - {never: [policyType not is FulcioCAWithRekor, fulcioCAWithRekor set]}
    - {in: [4.19 DevPreviewNoUpgrade, 4.19 CustomNoUpgrade], never: [policyType is PKI, pki not set]}
    - {in: [4.19 DevPreviewNoUpgrade, 4.19 CustomNoUpgrade], never: [policyType not is PKI, pki set]}
  fulcioCAWithRekor: {of: ClusterImagePolicy.fulcioCAWithRekor2}
  pki: {in: [4.19 DevPreviewNoUpgrade, 4.19 CustomNoUpgrade], of: ClusterImagePolicy.pki2}
  policyType:
    - {in: '4.18', is: text, required: true, values: [PublicKey, FulcioCAWithRekor]}
    - {in: [4.19 DevPreviewNoUpgrade, 4.19 CustomNoUpgrade], is: text, required: true, values: [PublicKey, FulcioCAWithRekor, PKI]}
    - {in: 4.19 TechPreviewNoUpgrade, is: text, required: true}
  publicKey: {of: ClusterImagePolicy.publicKey2}
ClusterImagePolicy.signedIdentity:
  (rules):
    - {never: [matchPolicy is ExactRepository, exactRepository not set]}
    - {never: [matchPolicy not is ExactRepository, exactRepository set]}
    - {never: [matchPolicy is RemapIdentity, remapIdentity not set]}
    - {never: [matchPolicy not is RemapIdentity, remapIdentity set]}
  exactRepository: {of: ClusterImagePolicy.exactRepository}
  matchPolicy: {is: text, required: true, values: [MatchRepoDigestOrExact, MatchRepository, ExactRepository, RemapIdentity]}
  remapIdentity: {of: ClusterImagePolicy.remapIdentity}
ClusterImagePolicy.spec:
  policy: {of: ClusterImagePolicy.policy, required: true}
  scopes: {is: list, required: true, unique: true, max: 256, items: {is: text, max: 512, rules: [{check: scope-has-registry}, {never: ['. contains *', '. not matches ^\*(?:\.(?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9]))+$']}, {never: ['. not contains *', '. not matches ^((((?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9])(?:\.(?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9]))+(?::[0-9]+)?)|(localhost(?::[0-9]+)?))(?:(?:/[a-z0-9]+(?:(?:(?:[._]|__|[-]*)[a-z0-9]+)+)?)+)?)(?::([\w][\w.-]{0,127}))?(?:@([A-Za-z][A-Za-z0-9]*(?:[-_+.][A-Za-z][A-Za-z0-9]*)*[:][[:xdigit:]]{32,}))?$']}]}}
ClusterImagePolicy.spec2:
  policy: {of: ClusterImagePolicy.policy2, required: true}
  scopes: {is: list, required: true, unique: true, max: 256, items: {is: text, max: 512, rules: [{check: scope-has-registry}, {never: ['. contains *', '. not matches ^\*(?:\.(?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9]))+$']}, {never: ['. not contains *', '. not matches ^((((?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9])(?:\.(?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9]))+(?::[0-9]+)?)|(localhost(?::[0-9]+)?))(?:(?:/[a-z0-9]+(?:(?:(?:[._]|__|[-]*)[a-z0-9]+)+)?)+)?)(?::([\w][\w.-]{0,127}))?(?:@([A-Za-z][A-Za-z0-9]*(?:[-_+.][A-Za-z][A-Za-z0-9]*)*[:][[:xdigit:]]{32,}))?$']}]}}
ClusterImagePolicy2:
  spec: {of: ClusterImagePolicy.spec2, required: true}
  status: {of: k8s.ovn.org/ClusterUserDefinedNetwork.status}
ClusterMonitoring:
  spec:
    - {in: '4.19', of: ClusterMonitoring.spec, required: true}
    - {in: 4.20+, of: ClusterMonitoring.spec, required: true, min: 1}
  status: {}
ClusterMonitoring.action:
  (rules):
    - {never: [type is Replace, replace not set]}
    - {never: [type not is Replace, replace set]}
    - {never: [type is HashMod, hashMod not set]}
    - {never: [type not is HashMod, hashMod set]}
    - {never: [type is Lowercase, lowercase not set]}
    - {never: [type not is Lowercase, lowercase set]}
    - {never: [type is Uppercase, uppercase not set]}
    - {never: [type not is Uppercase, uppercase set]}
    - {never: [type is KeepEqual, keepEqual not set]}
    - {never: [type not is KeepEqual, keepEqual set]}
    - {never: [type is DropEqual, dropEqual not set]}
    - {never: [type not is DropEqual, dropEqual set]}
    - {never: [type is LabelMap, labelMap not set]}
    - {never: [type not is LabelMap, labelMap set]}
  dropEqual: {of: ClusterMonitoring.dropEqual}
  hashMod: {of: ClusterMonitoring.hashMod}
  keepEqual: {of: ClusterMonitoring.dropEqual}
  labelMap: {of: ClusterMonitoring.labelMap}
  lowercase: {of: ClusterMonitoring.dropEqual}
  replace: {of: ClusterMonitoring.replace}
  type: {is: text, required: true, values: [Replace, Keep, Drop, HashMod, LabelMap, LabelDrop, LabelKeep, Lowercase, Uppercase, KeepEqual, DropEqual]}
  uppercase: {of: ClusterMonitoring.dropEqual}
ClusterMonitoring.additionalAlertmanagerConfigs:
  authorization: {of: ClusterMonitoring.authorization}
  name: {is: text, required: true, min: 1, max: 253, rules: [{never: [. not form dns1123Subdomain]}]}
  pathPrefix: {is: text, min: 2, max: 255, rules: [{never: [. not starts /]}, {never: [. ends /]}, {never: [. is /]}, {never: ['. contains ?']}, {never: ['. contains #']}]}
  scheme: {is: text, values: [HTTP, HTTPS]}
  staticConfigs: {is: list, required: true, unique: true, min: 1, max: 10, items: {is: text, min: 1, max: 255, rules: [{check: host-with-port}]}}
  timeoutSeconds: {is: int, min: 1, max: 600}
  tlsConfig: {of: ClusterMonitoring.tlsConfig, min: 1}
ClusterMonitoring.additionalResourceLabels:
  labels: {is: list, required: true, unique: true, min: 1, max: 50, rules: [{check: star-alone}], items: {is: text, min: 1, max: 253, rules: [{never: ['. not is *', . not form qualifiedName]}]}}
  resource: {is: text, required: true, values: [Job, CronJob]}
ClusterMonitoring.alertmanagerConfig:
  (rules):
    - {never: [deploymentMode is CustomConfig, customConfig not set]}
    - {never: [deploymentMode not is CustomConfig, customConfig set]}
  customConfig: {of: ClusterMonitoring.customConfig, min: 1}
  deploymentMode: {is: text, required: true, values: [Disabled, DefaultConfig, CustomConfig]}
ClusterMonitoring.audit:
  profile: {is: text, required: true, values: [None, Metadata, Request, RequestResponse]}
ClusterMonitoring.authorization:
  (rules):
    - {never: [type is BearerToken, bearerToken not set]}
    - {never: [type not is BearerToken, bearerToken set]}
  bearerToken: {of: ClusterMonitoring.bearerToken, atomic: true}
  type: {is: text, required: true, values: [BearerToken]}
ClusterMonitoring.authorization2:
  (rules):
    - {in: '4.22', never: [type is BearerToken, bearerToken not set]}
    - {in: '4.22', never: [type not is BearerToken, bearerToken set]}
    - {never: [type is BasicAuth, basicAuth not set]}
    - {never: [type not is BasicAuth, basicAuth set]}
    - {never: [type is OAuth2, oauth2 not set]}
    - {never: [type not is OAuth2, oauth2 set]}
    - {never: [type is SigV4, sigv4 not set]}
    - {never: [type not is SigV4, sigv4 set]}
    - {in: '4.22', never: [type is SafeAuthorization, safeAuthorization not set]}
    - {in: '4.22', never: [type not is SafeAuthorization, safeAuthorization set]}
    - {in: 5.0+, never: [type is Authorization, authorization not set]}
    - {in: 5.0+, never: [type not is Authorization, authorization set]}
  authorization: {in: 5.0+, of: ClusterMonitoring.bearerToken, atomic: true}
  basicAuth: {of: ClusterMonitoring.basicAuth}
  bearerToken: {in: '4.22', of: ClusterMonitoring.bearerToken, atomic: true}
  oauth2: {of: ClusterMonitoring.oauth2}
  safeAuthorization: {in: '4.22', of: monitoring.coreos.com/Alertmanager.credentials, atomic: true}
  sigv4: {of: ClusterMonitoring.sigv4, min: 1}
  type:
    - {in: '4.22', is: text, required: true, values: [BearerToken, BasicAuth, OAuth2, SigV4, SafeAuthorization, ServiceAccount]}
    - {in: 5.0+, is: text, required: true, values: [Authorization, BasicAuth, OAuth2, SigV4, ServiceAccount]}
ClusterMonitoring.basicAuth:
  password: {of: ClusterMonitoring.bearerToken, required: true, atomic: true}
  username: {of: ClusterMonitoring.bearerToken, required: true, atomic: true}
ClusterMonitoring.bearerToken:
  key: {is: text, required: true, min: 1, max: 253, rules: [{never: ['. not matches ^[a-zA-Z0-9._-]+$']}]}
  name: {is: text, required: true, min: 1, max: 253, rules: [{never: [. not form dns1123Subdomain]}]}
ClusterMonitoring.buddyInfo:
  collectionPolicy: {is: text, required: true, values: [Collect, DoNotCollect]}
ClusterMonitoring.collect:
  include: {is: list, required: true, unique: true, min: 1, max: 50, items: {is: text, min: 1, max: 1024, rules: [{never: ['. not matches ^[\x20-\x7E]+$']}]}}
ClusterMonitoring.collect2:
  statsGatherer: {is: text, values: [Sysfs, Netlink]}
ClusterMonitoring.collect3:
  units: {is: list, unique: true, min: 1, max: 50, items: {is: text, min: 1, max: 1024}}
ClusterMonitoring.collectors:
  buddyInfo: {of: ClusterMonitoring.buddyInfo}
  cpuFreq: {of: ClusterMonitoring.buddyInfo}
  deviceMapperMultipath: {of: ClusterMonitoring.buddyInfo}
  ethtool: {of: ClusterMonitoring.buddyInfo}
  interrupts: {of: ClusterMonitoring.interrupts}
  ksmd: {of: ClusterMonitoring.buddyInfo}
  mountStats: {of: ClusterMonitoring.buddyInfo}
  netClass: {of: ClusterMonitoring.netClass}
  netDev: {of: ClusterMonitoring.buddyInfo}
  nvmExpressSubsystem: {of: ClusterMonitoring.buddyInfo}
  processes: {of: ClusterMonitoring.buddyInfo}
  softirqs: {of: ClusterMonitoring.buddyInfo}
  systemd: {of: ClusterMonitoring.systemd}
  tcpStat: {of: ClusterMonitoring.buddyInfo}
  zoneinfo: {of: ClusterMonitoring.buddyInfo}
ClusterMonitoring.custom:
  sendIntervalSeconds: {is: int, min: 1, max: 86400}
ClusterMonitoring.customConfig:
  logLevel: {is: text, values: [Error, Warn, Info, Debug]}
  nodeSelector: {min: 1, max: 10, entries: {is: text}}
  resources:
    - {in: 4.20-4.21, is: list, of: ClusterMonitoring.resources, unique: [name], min: 1, max: 10, items: {}}
    - {in: 4.22+, is: list, of: ClusterMonitoring.resources, unique: [name], min: 1, max: 5, items: {}}
  secrets: {is: list, unique: true, min: 1, max: 10, items: {is: text, max: 63, rules: [{never: [. not form dns1123Subdomain]}]}}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, min: 1, max: 10, items: {}}
  topologySpreadConstraints: {is: list, of: monitoring.coreos.com/Alertmanager.topologySpreadConstraints, unique: [topologyKey, whenUnsatisfiable], min: 1, max: 10, items: {}}
  userAlertmanagerConfigSelection: {in: 5.0+, is: text, values: [Selectable, None]}
  volumeClaimTemplate: {of: ClusterMonitoring.volumeClaimTemplate}
ClusterMonitoring.dropEqual:
  targetLabel: {is: text, required: true, min: 1, max: 128}
ClusterMonitoring.endpointParams:
  name: {is: text, required: true, min: 1, max: 256}
  value: {is: text, min: 0, max: 2048}
ClusterMonitoring.externalLabels:
  key: {is: text, required: true, min: 1, max: 128}
  value: {is: text, required: true, min: 1, max: 128}
ClusterMonitoring.hashMod:
  modulus: {is: int, required: true, min: 1, max: 1000000}
  targetLabel: {is: text, required: true, min: 1, max: 128}
ClusterMonitoring.headers:
  (rules):
    - {never: ['name not matches ^[a-zA-Z0-9_-]+$']}
    - {never: ['name matches (?i)^(host|authorization|content-encoding|content-type|x-prometheus-remote-write-version|user-agent|connection|keep-alive|proxy-authenticate|proxy-authorization|www-authenticate)$']}
  name: {is: text, required: true, min: 1, max: 256}
  value: {is: text, required: true, min: 0, max: 4096}
ClusterMonitoring.interrupts:
  (rules):
    - {never: [collectionPolicy is Collect, collect not set]}
    - {never: [collectionPolicy not is Collect, collect set]}
  collect: {of: ClusterMonitoring.collect, min: 1}
  collectionPolicy: {is: text, required: true, values: [Collect, DoNotCollect]}
ClusterMonitoring.kubeStateMetricsConfig:
  additionalResourceLabels: {is: list, of: ClusterMonitoring.additionalResourceLabels, unique: [resource], min: 1, max: 2, items: {}}
  nodeSelector: {min: 1, max: 10, entries: {is: text}}
  resources: {is: list, of: ClusterMonitoring.resources2, unique: [name], min: 1, max: 5, items: {}}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, min: 1, max: 10, rules: [{check: toleration-operators}, {check: toleration-effects}], items: {}}
  topologySpreadConstraints: {is: list, of: monitoring.coreos.com/Alertmanager.topologySpreadConstraints, unique: [topologyKey, whenUnsatisfiable], min: 1, max: 10, rules: [{check: spread-actions}, {check: spread-skew}, {check: spread-domains}], items: {}}
ClusterMonitoring.labelMap:
  replacement: {is: text, required: true, min: 1, max: 255}
ClusterMonitoring.metadataConfig:
  (rules):
    - {never: [sendPolicy is Default, custom.sendIntervalSeconds not is 0]}
  custom: {of: ClusterMonitoring.custom, min: 1}
  sendPolicy: {is: text, required: true, values: [Default, Custom]}
ClusterMonitoring.metricsServerConfig:
  audit: {of: ClusterMonitoring.audit}
  nodeSelector: {min: 1, max: 10, entries: {is: text}}
  resources:
    - {in: '4.21', is: list, of: ClusterMonitoring.resources2, unique: [name], min: 1, max: 10, items: {}}
    - {in: 4.22+, is: list, of: ClusterMonitoring.resources2, unique: [name], min: 1, max: 5, items: {}}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, min: 1, max: 10, items: {}}
  topologySpreadConstraints: {is: list, of: monitoring.coreos.com/Alertmanager.topologySpreadConstraints, unique: [topologyKey, whenUnsatisfiable], min: 1, max: 10, items: {}}
  verbosity: {is: text, values: [Errors, Info, Trace, TraceAll]}
ClusterMonitoring.monitoringPluginConfig:
  nodeSelector: {min: 1, max: 10, entries: {is: text}}
  resources: {is: list, of: ClusterMonitoring.resources2, unique: [name], min: 1, max: 5, items: {}}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, min: 1, max: 10, items: {}}
  topologySpreadConstraints: {is: list, of: monitoring.coreos.com/Alertmanager.topologySpreadConstraints, unique: [topologyKey, whenUnsatisfiable], min: 1, max: 10, items: {}}
ClusterMonitoring.netClass:
  (rules):
    - {never: [collectionPolicy not is Collect, collect set]}
  collect: {of: ClusterMonitoring.collect2, min: 1}
  collectionPolicy: {is: text, required: true, values: [Collect, DoNotCollect]}
ClusterMonitoring.nodeExporterConfig:
  collectors: {of: ClusterMonitoring.collectors, min: 1}
  ignoredNetworkDevices: {is: list, unique: true, min: 0, max: 50, items: {is: text, min: 1, max: 1024}}
  maxProcs: {is: int, min: 1, max: 1024}
  resources: {is: list, of: ClusterMonitoring.resources2, unique: [name], min: 1, max: 5, items: {}}
ClusterMonitoring.oauth2:
  clientId: {of: ClusterMonitoring.bearerToken, required: true, atomic: true}
  clientSecret: {of: ClusterMonitoring.bearerToken, required: true, atomic: true}
  endpointParams: {is: list, of: ClusterMonitoring.endpointParams, unique: [name], min: 0, max: 20, items: {}}
  scopes: {is: list, min: 0, max: 20, items: {is: text, min: 1, max: 256}}
  tokenUrl: {is: text, required: true, min: 1, max: 2048, rules: [{never: [. not form url]}, {never: [. form url, ./scheme not is http, ./scheme not is https]}]}
ClusterMonitoring.prometheusConfig:
  additionalAlertmanagerConfigs: {is: list, of: ClusterMonitoring.additionalAlertmanagerConfigs, unique: [name], min: 1, max: 10, items: {}}
  collectionProfile: {is: text, values: [Full, Minimal]}
  enforcedBodySizeLimitBytes: {is: int, min: 10240, max: 1073741824}
  externalLabels: {is: list, of: ClusterMonitoring.externalLabels, unique: [key], min: 1, max: 50, items: {}}
  logLevel: {is: text, values: [Error, Warn, Info, Debug]}
  nodeSelector: {min: 1, max: 10, entries: {is: text}}
  queryLogFile: {is: text, min: 1, max: 255, rules: [{never: ['. not matches ^[a-zA-Z0-9._/-]+$']}, {never: [. not starts /, . contains /]}, {never: [. starts /dev/, . not is /dev/stdout, . not is /dev/stderr, . not is /dev/null]}, {never: [. contains //]}, {never: [. ends /]}, {never: [. contains ..]}]}
  remoteWrite: {is: list, of: ClusterMonitoring.remoteWrite, unique: [name], min: 1, max: 10, items: {}}
  resources: {is: list, of: ClusterMonitoring.resources2, unique: [name], min: 1, max: 5, items: {}}
  retention: {of: ClusterMonitoring.retention, min: 1}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, min: 1, max: 10, items: {}}
  topologySpreadConstraints: {is: list, of: monitoring.coreos.com/Alertmanager.topologySpreadConstraints, unique: [topologyKey, whenUnsatisfiable], min: 1, max: 10, items: {}}
  volumeClaimTemplate: {of: ClusterMonitoring.volumeClaimTemplate}
ClusterMonitoring.prometheusOperatorAdmissionWebhookConfig:
  resources: {is: list, of: ClusterMonitoring.resources2, unique: [name], min: 1, max: 5, items: {}}
  topologySpreadConstraints: {is: list, of: monitoring.coreos.com/Alertmanager.topologySpreadConstraints, unique: [topologyKey, whenUnsatisfiable], min: 1, max: 10, items: {}}
ClusterMonitoring.prometheusOperatorConfig:
  logLevel: {is: text, values: [Error, Warn, Info, Debug]}
  nodeSelector: {min: 1, max: 10, entries: {is: text}}
  resources: {is: list, of: ClusterMonitoring.resources2, unique: [name], min: 1, max: 5, items: {}}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, min: 1, max: 10, items: {}}
  topologySpreadConstraints: {is: list, of: monitoring.coreos.com/Alertmanager.topologySpreadConstraints, unique: [topologyKey, whenUnsatisfiable], min: 1, max: 10, items: {}}
ClusterMonitoring.queueConfig:
  batchSendDeadlineSeconds: {is: int, min: 1, max: 3600}
  capacity: {is: int, min: 1, max: 1000000}
  maxBackoffMilliseconds: {is: int, min: 1, max: 3600000}
  maxSamplesPerSend: {is: int, min: 1, max: 100000}
  maxShards: {is: int, min: 1, max: 10000}
  minBackoffMilliseconds: {is: int, min: 1, max: 3600000}
  minShards: {is: int, min: 1, max: 10000}
  rateLimitedAction: {is: text, values: [Retry]}
ClusterMonitoring.remoteWrite:
  authorization: {of: ClusterMonitoring.authorization2}
  exemplarsMode: {is: text, values: [Send, DoNotSend]}
  headers: {is: list, of: ClusterMonitoring.headers, unique: [name], min: 0, max: 50, items: {}}
  messageVersion: {in: 5.0+, is: text, values: [V1.0, V2.0]}
  metadataConfig: {of: ClusterMonitoring.metadataConfig}
  name: {is: text, required: true, min: 1, max: 63, rules: [{never: ['. not matches ^[a-zA-Z0-9_-]+$']}]}
  proxyUrl: {is: text, min: 1, max: 2048, rules: [{never: [./scheme not is http, ./scheme not is https]}]}
  queueConfig: {of: ClusterMonitoring.queueConfig, min: 1}
  remoteTimeoutSeconds: {is: int, min: 1, max: 600}
  tlsConfig: {of: ClusterMonitoring.tlsConfig, min: 1}
  url: {is: text, required: true, min: 1, max: 2048, rules: [{never: [. not form url]}, {never: [. form url, ./scheme not is http, ./scheme not is https]}, {check: url-has-host-name}, {never: [. form url, ./query-size not is 0]}, {never: ['. matches .*#.*']}, {never: ['. matches .*@.*']}]}
  writeRelabelConfigs: {is: list, of: ClusterMonitoring.writeRelabelConfigs, unique: [name], min: 1, max: 10, items: {}}
ClusterMonitoring.replace:
  replacement: {is: text, required: true, min: 0, max: 255}
  targetLabel: {is: text, required: true, min: 1, max: 128}
ClusterMonitoring.requestLogging:
  policy: {is: text, required: true, values: [AllRequests, NoRequests]}
ClusterMonitoring.resources:
  (rules):
    - {never: [request not set, limit not set]}
    - {check: request-within-limit}
  limit: {is: int-or-text, min: 1, max: 20, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$', rules: [{check: positive-quantity}]}
  name:
    - {in: '4.20', is: text, required: true, max: 253, rules: [{never: [. not form qualifiedName]}]}
    - {in: 4.21+, is: text, required: true, min: 1, max: 253, rules: [{never: [. not form qualifiedName]}]}
  request: {is: int-or-text, min: 1, max: 20, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$', rules: [{check: positive-quantity}]}
ClusterMonitoring.resources2:
  (rules):
    - {never: [request not set, limit not set]}
    - {check: request-within-limit}
  limit: {is: int-or-text, min: 1, max: 20, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$', rules: [{check: positive-quantity}]}
  name: {is: text, required: true, min: 1, max: 253, rules: [{never: [. not form qualifiedName]}]}
  request: {is: int-or-text, min: 1, max: 20, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$', rules: [{check: positive-quantity}]}
ClusterMonitoring.retention:
  duration: {in: 5.0+, is: text, min: 1, max: 64, rules: [{never: [. not is 0, '. not matches ^([1-9][0-9]*y)?([1-9][0-9]*w)?([1-9][0-9]*d)?([1-9][0-9]*h)?([1-9][0-9]*m)?([1-9][0-9]*s)?([1-9][0-9]*ms)?$']}]}
  durationInDays: {in: '4.22', is: int, min: 1, max: 365}
  size: {in: 5.0+, is: text, min: 1, max: 32, rules: [{never: [. not is 0, '. not matches ^([1-9][0-9]*([.][0-9]+)?|[0-9]*[.][1-9][0-9]*)((K|M|G|T|E|P)i?)?B$']}]}
  sizeInGiB: {in: '4.22', is: int, min: 1, max: 16384}
ClusterMonitoring.sigv4:
  accessKey: {of: ClusterMonitoring.bearerToken, atomic: true}
  profile: {is: text, min: 1, max: 128}
  region: {is: text, min: 1, max: 128}
  roleArn: {is: text, min: 1, max: 512, rules: [{never: ['. not starts arn:aws']}, {never: ['. not matches ^arn:aws(-[a-z]+)?:iam::[0-9]{12}:role/.+$']}]}
  secretKey: {of: ClusterMonitoring.bearerToken, atomic: true}
ClusterMonitoring.spec:
  alertmanagerConfig: {in: 4.20+, of: ClusterMonitoring.alertmanagerConfig}
  kubeStateMetricsConfig: {in: 5.0+, of: ClusterMonitoring.kubeStateMetricsConfig, min: 1}
  metricsServerConfig: {in: 4.21+, of: ClusterMonitoring.metricsServerConfig, min: 1}
  monitoringPluginConfig: {in: 5.0+, of: ClusterMonitoring.monitoringPluginConfig, min: 1}
  nodeExporterConfig: {in: 5.0+, of: ClusterMonitoring.nodeExporterConfig, min: 1}
  openShiftStateMetricsConfig: {in: 4.22+, of: ClusterMonitoring.monitoringPluginConfig, min: 1}
  prometheusConfig: {in: 4.22+, of: ClusterMonitoring.prometheusConfig, min: 1}
  prometheusOperatorAdmissionWebhookConfig: {in: 4.22+, of: ClusterMonitoring.prometheusOperatorAdmissionWebhookConfig, min: 1}
  prometheusOperatorConfig: {in: 4.22+, of: ClusterMonitoring.prometheusOperatorConfig, min: 1}
  telemeterClientConfig: {in: 4.22+, of: ClusterMonitoring.monitoringPluginConfig, min: 1}
  thanosQuerierConfig: {in: 4.22+, of: ClusterMonitoring.thanosQuerierConfig, min: 1}
  userDefined:
    - {in: '4.19', of: ClusterMonitoring.userDefined, required: true}
    - {in: 4.20+, of: ClusterMonitoring.userDefined}
ClusterMonitoring.systemd:
  (rules):
    - {never: [collectionPolicy not is Collect, collect set]}
  collect: {of: ClusterMonitoring.collect3, min: 1}
  collectionPolicy: {is: text, required: true, values: [Collect, DoNotCollect]}
ClusterMonitoring.thanosQuerierConfig:
  crossOriginRequestPolicy: {in: 5.0+, is: text, values: [AllowAll, DenyAll]}
  logLevel: {in: 5.0+, is: text, values: [Error, Warn, Info, Debug]}
  nodeSelector: {min: 1, max: 10, entries: {is: text}}
  requestLogging: {in: 5.0+, of: ClusterMonitoring.requestLogging}
  resources: {is: list, of: ClusterMonitoring.resources2, unique: [name], min: 1, max: 5, items: {}}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, min: 1, max: 10, items: {}}
  topologySpreadConstraints: {is: list, of: monitoring.coreos.com/Alertmanager.topologySpreadConstraints, unique: [topologyKey, whenUnsatisfiable], min: 1, max: 10, items: {}}
ClusterMonitoring.tlsConfig:
  (rules):
    - {never: [cert not set, key set]}
    - {never: [key not set, cert set]}
  ca: {of: ClusterMonitoring.bearerToken, atomic: true}
  cert: {of: ClusterMonitoring.bearerToken, atomic: true}
  certificateVerification: {is: text, values: [Verify, SkipVerify]}
  key: {of: ClusterMonitoring.bearerToken, atomic: true}
  serverName: {is: text, min: 1, max: 253, rules: [{never: [. not form dns1123Subdomain]}]}
ClusterMonitoring.userDefined:
  mode: {is: text, required: true, values: [Disabled, NamespaceIsolated]}
ClusterMonitoring.volumeClaimTemplate:
  apiVersion: {is: text}
  kind: {is: text}
  metadata: {}
  spec: {of: monitoring.coreos.com/Alertmanager.spec}
  status: {of: monitoring.coreos.com/Alertmanager.status}
ClusterMonitoring.writeRelabelConfigs:
  action: {of: ClusterMonitoring.action, required: true}
  name: {is: text, required: true, min: 1, max: 63, rules: [{never: ['. not matches ^[a-zA-Z0-9_-]+$']}]}
  regex: {is: text, min: 1, max: 1000}
  separator: {is: text, min: 1, max: 5}
  sourceLabels: {is: list, unique: true, min: 1, max: 10, items: {is: text, min: 1, max: 128, rules: [{never: [. starts __]}]}}
ClusterOperator:
  spec: {required: true}
  status: {of: ClusterOperator.status}
ClusterOperator.relatedObjects:
  group: {is: text}
  name: {is: text}
  namespace: {is: text}
  resource: {is: text}
ClusterOperator.status:
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
  extension: {nullable: true, open: true}
  relatedObjects: {is: list, of: ClusterOperator.relatedObjects, items: {}}
  versions: {is: list, of: ClusterOperator.versions, items: {}}
ClusterOperator.versions:
  name: {is: text}
  version: {is: text}
ClusterVersion:
  (rules):
    - {never: [spec.capabilities.baselineCapabilitySet is None, spec.capabilities.additionalEnabledCapabilities holds marketplace, spec.capabilities.additionalEnabledCapabilities not holds OperatorLifecycleManager, status.capabilities.enabledCapabilities not holds OperatorLifecycleManager]}
    - {never: [spec.capabilities.baselineCapabilitySet not set, spec.capabilities.additionalEnabledCapabilities holds marketplace]}
    - {in: 5.0+ preview, never: [spec.capabilities.additionalEnabledCapabilities holds ClusterAPI, spec.capabilities.additionalEnabledCapabilities not holds CompatibilityRequirements, status.capabilities.enabledCapabilities not holds CompatibilityRequirements]}
  spec: {of: ClusterVersion.spec, required: true}
  status: {of: ClusterVersion.status}
ClusterVersion.acceptRisks:
  name: {is: text, required: true, min: 1, max: 256}
ClusterVersion.availableUpdates:
  architecture: {in: [4.18-4.20 preview, 4.21+], is: text}
  channels: {is: list, items: {is: text}}
  image: {is: text}
  url: {is: text}
  version: {is: text}
ClusterVersion.capabilities:
  additionalEnabledCapabilities:
    - {in: [4.18-4.22, 5.0+ stable], is: list, items: {is: text, values: [openshift-samples, baremetal, marketplace, Console, Insights, Storage, CSISnapshot, NodeTuning, MachineAPI, Build, DeploymentConfig, ImageRegistry, OperatorLifecycleManager, CloudCredential, Ingress, CloudControllerManager, OperatorLifecycleManagerV1]}}
    - {in: 5.0+ preview, is: list, items: {is: text, values: [openshift-samples, baremetal, marketplace, Console, Insights, Storage, CSISnapshot, NodeTuning, MachineAPI, Build, DeploymentConfig, ImageRegistry, OperatorLifecycleManager, CloudCredential, Ingress, CloudControllerManager, OperatorLifecycleManagerV1, CompatibilityRequirements, ClusterAPI]}}
  baselineCapabilitySet: {is: text, values: [None, v4.11, v4.12, v4.13, v4.14, v4.15, v4.16, v4.17, v4.18, vCurrent]}
ClusterVersion.capabilities2:
  enabledCapabilities: {is: list, items: {is: text}}
  knownCapabilities: {is: list, items: {is: text}}
ClusterVersion.conditionalUpdateRisks:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  matchingRules: {is: list, of: ClusterVersion.matchingRules, items: {}}
  message: {is: text}
  name: {is: text}
  url: {is: text}
ClusterVersion.conditionalUpdates:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  release: {of: ClusterVersion.availableUpdates}
  riskNames: {in: 4.22+ preview, is: list, items: {is: text}}
  risks: {is: list, of: ClusterVersion.risks, items: {}}
ClusterVersion.desiredUpdate:
  (rules):
    - {never: [architecture set, image set, 'architecture not is ""', 'image not is ""']}
    - {never: [architecture set, 'architecture not is ""', 'version is ""']}
    - {never: [architecture set, 'architecture not is ""', version not set]}
  acceptRisks: {in: 4.22+ preview, is: list, of: ClusterVersion.acceptRisks, unique: [name], min: 1, max: 1000, items: {}}
  architecture: {is: text, values: [Multi, '']}
  force: {is: flag}
  image: {is: text}
  mode: {in: [4.22+ DevPreviewNoUpgrade, 4.22+ CustomNoUpgrade], is: text, values: [Preflight]}
  version: {is: text}
ClusterVersion.history:
  acceptedRisks: {is: text}
  completionTime: {is: text, nullable: true}
  image: {is: text}
  startedTime: {is: text}
  state: {is: text}
  verified: {is: flag}
  version: {is: text}
ClusterVersion.matchingRules:
  promql: {of: ClusterVersion.promql}
  type: {is: text}
ClusterVersion.overrides:
  group: {is: text, required: true}
  kind: {is: text, required: true}
  name: {is: text, required: true}
  namespace: {is: text, required: true}
  unmanaged: {is: flag, required: true}
ClusterVersion.promql:
  promql: {is: text}
ClusterVersion.risks:
  conditions: {in: 4.22+ preview, is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  matchingRules: {is: list, of: ClusterVersion.matchingRules, items: {}}
  message: {is: text}
  name: {is: text}
  url: {is: text}
ClusterVersion.signatureStores:
  ca: {of: operators.coreos.com/ClusterServiceVersion.os}
  url: {is: text, required: true, rules: [{never: [. not form url]}]}
ClusterVersion.spec:
  capabilities: {of: ClusterVersion.capabilities}
  channel: {is: text}
  clusterID: {is: text, required: true}
  desiredUpdate: {of: ClusterVersion.desiredUpdate}
  overrides: {is: list, of: ClusterVersion.overrides, unique: [kind, group, namespace, name], items: {}}
  signatureStores: {in: 4.18+ preview, is: list, of: ClusterVersion.signatureStores, unique: [url], max: 32, items: {}}
  upstream: {is: text}
ClusterVersion.status:
  availableUpdates: {is: list, of: ClusterVersion.availableUpdates, nullable: true, items: {}}
  capabilities: {of: ClusterVersion.capabilities2}
  conditionalUpdateRisks: {in: 4.22+ preview, is: list, of: ClusterVersion.conditionalUpdateRisks, items: {}}
  conditionalUpdates: {is: list, of: ClusterVersion.conditionalUpdates, items: {}}
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
  desired: {of: ClusterVersion.availableUpdates}
  history: {is: list, of: ClusterVersion.history, items: {}}
  observedGeneration: {is: int}
  versionHash: {is: text}
Console:
  spec: {of: Console.spec, required: true}
  status: {of: Console.status}
Console.authentication:
  logoutRedirect: {is: text, pattern: '^$|^((https):\/\/?)[^\s()<>]+(?:\([\w\d]+\)|([^[:punct:]\s]|\/?))$'}
Console.spec:
  authentication: {of: Console.authentication}
Console.status:
  consoleURL: {is: text}
DNS:
  spec: {of: DNS.spec, required: true}
  status: {}
DNS.aws:
  privateZoneIAMRole:
    - {in: 4.18-4.21, is: text, pattern: '^arn:(aws|aws-cn|aws-us-gov):iam::[0-9]{12}:role\/.*$'}
    - {in: 4.22+ preview, is: text, rules: [{never: ['. not matches ^arn:(aws|aws-cn|aws-us-gov|aws-eusc):iam::[0-9]{12}:role/.*$']}]}
    - {in: 4.22+ stable, is: text, rules: [{never: ['. not matches ^arn:(aws|aws-cn|aws-us-gov):iam::[0-9]{12}:role/.*$']}]}
DNS.platform:
  (rules):
    - {never: [type is AWS, aws not set]}
    - {never: [type not is AWS, aws set]}
  aws: {of: DNS.aws}
  type: {is: text, required: true, values: ['', AWS, Azure, BareMetal, GCP, Libvirt, OpenStack, None, VSphere, oVirt, IBMCloud, KubeVirt, EquinixMetal, PowerVS, AlibabaCloud, Nutanix, External], rules: [{never: ['. not is ""', . not is AWS]}]}
DNS.privateZone:
  id: {is: text}
  tags: {entries: {is: text}}
DNS.spec:
  baseDomain: {is: text}
  platform: {of: DNS.platform}
  privateZone: {of: DNS.privateZone}
  publicZone: {of: DNS.privateZone}
FeatureGate:
  spec: {of: FeatureGate.spec, required: true}
  status: {of: FeatureGate.status}
FeatureGate.customNoUpgrade:
  disabled: {is: list, items: {is: text, pattern: '^([A-Za-z0-9-]+\.)*[A-Za-z0-9-]+\.?$'}}
  enabled: {is: list, items: {is: text, pattern: '^([A-Za-z0-9-]+\.)*[A-Za-z0-9-]+\.?$'}}
FeatureGate.featureGates:
  disabled: {is: list, of: gateway.networking.k8s.io/GatewayClass.supportedFeatures, items: {}}
  enabled: {is: list, of: gateway.networking.k8s.io/GatewayClass.supportedFeatures, items: {}}
  version: {is: text}
FeatureGate.spec:
  (rules):
    - {check: feature-set-stays}
  customNoUpgrade: {of: FeatureGate.customNoUpgrade, nullable: true}
  featureSet:
    - {in: 4.18-4.21, is: text, values: [CustomNoUpgrade, DevPreviewNoUpgrade, TechPreviewNoUpgrade, ''], rules: [{check: custom-stays}, {check: tech-preview-stays}, {check: dev-preview-stays}]}
    - {in: 4.22+, is: text, values: [CustomNoUpgrade, DevPreviewNoUpgrade, TechPreviewNoUpgrade, OKD, ''], rules: [{check: custom-stays}, {check: tech-preview-stays}, {check: dev-preview-stays}, {check: okd-stays}]}
FeatureGate.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  featureGates: {is: list, of: FeatureGate.featureGates, items: {}}
Image:
  spec: {of: Image.spec, required: true}
  status: {of: Image.status}
Image.allowedRegistriesForImport:
  domainName: {is: text}
  insecure: {is: flag}
Image.registrySources:
  (rules):
    - {check: allow-or-block}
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
Image.spec:
  additionalTrustedCA: {of: operators.coreos.com/ClusterServiceVersion.os}
  allowedRegistriesForImport: {is: list, of: Image.allowedRegistriesForImport, items: {}}
  externalRegistryHostnames: {is: list, items: {is: text}}
  imageStreamImportMode: {in: [4.18-4.20 preview, 4.21+], is: text, values: ['', Legacy, PreserveOriginal]}
  registrySources: {of: Image.registrySources}
Image.status:
  externalRegistryHostnames: {is: list, items: {is: text}}
  imageStreamImportMode: {in: [4.18-4.20 preview, 4.21+], is: text}
  internalRegistryHostname: {is: text}
ImageContentPolicy:
  spec: {of: ImageContentPolicy.spec, required: true}
ImageContentPolicy.repositoryDigestMirrors:
  allowMirrorByTags: {is: flag}
  mirrors: {is: list, unique: true, items: {is: text, pattern: '^(([a-zA-Z]|[a-zA-Z][a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z]|[A-Za-z][A-Za-z0-9\-]*[A-Za-z0-9])(:[0-9]+)?(\/[^\/:\n]+)*(\/[^\/:\n]+((:[^\/:\n]+)|(@[^\n]+)))?$'}}
  source: {is: text, required: true, pattern: '^(([a-zA-Z]|[a-zA-Z][a-zA-Z0-9\-]*[a-zA-Z0-9])\.)*([A-Za-z]|[A-Za-z][A-Za-z0-9\-]*[A-Za-z0-9])(:[0-9]+)?(\/[^\/:\n]+)*(\/[^\/:\n]+((:[^\/:\n]+)|(@[^\n]+)))?$'}
ImageContentPolicy.spec:
  repositoryDigestMirrors: {is: list, of: ImageContentPolicy.repositoryDigestMirrors, unique: [source], items: {}}
ImageDigestMirrorSet:
  spec: {of: ImageDigestMirrorSet.spec, required: true}
  status: {}
ImageDigestMirrorSet.imageDigestMirrors:
  mirrorSourcePolicy: {is: text, values: [NeverContactSource, AllowContactingSource]}
  mirrors: {is: list, unique: true, items: {is: text, pattern: '^((?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9])(?:(?:\.(?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9]))+)?(?::[0-9]+)?)(?:(?:/[a-z0-9]+(?:(?:(?:[._]|__|[-]*)[a-z0-9]+)+)?)+)?$'}}
  source: {is: text, required: true, pattern: '^\*(?:\.(?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9]))+$|^((?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9])(?:(?:\.(?:[a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9-]*[a-zA-Z0-9]))+)?(?::[0-9]+)?)(?:(?:/[a-z0-9]+(?:(?:(?:[._]|__|[-]*)[a-z0-9]+)+)?)+)?$'}
ImageDigestMirrorSet.spec:
  imageDigestMirrors: {is: list, of: ImageDigestMirrorSet.imageDigestMirrors, items: {}}
ImageTagMirrorSet:
  spec: {of: ImageTagMirrorSet.spec, required: true}
  status: {}
ImageTagMirrorSet.spec:
  imageTagMirrors: {is: list, of: ImageDigestMirrorSet.imageDigestMirrors, items: {}}
Infrastructure:
  (rules):
    - {in: [5.0+ CustomNoUpgrade, 5.0+ DevPreviewNoUpgrade standalone], never: [spec.controlPlaneTopology set, 'old:spec.controlPlaneTopology not set', status.controlPlaneTopology not set]}
    - {in: [5.0+ CustomNoUpgrade, 5.0+ DevPreviewNoUpgrade standalone], never: [spec.controlPlaneTopology set, 'old:spec.controlPlaneTopology not set', spec.controlPlaneTopology not same-as status.controlPlaneTopology, status.controlPlaneTopology not is SingleReplica]}
    - {in: [5.0+ CustomNoUpgrade, 5.0+ DevPreviewNoUpgrade standalone], never: [spec.controlPlaneTopology set, 'old:spec.controlPlaneTopology not set', spec.controlPlaneTopology not same-as status.controlPlaneTopology, spec.controlPlaneTopology not is HighlyAvailable]}
    - {in: [5.0+ CustomNoUpgrade, 5.0+ DevPreviewNoUpgrade standalone], never: [spec.controlPlaneTopology set, 'spec.controlPlaneTopology not same-as old:spec.controlPlaneTopology', status.controlPlaneTopology not set]}
    - {in: [5.0+ CustomNoUpgrade, 5.0+ DevPreviewNoUpgrade standalone], never: [spec.controlPlaneTopology set, 'spec.controlPlaneTopology not same-as old:spec.controlPlaneTopology', spec.controlPlaneTopology not same-as status.controlPlaneTopology, status.controlPlaneTopology not is SingleReplica]}
    - {in: [5.0+ CustomNoUpgrade, 5.0+ DevPreviewNoUpgrade standalone], never: [spec.controlPlaneTopology set, 'spec.controlPlaneTopology not same-as old:spec.controlPlaneTopology', spec.controlPlaneTopology not same-as status.controlPlaneTopology, spec.controlPlaneTopology not is HighlyAvailable]}
  spec: {of: Infrastructure.spec, required: true}
  status: {of: Infrastructure.status}
Infrastructure.alibabaCloud:
  region: {is: text}
  resourceGroupID: {is: text}
  resourceTags: {is: list, of: Infrastructure.resourceTags, items: {}}
Infrastructure.aws:
  serviceEndpoints: {is: list, of: Infrastructure.serviceEndpoints, items: {}}
Infrastructure.aws2:
  cloudLoadBalancerConfig: {in: [4.18-4.22 preview, 5.0+], of: Infrastructure.cloudLoadBalancerConfig, nullable: true, default: {}}
  ipFamily: {in: [4.21-4.22 preview, 5.0+], is: text}
  region: {is: text}
  resourceTags: {is: list, of: Infrastructure.resourceTags, items: {}}
  serviceEndpoints: {is: list, of: operators.coreos.com/ClusterServiceVersion.links, items: {}}
Infrastructure.azure:
  armEndpoint: {is: text}
  cloudLoadBalancerConfig: {in: [4.20-4.21 preview, 4.22+], of: Infrastructure.cloudLoadBalancerConfig, default: {}}
  cloudName: {is: text}
  ipFamily: {in: 4.21+ preview, is: text}
  networkResourceGroupName: {is: text}
  resourceGroupName: {is: text}
  resourceTags: {is: list, of: Infrastructure.resourceTags, items: {}}
Infrastructure.baremetal:
  (rules):
    - {never: ['old:apiServerInternalIPs set', apiServerInternalIPs not set]}
    - {never: ['old:ingressIPs set', ingressIPs not set]}
  apiServerInternalIPs: {is: list, max: 2, rules: [{check: two-address-families}], items: {is: text, min: 1, max: 39, rules: [{never: [. not form ip]}]}}
  ingressIPs: {is: list, max: 2, rules: [{check: two-address-families}], items: {is: text, min: 1, max: 39, rules: [{never: [. not form ip]}]}}
  machineNetworks: {is: list, max: 32, rules: [{check: distinct-items}], items: {is: text, min: 1, max: 43, rules: [{never: [. not form cidr]}]}}
Infrastructure.baremetal2:
  apiServerInternalIP: {is: text}
  apiServerInternalIPs: {is: list, items: {is: text}}
  dnsRecordsType: {in: 4.21+ preview, is: text}
  ingressIP: {is: text}
  ingressIPs: {is: list, items: {is: text}}
  loadBalancer: {of: Infrastructure.loadBalancer, default: {type: OpenShiftManagedDefault}}
  machineNetworks: {is: list, items: {is: text}}
  nodeDNSIP: {is: text}
  vipManagement: {in: [5.0+ DevPreviewNoUpgrade, 5.0+ CustomNoUpgrade], is: text}
Infrastructure.cloudConfig:
  key: {is: text}
  name: {is: text}
Infrastructure.cloudControllerManager:
  state: {is: text}
Infrastructure.cloudLoadBalancerConfig:
  clusterHosted: {of: Infrastructure.clusterHosted}
  dnsType: {is: text}
Infrastructure.cluster:
  (rules):
    - {never: [type is UUID, uuid not set]}
    - {never: [type not is UUID, uuid set]}
    - {never: [type is Name, name not set]}
    - {never: [type not is Name, name set]}
  name: {is: text}
  type: {is: text, required: true, values: [UUID, Name]}
  uuid: {is: text}
Infrastructure.clusterHosted:
  apiIntLoadBalancerIPs: {is: list, items: {is: text}}
  apiLoadBalancerIPs: {is: list, items: {is: text}}
  ingressLoadBalancerIPs: {is: list, items: {is: text}}
Infrastructure.equinixMetal:
  apiServerInternalIP: {is: text}
  ingressIP: {is: text}
Infrastructure.external:
  platformName: {is: text, default: Unknown, rules: [{never: ['old:. not is Unknown', '. not same-as old:.']}]}
Infrastructure.external2:
  excludeNetworkSubnetCidr: {is: list, items: {is: text, format: cidr}}
  network: {is: text}
  networkSubnetCidr: {is: list, unique: true, items: {is: text, format: cidr}}
Infrastructure.external3:
  cloudControllerManager: {of: Infrastructure.cloudControllerManager}
Infrastructure.failureDomains:
  cluster: {of: Infrastructure.cluster, required: true}
  name: {is: text, required: true, min: 1, max: 64, pattern: '[a-z0-9]([-a-z0-9]*[a-z0-9])?'}
  subnets:
    - {in: 4.18+ preview, is: list, of: Infrastructure.cluster, required: true, min: 1, max: 32, rules: [{check: distinct-items}], items: {}}
    - {in: 4.18+ stable, is: list, of: Infrastructure.cluster, required: true, min: 1, max: 1, items: {}}
Infrastructure.failureDomains2:
  (rules):
    - {in: [4.19-4.21 preview, 4.22+], never: [zoneAffinity.type is HostGroup, regionAffinity.type not is ComputeCluster]}
    - {in: [4.19-4.21 preview, 4.22+], never: [zoneAffinity.type is ComputeCluster, regionAffinity.type not is Datacenter]}
  name: {is: text, required: true, min: 1, max: 256}
  region: {is: text, required: true, min: 1, max: 80}
  regionAffinity: {in: 4.19+, of: Infrastructure.regionAffinity}
  server: {is: text, required: true, min: 1, max: 255, openapi: {anyOf: [{format: ipv4}, {format: ipv6}, {format: hostname}]}}
  topology: {of: Infrastructure.topology, required: true}
  zone: {is: text, required: true, min: 1, max: 80}
  zoneAffinity: {in: 4.19+, of: Infrastructure.zoneAffinity}
Infrastructure.gcp:
  cloudLoadBalancerConfig: {in: [4.18-4.20 preview, 4.21+], of: Infrastructure.cloudLoadBalancerConfig, nullable: true, default: {}}
  projectID: {is: text}
  region: {is: text}
  resourceLabels: {is: list, of: Infrastructure.resourceTags, items: {}}
  resourceTags: {is: list, of: Infrastructure.resourceTags2, items: {}}
  serviceEndpoints: {in: 4.19-4.20 preview, is: list, of: operators.coreos.com/ClusterServiceVersion.links, items: {}}
  universeDomain: {in: 5.0+ preview, is: text}
Infrastructure.hostGroup:
  hostGroup: {is: text, required: true, min: 1, max: 80}
  vmGroup: {is: text, required: true, min: 1, max: 80}
  vmHostRule: {is: text, required: true, min: 1, max: 80}
Infrastructure.ibmcloud:
  serviceEndpoints: {is: list, of: Infrastructure.serviceEndpoints2, unique: [name], max: 13, items: {}}
Infrastructure.ibmcloud2:
  cisInstanceCRN: {is: text}
  dnsInstanceCRN: {is: text}
  location: {is: text}
  providerType: {is: text}
  resourceGroupName: {is: text}
  serviceEndpoints: {is: list, of: operators.coreos.com/ClusterServiceVersion.links, items: {}}
Infrastructure.loadBalancer:
  type: {is: text}
Infrastructure.nodeNetworking:
  external: {of: Infrastructure.external2}
  internal: {of: Infrastructure.external2}
Infrastructure.nutanix:
  failureDomains:
    - {in: 4.18+ preview, is: list, of: Infrastructure.failureDomains, unique: [name], max: 32, items: {}}
    - {in: 4.18+ stable, is: list, of: Infrastructure.failureDomains, unique: [name], items: {}}
  prismCentral: {of: Infrastructure.prismCentral, required: true}
  prismElements: {is: list, of: Infrastructure.prismElements, required: true, unique: [name], items: {}}
Infrastructure.nutanix2:
  apiServerInternalIP: {is: text}
  apiServerInternalIPs: {is: list, items: {is: text}}
  dnsRecordsType: {in: 4.21+ preview, is: text}
  ingressIP: {is: text}
  ingressIPs: {is: list, items: {is: text}}
  loadBalancer: {of: Infrastructure.loadBalancer, default: {type: OpenShiftManagedDefault}}
Infrastructure.openstack:
  apiServerInternalIP: {is: text}
  apiServerInternalIPs: {is: list, items: {is: text}}
  cloudName: {is: text}
  dnsRecordsType: {in: 4.21+ preview, is: text}
  ingressIP: {is: text}
  ingressIPs: {is: list, items: {is: text}}
  loadBalancer: {of: Infrastructure.loadBalancer, default: {type: OpenShiftManagedDefault}}
  machineNetworks: {is: list, items: {is: text}}
  nodeDNSIP: {is: text}
Infrastructure.ovirt:
  apiServerInternalIP: {is: text}
  apiServerInternalIPs: {is: list, items: {is: text}}
  dnsRecordsType: {in: 4.21+ preview, is: text}
  ingressIP: {is: text}
  ingressIPs: {is: list, items: {is: text}}
  loadBalancer: {of: Infrastructure.loadBalancer, default: {type: OpenShiftManagedDefault}}
  nodeDNSIP: {is: text}
Infrastructure.platformSpec:
  (rules):
    - {in: [4.18-4.22, 5.0+ stable], never: ['old:vsphere not set', vsphere set, vsphere.vcenters/size not below 2]}
    - {in: 5.0+ preview, never: ['old:vsphere.vcenters set', vsphere.vcenters not set]}
  alibabaCloud: {}
  aws: {of: Infrastructure.aws}
  azure: {}
  baremetal: {of: Infrastructure.baremetal}
  equinixMetal: {}
  external: {of: Infrastructure.external}
  gcp: {}
  ibmcloud:
    - {in: ['4.18', 4.19+ stable]}
    - {in: 4.19+ preview, of: Infrastructure.ibmcloud}
  kubevirt: {}
  nutanix: {of: Infrastructure.nutanix}
  openstack: {of: Infrastructure.baremetal}
  ovirt: {}
  powervs: {of: Infrastructure.powervs}
  type: {is: text, values: ['', AWS, Azure, BareMetal, GCP, Libvirt, OpenStack, None, VSphere, oVirt, IBMCloud, KubeVirt, EquinixMetal, PowerVS, AlibabaCloud, Nutanix, External]}
  vsphere: {of: Infrastructure.vsphere}
Infrastructure.platformStatus:
  alibabaCloud: {of: Infrastructure.alibabaCloud}
  aws: {of: Infrastructure.aws2}
  azure: {of: Infrastructure.azure}
  baremetal: {of: Infrastructure.baremetal2}
  equinixMetal: {of: Infrastructure.equinixMetal}
  external: {of: Infrastructure.external3}
  gcp: {of: Infrastructure.gcp}
  ibmcloud: {of: Infrastructure.ibmcloud2}
  kubevirt: {of: Infrastructure.equinixMetal}
  nutanix: {of: Infrastructure.nutanix2}
  openstack: {of: Infrastructure.openstack}
  ovirt: {of: Infrastructure.ovirt}
  powervs: {of: Infrastructure.powervs2}
  type: {is: text}
  vsphere: {of: Infrastructure.vsphere2}
Infrastructure.powervs:
  serviceEndpoints: {is: list, of: Infrastructure.serviceEndpoints3, unique: [name], items: {}}
Infrastructure.powervs2:
  cisInstanceCRN: {is: text}
  dnsInstanceCRN: {is: text}
  region: {is: text}
  resourceGroup: {is: text}
  serviceEndpoints: {is: list, of: operators.coreos.com/ClusterServiceVersion.links, items: {}}
  zone: {is: text}
Infrastructure.prismCentral:
  address: {is: text, required: true, max: 256}
  port: {is: int, required: true, min: 1, max: 65535}
Infrastructure.prismElements:
  endpoint: {of: Infrastructure.prismCentral, required: true}
  name: {is: text, required: true, max: 256}
Infrastructure.regionAffinity:
  type: {is: text, required: true, values: [ComputeCluster, Datacenter]}
Infrastructure.resourceTags:
  key: {is: text}
  value: {is: text}
Infrastructure.resourceTags2:
  key: {is: text}
  parentID: {is: text}
  value: {is: text}
Infrastructure.serviceEndpoints:
  name: {is: text, pattern: '^[a-z0-9-]+$'}
  url: {is: text, pattern: '^https://'}
Infrastructure.serviceEndpoints2:
  name: {is: text, required: true, values: [CIS, COS, COSConfig, DNSServices, GlobalCatalog, GlobalSearch, GlobalTagging, HyperProtect, IAM, KeyProtect, ResourceController, ResourceManager, VPC]}
  url: {is: text, required: true, max: 300, rules: [{never: [./scheme not is https]}, {never: ['./path not matches ^/(api/)?v[0-9]+/{0,1}$']}, {never: [. not form url]}]}
Infrastructure.serviceEndpoints3:
  name: {is: text, required: true, values: [CIS, COS, COSConfig, DNSServices, GlobalCatalog, GlobalSearch, GlobalTagging, HyperProtect, IAM, KeyProtect, Power, ResourceController, ResourceManager, VPC]}
  url: {is: text, required: true, format: uri, pattern: '^https://'}
Infrastructure.spec:
  cloudConfig: {of: Infrastructure.cloudConfig}
  controlPlaneTopology: {in: [5.0+ CustomNoUpgrade, 5.0+ DevPreviewNoUpgrade standalone], is: text, values: [HighlyAvailable, SingleReplica]}
  platformSpec: {of: Infrastructure.platformSpec}
Infrastructure.status:
  apiServerInternalURI: {is: text}
  apiServerURL: {is: text}
  controlPlaneTopology: {is: text}
  cpuPartitioning: {is: text}
  etcdDiscoveryDomain: {is: text}
  infrastructureName: {is: text}
  infrastructureTopology: {is: text}
  platform: {is: text}
  platformStatus: {of: Infrastructure.platformStatus}
Infrastructure.topology:
  computeCluster: {is: text, required: true, max: 2048, pattern: '^/.*?/host/.*?'}
  datacenter: {is: text, required: true, max: 80}
  datastore: {is: text, required: true, max: 2048, pattern: '^/.*?/datastore/.*?'}
  folder: {is: text, max: 2048, pattern: '^/.*?/vm/.*?'}
  networks:
    - {in: [4.18-4.19 preview, 4.20+], is: list, required: true, min: 1, max: 10, items: {is: text}}
    - {in: 4.18-4.19 stable, is: list, required: true, min: 1, max: 1, items: {is: text}}
  resourcePool: {is: text, max: 2048, pattern: '^/.*?/host/.*?/Resources.*'}
  template: {is: text, min: 1, max: 2048, pattern: '^/.*?/vm/.*?'}
Infrastructure.vcenters:
  datacenters: {is: list, required: true, unique: true, min: 1, items: {is: text}}
  port: {is: int, min: 1, max: 32767}
  server: {is: text, required: true, max: 255, openapi: {anyOf: [{format: ipv4}, {format: ipv6}, {format: hostname}]}}
Infrastructure.vsphere:
  (rules):
    - {never: ['old:apiServerInternalIPs set', apiServerInternalIPs not set]}
    - {never: ['old:ingressIPs set', ingressIPs not set]}
    - {in: 4.18-4.22, never: ['old:vcenters not set', vcenters set, vcenters/size not below 2]}
    - {in: 5.0+ preview, check: domains-have-vcenters}
  apiServerInternalIPs: {is: list, max: 2, rules: [{check: two-address-families}], items: {is: text, min: 1, max: 39, rules: [{never: [. not form ip]}]}}
  failureDomains: {is: list, of: Infrastructure.failureDomains2, unique: [name], items: {}}
  ingressIPs: {is: list, max: 2, rules: [{check: two-address-families}], items: {is: text, min: 1, max: 39, rules: [{never: [. not form ip]}]}}
  machineNetworks: {is: list, max: 32, rules: [{check: distinct-items}], items: {is: text, min: 1, max: 43, rules: [{never: [. not form cidr]}]}}
  nodeNetworking: {of: Infrastructure.nodeNetworking}
  vcenters:
    - {in: 4.18-4.22, is: list, of: Infrastructure.vcenters, min: 0, max: 3, rules: [{never: ['./size not same-as old:./size', 'old:./size not is 0']}, {never: ['./size not same-as old:./size', ./size not below 2]}], items: {}}
    - {in: 5.0+ stable, is: list, of: Infrastructure.vcenters, min: 1, max: 3, rules: [{check: distinct-servers}], items: {}}
    - {in: 5.0+ preview, is: list, of: Infrastructure.vcenters, min: 1, max: 3, rules: [{check: servers-stay-when-adding}, {check: no-new-server-when-removing}, {check: distinct-servers}], items: {}}
Infrastructure.vsphere2:
  apiServerInternalIP: {is: text}
  apiServerInternalIPs: {is: list, items: {is: text}}
  dnsRecordsType: {in: 4.21+ preview, is: text}
  ingressIP: {is: text}
  ingressIPs: {is: list, items: {is: text}}
  loadBalancer: {of: Infrastructure.loadBalancer, default: {type: OpenShiftManagedDefault}}
  machineNetworks: {is: list, items: {is: text}}
  nodeDNSIP: {is: text}
Infrastructure.zoneAffinity:
  (rules):
    - {never: [type is HostGroup, hostGroup not set]}
    - {never: [type not is HostGroup, hostGroup set]}
  hostGroup: {of: Infrastructure.hostGroup}
  type: {is: text, required: true, values: [HostGroup, ComputeCluster]}
Ingress:
  spec: {of: Ingress.spec, required: true}
  status: {of: Ingress.status}
Ingress.aws:
  type: {is: text, required: true, values: [NLB, Classic]}
Ingress.componentRoutes:
  hostname: {is: text, required: true, pattern: '^([a-zA-Z0-9\p{S}\p{L}]((-?[a-zA-Z0-9\p{S}\p{L}]{0,62})?)|([a-zA-Z0-9\p{S}\p{L}](([a-zA-Z0-9-\p{S}\p{L}]{0,61}[a-zA-Z0-9\p{S}\p{L}])?)(\.)){1,}([a-zA-Z\p{L}]){2,63})$|^(([a-z0-9][-a-z0-9]{0,61}[a-z0-9]|[a-z0-9]{1,63})[\.]){0,}([a-z0-9][-a-z0-9]{0,61}[a-z0-9]|[a-z0-9]{1,63})$'}
  labels: {in: 5.0+ preview, min: 1, max: 8, rules: [{check: short-keys}, {check: qualified-keys}, {check: unreserved-keys}], entries: {is: text, min: 0, max: 63, rules: [{never: ['. not is ""', '. not matches ^[a-zA-Z0-9]([a-zA-Z0-9._-]*[a-zA-Z0-9])?$']}]}}
  name: {is: text, required: true, min: 1, max: 256}
  namespace: {is: text, required: true, min: 1, max: 63, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
  servingCertKeyPairSecret: {of: operators.coreos.com/ClusterServiceVersion.os}
Ingress.componentRoutes2:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  consumingUsers: {is: list, items: {is: text}}
  currentHostnames: {is: list, items: {is: text}}
  defaultHostname: {is: text}
  name: {is: text}
  namespace: {is: text}
  relatedObjects: {is: list, of: ClusterOperator.relatedObjects, items: {}}
Ingress.loadBalancer:
  platform: {of: Ingress.platform}
Ingress.maxAge:
  largestMaxAge: {is: int, min: 0, max: 2147483647}
  smallestMaxAge: {is: int, min: 0, max: 2147483647}
Ingress.platform:
  aws: {of: Ingress.aws}
  type: {is: text, values: ['', AWS, Azure, BareMetal, GCP, Libvirt, OpenStack, None, VSphere, oVirt, IBMCloud, KubeVirt, EquinixMetal, PowerVS, AlibabaCloud, Nutanix, External]}
Ingress.requiredHSTSPolicies:
  domainPatterns: {is: list, required: true, min: 1, items: {is: text}}
  includeSubDomainsPolicy: {is: text, values: [RequireIncludeSubDomains, RequireNoIncludeSubDomains, NoOpinion]}
  maxAge: {of: Ingress.maxAge}
  namespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  preloadPolicy: {is: text, values: [RequirePreload, RequireNoPreload, NoOpinion]}
Ingress.spec:
  appsDomain: {is: text}
  componentRoutes:
    - {in: 4.18-4.22, is: list, of: Ingress.componentRoutes, unique: [namespace, name], items: {}}
    - {in: 5.0+, is: list, of: Ingress.componentRoutes, unique: [namespace, name], max: 250, items: {}}
  domain:
    - {in: 4.18-4.21, is: text}
    - {in: 4.22+, is: text, rules: [{check: never-changes}]}
  loadBalancer: {of: Ingress.loadBalancer}
  requiredHSTSPolicies: {is: list, of: Ingress.requiredHSTSPolicies, items: {}}
Ingress.status:
  componentRoutes: {is: list, of: Ingress.componentRoutes2, items: {}}
  defaultPlacement: {is: text}
InsightsDataGather:
  spec: {of: InsightsDataGather.spec, required: true}
InsightsDataGather.claim:
  name: {is: text, required: true, min: 1, max: 253, rules: [{never: [. not form dns1123Subdomain]}]}
InsightsDataGather.claim2:
  name: {is: text, required: true, max: 253, rules: [{never: [. not form dns1123Subdomain]}]}
InsightsDataGather.configs:
  name: {is: text, required: true, min: 1, max: 256, rules: [{never: ['. not matches ^[a-z]+[_a-z]*[a-z]([/a-z][_a-z]*)?[a-z]$']}]}
  state: {is: text, required: true, values: [Enabled, Disabled]}
InsightsDataGather.configs2:
  name: {is: text, required: true, max: 256, rules: [{never: ['. not matches ^[a-z]+[_a-z]*[a-z]([/a-z][_a-z]*)?[a-z]$']}]}
  state: {is: text, required: true, values: [Enabled, Disabled]}
InsightsDataGather.custom:
  configs: {is: list, of: InsightsDataGather.configs, required: true, unique: [name], min: 1, max: 100, items: {}}
InsightsDataGather.custom2:
  configs: {is: list, of: InsightsDataGather.configs2, required: true, unique: [name], max: 100, items: {}}
InsightsDataGather.gatherConfig:
  dataPolicy: {is: list, min: 1, max: 2, rules: [{check: distinct-items}], items: {is: text, values: [ObfuscateNetworking, WorkloadNames]}}
  gatherers: {of: InsightsDataGather.gatherers, required: true}
  storage: {of: InsightsDataGather.storage}
InsightsDataGather.gatherConfig2:
  dataPolicy: {is: text, values: ['', None, ObfuscateNetworking]}
  disabledGatherers: {is: list, items: {is: text}}
InsightsDataGather.gatherConfig3:
  dataPolicy: {is: list, max: 2, rules: [{check: distinct-items}], items: {is: text, values: [ObfuscateNetworking, WorkloadNames]}}
  gatherers: {of: InsightsDataGather.gatherers2, required: true}
  storage: {of: InsightsDataGather.storage2}
InsightsDataGather.gatherers:
  (rules):
    - {never: [mode is Custom, custom not set]}
    - {never: [mode not is Custom, custom set]}
  custom: {of: InsightsDataGather.custom}
  mode: {is: text, required: true, values: [All, None, Custom]}
InsightsDataGather.gatherers2:
  (rules):
    - {never: [mode is Custom, custom not set]}
    - {never: [mode not is Custom, custom set]}
  custom: {of: InsightsDataGather.custom2}
  mode: {is: text, required: true, values: [All, None, Custom]}
InsightsDataGather.persistentVolume:
  claim: {of: InsightsDataGather.claim, required: true}
  mountPath: {is: text, min: 1, max: 1024, rules: [{never: ['. contains :']}]}
InsightsDataGather.persistentVolume2:
  claim: {of: InsightsDataGather.claim2, required: true}
  mountPath: {is: text, max: 1024, rules: [{never: ['. contains :']}]}
InsightsDataGather.spec:
  gatherConfig: {of: InsightsDataGather.gatherConfig, required: true}
InsightsDataGather.spec2:
  gatherConfig: {of: InsightsDataGather.gatherConfig2}
InsightsDataGather.spec3:
  gatherConfig: {of: InsightsDataGather.gatherConfig3}
InsightsDataGather.storage:
  (rules):
    - {never: [type is PersistentVolume, persistentVolume not set]}
    - {never: [type not is PersistentVolume, persistentVolume set]}
  persistentVolume: {of: InsightsDataGather.persistentVolume}
  type: {is: text, required: true, values: [PersistentVolume, Ephemeral]}
InsightsDataGather.storage2:
  (rules):
    - {never: [type is PersistentVolume, persistentVolume not set]}
    - {never: [type not is PersistentVolume, persistentVolume set]}
  persistentVolume: {of: InsightsDataGather.persistentVolume2}
  type: {is: text, required: true, values: [PersistentVolume, Ephemeral]}
InsightsDataGather2:
  spec: {of: InsightsDataGather.spec2, required: true}
  status: {}
InsightsDataGather3:
  spec: {of: InsightsDataGather.spec3, required: true}
  status: {}
Network:
  spec: {of: Network.spec, required: true}
  status: {of: Network.status}
Network.clusterNetwork:
  cidr: {is: text}
  hostPrefix: {is: int, min: 0}
Network.externalIP:
  autoAssignCIDRs: {is: list, items: {is: text}}
  policy: {of: Network.policy}
Network.machine:
  from: {is: int, min: 0}
  to: {is: int, min: 0}
Network.migration:
  mtu: {of: Network.mtu}
  networkType: {is: text}
Network.mtu:
  machine: {of: Network.machine}
  network: {of: Network.machine}
Network.networkDiagnostics:
  mode: {is: text, values: ['', All, Disabled]}
  sourcePlacement: {of: Network.sourcePlacement}
  targetPlacement: {of: Network.sourcePlacement}
Network.networkObservability:
  installationPolicy: {is: text, required: true, values: [InstallAndEnable, NoAction]}
Network.policy:
  allowedCIDRs: {is: list, items: {is: text}}
  rejectedCIDRs: {is: list, items: {is: text}}
Network.sourcePlacement:
  nodeSelector: {entries: {is: text}}
  tolerations: {is: list, of: monitoring.coreos.com/Alertmanager.tolerations, items: {}}
Network.spec:
  (rules):
    - {never: [networkDiagnostics.mode is Disabled, networkDiagnostics.sourcePlacement set]}
    - {never: [networkDiagnostics.mode is Disabled, networkDiagnostics.targetPlacement set]}
  clusterNetwork: {is: list, of: Network.clusterNetwork, items: {}}
  externalIP: {of: Network.externalIP}
  networkDiagnostics: {of: Network.networkDiagnostics}
  networkObservability: {in: 5.0+ preview, of: Network.networkObservability}
  networkType: {is: text}
  serviceNetwork: {is: list, items: {is: text}}
  serviceNodePortRange: {is: text, pattern: '^([0-9]{1,4}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5])-([0-9]{1,4}|[1-5][0-9]{4}|6[0-4][0-9]{3}|65[0-4][0-9]{2}|655[0-2][0-9]|6553[0-5])$'}
Network.status:
  clusterNetwork: {is: list, of: Network.clusterNetwork, items: {}}
  clusterNetworkMTU: {is: int}
  conditions: {is: list, of: operators.coreos.com/OperatorCondition.conditions, unique: [type], items: {}}
  migration: {of: Network.migration}
  networkType: {is: text}
  serviceNetwork: {is: list, items: {is: text}}
Node:
  spec: {of: Node.spec, required: true}
  status: {of: k8s.ovn.org/ClusterUserDefinedNetwork.status}
Node.spec:
  cgroupMode:
    - {in: '4.18', is: text, values: [v1, v2, '']}
    - {in: 4.19+, is: text, values: [v2, '']}
  minimumKubeletVersion: {in: 4.18+ preview, is: text, max: 8, rules: [{check: kubelet-version}]}
  workerLatencyProfile: {is: text, values: [Default, MediumUpdateAverageReaction, LowUpdateSlowReaction]}
OAuth:
  spec: {of: OAuth.spec, required: true}
  status: {}
OAuth.attributes:
  email: {is: list, items: {is: text}}
  id: {is: list, items: {is: text}}
  name: {is: list, items: {is: text}}
  preferredUsername: {is: list, items: {is: text}}
OAuth.basicAuth:
  ca: {of: operators.coreos.com/ClusterServiceVersion.os}
  tlsClientCert: {of: operators.coreos.com/ClusterServiceVersion.os}
  tlsClientKey: {of: operators.coreos.com/ClusterServiceVersion.os}
  url: {is: text}
OAuth.claims:
  email: {is: list, items: {is: text}}
  groups: {is: list, items: {is: text, min: 1}}
  name: {is: list, items: {is: text}}
  preferredUsername: {is: list, items: {is: text}}
OAuth.github:
  ca: {of: operators.coreos.com/ClusterServiceVersion.os}
  clientID: {is: text}
  clientSecret: {of: operators.coreos.com/ClusterServiceVersion.os}
  hostname: {is: text}
  organizations: {is: list, items: {is: text}}
  teams: {is: list, items: {is: text}}
OAuth.gitlab:
  ca: {of: operators.coreos.com/ClusterServiceVersion.os}
  clientID: {is: text}
  clientSecret: {of: operators.coreos.com/ClusterServiceVersion.os}
  url: {is: text}
OAuth.google:
  clientID: {is: text}
  clientSecret: {of: operators.coreos.com/ClusterServiceVersion.os}
  hostedDomain: {is: text}
OAuth.htpasswd:
  fileData: {of: operators.coreos.com/ClusterServiceVersion.os}
OAuth.identityProviders:
  basicAuth: {of: OAuth.basicAuth}
  github: {of: OAuth.github}
  gitlab: {of: OAuth.gitlab}
  google: {of: OAuth.google}
  htpasswd: {of: OAuth.htpasswd}
  keystone: {of: OAuth.keystone}
  ldap: {of: OAuth.ldap}
  mappingMethod: {is: text}
  name: {is: text}
  openID: {of: OAuth.openID}
  requestHeader: {of: OAuth.requestHeader}
  type: {is: text}
OAuth.keystone:
  ca: {of: operators.coreos.com/ClusterServiceVersion.os}
  domainName: {is: text}
  tlsClientCert: {of: operators.coreos.com/ClusterServiceVersion.os}
  tlsClientKey: {of: operators.coreos.com/ClusterServiceVersion.os}
  url: {is: text}
OAuth.ldap:
  attributes: {of: OAuth.attributes}
  bindDN: {is: text}
  bindPassword: {of: operators.coreos.com/ClusterServiceVersion.os}
  ca: {of: operators.coreos.com/ClusterServiceVersion.os}
  insecure: {is: flag}
  url: {is: text}
OAuth.openID:
  ca: {of: operators.coreos.com/ClusterServiceVersion.os}
  claims: {of: OAuth.claims}
  clientID: {is: text}
  clientSecret: {of: operators.coreos.com/ClusterServiceVersion.os}
  extraAuthorizeParameters: {entries: {is: text}}
  extraScopes: {is: list, items: {is: text}}
  issuer: {is: text}
OAuth.requestHeader:
  ca: {of: operators.coreos.com/ClusterServiceVersion.os}
  challengeURL: {is: text}
  clientCommonNames: {is: list, items: {is: text}}
  emailHeaders: {is: list, items: {is: text}}
  headers: {is: list, items: {is: text}}
  loginURL: {is: text}
  nameHeaders: {is: list, items: {is: text}}
  preferredUsernameHeaders: {is: list, items: {is: text}}
OAuth.spec:
  identityProviders: {is: list, of: OAuth.identityProviders, items: {}}
  templates: {of: OAuth.templates}
  tokenConfig: {of: OAuth.tokenConfig}
OAuth.templates:
  error: {of: operators.coreos.com/ClusterServiceVersion.os}
  login: {of: operators.coreos.com/ClusterServiceVersion.os}
  providerSelection: {of: operators.coreos.com/ClusterServiceVersion.os}
OAuth.tokenConfig:
  accessTokenInactivityTimeout: {is: text}
  accessTokenInactivityTimeoutSeconds: {is: int}
  accessTokenMaxAgeSeconds: {is: int}
OperatorHub:
  spec: {of: OperatorHub.spec}
  status: {of: OperatorHub.status}
OperatorHub.sources:
  disabled: {is: flag}
  name: {is: text, min: 1, max: 253}
OperatorHub.sources2:
  disabled: {is: flag}
  message: {is: text}
  name: {is: text}
  status: {is: text}
OperatorHub.spec:
  disableAllDefaultSources: {is: flag}
  sources: {is: list, of: OperatorHub.sources, items: {}}
OperatorHub.status:
  sources: {is: list, of: OperatorHub.sources2, items: {}}
PKI:
  spec: {of: PKI.spec, required: true}
PKI.certificateManagement:
  (rules):
    - {never: [mode is Custom, custom not set]}
    - {never: [mode not is Custom, custom set]}
  custom: {of: PKI.custom, min: 1}
  mode: {is: text, required: true, values: [Unmanaged, Default, Custom]}
PKI.clientCertificates:
  key: {of: PKI.key}
PKI.custom:
  clientCertificates: {of: PKI.clientCertificates, min: 1}
  defaults: {of: PKI.defaults, required: true}
  servingCertificates: {of: PKI.clientCertificates, min: 1}
  signerCertificates: {of: PKI.clientCertificates, min: 1}
PKI.defaults:
  key: {of: PKI.key, required: true}
PKI.ecdsa:
  curve: {is: text, required: true, values: [P256, P384, P521]}
PKI.key:
  (rules):
    - {never: [algorithm is RSA, rsa not set]}
    - {never: [algorithm not is RSA, rsa set]}
    - {never: [algorithm is ECDSA, ecdsa not set]}
    - {never: [algorithm not is ECDSA, ecdsa set]}
  algorithm: {is: text, required: true, values: [RSA, ECDSA]}
  ecdsa: {of: PKI.ecdsa}
  rsa: {of: PKI.rsa}
PKI.rsa:
  keySize: {is: int, required: true, min: 2048, max: 8192, openapi: {multipleOf: 1024}}
PKI.spec:
  certificateManagement: {of: PKI.certificateManagement, required: true}
Project:
  spec: {of: Project.spec, required: true}
  status: {}
Project.spec:
  projectRequestMessage: {is: text}
  projectRequestTemplate: {of: gateway.networking.k8s.io/GatewayClass.supportedFeatures}
Proxy:
  spec: {of: Build.defaultProxy, required: true}
  status: {of: Proxy.status}
Proxy.status:
  httpProxy: {is: text}
  httpsProxy: {is: text}
  noProxy: {is: text}
Scheduler:
  spec: {of: Scheduler.spec, required: true}
  status: {}
Scheduler.profileCustomizations:
  dynamicResourceAllocation: {is: text, values: ['', Enabled, Disabled]}
Scheduler.spec:
  defaultNodeSelector: {is: text}
  mastersSchedulable: {is: flag}
  policy: {of: operators.coreos.com/ClusterServiceVersion.os}
  profile: {is: text, values: ['', LowNodeUtilization, HighNodeUtilization, NoScoring]}
  profileCustomizations: {in: [4.18-4.20 preview, 4.21+ hosted, 4.21+ CustomNoUpgrade], of: Scheduler.profileCustomizations}
