---
name: kubelet-unknown-words
about: The two managers spell their policies in different cases.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: tuning}
    spec:
      machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
      kubeletConfig:
        cpuManagerPolicy: Static
        memoryManagerPolicy: static
        topologyManagerPolicy: single-numa
        kubeReserved: {storage: 1Gi}
        allowedUnsafeSysctls: [net.core.somaxconn, vm.max_map_count]
        evictionMinimumReclaim: {memory.free: 1Gi}
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $set:
    - {rule: kubelet-will-not-start, line: 7, message: {$regex: none or static}}
    - {rule: kubelet-will-not-start, line: 8, message: {$regex: None or Static}}
    - {rule: kubelet-will-not-start, line: 9, message: {$regex: single-numa-node}}
    - {rule: kubelet-will-not-start, line: 10, message: {$regex: ephemeral-storage}}
    - {rule: kubelet-will-not-start, line: 11, message: {$regex: max_map_count}}
    - {rule: kubelet-will-not-start, line: 12, message: {$regex: memory.free}}
---
name: kubelet-bad-amounts
about: The operator takes any number and any text here.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: tuning}
    spec:
      machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
      kubeletConfig:
        containerLogMaxFiles: 1
        containerLogMaxSize: 50MB
        evictionHard: {memory.available: 500MB, nodefs.available: 7.5%, nodefs.inodesFree: 5%, imagefs.available: 0%}
        imageMaximumGCAge: 1m
        evictionSoftGracePeriod: {memory.available: "90"}
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $set:
    - {rule: kubelet-will-not-start, line: 7, message: {$regex: 2 or more}}
    - {rule: kubelet-will-not-start, line: 8, message: {$regex: 50MB}}
    - {rule: kubelet-will-not-start, line: 9, message: {$regex: 500MB}}
    - {rule: kubelet-will-not-start, line: 10, message: {$regex: 2m0s}}
    - {rule: kubelet-will-not-start, line: 11, message: {$regex: grace period}}
---
name: kubelet-settings-that-clash
about: Each of these needs another setting.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: tuning}
    spec:
      machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
      kubeletConfig:
        serializeImagePulls: true
        maxParallelImagePulls: 5
        shutdownGracePeriodCriticalPods: 10s
        cpuManagerPolicyOptions: {full-pcpus-only: "true"}
        enforceNodeAllocatable: [pods, kube-reserved]
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $set:
    - {rule: kubelet-will-not-start, line: 8, message: {$regex: serializeImagePulls}}
    - {rule: kubelet-will-not-start, line: 9, message: {$regex: shutdownGracePeriod}}
    - {rule: kubelet-will-not-start, line: 10, message: {$regex: static}}
    - {rule: kubelet-will-not-start, line: 11, message: {$regex: kubeReservedCgroup}}
---
name: kubelet-that-starts
about: Reserved CPUs clear this release's own systemReservedCgroup.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: tuning}
    spec:
      machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
      kubeletConfig:
        cpuManagerPolicy: static
        cpuManagerPolicyOptions: {full-pcpus-only: "true"}
        reservedSystemCPUs: 0-1,32-33
        topologyManagerScope: pod
        maxParallelImagePulls: 5
        imageMaximumGCAge: 168h
        allowedUnsafeSysctls: ["kernel.msg*", net/core/somaxconn]
        evictionHard: {memory.available: 500Mi, nodefs.available: 7.5%, nodefs.inodesFree: 5%, imagefs.available: 0%}
args: [validate, in, --release, "4.22", -o, json]
exit: 0
expect:
  findings: []
---
name: monitoring-switch-in-quotes
about: The operator reads no text as a boolean.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: cluster-monitoring-config, namespace: openshift-monitoring}
    data:
      config.yaml: |
        enableUserWorkload: "true"
        telemeterClient: false
        alertmanagerMain:
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $set:
    - {rule: monitoring-config-invalid, message: {$regex: enableUserWorkload}}
    - {rule: monitoring-config-invalid, message: {$regex: telemeterClient}}
---
name: monitoring-typo-beside-a-variable
about: A relabelling's ${1} does not keep the keys from being checked.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: cluster-monitoring-config, namespace: openshift-monitoring}
    data:
      config.yaml: |
        prometheusK8s:
          retension: 7d
          remoteWrite:
          - url: https://metrics.example.com
            writeRelabelConfigs: [{targetLabel: a, replacement: "${1}"}]
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $set:
    - {rule: monitoring-config-invalid, message: {$regex: retention}}
---
name: monitoring-under-another-key
about: The operator looks only at config.yaml.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: cluster-monitoring-config, namespace: openshift-monitoring}
    data:
      config.yml: |
        enableUserWorkload: true
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $set:
    - {rule: monitoring-config-invalid, severity: warning, line: 5}
