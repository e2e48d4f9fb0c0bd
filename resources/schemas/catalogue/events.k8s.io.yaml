# Written by "slipway catalogue". Do not edit it.
Event:
  action: {is: text}
  deprecatedCount: {is: int32}
  deprecatedFirstTimestamp: {is: text, format: date-time}
  deprecatedLastTimestamp: {is: text, format: date-time}
  deprecatedSource: {of: core/EventSource}
  eventTime: {is: text, required: true, format: date-time}
  note: {is: text}
  reason: {is: text}
  regarding: {of: core/ObjectReference, atomic: true}
  related: {of: core/ObjectReference, atomic: true}
  reportingController: {is: text}
  reportingInstance: {is: text}
  series: {of: EventSeries}
  type: {is: text}
EventSeries:
  count: {is: int32, required: true}
  lastObservedTime: {is: text, required: true, format: date-time}
