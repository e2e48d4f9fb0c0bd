# Written by "slipway catalogue". Do not edit it.
FieldSelectorAttributes:
  rawSelector: {is: text}
  requirements: {is: list, of: FieldSelectorRequirement, items: {}}
FieldSelectorRequirement:
  key: {is: text, required: true}
  operator: {is: text, required: true}
  values: {is: list, items: {is: text}}
LabelSelectorAttributes:
  rawSelector: {is: text}
  requirements: {is: list, of: core/LabelSelectorRequirement, items: {}}
LocalSubjectAccessReview:
  spec: {of: SubjectAccessReviewSpec, required: true}
  status: {of: SubjectAccessReviewStatus}
NonResourceAttributes:
  path: {is: text}
  verb: {is: text}
NonResourceRule:
  nonResourceURLs: {is: list, items: {is: text}}
  verbs: {is: list, required: true, items: {is: text}}
ResourceAttributes:
  fieldSelector: {of: FieldSelectorAttributes}
  group: {is: text}
  labelSelector: {of: LabelSelectorAttributes}
  name: {is: text}
  namespace: {is: text}
  resource: {is: text}
  subresource: {is: text}
  verb: {is: text}
  version: {is: text}
ResourceRule:
  apiGroups: {is: list, items: {is: text}}
  resourceNames: {is: list, items: {is: text}}
  resources: {is: list, items: {is: text}}
  verbs: {is: list, required: true, items: {is: text}}
SelfSubjectAccessReview:
  spec: {of: SelfSubjectAccessReviewSpec, required: true}
  status: {of: SubjectAccessReviewStatus}
SelfSubjectAccessReviewSpec:
  nonResourceAttributes: {of: NonResourceAttributes}
  resourceAttributes: {of: ResourceAttributes}
SelfSubjectRulesReview:
  spec: {of: SelfSubjectRulesReviewSpec, required: true}
  status: {of: SubjectRulesReviewStatus}
SelfSubjectRulesReviewSpec:
  namespace: {is: text}
SubjectAccessReview:
  spec: {of: SubjectAccessReviewSpec, required: true}
  status: {of: SubjectAccessReviewStatus}
SubjectAccessReviewSpec:
  extra: {entries: {is: list, items: {is: text}}}
  groups: {is: list, items: {is: text}}
  nonResourceAttributes: {of: NonResourceAttributes}
  resourceAttributes: {of: ResourceAttributes}
  uid: {is: text}
  user: {is: text}
SubjectAccessReviewStatus:
  allowed: {is: flag, required: true}
  denied: {is: flag}
  evaluationError: {is: text}
  reason: {is: text}
SubjectRulesReviewStatus:
  evaluationError: {is: text}
  incomplete: {is: flag, required: true}
  nonResourceRules: {is: list, of: NonResourceRule, required: true, items: {}}
  resourceRules: {is: list, of: ResourceRule, required: true, items: {}}
