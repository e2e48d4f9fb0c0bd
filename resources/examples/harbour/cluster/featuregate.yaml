# Harbour runs the Default feature set, so that it can upgrade.
# Choose another in the Gates view: only this text changes.
apiVersion: config.openshift.io/v1
kind: FeatureGate
metadata:
  name: cluster # the only name that counts
spec: {}
