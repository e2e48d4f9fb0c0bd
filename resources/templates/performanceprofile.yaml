# It stands for a KubeletConfig and a MachineConfig.
apiVersion: performance.openshift.io/v2
kind: PerformanceProfile
metadata:
  name: worker-tuning
spec:
  cpu:
    reserved: "0-1"
    isolated: "2-7"
  nodeSelector:
    node-role.kubernetes.io/worker: ""
  machineConfigPoolSelector:
    pools.operator.machineconfiguration.openshift.io/worker: ""
