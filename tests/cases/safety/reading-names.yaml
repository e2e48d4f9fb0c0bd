---
name: read-other-names
about: A manifest under another name is named once. Other templates and backups are not.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: a}
  in/b.yaml.tmpl: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: b}
  in/c.j2: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: c}
  in/d.yaml.txt: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: d}
  in/Makefile.in: |
    all:
  in/e.yaml.bak: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: e}
args: [convert, in, -o, json]
exit: 0
expect:
  objects: [{metadata: {name: a}}]
  findings:
    - {rule: yaml-template, severity: warning, file: in/b.yaml.tmpl}
    - {rule: yaml-template, file: in/c.j2}
    - {rule: file-unread, file: in/d.yaml.txt}
---
name: read-two-settings
about: Of slipway.yaml and slipway.yml the first counts, and the second is named.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: a}
  in/slipway.yaml: |
    release: "4.19"
  in/slipway.yml: |
    release: "4.18"
args: [validate, in, -o, json]
exit: 0
expect: {release: "4.19", findings: {$contains: [{rule: file-unread, file: in/slipway.yml}]}}
---
name: read-only-settings
about: Settings beside an archive are nothing to check.
source: model-labelled
files:
  in/slipway.yaml: |
    release: "4.19"
  in/manifests.tar: x
args: [validate, in, -o, json]
exit: 0
expect: {findings: {$contains: [{rule: no-manifests, severity: warning}]}}
---
name: read-empty-dump-in-settings
about: A dump without objects is a fault of the settings that name it.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: a}
  in/slipway.yaml: |
    cluster: ../dump
  dump/gather.tar: x
args: [validate, in, -o, json]
exit: 1
expect: {findings: {$contains: [{rule: settings-invalid, file: in/slipway.yaml}]}}
---
name: read-beside-a-gather
about: Beside a must-gather, manifests and settings are read, and command output is not.
source: model-labelled
files:
  in/slipway.yaml: |
    release: "4.19"
  in/cluster-scoped-resources/a.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: a}
  in/mine/b.yaml: |
    apiVersion: v1
    kind: Namespace
    metadata: {name: b}
  in/etcd/status.json: |
    {"kind": "x", "metadata": {
  in/etcd/notes.yaml: |
    a: [
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{metadata: {name: a}}, {metadata: {name: b}}], findings: []}
