# Written by "slipway catalogue". Do not edit it.
PodNetworkConnectivityCheck:
  spec: {of: PodNetworkConnectivityCheck.spec, required: true}
  status: {of: PodNetworkConnectivityCheck.status}
PodNetworkConnectivityCheck.conditions:
  lastTransitionTime: {is: text, nullable: true}
  message: {is: text}
  reason: {is: text}
  status: {is: text}
  type: {is: text}
PodNetworkConnectivityCheck.failures:
  latency: {is: text, nullable: true}
  message: {is: text}
  reason: {is: text}
  success: {is: flag}
  time: {is: text, nullable: true}
PodNetworkConnectivityCheck.outages:
  end: {is: text, nullable: true}
  endLogs: {is: list, of: PodNetworkConnectivityCheck.failures, items: {}}
  message: {is: text}
  start: {is: text, nullable: true}
  startLogs: {is: list, of: PodNetworkConnectivityCheck.failures, items: {}}
PodNetworkConnectivityCheck.spec:
  sourcePod: {is: text, required: true, pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'}
  targetEndpoint: {is: text, required: true, pattern: '^\S+:\d*$'}
  tlsClientCert: {of: operators.coreos.com/ClusterServiceVersion.os}
PodNetworkConnectivityCheck.status:
  conditions: {is: list, of: PodNetworkConnectivityCheck.conditions, items: {}}
  failures: {is: list, of: PodNetworkConnectivityCheck.failures, items: {}}
  outages: {is: list, of: PodNetworkConnectivityCheck.outages, items: {}}
  successes: {is: list, of: PodNetworkConnectivityCheck.failures, items: {}}
