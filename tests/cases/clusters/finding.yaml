---
name: one-name-under-two-applications
about: Overlays of one name are one cluster.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [args.yaml]
  in/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  in/nodes/prod/kustomization.yaml: |
    resources: [../../base]
  in/nodes/stage/kustomization.yaml: |
    resources: [../../base]
  in/shop/prod/kustomization.yaml: |
    resources: [a.yaml]
  in/shop/prod/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a}
args: [clusters, in, -o, json]
exit: 0
expect:
  clusters: [{name: prod, foundBy: overlay, paths: [in/nodes/prod, in/shop/prod]}, {name: stage}]
---
name: one-name-on-one-base
about: Two variants of one base are never merged, whatever their folders are called.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [args.yaml]
  in/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  in/east/prod/kustomization.yaml: |
    resources: [../../base]
  in/west/prod/kustomization.yaml: |
    resources: [../../base]
args: [clusters, in, -o, json]
exit: 0
expect:
  clusters: [{name: east/prod}, {name: west/prod}]
---
name: broken-overlay-stays-apart
about: An overlay that does not build is still a cluster, and the other is judged.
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
    resources: [../base, missing.yaml]
args: [validate, in, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: kustomize-failed, file: in/stage/kustomization.yaml, line: 1, clusters: [stage]}]}
  clusters: [{name: prod, coverage: {objects: 1}}, {name: stage}]
---
name: cycle-without-a-top
about: Kustomizations that only include each other are reported.
source: model-labelled
files:
  in/a/kustomization.yaml: |
    resources: [../b]
  in/b/kustomization.yaml: |
    resources: [../a]
args: [validate, in, -o, json]
exit: 1
expect:
  findings: {$contains: [{rule: kustomize-failed}]}
---
name: named-overlay-is-alone
about: A PATH with a kustomization does not take on the kustomizations that it leaves out.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [args.yaml]
  in/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  in/kustomization.yaml: |
    resources: [a.yaml]
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a}
args: [convert, in, -o, json]
exit: 0
expect:
  objects: [{kind: ConfigMap}]
---
name: unknown-name
about: A name that no cluster has is wrong usage.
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
args: [render, in, --cluster-name, test]
exit: 2
---
name: install-config-goes-with-its-overlay
about: An installer's file counts for the overlay beside it, and for no other.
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
  in/prod/install-config.yaml: |
    apiVersion: v1
    metadata: {name: prod}
args: [validate, in, -o, json]
exit: {$any: [0, 1]}
expect:
  clusters: [{name: prod, coverage: {objects: 2}}, {name: stage, coverage: {objects: 1}}]
