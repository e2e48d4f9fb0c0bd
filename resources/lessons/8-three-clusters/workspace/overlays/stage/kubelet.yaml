apiVersion: machineconfiguration.openshift.io/v1
kind: KubeletConfig
metadata:
  name: workers
spec:
  kubeletConfig:
    containerLogMaxSize: 100Mi
