apiVersion: v1
kind: Node
metadata:
  name: worker-0
  labels:
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: ""
status:
  nodeInfo:
    kubeletVersion: v1.36.1
---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  labels:
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: ""
status:
  nodeInfo:
    kubeletVersion: v1.36.1
