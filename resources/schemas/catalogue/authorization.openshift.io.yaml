# Written by "slipway catalogue". Do not edit it.
AggregationRule:
  clusterRoleSelectors: {is: list, of: apps.openshift.io/LabelSelector, items: {atomic: true}}
ClusterRole:
  aggregationRule: {of: AggregationRule}
  rules: {is: list, of: PolicyRule, items: {}}
ClusterRoleBinding:
  groupNames: {is: list, items: {is: text}}
  roleRef: {of: core/ObjectReference, atomic: true}
  subjects: {is: list, of: core/ObjectReference, items: {atomic: true}}
  userNames: {is: list, items: {is: text}}
LocalResourceAccessReview:
  content:
    - {in: [4.18-4.21, 5.0+], is: any}
    - {in: '4.22'}
  isNonResourceURL: {is: flag}
  namespace: {is: text}
  path: {is: text}
  resource: {is: text}
  resourceAPIGroup: {is: text}
  resourceAPIVersion: {is: text}
  resourceName: {is: text}
  verb: {is: text}
LocalSubjectAccessReview:
  content:
    - {in: [4.18-4.21, 5.0+], is: any}
    - {in: '4.22'}
  groups: {is: list, items: {is: text}}
  isNonResourceURL: {is: flag}
  namespace: {is: text}
  path: {is: text}
  resource: {is: text}
  resourceAPIGroup: {is: text}
  resourceAPIVersion: {is: text}
  resourceName: {is: text}
  scopes: {is: list, items: {is: text}}
  user: {is: text}
  verb: {is: text}
PolicyRule:
  apiGroups: {is: list, items: {is: text}}
  attributeRestrictions:
    - {in: [4.18-4.21, 5.0+], is: any}
    - {in: '4.22'}
  nonResourceURLs: {is: list, items: {is: text}}
  resourceNames: {is: list, items: {is: text}}
  resources: {is: list, items: {is: text}}
  verbs: {is: list, items: {is: text}}
Role:
  rules: {is: list, of: PolicyRule, items: {}}
RoleBindingRestriction:
  spec: {of: RoleBindingRestriction.spec}
RoleBindingRestriction.grouprestriction:
  groups: {is: list, nullable: true, items: {is: text}}
  labels: {is: list, of: core/LabelSelector, nullable: true, items: {atomic: true}}
RoleBindingRestriction.serviceaccountrestriction:
  namespaces: {is: list, items: {is: text}}
  serviceaccounts: {is: list, of: core/SecretReference, items: {}}
RoleBindingRestriction.spec:
  grouprestriction: {of: RoleBindingRestriction.grouprestriction, nullable: true}
  serviceaccountrestriction: {of: RoleBindingRestriction.serviceaccountrestriction, nullable: true}
  userrestriction: {of: RoleBindingRestriction.userrestriction, nullable: true}
RoleBindingRestriction.userrestriction:
  groups: {is: list, nullable: true, items: {is: text}}
  labels: {is: list, of: core/LabelSelector, nullable: true, items: {atomic: true}}
  users: {is: list, items: {is: text}}
SelfSubjectRulesReview:
  spec: {of: SelfSubjectRulesReviewSpec}
  status: {of: SubjectRulesReviewStatus}
SelfSubjectRulesReviewSpec:
  scopes: {is: list, items: {is: text}}
SubjectRulesReview:
  spec: {of: SubjectRulesReviewSpec}
  status: {of: SubjectRulesReviewStatus}
SubjectRulesReviewSpec:
  groups: {is: list, items: {is: text}}
  scopes: {is: list, items: {is: text}}
  user: {is: text}
SubjectRulesReviewStatus:
  evaluationError: {is: text}
  rules: {is: list, of: PolicyRule, items: {}}
