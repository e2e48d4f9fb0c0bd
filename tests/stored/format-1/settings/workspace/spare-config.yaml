apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata:
  name: 50-spare
  labels: {machineconfiguration.openshift.io/role: spare}
spec: {kernelArguments: [quiet]}
