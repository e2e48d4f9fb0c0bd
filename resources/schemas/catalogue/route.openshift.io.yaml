# Written by "slipway catalogue". Do not edit it.
Route:
  spec: {of: RouteSpec}
  status: {of: RouteStatus}
RouteHTTPHeader:
  action: {of: RouteHTTPHeaderActionUnion}
  name: {is: text}
RouteHTTPHeaderActionUnion:
  set: {of: RouteSetHTTPHeader}
  type: {is: text}
RouteHTTPHeaderActions:
  request: {is: list, of: RouteHTTPHeader, unique: [name], items: {}}
  response: {is: list, of: RouteHTTPHeader, unique: [name], items: {}}
RouteHTTPHeaders:
  actions: {of: RouteHTTPHeaderActions}
RouteIngress:
  conditions: {is: list, of: RouteIngressCondition, unique: [type], items: {}}
  host: {is: text}
  routerCanonicalHostname: {is: text}
  routerName: {is: text}
  wildcardPolicy: {is: text}
RouteIngressCondition:
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text}
  type: {is: text}
RoutePort:
  targetPort: {is: int-or-text}
RouteSetHTTPHeader:
  value: {is: text}
RouteSpec:
  alternateBackends: {is: list, of: RouteTargetReference, unique: [name, kind], items: {}}
  host: {is: text}
  httpHeaders: {of: RouteHTTPHeaders}
  path: {is: text}
  port: {of: RoutePort}
  subdomain: {is: text}
  tls: {of: TLSConfig}
  to: {of: RouteTargetReference}
  wildcardPolicy: {is: text}
RouteStatus:
  ingress: {is: list, of: RouteIngress, items: {}}
RouteTargetReference:
  kind: {is: text}
  name: {is: text}
  weight: {is: int32}
TLSConfig:
  caCertificate: {is: text}
  certificate: {is: text}
  destinationCACertificate: {is: text}
  externalCertificate: {of: core/LocalObjectReference, atomic: true}
  insecureEdgeTerminationPolicy: {is: text}
  key: {is: text}
  termination: {is: text}
