---
name: bool-yes-no
about: YAML 1.1 booleans
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - yes
    - Yes
    - YES
    - no
    - No
    - NO
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: [true, true, true, false, false, false]}
  findings: {$none: [{severity: error}]}
---
name: bool-on-off
about: on and off are booleans
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - on
    - On
    - ON
    - off
    - Off
    - OFF
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: [true, true, true, false, false, false]}
  findings: {$none: [{severity: error}]}
---
name: bool-single-letter
about: y and n are booleans; t and f are not
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - y
    - Y
    - n
    - N
    - t
    - T
    - f
    - F
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: [true, true, false, false, t, T, f, F]}
  findings: {$none: [{severity: error}]}
---
name: bool-true-false
about: three spellings each
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - true
    - True
    - TRUE
    - false
    - False
    - FALSE
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: [true, true, true, false, false, false]}
  findings: {$none: [{severity: error}]}
---
name: bool-odd-case
about: other capitals are strings
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - tRUE
    - yEs
    - oN
    - nO
    - oFF
    - fALSE
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: ["tRUE", "yEs", "oN", "nO", "oFF", "fALSE"]
  findings: {$none: [{severity: error}]}
---
name: bool-quoted
about: quotes make strings
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    - "yes"
    - 'no'
    - "true"
    - 'off'
    - "y"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: ["yes", "no", "true", "off", "y"]}]
  findings: {$none: [{severity: error}]}
