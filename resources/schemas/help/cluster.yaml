# Help for the kinds that configure a cluster. docs/catalogue.md describes the format.

APIServer.config.openshift.io:
  about: Settings that the cluster's API servers share. Only the object named cluster counts.
  with: [tls]
  fields:
    additionalCORSAllowedOrigins: Regular expressions for further hosts whose web pages may call the API.
    audit: How much of each request goes into the audit log.
    customRules: Other audit profiles for some groups. The first rule that matches wins.
    group: The group whose members' requests this rule covers.
    profile: Default logs only metadata. The others add the bodies of writes or of all requests, or turn the log off.
    clientCA: A ConfigMap in openshift-config whose ca-bundle.crt signs further client certificates.
    encryption: Encryption of Secrets and other sensitive objects in etcd.
    encryption.type: The cipher. With identity, or nothing, etcd holds plain text.
    kms: The outside service that holds the key, for the type KMS.
    kms.type: Which service holds the key.
    aws: The key in AWS KMS.
    keyARN: The key's full ARN.
    region: The AWS region that has the key.
    vault: The transit key in HashiCorp Vault, and how to reach it.
    authentication: How the plugin signs in to Vault.
    kmsPluginImage: The plugin's image, by digest.
    tls: How Vault's certificate is verified.
    vaultAddress: Vault's https address, with no path.
    vaultAuthNamespace: The Vault namespace to sign in to.
    vaultKeyPath: Where the key is, as MOUNT/keys/NAME.
    vaultNamespace: The Vault namespace that has the key.
    servingCerts: Your own certificates for the API's host names.
    namedCertificates: One entry for each certificate.
    names: The host names to serve it for. Without any, those in the certificate.
    servingCertificate: A TLS Secret in openshift-config.
    tlsAdherence: Which components must follow the TLS profile. Once set, it cannot be removed.
    tlsSecurityProfile: The TLS versions and ciphers of the API servers, and of kubelets that name none.

FeatureGate.config.openshift.io:
  about: Chooses the cluster's feature set. It must be named cluster.
  fields:
    featureSet: Empty means Default. A cluster on a NoUpgrade set can never leave it or take a minor upgrade.
    customNoUpgrade: Gates to force on or off. They count only with the set CustomNoUpgrade.
    customNoUpgrade.enabled: Gates to force on, by name.
    customNoUpgrade.disabled: Gates to force off, by name.

Image.config.openshift.io:
  about: Which registries the cluster uses and trusts. Only the object named cluster counts.
  fields:
    additionalTrustedCA: A ConfigMap in openshift-config with a CA for each registry host.
    allowedRegistriesForImport: The only registries from which users may import image streams.
    domainName: The registry's host, with a port if it is not the usual one.
    insecure: Whether the registry is reached without verified TLS.
    externalRegistryHostnames: The names by which the built-in registry is known outside the cluster.
    imageStreamImportMode: Whether an import keeps all architectures of an image, or only one.
    registrySources: What the nodes' container runtime may pull from.
    allowedRegistries: The only registries that nodes may pull from. Include those of the release itself.
    blockedRegistries: Registries that nodes may not pull from. It excludes allowedRegistries.
    containerRuntimeSearchRegistries: Where to look, in order, for images that name no registry.
    insecureRegistries: Registries that use plain HTTP or a certificate that cannot be verified.

ImageDigestMirrorSet.config.openshift.io:
  about: Mirrors for images that are pulled by digest.
  with: [mirrors]
  fields:
    imageDigestMirrors: Each entry sends pulls by digest from one source to its mirrors.

ImageTagMirrorSet.config.openshift.io:
  about: Mirrors for images that are pulled by tag.
  with: [mirrors]
  fields:
    imageTagMirrors: Each entry sends pulls by tag from one source to its mirrors.

Node.config.openshift.io:
  about: Settings for all nodes. Only the object named cluster counts.
  fields:
    cgroupMode: The cgroup version that nodes boot with. A change reboots every node.
    minimumKubeletVersion: The oldest kubelet, as X.Y.Z, that the API server lets do its work.
    workerLatencyProfile: How long the control plane waits for a silent worker before it moves the pods.

Scheduler.config.openshift.io:
  about: How pods are placed on nodes. Only the object named cluster counts.
  fields:
    defaultNodeSelector: Labels, as a=b,c=d, that pods get as a selector unless their namespace has its own.
    mastersSchedulable: Whether ordinary pods may run on the control plane.
    policy: An old way to configure the scheduler through a ConfigMap. Use profile.
    profile: Whether pods are spread over nodes, packed onto few, or placed without scoring.
    profileCustomizations: Changes to the chosen profile.
    dynamicResourceAllocation: Whether the scheduler handles resource claims.

