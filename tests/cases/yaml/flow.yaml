---
name: flow-styles
about: flow collections
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: {a: [1, two, "3"], b: {c: d}, e: [x, z,], f, g: , "h":1}
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {a: [1, two, "3"], b: {c: d}, e: [x, z], f: null, g: null, h: 1}
  findings: {$none: [{severity: error}]}
---
name: flow-multi-line
about: JSON pasted under a key
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      config: {
        "ignition": {"version": "3.2.0"},
        "list": [
          1,
          2
        ]
      }
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {config: {ignition: {version: "3.2.0"}, list: [1, 2]}}
  findings: {$none: [{severity: error}]}
---
name: flow-pair-in-sequence
about: a pair in a flow sequence is a mapping
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: [a: 1, b]
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: [{a: 1}, b]}]}
  findings: {$none: [{severity: error}]}
---
name: flow-unclosed
about: a bracket that never closes
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: [1, 2
      b: 3
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: flow-empty-entry
about: two commas
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: [a,,b]
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: flow-colon-in-plain
about: colons inside flow scalars
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: [quay.io/a:1, http://h:80/p, 12:30]
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: ["quay.io/a:1", "http://h:80/p", "12:30"]}
  findings: {$none: [{severity: error}]}
---
name: flow-document
about: a document in flow style is not JSON
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: [yes, 0644]}
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: [true, 420]}]}
  findings: {$none: [{severity: error}]}
