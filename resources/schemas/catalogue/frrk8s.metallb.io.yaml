# Written by "slipway catalogue". Do not edit it.
BGPSessionState:
  spec: {}
  status: {of: BGPSessionState.status}
BGPSessionState.status:
  bfdStatus: {is: text}
  bgpStatus: {is: text}
  node: {is: text}
  peer: {is: text}
  vrf: {is: text}
FRRConfiguration:
  spec: {of: FRRConfiguration.spec}
  status: {}
FRRConfiguration.allowed:
  mode: {is: text, default: filtered, values: [all, filtered]}
  prefixes: {is: list, items: {is: text}}
FRRConfiguration.allowed2:
  mode: {is: text, default: filtered, values: [all, filtered]}
  prefixes: {is: list, of: FRRConfiguration.prefixes, items: {}}
FRRConfiguration.bfdProfiles:
  detectMultiplier: {is: int, min: 2, max: 255}
  echoInterval: {is: int, min: 10, max: 60000}
  echoMode: {is: flag}
  minimumTtl: {is: int, min: 1, max: 254}
  name: {is: text, required: true}
  passiveMode: {is: flag}
  receiveInterval: {is: int, min: 10, max: 60000}
  transmitInterval: {is: int, min: 10, max: 60000}
FRRConfiguration.bgp:
  bfdProfiles: {is: list, of: FRRConfiguration.bfdProfiles, items: {}}
  routers: {is: list, of: FRRConfiguration.routers, items: {}}
FRRConfiguration.imports:
  vrf: {is: text}
FRRConfiguration.matchExpressions:
  key: {is: text, required: true}
  operator: {is: text, required: true}
  values: {is: list, items: {is: text}}
FRRConfiguration.neighbors:
  address:
    - {in: '4.18', is: text, required: true}
    - {in: 4.19+, is: text}
  asn: {is: int, min: 0, max: 4294967295}
  bfdProfile: {is: text}
  connectTime: {is: text, rules: [{never: [./seconds below 1]}, {never: [. not form duration]}, {never: [./seconds above 65535]}, {check: whole-seconds}]}
  disableMP: {is: flag, default: false}
  dualStackAddressFamily: {in: 4.19+, is: flag, default: false}
  dynamicASN: {is: text, values: [internal, external]}
  ebgpMultiHop: {is: flag}
  enableGracefulRestart: {is: flag}
  holdTime: {is: text}
  interface: {in: 4.19+, is: text}
  keepaliveTime: {is: text}
  localASN: {in: 5.0+, is: int, min: 1, max: 4294967295}
  password: {is: text}
  passwordSecret: {of: FRRConfiguration.passwordSecret, atomic: true}
  port: {is: int, min: 0, max: 16384}
  sourceaddress: {is: text}
  toAdvertise: {of: FRRConfiguration.toAdvertise}
  toReceive: {of: FRRConfiguration.toReceive}
FRRConfiguration.nodeSelector:
  matchExpressions: {is: list, of: FRRConfiguration.matchExpressions, items: {}}
  matchLabels: {entries: {is: text}}
FRRConfiguration.passwordSecret:
  name: {is: text}
  namespace: {is: text}
FRRConfiguration.prefixes:
  ge: {is: int, min: 1, max: 128}
  le: {is: int, min: 1, max: 128}
  prefix: {is: text, format: cidr}
FRRConfiguration.raw:
  priority: {is: int}
  rawConfig: {is: text}
FRRConfiguration.routers:
  asn: {is: int, required: true, min: 0, max: 4294967295}
  id: {is: text}
  imports: {is: list, of: FRRConfiguration.imports, items: {}}
  neighbors: {is: list, of: FRRConfiguration.neighbors, items: {}}
  prefixes: {is: list, items: {is: text}}
  vrf: {is: text}
FRRConfiguration.spec:
  bgp: {of: FRRConfiguration.bgp}
  nodeSelector: {of: FRRConfiguration.nodeSelector, atomic: true}
  raw: {of: FRRConfiguration.raw}
FRRConfiguration.toAdvertise:
  allowed: {of: FRRConfiguration.allowed}
  withCommunity: {is: list, of: FRRConfiguration.withCommunity, items: {}}
  withLocalPref: {is: list, of: FRRConfiguration.withLocalPref, items: {}}
FRRConfiguration.toReceive:
  allowed: {of: FRRConfiguration.allowed2}
FRRConfiguration.withCommunity:
  community: {is: text}
  prefixes: {is: list, min: 1, items: {is: text}}
FRRConfiguration.withLocalPref:
  localPref: {is: int}
  prefixes: {is: list, min: 1, items: {is: text}}
FRRK8sConfiguration:
  spec: {of: FRRK8sConfiguration.spec}
  status: {}
FRRK8sConfiguration.spec:
  logLevel: {is: text, values: [all, debug, info, warn, error, none]}
FRRNodeState:
  spec: {}
  status: {of: FRRNodeState.status}
FRRNodeState.status:
  lastConversionResult: {is: text}
  lastReloadResult: {is: text}
  runningConfig: {is: text}
