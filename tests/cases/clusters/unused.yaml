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
---
name: local-file-of-loose-butane-is-unknown
about: Someone may apply what Butane makes of a loose file, and that holds its local files.
source: model-labelled
files:
  old/base/kustomization.yaml: &same1 |
    resources: [m.yaml]
  old/base/m.yaml: &same2 |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [a=1]}
  old/prod/kustomization.yaml: &same3 |
    resources: [../base]
  old/stage/kustomization.yaml: *same3
  old/loose/a.bu: &same4 |
    variant: openshift
    version: 4.18.0
    metadata: {name: 50-motd, labels: {machineconfiguration.openshift.io/role: worker}}
    storage: {files: [{path: /etc/motd, contents: {local: motd.txt}}]}
  old/loose/motd.txt: |
    one
  new/base/kustomization.yaml: *same1
  new/base/m.yaml: *same2
  new/prod/kustomization.yaml: *same3
  new/stage/kustomization.yaml: *same3
  new/loose/a.bu: *same4
  new/loose/motd.txt: |
    two
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown: [{reason: unused, mayReachNodes: true}]
---
name: comment-in-loose-butane-is-no-change
about: A comment changes nothing of what Butane makes.
source: model-labelled
files:
  old/base/kustomization.yaml: &same1 |
    resources: [m.yaml]
  old/base/m.yaml: &same2 |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [a=1]}
  old/prod/kustomization.yaml: &same3 |
    resources: [../base]
  old/stage/kustomization.yaml: *same3
  old/loose/a.bu: |
    variant: openshift
    version: 4.18.0
    metadata: {name: 50-motd, labels: {machineconfiguration.openshift.io/role: worker}}
    storage: {files: [{path: /etc/motd, contents: {local: motd.txt}}]}
  old/loose/motd.txt: &same4 |
    one
  new/base/kustomization.yaml: *same1
  new/base/m.yaml: *same2
  new/prod/kustomization.yaml: *same3
  new/stage/kustomization.yaml: *same3
  new/loose/a.bu: |
    # A greeting
    variant: openshift
    version: 4.18.0
    metadata: {name: 50-motd, labels: {machineconfiguration.openshift.io/role: worker}}
    storage: {files: [{path: /etc/motd, contents: {local: motd.txt}}]}
  new/loose/motd.txt: *same4
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 0
expect:
  unknown: []
---
name: keys-of-butane-and-install-config-are-checked
about: In these unused files too, the names of the fields are checked and their values are not.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [m.yaml]
  in/base/m.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [a=1]}
  in/prod/kustomization.yaml: &same1 |
    resources: [../base]
  in/stage/kustomization.yaml: *same1
  in/install/install-config.yaml: |
    apiVersion: v1
    metadata: {name: lab}
    baseDomian: example.com
    networking: {machineNetwork: [{cidr: LATER}]}
  in/loose/a.bu: |
    variant: openshift
    version: 4.18.0
    metadata: {name: 50-motd, labels: {machineconfiguration.openshift.io/role: worker}}
    storage: {filez: []}
args: [validate, in, -o, json]
exit: {$any: [0, 1]}
expect:
  findings: {$set: [{file: in/install/install-config.yaml, field: baseDomian}, {rule: butane-unknown-key}]}
