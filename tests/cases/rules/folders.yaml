---
name: kustomize-not-built
about: A remote base needs a download.
source: model-labelled
files:
  in/kustomization.yaml: |
    apiVersion: kustomize.config.k8s.io/v1beta1
    kind: Kustomization
    resources: [settings.yaml, "https://git.example.invalid/site//base?ref=v1"]
  in/settings.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data: {colour: red}
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: kustomize-not-built, severity: warning, file: in/kustomization.yaml}]}}
---
name: patch-not-applied
about: A Hive patch names an object and does not define it.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    name: cluster
    patch: '{"spec": {"mastersSchedulable": true}}'
    patchType: merge
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: patch-not-applied, severity: warning}]}}
---
name: placeholder-object
about: A name that is still to be filled in leaves the object out.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: $name
      namespace: shop
    data: {colour: red}
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: placeholder-object, severity: warning}]}}
---
name: duplicate-object
about: The later of two versions of an object is reported.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data: {colour: red}
  in/b.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data: {colour: blue}
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: duplicate-object, severity: warning, file: in/b.yaml}]}}
---
name: duplicate-object-identical
about: An identical copy changes nothing, so it is only a note.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data: {colour: red}
  in/b.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: settings
      namespace: shop
    data: {colour: red}
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: duplicate-object, severity: note, file: in/b.yaml}]}}
---
name: generator-not-modelled
about: A policy generator is not run.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: policy.open-cluster-management.io/v1
    kind: PolicyGenerator
    metadata:
      name: site
    policies:
    - name: tuning
      manifests: [{path: tuning.yaml}]
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: generator-not-modelled, severity: warning}]}}
---
name: nodepool-config-missing
about: A NodePool lists a ConfigMap that the folder lacks.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: hypershift.openshift.io/v1beta1
    kind: NodePool
    metadata:
      name: shop-a
      namespace: clusters
    spec:
      clusterName: shop
      release: {image: "registry.example.com/release:4.20.0"}
      config: [{name: motd}]
args: [render, in, --release, "4.20", --topology, hosted, -o, json]
exit: 0
expect: {findings: {$contains: [{rule: nodepool-config-missing, severity: warning, object: NodePool/shop-a}]}}
---
name: settings-invalid
about: A silence must name a rule that exists.
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    silence: [{rule: no-such-rule}]
args: [validate, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: settings-invalid, severity: error, line: 2}]}}
---
name: settings-unknown-key
about: A misspelt key of slipway.yaml does nothing.
source: model-labelled
files:
  in/slipway.yaml: |
    format: 1
    relaese: "4.20"
args: [validate, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: settings-unknown-key, severity: warning, line: 2}]}}
---
name: release-not-covered
about: The cluster runs a release older than any that Slipway knows.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata:
      name: version
    status:
      desired: {version: 4.12.9}
args: [gates, in, -o, json]
exit: 0
expect: {findings: {$contains: [{rule: release-not-covered, severity: warning}]}}
