# Written by "slipway catalogue". Do not edit it.
DataGather:
  spec: {of: DataGather.spec, required: true}
  status: {of: DataGather.status}
DataGather.gatherers:
  (rules):
    - {never: [mode is Custom, custom not set]}
    - {never: [mode not is Custom, custom set]}
  custom: {of: config.openshift.io/InsightsDataGather.custom}
  mode: {is: text, required: true, values: [All, Custom]}
DataGather.gatherers2:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  lastGatherSeconds: {is: int}
  name: {is: text}
DataGather.gatherers3:
  name:
    - {in: '4.18', is: text, required: true}
    - {in: '4.19', is: text, required: true, max: 256, rules: [{never: ['. not matches ^[a-z]+[_a-z]*[a-z]([/a-z][_a-z]*)?[a-z]$']}]}
  state: {is: text, values: ['', Enabled, Disabled]}
DataGather.gatherers4:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  lastGatherDuration: {is: text}
  name: {is: text}
DataGather.gatherers5:
  (rules):
    - {never: [mode is Custom, custom not set]}
    - {never: [mode not is Custom, custom set]}
  custom: {of: config.openshift.io/InsightsDataGather.custom2}
  mode: {is: text, required: true, values: [All, Custom]}
DataGather.healthChecks:
  advisorURI: {is: text}
  description: {is: text}
  totalRisk: {is: text}
DataGather.healthChecks2:
  advisorURI: {is: text}
  description: {is: text}
  state: {is: text}
  totalRisk: {is: int}
DataGather.insightsReport:
  downloadedTime: {is: text}
  healthChecks: {is: list, of: DataGather.healthChecks, items: {}}
  uri: {is: text}
DataGather.insightsReport2:
  downloadedAt: {is: text}
  healthChecks: {is: list, of: DataGather.healthChecks2, items: {}}
  uri: {is: text}
DataGather.spec:
  dataPolicy: {is: list, min: 1, max: 2, rules: [{check: distinct-items}], items: {is: text, values: [ObfuscateNetworking, WorkloadNames]}}
  gatherers: {of: DataGather.gatherers, required: true}
  storage: {of: config.openshift.io/InsightsDataGather.storage}
DataGather.spec2:
  dataPolicy: {is: text, values: ['', ClearText, ObfuscateNetworking]}
  gatherers:
    - {in: '4.18', is: list, of: DataGather.gatherers3, items: {}}
    - {in: '4.19', is: list, of: DataGather.gatherers3, max: 100, items: {}}
  storage: {in: '4.19', of: config.openshift.io/InsightsDataGather.storage2}
DataGather.spec3:
  dataPolicy: {is: list, max: 2, rules: [{check: distinct-items}], items: {is: text, values: [ObfuscateNetworking, WorkloadNames]}}
  gatherers: {of: DataGather.gatherers5}
  storage: {of: config.openshift.io/InsightsDataGather.storage2}
DataGather.status:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  finishTime: {is: text}
  gatherers: {is: list, of: DataGather.gatherers2, items: {}}
  insightsReport: {of: DataGather.insightsReport}
  insightsRequestID: {is: text}
  relatedObjects: {is: list, of: config.openshift.io/ClusterOperator.relatedObjects, items: {}}
  startTime: {is: text}
DataGather.status2:
  conditions: {is: list, of: autoscaling.x-k8s.io/ProvisioningRequest.conditions, items: {}}
  dataGatherState: {is: text}
  finishTime: {is: text}
  gatherers: {is: list, of: DataGather.gatherers4, items: {}}
  insightsReport: {of: DataGather.insightsReport2}
  insightsRequestID: {is: text}
  relatedObjects: {is: list, of: config.openshift.io/ClusterOperator.relatedObjects, items: {}}
  startTime: {is: text}
DataGather2:
  spec: {of: DataGather.spec2, required: true}
  status: {of: DataGather.status2}
DataGather3:
  spec: {of: DataGather.spec3, required: true}
  status: {of: DataGather.status}
