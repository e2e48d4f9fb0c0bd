# Written by "slipway catalogue". Do not edit it.
AdminPolicyBasedExternalRoute:
  spec: {of: AdminPolicyBasedExternalRoute.spec, required: true}
  status: {of: AdminPolicyBasedExternalRoute.status}
AdminPolicyBasedExternalRoute.dynamic:
  bfdEnabled: {is: flag, default: false}
  namespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true, atomic: true}
  networkAttachmentName: {is: text, default: ''}
  podSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true, atomic: true}
AdminPolicyBasedExternalRoute.from:
  namespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true, atomic: true}
AdminPolicyBasedExternalRoute.nextHops:
  dynamic: {is: list, of: AdminPolicyBasedExternalRoute.dynamic, items: {}}
  static: {is: list, of: AdminPolicyBasedExternalRoute.static, items: {}}
AdminPolicyBasedExternalRoute.spec:
  from: {of: AdminPolicyBasedExternalRoute.from, required: true}
  nextHops: {of: AdminPolicyBasedExternalRoute.nextHops, required: true, min: 1}
AdminPolicyBasedExternalRoute.static:
  bfdEnabled: {is: flag, default: false}
  ip: {is: text, required: true, pattern: '^(([0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])\.){3}([0-9]|[1-9][0-9]|1[0-9]{2}|2[0-4][0-9]|25[0-5])$|^s*((([0-9A-Fa-f]{1,4}:){7}([0-9A-Fa-f]{1,4}|:))|(([0-9A-Fa-f]{1,4}:){6}(:[0-9A-Fa-f]{1,4}|((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3})|:))|(([0-9A-Fa-f]{1,4}:){5}(((:[0-9A-Fa-f]{1,4}){1,2})|:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3})|:))|(([0-9A-Fa-f]{1,4}:){4}(((:[0-9A-Fa-f]{1,4}){1,3})|((:[0-9A-Fa-f]{1,4})?:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(([0-9A-Fa-f]{1,4}:){3}(((:[0-9A-Fa-f]{1,4}){1,4})|((:[0-9A-Fa-f]{1,4}){0,2}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(([0-9A-Fa-f]{1,4}:){2}(((:[0-9A-Fa-f]{1,4}){1,5})|((:[0-9A-Fa-f]{1,4}){0,3}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(([0-9A-Fa-f]{1,4}:){1}(((:[0-9A-Fa-f]{1,4}){1,6})|((:[0-9A-Fa-f]{1,4}){0,4}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:))|(:(((:[0-9A-Fa-f]{1,4}){1,7})|((:[0-9A-Fa-f]{1,4}){0,5}:((25[0-5]|2[0-4]d|1dd|[1-9]?d)(.(25[0-5]|2[0-4]d|1dd|[1-9]?d)){3}))|:)))(%.+)?s*'}
AdminPolicyBasedExternalRoute.status:
  lastTransitionTime: {is: text}
  messages: {is: list, items: {is: text}}
  status: {is: text}
ClusterNetworkConnect:
  spec: {of: ClusterNetworkConnect.spec, required: true}
  status: {of: ClusterNetworkConnect.status}
ClusterNetworkConnect.clusterUserDefinedNetworkSelector:
  networkSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true, atomic: true}
ClusterNetworkConnect.connectSubnets:
  (rules):
    - {never: [networkPrefix set, cidr form cidr, networkPrefix not more-than cidr/prefix]}
    - {never: [networkPrefix set, cidr/family is 4, networkPrefix not below 32]}
  cidr: {is: text, required: true, max: 43, rules: [{check: network-without-host-bits}]}
  networkPrefix: {is: int, required: true, min: 1, max: 127}
ClusterNetworkConnect.networkAttachmentDefinitionSelector:
  namespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true, atomic: true}
  networkSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true, atomic: true}
