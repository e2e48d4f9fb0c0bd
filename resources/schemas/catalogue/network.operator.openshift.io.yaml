# Written by "slipway catalogue". Do not edit it.
EgressRouter:
  spec: {of: EgressRouter.spec, required: true, openapi: {oneOf: [{properties: {mode: {enum: [Redirect]}}, required: [redirect]}]}}
  status: {of: EgressRouter.status}
EgressRouter.addresses:
  gateway: {is: text, openapi: {anyOf: [{format: ipv4}, {format: ipv6}]}}
  ip: {is: text, required: true}
EgressRouter.macvlan:
  master: {is: text}
  mode: {is: text, required: true, default: Bridge, values: [Bridge, Private, VEPA, Passthru]}
EgressRouter.networkInterface:
  macvlan: {of: EgressRouter.macvlan, default: {mode: Bridge}}
EgressRouter.redirect:
  fallbackIP: {is: text, openapi: {anyOf: [{format: ipv4}, {format: ipv6}]}}
  redirectRules: {is: list, of: EgressRouter.redirectRules, items: {}}
EgressRouter.redirectRules:
  destinationIP: {is: text, required: true, openapi: {anyOf: [{format: ipv4}, {format: ipv6}]}}
  port: {is: int, required: true, min: 1, max: 65535}
  protocol: {is: text, required: true, values: [TCP, UDP, SCTP]}
  targetPort: {is: int, min: 1, max: 65535}
EgressRouter.spec:
  addresses: {is: list, of: EgressRouter.addresses, required: true, items: {}}
  mode: {is: text, required: true, default: Redirect, values: [Redirect]}
  networkInterface: {of: EgressRouter.networkInterface, required: true, default: {macvlan: {mode: Bridge}}, openapi: {oneOf: [{required: [macvlan]}]}}
  redirect: {of: EgressRouter.redirect}
EgressRouter.status:
  conditions: {is: list, of: controlplane.operator.openshift.io/PodNetworkConnectivityCheck.conditions, items: {}}
