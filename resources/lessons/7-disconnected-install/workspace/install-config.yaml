apiVersion: v1
baseDomain: example.com
metadata:
  name: island
controlPlane:
  name: master
  replicas: 3
compute:
  - name: worker
    replicas: 2
networking:
  machineNetwork:
    - cidr: 10.130.0.0/24
  clusterNetwork:
    - cidr: 10.128.0.0/14
      hostPrefix: 23
  serviceNetwork:
    - 172.30.0.0/16
platform:
  none: {}
