# KubeletConfigs do not add up: this one
# puts infra nodes back at 250 pods.
apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: infra-logs
spec:
  machineConfigPoolSelector:
    matchLabels:
      pools.operator.machineconfiguration.openshift.io/infra: ""
  kubeletConfig:
    containerLogMaxSize: 100Mi
    containerLogMaxFiles: 10
