# Written by "slipway catalogue". Do not edit it.
PacemakerCluster:
  (rules):
    - {never: [metadata.name not is cluster]}
    - {never: ['old:status set', status not set]}
  status: {of: PacemakerCluster.status}
PacemakerCluster.addresses:
  address: {is: text}
  type: {is: text}
PacemakerCluster.fencingAgents:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  method: {is: text}
  name: {is: text}
PacemakerCluster.nodes:
  addresses: {is: list, of: PacemakerCluster.addresses, items: {}}
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  fencingAgents: {is: list, of: PacemakerCluster.fencingAgents, items: {}}
  nodeName: {is: text}
  resources: {is: list, of: olm.operatorframework.io/ClusterExtension.activeRevisions, items: {}}
PacemakerCluster.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  lastUpdated: {is: text}
  nodes: {is: list, of: PacemakerCluster.nodes, items: {}}
