# Change maxPods, and only stage reboots:
# the other two overlays patch it.
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: workers
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/worker: ""
  kubeletConfig:
    maxPods: 300
    imageGCHighThresholdPercent: 82
