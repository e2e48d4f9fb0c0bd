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
---
name: another-revision-is-unknown
about: The files at hand do not show what another revision of a source holds.
source: model-labelled
files:
  old/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: app, namespace: argocd}
    spec:
      project: default
      destination: {name: prod}
      source: {repoURL: 'https://git.example.com/site.git', path: machines, targetRevision: v1}
  old/machines/m.yaml: &same1 |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [a=1]}
  new/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: app, namespace: argocd}
    spec:
      project: default
      destination: {name: prod}
      source: {repoURL: 'https://git.example.com/site.git', path: machines, targetRevision: v2}
  new/machines/m.yaml: *same1
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown: [{reason: not-modelled, mayReachNodes: true}]
---
name: head-is-the-default-revision
about: Writing out the default revision is not unknown.
source: model-labelled
files:
  old/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: app, namespace: argocd}
    spec:
      project: default
      destination: {name: prod}
      source: {repoURL: 'https://git.example.com/site.git', path: machines}
  old/machines/m.yaml: &same1 |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [a=1]}
  new/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: app, namespace: argocd}
    spec:
      project: default
      destination: {name: prod}
      source: {repoURL: 'https://git.example.com/site.git', path: machines, targetRevision: HEAD}
  new/machines/m.yaml: *same1
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 0
expect:
  unknown: []
---
name: sync-policy-is-a-change
about: An edit of an Application that no cluster holds is a change, and reaches no node.
source: model-labelled
files:
  old/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: app, namespace: argocd}
    spec:
      project: default
      destination: {name: prod}
      source: {repoURL: 'https://git.example.com/site.git', path: machines}
  old/machines/m.yaml: &same1 |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [a=1]}
  new/app.yaml: |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: app, namespace: argocd}
    spec:
      project: default
      destination: {name: prod}
      source: {repoURL: 'https://git.example.com/site.git', path: machines}
      syncPolicy: {automated: {prune: true}}
  new/machines/m.yaml: *same1
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 0
expect:
  unknown: [{reason: unused, mayReachNodes: false}]
---
name: value-files-are-unknown
about: The chart is elsewhere, and the values that the Application names change here.
source: model-labelled
files:
  old/app.yaml: &same1 |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: nodes, namespace: argocd}
    spec:
      destination: {name: prod}
      sources:
      - {repoURL: "https://charts.example.com", chart: nodes, helm: {valueFiles: [$site/env/prod.yaml]}}
      - {repoURL: "https://git.example.com/site.git", ref: site}
  old/env/prod.yaml: |
    size: 1
  old/env/dev.yaml: &same2 |
    size: 3
  new/app.yaml: *same1
  new/env/prod.yaml: |
    size: 2
  new/env/dev.yaml: *same2
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown: [{reason: not-built, mayReachNodes: true}]
---
name: other-value-files-are-no-change
about: No Application names this file.
source: model-labelled
files:
  old/app.yaml: &same1 |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: nodes, namespace: argocd}
    spec:
      destination: {name: prod}
      sources:
      - {repoURL: "https://charts.example.com", chart: nodes, helm: {valueFiles: [$site/env/prod.yaml]}}
      - {repoURL: "https://git.example.com/site.git", ref: site}
  old/env/prod.yaml: &same2 |
    size: 1
  old/env/dev.yaml: |
    size: 3
  new/app.yaml: *same1
  new/env/prod.yaml: *same2
  new/env/dev.yaml: |
    size: 2
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 0
expect:
  unknown: []
---
name: folder-of-a-plugin-is-unknown
about: A plugin may deliver any file of its folder.
source: model-labelled
files:
  old/a.yaml: &same1 |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: app, namespace: argocd}
    spec:
      project: default
      destination: {name: prod}
      source: {repoURL: 'https://git.example.com/site.git', path: m, plugin: {name: vault}}
  old/b.yaml: &same2 |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: b, namespace: argocd}
    spec:
      project: default
      destination: {name: prod}
      source: {repoURL: 'https://git.example.com/site.git', path: c}
  old/c/c.yaml: &same3 |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: c, namespace: a}
    data: {k: "1"}
  old/m/kustomization.yaml: &same4 |
    resources: [m.yaml]
  old/m/m.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [a=1]}
  new/a.yaml: *same1
  new/b.yaml: *same2
  new/c/c.yaml: *same3
  new/m/kustomization.yaml: *same4
  new/m/m.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [b]}
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown: [{reason: unused, mayReachNodes: true}]
---
name: revision-set-by-a-json-patch-is-unknown
about: The Application is the same as written, and only the build shows its revision.
source: model-labelled
files:
  old/apps/app.yaml: &application |
    apiVersion: argoproj.io/v1alpha1
    kind: Application
    metadata: {name: app, namespace: argocd}
    spec:
      project: default
      destination: {name: prod}
      source: {repoURL: 'https://git.example.com/site.git', path: machines, targetRevision: v2}
  old/apps/kustomization.yaml: |
    resources: [app.yaml]
    patches:
    - target: {kind: Application}
      patch: '- {op: replace, path: /spec/source/targetRevision, value: v1}'
  old/machines/m.yaml: &config |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-a, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {kernelArguments: [a=1]}
  new/apps/app.yaml: *application
  new/apps/kustomization.yaml: "resources: [app.yaml]\n"
  new/machines/m.yaml: *config
args: [diff, old, new, --fail-on, reboot, -o, json]
exit: 1
expect:
  unknown: [{reason: not-modelled, mayReachNodes: true}]
