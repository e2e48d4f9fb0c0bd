apiVersion: apps/v1
kind: Deployment
metadata:
  name: vpa-operator
  namespace: openshift-vertical-pod-autoscaler
spec:
  selector:
    matchLabels:
      k8s-app: vertical-pod-autoscaler-operator
  template:
    metadata:
      labels:
        k8s-app: vertical-pod-autoscaler-operator
    spec:
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
        - key: node-role.kubernetes.io/master
          operator: Exists
          effect: NoSchedule
      containers:
        - name: operator
          image: registry.example.com/vpa-operator:1.0
---
apiVersion: v1
kind: Namespace
metadata:
  name: openshift-vertical-pod-autoscaler
