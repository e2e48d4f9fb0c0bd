---
name: patch-item-without-its-key
about: The item is lost, and so is every container.
source: kustomize 5.8.1; the warning is model-labelled
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
    patches: [{path: patch.yaml}]
  in/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a, image: one}
        - {name: b, image: two}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {image: new}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{spec: {containers: []}}], findings: [{rule: kustomize-item-without-key, severity: warning, file: in/patch.yaml, line: 6}]}
---
name: items-before-a-keyless-one-survive
about: Only what the patch has named by then is kept.
source: kustomize 5.8.1; the warning is model-labelled
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
    patches: [{path: patch.yaml}]
  in/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a, image: one}
        - {name: b, image: two}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: b, tty: true}
        - {image: new}
        - {name: a, tty: true}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{spec: {containers: [{name: b, image: two}, {$exact: {name: a, tty: true}}]}}], findings: [{rule: kustomize-item-without-key, severity: warning, file: in/patch.yaml, line: 7}]}
---
name: object-item-without-its-key
about: It displaces all others, whatever the patch is for.
source: kustomize 5.8.1; the warning is model-labelled
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
    patches: [{path: patch.yaml}]
  in/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a, env: [{value: lost}, {name: B}]}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a, tty: true}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{spec: {containers: [{env: [{$exact: {value: lost}}]}]}}], findings: [{rule: kustomize-item-without-key, severity: warning, file: in/a.yaml, line: 6}]}
---
name: port-without-its-number
about: In a list with a second key, only the item itself is lost.
source: kustomize 5.8.1; the warning is model-labelled
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
    patches: [{path: patch.yaml}]
  in/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a, ports: [{containerPort: 80}]}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a, ports: [{name: http}]}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{spec: {containers: [{ports: [{$exact: {containerPort: 80}}]}]}}], findings: [{rule: kustomize-item-without-key, severity: warning, file: in/patch.yaml, line: 6}]}
