apiVersion: v1
kind: Namespace
metadata:
  name: tickets
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tickets
  namespace: tickets
spec:
  replicas: 1
  selector:
    matchLabels:
      app: tickets
  template:
    metadata:
      labels:
        app: tickets
    spec:
      containers:
        - name: web
          image: registry.example.com/ferries/tickets:3.1
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
