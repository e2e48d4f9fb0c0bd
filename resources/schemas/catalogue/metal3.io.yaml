# Written by "slipway catalogue". Do not edit it.
Provisioning:
  spec: {of: Provisioning.spec}
  status: {of: Provisioning.status}
Provisioning.conditions:
  lastTransitionTime: {is: text}
  message: {is: text}
  reason: {is: text}
  status: {is: text}
  type: {is: text}
Provisioning.generations:
  group: {is: text}
  hash: {is: text}
  lastGeneration: {is: int}
  name: {is: text}
  namespace: {is: text}
  resource: {is: text}
Provisioning.preProvisioningOSDownloadURLs:
  initramfsURL: {is: text}
  isoURL: {is: text}
  kernelURL: {is: text}
  rootfsURL: {is: text}
Provisioning.prometheusExporter:
  disableDefaultPrometheusRules: {is: flag}
  enabled: {is: flag, required: true}
  sensorCollectionInterval: {is: int, default: 60, min: 60}
Provisioning.spec:
  additionalNTPServers: {is: list, items: {is: text}}
  bootIsoSource: {is: text, values: [local, http]}
  disableVirtualMediaTLS: {is: flag}
  externalIPs: {in: 4.21+, is: list, items: {is: text}}
  preProvisioningOSDownloadURLs: {of: Provisioning.preProvisioningOSDownloadURLs}
  prometheusExporter: {in: 4.21+, of: Provisioning.prometheusExporter}
  provisioningDHCPExternal: {is: flag}
  provisioningDHCPRange: {is: text}
  provisioningDNS: {is: flag}
  provisioningIP: {is: text}
  provisioningInterface: {is: text}
  provisioningMacAddresses: {is: list, items: {is: text}}
  provisioningNetwork: {is: text, values: [Managed, Unmanaged, Disabled]}
  provisioningNetworkCIDR: {is: text}
  provisioningNetworkGateway: {in: 4.22+, is: text}
  provisioningOSDownloadURL: {is: text}
  unsupportedConfigOverrides: {in: 4.20+, of: Provisioning.unsupportedConfigOverrides}
  virtualMediaViaExternalNetwork: {is: flag}
  watchAllNamespaces: {is: flag}
Provisioning.status:
  conditions: {is: list, of: Provisioning.conditions, items: {}}
  generations: {is: list, of: Provisioning.generations, items: {}}
  latestAvailableRevision: {in: 4.21+, is: int}
  observedGeneration: {is: int}
  readyReplicas: {is: int}
  version: {is: text}
Provisioning.unsupportedConfigOverrides:
  ironicAgentImage: {is: text}