HostedCluster.hypershift.openshift.io:
  about: A cluster whose control plane runs as pods on a management cluster.
  fields:
    controllerAvailabilityPolicy: Whether the control plane runs three of each pod, or one. It cannot be changed.
    etcd: Where the cluster's data is kept.
    networking: The cluster's address ranges and network plugin.
    spec.platform: The infrastructure that the nodes run on.
    pullSecret: A Secret in the same namespace, with the key .dockerconfigjson.
    services: How the API server, OAuth, Konnectivity and Ignition are published.
    sshKey: A Secret in the same namespace, with the key id_rsa.pub.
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

NodePool.hypershift.openshift.io:
  about: A set of like nodes of a hosted cluster.
  fields:
    arch: The nodes' CPU architecture. It cannot be changed.
    nodeLabels: Labels for the nodes.
    spec.platform: The machines to make.
    taints: Taints for the nodes.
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

ClusterVersion.config.openshift.io:
  about: The release that the cluster runs or moves to. It must be named version.
  fields:
    capabilities: The optional components. One that is on cannot be turned off.
    channel: The stream of updates that is offered, such as stable-4.21.
    clusterID: The cluster's own UUID. Keep the one that it has.
    desiredUpdate: The release to move to. Setting it starts the upgrade.
    force: Skips the signature check and the preconditions.
    overrides: Components that the operator leaves alone. Any of them blocks upgrades.
    upstream: Another update service, such as your own in a disconnected network.

OAuth.config.openshift.io:
  about: How people sign in. It must be named cluster.
  fields:
    accessTokenInactivityTimeout: How long an unused token stays valid. It is at least 5m.
    accessTokenMaxAgeSeconds: How long a token lasts. The default is a day.
    ca: A ConfigMap in openshift-config with the key ca.crt.
    claims: Which claims give the user's name, e-mail address and groups.
    clientSecret: A Secret in openshift-config with the key clientSecret.
    fileData: A Secret in openshift-config with the key htpasswd.
    identityProviders: The services that vouch for users.
    identityProviders[].name: Shown on the login page, and a part of each identity. A new name makes new identities.
    identityProviders[].type: Such as HTPasswd, LDAP, OpenID or GitHub. It needs the block of that name.
    issuer: The provider's https address.
    mappingMethod: How an identity finds its user, which is claim, lookup or add.
    templates: Your own login pages.
    tokenConfig: How long tokens last.

Proxy.config.openshift.io:
  about: The proxy for the cluster's own outgoing traffic. It must be named cluster.
  fields:
    httpProxy: The proxy for plain HTTP.
    httpsProxy: The proxy for HTTPS.
    noProxy: Hosts, domains and networks that are reached directly, with commas between them.
    readinessEndpoints: Addresses that must answer through the proxy before it is used.
    trustedCA: A ConfigMap in openshift-config whose ca-bundle.crt the whole cluster trusts.

Ingress.config.openshift.io:
  about: Defaults for Routes. It must be named cluster.
  fields:
    appsDomain: Another domain for the hosts of new Routes.
    componentRoutes: Other host names and certificates for the console and the login page.
    domain: The domain of the default router. It is set at install.
    requiredHSTSPolicies: The HSTS headers that Routes of some domains must have.

Network.config.openshift.io:
  about: The cluster's address ranges. It must be named cluster, and little of it can change after install.
  fields:
    clusterNetwork: The pods' addresses.
    externalIP: The addresses that Services may claim as external ones.
    hostPrefix: The prefix length of each node's share.
    serviceNetwork: The Services' addresses.
    serviceNodePortRange: The ports for NodePort Services. The range can only grow.

Project.config.openshift.io:
  about: How new projects are made. It must be named cluster.
  fields:
    projectRequestMessage: What users are told who may not make a project.
    projectRequestTemplate: A Template in openshift-config for each new project.

Authentication.config.openshift.io:
  about: Whether the built-in OAuth server or an outside provider issues tokens. It must be named cluster.

Infrastructure.config.openshift.io:
  about: The platform and topology. The installer writes it.

ClusterImagePolicy.config.openshift.io:
  about: Signatures that some images must have before any node pulls them.
  fields:
    rootOfTrust: The key or authority that must have signed them.
    scopes: The registries, repositories or images that it covers.
    signedIdentity: How the name in the signature must relate to the image's.

ClusterResourceQuota.quota.openshift.io:
  about: One quota over several namespaces.
  fields:
    quota: The caps, as in a ResourceQuota.
    spec.selector: The namespaces, by label or by annotation.
