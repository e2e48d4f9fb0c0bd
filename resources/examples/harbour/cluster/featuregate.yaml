# Choose a feature set in the Gates view.
# Only the text below changes.
apiVersion: config.openshift.io/v1
kind: FeatureGate
metadata:
  name: cluster # no other name counts
spec: {}
