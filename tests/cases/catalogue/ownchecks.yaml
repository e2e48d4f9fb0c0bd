---
name: route-targets
about: The number after the colon has 32 bits only after a short AS number or a star.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: k8s.ovn.org/v1
    kind: ClusterUserDefinedNetwork
    metadata: {name: short}
    spec:
      namespaceSelector: {}
      network:
        topology: Layer3
        transport: EVPN
        layer3: {role: Primary, subnets: [{cidr: 10.1.0.0/16}]}
        evpn: {vtep: a, ipVRF: {vni: 1, routeTarget: "65535:4294967295"}}
    ---
    apiVersion: k8s.ovn.org/v1
    kind: ClusterUserDefinedNetwork
    metadata: {name: star}
    spec:
      namespaceSelector: {}
      network:
        topology: Layer3
        transport: EVPN
        layer3: {role: Primary, subnets: [{cidr: 10.1.0.0/16}]}
        evpn: {vtep: a, ipVRF: {vni: 1, routeTarget: "*:70000"}}
    ---
    apiVersion: k8s.ovn.org/v1
    kind: ClusterUserDefinedNetwork
    metadata: {name: address}
    spec:
      namespaceSelector: {}
      network:
        topology: Layer3
        transport: EVPN
        layer3: {role: Primary, subnets: [{cidr: 10.1.0.0/16}]}
        evpn: {vtep: a, ipVRF: {vni: 1, routeTarget: "10.0.0.1:65535"}}
    ---
    apiVersion: k8s.ovn.org/v1
    kind: ClusterUserDefinedNetwork
    metadata: {name: long}
    spec:
      namespaceSelector: {}
      network:
        topology: Layer3
        transport: EVPN
        layer3: {role: Primary, subnets: [{cidr: 10.1.0.0/16}]}
        evpn: {vtep: a, ipVRF: {vni: 1, routeTarget: "65536:65535"}}
    ---
    apiVersion: k8s.ovn.org/v1
    kind: ClusterUserDefinedNetwork
    metadata: {name: long-large}
    spec:
      namespaceSelector: {}
      network:
        topology: Layer3
        transport: EVPN
        layer3: {role: Primary, subnets: [{cidr: 10.1.0.0/16}]}
        evpn: {vtep: a, ipVRF: {vni: 1, routeTarget: "65536:65536"}}
    ---
    apiVersion: k8s.ovn.org/v1
    kind: ClusterUserDefinedNetwork
    metadata: {name: address-large}
    spec:
      namespaceSelector: {}
      network:
        topology: Layer3
        transport: EVPN
        layer3: {role: Primary, subnets: [{cidr: 10.1.0.0/16}]}
        evpn: {vtep: a, ipVRF: {vni: 1, routeTarget: "10.0.0.1:65536"}}
    ---
    apiVersion: k8s.ovn.org/v1
    kind: ClusterUserDefinedNetwork
    metadata: {name: word}
    spec:
      namespaceSelector: {}
      network:
        topology: Layer3
        transport: EVPN
        layer3: {role: Primary, subnets: [{cidr: 10.1.0.0/16}]}
        evpn: {vtep: a, ipVRF: {vni: 1, routeTarget: "red:1"}}
args: [validate, in, --release, "5.0", --feature-set, DevPreviewNoUpgrade, --schema-only, -o, json]
exit: 1
expect:
  findings:
    $set:
    - {rule: schema-cel, object: ClusterUserDefinedNetwork/long-large}
    - {rule: schema-cel, object: ClusterUserDefinedNetwork/address-large}
    - {rule: schema-cel, object: ClusterUserDefinedNetwork/word}
