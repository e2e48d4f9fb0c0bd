# Written by "slipway catalogue". Do not edit it.
AllocatedDeviceStatus:
  conditions: {is: list, of: core/Condition, unique: [type], items: {}}
  data: {is: any}
  device: {is: text, required: true}
  driver: {is: text, required: true}
  networkData: {of: NetworkDeviceData}
  pool: {is: text, required: true}
  shareID: {is: text}
AllocatedDeviceStatus2:
  conditions: {is: list, of: core/Condition, unique: [type], items: {}}
  data: {is: any}
  device: {is: text, required: true}
  driver: {is: text, required: true}
  networkData: {of: NetworkDeviceData}
  pool: {is: text, required: true}
AllocationResult:
  allocationTimestamp: {is: text, format: date-time}
  devices: {of: DeviceAllocationResult}
  nodeSelector: {of: core/NodeSelector, atomic: true}
AllocationResult2:
  controller: {in: '4.18', is: text}
  devices: {of: DeviceAllocationResult2}
  nodeSelector: {of: core/NodeSelector, atomic: true}
AllocationResult3:
  devices: {of: DeviceAllocationResult3}
  nodeSelector: {of: core/NodeSelector, atomic: true}
AllocationResult4:
  devices: {of: DeviceAllocationResult4}
  nodeSelector: {of: core/NodeSelector, atomic: true}
BasicDevice:
  allNodes: {in: '4.20', is: flag}
  attributes: {of: DeviceAttribute2, entries: {}}
  capacity: {entries: {is: quantity}}
  consumesCounters: {in: '4.20', is: list, of: DeviceCounterConsumption, items: {}}
  nodeName: {in: '4.20', is: text}
  nodeSelector: {in: '4.20', of: core/NodeSelector, atomic: true}
  taints: {in: '4.20', is: list, of: DeviceTaint2, items: {}}
BasicDevice2:
  allNodes: {in: '4.20', is: flag}
  attributes: {of: DeviceAttribute2, entries: {}}
  capacity: {of: DeviceCapacity2, entries: {}}
  consumesCounters: {in: '4.20', is: list, of: DeviceCounterConsumption, items: {}}
  nodeName: {in: '4.20', is: text}
  nodeSelector: {in: '4.20', of: core/NodeSelector, atomic: true}
  taints: {in: '4.20', is: list, of: DeviceTaint2, items: {}}
CELDeviceSelector:
  expression: {is: text, required: true}
CapacityRequestPolicy:
  default: {is: quantity}
  validRange: {of: CapacityRequestPolicyRange}
  validValues: {is: list, items: {is: quantity}}
CapacityRequestPolicyRange:
  max: {is: quantity}
  min: {is: quantity, required: true}
  step: {is: quantity}
CapacityRequirements:
  requests: {entries: {is: quantity}}
Counter:
  value: {is: quantity, required: true}
CounterSet:
  counters: {of: Counter, required: true, entries: {}}
  name: {is: text, required: true}
Device:
  allNodes: {is: flag}
  allowMultipleAllocations: {is: flag}
  attributes: {of: DeviceAttribute, entries: {}}
  bindingConditions: {is: list, items: {is: text}}
  bindingFailureConditions: {is: list, items: {is: text}}
  bindsToNode: {is: flag}
  capacity: {of: DeviceCapacity, entries: {}}
  consumesCounters: {is: list, of: DeviceCounterConsumption, items: {}}
  name: {is: text, required: true}
  nodeAllocatableResourceMappings: {in: 5.0+, of: NodeAllocatableResourceMapping, entries: {}}
  nodeName: {is: text}
  nodeSelector: {of: core/NodeSelector, atomic: true}
  taints: {is: list, of: DeviceTaint, items: {}}
Device2:
  basic: {of: BasicDevice}
  name: {is: text, required: true}
Device3:
  basic: {of: BasicDevice2}
  name: {is: text, required: true}
