# Written by "slipway catalogue". Do not edit it.
DNSNameResolver:
  spec: {of: DNSNameResolver.spec, required: true}
  status: {of: DNSNameResolver.status}
DNSNameResolver.resolvedAddresses:
  ip: {is: text}
  lastLookupTime: {is: text}
  ttlSeconds: {is: int}
DNSNameResolver.resolvedNames:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  dnsName: {is: text}
  resolutionFailures: {is: int}
  resolvedAddresses: {is: list, of: DNSNameResolver.resolvedAddresses, items: {}}
DNSNameResolver.spec:
  name: {is: text, required: true, max: 254, pattern: '^(\*\.)?([a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?\.){2,}$', rules: [{check: never-changes}]}
DNSNameResolver.status:
  resolvedNames: {is: list, of: DNSNameResolver.resolvedNames, items: {}}
