# Written by "slipway catalogue". Do not edit it.
Endpoint:
  addresses: {is: list, required: true, unique: true, items: {is: text}}
  conditions: {of: EndpointConditions}
  deprecatedTopology: {entries: {is: text}}
  hints: {of: EndpointHints}
  hostname: {is: text}
  nodeName: {is: text}
  targetRef: {of: core/ObjectReference, atomic: true}
  zone: {is: text}
EndpointConditions:
  ready: {is: flag}
  serving: {is: flag}
  terminating: {is: flag}
EndpointHints:
  forNodes: {in: 4.20+, is: list, of: ForNode, items: {}}
  forZones: {is: list, of: ForZone, items: {}}
EndpointPort:
  appProtocol: {is: text}
  name: {is: text}
  port: {is: int32}
  protocol: {is: text, values: [SCTP, TCP, UDP]}
EndpointSlice:
  addressType: {is: text, required: true, values: [FQDN, IPv4, IPv6]}
  endpoints:
    - {in: 4.18-4.22, is: list, of: Endpoint, required: true, items: {}}
    - {in: 5.0+, is: list, of: Endpoint, items: {}}
  ports: {is: list, of: EndpointPort, items: {atomic: true}}
ForNode:
  name: {is: text, required: true}
ForZone:
  name: {is: text, required: true}
