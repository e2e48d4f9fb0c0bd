# Written by "slipway catalogue". Do not edit it.
Config:
  spec: {of: Config.spec, required: true}
  status: {of: Config.status}
Config.spec:
  architectures: {is: list, items: {is: text}}
  managementState: {is: text, pattern: '^(Managed|Unmanaged|Force|Removed)$'}
  samplesRegistry: {is: text}
  skippedHelmCharts: {is: list, unique: true, max: 16, rules: [{check: dotted-names}], items: {is: text, min: 1, max: 253}}
  skippedImagestreams: {is: list, items: {is: text}}
  skippedTemplates: {is: list, items: {is: text}}
Config.status:
  architectures: {is: list, items: {is: text}}
  conditions: {is: list, of: operators.coreos.com/Operator.conditions, items: {}}
  managementState: {is: text}
  samplesRegistry: {is: text}
  skippedImagestreams: {is: list, items: {is: text}}
  skippedTemplates: {is: list, items: {is: text}}
  version: {is: text}
