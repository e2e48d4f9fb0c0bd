apiVersion: v1
kind: Node
metadata:
  name: master-0
  labels:
    kubernetes.io/os: linux
    node-role.kubernetes.io/master: ""
    node-role.kubernetes.io/control-plane: ""
spec:
  taints:
    - key: node-role.kubernetes.io/master
      effect: NoSchedule
status:
  nodeInfo:
    kubeletVersion: v1.36.1
---
apiVersion: v1
kind: Node
metadata:
  name: master-1
  labels:
    kubernetes.io/os: linux
    node-role.kubernetes.io/master: ""
    node-role.kubernetes.io/control-plane: ""
spec:
  taints:
    - key: node-role.kubernetes.io/master
      effect: NoSchedule
status:
  nodeInfo:
    kubeletVersion: v1.36.1
---
apiVersion: v1
kind: Node
metadata:
  name: master-2
  labels:
    kubernetes.io/os: linux
    node-role.kubernetes.io/master: ""
    node-role.kubernetes.io/control-plane: ""
spec:
  taints:
    - key: node-role.kubernetes.io/master
      effect: NoSchedule
status:
  nodeInfo:
    kubeletVersion: v1.36.1
