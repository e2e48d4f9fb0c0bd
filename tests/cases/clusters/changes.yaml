---
name: base-taken-on
about: A base that nothing included before is an addition, not a cluster that was there.
source: model-labelled
files:
  old/base/kustomization.yaml: |
    resources: [args.yaml]
  old/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  new/base/kustomization.yaml: |
    resources: [args.yaml]
  new/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  old/prod/kustomization.yaml: |
    resources: []
  new/prod/kustomization.yaml: |
    resources: [../base]
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  objects: [{object: MachineConfig/50-args, change: added}]
---
name: new-cluster-passes
about: A new cluster has no nodes to reboot.
source: model-labelled
files:
  old/base/kustomization.yaml: |
    resources: [args.yaml]
  old/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  old/prod/kustomization.yaml: |
    resources: [../base]
  new/base/kustomization.yaml: |
    resources: [args.yaml]
  new/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  new/prod/kustomization.yaml: |
    resources: [../base]
  new/stage/kustomization.yaml: |
    resources: [../base]
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 0
expect:
  clusters: [{name: prod, presence: both, objects: []}, {name: stage, presence: added, objects: [{change: added}]}]
---
name: rename-hides-no-reboot
about: A new name does not carry a reboot past the guard.
source: model-labelled
files:
  old/base/kustomization.yaml: |
    resources: [args.yaml]
  old/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  old/prod/kustomization.yaml: |
    resources: [../base]
  old/stage/kustomization.yaml: |
    resources: [../base]
  new/base/kustomization.yaml: |
    resources: [args.yaml]
  new/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  new/stage/kustomization.yaml: |
    resources: [../base]
  new/live/kustomization.yaml: |
    resources: [args.yaml]
  new/live/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [two]}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: change-unknown, clusters: [live]}]}
---
name: alike-in-one-row
about: The report has one row for the clusters that fare alike.
source: model-labelled
files:
  old/base/kustomization.yaml: |
    resources: [args.yaml]
  old/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  old/a/kustomization.yaml: |
    resources: [../base]
  old/b/kustomization.yaml: |
    resources: [../base]
  new/base/kustomization.yaml: |
    resources: [args.yaml]
  new/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [two]}
  new/a/kustomization.yaml: |
    resources: [../base]
  new/b/kustomization.yaml: |
    resources: [../base]
  old/c/kustomization.yaml: |
    resources: [args.yaml]
  old/c/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [own]}
  new/c/kustomization.yaml: |
    resources: [args.yaml]
  new/c/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [own]}
args: [diff, old, new, -o, markdown]
exit: 0
stdout: {$regex: '(?s)Nodes reboot in a and b.*\| `a, b` \|[^\n]*reboot[^\n]*\n\| `c` \|[^\n]*Left alone'}
