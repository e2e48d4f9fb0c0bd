# Written by "slipway catalogue". Do not edit it.
AppliedClusterResourceQuota:
  spec: {of: ClusterResourceQuotaSpec}
  status: {of: ClusterResourceQuotaStatus}
ClusterResourceQuota:
  spec: {of: ClusterResourceQuota.spec, required: true}
  status: {of: ClusterResourceQuota.status2}
ClusterResourceQuota.matchExpressions:
  operator: {is: text, required: true}
  scopeName: {is: text, required: true}
  values: {is: list, items: {is: text}}
ClusterResourceQuota.namespaces:
  namespace: {is: text}
  status: {of: ClusterResourceQuota.status}
ClusterResourceQuota.quota:
  hard: {entries: {is: int-or-text, pattern: '^(\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))(([KMGTPE]i)|[numkMGTPE]|([eE](\+|-)?(([0-9]+(\.[0-9]*)?)|(\.[0-9]+))))?$'}}
  scopeSelector: {of: ClusterResourceQuota.scopeSelector, atomic: true}
  scopes: {is: list, items: {is: text}}
ClusterResourceQuota.scopeSelector:
  matchExpressions: {is: list, of: ClusterResourceQuota.matchExpressions, items: {}}
ClusterResourceQuota.selector:
  annotations: {nullable: true, entries: {is: text}}
  labels: {of: frrk8s.metallb.io/FRRConfiguration.nodeSelector, atomic: true, nullable: true}
ClusterResourceQuota.spec:
  quota: {of: ClusterResourceQuota.quota, required: true}
  selector: {of: ClusterResourceQuota.selector, required: true}
ClusterResourceQuota.status:
  hard: {entries: {is: int-or-text}}
  used: {entries: {is: int-or-text}}
ClusterResourceQuota.status2:
  namespaces: {is: list, of: ClusterResourceQuota.namespaces, nullable: true, items: {}}
  total: {of: ClusterResourceQuota.status}
ClusterResourceQuotaSelector:
  annotations: {entries: {is: text}}
  labels: {of: core/LabelSelector, atomic: true}
ClusterResourceQuotaSpec:
  quota: {of: core/ResourceQuotaSpec}
  selector: {of: ClusterResourceQuotaSelector}
ClusterResourceQuotaStatus:
  namespaces: {is: list, of: ResourceQuotaStatusByNamespace, items: {}}
  total: {of: core/ResourceQuotaStatus}
ResourceQuotaStatusByNamespace:
  namespace: {is: text}
  status: {of: core/ResourceQuotaStatus}
