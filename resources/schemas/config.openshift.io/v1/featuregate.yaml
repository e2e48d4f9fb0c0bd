about: Chooses the cluster's feature set. It must be named cluster.

fields:
  spec: {is: object, required: true, checks: [feature-set-stays]}
  spec.customNoUpgrade: {is: object, nullable: true}
  spec.customNoUpgrade.disabled: {is: list}
  spec.customNoUpgrade.disabled[]: {is: text, pattern: gate-name}
  spec.customNoUpgrade.enabled: {is: list}
  spec.customNoUpgrade.enabled[]: {is: text, pattern: gate-name}
  spec.featureSet:
    is: text
    values: [CustomNoUpgrade, DevPreviewNoUpgrade, TechPreviewNoUpgrade, ""]
    checks: [custom-stays, tech-preview-stays, dev-preview-stays]
  status: {is: object}
  status.conditions: {is: list, unique: [type]}
  status.conditions[]: {is: object}
  status.conditions[].lastTransitionTime: {is: text, required: true, format: date-time}
  status.conditions[].message: {is: text, required: true, max: 32768}
  status.conditions[].observedGeneration: {is: int, min: 0}
  status.conditions[].reason: {is: text, required: true, min: 1, max: 1024, pattern: condition-reason}
  status.conditions[].status: {is: text, required: true, values: ["True", "False", Unknown]}
  status.conditions[].type: {is: text, required: true, max: 316, pattern: condition-type}
  status.featureGates: {is: list, unique: [version]}
  status.featureGates[]: {is: object}
  status.featureGates[].disabled: {is: list}
  status.featureGates[].disabled[]: {is: object}
  status.featureGates[].disabled[].name: {is: text, required: true, pattern: gate-name}
  status.featureGates[].enabled: {like: "status.featureGates[].disabled"}
  status.featureGates[].version: {is: text, required: true}

changes:
  - in: ["4.22+"]
    fields:
      spec.featureSet: {values: [OKD], checks: [okd-stays]}

help:
  featureSet: Empty means Default. A cluster on a NoUpgrade set can never leave it or take a minor upgrade.
  customNoUpgrade: Gates to force on or off. They count only with the set CustomNoUpgrade.
  customNoUpgrade.enabled: Gates to force on, by name.
  customNoUpgrade.disabled: Gates to force off, by name.