ClusterNetworkConnect.networkSelectors:
  (rules):
    - {never: [networkSelectionType set, clusterUserDefinedNetworkSelector set, networkSelectionType not is ClusterUserDefinedNetworks]}
    - {never: [clusterUserDefinedNetworkSelector not set, networkSelectionType is ClusterUserDefinedNetworks]}
    - {never: [networkSelectionType set, primaryUserDefinedNetworkSelector set, networkSelectionType not is PrimaryUserDefinedNetworks]}
    - {never: [primaryUserDefinedNetworkSelector not set, networkSelectionType is PrimaryUserDefinedNetworks]}
    - {never: [networkSelectionType set, secondaryUserDefinedNetworkSelector set, networkSelectionType not is SecondaryUserDefinedNetworks]}
    - {never: [secondaryUserDefinedNetworkSelector not set, networkSelectionType is SecondaryUserDefinedNetworks]}
    - {never: [networkSelectionType set, networkAttachmentDefinitionSelector set, networkSelectionType not is NetworkAttachmentDefinitions]}
    - {never: [networkAttachmentDefinitionSelector not set, networkSelectionType is NetworkAttachmentDefinitions]}
  clusterUserDefinedNetworkSelector: {of: ClusterNetworkConnect.clusterUserDefinedNetworkSelector}
  networkAttachmentDefinitionSelector: {of: ClusterNetworkConnect.networkAttachmentDefinitionSelector}
  networkSelectionType: {is: text, required: true, values: [DefaultNetwork, ClusterUserDefinedNetworks, PrimaryUserDefinedNetworks, SecondaryUserDefinedNetworks, NetworkAttachmentDefinitions]}
  primaryUserDefinedNetworkSelector: {of: AdminPolicyBasedExternalRoute.from}
  secondaryUserDefinedNetworkSelector: {of: ClusterNetworkConnect.networkAttachmentDefinitionSelector}
ClusterNetworkConnect.spec:
  (rules):
    - {check: connected-network-types}
  connectSubnets: {is: list, of: ClusterNetworkConnect.connectSubnets, required: true, min: 1, max: 2, rules: [{check: never-changes}, {check: layer3-two-families}, {check: equal-host-bits}], items: {}}
  connectivity: {is: list, required: true, min: 1, max: 2, rules: [{check: distinct-items}], items: {is: text, values: [PodNetwork, ServiceNetwork]}}
  networkSelectors: {is: list, of: ClusterNetworkConnect.networkSelectors, required: true, unique: [networkSelectionType], min: 1, max: 5, items: {}}
ClusterNetworkConnect.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  status: {is: text}
ClusterUserDefinedNetwork:
  spec: {of: ClusterUserDefinedNetwork.spec, required: true}
  status: {of: ClusterUserDefinedNetwork.status}
ClusterUserDefinedNetwork.access:
  id: {is: int, required: true, min: 1, max: 4094}
ClusterUserDefinedNetwork.evpn:
  (rules):
    - {never: [macVRF not set, ipVRF not set]}
    - {never: [ipVRF set, macVRF.vni same-as ipVRF.vni]}
  ipVRF: {of: ClusterUserDefinedNetwork.ipVRF}
  macVRF: {of: ClusterUserDefinedNetwork.ipVRF}
  vtep: {is: text, required: true, min: 1}
ClusterUserDefinedNetwork.ipVRF:
  routeTarget: {is: text, max: 21, rules: [{check: route-target}]}
  vni: {is: int, required: true, min: 1, max: 16777215}
ClusterUserDefinedNetwork.ipam:
  (rules):
    - {never: [lifecycle is Persistent, mode set, mode not is Enabled]}
  lifecycle: {is: text, values: [Persistent]}
  mode: {is: text, values: [Enabled, Disabled]}
