---
name: template-helm-value
about: "{{ }} is a mapping with a mapping as its key"
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      maxPods: {{ .Values.maxPods }}
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-template, file: in.yaml}]}}
---
name: template-helm-block
about: control lines
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    {{- if .Values.enabled }}
    spec:
      a: 1
    {{- end }}
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-template, file: in.yaml}]}}
---
name: template-jinja-block
about: Jinja control lines
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
    {% for a in args %}
      - x
    {% endfor %}
args: [convert, in.yaml, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: yaml-template, file: in.yaml}]}}
---
name: template-quoted
about: a quoted template is a string
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: "{{ role }}"
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {a: "{{ role }}"}}]}
  findings: {$contains: [{rule: yaml-placeholder, severity: warning, field: spec.a}], $none: [{severity: error}]}
---
name: template-envsubst
about: a shell variable is a string
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      source: ${CHRONY_BASE64}
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {source: "${CHRONY_BASE64}"}}]
  findings: {$contains: [{rule: yaml-placeholder, severity: warning, field: spec.source}], $none: [{severity: error}]}
---
name: template-angle-brackets
about: a placeholder from the documentation
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run; the warning is Slipway's own
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      role: <node_role>
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects: {$exact: [{apiVersion: example.com/v1, kind: Sample, metadata: {name: a}, spec: {role: "<node_role>"}}]}
  findings: {$contains: [{rule: yaml-placeholder, severity: warning, field: spec.role}], $none: [{severity: error}]}
---
name: template-inside-text
about: variables inside longer text are left alone
source: kubectl 1.34.3 and sigs.k8s.io/yaml 1.6.0, run
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: a
    spec:
      a: 99-{{ role }}-chrony
      b: |
        ExecStart=/bin/echo ${HOME}
args: [convert, in.yaml, -o, json]
exit: 0
expect:
  objects:
    $exact:
      - apiVersion: example.com/v1
        kind: Sample
        metadata: {name: a}
        spec: {a: "99-{{ role }}-chrony", b: "ExecStart=/bin/echo ${HOME}\n"}
  findings: {$none: [{severity: error}, {rule: yaml-placeholder}, {rule: yaml-template}]}
