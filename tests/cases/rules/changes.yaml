---
name: disruption-not-allowed
about: A kernel argument reboots the pool, which the caller forbade.
source: model-labelled
files:
  old/config.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-site
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      kernelArguments: [quiet]
  new/config.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-site
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      kernelArguments: [quiet, nosmt]
args: [diff, old, new, --release, "4.20", --fail-on, reboot, -o, json]
exit: 1
expect: {findings: {$contains: [{rule: disruption-not-allowed, severity: error}]}}
---
name: upgrade-removed-api
about: Kubernetes 1.32 no longer serves this version of flow control.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: flowcontrol.apiserver.k8s.io/v1beta3
    kind: FlowSchema
    metadata:
      name: batch
    spec:
      priorityLevelConfiguration: {name: workload-low}
args: [upgrade, in, --release, "4.18", --to, "4.19", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: upgrade-removed-api, severity: error, object: FlowSchema/batch}]}}
---
name: export-write-failed
about: The output folder would lie below a file.
source: model-labelled
files:
  in/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data: {colour: red}
  taken: |
    a file
args: [export, in, --release, "4.20", --for, cluster, --out, taken/out, -o, json]
exit: 1
expect: {findings: {$contains: [{rule: export-write-failed, severity: error}]}}