ClusterUserDefinedNetwork.layer2:
  (rules):
    - {never: [ipam.mode not set, subnets not set]}
    - {never: [ipam.mode is Enabled, subnets not set]}
    - {never: [ipam.mode is Disabled, subnets set]}
    - {never: [ipam.mode is Disabled, role not is Secondary]}
    - {never: [joinSubnets set, role not is Primary]}
    - {check: ipv6-mtu}
    - {in: 4.20+, never: [defaultGatewayIPs set, role not is Primary]}
    - {in: 4.20+, check: gateways-in-subnets}
    - {in: 4.20+, check: gateway-for-each-subnet}
    - {in: 4.20+, never: [reservedSubnets set, subnets not set]}
    - {in: 4.20+, never: [reservedSubnets set, role not is Primary]}
    - {in: 4.20+, never: [infrastructureSubnets set, subnets not set]}
    - {in: 4.20+, never: [infrastructureSubnets set, role not is Primary]}
    - {in: 4.20+, check: gateways-in-infrastructure}
    - {in: 4.20+, check: reserved-in-subnets}
    - {in: 4.20+, check: infrastructure-in-subnets}
    - {in: 4.20+, check: infrastructure-apart-from-reserved}
    - {in: 4.20+, check: infrastructure-without-host-bits}
    - {in: 4.20+, check: reserved-without-host-bits}
  defaultGatewayIPs: {in: 4.20+, is: list, min: 1, max: 2, rules: [{check: two-address-families}], items: {is: text, rules: [{never: [. not form ip]}]}}
  infrastructureSubnets: {in: 4.20+, is: list, min: 1, max: 4, items: {is: text, max: 43, rules: [{never: [. not form cidr]}]}}
  ipam: {of: ClusterUserDefinedNetwork.ipam, min: 1}
  joinSubnets: {is: list, min: 1, max: 2, rules: [{check: two-network-families}], items: {is: text, max: 43, rules: [{never: [. not form cidr]}]}}
  mtu: {is: int, min: 576, max: 65536}
  reservedSubnets: {in: 4.20+, is: list, min: 1, max: 25, items: {is: text, max: 43, rules: [{never: [. not form cidr]}]}}
  role: {is: text, required: true, values: [Primary, Secondary]}
  subnets: {is: list, min: 1, max: 2, rules: [{check: two-network-families}], items: {is: text, max: 43, rules: [{never: [. not form cidr]}]}}
ClusterUserDefinedNetwork.layer3:
  (rules):
    - {never: [joinSubnets set, role not is Primary]}
    - {check: layer3-ipv6-mtu}
  joinSubnets: {is: list, min: 1, max: 2, rules: [{check: two-network-families}], items: {is: text, max: 43, rules: [{never: [. not form cidr]}]}}
  mtu: {is: int, min: 576, max: 65536}
  role: {is: text, required: true, values: [Primary, Secondary]}
  subnets: {is: list, of: ClusterUserDefinedNetwork.subnets, required: true, min: 1, max: 2, rules: [{check: layer3-two-families}], items: {}}
ClusterUserDefinedNetwork.localnet:
  (rules):
    - {never: [ipam.mode not set, subnets not set]}
    - {never: [ipam.mode is Enabled, subnets not set]}
    - {never: [ipam.mode set, ipam.mode not is Enabled, subnets set]}
    - {never: [excludeSubnets set, subnets not set]}
    - {check: ipv6-mtu}
    - {check: excluded-in-subnets}
  excludeSubnets: {is: list, min: 1, max: 25, items: {is: text, max: 43, rules: [{never: [. not form cidr]}]}}
  ipam: {of: ClusterUserDefinedNetwork.ipam, min: 1}
  mtu: {is: int, min: 576, max: 65536}
  physicalNetworkName: {is: text, required: true, min: 1, max: 253, rules: [{never: ['. not matches ^[^,:]+$']}]}
  role: {is: text, required: true, values: [Secondary]}
  subnets: {is: list, min: 1, max: 2, rules: [{check: two-network-families}], items: {is: text, max: 43, rules: [{never: [. not form cidr]}]}}
  vlan: {of: ClusterUserDefinedNetwork.vlan}
