# Written by "slipway catalogue". Do not edit it.
DNSRecord:
  spec: {of: DNSRecord.spec}
  status: {of: DNSRecord.status}
DNSRecord.spec:
  dnsManagementPolicy: {is: text, required: true, default: Managed, values: [Managed, Unmanaged]}
  dnsName: {is: text, required: true, min: 1}
  recordTTL: {is: int, required: true, min: 0}
  recordType:
    - {in: [4.18-4.21, 4.22+ stable], is: text, required: true, values: [CNAME, A]}
    - {in: 4.22+ preview, is: text, required: true, values: [CNAME, A, AAAA]}
  targets: {is: list, required: true, min: 1, items: {is: text}}
DNSRecord.status:
  observedGeneration: {is: int}
  zones: {is: list, of: DNSRecord.zones, items: {}}
DNSRecord.zones:
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
  dnsZone: {of: config.openshift.io/DNS.privateZone}
