# Written by "slipway catalogue". Do not edit it.
BackendTLSPolicy:
  spec: {of: BackendTLSPolicy.spec, required: true}
  status: {of: BackendTLSPolicy.status}
BackendTLSPolicy.ancestorRef:
  group: {is: text}
  kind: {is: text}
  name: {is: text}
  namespace: {is: text}
  port: {is: int}
  sectionName: {is: text}
BackendTLSPolicy.ancestors:
  ancestorRef: {of: BackendTLSPolicy.ancestorRef}
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  controllerName: {is: text}
BackendTLSPolicy.caCertificateRefs:
  group: {is: text, required: true, max: 253, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  kind: {is: text, required: true, min: 1, max: 63, pattern: '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$'}
  name: {is: text, required: true, min: 1, max: 253}
BackendTLSPolicy.spec:
  options: {max: 16, entries: {is: text, min: 0, max: 4096}}
  targetRefs: {is: list, of: BackendTLSPolicy.targetRefs, required: true, min: 1, max: 16, rules: [{check: distinct-target-sections}], items: {}}
  validation: {of: BackendTLSPolicy.validation, required: true}
BackendTLSPolicy.status:
  ancestors: {is: list, of: BackendTLSPolicy.ancestors, items: {}}
BackendTLSPolicy.subjectAltNames:
  (rules):
    - {never: [type is Hostname, hostname not set]}
    - {never: [type is Hostname, 'hostname is ""']}
    - {never: [type not is Hostname, hostname set, 'hostname not is ""']}
    - {never: [type is URI, uri not set]}
    - {never: [type is URI, 'uri is ""']}
    - {never: [type not is URI, uri set, 'uri not is ""']}
  hostname: {is: text, min: 1, max: 253, pattern: '^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  type: {is: text, required: true, values: [Hostname, URI]}
  uri: {is: text, min: 1, max: 253, pattern: '^(([^:/?#]+):)(//([^/?#]*))([^?#]*)(\?([^#]*))?(#(.*))?'}
BackendTLSPolicy.targetRefs:
  group: {is: text, required: true, max: 253, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  kind: {is: text, required: true, min: 1, max: 63, pattern: '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$'}
  name: {is: text, required: true, min: 1, max: 253}
  sectionName: {is: text, min: 1, max: 253, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
BackendTLSPolicy.validation:
  (rules):
    - {never: [caCertificateRefs/size above 0, wellKnownCACertificates set, 'wellKnownCACertificates not is ""']}
    - {never: [caCertificateRefs/size not above 0, wellKnownCACertificates not set]}
    - {never: [caCertificateRefs/size not above 0, 'wellKnownCACertificates is ""']}
  caCertificateRefs: {is: list, of: BackendTLSPolicy.caCertificateRefs, max: 8, items: {}}
  hostname: {is: text, required: true, min: 1, max: 253, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  subjectAltNames: {is: list, of: BackendTLSPolicy.subjectAltNames, max: 5, items: {}}
  wellKnownCACertificates:
    - {in: '4.22', is: text, values: [System]}
    - {in: 5.0+, is: text, min: 1, max: 253, pattern: '^(System|([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*/([A-Za-z0-9][-A-Za-z0-9_.]{0,61})?[A-Za-z0-9]))$'}
GRPCRoute:
  spec:
    - {in: 4.19-4.21, of: GRPCRoute.spec}
    - {in: 4.22+, of: GRPCRoute.spec, required: true}
  status: {of: GRPCRoute.status}
GRPCRoute.add:
  name: {is: text, required: true, min: 1, max: 256, pattern: '^[A-Za-z0-9!#$%&''*+\-.^_\x60|~]+$'}
  value: {is: text, required: true, min: 1, max: 4096}
GRPCRoute.backendRef:
  (rules):
    - {never: [group/size is 0, kind is Service, port not set]}
  group: {is: text, default: '', max: 253, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  kind: {is: text, default: Service, min: 1, max: 63, pattern: '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$'}
  name: {is: text, required: true, min: 1, max: 253}
  namespace: {is: text, min: 1, max: 63, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
  port: {is: int, min: 1, max: 65535}
GRPCRoute.backendRefs:
  (rules):
    - {never: [group/size is 0, kind is Service, port not set]}
  filters: {is: list, of: GRPCRoute.filters, max: 16, rules: [{check: one-request-header-modifier}, {check: one-response-header-modifier}], items: {}}
  group: {is: text, default: '', max: 253, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  kind: {is: text, default: Service, min: 1, max: 63, pattern: '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$'}
  name: {is: text, required: true, min: 1, max: 253}
  namespace: {is: text, min: 1, max: 63, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
  port: {is: int, min: 1, max: 65535}
  weight: {is: int, default: 1, min: 0, max: 1000000}
GRPCRoute.filters:
  (rules):
    - {never: [requestHeaderModifier set, type not is RequestHeaderModifier]}
    - {never: [requestHeaderModifier not set, type is RequestHeaderModifier]}
    - {never: [responseHeaderModifier set, type not is ResponseHeaderModifier]}
    - {never: [responseHeaderModifier not set, type is ResponseHeaderModifier]}
    - {never: [requestMirror set, type not is RequestMirror]}
    - {never: [requestMirror not set, type is RequestMirror]}
    - {never: [extensionRef set, type not is ExtensionRef]}
    - {never: [extensionRef not set, type is ExtensionRef]}
  extensionRef: {of: BackendTLSPolicy.caCertificateRefs}
  requestHeaderModifier: {of: GRPCRoute.requestHeaderModifier}
  requestMirror: {of: GRPCRoute.requestMirror}
  responseHeaderModifier: {of: GRPCRoute.requestHeaderModifier}
  type: {is: text, required: true, values: [ResponseHeaderModifier, RequestHeaderModifier, RequestMirror, ExtensionRef]}
GRPCRoute.fraction:
  (rules):
    - {never: [numerator more-than denominator]}
  denominator: {is: int, default: 100, min: 1}
  numerator: {is: int, required: true, min: 0}
GRPCRoute.headers:
  name: {is: text, required: true, min: 1, max: 256, pattern: '^[A-Za-z0-9!#$%&''*+\-.^_\x60|~]+$'}
  type: {is: text, default: Exact, values: [Exact, RegularExpression]}
  value: {is: text, required: true, min: 1, max: 4096}
GRPCRoute.matches:
  headers: {is: list, of: GRPCRoute.headers, unique: [name], max: 16, items: {}}
  method: {of: GRPCRoute.method}
GRPCRoute.method:
  (rules):
    - {never: [type set, service not set, method not set]}
    - {never: [type not set, service set, 'service not matches ^(?i)\.?[a-z_][a-z_0-9]*(\.[a-z_][a-z_0-9]*)*$']}
    - {never: [type is Exact, service set, 'service not matches ^(?i)\.?[a-z_][a-z_0-9]*(\.[a-z_][a-z_0-9]*)*$']}
    - {never: [type not set, method set, 'method not matches ^[A-Za-z_][A-Za-z_0-9]*$']}
    - {never: [type is Exact, method set, 'method not matches ^[A-Za-z_][A-Za-z_0-9]*$']}
  method: {is: text, max: 1024}
  service: {is: text, max: 1024}
  type: {is: text, default: Exact, values: [Exact, RegularExpression]}
GRPCRoute.parentRefs:
  group: {is: text, default: gateway.networking.k8s.io, max: 253, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  kind: {is: text, default: Gateway, min: 1, max: 63, pattern: '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$'}
  name: {is: text, required: true, min: 1, max: 253}
  namespace: {is: text, min: 1, max: 63, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
  port: {is: int, min: 1, max: 65535}
  sectionName: {is: text, min: 1, max: 253, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
GRPCRoute.parents:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  controllerName: {is: text}
  parentRef: {of: BackendTLSPolicy.ancestorRef}
GRPCRoute.requestHeaderModifier:
  add: {is: list, of: GRPCRoute.add, unique: [name], max: 16, items: {}}
  remove: {is: list, unique: true, max: 16, items: {is: text}}
  set: {is: list, of: GRPCRoute.add, unique: [name], max: 16, items: {}}
GRPCRoute.requestMirror:
  (rules):
    - {never: [percent set, fraction set]}
  backendRef: {of: GRPCRoute.backendRef, required: true}
  fraction: {of: GRPCRoute.fraction}
  percent: {is: int, min: 0, max: 100}
GRPCRoute.rules:
  backendRefs: {is: list, of: GRPCRoute.backendRefs, max: 16, items: {}}
  filters: {is: list, of: GRPCRoute.filters, max: 16, rules: [{check: one-request-header-modifier}, {check: one-response-header-modifier}], items: {}}
  matches:
    - {in: 4.19-4.20, is: list, of: GRPCRoute.matches, max: 8, items: {}}
    - {in: 4.21+, is: list, of: GRPCRoute.matches, max: 64, items: {}}
  name: {in: 4.22+, is: text, min: 1, max: 253, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
GRPCRoute.spec:
  hostnames: {is: list, max: 16, items: {is: text, min: 1, max: 253, pattern: '^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}}
  parentRefs: {is: list, of: GRPCRoute.parentRefs, max: 32, rules: [{check: parents-name-sections}, {check: distinct-parents}], items: {}}
  rules: {is: list, of: GRPCRoute.rules, max: 16, rules: [{check: most-matches}], items: {}}
GRPCRoute.status:
  parents: {is: list, of: GRPCRoute.parents, items: {}}
Gateway:
  spec: {of: Gateway.spec, required: true}
  status: {of: Gateway.status, default: {}}
Gateway.addresses:
  (rules):
    - {in: 4.18-4.21, never: [type is Hostname, 'value not matches ^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$']}
    - {in: 4.22+, never: [type is Hostname, value set, 'value not matches ^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$']}
  type: {is: text, default: IPAddress, min: 1, max: 253, pattern: '^Hostname|IPAddress|NamedAddress|[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\/[A-Za-z0-9\/\-._~%!$&''()*+,;=:]+$'}
  value:
    - {in: 4.18-4.20, is: text, required: true, min: 1, max: 253}
    - {in: 4.21+, is: text, max: 253}
Gateway.addresses2:
  type: {is: text}
  value: {is: text}
Gateway.allowedListeners:
  namespaces: {of: Gateway.namespaces, default: {from: None}}
Gateway.allowedRoutes:
  kinds: {is: list, of: Gateway.kinds, max: 8, items: {}}
  namespaces: {of: Gateway.namespaces2, default: {from: Same}}
Gateway.backend:
  clientCertificateRef: {of: Gateway.certificateRefs}
Gateway.caCertificateRefs:
  group: {is: text, required: true, max: 253, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  kind: {is: text, required: true, min: 1, max: 63, pattern: '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$'}
  name: {is: text, required: true, min: 1, max: 253}
  namespace: {is: text, min: 1, max: 63, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
Gateway.certificateRefs:
  group: {is: text, default: '', max: 253, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  kind: {is: text, default: Secret, min: 1, max: 63, pattern: '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$'}
  name: {is: text, required: true, min: 1, max: 253}
  namespace: {is: text, min: 1, max: 63, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
Gateway.default:
  validation: {of: Gateway.validation}
Gateway.frontend:
  default: {of: Gateway.default, required: true}
  perPort: {is: list, of: Gateway.perPort, unique: [port], max: 64, rules: [{check: distinct-ports}], items: {}}
Gateway.infrastructure:
  annotations: {max: 8, rules: [{check: qualified-keys}, {check: short-key-prefixes}], entries: {is: text, min: 0, max: 4096}}
  labels: {max: 8, rules: [{check: qualified-keys}, {check: short-key-prefixes}], entries: {is: text, min: 0, max: 63, pattern: '^(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?$'}}
  parametersRef: {of: BackendTLSPolicy.caCertificateRefs}
Gateway.kinds:
  group: {is: text, default: gateway.networking.k8s.io, max: 253, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  kind: {is: text, required: true, min: 1, max: 63, pattern: '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$'}
Gateway.listeners:
  allowedRoutes: {of: Gateway.allowedRoutes, default: {namespaces: {from: Same}}}
  hostname: {is: text, min: 1, max: 253, pattern: '^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  name: {is: text, required: true, min: 1, max: 253, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  port: {is: int, required: true, min: 1, max: 65535}
  protocol:
    - {in: '4.18', is: text, required: true, min: 1, max: 255, pattern: '^[a-zA-Z0-9]([-a-zSA-Z0-9]*[a-zA-Z0-9])?$|[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\/[A-Za-z0-9]+$'}
    - {in: 4.19+, is: text, required: true, min: 1, max: 255, pattern: '^[a-zA-Z0-9]([-a-zA-Z0-9]*[a-zA-Z0-9])?$|[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\/[A-Za-z0-9]+$'}
  tls: {of: Gateway.tls}
Gateway.listeners2:
  attachedRoutes: {is: int}
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  name: {is: text}
  supportedKinds: {is: list, of: Gateway.supportedKinds, items: {}}
Gateway.namespaces:
  from: {is: text, default: None, values: [All, Selector, Same, None]}
  selector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
Gateway.namespaces2:
  from:
    - {in: ['4.18', 4.21+], is: text, default: Same, values: [All, Selector, Same]}
    - {in: 4.19-4.20, is: text, default: Same, values: [All, Selector, Same, None]}
  selector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
Gateway.perPort:
  port: {is: int, required: true, min: 1, max: 65535}
  tls: {of: Gateway.default, required: true}
Gateway.spec:
  addresses: {is: list, of: Gateway.addresses, max: 16, rules: [{check: distinct-ip-addresses}, {check: distinct-host-addresses}], items: {openapi: {oneOf: [{properties: {type: {enum: [IPAddress]}, value: {anyOf: [{format: ipv4}, {format: ipv6}]}}}, {properties: {type: {not: {enum: [IPAddress]}}}}]}}}
  allowedListeners: {in: 5.0+, of: Gateway.allowedListeners}
  gatewayClassName: {is: text, required: true, min: 1, max: 253}
  infrastructure: {in: 4.19+, of: Gateway.infrastructure}
  listeners:
    - {in: '4.18', is: list, of: Gateway.listeners, required: true, unique: [name], min: 1, max: 64, rules: [{check: secure-listener-has-tls}, {check: plain-listener-without-tls}, {check: raw-listener-without-host}, {check: distinct-names}, {check: distinct-listeners}], items: {}}
    - {in: 4.19-4.22, is: list, of: Gateway.listeners, required: true, unique: [name], min: 1, max: 64, rules: [{check: plain-listener-without-tls}, {check: https-terminates}, {check: raw-listener-without-host}, {check: distinct-names}, {check: distinct-listeners}], items: {}}
    - {in: 5.0+, is: list, of: Gateway.listeners, required: true, unique: [name], min: 1, max: 64, rules: [{check: plain-listener-without-tls}, {check: https-terminates}, {check: tls-listener-has-mode}, {check: raw-listener-without-host}, {check: distinct-names}, {check: distinct-listeners}], items: {}}
  tls: {in: 5.0+, of: Gateway.tls2}
Gateway.status:
  addresses: {is: list, of: Gateway.addresses2, items: {}}
  attachedListenerSets: {in: 5.0+, is: int}
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  listeners: {is: list, of: Gateway.listeners2, items: {}}
Gateway.supportedKinds:
  group: {is: text}
  kind: {is: text}
Gateway.tls:
  (rules):
    - {in: '4.18', never: [mode is Terminate, certificateRefs/size not above 0]}
    - {in: 4.19+, never: [mode is Terminate, certificateRefs/size not above 0, options/size not above 0]}
  certificateRefs: {is: list, of: Gateway.certificateRefs, max: 64, items: {}}
  mode: {is: text, default: Terminate, values: [Terminate, Passthrough]}
  options: {max: 16, entries: {is: text, min: 0, max: 4096}}
Gateway.tls2:
  backend: {of: Gateway.backend}
  frontend: {of: Gateway.frontend}
Gateway.validation:
  caCertificateRefs: {is: list, of: Gateway.caCertificateRefs, required: true, min: 1, max: 8, items: {}}
  mode: {is: text, default: AllowValidOnly, values: [AllowValidOnly, AllowInsecureFallback]}
GatewayClass:
  spec: {of: GatewayClass.spec, required: true}
  status: {of: GatewayClass.status, default: {}}
GatewayClass.spec:
  controllerName: {is: text, required: true, min: 1, max: 253, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\/[A-Za-z0-9\/\-._~%!$&''()*+,;=:]+$', rules: [{check: never-changes}]}
  description: {is: text, max: 64}
  parametersRef: {of: Gateway.caCertificateRefs}
GatewayClass.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  supportedFeatures: {in: 4.22+, is: list, of: GatewayClass.supportedFeatures, items: {}}
GatewayClass.supportedFeatures:
  name: {is: text}
HTTPRoute:
  spec: {of: HTTPRoute.spec, required: true}
  status: {of: HTTPRoute.status}
HTTPRoute.backendRefs:
  (rules):
    - {never: [group/size is 0, kind is Service, port not set]}
  filters:
    - {in: 4.18-4.22, is: list, of: HTTPRoute.filters, max: 16, rules: [{check: redirect-or-rewrite}, {check: one-request-header-modifier}, {check: one-response-header-modifier}, {check: one-request-redirect}, {check: one-url-rewrite}], items: {}}
    - {in: 5.0+, is: list, of: HTTPRoute.filters, max: 16, rules: [{check: redirect-or-rewrite}, {check: one-cors}, {check: one-request-header-modifier}, {check: one-response-header-modifier}, {check: one-request-redirect}, {check: one-url-rewrite}], items: {}}
  group: {is: text, default: '', max: 253, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  kind: {is: text, default: Service, min: 1, max: 63, pattern: '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$'}
  name: {is: text, required: true, min: 1, max: 253}
  namespace: {is: text, min: 1, max: 63, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
  port: {is: int, min: 1, max: 65535}
  weight: {is: int, default: 1, min: 0, max: 1000000}
HTTPRoute.cors:
  allowCredentials: {is: flag}
  allowHeaders: {is: list, unique: true, max: 64, rules: [{never: ['. holds *', ./size above 1]}], items: {is: text, min: 1, max: 256, pattern: '^[A-Za-z0-9!#$%&''*+\-.^_\x60|~]+$'}}
  allowMethods: {is: list, unique: true, max: 9, rules: [{never: ['. holds *', ./size above 1]}], items: {is: text, values: [GET, HEAD, POST, PUT, DELETE, CONNECT, OPTIONS, TRACE, PATCH, '*']}}
  allowOrigins: {is: list, unique: true, max: 64, rules: [{never: ['. holds *', ./size above 1]}], items: {is: text, min: 1, max: 253, pattern: '(^\*$)|(^(http(s)?):\/\/(((\*\.)?([a-zA-Z0-9\-]+\.)*[a-zA-Z0-9-]+|\*)(:([0-9]{1,5}))?)$)'}}
  exposeHeaders: {is: list, unique: true, max: 64, items: {is: text, min: 1, max: 256, pattern: '^[A-Za-z0-9!#$%&''*+\-.^_\x60|~]+$'}}
  maxAge: {is: int, default: 5, min: 1}
HTTPRoute.filters:
  (rules):
    - {never: [requestHeaderModifier set, type not is RequestHeaderModifier]}
    - {never: [requestHeaderModifier not set, type is RequestHeaderModifier]}
    - {never: [responseHeaderModifier set, type not is ResponseHeaderModifier]}
    - {never: [responseHeaderModifier not set, type is ResponseHeaderModifier]}
    - {never: [requestMirror set, type not is RequestMirror]}
    - {never: [requestMirror not set, type is RequestMirror]}
    - {never: [requestRedirect set, type not is RequestRedirect]}
    - {never: [requestRedirect not set, type is RequestRedirect]}
    - {never: [urlRewrite set, type not is URLRewrite]}
    - {never: [urlRewrite not set, type is URLRewrite]}
    - {never: [extensionRef set, type not is ExtensionRef]}
    - {never: [extensionRef not set, type is ExtensionRef]}
    - {in: 5.0+, never: [cors set, type not is CORS]}
    - {in: 5.0+, never: [cors not set, type is CORS]}
  cors: {in: 5.0+, of: HTTPRoute.cors}
  extensionRef: {of: BackendTLSPolicy.caCertificateRefs}
  requestHeaderModifier: {of: GRPCRoute.requestHeaderModifier}
  requestMirror: {of: HTTPRoute.requestMirror}
  requestRedirect: {of: HTTPRoute.requestRedirect}
  responseHeaderModifier: {of: GRPCRoute.requestHeaderModifier}
  type:
    - {in: 4.18-4.22, is: text, required: true, values: [RequestHeaderModifier, ResponseHeaderModifier, RequestMirror, RequestRedirect, URLRewrite, ExtensionRef]}
    - {in: 5.0+, is: text, required: true, values: [RequestHeaderModifier, ResponseHeaderModifier, RequestMirror, RequestRedirect, URLRewrite, ExtensionRef, CORS]}
  urlRewrite: {of: HTTPRoute.urlRewrite}
HTTPRoute.matches:
  headers: {is: list, of: GRPCRoute.headers, unique: [name], max: 16, items: {}}
  method: {is: text, values: [GET, HEAD, POST, PUT, DELETE, CONNECT, OPTIONS, TRACE, PATCH]}
  path: {of: HTTPRoute.path2, default: {type: PathPrefix, value: '/'}}
  queryParams: {is: list, of: HTTPRoute.queryParams, unique: [name], max: 16, items: {}}
HTTPRoute.parentRef:
  group: {is: text}
  kind: {is: text}
  name: {is: text}
  namespace: {is: text}
  port: {in: 4.19+, is: int}
  sectionName: {is: text}
HTTPRoute.parentRefs:
  group: {is: text, default: gateway.networking.k8s.io, max: 253, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  kind: {is: text, default: Gateway, min: 1, max: 63, pattern: '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$'}
  name: {is: text, required: true, min: 1, max: 253}
  namespace: {is: text, min: 1, max: 63, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
  port: {in: 4.19+, is: int, min: 1, max: 65535}
  sectionName: {is: text, min: 1, max: 253, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
HTTPRoute.parents:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  controllerName: {is: text}
  parentRef: {of: HTTPRoute.parentRef}
HTTPRoute.path:
  (rules):
    - {never: [type is ReplaceFullPath, replaceFullPath not set]}
    - {never: [replaceFullPath set, type not is ReplaceFullPath]}
    - {never: [type is ReplacePrefixMatch, replacePrefixMatch not set]}
    - {never: [replacePrefixMatch set, type not is ReplacePrefixMatch]}
  replaceFullPath: {is: text, max: 1024}
  replacePrefixMatch: {is: text, max: 1024}
  type: {is: text, required: true, values: [ReplaceFullPath, ReplacePrefixMatch]}
HTTPRoute.path2:
  (rules):
    - {never: [type is Exact, value not starts /]}
    - {never: [type is PathPrefix, value not starts /]}
    - {never: [type is Exact, value contains //]}
    - {never: [type is PathPrefix, value contains //]}
    - {never: [type is Exact, value contains /./]}
    - {never: [type is PathPrefix, value contains /./]}
    - {never: [type is Exact, value contains /../]}
    - {never: [type is PathPrefix, value contains /../]}
    - {never: [type is Exact, 'value contains %2f']}
    - {never: [type is PathPrefix, 'value contains %2f']}
    - {never: [type is Exact, 'value contains %2F']}
    - {never: [type is PathPrefix, 'value contains %2F']}
    - {never: [type is Exact, 'value contains #']}
    - {never: [type is PathPrefix, 'value contains #']}
    - {never: [type is Exact, value ends /..]}
    - {never: [type is PathPrefix, value ends /..]}
    - {never: [type is Exact, value ends /.]}
    - {never: [type is PathPrefix, value ends /.]}
    - {never: [type not is Exact, type not is PathPrefix, type not is RegularExpression]}
    - {never: [type is Exact, 'value not matches ^(?:[-A-Za-z0-9/._~!$&''()*+,;=:@]|[%][0-9a-fA-F]{2})+$']}
    - {never: [type is PathPrefix, 'value not matches ^(?:[-A-Za-z0-9/._~!$&''()*+,;=:@]|[%][0-9a-fA-F]{2})+$']}
  type: {is: text, default: PathPrefix, values: [Exact, PathPrefix, RegularExpression]}
  value: {is: text, default: '/', max: 1024}
HTTPRoute.queryParams:
  name: {is: text, required: true, min: 1, max: 256, pattern: '^[A-Za-z0-9!#$%&''*+\-.^_\x60|~]+$'}
  type: {is: text, default: Exact, values: [Exact, RegularExpression]}
  value: {is: text, required: true, min: 1, max: 1024}
HTTPRoute.requestMirror:
  (rules):
    - {in: 4.19+, never: [percent set, fraction set]}
  backendRef: {of: GRPCRoute.backendRef, required: true}
  fraction: {in: 4.19+, of: GRPCRoute.fraction}
  percent: {in: 4.19+, is: int, min: 0, max: 100}
HTTPRoute.requestRedirect:
  hostname: {is: text, min: 1, max: 253, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  path: {of: HTTPRoute.path}
  port: {is: int, min: 1, max: 65535}
  scheme: {is: text, values: [http, https]}
  statusCode:
    - {in: 4.18-4.22, is: int, default: 302, values: [301, 302]}
    - {in: 5.0+, is: int, default: 302, values: [301, 302, 303, 307, 308]}
HTTPRoute.rules:
  (rules):
    - {check: redirect-without-backends}
    - {check: redirect-needs-prefix}
    - {check: rewrite-needs-prefix}
    - {check: backend-redirect-needs-prefix}
    - {check: backend-rewrite-needs-prefix}
  backendRefs: {is: list, of: HTTPRoute.backendRefs, max: 16, items: {}}
  filters:
    - {in: 4.18-4.22, is: list, of: HTTPRoute.filters, max: 16, rules: [{check: redirect-or-rewrite}, {check: one-request-header-modifier}, {check: one-response-header-modifier}, {check: one-request-redirect}, {check: one-url-rewrite}], items: {}}
    - {in: 5.0+, is: list, of: HTTPRoute.filters, max: 16, rules: [{check: redirect-or-rewrite}, {check: one-cors}, {check: one-request-header-modifier}, {check: one-response-header-modifier}, {check: one-request-redirect}, {check: one-url-rewrite}], items: {}}
  matches:
    - {in: '4.18', is: list, of: HTTPRoute.matches, default: [{path: {type: PathPrefix, value: '/'}}], max: 8, items: {}}
    - {in: 4.19+, is: list, of: HTTPRoute.matches, default: [{path: {type: PathPrefix, value: '/'}}], max: 64, items: {}}
  name: {in: 4.22+, is: text, min: 1, max: 253, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  timeouts: {in: 4.19+, of: HTTPRoute.timeouts}
HTTPRoute.spec:
  hostnames: {is: list, max: 16, items: {is: text, min: 1, max: 253, pattern: '^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}}
  parentRefs: {is: list, of: HTTPRoute.parentRefs, max: 32, rules: [{check: parents-name-sections}, {check: distinct-parents}], items: {}}
  rules:
    - {in: '4.18', is: list, of: HTTPRoute.rules, default: [{matches: [{path: {type: PathPrefix, value: '/'}}]}], max: 16, items: {}}
    - {in: 4.19-4.22, is: list, of: HTTPRoute.rules, default: [{matches: [{path: {type: PathPrefix, value: '/'}}]}], max: 16, rules: [{check: most-matches}], items: {}}
    - {in: 5.0+, is: list, of: HTTPRoute.rules, default: [{matches: [{path: {type: PathPrefix, value: '/'}}]}], min: 1, max: 16, rules: [{check: most-matches}], items: {}}
HTTPRoute.status:
  parents: {is: list, of: HTTPRoute.parents, items: {}}
HTTPRoute.timeouts:
  (rules):
    - {check: backend-timeout-fits}
  backendRequest: {is: text, pattern: '^([0-9]{1,5}(h|m|s|ms)){1,4}$'}
  request: {is: text, pattern: '^([0-9]{1,5}(h|m|s|ms)){1,4}$'}
HTTPRoute.urlRewrite:
  hostname: {is: text, min: 1, max: 253, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  path: {of: HTTPRoute.path}
ListenerSet:
  spec: {of: ListenerSet.spec, required: true}
  status: {of: ListenerSet.status, default: {}}
ListenerSet.allowedRoutes:
  kinds: {is: list, of: Gateway.kinds, max: 8, items: {}}
  namespaces: {of: ListenerSet.namespaces, default: {from: Same}}
ListenerSet.listeners:
  allowedRoutes: {of: ListenerSet.allowedRoutes, default: {namespaces: {from: Same}}}
  hostname: {is: text, min: 1, max: 253, pattern: '^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  name: {is: text, required: true, min: 1, max: 253, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  port: {is: int, required: true, min: 1, max: 65535}
  protocol: {is: text, required: true, min: 1, max: 255, pattern: '^[a-zA-Z0-9]([-a-zA-Z0-9]*[a-zA-Z0-9])?$|[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\/[A-Za-z0-9]+$'}
  tls: {of: ListenerSet.tls}
ListenerSet.namespaces:
  from: {is: text, default: Same, values: [All, Selector, Same]}
  selector: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true}
ListenerSet.parentRef:
  group: {is: text, default: gateway.networking.k8s.io, max: 253, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  kind: {is: text, default: Gateway, min: 1, max: 63, pattern: '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$'}
  name: {is: text, required: true, min: 1, max: 253}
  namespace: {is: text, min: 1, max: 63, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
ListenerSet.spec:
  listeners: {is: list, of: ListenerSet.listeners, required: true, unique: [name], min: 1, max: 64, rules: [{check: plain-listener-without-tls}, {check: https-terminates}, {check: tls-listener-has-mode}, {check: raw-listener-without-host}, {check: distinct-names}, {check: distinct-listeners}], items: {}}
  parentRef: {of: ListenerSet.parentRef, required: true}
ListenerSet.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  listeners: {is: list, of: Gateway.listeners2, items: {}}
ListenerSet.tls:
  (rules):
    - {never: [mode is Terminate, certificateRefs/size not above 0, options/size not above 0]}
  certificateRefs: {is: list, of: Gateway.certificateRefs, max: 64, items: {}}
  mode: {is: text, default: Terminate, values: [Terminate, Passthrough]}
  options: {max: 16, entries: {is: text, min: 0, max: 4096}}
ReferenceGrant:
  spec: {of: ReferenceGrant.spec}
ReferenceGrant.from:
  group: {is: text, required: true, max: 253, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  kind: {is: text, required: true, min: 1, max: 63, pattern: '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$'}
  namespace: {is: text, required: true, min: 1, max: 63, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
ReferenceGrant.spec:
  from: {is: list, of: ReferenceGrant.from, required: true, min: 1, max: 16, items: {}}
  to: {is: list, of: ReferenceGrant.to, required: true, min: 1, max: 16, items: {}}
ReferenceGrant.to:
  group: {is: text, required: true, max: 253, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  kind: {is: text, required: true, min: 1, max: 63, pattern: '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$'}
  name: {is: text, min: 1, max: 253}
TLSRoute:
  spec: {of: TLSRoute.spec, required: true}
  status: {of: GRPCRoute.status}
TLSRoute.backendRefs:
  (rules):
    - {never: [group/size is 0, kind is Service, port not set]}
  group: {is: text, default: '', max: 253, pattern: '^$|^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  kind: {is: text, default: Service, min: 1, max: 63, pattern: '^[a-zA-Z]([-a-zA-Z0-9]*[a-zA-Z0-9])?$'}
  name: {is: text, required: true, min: 1, max: 253}
  namespace: {is: text, min: 1, max: 63, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$'}
  port: {is: int, min: 1, max: 65535}
  weight: {is: int, default: 1, min: 0, max: 1000000}
TLSRoute.rules:
  backendRefs: {is: list, of: TLSRoute.backendRefs, required: true, min: 1, max: 16, items: {}}
  name: {is: text, min: 1, max: 253, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
TLSRoute.spec:
  hostnames: {is: list, required: true, min: 1, max: 16, rules: [{check: no-address-as-host}, {check: hosts-or-wildcards}], items: {is: text, min: 1, max: 253, pattern: '^(\*\.)?[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}}
  parentRefs: {is: list, of: GRPCRoute.parentRefs, max: 32, rules: [{check: parents-name-sections}, {check: distinct-parents}], items: {}}
  rules: {is: list, of: TLSRoute.rules, required: true, min: 1, max: 1, items: {}}
