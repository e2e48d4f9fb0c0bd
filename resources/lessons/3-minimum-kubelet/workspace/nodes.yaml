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
    kubeletVersion: v1.34.2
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
    kubeletVersion: v1.34.2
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
    kubeletVersion: v1.34.2
---
apiVersion: v1
kind: Node
metadata:
  name: worker-0
  labels:
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: ""
status:
  nodeInfo:
    kubeletVersion: v1.34.2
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
    kubeletVersion: v1.34.2
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  labels:
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: ""
status:
  nodeInfo:
    kubeletVersion: v1.34.2
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3
  labels:
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: ""
status:
  nodeInfo:
    kubeletVersion: v1.34.2
---
apiVersion: v1
kind: Node
metadata:
  name: edge-0
  labels:
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: ""
    node-role.kubernetes.io/edge: ""
status:
  nodeInfo:
    kubeletVersion: v1.33.6
---
apiVersion: v1
kind: Node
metadata:
  name: edge-1
  labels:
    kubernetes.io/os: linux
    node-role.kubernetes.io/worker: ""
    node-role.kubernetes.io/edge: ""
status:
  nodeInfo:
    kubeletVersion: v1.33.6