Device4:
  allNodes: {is: flag}
  attributes: {of: DeviceAttribute2, entries: {}}
  capacity: {of: DeviceCapacity2, entries: {}}
  consumesCounters: {is: list, of: DeviceCounterConsumption, items: {}}
  name: {is: text, required: true}
  nodeName: {is: text}
  nodeSelector: {of: core/NodeSelector, atomic: true}
  taints: {is: list, of: DeviceTaint2, items: {}}
DeviceAllocationConfiguration:
  opaque: {of: OpaqueDeviceConfiguration}
  requests: {is: list, items: {is: text}}
  source: {is: text, required: true}
DeviceAllocationResult:
  config: {is: list, of: DeviceAllocationConfiguration, items: {}}
  results: {is: list, of: DeviceRequestAllocationResult, items: {}}
DeviceAllocationResult2:
  config: {is: list, of: DeviceAllocationConfiguration, items: {}}
  results: {is: list, of: DeviceRequestAllocationResult2, items: {}}
DeviceAllocationResult3:
  config: {is: list, of: DeviceAllocationConfiguration, items: {}}
  results: {is: list, of: DeviceRequestAllocationResult3, items: {}}
DeviceAllocationResult4:
  config: {is: list, of: DeviceAllocationConfiguration, items: {}}
  results: {is: list, of: DeviceRequestAllocationResult4, items: {}}
DeviceAttribute:
  bool: {is: flag}
  bools: {in: 5.0+, is: list, items: {is: flag}}
  int: {is: int}
  ints: {in: 5.0+, is: list, items: {is: int}}
  string: {is: text}
  strings: {in: 5.0+, is: list, items: {is: text}}
  version: {is: text}
  versions: {in: 5.0+, is: list, items: {is: text}}
DeviceAttribute2:
  bool: {is: flag}
  int: {is: int}
  string: {is: text}
  version: {is: text}
DeviceCapacity:
  requestPolicy: {of: CapacityRequestPolicy}
  value: {is: quantity, required: true}
DeviceCapacity2:
  value: {is: quantity, required: true}
DeviceClaim:
  config: {is: list, of: DeviceClaimConfiguration, items: {}}
  constraints: {is: list, of: DeviceConstraint, items: {}}
  requests: {is: list, of: DeviceRequest, items: {}}
DeviceClaim2:
  config: {is: list, of: DeviceClaimConfiguration, items: {}}
  constraints: {is: list, of: DeviceConstraint2, items: {}}
  requests: {is: list, of: DeviceRequest2, items: {}}
DeviceClaim3:
  config: {is: list, of: DeviceClaimConfiguration, items: {}}
  constraints: {is: list, of: DeviceConstraint2, items: {}}
  requests: {is: list, of: DeviceRequest3, items: {}}
DeviceClaim4:
  config: {is: list, of: DeviceClaimConfiguration, items: {}}
  constraints: {is: list, of: DeviceConstraint2, items: {}}
  requests: {is: list, of: DeviceRequest4, items: {}}
DeviceClaimConfiguration:
  opaque: {of: OpaqueDeviceConfiguration}
  requests: {is: list, items: {is: text}}
DeviceClass:
  spec: {of: DeviceClassSpec, required: true}
DeviceClass2:
  spec: {of: DeviceClassSpec2, required: true}
DeviceClass3:
  spec: {of: DeviceClassSpec3, required: true}
DeviceClassConfiguration:
  opaque: {of: OpaqueDeviceConfiguration}
DeviceClassSpec:
  config: {is: list, of: DeviceClassConfiguration, items: {}}
  extendedResourceName: {is: text}
  selectors: {is: list, of: DeviceSelector, items: {}}
DeviceClassSpec2:
  config: {is: list, of: DeviceClassConfiguration, items: {}}
  selectors: {is: list, of: DeviceSelector, items: {}}
  suitableNodes: {in: '4.18', of: core/NodeSelector, atomic: true}
DeviceClassSpec3:
  config: {is: list, of: DeviceClassConfiguration, items: {}}
  selectors: {is: list, of: DeviceSelector, items: {}}
DeviceConstraint:
  distinctAttribute: {is: text}
  matchAttribute: {is: text}
  requests: {is: list, items: {is: text}}
