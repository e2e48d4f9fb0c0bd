# Written by "slipway catalogue". Do not edit it.
APIService:
  spec: {of: APIServiceSpec}
  status: {of: APIServiceStatus}
APIServiceCondition:
  lastTransitionTime: {is: text, format: date-time}
  message: {is: text}
  reason: {is: text}
  status: {is: text, required: true}
  type: {is: text, required: true}
APIServiceSpec:
  caBundle: {is: text, format: byte}
  group: {is: text}
  groupPriorityMinimum: {is: int32, required: true}
  insecureSkipTLSVerify: {is: flag}
  service: {of: ServiceReference}
  version: {is: text}
  versionPriority: {is: int32, required: true}
APIServiceStatus:
  conditions: {is: list, of: APIServiceCondition, unique: [type], items: {}}
ServiceReference:
  name: {is: text}
  namespace: {is: text}
  port: {is: int32}
