# Written by "slipway catalogue". Do not edit it.
ClusterRole:
  aggregationRule: {of: rbac.authorization.k8s.io/AggregationRule}
  rules: {is: list, of: PolicyRule, items: {}}
ClusterRoleBinding:
  groupNames: {is: list, items: {is: text}}
  roleRef: {of: core/ObjectReference, atomic: true}
  subjects: {is: list, of: core/ObjectReference, items: {atomic: true}}
  userNames: {is: list, items: {is: text}}
LocalResourceAccessReview:
  content: {is: any}
  isNonResourceURL: {is: flag}
  namespace: {is: text}
  path: {is: text}
  resource: {is: text}
  resourceAPIGroup: {is: text}
  resourceAPIVersion: {is: text}
  resourceName: {is: text}
  verb: {is: text}
LocalSubjectAccessReview:
  content: {is: any}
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
  attributeRestrictions: {is: any}
  nonResourceURLs: {is: list, items: {is: text}}
  resourceNames: {is: list, items: {is: text}}
  resources: {is: list, items: {is: text}}
  verbs: {is: list, items: {is: text}}
ResourceAccessReview:
  content: {is: any}
  isNonResourceURL: {is: flag}
  namespace: {is: text}
  path: {is: text}
  resource: {is: text}
  resourceAPIGroup: {is: text}
  resourceAPIVersion: {is: text}
  resourceName: {is: text}
  verb: {is: text}
Role:
  rules: {is: list, of: PolicyRule, items: {}}
RoleBinding:
  groupNames: {is: list, items: {is: text}}
  roleRef: {of: core/ObjectReference, atomic: true}
  subjects: {is: list, of: core/ObjectReference, items: {atomic: true}}
  userNames: {is: list, items: {is: text}}
RoleBindingRestriction:
  spec: {of: RoleBindingRestriction.spec}
RoleBindingRestriction.grouprestriction:
  groups: {is: list, nullable: true, items: {is: text}}
  labels: {is: list, of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, nullable: true, items: {atomic: true}}
RoleBindingRestriction.serviceaccountrestriction:
  namespaces: {is: list, items: {is: text}}
  serviceaccounts: {is: list, of: frrk8s.metallb.io/FRRConfiguration.passwordSecret, items: {}}
RoleBindingRestriction.spec:
  grouprestriction: {of: RoleBindingRestriction.grouprestriction, nullable: true}
  serviceaccountrestriction: {of: RoleBindingRestriction.serviceaccountrestriction, nullable: true}
  userrestriction: {of: RoleBindingRestriction.userrestriction, nullable: true}
RoleBindingRestriction.userrestriction:
  groups: {is: list, nullable: true, items: {is: text}}
  labels: {is: list, of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, nullable: true, items: {atomic: true}}
  users: {is: list, items: {is: text}}
SelfSubjectRulesReview:
  spec: {of: SelfSubjectRulesReviewSpec}
  status: {of: SubjectRulesReviewStatus}
SelfSubjectRulesReviewSpec:
  scopes: {is: list, items: {is: text}}
SubjectAccessReview:
  content: {is: any}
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
