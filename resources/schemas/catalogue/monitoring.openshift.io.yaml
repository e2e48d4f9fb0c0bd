# Written by "slipway catalogue". Do not edit it.
AlertRelabelConfig:
  spec: {of: AlertRelabelConfig.spec, required: true}
  status: {of: k8s.ovn.org/ClusterUserDefinedNetwork.status}
AlertRelabelConfig.configs:
  (rules):
    - {never: [action is HashMod, modulus is 0]}
    - {never: [action is HashMod, modulus not set]}
    - {never: [action is Replace, targetLabel not set]}
    - {never: [action is HashMod, targetLabel not set]}
    - {never: [action is LabelDrop, sourceLabels set]}
    - {never: [action is LabelKeep, sourceLabels set]}
    - {never: [action is LabelDrop, targetLabel set]}
    - {never: [action is LabelKeep, targetLabel set]}
    - {never: [action is LabelDrop, modulus set]}
    - {never: [action is LabelKeep, modulus set]}
    - {never: [action is LabelDrop, separator set]}
    - {never: [action is LabelKeep, separator set]}
    - {never: [action is LabelDrop, replacement set]}
    - {never: [action is LabelKeep, replacement set]}
    - {never: [modulus set, sourceLabels/size not above 0]}
    - {never: [action not is LabelDrop, action not is LabelKeep, sourceLabels not set]}
    - {never: [action is Replace, replacement not set]}
    - {never: [action is LabelMap, replacement not set]}
  action: {is: text, default: Replace, values: [Replace, Keep, Drop, HashMod, LabelMap, LabelDrop, LabelKeep]}
  modulus: {is: int}
  regex: {is: text, default: '(.*)', max: 2048}
  replacement: {is: text, max: 2048}
  separator: {is: text, max: 2048}
  sourceLabels: {is: list, items: {is: text, max: 2048, pattern: '^[a-zA-Z_][a-zA-Z0-9_]*$'}}
  targetLabel: {is: text, max: 2048}
AlertRelabelConfig.spec:
  configs: {is: list, of: AlertRelabelConfig.configs, required: true, min: 1, items: {}}
AlertingRule:
  spec: {of: AlertingRule.spec, required: true}
  status: {of: AlertingRule.status}
AlertingRule.groups:
  interval: {is: text, max: 2048, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  name: {is: text, required: true, min: 1, max: 2048}
  rules: {is: list, of: AlertingRule.rules, required: true, min: 1, items: {}}
AlertingRule.rules:
  alert: {is: text, required: true, min: 1, max: 2048}
  annotations: {entries: {is: text}}
  expr: {is: int-or-text, required: true}
  for: {is: text, max: 2048, pattern: '^(0|(([0-9]+)y)?(([0-9]+)w)?(([0-9]+)d)?(([0-9]+)h)?(([0-9]+)m)?(([0-9]+)s)?(([0-9]+)ms)?)$'}
  labels: {entries: {is: text}}
AlertingRule.spec:
  groups: {is: list, of: AlertingRule.groups, required: true, unique: [name], min: 1, items: {}}
AlertingRule.status:
  observedGeneration: {is: int}
  prometheusRule: {of: gateway.networking.k8s.io/GatewayClass.supportedFeatures}
