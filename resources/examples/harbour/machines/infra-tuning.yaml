# Routers hold many connections.
apiVersion: machineconfiguration.openshift.io/v1
kind: MachineConfig
metadata:
  name: 60-infra-tuning
  labels:
    machineconfiguration.openshift.io/role: infra
spec:
  kernelArguments:
    - transparent_hugepage=madvise
  config:
    ignition:
      version: 3.4.0
    storage:
      files:
        - path: /etc/sysctl.d/90-routers.conf
          mode: 0644
          overwrite: true
          contents:
            source: data:,net.core.somaxconn%20%3D%2016384%0Anet.netfilter.nf_conntrack_max%20%3D%201048576%0A
