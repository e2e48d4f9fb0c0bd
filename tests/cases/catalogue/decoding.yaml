---
name: text-for-a-number
about: A Go type takes no text for a number.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: a}
    spec: {leaseDurationSeconds: three}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-type, severity: error, field: "spec.leaseDurationSeconds"}]}
---
name: beyond-32-bits
about: The field is an int32.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: a}
    spec: {leaseDurationSeconds: 2147483648}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-range, severity: error, field: "spec.leaseDurationSeconds"}]}
---
name: bad-time
about: A time is in RFC 3339.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: coordination.k8s.io/v1
    kind: Lease
    metadata: {name: a}
    spec: {renewTime: yesterday}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-format, severity: error, field: "spec.renewTime"}]}
---
name: bad-quantity
about: GB is no suffix of a quantity.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: ResourceQuota
    metadata: {name: a}
    spec: {hard: {requests.memory: 1GB, pods: 4}}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-format, severity: error, field: "spec.hard[requests.memory]"}]}
---
name: bad-base64
about: The finding does not repeat the value.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Secret
    metadata: {name: a}
    data: {password: hunter2!}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-format, severity: error, field: "data.password", message: {$regex: '^data.password is not base64. Encode it, or move it to stringData.$'}}]}
---
name: nulls-are-absent
about: Go reads a null as the zero of any type.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a}
    immutable: null
    data: {a: null}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 0
expect:
  findings: []
---
name: unknown-field-of-a-route
about: Aggregated kinds are decoded too.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: route.openshift.io/v1
    kind: Route
    metadata: {name: a}
    spec: {to: {kind: Service, name: a}, hots: a.example.com}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-unknown-field, severity: error, field: "spec.hots"}]}
---
name: field-of-a-later-release
about: The message names the releases that have the field.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: CSIDriver
    metadata: {name: a}
    spec: {nodeAllocatableUpdatePeriodSeconds: 60}
args: [validate, in, --release, "4.18", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-unknown-field, severity: error, field: "spec.nodeAllocatableUpdatePeriodSeconds", message: {$regex: 'only in OpenShift 4.20'}}]}
---
name: rbac-name-with-colons
about: A role's name need only fit in a path.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
    metadata: {name: "system:Reader"}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 0
expect:
  findings: []
---
name: finalizer-without-domain
about: Kubernetes' own kinds need a domain in a finalizer.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a, finalizers: [keep]}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-metadata, severity: error, field: "metadata.finalizers[0]"}]}
---
name: owner-without-uid
about: An owner needs its uid.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a, ownerReferences: [{apiVersion: v1, kind: Pod, name: b}]}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-metadata, severity: error, field: "metadata.ownerReferences[0].uid"}]}
---
name: metadata-of-an-add-on
about: Metadata is checked without a schema, but the object does not count as checked.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: example.com/v1
    kind: Widget
    metadata: {name: a, label: {}, finalizers: [keep]}
    spec: {anything: 1}
args: [validate, in, --release, "4.21", --schema-only, -o, json]
exit: 1
expect:
  findings: {$set: [{rule: schema-unknown-field, field: metadata.label}, {rule: schema-none}]}
  coverage: {objects: 1, checked: 0}
---
name: numbers-in-aggregated-kinds-4-22
about: A port may be a number, and so may a quantity. The OpenAPI document of 4.22 names these types backwards.
source: model-labelled
files:
  in/objects.yaml: |
    apiVersion: route.openshift.io/v1
    kind: Route
    metadata: {name: web}
    spec: {to: {kind: Service, name: web}, port: {targetPort: 8080}}
    ---
    apiVersion: build.openshift.io/v1
    kind: BuildConfig
    metadata: {name: web}
    spec: {strategy: {dockerStrategy: {}}, source: {dockerfile: FROM scratch}, resources: {limits: {cpu: 2}}}
args: [validate, in, --schema-only, --release, "4.22", -o, json]
exit: 0
expect:
  findings: []
