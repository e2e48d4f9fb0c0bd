# Written by "slipway catalogue". Do not edit it.
Profile:
  spec: {of: Profile.spec}
  status: {of: Profile.status}
Profile.config:
  debug: {is: flag}
  providerName: {is: text}
  tunedConfig: {of: Profile.tunedConfig}
  tunedProfile: {is: text, required: true}
  verbosity: {is: int}
Profile.profile:
  data: {is: text, required: true}
  name: {is: text, required: true, min: 1}
Profile.spec:
  config: {of: Profile.config, required: true}
  profile: {is: list, of: Profile.profile, items: {}}
Profile.status:
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
  observedGeneration: {in: 4.19+, is: int}
  tunedProfile: {is: text}
Profile.tunedConfig:
  reapply_sysctl: {is: flag}
Tuned:
  spec: {of: Tuned.spec}
  status:
    - {in: '4.18'}
    - {in: 4.19+, of: Tuned.status}
Tuned.match:
  label: {is: text, required: true}
  match: {is: list, items: {open: true}}
  type: {is: text, values: [node, pod]}
  value: {is: text}
Tuned.operand:
  debug: {is: flag}
  tunedConfig: {of: Profile.tunedConfig}
  verbosity: {is: int}
Tuned.recommend:
  machineConfigLabels: {entries: {is: text}}
  match: {is: list, of: Tuned.match, items: {}}
  operand: {of: Tuned.operand}
  priority: {is: int, required: true, min: 0}
  profile: {is: text, required: true, min: 1}
Tuned.spec:
  managementState: {is: text, pattern: '^(Managed|Unmanaged|Force|Removed)$'}
  profile: {is: list, of: Profile.profile, items: {}}
  recommend: {is: list, of: Tuned.recommend, items: {}}
Tuned.status:
  conditions: {is: list, of: metal3.io/Provisioning.conditions, items: {}}
