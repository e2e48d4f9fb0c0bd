# Written by "slipway catalogue". Do not edit it.
APIRequestCount:
  spec: {of: APIRequestCount.spec, required: true}
  status: {of: APIRequestCount.status}
APIRequestCount.byNode:
  byUser: {is: list, of: APIRequestCount.byUser, items: {}}
  nodeName: {is: text}
  requestCount: {is: int}
APIRequestCount.byUser:
  byVerb: {is: list, of: APIRequestCount.byVerb, items: {}}
  requestCount: {is: int}
  userAgent: {is: text}
  username: {is: text}
APIRequestCount.byVerb:
  requestCount: {is: int}
  verb: {is: text}
APIRequestCount.currentHour:
  byNode: {is: list, of: APIRequestCount.byNode, items: {}}
  requestCount: {is: int}
APIRequestCount.spec:
  numberOfUsersToReport: {is: int, default: 10, min: 0, max: 100}
APIRequestCount.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  currentHour: {of: APIRequestCount.currentHour}
  last24h: {is: list, of: APIRequestCount.currentHour, items: {}}
  removedInRelease: {is: text}
  requestCount: {is: int}
