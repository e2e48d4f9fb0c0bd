---
name: base-that-no-overlay-builds
about: An overlay is to supply the selector, the subject's namespace and the size, so none of them is an error yet.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [objects.yaml]
  in/base/objects.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: FROM_OVERLAY}}}
    ---
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRoleBinding
    metadata: {name: reader}
    roleRef: {kind: ClusterRole, name: view}
    subjects: [{kind: ServiceAccount, name: reader}]
    ---
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: web}
    spec: {template: {spec: {containers: [{name: web, image: registry.example.com/web:1}]}}}
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect:
  findings:
    $contains:
      - {severity: warning, field: "spec.resources.requests.storage"}
      - {severity: warning, field: "subjects[0].namespace"}
      - {severity: warning, field: spec.selector}
---
name: mistake-in-a-base
about: No overlay is meant to mend these.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [claim.yaml]
  in/base/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec: {accessMode: [ReadWriteOnce], resources: {requests: {storage: 1GB}}}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, field: spec.accessMode}
      - {severity: error, field: spec.resources.requests.storage}
---
name: overlay-that-forgets-a-value
about: What the overlay builds reaches the cluster as it is.
source: model-labelled
files:
  in/prod/kustomization.yaml: |
    resources: [../base]
  in/base/kustomization.yaml: |
    resources: [claim.yaml]
  in/base/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: FROM_OVERLAY}}}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, file: in/base/claim.yaml, field: spec.resources.requests.storage}]}
