apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfigPool
metadata:
  name: custom
  labels:
    # KubeletConfigs pick pools by this label.
    pools.operator.machineconfiguration.openshift.io/custom: ""
spec:
  machineConfigSelector:
    matchExpressions:
      # Without worker, these nodes would have no kubelet.
      - key: machineconfiguration.openshift.io/role
        operator: In
        values: [worker, custom]
  nodeSelector:
    matchLabels:
      node-role.kubernetes.io/custom: ""
  maxUnavailable: 1
