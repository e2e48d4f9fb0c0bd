---
name: double-quoted-escapes
about: escapes
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: "a\tb\n\"q\" \\ \x41 \u00e9 \U0001F600 \e[0m \0."
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: !!binary |
          YQliCiJxIiBcIEEgw6kg8J+YgCAbWzBtIAAu
  findings: {$none: [{severity: error}]}
---
name: double-quoted-high-escapes
about: '\xNN, \_ and \N are code points, not bytes'
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - "\xe9"
    - "a\_b"
    - "a\Nb"
    - "a\Lb"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: ["é", "a\u00a0b", "a\u0085b", "a\u2028b"]}
  findings: {$none: [{severity: error}]}
---
name: double-quoted-continuation
about: line continuation, as oc and Python print long strings
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: "[Unit]\nDescription=a long\
      \ line\n and
      folded

      text"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: |-
          [Unit]
          Description=a long line
           and folded
          text
  findings: {$none: [{severity: error}]}
---
name: double-quoted-bad-escape
about: a regular expression in double quotes
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: "^\d+\.example$"
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: double-quoted-slash
about: '\/ is not an escape for this reader'
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: "a\/b"
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
