# As from "oc get nodes -o yaml". No overlay lists them: slipway.yaml does.
apiVersion: v1
kind: Node
metadata:
  name: island-master-0
  labels: {kubernetes.io/os: linux, node-role.kubernetes.io/master: ""}
status:
  nodeInfo: {kubeletVersion: v1.33.6}
---
apiVersion: v1
kind: Node
metadata:
  name: island-master-1
  labels: {kubernetes.io/os: linux, node-role.kubernetes.io/master: ""}
status:
  nodeInfo: {kubeletVersion: v1.33.6}
---
apiVersion: v1
kind: Node
metadata:
  name: island-master-2
  labels: {kubernetes.io/os: linux, node-role.kubernetes.io/master: ""}
status:
  nodeInfo: {kubeletVersion: v1.33.6}
---
apiVersion: v1
kind: Node
metadata:
  name: island-worker-0
  labels: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}
status:
  nodeInfo: {kubeletVersion: v1.33.6}
---
apiVersion: v1
kind: Node
metadata:
  name: island-worker-1
  labels: {kubernetes.io/os: linux, node-role.kubernetes.io/worker: ""}
status:
  nodeInfo: {kubeletVersion: v1.33.6}