ClusterUserDefinedNetwork.network:
  (rules):
    - {check: never-changes}
    - {in: 4.19+, never: [topology is Layer3, layer3 not set]}
    - {in: 4.19+, never: [topology not is Layer3, layer3 set]}
    - {in: 4.19+, never: [topology is Layer2, layer2 not set]}
    - {in: 4.19+, never: [topology not is Layer2, layer2 set]}
    - {in: 4.19+, never: [topology is Localnet, localnet not set]}
    - {in: 4.19+, never: [topology not is Localnet, localnet set]}
    - {in: 4.22+, never: [transport is EVPN, topology not is Layer2, topology not is Layer3]}
    - {in: 4.22+, never: [transport is EVPN, topology not is Layer2, layer3.role not is Primary]}
    - {in: 4.22+, never: [transport is EVPN, layer2.role not is Primary, topology not is Layer3]}
    - {in: 4.22+, never: [transport is EVPN, layer2.role not is Primary, layer3.role not is Primary]}
    - {in: 4.22+, never: [transport is EVPN, evpn not set]}
    - {in: 4.22+, never: [transport not is EVPN, evpn set]}
    - {in: 4.22+, never: [transport is EVPN, topology is Layer2, evpn.macVRF not set]}
    - {in: 4.22+, never: [transport is EVPN, topology is Layer3, evpn.ipVRF not set]}
    - {in: 4.22+, never: [transport is EVPN, topology is Layer3, evpn.macVRF set]}
  evpn: {in: 4.22+, of: ClusterUserDefinedNetwork.evpn}
  layer2: {of: ClusterUserDefinedNetwork.layer2}
  layer3: {of: ClusterUserDefinedNetwork.layer3}
  localnet: {in: 4.19+, of: ClusterUserDefinedNetwork.localnet}
  topology:
    - {in: '4.18', is: text, required: true, values: [Layer2, Layer3]}
    - {in: 4.19+, is: text, required: true, values: [Layer2, Layer3, Localnet]}
  transport: {in: 4.22+, is: text, values: [NoOverlay, EVPN]}
ClusterUserDefinedNetwork.spec:
  namespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true, atomic: true}
  network: {of: ClusterUserDefinedNetwork.network, required: true}
ClusterUserDefinedNetwork.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
ClusterUserDefinedNetwork.subnets:
  (rules):
    - {never: [hostSubnet set, cidr form cidr, hostSubnet not more-than cidr/prefix]}
    - {never: [hostSubnet set, cidr/family is 4, hostSubnet not below 32]}
  cidr: {is: text, required: true, max: 43, rules: [{never: [. not form cidr]}]}
  hostSubnet: {is: int, min: 1, max: 127}
ClusterUserDefinedNetwork.vlan:
  (rules):
    - {never: [mode is Access, access not set]}
    - {never: [mode not is Access, access set]}
  access: {of: ClusterUserDefinedNetwork.access}
  mode: {is: text, required: true, values: [Access]}
EgressFirewall:
  metadata: {of: EgressFirewall.metadata}
  spec: {of: EgressFirewall.spec, required: true}
  status: {of: EgressFirewall.status}
EgressFirewall.egress:
  ports: {is: list, of: EgressFirewall.ports, items: {}}
  to: {of: EgressFirewall.to, required: true, min: 1, max: 1}
  type: {is: text, required: true, pattern: '^Allow|Deny$'}
EgressFirewall.metadata:
  name: {is: text, pattern: '^default$'}
EgressFirewall.ports:
  port: {is: int, required: true, min: 1, max: 65535}
  protocol: {is: text, required: true, pattern: '^TCP|UDP|SCTP$'}
EgressFirewall.spec:
  egress: {is: list, of: EgressFirewall.egress, required: true, items: {}}
EgressFirewall.status:
  messages: {is: list, items: {is: text}}
  status: {is: text}
