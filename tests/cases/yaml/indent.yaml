---
name: indent-sequence-either-way
about: a sequence may sit at its key's indent
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a:
      - 1
      b:
          - 2
          - - 3
            - 4
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {a: [1], b: [2, [3, 4]]}}]}
  findings: {$none: [{severity: error}]}
---
name: indent-off-by-one
about: a key one space to the left
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
        a: 1
       b: 2
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: indent-key-under-scalar
about: a key indented under a value
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: 1
        b: 2
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: indent-mixed-map-and-list
about: a list item among keys
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: 1
      - b
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: indent-whole-document
about: the whole document is indented
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "    apiVersion: example.com/v1\n"
    - "    kind: Sample\n"
    - "    metadata:\n"
    - "      name: a\n"
    - "    spec: 1\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: 1}]}
  findings: {$none: [{severity: error}]}
---
name: indent-first-lines-only
about: lines left of the first key are dropped without an error
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: !join
    - "  apiVersion: example.com/v1\n"
    - "  kind: Sample\n"
    - "  metadata:\n"
    - "    name: a\n"
    - "spec:\n"
    - "  a: 1\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}}]}
  findings: {$contains: [{rule: yaml-ignored-text, severity: warning, line: 5}], $none: [{severity: error}]}
