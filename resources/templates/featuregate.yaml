# Choose a set or force a gate in the Gates view.
apiVersion: config.openshift.io/v1
kind: FeatureGate
metadata:
  name: cluster # no other name counts
spec: {}
