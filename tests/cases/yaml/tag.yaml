---
name: tag-str
about: "!!str keeps the text"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - !!str 0644
    - !!str yes
    - !!str 4.20
    - !!str null
    - !!str ~
    - !!str
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: ["0644", "yes", "4.20", "null", "~", ""]}
  findings: {$none: [{severity: error}]}
---
name: tag-int-float-bool
about: tags resolve quoted text too
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - !!int "42"
    - !!float 1
    - !!float "1.5"
    - !!bool "yes"
    - !!null ""
    - !!int 0644
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: [42, 1, 1.5, true, null, 420]}]
  findings: {$none: [{severity: error}]}
---
name: tag-mismatch
about: text that does not fit its tag
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: !!int many
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-value, file: in.yaml}]}}
---
name: tag-binary
about: "!!binary is decoded"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - !!binary aGVsbG8=
    - text: !!binary |
        aGVs
        bG8K
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: [hello, {text: "hello\n"}]}]}
  findings: {$none: [{severity: error}]}
---
name: tag-binary-bad
about: bad base64
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: !!binary "***"
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-value, file: in.yaml}]}}
---
name: tag-unknown
about: an unknown tag is dropped and leaves a string
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - !vault secret
    - !Ref 12
    - !unsafe yes
    - !thing {a: 1}
    - !thing [1]
    - !!map {a: 1}
    - !!seq [1]
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: [secret, "12", "yes", {a: 1}, [1], {a: 1}, [1]]
  findings: {$none: [{severity: error}]}
---
name: tag-by-accident
about: "an unquoted ! starts a tag"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      selector: !infra
      other: !important text
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {other: text, selector: ""}}]
  findings: {$none: [{severity: error}]}
