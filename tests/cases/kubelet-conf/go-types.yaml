---
name: null-duration
about: Null is no duration.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: site}
    spec:
      machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
      kubeletConfig: {syncFrequency: null}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 1
expect:
  findings: {$contains: [{rule: kubeletconfig-invalid}]}
---
name: null-duration-pointer
about: Null leaves a duration that is a pointer unset.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: site}
    spec:
      machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
      kubeletConfig: {cpuCFSQuotaPeriod: null}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
---
name: buffer-size-stays
about: The merge does not copy a plain quantity.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: site}
    spec:
      machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
      kubeletConfig: {logging: {options: {text: {infoBufferSize: 2Mi}}}}
args: [cat, in, --pool, worker, --path, /etc/kubernetes/kubelet.conf, --release, "4.22"]
exit: 0
stdout:
  $regex: 'text:\n +infoBufferSize: "0"'
---
name: buffer-size-warning
about: The user is told that the quantity has no effect.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: site}
    spec:
      machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
      kubeletConfig: {logging: {options: {text: {infoBufferSize: 2Mi}}}}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 0
expect:
  findings: {$contains: [{rule: kubeletconfig-ignored-value}]}
---
name: taint-time
about: The time of a taint is written in UTC, in whole seconds.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: site}
    spec:
      machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
      kubeletConfig: {registerWithTaints: [{key: a, effect: NoExecute, timeAdded: "2026-03-04T05:06:07.9+02:00"}]}
args: [cat, in, --pool, worker, --path, /etc/kubernetes/kubelet.conf, --release, "4.22"]
exit: 0
stdout:
  $regex: 'timeAdded: "2026-03-04T03:06:07Z"'
---
name: taint-time-invalid
about: A date alone is no time.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata: {name: site}
    spec:
      machineConfigPoolSelector: {matchLabels: {pools.operator.machineconfiguration.openshift.io/worker: ""}}
      kubeletConfig: {registerWithTaints: [{key: a, effect: NoExecute, timeAdded: "2026-03-04"}]}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 1
expect:
  findings: {$contains: [{rule: kubeletconfig-invalid}]}
