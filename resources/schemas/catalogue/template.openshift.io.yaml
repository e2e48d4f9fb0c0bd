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
  objects:
    - {in: [4.18-4.21, 5.0+], is: list, items: {is: any}}
    - {in: '4.22', is: list, items: {}}
  parameters: {is: list, of: Parameter, items: {}}
Template2:
  apiVersion: {is: text}
  kind: {is: text}
  labels: {entries: {is: text}}
  message: {is: text}
  metadata: {of: apps.openshift.io/ObjectMeta}
  objects:
    - {in: [4.18-4.21, 5.0+], is: list, items: {is: any}}
    - {in: '4.22', is: list, items: {}}
  parameters: {is: list, of: Parameter, items: {}}
TemplateInstance:
  spec: {of: TemplateInstanceSpec}
  status: {of: TemplateInstanceStatus}
TemplateInstanceObject:
  ref: {of: core/ObjectReference, atomic: true}
TemplateInstanceSpec:
  requester: {of: authentication.k8s.io/UserInfo}
  secret: {of: core/LocalObjectReference, atomic: true}
  template: {of: Template2}
TemplateInstanceStatus:
  conditions: {is: list, of: flowcontrol.apiserver.k8s.io/FlowSchemaCondition, items: {}}
  objects: {is: list, of: TemplateInstanceObject, items: {}}
