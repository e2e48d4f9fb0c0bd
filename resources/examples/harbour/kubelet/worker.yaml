# Workers are large, and run many small pods.
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: dense-workers
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    maxPods: 400
    imageGCHighThresholdPercent: 82
    systemReserved:
      cpu: "1"
      memory: 4Gi
