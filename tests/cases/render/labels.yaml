---
name: no-labels
about: A selected config without labels stops its pool, and only that one.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: edge}
    spec:
      machineConfigSelector:
        matchExpressions: [{key: machineconfiguration.openshift.io/role, operator: NotIn, values: [master]}]
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 99-site}
    spec: {kernelArguments: [quiet]}
args: [render, in, -o, json, --release, "4.22"]
exit: 1
expect:
  findings: {$contains: [{rule: machineconfig-no-labels, severity: error}]}
  pools:
    - {name: edge, renderedName: {$absent: true}}
    - {renderedName: {$regex: ^rendered-}}
    - {renderedName: {$regex: ^rendered-}}
---
name: empty-labels-in-cluster
about: The API server does not store empty labels.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: edge}
    spec:
      machineConfigSelector:
        matchExpressions: [{key: machineconfiguration.openshift.io/role, operator: NotIn, values: [master]}]
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 99-site, labels: {}}
    spec: {kernelArguments: [quiet]}
args: [render, in, -o, json, --release, "4.22"]
exit: 1
expect:
  findings: {$contains: [{rule: machineconfig-no-labels, severity: error}]}
---
name: empty-labels-at-install
about: Bootstrap takes empty labels for labels.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: edge}
    spec:
      machineConfigSelector:
        matchExpressions: [{key: machineconfiguration.openshift.io/role, operator: NotIn, values: [master]}]
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 99-site, labels: {}}
    spec: {kernelArguments: [quiet]}
args: [render, in, --mode, bootstrap, -o, json, --release, "4.22"]
exit: 0
expect:
  pools: {$contains: [{name: edge, renderedName: {$regex: ^rendered-}}]}
