# Written by "slipway catalogue". Do not edit it.
RangeAllocation:
  data: {is: text}
  range: {is: text}
