---
name: keys-integer
about: keys become strings after they are resolved
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      80: http
      0x10: hex
      0644: mode
      -1: negative
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {"-1": negative, "16": hex, "420": mode, "80": http}
  findings: {$none: [{severity: error}]}
---
name: keys-boolean
about: on and n as keys
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      on: push
      n: 3
      "yes": quoted
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {"false": 3, "true": push, "yes": quoted}}
  findings: {$none: [{severity: error}]}
---
name: keys-float
about: float keys are printed with 32-bit precision
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      4.20: a
      1.0: b
      3.14159265358979: c
      1e6: d
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {"1": b, "1e+06": d, "3.1415927": c, "4.2": a}
  findings: {$none: [{severity: error}]}
---
name: keys-date
about: a date key stays as written
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      2026-01-02: a
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {"2026-01-02": a}}]}
  findings: {$none: [{severity: error}]}
---
name: keys-with-punctuation
about: keys as labels and managedFields have them
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      node-role.kubernetes.io/worker: ""
      f:metadata: {}
      .: {}
      k:{"type":"Ready"}: {}
      a b: c
      "": empty
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec:
          "": empty
          .: {}
          "a b": c
          "f:metadata": {}
          'k:{"type":"Ready"}': {}
          node-role.kubernetes.io/worker: ""
  findings: {$none: [{severity: error}]}