DeviceConstraint2:
  matchAttribute: {is: text}
  requests: {is: list, items: {is: text}}
DeviceCounterConsumption:
  counterSet: {is: text, required: true}
  counters: {of: Counter, required: true, entries: {}}
DeviceRequest:
  exactly: {of: ExactDeviceRequest}
  firstAvailable: {is: list, of: DeviceSubRequest, items: {}}
  name: {is: text, required: true}
DeviceRequest2:
  adminAccess: {is: flag}
  allocationMode: {is: text}
  count: {is: int}
  deviceClassName:
    - {in: 4.18-4.19, is: text, required: true}
    - {in: '4.20', is: text}
  firstAvailable: {in: '4.20', is: list, of: DeviceSubRequest2, items: {}}
  name: {is: text, required: true}
  selectors: {is: list, of: DeviceSelector, items: {}}
  tolerations: {in: '4.20', is: list, of: DeviceToleration2, items: {}}
DeviceRequest3:
  adminAccess: {is: flag}
  allocationMode: {is: text}
  count: {is: int}
  deviceClassName:
    - {in: '4.19', is: text, required: true}
    - {in: '4.20', is: text}
  firstAvailable: {in: '4.20', is: list, of: DeviceSubRequest2, items: {}}
  name: {is: text, required: true}
  selectors: {is: list, of: DeviceSelector, items: {}}
  tolerations: {in: '4.20', is: list, of: DeviceToleration2, items: {}}
DeviceRequest4:
  exactly: {of: ExactDeviceRequest2}
  firstAvailable: {is: list, of: DeviceSubRequest2, items: {}}
  name: {is: text, required: true}
DeviceRequestAllocationResult:
  adminAccess: {is: flag}
  bindingConditions: {is: list, items: {is: text}}
  bindingFailureConditions: {is: list, items: {is: text}}
  consumedCapacity: {entries: {is: quantity}}
  device: {is: text, required: true}
  driver: {is: text, required: true}
  pool: {is: text, required: true}
  request: {is: text, required: true}
  shareID: {is: text}
  tolerations: {is: list, of: DeviceToleration, items: {}}
DeviceRequestAllocationResult2:
  adminAccess: {in: 4.19-4.20, is: flag}
  device: {is: text, required: true}
  driver: {is: text, required: true}
  pool: {is: text, required: true}
  request: {is: text, required: true}
  tolerations: {in: '4.20', is: list, of: DeviceToleration2, items: {}}
DeviceRequestAllocationResult3:
  adminAccess: {is: flag}
  device: {is: text, required: true}
  driver: {is: text, required: true}
  pool: {is: text, required: true}
  request: {is: text, required: true}
  tolerations: {in: '4.20', is: list, of: DeviceToleration2, items: {}}
DeviceRequestAllocationResult4:
  adminAccess: {is: flag}
  device: {is: text, required: true}
  driver: {is: text, required: true}
  pool: {is: text, required: true}
  request: {is: text, required: true}
  tolerations: {is: list, of: DeviceToleration2, items: {}}
DeviceSelector:
  cel: {of: CELDeviceSelector}
DeviceSubRequest:
  allocationMode: {is: text}
  capacity: {of: CapacityRequirements}
  count: {is: int}
  deviceClassName: {is: text, required: true}
  name: {is: text, required: true}
  selectors: {is: list, of: DeviceSelector, items: {}}
  tolerations: {is: list, of: DeviceToleration, items: {}}
DeviceSubRequest2:
  allocationMode: {is: text}
  count: {is: int}
  deviceClassName: {is: text, required: true}
  name: {is: text, required: true}
  selectors: {is: list, of: DeviceSelector, items: {}}
  tolerations: {is: list, of: DeviceToleration2, items: {}}
DeviceTaint:
  effect: {is: text, required: true, values: [NoExecute, NoSchedule]}
  key: {is: text, required: true}
  timeAdded: {is: text, format: date-time}
  value: {is: text}
