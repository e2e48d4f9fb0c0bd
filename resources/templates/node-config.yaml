# Settings for all nodes. A change reboots them.
apiVersion: config.openshift.io/v1
kind: Node
metadata:
  name: cluster # no other name counts
spec:
  workerLatencyProfile: Default
