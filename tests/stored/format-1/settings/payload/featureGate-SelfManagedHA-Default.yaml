apiVersion: config.openshift.io/v1
kind: FeatureGate
metadata:
  name: cluster
  annotations:
    include.release.openshift.io/self-managed-high-availability: false-except-for-the-config-operator
    release.openshift.io/feature-set: Default
spec: {}
status:
  featureGates:
    - version: ""
      enabled: [{name: PayloadGate}, {name: RemovedGate}]
