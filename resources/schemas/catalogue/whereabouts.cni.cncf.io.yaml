# Written by "slipway catalogue". Do not edit it.
IPPool:
  spec: {of: IPPool.spec}
IPPool.allocations:
  id: {is: text, required: true}
  ifname: {is: text}
  podref: {is: text, required: true}
IPPool.spec:
  allocations: {of: IPPool.allocations, required: true, entries: {}}
  range: {is: text, required: true}
NodeSlicePool:
  spec: {of: NodeSlicePool.spec}
  status: {of: NodeSlicePool.status}
NodeSlicePool.allocations:
  nodeName: {is: text, required: true}
  sliceRange: {is: text, required: true}
NodeSlicePool.spec:
  range: {is: text, required: true}
  sliceSize: {is: text, required: true}
NodeSlicePool.status:
  allocations: {is: list, of: NodeSlicePool.allocations, required: true, items: {}}
OverlappingRangeIPReservation:
  spec: {of: OverlappingRangeIPReservation.spec, required: true}
OverlappingRangeIPReservation.spec:
  containerid: {is: text}
  ifname: {is: text}
  podref: {is: text, required: true}
