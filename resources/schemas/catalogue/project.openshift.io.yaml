# Written by "slipway catalogue". Do not edit it.
Project:
  spec: {of: ProjectSpec}
  status: {of: ProjectStatus}
ProjectRequest:
  description: {is: text}
  displayName: {is: text}
ProjectSpec:
  finalizers: {is: list, items: {is: text}}
ProjectStatus:
  conditions: {is: list, of: core/NamespaceCondition, items: {}}
  phase: {is: text, values: [Active, Terminating]}
