---
name: marker-in-a-new-list
about: The object has no such list, so the marker counts as an item without a name.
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
        - {name: a}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a, env: [{$patch: replace}, {name: A}]}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{spec: {containers: [{env: {$exact: [{$patch: replace}]}}]}}], findings: [{rule: kustomize-item-without-key}]}
---
name: marker-in-an-old-list
about: Here it works.
source: kustomize 5.8.1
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
        - {name: a, env: [{name: A}]}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a, env: [{$patch: replace}, {name: B}]}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{spec: {containers: [{env: {$exact: [{name: B}]}}]}}], findings: []}
---
name: marker-after-a-directive
about: Only the first $patch of a list can be its marker.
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
        - {name: a, env: [{name: A}, {name: B}]}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a, env: [{name: A, $patch: delete}, {$patch: replace}, {name: C}]}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{spec: {containers: [{env: {$exact: [{name: C}]}}]}}], findings: [{rule: kustomize-item-without-key}]}
---
name: null-item-in-a-patch
about: It has no key either.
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
        - {name: a, env: [{name: A}]}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a, env: [null, {name: B}]}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{spec: {containers: [{env: {$exact: [{name: B}]}}]}}], findings: [{rule: kustomize-item-without-key}]}
---
name: port-with-only-a-protocol
about: No other port has that protocol, so Kustomize repeats it.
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
        - {name: a, ports: [{protocol: UDP}, {containerPort: 80, protocol: TCP}]}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a, ports: [{containerPort: 80, protocol: TCP, name: http}]}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{spec: {containers: [{ports: {$exact: [{protocol: UDP}, {protocol: UDP}, {protocol: UDP}, {containerPort: 80, name: http, protocol: TCP}]}}]}}], findings: [{rule: kustomize-item-without-key}]}
---
name: port-paired-by-its-protocol
about: The item is taken for port 80, and lost.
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
        - {name: a, ports: [{containerPort: 80, protocol: TCP}]}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a, ports: [{protocol: TCP, name: http}, {containerPort: 81, protocol: TCP}]}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{spec: {containers: [{ports: {$exact: [{containerPort: 81, protocol: TCP}, {containerPort: 80, protocol: TCP}]}}]}}], findings: [{rule: kustomize-item-without-key}]}
---
name: deleted-port-comes-back
about: The patch names port 80 twice, and the directive works only once.
source: kustomize 5.8.1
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
        - {name: a, ports: [{containerPort: 80, protocol: TCP}]}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a, ports: [{containerPort: 80, protocol: TCP, $patch: delete}, {containerPort: 80}]}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{spec: {containers: [{ports: {$exact: [{containerPort: 80, protocol: TCP}]}}]}}], findings: []}
---
name: port-without-a-protocol-beside-two
about: It is taken for the last of them.
source: kustomize 5.8.1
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
        - {name: a, ports: []}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a, ports: [{containerPort: 80}, {containerPort: 80, protocol: TCP}, {containerPort: 80, protocol: UDP}]}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{spec: {containers: [{ports: {$exact: [{containerPort: 80, protocol: UDP}, {containerPort: 80, protocol: TCP}]}}]}}], findings: []}
---
name: port-that-outlives-its-deletion
about: Another port has a protocol, so the deletion finds nothing.
source: kustomize 5.8.1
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
        - {name: a}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a, ports: [{containerPort: 80, $patch: delete}, {containerPort: 81, protocol: TCP}]}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{spec: {containers: [{ports: {$exact: [{containerPort: 80}, {containerPort: 81, protocol: TCP}]}}]}}], findings: []}
---
name: text-among-keyed-items
about: A text cannot have a key.
source: kustomize 5.8.1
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
        - {name: a, env: [A=b]}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
    spec:
      containers:
        - {name: a}
args: [convert, in, -o, json]
exit: 1
expect: {objects: [], findings: [{rule: kustomize-failed}]}
---
name: marker-after-an-empty-item
about: In a new list of texts, a marker after an empty item counts as an item.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
    patches: [{path: patch.yaml}]
  in/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, finalizers: [a, null, {$patch: merge}]}
args: [convert, in, -o, json]
exit: 1
expect: {objects: [], findings: [{rule: kustomize-failed}]}
---
name: marker-before-an-empty-item
about: In a new list of texts, a marker goes, and so does an empty item after it.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
    patches: [{path: patch.yaml}]
  in/a.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web}
  in/patch.yaml: |
    apiVersion: v1
    kind: Pod
    metadata: {name: web, finalizers: [a, {$patch: merge}, null]}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{metadata: {finalizers: {$exact: [a]}}}], findings: []}