EgressFirewall.to:
  cidrSelector: {is: text}
  dnsName: {is: text, pattern: '^(\*\.)?([A-Za-z0-9-]+\.)*[A-Za-z0-9-]+\.?$'}
  nodeSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
EgressIP:
  spec: {of: EgressIP.spec, required: true}
  status: {of: EgressIP.status}
EgressIP.items:
  egressIP: {is: text, required: true}
  node: {is: text, required: true}
EgressIP.spec:
  egressIPs: {is: list, required: true, items: {is: text}}
  namespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true}
  podSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector}
EgressIP.status:
  items: {is: list, of: EgressIP.items, required: true, items: {}}
EgressQoS:
  metadata: {of: EgressFirewall.metadata}
  spec: {of: EgressQoS.spec}
  status: {of: ClusterNetworkConnect.status}
EgressQoS.egress:
  dscp: {is: int, required: true, min: 0, max: 63}
  dstCIDR: {is: text, format: cidr}
  podSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
EgressQoS.spec:
  egress: {is: list, of: EgressQoS.egress, required: true, items: {}}
EgressService:
  spec: {of: EgressService.spec}
  status: {of: EgressService.status}
EgressService.spec:
  network: {is: text}
  nodeSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  sourceIPBy: {is: text, values: [LoadBalancerIP, Network]}
EgressService.status:
  host: {is: text}
RouteAdvertisements:
  spec: {of: RouteAdvertisements.spec}
  status: {of: ClusterNetworkConnect.status}
RouteAdvertisements.spec:
  (rules):
    - {in: '4.18', never: [nodeSelector set, advertisements holds PodNetwork]}
    - {in: 4.19+, never: [nodeSelector.matchLabels set, advertisements holds PodNetwork]}
    - {in: 4.19+, never: [nodeSelector.matchExpressions set, advertisements holds PodNetwork]}
    - {in: 4.19+, check: advertised-network-types}
  advertisements: {is: list, required: true, min: 1, max: 2, rules: [{check: distinct-items}], items: {is: text, values: [PodNetwork, EgressIP]}}
  frrConfigurationSelector:
    - {in: '4.18', of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
    - {in: 4.19+, of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true, atomic: true}
  networkSelector: {in: '4.18', of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  networkSelectors: {in: 4.19+, is: list, of: ClusterNetworkConnect.networkSelectors, required: true, unique: [networkSelectionType], min: 1, max: 5, items: {}}
  nodeSelector:
    - {in: '4.18', of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
    - {in: 4.19+, of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true, atomic: true}
  targetVRF: {is: text}
UserDefinedNetwork:
  spec: {of: UserDefinedNetwork.spec, required: true}
  status: {of: ClusterUserDefinedNetwork.status}
UserDefinedNetwork.spec:
  (rules):
    - {check: never-changes}
    - {never: [topology is Layer3, layer3 not set]}
    - {never: [topology not is Layer3, layer3 set]}
    - {never: [topology is Layer2, layer2 not set]}
    - {never: [topology not is Layer2, layer2 set]}
  layer2: {of: ClusterUserDefinedNetwork.layer2}
  layer3: {of: ClusterUserDefinedNetwork.layer3}
  topology: {is: text, required: true, values: [Layer2, Layer3]}
VTEP:
  spec: {of: VTEP.spec, required: true}
  status: {of: ClusterUserDefinedNetwork.status}
VTEP.spec:
  (rules):
    - {never: [mode is Managed, 'old:cidrs/size more-than cidrs/size']}
    - {check: managed-networks-only-grow}
  cidrs: {is: list, required: true, min: 1, max: 20, rules: [{check: networks-apart}], items: {is: text, max: 43, rules: [{check: network-without-host-bits}]}}
  mode: {is: text, default: Managed, openapi: {allOf: [{enum: [Managed, Unmanaged]}, {enum: [Managed, Unmanaged]}]}}
