---
name: misspelt-kind
about: One letter is missing from a kind of the same group.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfg
    metadata: {name: a}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-version, severity: error, field: "kind", message: {$regex: 'Did you mean MachineConfig'}}]}
---
name: kind-in-the-wrong-case
about: Case counts.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Configmap
    metadata: {name: a}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-version, severity: error, field: "kind", message: {$regex: 'Did you mean ConfigMap'}}]}
---
name: unknown-kind-of-kubernetes
about: No add-on can put a kind into one of Kubernetes' own groups.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: networking.k8s.io/v1
    kind: Firewall
    metadata: {name: a}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-version, severity: error, field: "kind"}]}
---
name: removed-group
about: The group extensions is gone.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: extensions/v1beta1
    kind: Ingress
    metadata: {name: a}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-version, severity: error, field: "apiVersion", message: {$regex: 'networking.k8s.io/v1'}}]}
---
name: group-without-version
about: A group alone reads as a version of the core group.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apps
    kind: Deployment
    metadata: {name: a}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-version, severity: error, field: "apiVersion", message: {$regex: 'apps/v1'}}]}
---
name: route-without-its-group
about: Routes are no longer served in the core group.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Route
    metadata: {name: a}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-version, severity: error, field: "apiVersion", message: {$regex: 'route.openshift.io/v1'}}]}
---
name: old-version
about: The newest stable version is the one to write.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: autoscaling/v2beta2
    kind: HorizontalPodAutoscaler
    metadata: {name: a}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-version, severity: error, field: "apiVersion", message: {$regex: '"apiVersion: autoscaling/v2"'}}]}
---
name: version-of-an-older-release
about: The message says which release had it.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: flowcontrol.apiserver.k8s.io/v1beta3
    kind: FlowSchema
    metadata: {name: a}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-version, severity: error, field: "apiVersion", message: {$regex: 'only in OpenShift 4.18'}}]}
---
name: kind-behind-a-gate
about: The message says which sets have it.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: resource.k8s.io/v1beta1
    kind: DeviceClass
    metadata: {name: a}
    spec: {}
args: [validate, in, --release, "4.19", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-version, severity: error, field: "apiVersion", message: {$regex: 'TechPreviewNoUpgrade'}}]}
---
name: kind-with-its-gate
about: The same kind in a set that has its gate.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: resource.k8s.io/v1beta1
    kind: DeviceClass
    metadata: {name: a}
    spec: {}
args: [validate, in, --release, "4.19", --schema-only, --feature-set, TechPreviewNoUpgrade, -o, json]
exit: 0
expect:
  findings: []
---
name: kind-that-hosted-clusters-lack
about: A hosted cluster has no machine API.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machine.openshift.io/v1beta1
    kind: MachineSet
    metadata: {name: a}
args: [validate, in, --release, "4.21", --schema-only, --topology, hosted, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-version, severity: error, field: "apiVersion", message: {$regex: 'hosted cluster'}}]}
---
name: add-on-in-an-openshift-group
about: KubeDescheduler is two letters from KubeScheduler, and no mistake.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: KubeDescheduler
    metadata: {name: a}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 0
expect:
  findings: {$set: [{rule: schema-none, severity: note, field: "kind", message: {$regex: 'oc get crd kubedeschedulers.operator.openshift.io -o yaml'}}]}
---
name: gateway-before-its-release
about: An add-on may install the Gateway API where the release does not.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: gateway.networking.k8s.io/v1
    kind: Gateway
    metadata: {name: a}
args: [validate, in, --release, "4.18", --schema-only, -o, json]
exit: 0
expect:
  findings: {$set: [{rule: schema-none, severity: note, field: "kind", message: {$regex: 'oc get crd'}}]}
---
name: group-nearly-right
about: An add-on could have this group, so it is a warning.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: machineconfig.openshift.io/v1
    kind: MachineConfig
    metadata: {name: a}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 0
expect:
  findings: {$set: [{rule: schema-version, severity: warning, field: "apiVersion", message: {$regex: 'machineconfiguration.openshift.io/v1'}}]}
---
name: no-command-for-a-strange-group
about: A user's text never becomes a part of a command.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: a.b;c/v1
    kind: Widget
    metadata: {name: a}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 0
expect:
  findings: {$set: [{rule: schema-none, severity: note, field: "kind", message: {$regex: 'to the workspace\.$'}}]}
