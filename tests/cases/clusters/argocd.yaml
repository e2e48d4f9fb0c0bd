---
name: plain-folder-and-namespace
about: A plain source is not read in depth, and its objects get the destination's namespace.
source: model-labelled
files:
  in/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: a}
    spec:
      source: {path: shop, directory: {exclude: "{b,c}.yaml"}}
      destination: {name: east, namespace: shop}
  in/shop/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a}
  in/shop/b.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: b}
  in/shop/deep/d.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: d}
args: [convert, in, -o, json]
exit: 0
expect:
  objects: [{metadata: {name: a, namespace: shop}}]
---
name: kustomize-options
about: An Application's own edits run on what the kustomization builds.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [args.yaml]
  in/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  in/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: a}
    spec:
      source: {path: base, kustomize: {nameSuffix: -east}}
      destination: {name: east}
args: [convert, in, -o, json]
exit: 0
expect:
  objects: [{metadata: {name: 50-args-east}}]
---
name: remote-source
about: A source that is not here is named, and not covered.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [args.yaml]
  in/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  in/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: a}
    spec:
      source: {path: base}
      destination: {name: east}
    ---
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: b}
    spec:
      source: {path: dev}
      destination: {name: east}
args: [validate, in, -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: application-not-built, object: Application/b, line: 12}]}
  coverage: {unchecked: {$contains: [{reason: not-built, object: Application/b}]}}
---
name: remote-revision-is-unknown
about: Another revision of a remote source could hold anything.
source: model-labelled
files:
  old/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: a}
    spec:
      source: {path: nodes, targetRevision: v1}
      destination: {name: east}
  new/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: a}
    spec:
      source: {path: nodes, targetRevision: v2}
      destination: {name: east}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown: [{reason: not-built}]
---
name: argo-on-each-cluster
about: Where each cluster runs its own Argo CD, the folders tell them apart.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [args.yaml]
  in/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  in/overlays/a/kustomization.yaml: |
    resources: [../../base]
  in/overlays/b/kustomization.yaml: |
    resources: [../../base]
  in/roots/prod/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: nodes}
    spec:
      source: {path: overlays/a}
      destination: {server: "https://kubernetes.default.svc"}
  in/roots/stage/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: nodes}
    spec:
      source: {path: overlays/b}
      destination: {server: "https://kubernetes.default.svc"}
args: [clusters, in, -o, json]
exit: 0
expect:
  clusters: [{name: prod, foundBy: application}, {name: stage}]
---
name: application-of-applications
about: Applications that an Application delivers are followed, also in a circle.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [args.yaml]
  in/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  in/apps/root.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: root}
    spec:
      source: {path: apps}
      destination: {server: "https://kubernetes.default.svc"}
  in/apps/nodes.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: nodes}
    spec:
      source: {path: base}
      destination: {server: "https://kubernetes.default.svc"}
args: [validate, in, -o, json]
exit: 0
expect:
  findings: {$none: [{rule: duplicate-object}]}
  coverage: {objects: 3}
---
name: set-from-a-list
about: A list generator fills the template for each element.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [args.yaml]
  in/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  in/a/kustomization.yaml: |
    resources: [../base]
  in/b/kustomization.yaml: |
    resources: [../base]
  in/set.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: all}
    spec:
      generators: [{list: {elements: [{to: east, dir: a}, {to: west, dir: b}]}}]
      template:
        metadata: {name: one}
        spec:
          source: {path: "{{dir}}"}
          destination: {name: "{{ .to }}"}
args: [clusters, in, -o, json]
exit: 0
expect:
  clusters: [{name: east, paths: [in/a]}, {name: west, paths: [in/b]}]
---
name: set-from-git
about: A git generator takes the folders that match, less those that it excludes.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [args.yaml]
  in/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  in/sites/a/kustomization.yaml: |
    resources: [../../base]
  in/sites/b/kustomization.yaml: |
    resources: [../../base]
  in/sites/c/kustomization.yaml: |
    resources: [../../base]
  in/set.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: all}
    spec:
      generators: [{git: {directories: [{path: sites/c, exclude: true}, {path: "sites/*"}]}}]
      template:
        metadata: {name: one}
        spec:
          source: {path: "{{path}}"}
          destination: {name: "site-{{path.basename}}"}
args: [clusters, in, -o, json]
exit: 0
expect:
  clusters: [{name: site-a, paths: [in/sites/a]}, {name: site-b}]
---
name: set-from-a-matrix
about: A matrix combines every element of one generator with every one of the other.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [args.yaml]
  in/base/args.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-args, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [one]}
  in/x/a/kustomization.yaml: |
    resources: [../../base]
  in/x/b/kustomization.yaml: |
    resources: [../../base]
  in/y/a/m.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a}
  in/y/b/m.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a}
  in/set.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: ApplicationSet
    metadata: {name: all}
    spec:
      generators: [{matrix: {generators: [{list: {elements: [{to: a}, {to: b}]}}, {list: {elements: [{dir: x}, {dir: "y"}]}}]}}]
      template:
        metadata: {name: one}
        spec:
          source: {path: "{{dir}}/{{to}}"}
          destination: {name: "{{to}}"}
args: [clusters, in, -o, json]
exit: 0
expect:
  clusters: [{name: a, paths: [in/x/a, in/y/a]}, {name: b, paths: [in/x/b, in/y/b]}]
