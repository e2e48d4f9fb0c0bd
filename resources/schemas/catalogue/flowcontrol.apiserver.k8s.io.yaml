# Written by "slipway catalogue". Do not edit it.
ExemptPriorityLevelConfiguration:
  lendablePercent: {is: int32}
  nominalConcurrencyShares: {is: int32}
FlowDistinguisherMethod:
  type: {is: text, required: true}
FlowSchema:
  spec: {of: FlowSchemaSpec}
  status: {of: FlowSchemaStatus}
FlowSchemaCondition:
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text}
  type: {is: text}
FlowSchemaSpec:
  distinguisherMethod: {of: FlowDistinguisherMethod}
  matchingPrecedence: {is: int32}
  priorityLevelConfiguration: {of: PriorityLevelConfigurationReference, required: true}
  rules: {is: list, of: PolicyRulesWithSubjects, items: {}}
FlowSchemaStatus:
  conditions: {is: list, of: FlowSchemaCondition, unique: [type], items: {}}
GroupSubject:
  name: {is: text, required: true}
LimitResponse:
  queuing: {of: QueuingConfiguration}
  type: {is: text, required: true}
LimitedPriorityLevelConfiguration:
  borrowingLimitPercent: {is: int32}
  lendablePercent: {is: int32}
  limitResponse: {of: LimitResponse}
  nominalConcurrencyShares: {is: int32}
NonResourcePolicyRule:
  nonResourceURLs: {is: list, required: true, unique: true, items: {is: text}}
  verbs: {is: list, required: true, unique: true, items: {is: text}}
PolicyRulesWithSubjects:
  nonResourceRules: {is: list, of: NonResourcePolicyRule, items: {}}
  resourceRules: {is: list, of: ResourcePolicyRule, items: {}}
  subjects: {is: list, of: Subject, required: true, items: {}}
PriorityLevelConfiguration:
  spec: {of: PriorityLevelConfigurationSpec}
  status: {of: PriorityLevelConfigurationStatus}
PriorityLevelConfigurationCondition:
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text}
  type: {is: text}
PriorityLevelConfigurationReference:
  name: {is: text, required: true}
PriorityLevelConfigurationSpec:
  exempt: {of: ExemptPriorityLevelConfiguration}
  limited: {of: LimitedPriorityLevelConfiguration}
  type: {is: text, required: true}
PriorityLevelConfigurationStatus:
  conditions: {is: list, of: PriorityLevelConfigurationCondition, unique: [type], items: {}}
QueuingConfiguration:
  handSize: {is: int32}
  queueLengthLimit: {is: int32}
  queues: {is: int32}
ResourcePolicyRule:
  apiGroups: {is: list, required: true, unique: true, items: {is: text}}
  clusterScope: {is: flag}
  namespaces: {is: list, unique: true, items: {is: text}}
  resources: {is: list, required: true, unique: true, items: {is: text}}
  verbs: {is: list, required: true, unique: true, items: {is: text}}
ServiceAccountSubject:
  name: {is: text, required: true}
  namespace: {is: text, required: true}
Subject:
  group: {of: GroupSubject}
  kind: {is: text, required: true}
  serviceAccount: {of: ServiceAccountSubject}
  user: {of: UserSubject}
UserSubject:
  name: {is: text, required: true}
