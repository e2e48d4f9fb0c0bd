# Written by "slipway catalogue". Do not edit it.
NamespaceCondition:
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
  type:
    - {in: [4.18-4.21, 5.0+], is: text, required: true}
    - {in: '4.22', is: text}
Project:
  spec: {of: core/NamespaceSpec}
  status: {of: ProjectStatus}
ProjectRequest:
  description: {is: text}
  displayName: {is: text}
ProjectStatus:
  conditions: {is: list, of: NamespaceCondition, items: {}}
  phase: {is: text, values: [Active, Terminating]}
