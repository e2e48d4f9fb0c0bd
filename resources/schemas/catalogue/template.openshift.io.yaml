# Written by "slipway catalogue". Do not edit it.
BrokerTemplateInstance:
  spec: {of: BrokerTemplateInstanceSpec}
BrokerTemplateInstanceSpec:
  bindingIDs: {is: list, items: {is: text}}
  secret: {of: core/ObjectReference, atomic: true}
  templateInstance: {of: core/ObjectReference, atomic: true}
Parameter:
  description: {is: text}
  displayName: {is: text}
  from: {is: text}
  generate: {is: text}
  name: {is: text}
  required: {is: flag}
  value: {is: text}
Template:
  labels: {entries: {is: text}}
  message: {is: text}
  objects: {is: list, items: {is: any}}
  parameters: {is: list, of: Parameter, items: {}}
Template2:
  apiVersion: {is: text}
  kind: {is: text}
  labels: {entries: {is: text}}
  message: {is: text}
  metadata: {of: core/ObjectMeta}
  objects: {is: list, items: {is: any}}
  parameters: {is: list, of: Parameter, items: {}}
TemplateInstance:
  spec: {of: TemplateInstanceSpec}
  status: {of: TemplateInstanceStatus}
TemplateInstanceCondition:
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text}
  type: {is: text}
TemplateInstanceObject:
  ref: {of: core/ObjectReference, atomic: true}
TemplateInstanceRequester:
  extra: {entries: {is: list, items: {is: text}}}
  groups: {is: list, items: {is: text}}
  uid: {is: text}
  username: {is: text}
TemplateInstanceSpec:
  requester: {of: TemplateInstanceRequester}
  secret: {of: core/LocalObjectReference, atomic: true}
  template: {of: Template2}
TemplateInstanceStatus:
  conditions: {is: list, of: TemplateInstanceCondition, items: {}}
  objects: {is: list, of: TemplateInstanceObject, items: {}}
