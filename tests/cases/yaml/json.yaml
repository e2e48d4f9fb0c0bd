---
name: json
about: one JSON object
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.json: |
    {"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": "a"}, "spec": {"a": [1, 1.5, 1e3, true, null, "yes", "0644"], "big": 9007199254740993}}
args: [convert, in.json, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {a: [1, 1.5, 1000, true, null, "yes", "0644"], big: 9007199254740993}
  findings: {$none: [{severity: error}]}
---
name: json-tab-indented
about: tabs are fine in JSON
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.json: !join
    - "{\n"
    - "\t\"apiVersion\": \"example.com/v1\",\n"
    - "\t\"kind\": \"Sample\",\n"
    - "\t\"metadata\": {\n"
    - "\t\t\"name\": \"a\"\n"
    - "\t},\n"
    - "\t\"spec\": {\n"
    - "\t\t\"a\": [\n"
    - "\t\t\t1,\n"
    - "\t\t\t2\n"
    - "\t\t]\n"
    - "\t}\n"
    - "}"
args: [convert, in.json, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {a: [1, 2]}}]}
  findings: {$none: [{severity: error}]}
---
name: json-escapes
about: '\/ and surrogate pairs are fine in JSON'
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.json: '{"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": "a"}, "spec": ["a\/b", "\ud83d\ude00", "\u003c"]}'
args: [convert, in.json, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: [a/b, "😀", "<"]}]}
  findings: {$none: [{severity: error}]}
---
name: json-stream
about: objects one after another, as jq prints them
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.json: |
    {"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": "a"}, "spec": {}}
    {"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": "b"}, "spec": {}}{"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": "c"}, "spec": {}}
args: [convert, in.json, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: b}, spec: {}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: c}, spec: {}}
  findings: {$none: [{severity: error}]}
---
name: json-list
about: oc get -o json
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.json: '{"apiVersion":"v1","items":[{"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": "a"}, "spec": {}},{"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": "b"}, "spec": {}}],"kind":"List"}'
args: [convert, in.json, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: b}, spec: {}}
  findings: {$none: [{severity: error}]}
---
name: json-duplicate-key
about: the last value wins in JSON too
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.json: '{"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": "a"}, "spec": {"k": 1, "k": 2}}'
args: [convert, in.json, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {k: 2}}]}
  findings: {$contains: [{rule: yaml-duplicate-key, field: spec.k}], $none: [{severity: error}]}
---
name: json-in-yaml-file
about: the content decides, not the name
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: !join
    - "\n"
    - "  {\"apiVersion\": \"example.com/v1\", \"kind\": \"Sample\", \"metadata\": {\"name\": \"a\"}, \"spec\": \"a\\/b\"}\n"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: a/b}]}
  findings: {$none: [{severity: error}]}
---
name: json-trailing-comma
about: bad JSON is read again as YAML
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.json: |
    {"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": "a"}, "spec": {"a": 1,}}
args: [convert, in.json, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {a: 1}}]}
  findings: {$none: [{severity: error}]}
---
name: json-then-yaml
about: JSON, a separator, then YAML
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    {"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": "a"}, "spec": {}}
    ---
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: b
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {}}
      - {apiVersion: example.com/v1, kind: Sample, metadata: {name: b}}
  findings: {$none: [{severity: error}]}
---
name: json-truncated
about: a download cut short
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.json: '{"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": "a"}, "spec": {"a": [1'
args: [convert, in.json, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.json}]}}
---
name: json-array
about: a bare JSON array
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.json: '[{"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": "a"}, "spec": {}}]'
args: [convert, in.json, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: yaml-not-object, file: in.json}]}}
---
name: json-comma-between-objects
about: array items pasted without brackets
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.json: |
    {"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": "a"}, "spec": {}},
    {"apiVersion": "example.com/v1", "kind": "Sample", "metadata": {"name": "b"}, "spec": {}}
args: [convert, in.json, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: yaml-syntax, file: in.json}]}}
