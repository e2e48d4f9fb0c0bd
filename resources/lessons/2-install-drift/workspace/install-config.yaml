apiVersion: v1
baseDomain: example.com
metadata:
  name: lesson
controlPlane:
  name: master
  replicas: 3
compute:
  - name: worker
    replicas: 3
platform:
  none: {}
