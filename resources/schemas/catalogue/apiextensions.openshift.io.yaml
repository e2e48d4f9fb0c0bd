# Written by "slipway catalogue". Do not edit it.
CompatibilityRequirement:
  spec: {of: CompatibilityRequirement.spec, required: true}
  status: {of: CompatibilityRequirement.status}
CompatibilityRequirement.compatibilitySchema:
  customResourceDefinition: {of: CompatibilityRequirement.customResourceDefinition, required: true}
  excludedFields: {is: list, of: CompatibilityRequirement.excludedFields, min: 1, max: 64, rules: [{check: distinct-paths}], items: {}}
  requiredVersions: {of: CompatibilityRequirement.requiredVersions, required: true}
CompatibilityRequirement.customResourceDefinition:
  data: {is: text, required: true, min: 1, max: 1572864}
  type: {is: text, required: true, values: [YAML]}
CompatibilityRequirement.customResourceDefinitionSchemaValidation:
  action: {is: text, required: true, values: [Deny, Warn]}
CompatibilityRequirement.excludedFields:
  path: {is: text, required: true, min: 1, max: 1023, rules: [{check: field-path}]}
  versions: {is: list, required: true, unique: true, min: 1, max: 32, items: {is: text, min: 1, max: 63, rules: [{never: [. not form dns1035Label]}]}}
CompatibilityRequirement.matchConditions:
  expression: {is: text, required: true}
  name: {is: text, required: true}
CompatibilityRequirement.namespaceSelector:
  (rules):
    - {never: [matchLabels/size not above 0, matchExpressions/size not above 0]}
  matchExpressions: {is: list, of: frrk8s.metallb.io/FRRConfiguration.matchExpressions, items: {}}
  matchLabels: {entries: {is: text}}
CompatibilityRequirement.objectSchemaValidation:
  action: {is: text, required: true, values: [Deny, Warn]}
  matchConditions: {is: list, of: CompatibilityRequirement.matchConditions, unique: [name], min: 1, max: 64, items: {}}
  namespaceSelector: {of: CompatibilityRequirement.namespaceSelector, atomic: true}
  objectSelector: {of: CompatibilityRequirement.namespaceSelector, atomic: true}
CompatibilityRequirement.observedCRD:
  generation: {is: int}
  uid: {is: text}
CompatibilityRequirement.requiredVersions:
  (rules):
    - {never: [defaultSelection is AllServed, additionalVersions set]}
  additionalVersions: {is: list, unique: true, min: 1, max: 32, items: {is: text, min: 1, max: 63, rules: [{never: [. not form dns1035Label]}]}}
  defaultSelection: {is: text, required: true, values: [StorageOnly, AllServed]}
CompatibilityRequirement.spec:
  compatibilitySchema: {of: CompatibilityRequirement.compatibilitySchema, required: true}
  customResourceDefinitionSchemaValidation: {of: CompatibilityRequirement.customResourceDefinitionSchemaValidation}
  objectSchemaValidation: {of: CompatibilityRequirement.objectSchemaValidation}
CompatibilityRequirement.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  crdName: {is: text}
  observedCRD: {of: CompatibilityRequirement.observedCRD}
