---
name: text-layout
about: sorted keys, two spaces, dashes at the indent of their key
source: sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: {zeta: [{b: 1, a: [x, z]}, [1, 2], []], alpha: {}, mid: {k: null, mode: 0644, ok: yes, ratio: 0.5}}  # gone
args: [convert, in.yaml, -o, text]
exit: 0
stdout: |
  apiVersion: example.com/v1
  kind: Sample
  metadata:
    name: a
  spec:
    alpha: {}
    mid:
      k: null
      mode: 420
      ok: true
      ratio: 0.5
    zeta:
    - a:
      - x
      - z
      b: 1
    - - 1
      - 2
    - []
---
name: text-documents
about: "--- between objects"
source: sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: {}
    ---
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: b
    spec: {}
args: [convert, in.yaml, -o, text]
exit: 0
stdout: |
  apiVersion: example.com/v1
  kind: Sample
  metadata:
    name: a
  spec: {}
  ---
  apiVersion: example.com/v1
  kind: Sample
  metadata:
    name: b
  spec: {}
---
name: text-strings-that-look-typed
about: double quotes
source: sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: ["yes", "y", "Off", "0644", "420", "4.20", "1e3", "null", "~", "", "12:30", "2026-01-02", "2026-01-02T03:04:05Z", "3.2.0", "1Gi"]
args: [convert, in.yaml, -o, text]
exit: 0
stdout: |
  apiVersion: example.com/v1
  kind: Sample
  metadata:
    name: a
  spec:
  - "yes"
  - "y"
  - "Off"
  - "0644"
  - "420"
  - "4.20"
  - "1e3"
  - "null"
  - "~"
  - ""
  - "12:30"
  - "2026-01-02"
  - "2026-01-02T03:04:05Z"
  - 3.2.0
  - 1Gi
---
name: text-strings-with-indicators
about: single quotes
source: sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: ["a: b", "a #b", "#a", "- a", "*.example.com", "@daily", "{a}", " a", "a ", "'a'", "\"q\"", "a:", "-", "---"]
args: [convert, in.yaml, -o, text]
exit: 0
stdout: |
  apiVersion: example.com/v1
  kind: Sample
  metadata:
    name: a
  spec:
  - 'a: b'
  - 'a #b'
  - '#a'
  - '- a'
  - '*.example.com'
  - '@daily'
  - '{a}'
  - ' a'
  - 'a '
  - '''a'''
  - '"q"'
  - 'a:'
  - '-'
  - '---'
---
name: text-strings-left-plain
about: no quotes
source: sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: ["it's", "a,b", "a:b", "-a", "--v=2", "a#b", "data:,a%20b", "https://example.com/?a=b", "a\\b", "caf\u00e9"]
args: [convert, in.yaml, -o, text]
exit: 0
stdout: |
  apiVersion: example.com/v1
  kind: Sample
  metadata:
    name: a
  spec:
  - it's
  - a,b
  - a:b
  - -a
  - --v=2
  - a#b
  - data:,a%20b
  - https://example.com/?a=b
  - a\b
  - café
---
name: text-multi-line
about: literal blocks, or double quotes where a block would lose something
source: sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: {"a": "one\ntwo\n", "b": "one\ntwo", "c": "one\n\n", "d": " one\ntwo\n", "e": "one \ntwo\n", "f": "one\r\ntwo\r\n", "g": "one\n\ttwo\n", "h": "a\tb"}
args: [convert, in.yaml, -o, text]
exit: 0
stdout: |
  apiVersion: example.com/v1
  kind: Sample
  metadata:
    name: a
  spec:
    a: |
      one
      two
    b: |-
      one
      two
    c: |+
      one

    d: |2
       one
      two
    e: "one \ntwo\n"
    f: "one\r\ntwo\r\n"
    g: "one\n\ttwo\n"
    h: "a\tb"
---
name: text-keys
about: keys are quoted like values
source: sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: {"80": 1, "a b": 2, "on": 3}
args: [convert, in.yaml, -o, text]
exit: 0
stdout: |
  apiVersion: example.com/v1
  kind: Sample
  metadata:
    name: a
  spec:
    "80": 1
    a b: 2
    "on": 3
