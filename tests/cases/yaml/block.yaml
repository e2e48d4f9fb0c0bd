---
name: block-literal
about: "| keeps line breaks"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: |
      [Unit]
      Description=x # not a comment

      [Service]
        indented: yes
    after: 1
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - after: 1
        apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: |
          [Unit]
          Description=x # not a comment

          [Service]
            indented: yes
  findings: {$none: [{severity: error}]}
---
name: block-chomping
about: clip, strip and keep
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      clip: |
        a

      strip: |-
        a

      keep: |+
        a


      last: x
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {clip: "a\n", keep: "a\n\n\n", last: x, strip: a}
  findings: {$none: [{severity: error}]}
---
name: block-folded
about: "> folds lines, except around indented ones"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: >
      one
      two

      three
        indented
      four
    after: >-
      a
      b
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - after: a b
        apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: |
          one two
          three
            indented
          four
  findings: {$none: [{severity: error}]}
---
name: block-indent-indicator
about: an explicit indent keeps leading spaces
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: |2
          deep
        flat
      b: |-2
         x
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {a: "  deep\nflat\n", b: " x"}}]
  findings: {$none: [{severity: error}]}
---
name: block-never-typed
about: block scalars are always strings
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: |-
        420
      b: >-
        true
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {a: "420", b: "true"}}]}
  findings: {$none: [{severity: error}]}
---
name: block-empty
about: empty block scalars
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: |
      b: >-
      c: |+

      d: x
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {a: "", b: "", c: "\n", d: x}}]
  findings: {$none: [{severity: error}]}
---
name: block-no-final-newline
about: the reader adds the missing last line break
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |-
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: |
      last line
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: "last line\n"}]}
  findings: {$none: [{severity: error}]}
---
name: block-keep-at-end
about: "|+ at the end of the file"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec: |+\n"
    - "  text\n"
    - "\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: "text\n\n"}]}
  findings: {$none: [{severity: error}]}
---
name: block-with-tabs
about: tabs inside a block scalar are text
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec: |\n"
    - "  all:\n"
    - "  \techo hi\n"
    - "  a\tb\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: "all:\n\techo hi\na\tb\n"}]}
  findings: {$none: [{severity: error}]}
---
name: block-leading-blank-lines
about: blank lines at the start
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: |


      text
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: "\n\ntext\n"}]}
  findings: {$none: [{severity: error}]}
---
name: block-trailing-spaces
about: trailing spaces stay in a block scalar
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "spec: |\n"
    - "  a  \n"
    - "     \n"
    - "  b\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: "a  \n   \nb\n"}]}
  findings: {$none: [{severity: error}]}
---
name: block-holds-separator
about: an indented --- is text
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: |
      a: 1
      ---
      b: 2
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: "a: 1\n---\nb: 2\n"}]}
  findings: {$none: [{severity: error}]}
---
name: block-comment-after-header
about: a comment after the indicator
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: |- # note
      text
    # comment
    after: 1
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{after: 1, apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: text}]}
  findings: {$none: [{severity: error}]}
---
name: block-under-indented
about: a line less indented than the first
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      contents: |
          [Unit]
        Description=x
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.yaml}]}}
