# Written by "slipway catalogue". Do not edit it.
ContainerRuntimeConfig:
  spec: {of: ContainerRuntimeConfig.spec, required: true}
  status: {of: ContainerRuntimeConfig.status}
ContainerRuntimeConfig.additionalArtifactStores:
  path: {is: text, required: true, min: 1, max: 256, rules: [{check: absolute-path}, {never: [. contains //]}]}
ContainerRuntimeConfig.containerRuntimeConfig:
  additionalArtifactStores: {in: [4.22 preview, 5.0+], is: list, of: ContainerRuntimeConfig.additionalArtifactStores, min: 1, max: 10, rules: [{check: distinct-paths}], items: {}}
  additionalImageStores: {in: [4.22 preview, 5.0+], is: list, of: ContainerRuntimeConfig.additionalArtifactStores, min: 1, max: 10, rules: [{check: distinct-paths}], items: {}}
  additionalLayerStores: {in: [4.22 preview, 5.0+], is: list, of: ContainerRuntimeConfig.additionalArtifactStores, min: 1, max: 5, rules: [{check: distinct-paths}], items: {}}
  defaultRuntime:
    - {in: 4.18-4.19, is: text}
    - {in: 4.20+, is: text, values: [crun, runc]}
  logLevel: {is: text}
  logSizeMax: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}
  overlaySize: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}
  pidsLimit: {is: int}
ContainerRuntimeConfig.spec:
  containerRuntimeConfig: {of: ContainerRuntimeConfig.containerRuntimeConfig, required: true}
  machineConfigPoolSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
ContainerRuntimeConfig.status:
  conditions: {is: list, of: controlplane.operator.openshift.io/PodNetworkConnectivityCheck.conditions, items: {}}
  observedGeneration: {is: int}
ControllerConfig:
  spec: {of: ControllerConfig.spec2, required: true}
  status: {of: ControllerConfig.status2}
ControllerConfig.alibabaCloud:
  region: {is: text, required: true, pattern: '^[0-9A-Za-z-]+$'}
  resourceGroupID: {is: text, pattern: '^(rg-[0-9A-Za-z]+)?$'}
  resourceTags: {is: list, of: config.openshift.io/ClusterMonitoring.externalLabels, unique: [key], max: 20, items: {}}
ControllerConfig.aws:
  cloudLoadBalancerConfig: {in: [4.18-4.22 preview, 5.0+], of: ControllerConfig.cloudLoadBalancerConfig, nullable: true, default: {dnsType: PlatformDefault}}
  ipFamily: {in: [4.21-4.22 preview, 5.0+], is: text, default: IPv4, values: [IPv4, DualStackIPv6Primary, DualStackIPv4Primary], rules: [{check: set-once}]}
  region: {is: text}
  resourceTags: {is: list, of: ControllerConfig.resourceTags, max: 25, items: {}}
  serviceEndpoints: {is: list, of: config.openshift.io/Infrastructure.serviceEndpoints, items: {}}
ControllerConfig.azure:
  (rules):
    - {never: ['old:resourceTags set', resourceTags not set]}
    - {never: [resourceTags set, 'old:resourceTags not set']}
  armEndpoint: {is: text}
  cloudLoadBalancerConfig: {in: [4.20-4.21 preview, 4.22+], of: ControllerConfig.cloudLoadBalancerConfig, default: {dnsType: PlatformDefault}}
  cloudName: {is: text, values: ['', AzurePublicCloud, AzureUSGovernmentCloud, AzureChinaCloud, AzureGermanCloud, AzureStackCloud]}
  ipFamily: {in: 4.21+ preview, is: text, default: IPv4, values: [IPv4, DualStackIPv6Primary, DualStackIPv4Primary], rules: [{check: set-once}]}
  networkResourceGroupName: {is: text}
  resourceGroupName: {is: text}
  resourceTags: {is: list, of: ControllerConfig.resourceTags2, max: 10, rules: [{check: same-items}], items: {}}
ControllerConfig.baremetal:
  (rules):
    - {in: 4.21+ preview, never: [dnsRecordsType set, dnsRecordsType not is Internal, loadBalancer.type not is UserManaged]}
  apiServerInternalIP: {is: text}
  apiServerInternalIPs: {is: list, max: 2, rules: [{check: two-address-families-when-changed}], items: {is: text}}
  dnsRecordsType: {in: 4.21+ preview, is: text, values: [Internal, External]}
  ingressIP: {is: text}
  ingressIPs: {is: list, max: 2, rules: [{check: two-address-families-when-changed}], items: {is: text}}
  loadBalancer: {of: ControllerConfig.loadBalancer, default: {type: OpenShiftManagedDefault}}
  machineNetworks: {is: list, max: 32, rules: [{check: distinct-items}], items: {is: text, min: 1, max: 43, rules: [{never: [. not form cidr]}]}}
  nodeDNSIP: {is: text}
  vipManagement: {in: [5.0+ DevPreviewNoUpgrade, 5.0+ CustomNoUpgrade], is: text, values: [Keepalived, BGP], rules: [{check: set-once}]}
ControllerConfig.cloudControllerManager:
  (rules):
    - {never: ['old:state not set', state is External]}
    - {never: [state not set, 'old:state set']}
  state: {is: text, values: ['', External, None], rules: [{check: never-changes}]}
ControllerConfig.cloudLoadBalancerConfig:
  (rules):
    - {never: [dnsType set, dnsType not is ClusterHosted, clusterHosted set]}
  clusterHosted: {of: ControllerConfig.clusterHosted}
  dnsType: {is: text, default: PlatformDefault, values: [ClusterHosted, PlatformDefault], rules: [{check: set-once}]}
ControllerConfig.clusterHosted:
  apiIntLoadBalancerIPs: {is: list, unique: true, max: 16, items: {is: text, min: 1, max: 39, rules: [{never: [. not form ip]}]}}
  apiLoadBalancerIPs: {is: list, unique: true, max: 16, items: {is: text, min: 1, max: 39, rules: [{never: [. not form ip]}]}}
  ingressLoadBalancerIPs: {is: list, unique: true, max: 16, items: {is: text, min: 1, max: 39, rules: [{never: [. not form ip]}]}}
ControllerConfig.controllerCertificates:
  bundleFile: {is: text}
  notAfter: {is: text}
  notBefore: {is: text}
  signer: {is: text}
  subject: {is: text}
ControllerConfig.dns:
  apiVersion: {is: text}
  kind: {is: text}
  metadata: {}
  spec: {of: config.openshift.io/DNS.spec, required: true}
  status: {}
ControllerConfig.external:
  excludeNetworkSubnetCidr: {is: list, items: {is: text}}
  network: {is: text}
  networkSubnetCidr: {is: list, unique: true, items: {is: text}}
ControllerConfig.external2:
  (rules):
    - {never: [cloudControllerManager set, 'old:cloudControllerManager not set']}
    - {never: [cloudControllerManager not set, 'old:cloudControllerManager set']}
  cloudControllerManager: {of: ControllerConfig.cloudControllerManager}
ControllerConfig.failureDomains:
  (rules):
    - {in: [4.21 preview, 4.22+], never: [zoneAffinity.type is HostGroup, regionAffinity.type not is ComputeCluster]}
    - {in: [4.21 preview, 4.22+], never: [zoneAffinity.type is ComputeCluster, regionAffinity.type not is Datacenter]}
  name: {is: text, required: true, min: 1, max: 256}
  region: {is: text, required: true, min: 1, max: 80}
  regionAffinity: {in: 4.19+, of: config.openshift.io/Infrastructure.regionAffinity}
  server: {is: text, required: true, min: 1, max: 255}
  topology: {of: config.openshift.io/Infrastructure.topology, required: true}
  zone: {is: text, required: true, min: 1, max: 80}
  zoneAffinity: {in: 4.19+, of: config.openshift.io/Infrastructure.zoneAffinity}
ControllerConfig.gcp:
  (rules):
    - {never: ['old:resourceLabels set', resourceLabels not set]}
    - {never: [resourceLabels set, 'old:resourceLabels not set']}
    - {never: ['old:resourceTags set', resourceTags not set]}
    - {never: [resourceTags set, 'old:resourceTags not set']}
  cloudLoadBalancerConfig: {in: [4.18-4.20 preview, 4.21+], of: ControllerConfig.cloudLoadBalancerConfig, nullable: true, default: {dnsType: PlatformDefault}}
  projectID: {is: text}
  region: {is: text}
  resourceLabels: {is: list, of: ControllerConfig.resourceLabels, unique: [key], max: 32, rules: [{check: same-items}], items: {}}
  resourceTags: {is: list, of: ControllerConfig.resourceTags3, unique: [key], max: 50, rules: [{check: same-items}], items: {}}
  serviceEndpoints:
    - {in: 4.19 preview, is: list, of: ControllerConfig.serviceEndpoints, unique: [name], max: 9, rules: [{check: distinct-names}], items: {}}
    - {in: 4.20 preview, is: list, of: ControllerConfig.serviceEndpoints, unique: [name], max: 11, rules: [{check: distinct-names}], items: {}}
  universeDomain: {in: 5.0+ preview, is: text, min: 1, max: 253, rules: [{never: [. not form dns1123Subdomain]}]}
ControllerConfig.ibmcloud:
  cisInstanceCRN: {is: text}
  dnsInstanceCRN: {is: text}
  location: {is: text}
  providerType: {is: text}
  resourceGroupName: {is: text}
  serviceEndpoints:
    - {in: ['4.18', 4.19+ stable], is: list, of: ControllerConfig.serviceEndpoints2, unique: [name], items: {}}
    - {in: 4.19+ preview, is: list, of: ControllerConfig.serviceEndpoints2, unique: [name], max: 13, items: {}}
ControllerConfig.imageRegistryBundleData:
  data: {is: text, required: true, format: byte}
  file: {is: text, required: true}
ControllerConfig.infra:
  (rules):
    - {in: [5.0+ CustomNoUpgrade, 5.0+ DevPreviewNoUpgrade standalone], never: [spec.controlPlaneTopology set, 'old:spec.controlPlaneTopology not set', status.controlPlaneTopology not set]}
    - {in: [5.0+ CustomNoUpgrade, 5.0+ DevPreviewNoUpgrade standalone], never: [spec.controlPlaneTopology set, 'old:spec.controlPlaneTopology not set', spec.controlPlaneTopology not same-as status.controlPlaneTopology, status.controlPlaneTopology not is SingleReplica]}
    - {in: [5.0+ CustomNoUpgrade, 5.0+ DevPreviewNoUpgrade standalone], never: [spec.controlPlaneTopology set, 'old:spec.controlPlaneTopology not set', spec.controlPlaneTopology not same-as status.controlPlaneTopology, spec.controlPlaneTopology not is HighlyAvailable]}
    - {in: [5.0+ CustomNoUpgrade, 5.0+ DevPreviewNoUpgrade standalone], never: [spec.controlPlaneTopology set, 'spec.controlPlaneTopology not same-as old:spec.controlPlaneTopology', status.controlPlaneTopology not set]}
    - {in: [5.0+ CustomNoUpgrade, 5.0+ DevPreviewNoUpgrade standalone], never: [spec.controlPlaneTopology set, 'spec.controlPlaneTopology not same-as old:spec.controlPlaneTopology', spec.controlPlaneTopology not same-as status.controlPlaneTopology, status.controlPlaneTopology not is SingleReplica]}
    - {in: [5.0+ CustomNoUpgrade, 5.0+ DevPreviewNoUpgrade standalone], never: [spec.controlPlaneTopology set, 'spec.controlPlaneTopology not same-as old:spec.controlPlaneTopology', spec.controlPlaneTopology not same-as status.controlPlaneTopology, spec.controlPlaneTopology not is HighlyAvailable]}
  apiVersion: {is: text}
  kind: {is: text}
  metadata: {}
  spec: {of: ControllerConfig.spec, required: true}
  status: {of: ControllerConfig.status}
ControllerConfig.loadBalancer:
  type: {is: text, default: OpenShiftManagedDefault, values: [OpenShiftManagedDefault, UserManaged], rules: [{check: set-once}]}
ControllerConfig.network:
  mtuMigration: {of: config.openshift.io/Network.mtu, required: true, nullable: true}
ControllerConfig.nodeNetworking:
  external: {of: ControllerConfig.external}
  internal: {of: ControllerConfig.external}
ControllerConfig.nutanix:
  (rules):
    - {in: 4.21+ preview, never: [dnsRecordsType set, dnsRecordsType not is Internal, loadBalancer.type not is UserManaged]}
  apiServerInternalIP: {is: text}
  apiServerInternalIPs: {is: list, unique: true, max: 2, rules: [{check: two-address-families-when-changed}], items: {is: text}}
  dnsRecordsType: {in: 4.21+ preview, is: text, values: [Internal, External]}
  ingressIP: {is: text}
  ingressIPs: {is: list, unique: true, max: 2, rules: [{check: two-address-families-when-changed}], items: {is: text}}
  loadBalancer: {of: ControllerConfig.loadBalancer, default: {type: OpenShiftManagedDefault}}
ControllerConfig.openstack:
  (rules):
    - {in: 4.21+ preview, never: [dnsRecordsType set, dnsRecordsType not is Internal, loadBalancer.type not is UserManaged]}
  apiServerInternalIP: {is: text}
  apiServerInternalIPs: {is: list, max: 2, rules: [{check: two-address-families-when-changed}], items: {is: text}}
  cloudName: {is: text}
  dnsRecordsType: {in: 4.21+ preview, is: text, values: [Internal, External]}
  ingressIP: {is: text}
  ingressIPs: {is: list, max: 2, rules: [{check: two-address-families-when-changed}], items: {is: text}}
  loadBalancer: {of: ControllerConfig.loadBalancer, default: {type: OpenShiftManagedDefault}}
  machineNetworks: {is: list, max: 32, rules: [{check: distinct-items}], items: {is: text, min: 1, max: 43, rules: [{never: [. not form cidr]}]}}
  nodeDNSIP: {is: text}
ControllerConfig.ovirt:
  (rules):
    - {in: 4.21+ preview, never: [dnsRecordsType set, dnsRecordsType not is Internal, loadBalancer.type not is UserManaged]}
  apiServerInternalIP: {is: text}
  apiServerInternalIPs: {is: list, unique: true, max: 2, rules: [{check: two-address-families-when-changed}], items: {is: text}}
  dnsRecordsType: {in: 4.21+ preview, is: text, values: [Internal, External]}
  ingressIP: {is: text}
  ingressIPs: {is: list, unique: true, max: 2, rules: [{check: two-address-families-when-changed}], items: {is: text}}
  loadBalancer: {of: ControllerConfig.loadBalancer, default: {type: OpenShiftManagedDefault}}
  nodeDNSIP: {is: text}
ControllerConfig.platformSpec:
  (rules):
    - {in: [4.18-4.22, 5.0+ stable], never: ['old:vsphere not set', vsphere set, vsphere.vcenters/size not below 2]}
    - {in: 5.0+ preview, never: ['old:vsphere.vcenters set', vsphere.vcenters not set]}
  alibabaCloud: {}
  aws: {of: config.openshift.io/Infrastructure.aws}
  azure: {}
  baremetal: {of: config.openshift.io/Infrastructure.baremetal}
  equinixMetal: {}
  external: {of: config.openshift.io/Infrastructure.external}
  gcp: {}
  ibmcloud:
    - {in: ['4.18', 4.19+ stable]}
    - {in: 4.19+ preview, of: config.openshift.io/Infrastructure.ibmcloud}
  kubevirt: {}
  nutanix: {of: config.openshift.io/Infrastructure.nutanix}
  openstack: {of: config.openshift.io/Infrastructure.baremetal}
  ovirt: {}
  powervs: {of: config.openshift.io/Infrastructure.powervs}
  type: {is: text, values: ['', AWS, Azure, BareMetal, GCP, Libvirt, OpenStack, None, VSphere, oVirt, IBMCloud, KubeVirt, EquinixMetal, PowerVS, AlibabaCloud, Nutanix, External]}
  vsphere: {of: ControllerConfig.vsphere}
ControllerConfig.platformStatus:
  alibabaCloud: {of: ControllerConfig.alibabaCloud}
  aws: {of: ControllerConfig.aws}
  azure: {of: ControllerConfig.azure}
  baremetal: {of: ControllerConfig.baremetal}
  equinixMetal: {of: config.openshift.io/Infrastructure.equinixMetal}
  external: {of: ControllerConfig.external2}
  gcp: {of: ControllerConfig.gcp}
  ibmcloud: {of: ControllerConfig.ibmcloud}
  kubevirt: {of: config.openshift.io/Infrastructure.equinixMetal}
  nutanix: {of: ControllerConfig.nutanix}
  openstack: {of: ControllerConfig.openstack}
  ovirt: {of: ControllerConfig.ovirt}
  powervs: {of: ControllerConfig.powervs}
  type: {is: text, values: ['', AWS, Azure, BareMetal, GCP, Libvirt, OpenStack, None, VSphere, oVirt, IBMCloud, KubeVirt, EquinixMetal, PowerVS, AlibabaCloud, Nutanix, External]}
  vsphere: {of: ControllerConfig.vsphere2}
ControllerConfig.powervs:
  (rules):
    - {never: ['old:resourceGroup set', resourceGroup not set]}
  cisInstanceCRN: {is: text}
  dnsInstanceCRN: {is: text}
  region: {is: text}
  resourceGroup: {is: text, max: 40, pattern: '^[a-zA-Z0-9-_ ]+$', rules: [{check: set-once}]}
  serviceEndpoints: {is: list, of: config.openshift.io/Infrastructure.serviceEndpoints3, unique: [name], items: {}}
  zone: {is: text}
ControllerConfig.resourceLabels:
  key: {is: text, required: true, min: 1, max: 63, pattern: '^[a-z][0-9a-z_-]{0,62}$', rules: [{never: [. starts openshift-io]}, {never: [. starts kubernetes-io]}]}
  value: {is: text, required: true, min: 1, max: 63, pattern: '^[0-9a-z_-]{1,63}$'}
ControllerConfig.resourceTags:
  key: {is: text, required: true, min: 1, max: 128, rules: [{never: ['. not matches ^[0-9A-Za-z_.:/=+-@ ]+$']}]}
  value: {is: text, required: true, min: 1, max: 256, rules: [{never: ['. not matches ^[0-9A-Za-z_.:/=+-@ ]+$']}]}
ControllerConfig.resourceTags2:
  key: {is: text, required: true, min: 1, max: 128, pattern: '^[a-zA-Z]([0-9A-Za-z_.-]*[0-9A-Za-z_])?$'}
  value: {is: text, required: true, min: 1, max: 256, pattern: '^[0-9A-Za-z_.=+-@]+$'}
ControllerConfig.resourceTags3:
  key: {is: text, required: true, min: 1, max: 63, pattern: '^[a-zA-Z0-9]([0-9A-Za-z_.-]{0,61}[a-zA-Z0-9])?$'}
  parentID: {is: text, required: true, min: 1, max: 32, pattern: '(^[1-9][0-9]{0,31}$)|(^[a-z][a-z0-9-]{4,28}[a-z0-9]$)'}
  value: {is: text, required: true, min: 1, max: 63, pattern: '^[a-zA-Z0-9]([0-9A-Za-z_.@%=+:,*#&()\[\]{}\-\s]{0,61}[a-zA-Z0-9])?$'}
ControllerConfig.serviceEndpoints:
  name:
    - {in: '4.19', is: text, required: true, values: [Compute, Container, CloudResourceManager, DNS, File, IAM, ServiceUsage, Storage, TagManager]}
    - {in: '4.20', is: text, required: true, values: [Compute, Container, CloudResourceManager, DNS, File, IAM, IAMCredentials, OAuth, ServiceUsage, Storage, STS]}
  url: {is: text, required: true, max: 253, rules: [{never: [. not form url]}, {never: [. form url, ./scheme not is https]}, {never: ['./path not is ""', ./path not is /]}]}
ControllerConfig.serviceEndpoints2:
  name: {is: text, required: true, values: [CIS, COS, COSConfig, DNSServices, GlobalCatalog, GlobalSearch, GlobalTagging, HyperProtect, IAM, KeyProtect, ResourceController, ResourceManager, VPC]}
  url:
    - {in: '4.18', is: text, required: true, rules: [{never: [. not form url]}]}
    - {in: 4.19+, is: text, required: true, max: 300, rules: [{never: [. not form url]}]}
ControllerConfig.spec:
  cloudConfig: {of: config.openshift.io/Infrastructure.cloudConfig}
  controlPlaneTopology: {in: [5.0+ CustomNoUpgrade, 5.0+ DevPreviewNoUpgrade standalone], is: text, values: [HighlyAvailable, SingleReplica]}
  platformSpec: {of: ControllerConfig.platformSpec}
ControllerConfig.spec2:
  additionalTrustBundle: {is: text, required: true, nullable: true, format: byte}
  baseOSContainerImage: {is: text, required: true}
  baseOSExtensionsContainerImage: {is: text}
  bgpVIPPeersJSON: {in: [5.0+ DevPreviewNoUpgrade, 5.0+ CustomNoUpgrade], is: text, min: 1, max: 65536}
  cloudProviderCAData: {is: text, required: true, nullable: true, format: byte}
  cloudProviderConfig: {is: text, required: true}
  clusterDNSIP: {is: text, required: true}
  dns: {of: ControllerConfig.dns, required: true, nullable: true, embedded: true}
  etcdDiscoveryDomain: {is: text}
  imageRegistryBundleData: {is: list, of: ControllerConfig.imageRegistryBundleData, items: {}}
  imageRegistryBundleUserData: {is: list, of: ControllerConfig.imageRegistryBundleData, items: {}}
  images: {required: true, entries: {is: text}}
  infra: {of: ControllerConfig.infra, required: true, nullable: true, embedded: true}
  internalRegistryPullSecret: {is: text, nullable: true, format: byte}
  ipFamilies: {is: text, required: true}
  kubeAPIServerServingCAData: {is: text, required: true, format: byte}
  network: {of: ControllerConfig.network, required: true, nullable: true}
  networkType: {is: text}
  osImageURL: {is: text}
  platform: {is: text}
  proxy: {of: config.openshift.io/Proxy.status, required: true, nullable: true}
  pullSecret: {of: operators.coreos.com/OperatorGroup.serviceAccountRef, atomic: true}
  releaseImage: {is: text, required: true}
  rootCAData: {is: text, required: true, format: byte}
ControllerConfig.status:
  apiServerInternalURI: {is: text}
  apiServerURL: {is: text}
  controlPlaneTopology:
    - {in: ['4.18', 4.19 stable], is: text, default: HighlyAvailable, values: [HighlyAvailable, SingleReplica, External]}
    - {in: [4.19 DevPreviewNoUpgrade, 4.19 CustomNoUpgrade, 4.20-4.21 preview, 4.22+], is: text, default: HighlyAvailable, values: [HighlyAvailable, HighlyAvailableArbiter, SingleReplica, DualReplica, External]}
    - {in: [4.19 TechPreviewNoUpgrade, 4.20-4.21 stable], is: text, default: HighlyAvailable, values: [HighlyAvailable, HighlyAvailableArbiter, SingleReplica, External]}
  cpuPartitioning: {is: text, default: None, values: [None, AllNodes]}
  etcdDiscoveryDomain: {is: text}
  infrastructureName: {is: text}
  infrastructureTopology: {is: text, default: HighlyAvailable, values: [HighlyAvailable, SingleReplica]}
  platform: {is: text, values: ['', AWS, Azure, BareMetal, GCP, Libvirt, OpenStack, None, VSphere, oVirt, IBMCloud, KubeVirt, EquinixMetal, PowerVS, AlibabaCloud, Nutanix, External]}
  platformStatus: {of: ControllerConfig.platformStatus}
ControllerConfig.status2:
  conditions: {is: list, of: controlplane.operator.openshift.io/PodNetworkConnectivityCheck.conditions, items: {}}
  controllerCertificates: {is: list, of: ControllerConfig.controllerCertificates, items: {}}
  observedGeneration: {is: int}
ControllerConfig.vcenters:
  datacenters: {is: list, required: true, unique: true, min: 1, items: {is: text}}
  port: {is: int, min: 1, max: 32767}
  server: {is: text, required: true, max: 255}
ControllerConfig.vsphere:
  (rules):
    - {never: ['old:apiServerInternalIPs set', apiServerInternalIPs not set]}
    - {never: ['old:ingressIPs set', ingressIPs not set]}
    - {in: 4.18-4.22, never: ['old:vcenters not set', vcenters set, vcenters/size not below 2]}
    - {in: 5.0+ preview, check: domains-have-vcenters}
  apiServerInternalIPs: {is: list, max: 2, rules: [{check: two-address-families}], items: {is: text, min: 1, max: 39, rules: [{never: [. not form ip]}]}}
  failureDomains: {is: list, of: ControllerConfig.failureDomains, unique: [name], items: {}}
  ingressIPs: {is: list, max: 2, rules: [{check: two-address-families}], items: {is: text, min: 1, max: 39, rules: [{never: [. not form ip]}]}}
  machineNetworks: {is: list, max: 32, rules: [{check: distinct-items}], items: {is: text, min: 1, max: 43, rules: [{never: [. not form cidr]}]}}
  nodeNetworking: {of: ControllerConfig.nodeNetworking}
  vcenters:
    - {in: 4.18-4.22, is: list, of: ControllerConfig.vcenters, min: 0, max: 3, rules: [{never: ['./size not same-as old:./size', 'old:./size not is 0']}, {never: ['./size not same-as old:./size', ./size not below 2]}], items: {}}
    - {in: 5.0+ stable, is: list, of: ControllerConfig.vcenters, min: 1, max: 3, rules: [{check: distinct-servers}], items: {}}
    - {in: 5.0+ preview, is: list, of: ControllerConfig.vcenters, min: 1, max: 3, rules: [{check: servers-stay-when-adding}, {check: no-new-server-when-removing}, {check: distinct-servers}], items: {}}
ControllerConfig.vsphere2:
  (rules):
    - {in: 4.21+ preview, never: [dnsRecordsType set, dnsRecordsType not is Internal, loadBalancer.type not is UserManaged]}
  apiServerInternalIP: {is: text}
  apiServerInternalIPs: {is: list, max: 2, rules: [{check: two-address-families-when-changed}], items: {is: text}}
  dnsRecordsType: {in: 4.21+ preview, is: text, values: [Internal, External]}
  ingressIP: {is: text}
  ingressIPs: {is: list, max: 2, rules: [{check: two-address-families-when-changed}], items: {is: text}}
  loadBalancer: {of: ControllerConfig.loadBalancer, default: {type: OpenShiftManagedDefault}}
  machineNetworks: {is: list, max: 32, rules: [{check: distinct-items}], items: {is: text, min: 1, max: 43, rules: [{never: [. not form cidr]}]}}
  nodeDNSIP: {is: text}
InternalReleaseImage:
  (rules):
    - {never: [metadata.name not is cluster]}
  spec: {of: InternalReleaseImage.spec, required: true}
  status: {of: InternalReleaseImage.status}
InternalReleaseImage.releases:
  name: {is: text, required: true, min: 1, max: 64, rules: [{never: ['. not matches ^ocp-release-bundle-[0-9]+\.[0-9]+\.[0-9]+-[A-Za-z0-9._-]+$']}]}
InternalReleaseImage.releases2:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  image: {is: text}
  name: {is: text}
InternalReleaseImage.spec:
  releases: {is: list, of: InternalReleaseImage.releases, required: true, unique: [name], min: 1, max: 16, items: {}}
InternalReleaseImage.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  releases: {is: list, of: InternalReleaseImage.releases2, items: {}}
KubeletConfig:
  spec: {of: KubeletConfig.spec, required: true}
  status: {of: ContainerRuntimeConfig.status}
KubeletConfig.spec:
  autoSizingReserved: {is: flag}
  kubeletConfig: {open: true}
  logLevel:
    - {in: 4.18-4.21, is: int}
    - {in: 4.22+, is: int, min: 0, max: 10}
  machineConfigPoolSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  tlsSecurityProfile: {of: config.openshift.io/APIServer.tlsSecurityProfile}
MachineConfig:
  spec: {of: MachineConfig.spec}
MachineConfig.spec:
  baseOSExtensionsContainerImage: {is: text}
  config: {open: true}
  extensions: {is: list, items: {is: text}}
  fips: {is: flag}
  kernelArguments: {is: list, nullable: true, items: {is: text}}
  kernelType: {is: text}
  osImageURL: {is: text}
MachineConfigNode:
  (rules):
    - {never: [metadata.name not same-as spec.node.name]}
  spec: {of: MachineConfigNode.spec, required: true}
  status: {of: MachineConfigNode.status}
MachineConfigNode.configImage:
  desiredImage: {is: text, required: true, min: 1, max: 447, rules: [{check: image-digest}, {check: pinned-image-name}]}
MachineConfigNode.configImage2:
  currentImage: {is: text}
  desiredImage: {is: text}
MachineConfigNode.configVersion:
  desired: {is: text, required: true, max: 253, rules: [{never: [. not form dns1123Subdomain]}]}
MachineConfigNode.configVersion2:
  current: {is: text}
  desired: {is: text}
MachineConfigNode.configVersion3:
  desired: {is: text, required: true, max: 253, pattern: '^([a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9\-]{0,61}[a-zA-Z0-9])(\.([a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9\-]{0,61}[a-zA-Z0-9]))*$'}
MachineConfigNode.internalReleaseImage:
  releases: {is: list, of: InternalReleaseImage.releases2, items: {}}
MachineConfigNode.irreconcilableChanges:
  diff: {is: text}
  fieldPath: {is: text}
MachineConfigNode.node:
  name: {is: text, required: true, max: 253, pattern: '^([a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9\-]{0,61}[a-zA-Z0-9])(\.([a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9\-]{0,61}[a-zA-Z0-9]))*$'}
MachineConfigNode.pinnedImageSets:
  currentGeneration: {is: int}
  desiredGeneration: {is: int}
  lastFailedGeneration: {is: int}
  lastFailedGenerationError: {is: text}
  name: {is: text}
MachineConfigNode.pinnedImageSets2:
  currentGeneration: {is: int}
  desiredGeneration: {is: int}
  lastFailedGeneration: {is: int}
  lastFailedGenerationErrors: {is: list, items: {is: text}}
  name: {is: text}
MachineConfigNode.spec:
  configImage: {in: 4.21+ preview, of: MachineConfigNode.configImage}
  configVersion: {of: MachineConfigNode.configVersion, required: true}
  node: {of: config.openshift.io/InsightsDataGather.claim2, required: true}
  pool: {of: config.openshift.io/InsightsDataGather.claim2, required: true}
MachineConfigNode.spec2:
  configVersion: {of: MachineConfigNode.configVersion3, required: true}
  node: {of: MachineConfigNode.node, required: true}
  pinnedImageSets: {is: list, of: MachineConfigNode.node, unique: [name], max: 100, items: {}}
  pool: {of: MachineConfigNode.node, required: true}
MachineConfigNode.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  configImage: {in: 4.21+ preview, of: MachineConfigNode.configImage2}
  configVersion: {of: MachineConfigNode.configVersion2}
  internalReleaseImage: {in: [4.21 preview standalone, 4.21+ CustomNoUpgrade, 4.22+ standalone], of: MachineConfigNode.internalReleaseImage}
  irreconcilableChanges: {in: [4.20-4.22 preview, 5.0+], is: list, of: MachineConfigNode.irreconcilableChanges, items: {}}
  observedGeneration: {is: int}
  pinnedImageSets: {is: list, of: MachineConfigNode.pinnedImageSets, items: {}}
MachineConfigNode.status2:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  configVersion: {of: MachineConfigNode.configVersion2}
  observedGeneration: {is: int}
  pinnedImageSets: {is: list, of: MachineConfigNode.pinnedImageSets2, items: {}}
MachineConfigNode2:
  (rules):
    - {never: [metadata.name not same-as spec.node.name]}
  spec: {of: MachineConfigNode.spec2, required: true}
  status: {of: MachineConfigNode.status2}
MachineConfigPool:
  spec: {of: MachineConfigPool.spec, required: true}
  status: {of: MachineConfigPool.status}
MachineConfigPool.certExpirys:
  bundle: {is: text}
  expiry: {is: text}
  subject: {is: text}
MachineConfigPool.configuration:
  apiVersion: {is: text}
  fieldPath: {is: text}
  kind: {is: text}
  name: {is: text}
  namespace: {is: text}
  resourceVersion: {is: text}
  source: {is: list, of: operators.coreos.com/OperatorGroup.serviceAccountRef, items: {atomic: true}}
  uid: {is: text}
MachineConfigPool.configuration2:
  apiVersion: {is: text}
  fieldPath: {is: text}
  kind: {is: text}
  name: {is: text}
  namespace: {is: text}
  resourceVersion: {is: text}
  source: {is: list, of: operators.coreos.com/OperatorGroup.serviceAccountRef, items: {}}
  uid: {is: text}
MachineConfigPool.pinnedImageSets:
  name: {is: text, required: true, min: 1, max: 253, pattern: '^([a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9\-]{0,61}[a-zA-Z0-9])(\.([a-zA-Z0-9]|[a-zA-Z0-9][a-zA-Z0-9\-]{0,61}[a-zA-Z0-9]))*$'}
MachineConfigPool.poolSynchronizersStatus:
  availableMachineCount: {is: int}
  machineCount: {is: int}
  observedGeneration: {is: int}
  poolSynchronizerType: {is: text}
  readyMachineCount: {is: int}
  unavailableMachineCount: {is: int}
  updatedMachineCount: {is: int}
MachineConfigPool.spec:
  configuration: {of: MachineConfigPool.configuration, atomic: true}
  machineConfigSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  maxUnavailable: {is: int-or-text}
  nodeSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  osImageStream: {in: [4.21-4.22 preview, 5.0+], of: config.openshift.io/InsightsDataGather.claim}
  paused: {is: flag}
  pinnedImageSets: {in: [4.18 preview, 4.19+], is: list, of: MachineConfigPool.pinnedImageSets, unique: [name], max: 100, items: {}}
MachineConfigPool.status:
  certExpirys: {is: list, of: MachineConfigPool.certExpirys, items: {}}
  conditions: {is: list, of: controlplane.operator.openshift.io/PodNetworkConnectivityCheck.conditions, items: {}}
  configuration: {of: MachineConfigPool.configuration2}
  degradedMachineCount: {is: int}
  machineCount: {is: int}
  observedGeneration: {is: int}
  osImageStream: {in: [4.21-4.22 preview, 5.0+], of: gateway.networking.k8s.io/GatewayClass.supportedFeatures}
  poolSynchronizersStatus: {in: [4.18 preview, 4.19+], is: list, of: MachineConfigPool.poolSynchronizersStatus, items: {}}
  readyMachineCount: {is: int}
  unavailableMachineCount: {is: int}
  updatedMachineCount: {is: int}
MachineOSBuild:
  spec: {of: MachineOSBuild.spec, required: true}
  status: {of: MachineOSBuild.status}
MachineOSBuild.builder:
  imageBuilderType: {is: text}
  job: {of: config.openshift.io/ClusterOperator.relatedObjects}
MachineOSBuild.machineConfig:
  name:
    - {in: '4.18', is: text, required: true, min: 10, max: 253, rules: [{check: dotted-name}]}
    - {in: 4.19+, is: text, required: true, min: 10, max: 253, rules: [{never: [. not form dns1123Subdomain]}]}
MachineOSBuild.machineOSConfig:
  name:
    - {in: '4.18', is: text, required: true, min: 1, max: 253, rules: [{check: dotted-name}]}
    - {in: 4.19+, is: text, required: true, min: 1, max: 253, rules: [{never: [. not form dns1123Subdomain]}]}
MachineOSBuild.spec:
  (rules):
    - {check: never-changes}
  machineConfig: {of: MachineOSBuild.machineConfig, required: true}
  machineOSConfig: {of: MachineOSBuild.machineOSConfig, required: true}
  renderedImagePushSpec: {is: text, required: true, min: 1, max: 447, rules: [{never: ['. not matches ^([a-zA-Z0-9-]+\.)+[a-zA-Z0-9-]+(:[0-9]{2,5})?(/[a-zA-Z0-9-_]{1,61})*/[a-zA-Z0-9-_.]+:[a-zA-Z0-9._-]+$', '. not matches ^[^.]+\.[^.]+\.svc:\d+\/[^\/]+\/[^\/]+:[^\/]+$']}]}
MachineOSBuild.status:
  buildEnd: {is: text}
  buildStart: {is: text}
  builder: {of: MachineOSBuild.builder}
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  digestedImagePushSpec: {is: text}
  relatedObjects: {is: list, of: config.openshift.io/ClusterOperator.relatedObjects, items: {}}
MachineOSConfig:
  (rules):
    - {check: named-for-its-pool}
  spec: {of: MachineOSConfig.spec, required: true}
  status: {of: MachineOSConfig.status}
MachineOSConfig.baseImagePullSecret:
  name:
    - {in: '4.18', is: text, required: true, max: 253, rules: [{check: dotted-name}]}
    - {in: 4.19+, is: text, required: true, max: 253, rules: [{never: [. not form dns1123Subdomain]}]}
MachineOSConfig.containerFile:
  containerfileArch: {is: text, default: NoArch, values: [ARM64, AMD64, PPC64LE, S390X, NoArch]}
  content: {is: text, required: true, max: 4096}
MachineOSConfig.imageBuilder:
  imageBuilderType: {is: text, required: true, values: [Job]}
MachineOSConfig.spec:
  baseImagePullSecret: {of: MachineOSConfig.baseImagePullSecret}
  containerFile: {is: list, of: MachineOSConfig.containerFile, unique: [containerfileArch], min: 0, max: 4, items: {}}
  imageBuilder: {of: MachineOSConfig.imageBuilder, required: true}
  machineConfigPool: {of: MachineOSConfig.baseImagePullSecret, required: true}
  renderedImagePushSecret: {of: MachineOSConfig.baseImagePullSecret, required: true}
  renderedImagePushSpec: {is: text, required: true, min: 1, max: 447, rules: [{never: ['. not matches ^([a-zA-Z0-9-]+\.)+[a-zA-Z0-9-]+(:[0-9]{2,5})?(/[a-zA-Z0-9-_]{1,61})*/[a-zA-Z0-9-_.]+:[a-zA-Z0-9._-]+$', '. not matches ^[^.]+\.[^.]+\.svc:\d+\/[^\/]+\/[^\/]+:[^\/]+$']}]}
MachineOSConfig.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  currentImagePullSpec: {is: text}
  machineOSBuild: {of: config.openshift.io/ClusterOperator.relatedObjects}
  observedGeneration: {is: int}
OSImageStream:
  (rules):
    - {never: [metadata.name not is cluster]}
    - {check: stream-is-available}
  spec: {of: OSImageStream.spec, required: true}
  status: {of: OSImageStream.status}
OSImageStream.availableStreams:
  name: {is: text}
  osExtensionsImage: {is: text}
  osImage: {is: text}
OSImageStream.spec:
  defaultStream: {is: text, required: true, min: 1, max: 253, rules: [{never: [. not form dns1123Subdomain]}]}
OSImageStream.spec2:
  (rules):
    - {never: ['old:defaultStream set', defaultStream not set]}
  defaultStream: {is: text, min: 1, max: 253, rules: [{never: [. not form dns1123Subdomain]}]}
OSImageStream.status:
  availableStreams: {is: list, of: OSImageStream.availableStreams, items: {}}
  defaultStream: {is: text}
OSImageStream2:
  (rules):
    - {never: [metadata.name not is cluster]}
    - {in: '4.22', check: stream-is-available}
  spec:
    - {in: '4.21', required: true}
    - {in: '4.22', of: OSImageStream.spec2, required: true}
  status: {of: OSImageStream.status}
PinnedImageSet:
  spec: {of: PinnedImageSet.spec, required: true}
PinnedImageSet.pinnedImages:
  name: {is: text, required: true, min: 1, max: 447, rules: [{check: image-digest}, {check: pinned-image-name}]}
PinnedImageSet.spec:
  pinnedImages: {is: list, of: PinnedImageSet.pinnedImages, required: true, unique: [name], min: 1, max: 500, items: {}}
PinnedImageSet2:
  spec: {of: PinnedImageSet.spec, required: true}
  status: {of: k8s.ovn.org/ClusterUserDefinedNetwork.status}