---
name: tunnel-networks
about: A VTEP's networks lie apart, have no host bits, and only grow.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: k8s.ovn.org/v1
    kind: VTEP
    metadata: {name: grown}
    spec:
      cidrs: [10.0.0.0/16, 10.2.0.0/24]
    ---
    apiVersion: k8s.ovn.org/v1
    kind: VTEP
    metadata: {name: shrunk}
    spec:
      cidrs: [10.0.0.0/25]
    ---
    apiVersion: k8s.ovn.org/v1
    kind: VTEP
    metadata: {name: nested}
    spec:
      cidrs: [10.0.1.0/24, 10.0.0.0/16]
    ---
    apiVersion: k8s.ovn.org/v1
    kind: VTEP
    metadata: {name: host-bits}
    spec:
      cidrs: [10.0.0.1/24]
  old/a.yaml: |
    apiVersion: k8s.ovn.org/v1
    kind: VTEP
    metadata: {name: grown}
    spec:
      cidrs: [10.0.0.0/24]
    ---
    apiVersion: k8s.ovn.org/v1
    kind: VTEP
    metadata: {name: shrunk}
    spec:
      cidrs: [10.0.0.0/24]
args: [validate, in, --release, "5.0", --feature-set, DevPreviewNoUpgrade, --schema-only, --previous, old, -o, json]
exit: 1
expect:
  findings:
    $set:
    - {rule: schema-cel, object: VTEP/shrunk}
    - {rule: schema-cel, object: VTEP/nested}
    - {rule: schema-cel, object: VTEP/host-bits}
---
name: connected-networks
about: Both families leave the same number of host bits.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: k8s.ovn.org/v1
    kind: ClusterNetworkConnect
    metadata: {name: equal}
    spec:
      connectivity: [PodNetwork]
      connectSubnets: [{cidr: "fd01::/64", networkPrefix: 120}, {cidr: 192.168.0.0/16, networkPrefix: 24}]
      networkSelectors:
      - {networkSelectionType: ClusterUserDefinedNetworks, clusterUserDefinedNetworkSelector: {networkSelector: {}}}
    ---
    apiVersion: k8s.ovn.org/v1
    kind: ClusterNetworkConnect
    metadata: {name: unequal}
    spec:
      connectivity: [PodNetwork]
      connectSubnets: [{cidr: "fd01::/64", networkPrefix: 112}, {cidr: 192.168.0.0/16, networkPrefix: 24}]
      networkSelectors:
      - {networkSelectionType: ClusterUserDefinedNetworks, clusterUserDefinedNetworkSelector: {networkSelector: {}}}
args: [validate, in, --release, "5.0", --feature-set, DevPreviewNoUpgrade, --schema-only, -o, json]
exit: 1
expect:
  findings:
    $set:
    - {rule: schema-cel, object: ClusterNetworkConnect/unequal}
---
name: gateway-api
about: Repeated targets need sections, keys are qualified names, and a host is no address.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: gateway.networking.k8s.io/v1
    kind: BackendTLSPolicy
    metadata: {name: sections}
    spec:
      validation: {hostname: a.example.com, wellKnownCACertificates: System}
      targetRefs:
      - {group: "", kind: Service, name: a, sectionName: web}
      - {group: "", kind: Service, name: a, sectionName: admin}
    ---
    apiVersion: gateway.networking.k8s.io/v1
    kind: BackendTLSPolicy
    metadata: {name: whole}
    spec:
      validation: {hostname: a.example.com, wellKnownCACertificates: System}
      targetRefs:
      - {group: "", kind: Service, name: a}
    ---
    apiVersion: gateway.networking.k8s.io/v1
    kind: BackendTLSPolicy
    metadata: {name: twice}
    spec:
      validation: {hostname: a.example.com, wellKnownCACertificates: System}
      targetRefs:
      - {group: "", kind: Service, name: a, sectionName: web}
      - {group: "", kind: Service, name: a, sectionName: web}
    ---
    apiVersion: gateway.networking.k8s.io/v1
    kind: BackendTLSPolicy
    metadata: {name: mixed}
    spec:
      validation: {hostname: a.example.com, wellKnownCACertificates: System}
      targetRefs:
      - {group: "", kind: Service, name: a, sectionName: web}
      - {group: "", kind: Service, name: a}
  in/b.yaml: |
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: good}
    spec:
      gatewayClassName: a
      listeners: [{name: a, port: 80, protocol: HTTP}]
      infrastructure: {labels: {example.com/Team_1: b}}
    ---
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: bad}
    spec:
      gatewayClassName: a
      listeners: [{name: a, port: 80, protocol: HTTP}]
      infrastructure: {labels: {Example.com/team: b}}
  in/c.yaml: |
    apiVersion: gateway.networking.k8s.io/v1
    kind: TLSRoute
    metadata: {name: named}
    spec:
      hostnames: [a.example.com, "*.example.com"]
      rules: [{backendRefs: [{name: a, port: 443}]}]
    ---
    apiVersion: gateway.networking.k8s.io/v1
    kind: TLSRoute
    metadata: {name: numbered}
    spec:
      hostnames: [10.0.0.1]
      rules: [{backendRefs: [{name: a, port: 443}]}]
