# Add "hostNetwork: true" to the pod's spec,
# and watch the Pods view.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: timetable
  namespace: quay-side
spec:
  selector:
    matchLabels:
      app: timetable
  template:
    metadata:
      labels:
        app: timetable
    spec:
      containers:
        - name: web
          image: registry.example.com/harbour/timetable:2.4
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
