# Written by "slipway catalogue". Do not edit it.
Overhead:
  podFixed: {entries: {is: quantity}}
RuntimeClass:
  handler: {is: text, required: true}
  overhead: {of: Overhead}
  scheduling: {of: Scheduling}
Scheduling:
  nodeSelector: {atomic: true, entries: {is: text}}
  tolerations: {is: list, of: core/Toleration, items: {}}
