# Written by "slipway catalogue". Do not edit it.
ProvisioningRequest:
  spec: {of: ProvisioningRequest.spec, required: true}
  status: {of: ProvisioningRequest.status}
ProvisioningRequest.conditions:
  lastTransitionTime: {is: text}
  message: {is: text}
  observedGeneration: {is: int}
  reason: {is: text}
  status: {is: text}
  type: {is: text}
ProvisioningRequest.podSets:
  count: {is: int, required: true, min: 1}
  podTemplateRef: {of: ProvisioningRequest.podTemplateRef, required: true}
ProvisioningRequest.podTemplateRef:
  name: {is: text, required: true, max: 253, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
ProvisioningRequest.spec:
  parameters: {max: 100, rules: [{check: never-changes}], entries: {is: text, max: 255}}
  podSets: {is: list, of: ProvisioningRequest.podSets, required: true, min: 1, max: 32, rules: [{check: never-changes}], items: {}}
  provisioningClassName: {is: text, required: true, max: 253, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$', rules: [{check: never-changes}]}
ProvisioningRequest.status:
  conditions: {is: list, of: ProvisioningRequest.conditions, items: {}}
  provisioningClassDetails: {entries: {is: text}}
