# Written by "slipway catalogue". Do not edit it.
AggregationRule:
  clusterRoleSelectors: {is: list, of: core/LabelSelector, items: {atomic: true}}
ClusterRole:
  aggregationRule: {of: AggregationRule}
  rules: {is: list, of: PolicyRule, items: {}}
ClusterRoleBinding:
  roleRef: {of: RoleRef, required: true, atomic: true}
  subjects: {is: list, of: Subject, items: {atomic: true}}
PolicyRule:
  apiGroups: {is: list, items: {is: text}}
  nonResourceURLs: {is: list, items: {is: text}}
  resourceNames: {is: list, items: {is: text}}
  resources: {is: list, items: {is: text}}
  verbs: {is: list, required: true, items: {is: text}}
Role:
  rules: {is: list, of: PolicyRule, items: {}}
RoleBinding:
  roleRef: {of: RoleRef, required: true, atomic: true}
  subjects: {is: list, of: Subject, items: {atomic: true}}
RoleRef:
  apiGroup:
    - {in: 4.18-4.22, is: text, required: true}
    - {in: 5.0+, is: text}
  kind: {is: text, required: true}
  name: {is: text, required: true}
Subject:
  apiGroup: {is: text}
  kind: {is: text, required: true}
  name: {is: text, required: true}
  namespace: {is: text}
