# As from "oc get nodes -o yaml". Nodes are never exported.
apiVersion: v1
kind: Node
metadata:
  name: master-0
  labels:
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: north
    node-role.kubernetes.io/master: ""
    node-role.kubernetes.io/control-plane: ""
spec:
  taints:
    - key: node-role.kubernetes.io/master
      effect: NoSchedule
status:
  nodeInfo:
    kubeletVersion: v1.34.4
---
apiVersion: v1
kind: Node
metadata:
  name: master-1
  labels:
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: south
    node-role.kubernetes.io/master: ""
    node-role.kubernetes.io/control-plane: ""
spec:
  taints:
    - key: node-role.kubernetes.io/master
      effect: NoSchedule
status:
  nodeInfo:
    kubeletVersion: v1.34.4
---
apiVersion: v1
kind: Node
metadata:
  name: master-2
  labels:
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: west
    node-role.kubernetes.io/master: ""
    node-role.kubernetes.io/control-plane: ""
spec:
  taints:
    - key: node-role.kubernetes.io/master
      effect: NoSchedule
status:
  nodeInfo:
    kubeletVersion: v1.34.4
---
apiVersion: v1
kind: Node
metadata:
  name: worker-0
  labels:
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: north
    node-role.kubernetes.io/worker: ""
status:
  nodeInfo:
    kubeletVersion: v1.34.4
---
apiVersion: v1
kind: Node
metadata:
  name: worker-1
  labels:
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: south
    node-role.kubernetes.io/worker: ""
status:
  nodeInfo:
    kubeletVersion: v1.34.4
---
apiVersion: v1
kind: Node
metadata:
  name: worker-2
  labels:
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: west
    node-role.kubernetes.io/worker: ""
status:
  nodeInfo:
    kubeletVersion: v1.34.4
---
apiVersion: v1
kind: Node
metadata:
  name: worker-3
  labels:
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: north
    node-role.kubernetes.io/worker: ""
status:
  nodeInfo:
    kubeletVersion: v1.34.4
---
apiVersion: v1
kind: Node
metadata:
  name: worker-4
  labels:
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: south
    node-role.kubernetes.io/worker: ""
status:
  nodeInfo:
    kubeletVersion: v1.34.4
---
apiVersion: v1
kind: Node
metadata:
  name: worker-5
  labels:
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: west
    node-role.kubernetes.io/worker: ""
status:
  nodeInfo:
    kubeletVersion: v1.34.4
---
apiVersion: v1
kind: Node
metadata:
  name: infra-0
  labels:
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: north
    node-role.kubernetes.io/worker: ""
    node-role.kubernetes.io/infra: ""
status:
  nodeInfo:
    kubeletVersion: v1.34.1
---
apiVersion: v1
kind: Node
metadata:
  name: infra-1
  labels:
    kubernetes.io/os: linux
    topology.kubernetes.io/zone: south
    node-role.kubernetes.io/worker: ""
    node-role.kubernetes.io/infra: ""
status:
  nodeInfo:
    kubeletVersion: v1.34.1
