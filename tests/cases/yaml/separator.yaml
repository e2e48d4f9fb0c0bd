---
name: separator-with-comment
about: a comment or spaces may follow ---
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: a\n"
    - "--- # next\n"
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: b\n"
    - "---   \n"
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: c\n"
    - "---#tight\n"
    - "apiVersion: example.com/v1\n"
    - "kind: Sample\n"
    - "metadata:\n"
    - "  name: d\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: b}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: c}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: d}}
  findings: {$none: [{severity: error}]}
---
name: separator-with-text
about: text after ---
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    --- second
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: b
args: [convert, in.yaml, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: yaml-separator, file: in.yaml, line: 5}]}}
---
name: separator-with-content
about: legal YAML that the splitter refuses
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    --- {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}}
args: [convert, in.yaml, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: yaml-separator, file: in.yaml, line: 1}]}}
---
name: separator-four-dashes
about: a ruler is not a separator
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    ----
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: b
args: [convert, in.yaml, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: yaml-separator, file: in.yaml, line: 5}]}}
---
name: separator-pem-at-margin
about: a certificate pasted at the margin
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: |
    -----BEGIN CERTIFICATE-----
    AAAA
    -----END CERTIFICATE-----
args: [convert, in.yaml, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: yaml-separator, file: in.yaml, line: 6}]}}
---
name: separator-indented
about: an indented --- does not separate
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec: x
     ---
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: b
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: b}, spec: "x ---"}]}
  findings: {$contains: [{rule: yaml-duplicate-key}], $none: [{severity: error}]}
