---
name: merge-then-override
about: a later key overrides the merge
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    base: &b {mode: 420, overwrite: true}
    spec:
      <<: *b
      mode: 493
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        base: {mode: 420, overwrite: true}
        kind: Sample
        metadata: {name: a}
        spec: {mode: 493, overwrite: true}
  findings: {$none: [{severity: error}, {rule: yaml-duplicate-key}]}
---
name: merge-overrides-earlier-key
about: a merge overrides the keys before it, unlike the YAML 1.1 rule
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    base: &b {mode: 420, overwrite: true}
    spec:
      mode: 493
      <<: *b
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        base: {mode: 420, overwrite: true}
        kind: Sample
        metadata: {name: a}
        spec: {mode: 420, overwrite: true}
  findings: {$none: [{severity: error}]}
---
name: merge-list
about: the first mapping of a merge list wins
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    a: &a {k: 1, p: 1}
    b: &b {k: 2, q: 2}
    spec:
      <<: [*a, *b]
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - a: {k: 1, p: 1}
        apiVersion: example.com/v1
        b: {k: 2, q: 2}
        kind: Sample
        metadata: {name: a}
        spec: {k: 1, p: 1, q: 2}
  findings: {$none: [{severity: error}]}
---
name: merge-twice
about: of two merge keys the later wins
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    a: &a {k: 1, p: 1}
    b: &b {k: 2, q: 2}
    spec:
      <<: *a
      <<: *b
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - a: {k: 1, p: 1}
        apiVersion: example.com/v1
        b: {k: 2, q: 2}
        kind: Sample
        metadata: {name: a}
        spec: {k: 2, p: 1, q: 2}
  findings: {$none: [{severity: error}]}
---
name: merge-shallow
about: merges are not deep
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    a: &a
      limits: {cpu: 1, memory: 1Gi}
    spec:
      <<: *a
      limits: {cpu: 2}
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - a: {limits: {cpu: 1, memory: "1Gi"}}
        apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {limits: {cpu: 2}}
  findings: {$none: [{severity: error}]}
---
name: merge-inline-and-nested
about: inline and chained merges
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    a: &a {p: 1}
    b: &b {<<: *a, q: 2}
    spec:
      <<: [*b, {r: 3}]
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - a: {p: 1}
        apiVersion: example.com/v1
        b: {p: 1, q: 2}
        kind: Sample
        metadata: {name: a}
        spec: {p: 1, q: 2, r: 3}
  findings: {$none: [{severity: error}]}
---
name: merge-quoted-key
about: "a quoted << is an ordinary key"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    a: &a {p: 1}
    spec:
      "<<": *a
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{a: {p: 1}, apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {"<<": {p: 1}}}]}
  findings: {$none: [{severity: error}]}
---
name: merge-scalar
about: only mappings merge
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      <<: text
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-value, file: in.yaml}]}}
---
name: merge-alias-to-list
about: an alias to a list of mappings does not merge
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    a: &a [{p: 1}]
    spec:
      <<: *a
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-value, file: in.yaml}]}}
---
name: merge-conflict-markers
about: an unfinished git merge
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    <<<<<<< HEAD
      a: 1
    =======
      a: 2
    >>>>>>> topic
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
