---
name: list
about: as oc get -o yaml prints it
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: v1
    items:
    - apiVersion: example.com/v1
      kind: Sample
      metadata:
        name: a
    - apiVersion: example.com/v1
      kind: Sample
      metadata:
        name: b
    kind: List
    metadata:
      resourceVersion: ""
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: b}}
  findings: {$none: [{severity: error}]}
---
name: list-empty
about: a List with no items
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: v1
    items: []
    kind: List
    metadata:
      resourceVersion: ""
args: [convert, in.yaml, -o, json]
exit: 0
expect: {objects: {$exact: []}, findings: {$none: [{severity: error}]}}
---
name: list-null-items
about: as must-gather writes an empty list
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    items: null
    kind: SampleList
    metadata:
      resourceVersion: "1"
args: [convert, in.yaml, -o, json]
exit: 0
expect: {objects: {$exact: []}, findings: {$none: [{severity: error}]}}
---
name: list-typed
about: items of a typed list inherit kind and apiVersion
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: SampleList
    items:
    - metadata:
        name: a
    - metadata:
        name: b
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: b}}
  findings: {$none: [{severity: error}]}
---
name: list-nested
about: a List in a List
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: v1
    kind: List
    items:
    - apiVersion: example.com/v1
      kind: Sample
      metadata:
        name: a
    - apiVersion: v1
      kind: List
      items:
      - apiVersion: example.com/v1
        kind: Sample
        metadata:
          name: b
    - apiVersion: example.com/v1
      kind: Sample
      metadata:
        name: c
args: [convert, in.yaml, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: yaml-not-object, file: in.yaml}]}}
---
name: list-among-documents
about: order is kept
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    ---
    apiVersion: v1
    kind: List
    items:
    - apiVersion: example.com/v1
      kind: Sample
      metadata:
        name: b
    - apiVersion: example.com/v1
      kind: Sample
      metadata:
        name: c
    ---
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: d
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: b}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: c}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: d}}
  findings: {$none: [{severity: error}]}
---
name: list-by-items-key
about: any object with items is a list
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: outer
    items:
    - apiVersion: example.com/v1
      kind: Sample
      metadata:
        name: inner
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: inner}}]}
  findings: {$none: [{severity: error}]}
