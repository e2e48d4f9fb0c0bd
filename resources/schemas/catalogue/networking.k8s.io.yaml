# Written by "slipway catalogue". Do not edit it.
HTTPIngressPath:
  backend: {of: IngressBackend, required: true}
  path: {is: text}
  pathType: {is: text, required: true, values: [Exact, ImplementationSpecific, Prefix]}
HTTPIngressRuleValue:
  paths: {is: list, of: HTTPIngressPath, required: true, items: {}}
IPAddress:
  spec:
    - {in: 4.20-4.22, of: IPAddressSpec}
    - {in: 5.0+, of: IPAddressSpec, required: true}
IPAddressSpec:
  parentRef: {of: ParentReference, required: true}
IPBlock:
  cidr: {is: text, required: true}
  except: {is: list, items: {is: text}}
Ingress:
  spec: {of: IngressSpec}
  status: {of: IngressStatus}
IngressBackend:
  resource: {of: core/TypedLocalObjectReference, atomic: true}
  service: {of: IngressServiceBackend}
IngressClass:
  spec: {of: IngressClassSpec}
IngressClassParametersReference:
  apiGroup: {is: text}
  kind: {is: text, required: true}
  name: {is: text, required: true}
  namespace: {is: text}
  scope: {is: text}
IngressClassSpec:
  controller: {is: text}
  parameters: {of: IngressClassParametersReference}
IngressLoadBalancerIngress:
  hostname: {is: text}
  ip: {is: text}
  ports: {is: list, of: IngressPortStatus, items: {}}
IngressLoadBalancerStatus:
  ingress: {is: list, of: IngressLoadBalancerIngress, items: {}}
IngressPortStatus:
  error: {is: text}
  port: {is: int32, required: true}
  protocol: {is: text, required: true, values: [SCTP, TCP, UDP]}
IngressRule:
  host: {is: text}
  http: {of: HTTPIngressRuleValue}
IngressServiceBackend:
  name: {is: text, required: true}
  port: {of: ServiceBackendPort, atomic: true}
IngressSpec:
  defaultBackend: {of: IngressBackend}
  ingressClassName: {is: text}
  rules: {is: list, of: IngressRule, items: {}}
  tls: {is: list, of: IngressTLS, items: {}}
IngressStatus:
  loadBalancer: {of: IngressLoadBalancerStatus}
IngressTLS:
  hosts: {is: list, items: {is: text}}
  secretName: {is: text}
NetworkPolicy:
  spec: {of: NetworkPolicySpec}
NetworkPolicyEgressRule:
  ports: {is: list, of: NetworkPolicyPort, items: {}}
  to: {is: list, of: NetworkPolicyPeer, items: {}}
NetworkPolicyIngressRule:
  from: {is: list, of: NetworkPolicyPeer, items: {}}
  ports: {is: list, of: NetworkPolicyPort, items: {}}
NetworkPolicyPeer:
  ipBlock: {of: IPBlock}
  namespaceSelector: {of: core/LabelSelector, atomic: true}
  podSelector: {of: core/LabelSelector, atomic: true}
NetworkPolicyPort:
  endPort: {is: int32}
  port: {is: int-or-text}
  protocol: {is: text, values: [SCTP, TCP, UDP]}
NetworkPolicySpec:
  egress: {is: list, of: NetworkPolicyEgressRule, items: {}}
  ingress: {is: list, of: NetworkPolicyIngressRule, items: {}}
  podSelector:
    - {in: 4.18-4.20, of: core/LabelSelector, required: true, atomic: true}
    - {in: 4.21+, of: core/LabelSelector, atomic: true}
  policyTypes: {is: list, items: {is: text, values: [Egress, Ingress]}}
ParentReference:
  group: {is: text}
  name: {is: text, required: true}
  namespace: {is: text}
  resource: {is: text, required: true}
ServiceBackendPort:
  name: {is: text}
  number: {is: int32}
ServiceCIDR:
  spec: {of: ServiceCIDRSpec}
  status: {of: ServiceCIDRStatus}
ServiceCIDRSpec:
  cidrs: {is: list, items: {is: text}}
ServiceCIDRStatus:
  conditions: {is: list, of: core/Condition, unique: [type], items: {}}
