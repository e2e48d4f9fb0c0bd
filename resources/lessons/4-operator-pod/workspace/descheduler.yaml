apiVersion: apps/v1
kind: Deployment
metadata:
  name: descheduler
  namespace: openshift-kube-descheduler-operator
spec:
  selector:
    matchLabels:
      name: descheduler-operator
  template:
    metadata:
      labels:
        name: descheduler-operator
    spec:
      nodeSelector:
        kubernetes.io/os: linux
      tolerations:
        - key: node-role.kubernetes.io/master
          operator: Exists
          effect: NoSchedule
      containers:
        - name: operator
          image: registry.example.com/descheduler:1.0
---
apiVersion: v1
kind: Namespace
metadata:
  name: openshift-kube-descheduler-operator
