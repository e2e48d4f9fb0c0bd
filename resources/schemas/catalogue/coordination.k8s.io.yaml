# Written by "slipway catalogue". Do not edit it.
Lease:
  spec: {of: LeaseSpec}
LeaseSpec:
  acquireTime: {is: text, format: date-time}
  holderIdentity: {is: text}
  leaseDurationSeconds: {is: int32}
  leaseTransitions: {is: int32}
  preferredHolder: {is: text}
  renewTime: {is: text, format: date-time}
  strategy: {is: text}
