apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: edge
  labels:
    pools.operator.machineconfiguration.openshift.io/edge: ""
spec:
  paused: true
  machineConfigSelector:
    matchExpressions:
      - key: machineconfiguration.openshift.io/role
        operator: In
        values: [worker, edge]
  nodeSelector:
    matchLabels:
      node-role.kubernetes.io/edge: ""
