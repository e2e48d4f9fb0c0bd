# Written by "slipway catalogue". Do not edit it.
IPAMClaim:
  spec: {of: IPAMClaim.spec}
  status: {of: IPAMClaim.status}
IPAMClaim.spec:
  interface: {is: text, required: true}
  network: {is: text, required: true}
IPAMClaim.status:
  conditions: {in: 4.20+, is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  ips: {is: list, items: {is: text}}
  ownerPod: {in: 4.20+, of: gateway.networking.k8s.io/GatewayClass.supportedFeatures}
MultiNetworkPolicy:
  spec: {of: MultiNetworkPolicy.spec}
MultiNetworkPolicy.egress:
  ports: {is: list, of: MultiNetworkPolicy.ports, items: {}}
  to: {is: list, of: MultiNetworkPolicy.to, items: {}}
MultiNetworkPolicy.ingress:
  from: {is: list, of: MultiNetworkPolicy.to, items: {}}
  ports: {is: list, of: MultiNetworkPolicy.ports, items: {}}
MultiNetworkPolicy.ipBlock:
  cidr: {is: text, required: true}
  except: {is: list, items: {is: text}}
MultiNetworkPolicy.ports:
  endPort: {in: 4.19+, is: int}
  port: {is: int-or-text}
  protocol: {is: text}
MultiNetworkPolicy.spec:
  egress: {is: list, of: MultiNetworkPolicy.egress, items: {}}
  ingress: {is: list, of: MultiNetworkPolicy.ingress, items: {}}
  podSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, required: true}
  policyTypes: {is: list, items: {is: text}}
MultiNetworkPolicy.to:
  ipBlock: {of: MultiNetworkPolicy.ipBlock}
  namespaceSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector}
  podSelector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector}
NetworkAttachmentDefinition:
  spec: {of: NetworkAttachmentDefinition.spec}
NetworkAttachmentDefinition.spec:
  config: {is: text}
