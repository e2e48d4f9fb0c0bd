---
name: only-names-are-checked
about: A file that no cluster uses has its field names checked, and no value or selector.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [args.yaml]
  in/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  in/prod/kustomization.yaml: |
    resources: [../base]
  in/stage/kustomization.yaml: |
    resources: [../base]
  in/spare/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-spare, labels: {machineconfiguration.openshift.io/role: none}}
    spec: {kernelArgs: [one]}
  in/spare/b.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-b, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: 7}
args: [validate, in, -o, json]
exit: 1
expect:
  findings: [{rule: schema-unknown-field, file: in/spare/a.yaml, clusters: {$absent: true}}]
  coverage: {unchecked: [{reason: unused, count: 2, file: in/spare/a.yaml}]}
---
name: loose-change-is-unknown
about: Someone may apply a loose MachineConfig by hand.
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
  new/prod/kustomization.yaml: |
    resources: [../base]
  new/stage/kustomization.yaml: |
    resources: [../base]
  old/spare/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-x, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [a]}
  new/spare/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-x, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [b]}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown: [{reason: unused, file: new/spare/a.yaml}]
  findings: [{rule: change-unknown}]
---
name: unlisted-change-passes
about: A file that its kustomization leaves out reaches no cluster.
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
  new/prod/kustomization.yaml: |
    resources: [../base]
  new/stage/kustomization.yaml: |
    resources: [../base]
  old/base/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-x, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [a]}
  new/base/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-x, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [b]}
  new/spare/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 0
expect:
  unknown: []
