apiVersion: v1
kind: Node
metadata:
  name: from-the-dump
  labels: {node-role.kubernetes.io/worker: "", adjusted: "yes"}
status:
  nodeInfo: {kubeletVersion: v1.33.5}
