---
name: entry-overrides-the-file
about: An entry's keys hold for its cluster alone, and 4.20 needs no quotes.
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
  in/slipway.yaml: |
    release: 4.21
    clusters:
    - {name: a, paths: [a], release: 4.20, labels: {tier: 1.10}}
    - {name: b, paths: [b]}
args: [clusters, in, -o, json]
exit: 0
expect:
  clusters: [{name: a, release: "4.20", labels: {tier: "1.10"}, foundBy: settings}, {name: b, release: "4.21"}]
---
name: bad-entries
about: Each bad entry has a finding on its line, and the good one still counts.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a}
  in/slipway.yaml: |
    clusters:
    - {name: a, paths: [a.yaml]}
    - {name: a, paths: [a.yaml]}
    - {name: b}
    - {name: c, paths: [gone]}
    - {name: d, paths: [a.yaml], relase: "4.20"}
args: [clusters, in, -o, json]
exit: 1
expect:
  clusters: [{name: a}, {name: c}, {name: d}]
  findings:
    $set:
    - {rule: settings-invalid, line: 3}
    - {rule: settings-invalid, line: 4}
    - {rule: settings-invalid, line: 5, clusters: [c]}
    - {rule: settings-unknown-key, line: 6, clusters: [d]}
---
name: folder-inherits
about: A slipway.yaml further down takes what it does not set from the one at the top.
source: model-labelled
files:
  in/slipway.yaml: |
    release: "4.19"
  in/a/slipway.yaml: |
    format: 1
  in/a/x.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a}
  in/b/slipway.yaml: |
    release: "4.20"
  in/b/x.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a}
args: [clusters, in, -o, json]
exit: 0
expect:
  clusters: [{name: a, release: "4.19"}, {name: b, release: "4.20"}]
---
name: dump-for-one-cluster
about: A cluster's own dump lies under it alone, and is no unused file.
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
  in/slipway.yaml: |
    clusters:
    - {name: a, paths: [a], cluster: dumps/a.yaml}
    - {name: b, paths: [b]}
  in/dumps/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ClusterVersion
    metadata: {name: version}
    status: {desired: {version: 4.19.3}}
args: [validate, in, -o, json]
exit: 0
expect:
  clusters: [{name: a, release: "4.19", coverage: {objects: 1}}, {name: b, releaseFrom: default}]
  coverage: {unchecked: []}
