# Written by "slipway catalogue". Do not edit it.
CustomResourceColumnDefinition:
  description: {is: text}
  format: {is: text}
  jsonPath: {is: text, required: true}
  name: {is: text, required: true}
  priority: {is: int32}
  type: {is: text, required: true}
CustomResourceConversion:
  strategy: {is: text, required: true}
  webhook: {of: WebhookConversion}
CustomResourceDefinition:
  spec: {of: CustomResourceDefinitionSpec, required: true}
  status: {of: CustomResourceDefinitionStatus}
CustomResourceDefinitionCondition:
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  observedGeneration: {in: 4.22+, is: int}
  reason: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
CustomResourceDefinitionNames:
  categories: {is: list, items: {is: text}}
  kind: {is: text, required: true}
  listKind: {is: text}
  plural: {is: text, required: true}
  shortNames: {is: list, items: {is: text}}
  singular: {is: text}
CustomResourceDefinitionSpec:
  conversion: {of: CustomResourceConversion}
  group: {is: text, required: true}
  names: {of: CustomResourceDefinitionNames, required: true}
  preserveUnknownFields: {is: flag}
  scope: {is: text, required: true}
  versions: {is: list, of: CustomResourceDefinitionVersion, required: true, items: {}}
CustomResourceDefinitionStatus:
  acceptedNames: {of: CustomResourceDefinitionNames}
  conditions: {is: list, of: CustomResourceDefinitionCondition, unique: [type], items: {}}
  observedGeneration: {in: 4.22+, is: int}
  storedVersions: {is: list, items: {is: text}}
CustomResourceDefinitionVersion:
  additionalPrinterColumns: {is: list, of: CustomResourceColumnDefinition, items: {}}
  deprecated: {is: flag}
  deprecationWarning: {is: text}
  name: {is: text, required: true}
  schema: {of: CustomResourceValidation}
  selectableFields: {is: list, of: SelectableField, items: {}}
  served: {is: flag, required: true}
  storage: {is: flag, required: true}
  subresources: {of: CustomResourceSubresources}
CustomResourceSubresourceScale:
  labelSelectorPath: {is: text}
  specReplicasPath: {is: text, required: true}
  statusReplicasPath: {is: text, required: true}
CustomResourceSubresources:
  scale: {of: CustomResourceSubresourceScale}
  status: {}
CustomResourceValidation:
  openAPIV3Schema: {of: JSONSchemaProps}
ExternalDocumentation:
  description: {is: text}
  url: {is: text}
JSONSchemaProps:
  '$ref': {is: text}
  '$schema': {is: text}
  additionalItems: {is: any}
  additionalProperties: {is: any}
  allOf: {is: list, items: {is: any}}
  anyOf: {is: list, items: {is: any}}
  default: {is: any}
  definitions: {entries: {is: any}}
  dependencies: {entries: {is: any}}
  description: {is: text}
  enum: {is: list, items: {is: any}}
  example: {is: any}
  exclusiveMaximum: {is: flag}
  exclusiveMinimum: {is: flag}
  externalDocs: {of: ExternalDocumentation}
  format: {is: text}
  id: {is: text}
  items: {is: any}
  maxItems: {is: int}
  maxLength: {is: int}
  maxProperties: {is: int}
  maximum: {is: number}
  minItems: {is: int}
  minLength: {is: int}
  minProperties: {is: int}
  minimum: {is: number}
  multipleOf: {is: number}
  not: {is: any}
  nullable: {is: flag}
  oneOf: {is: list, items: {is: any}}
  pattern: {is: text}
  patternProperties: {entries: {is: any}}
  properties: {entries: {is: any}}
  required: {is: list, items: {is: text}}
  title: {is: text}
  type: {is: text}
  uniqueItems: {is: flag}
  x-kubernetes-embedded-resource: {is: flag}
  x-kubernetes-int-or-string: {is: flag}
  x-kubernetes-list-map-keys: {is: list, items: {is: text}}
  x-kubernetes-list-type: {is: text}
  x-kubernetes-map-type: {is: text}
  x-kubernetes-preserve-unknown-fields: {is: flag}
  x-kubernetes-validations: {is: list, of: ValidationRule, unique: [rule], items: {}}
SelectableField:
  jsonPath: {is: text, required: true}
ValidationRule:
  fieldPath: {is: text}
  message: {is: text}
  messageExpression: {is: text}
  optionalOldSelf: {is: flag}
  reason: {is: text, values: [FieldValueDuplicate, FieldValueForbidden, FieldValueInvalid, FieldValueRequired]}
  rule: {is: text, required: true}
WebhookConversion:
  clientConfig: {of: admissionregistration.k8s.io/WebhookClientConfig}
  conversionReviewVersions: {is: list, required: true, items: {is: text}}
