---
name: tab-indent
about: a tab as indentation
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec:\n"
    - "\ta: 1\n"
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: tab-after-spaces
about: a tab after the indentation
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec:\n"
    - "  a: 1\n"
    - "  \tb: 2\n"
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: tab-after-colon
about: a tab between key and value is fine
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec:\n"
    - "  a:\t1\n"
    - "  b: x\t\n"
    - "  c: p\tq\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {a: 1, b: x, c: "p\tq"}}]}
  findings: {$none: [{severity: error}]}
---
name: tab-after-dash
about: a tab after a dash
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec:\n"
    - "-\ta\n"
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
---
name: tab-on-blank-line
about: a line that holds only a tab
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec:\n"
    - "  a: \"1\"\n"
    - "\t\n"
    - "  b: 2\n"
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
