# Written by "slipway catalogue". Do not edit it.
CloudPrivateIPConfig:
  metadata: {of: CloudPrivateIPConfig.metadata}
  spec: {of: CloudPrivateIPConfig.spec, required: true}
  status: {of: CloudPrivateIPConfig.status}
CloudPrivateIPConfig.metadata:
  name: {is: text, openapi: {anyOf: [{format: ipv4}, {pattern: '^[0-9a-f]{4}(\.[0-9a-f]{4}){7}$'}]}}
CloudPrivateIPConfig.spec:
  node: {is: text}
CloudPrivateIPConfig.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  node: {is: text}
