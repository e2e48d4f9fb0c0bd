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
---
name: unused-piece-deep-in-a-base
about: A library keeps one kustomization for each object below its base folder.
source: model-labelled
files:
  in/base/claims/data/kustomization.yaml: |
    resources: [claim.yaml]
  in/base/claims/data/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec: {accessModes: [ReadWriteOnce]}
args: [validate, in, --release, "4.21", -o, json]
exit: 0
expect:
  findings: [{severity: warning, rule: schema-required}]
---
name: sources-of-policies-by-themselves
about: A generator's patch completes these, or a policy only compares them. A misspelt key stays an error.
source: model-labelled
files:
  in/source-crs/ready.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata: {name: edge}
    status: {degradedMachineCount: 0}
    ---
    apiVersion: example.com/v1
    kind: CardState
    metadata: {namespace: cards}
    status: {phase: Done}
  in/source-crs/claim.yaml: |
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: data}
    spec: {volumeMod: Block}
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, field: spec.volumeMod}
      - {severity: warning, field: spec.accessModes}
    $none:
      - {severity: error, file: in/source-crs/ready.yaml}
      - {severity: error, rule: schema-required}
---
name: value-with-a-var
about: Slipway does not build vars, so it cannot judge a name that holds one. Any other $(…) stays as it is.
source: model-labelled
files:
  in/kustomization.yaml: |
    resources: [accounts.yaml]
    vars:
      - {name: OWNER, objref: {apiVersion: v1, kind: ServiceAccount, name: owner}}
  in/accounts.yaml: |
    apiVersion: v1
    kind: ServiceAccount
    metadata: {name: owner}
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: first}
    spec:
      containers: [{name: web, image: registry.example.com/web:1, envFrom: [{secretRef: {name: $(OWNER)}}]}]
    ---
    apiVersion: v1
    kind: Pod
    metadata: {name: second}
    spec:
      containers: [{name: web, image: registry.example.com/web:1, envFrom: [{secretRef: {name: $(OTHER)}}]}]
args: [validate, in, --release, "4.21", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, object: Pod/second}, {rule: kustomize-not-built}]
    $none: [{severity: error, object: Pod/first}]
