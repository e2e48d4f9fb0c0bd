---
name: pool-selects-nothing
about: No MachineConfig has the role that the pool asks for.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      machineConfigSelector:
        matchLabels: {machineconfiguration.openshift.io/role: nobody}
args: [render, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: pool-selects-nothing, severity: error, object: MachineConfigPool/infra}]}}
---
name: pool-without-worker
about: A custom pool inherits nothing unless it selects the role worker.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      machineConfigSelector:
        matchLabels: {machineconfiguration.openshift.io/role: infra}
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: [{rule: pool-without-worker, severity: error, object: MachineConfigPool/infra}]}
---
name: pool-source-missing
about: The pool records a source that the folder lacks.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: worker
    spec:
      machineConfigSelector:
        matchLabels: {machineconfiguration.openshift.io/role: worker}
      configuration:
        source: [{name: 50-elsewhere}]
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: pool-source-missing, severity: warning, object: MachineConfigPool/worker}]}}
---
name: profile-no-pool
about: No pool has the nodes that the profile selects.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: performance.openshift.io/v2
    kind: PerformanceProfile
    metadata:
      name: fast
    spec:
      nodeSelector: {node-role.kubernetes.io/nobody: ""}
      cpu: {reserved: 0-1, isolated: 2-7}
args: [render, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: profile-no-pool, severity: error, object: PerformanceProfile/fast}]}}
---
name: render-not-exact
about: An image that is built on the cluster is not modelled.
source: model-labelled
use: {in: small-dump}
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineOSConfig
    metadata:
      name: worker
    spec:
      machineConfigPool: {name: worker}
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: render-not-exact, severity: warning}]}}