args: [validate, in, --release, "5.0", --feature-set, DevPreviewNoUpgrade, --schema-only, -o, json]
exit: 1
expect:
  findings:
    $set:
    - {rule: schema-cel, object: BackendTLSPolicy/twice}
    - {rule: schema-cel, object: BackendTLSPolicy/mixed}
    - {rule: schema-cel, object: Gateway/bad}
    - {rule: schema-cel, object: TLSRoute/numbered}
---
name: shards-for-zones
about: A Prometheus has one shard unless it says otherwise.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    metadata: {name: plain}
    spec:
      replicas: 1
    ---
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    metadata: {name: enough}
    spec:
      shards: 2
      shardingStrategy: {mode: Topology, topology: {values: [a, b]}}
    ---
    apiVersion: monitoring.coreos.com/v1
    kind: Prometheus
    metadata: {name: few}
    spec:
      shardingStrategy: {mode: Topology, topology: {values: [a, b]}}
args: [validate, in, --release, "5.0", --feature-set, DevPreviewNoUpgrade, --schema-only, -o, json]
exit: 1
expect:
  findings:
    $set:
    - {rule: schema-cel, object: Prometheus/few}
---
name: monitoring-amounts
about: A limit is not below its request, and an Alertmanager has a port.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1alpha1
    kind: ClusterMonitoring
    metadata: {name: cluster}
    spec:
      metricsServerConfig:
        resources: [{name: cpu, request: 500m, limit: "1"}, {name: memory, request: 2Gi, limit: 1Gi}]
      prometheusConfig:
        additionalAlertmanagerConfigs: [{name: a, staticConfigs: ["[fd00::1]:9093", a.example.com]}]
args: [validate, in, --release, "5.0", --feature-set, DevPreviewNoUpgrade, --schema-only, -o, json]
exit: 1
expect:
  findings:
    $set:
    - {rule: schema-cel, field: "spec.metricsServerConfig.resources[1]"}
    - {rule: schema-cel, field: "spec.prometheusConfig.additionalAlertmanagerConfigs[0].staticConfigs[1]"}
---
name: length-of-an-int-or-string
about: Its bounds are those of the text.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: config.openshift.io/v1alpha1
    kind: ClusterMonitoring
    metadata: {name: cluster}
    spec:
      metricsServerConfig:
        resources: [{name: cpu, request: "1000000000000000000000m"}]
args: [validate, in, --release, "5.0", --feature-set, DevPreviewNoUpgrade, --schema-only, -o, json]
exit: 1
expect:
  findings:
    $set:
    - {rule: schema-length, field: "spec.metricsServerConfig.resources[0].request"}
---
name: console-plugin-policy
about: A short content security policy is checked in full.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: console.openshift.io/v1
    kind: ConsolePlugin
    metadata: {name: a}
    spec:
      displayName: A
      backend: {type: Service}
      contentSecurityPolicy: [{directive: ImgSrc, values: [https://a.example.com]}]
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 0
expect:
  findings: []
  coverage: {checked: 1, unchecked: []}
