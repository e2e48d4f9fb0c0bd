# Written by "slipway catalogue". Do not edit it.
ApplyConfiguration:
  expression: {is: text}
AuditAnnotation:
  key: {is: text, required: true}
  valueExpression: {is: text, required: true}
ExpressionWarning:
  fieldRef: {is: text, required: true}
  warning: {is: text, required: true}
JSONPatch:
  expression: {is: text}
MatchCondition:
  expression: {is: text, required: true}
  name: {is: text, required: true}
MatchResources:
  excludeResourceRules: {is: list, of: NamedRuleWithOperations, items: {atomic: true}}
  matchPolicy: {is: text, values: [Equivalent, Exact]}
  namespaceSelector: {of: core/LabelSelector, atomic: true}
  objectSelector: {of: core/LabelSelector, atomic: true}
  resourceRules: {is: list, of: NamedRuleWithOperations, items: {atomic: true}}
MatchResources2:
  excludeResourceRules: {is: list, of: NamedRuleWithOperations2, items: {atomic: true}}
  matchPolicy: {is: text}
  namespaceSelector: {of: core/LabelSelector, atomic: true}
  objectSelector: {of: core/LabelSelector, atomic: true}
  resourceRules: {is: list, of: NamedRuleWithOperations2, items: {atomic: true}}
MutatingAdmissionPolicy:
  spec: {of: MutatingAdmissionPolicySpec}
MutatingAdmissionPolicy2:
  spec: {of: MutatingAdmissionPolicySpec2}
MutatingAdmissionPolicy3:
  spec: {of: MutatingAdmissionPolicySpec3}
MutatingAdmissionPolicyBinding:
  spec: {of: MutatingAdmissionPolicyBindingSpec}
MutatingAdmissionPolicyBinding2:
  spec: {of: MutatingAdmissionPolicyBindingSpec2}
MutatingAdmissionPolicyBindingSpec:
  matchResources: {of: MatchResources, atomic: true}
  paramRef: {of: ParamRef, atomic: true}
  policyName: {is: text}
MutatingAdmissionPolicyBindingSpec2:
  matchResources: {of: MatchResources2, atomic: true}
  paramRef: {of: ParamRef, atomic: true}
  policyName: {is: text}
MutatingAdmissionPolicySpec:
  failurePolicy: {is: text}
  matchConditions: {is: list, of: MatchCondition, unique: [name], items: {}}
  matchConstraints: {of: MatchResources, atomic: true}
  mutations: {is: list, of: Mutation, items: {}}
  paramKind: {of: ParamKind, atomic: true}
  reinvocationPolicy: {is: text}
  variables: {is: list, of: Variable, items: {atomic: true}}
MutatingAdmissionPolicySpec2:
  failurePolicy: {is: text}
  matchConditions: {is: list, of: MatchCondition, unique: [name], items: {}}
  matchConstraints: {of: MatchResources2, atomic: true}
  mutations: {is: list, of: Mutation, items: {}}
  paramKind: {of: ParamKind, atomic: true}
  reinvocationPolicy: {is: text}
  variables: {is: list, of: Variable, items: {}}
MutatingAdmissionPolicySpec3:
  failurePolicy: {is: text}
  matchConditions: {is: list, of: MatchCondition, unique: [name], items: {}}
  matchConstraints: {of: MatchResources2, atomic: true}
  mutations: {is: list, of: Mutation, items: {}}
  paramKind: {of: ParamKind, atomic: true}
  reinvocationPolicy: {is: text}
  variables: {is: list, of: Variable, items: {atomic: true}}
MutatingWebhook:
  admissionReviewVersions: {is: list, required: true, items: {is: text}}
  clientConfig: {of: WebhookClientConfig, required: true}
  failurePolicy: {is: text, values: [Fail, Ignore]}
  matchConditions: {is: list, of: MatchCondition, unique: [name], items: {}}
  matchPolicy: {is: text, values: [Equivalent, Exact]}
  name: {is: text, required: true}
  namespaceSelector: {of: core/LabelSelector, atomic: true}
  objectSelector: {of: core/LabelSelector, atomic: true}
  reinvocationPolicy:
    - {in: 4.18-4.20, is: text, values: [IfNeeded, Never]}
    - {in: 4.21+, is: text}
  rules: {is: list, of: RuleWithOperations, items: {}}
  sideEffects: {is: text, required: true, values: [None, NoneOnDryRun, Some, Unknown]}
  timeoutSeconds: {is: int32}
MutatingWebhookConfiguration:
  webhooks: {is: list, of: MutatingWebhook, unique: [name], items: {}}
Mutation:
  applyConfiguration: {of: ApplyConfiguration}
  jsonPatch: {of: JSONPatch}
  patchType: {is: text, required: true}
NamedRuleWithOperations:
  apiGroups: {is: list, items: {is: text}}
  apiVersions: {is: list, items: {is: text}}
  operations: {is: list, items: {is: text, values: ['*', CONNECT, CREATE, DELETE, UPDATE]}}
  resourceNames: {is: list, items: {is: text}}
  resources: {is: list, items: {is: text}}
  scope: {is: text}
