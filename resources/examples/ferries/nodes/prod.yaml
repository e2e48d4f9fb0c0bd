# As from "oc get nodes -o yaml". No overlay lists them: slipway.yaml does.
apiVersion: v1
kind: Node
metadata:
  name: prod-master-0
  labels: {kubernetes.io/os: linux, node-role.kubernetes.io/master: ""}
status:
  nodeInfo: {kubeletVersion: v1.34.4}
---
apiVersion: v1
kind: Node
metadata:
  name: prod-master-1
  labels: {kubernetes.io/os: linux, node-role.kubernetes.io/master: ""}
status:
  nodeInfo: {kubeletVersion: v1.34.4}
---
apiVersion: v1
kind: Node
metadata:
  name: prod-master-2
  labels: {kubernetes.io/os: linux, node-role.kubernetes.io/master: ""}
status:
  nodeInfo: {kubeletVersion: v1.34.4}
---
apiVersion: v1
kind: Node
metadata:
  name: prod-worker-0
  labels: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}
status:
  nodeInfo: {kubeletVersion: v1.34.4}
---
apiVersion: v1
kind: Node
metadata:
  name: prod-worker-1
  labels: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}
status:
  nodeInfo: {kubeletVersion: v1.34.4}
---
apiVersion: v1
kind: Node
metadata:
  name: prod-worker-2
  labels: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}
status:
  nodeInfo: {kubeletVersion: v1.34.4}
---
apiVersion: v1
kind: Node
metadata:
  name: prod-worker-3
  labels: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}
status:
  nodeInfo: {kubeletVersion: v1.34.4}
