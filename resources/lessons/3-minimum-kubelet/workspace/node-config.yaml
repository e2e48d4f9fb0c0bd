apiVersion: config.openshift.io/v1
kind: Node
metadata:
  name: cluster
spec: {}