DeviceTaint2:
  effect: {is: text, required: true}
  key: {is: text, required: true}
  timeAdded: {is: text, format: date-time}
  value: {is: text}
DeviceTaintRule:
  spec: {of: DeviceTaintRuleSpec, required: true}
DeviceTaintRuleSpec:
  deviceSelector: {of: DeviceTaintSelector}
  taint: {of: DeviceTaint2, required: true}
DeviceTaintSelector:
  device: {is: text}
  deviceClassName: {is: text}
  driver: {is: text}
  pool: {is: text}
  selectors: {is: list, of: DeviceSelector, items: {}}
DeviceToleration:
  effect: {is: text, values: [NoExecute, NoSchedule]}
  key: {is: text}
  operator: {is: text, default: Equal, values: [Equal, Exists]}
  tolerationSeconds: {is: int}
  value: {is: text}
DeviceToleration2:
  effect: {is: text}
  key: {is: text}
  operator: {is: text, default: Equal}
  tolerationSeconds: {is: int}
  value: {is: text}
ExactDeviceRequest:
  adminAccess: {is: flag}
  allocationMode: {is: text}
  capacity: {of: CapacityRequirements}
  count: {is: int}
  deviceClassName: {is: text, required: true}
  selectors: {is: list, of: DeviceSelector, items: {}}
  tolerations: {is: list, of: DeviceToleration, items: {}}
ExactDeviceRequest2:
  adminAccess: {is: flag}
  allocationMode: {is: text}
  count: {is: int}
  deviceClassName: {is: text, required: true}
  selectors: {is: list, of: DeviceSelector, items: {}}
  tolerations: {is: list, of: DeviceToleration2, items: {}}
NetworkDeviceData:
  hardwareAddress: {is: text}
  interfaceName: {is: text}
  ips: {is: list, items: {is: text}}
NodeAllocatableResourceMapping:
  allocationMultiplier: {is: quantity}
  capacityKey: {is: text}
OpaqueDeviceConfiguration:
  driver: {is: text, required: true}
  parameters: {is: any, required: true}
PodSchedulingContext:
  spec: {of: PodSchedulingContextSpec, required: true}
  status: {of: PodSchedulingContextStatus}
PodSchedulingContextSpec:
  potentialNodes: {is: list, items: {is: text}}
  selectedNode: {is: text}
PodSchedulingContextStatus:
  resourceClaims: {is: list, of: ResourceClaimSchedulingStatus, unique: [name], items: {}}
ResourceClaim:
  spec: {of: ResourceClaimSpec, required: true}
  status: {of: ResourceClaimStatus}
ResourceClaim2:
  spec: {of: ResourceClaimSpec2, required: true}
  status: {of: ResourceClaimStatus2}
ResourceClaim3:
  spec: {of: ResourceClaimSpec3, required: true}
  status: {of: ResourceClaimStatus3}
ResourceClaim4:
  spec: {of: ResourceClaimSpec4, required: true}
  status: {of: ResourceClaimStatus4}
ResourceClaimConsumerReference:
  apiGroup: {is: text}
  name: {is: text, required: true}
  resource: {is: text, required: true}
  uid: {is: text, required: true}
ResourceClaimSchedulingStatus:
  name: {is: text, required: true}
  unsuitableNodes: {is: list, items: {is: text}}
ResourceClaimSpec:
  devices: {of: DeviceClaim}
ResourceClaimSpec2:
  controller: {in: '4.18', is: text}
  devices: {of: DeviceClaim2}
ResourceClaimSpec3:
  devices: {of: DeviceClaim3}
ResourceClaimSpec4:
  devices: {of: DeviceClaim4}
ResourceClaimStatus:
  allocation: {of: AllocationResult}
  devices: {is: list, of: AllocatedDeviceStatus, unique: [driver, device, pool, shareID], items: {}}
  reservedFor: {is: list, of: ResourceClaimConsumerReference, unique: [uid], items: {}}
