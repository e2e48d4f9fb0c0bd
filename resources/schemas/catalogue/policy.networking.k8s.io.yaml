# Written by "slipway catalogue". Do not edit it.
AdminNetworkPolicy:
  spec: {of: AdminNetworkPolicy.spec, required: true}
  status: {of: k8s.ovn.org/ClusterUserDefinedNetwork.status}
AdminNetworkPolicy.egress:
  (rules):
    - {check: no-named-ports-outside}
  action: {is: text, required: true, values: [Allow, Deny, Pass]}
  name: {is: text, max: 100}
  ports: {is: list, of: AdminNetworkPolicy.ports, max: 100, items: {min: 1, max: 1}}
  to: {is: list, of: AdminNetworkPolicy.to, required: true, min: 1, max: 100, items: {min: 1, max: 1}}
AdminNetworkPolicy.from:
  namespaces: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  pods: {of: AdminNetworkPolicy.pods}
AdminNetworkPolicy.ingress:
  action: {is: text, required: true, values: [Allow, Deny, Pass]}
  from: {is: list, of: AdminNetworkPolicy.from, required: true, min: 1, max: 100, items: {min: 1, max: 1}}
  name: {is: text, max: 100}
  ports: {is: list, of: AdminNetworkPolicy.ports, max: 100, items: {min: 1, max: 1}}
AdminNetworkPolicy.pods:
  namespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true, atomic: true}
  podSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true, atomic: true}
AdminNetworkPolicy.portNumber:
  port: {is: int, required: true, min: 1, max: 65535}
  protocol: {is: text, required: true, default: TCP}
AdminNetworkPolicy.portRange:
  end: {is: int, required: true, min: 1, max: 65535}
  protocol: {is: text, default: TCP}
  start: {is: int, required: true, min: 1, max: 65535}
AdminNetworkPolicy.ports:
  namedPort: {is: text}
  portNumber: {of: AdminNetworkPolicy.portNumber}
  portRange: {of: AdminNetworkPolicy.portRange}
AdminNetworkPolicy.spec:
  egress: {is: list, of: AdminNetworkPolicy.egress, max: 100, items: {}}
  ingress: {is: list, of: AdminNetworkPolicy.ingress, max: 100, items: {}}
  priority: {is: int, required: true, min: 0, max: 1000}
  subject: {of: AdminNetworkPolicy.from, required: true, min: 1, max: 1}
AdminNetworkPolicy.to:
  namespaces: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  networks: {is: list, unique: true, min: 1, max: 25, items: {is: text, max: 43, rules: [{never: [. not form cidr]}, {never: ['. contains :', . contains .]}, {never: ['. not contains :', . not contains .]}]}}
  nodes: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
  pods: {of: AdminNetworkPolicy.pods}
BaselineAdminNetworkPolicy:
  (rules):
    - {never: [metadata.name not is default]}
  spec: {of: BaselineAdminNetworkPolicy.spec, required: true}
  status: {of: k8s.ovn.org/ClusterUserDefinedNetwork.status}
BaselineAdminNetworkPolicy.egress:
  (rules):
    - {check: no-named-ports-outside}
  action: {is: text, required: true, values: [Allow, Deny]}
  name: {is: text, max: 100}
  ports: {is: list, of: AdminNetworkPolicy.ports, max: 100, items: {min: 1, max: 1}}
  to: {is: list, of: AdminNetworkPolicy.to, required: true, min: 1, max: 100, items: {min: 1, max: 1}}
BaselineAdminNetworkPolicy.ingress:
  action: {is: text, required: true, values: [Allow, Deny]}
  from: {is: list, of: AdminNetworkPolicy.from, required: true, min: 1, max: 100, items: {min: 1, max: 1}}
  name: {is: text, max: 100}
  ports: {is: list, of: AdminNetworkPolicy.ports, max: 100, items: {min: 1, max: 1}}
BaselineAdminNetworkPolicy.spec:
  egress: {is: list, of: BaselineAdminNetworkPolicy.egress, max: 100, items: {}}
  ingress: {is: list, of: BaselineAdminNetworkPolicy.ingress, max: 100, items: {}}
  subject: {of: AdminNetworkPolicy.from, required: true, min: 1, max: 1}