NamedRuleWithOperations2:
  apiGroups: {is: list, items: {is: text}}
  apiVersions: {is: list, items: {is: text}}
  operations: {is: list, items: {is: text}}
  resourceNames: {is: list, items: {is: text}}
  resources: {is: list, items: {is: text}}
  scope: {is: text}
ParamKind:
  apiVersion: {is: text}
  kind: {is: text}
ParamRef:
  name: {is: text}
  namespace: {is: text}
  parameterNotFoundAction: {is: text}
  selector: {of: core/LabelSelector, atomic: true}
RuleWithOperations:
  apiGroups: {is: list, items: {is: text}}
  apiVersions: {is: list, items: {is: text}}
  operations: {is: list, items: {is: text, values: ['*', CONNECT, CREATE, DELETE, UPDATE]}}
  resources: {is: list, items: {is: text}}
  scope: {is: text}
ServiceReference:
  name: {is: text, required: true}
  namespace: {is: text, required: true}
  path: {is: text}
  port: {is: int32}
TypeChecking:
  expressionWarnings: {is: list, of: ExpressionWarning, items: {}}
ValidatingAdmissionPolicy:
  spec: {of: ValidatingAdmissionPolicySpec}
  status: {of: ValidatingAdmissionPolicyStatus}
ValidatingAdmissionPolicy2:
  spec: {of: ValidatingAdmissionPolicySpec2}
  status: {of: ValidatingAdmissionPolicyStatus}
ValidatingAdmissionPolicyBinding:
  spec:
    - {in: 4.18-4.22, of: ValidatingAdmissionPolicyBindingSpec}
    - {in: 5.0+, of: ValidatingAdmissionPolicyBindingSpec, required: true}
ValidatingAdmissionPolicyBinding2:
  spec: {of: ValidatingAdmissionPolicyBindingSpec2}
ValidatingAdmissionPolicyBindingSpec:
  matchResources: {of: MatchResources, atomic: true}
  paramRef: {of: ParamRef, atomic: true}
  policyName:
    - {in: 4.18-4.22, is: text}
    - {in: 5.0+, is: text, required: true}
  validationActions:
    - {in: 4.18-4.22, is: list, unique: true, items: {is: text, values: [Audit, Deny, Warn]}}
    - {in: 5.0+, is: list, required: true, unique: true, items: {is: text, values: [Audit, Deny, Warn]}}
ValidatingAdmissionPolicyBindingSpec2:
  matchResources: {of: MatchResources2, atomic: true}
  paramRef: {of: ParamRef, atomic: true}
  policyName: {is: text}
  validationActions: {is: list, unique: true, items: {is: text}}
ValidatingAdmissionPolicySpec:
  auditAnnotations: {is: list, of: AuditAnnotation, items: {}}
  failurePolicy: {is: text, values: [Fail, Ignore]}
  matchConditions: {is: list, of: MatchCondition, unique: [name], items: {}}
  matchConstraints: {of: MatchResources, atomic: true}
  paramKind: {of: ParamKind, atomic: true}
  validations: {is: list, of: Validation, items: {}}
  variables: {is: list, of: Variable, unique: [name], items: {atomic: true}}
ValidatingAdmissionPolicySpec2:
  auditAnnotations: {is: list, of: AuditAnnotation, items: {}}
  failurePolicy: {is: text}
  matchConditions: {is: list, of: MatchCondition, unique: [name], items: {}}
  matchConstraints: {of: MatchResources2, atomic: true}
  paramKind: {of: ParamKind, atomic: true}
  validations: {is: list, of: Validation, items: {}}
  variables: {is: list, of: Variable, unique: [name], items: {atomic: true}}
ValidatingAdmissionPolicyStatus:
  conditions: {is: list, of: core/Condition, unique: [type], items: {}}
  observedGeneration: {is: int}
  typeChecking: {of: TypeChecking}
ValidatingWebhook:
  admissionReviewVersions: {is: list, required: true, items: {is: text}}
  clientConfig: {of: WebhookClientConfig, required: true}
  failurePolicy: {is: text, values: [Fail, Ignore]}
  matchConditions: {is: list, of: MatchCondition, unique: [name], items: {}}
  matchPolicy: {is: text, values: [Equivalent, Exact]}
  name: {is: text, required: true}
  namespaceSelector: {of: core/LabelSelector, atomic: true}
  objectSelector: {of: core/LabelSelector, atomic: true}
  rules: {is: list, of: RuleWithOperations, items: {}}
  sideEffects: {is: text, required: true, values: [None, NoneOnDryRun, Some, Unknown]}
  timeoutSeconds: {is: int32}
ValidatingWebhookConfiguration:
  webhooks: {is: list, of: ValidatingWebhook, unique: [name], items: {}}
Validation:
  expression: {is: text, required: true}
  message: {is: text}
  messageExpression: {is: text}
  reason: {is: text}
Variable:
  expression: {is: text, required: true}
  name: {is: text, required: true}
WebhookClientConfig:
  caBundle: {is: text, format: byte}
  service: {of: ServiceReference}
  url: {is: text}
