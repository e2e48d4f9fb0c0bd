---
name: edit-of-a-fixed-field
about: Each side is valid, but the API server refuses the step from one to the other.
source: model-labelled
files:
  old/class.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: example.com/disk
    parameters: {type: ssd}
  new/class.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: example.com/disk
    parameters: {type: nvme}
args: [diff, old, new, -o, json]
exit: 0
expect:
  findings: [{rule: schema-immutable, severity: warning, file: new/class.yaml, line: 5}]
---
name: fixed-field-of-two-overlays
about: Prod is no update of stage.
source: model-labelled
files:
  in/base/kustomization.yaml: |
    resources: [class.yaml]
  in/base/class.yaml: |
    apiVersion: storage.k8s.io/v1
    kind: StorageClass
    metadata: {name: fast}
    provisioner: example.com/disk
    parameters: {type: ssd}
  in/stage/kustomization.yaml: |
    resources: [../base]
  in/prod/kustomization.yaml: |
    resources: [../base]
    patches:
      - target: {kind: StorageClass}
        patch: |
          - {op: replace, path: /parameters/type, value: nvme}
args: [diff, in/stage, in/prod, -o, json]
exit: 0
expect:
  objects: [{object: StorageClass/fast, change: modified}]
  findings: []