ResourceClaimStatus2:
  allocation: {of: AllocationResult2}
  deallocationRequested: {in: '4.18', is: flag}
  devices: {in: 4.19-4.20, is: list, of: AllocatedDeviceStatus2, unique: [driver, device, pool], items: {}}
  reservedFor: {is: list, of: ResourceClaimConsumerReference, unique: [uid], items: {}}
ResourceClaimStatus3:
  allocation: {of: AllocationResult3}
  devices: {is: list, of: AllocatedDeviceStatus2, unique: [driver, device, pool], items: {}}
  reservedFor: {is: list, of: ResourceClaimConsumerReference, unique: [uid], items: {}}
ResourceClaimStatus4:
  allocation: {of: AllocationResult4}
  devices: {is: list, of: AllocatedDeviceStatus2, unique: [driver, device, pool], items: {}}
  reservedFor: {is: list, of: ResourceClaimConsumerReference, unique: [uid], items: {}}
ResourceClaimTemplate:
  spec: {of: ResourceClaimTemplateSpec, required: true}
ResourceClaimTemplate2:
  spec: {of: ResourceClaimTemplateSpec2, required: true}
ResourceClaimTemplate3:
  spec: {of: ResourceClaimTemplateSpec3, required: true}
ResourceClaimTemplate4:
  spec: {of: ResourceClaimTemplateSpec4, required: true}
ResourceClaimTemplateSpec:
  metadata: {of: core/ObjectMeta}
  spec: {of: ResourceClaimSpec, required: true}
ResourceClaimTemplateSpec2:
  metadata: {of: core/ObjectMeta}
  spec: {of: ResourceClaimSpec2, required: true}
ResourceClaimTemplateSpec3:
  metadata: {of: core/ObjectMeta}
  spec: {of: ResourceClaimSpec3, required: true}
ResourceClaimTemplateSpec4:
  metadata: {of: core/ObjectMeta}
  spec: {of: ResourceClaimSpec4, required: true}
ResourcePool:
  generation: {is: int, required: true}
  name: {is: text, required: true}
  resourceSliceCount: {is: int, required: true}
ResourceSlice:
  spec: {of: ResourceSliceSpec, required: true}
ResourceSlice2:
  spec: {of: ResourceSliceSpec2, required: true}
ResourceSlice3:
  spec: {of: ResourceSliceSpec3, required: true}
ResourceSlice4:
  spec: {of: ResourceSliceSpec4, required: true}
ResourceSliceSpec:
  allNodes: {is: flag}
  devices: {is: list, of: Device, items: {}}
  driver: {is: text, required: true}
  nodeName: {is: text}
  nodeSelector: {of: core/NodeSelector, atomic: true}
  perDeviceNodeSelection: {is: flag}
  pool: {of: ResourcePool, required: true}
  sharedCounters: {is: list, of: CounterSet, items: {}}
ResourceSliceSpec2:
  allNodes: {is: flag}
  devices: {is: list, of: Device2, items: {}}
  driver: {is: text, required: true}
  nodeName: {is: text}
  nodeSelector: {of: core/NodeSelector, atomic: true}
  perDeviceNodeSelection: {in: '4.20', is: flag}
  pool: {of: ResourcePool, required: true}
  sharedCounters: {in: '4.20', is: list, of: CounterSet, items: {}}
ResourceSliceSpec3:
  allNodes: {is: flag}
  devices: {is: list, of: Device3, items: {}}
  driver: {is: text, required: true}
  nodeName: {is: text}
  nodeSelector: {of: core/NodeSelector, atomic: true}
  perDeviceNodeSelection: {in: '4.20', is: flag}
  pool: {of: ResourcePool, required: true}
  sharedCounters: {in: '4.20', is: list, of: CounterSet, items: {}}
ResourceSliceSpec4:
  allNodes: {is: flag}
  devices: {is: list, of: Device4, items: {}}
  driver: {is: text, required: true}
  nodeName: {is: text}
  nodeSelector: {of: core/NodeSelector, atomic: true}
  perDeviceNodeSelection: {is: flag}
  pool: {of: ResourcePool, required: true}
  sharedCounters: {is: list, of: CounterSet, items: {}}
