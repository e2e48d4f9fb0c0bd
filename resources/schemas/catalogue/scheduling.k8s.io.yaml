# Written by "slipway catalogue". Do not edit it.
PriorityClass:
  description: {is: text}
  globalDefault: {is: flag}
  preemptionPolicy: {is: text, values: [Never, PreemptLowerPriority]}
  value:
    - {in: 4.18-4.22, is: int32, required: true}
    - {in: 5.0+, is: int32}
