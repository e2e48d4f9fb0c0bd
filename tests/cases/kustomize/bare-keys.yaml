---
name: number-as-key
about: oc reads the key as text, but Kustomize cannot print it.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: ports}
    data: {9000: shop}
args: [convert, in, -o, json]
exit: 1
expect: {findings: [{rule: kustomize-failed, file: in/a.yaml, line: 4}]}
---
name: date-as-key
about: A date is no string either.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: ports}
    data: {2026-01-01: shop}
args: [convert, in, -o, json]
exit: 1
expect: {findings: [{rule: kustomize-failed, file: in/a.yaml, line: 4}]}
---
name: quoted-number-and-yes-as-keys
about: Quotes make a string, and yes is one to Kustomize.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: ports}
    data: {"9000": shop, yes: sir}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{data: {"9000": shop, "yes": sir}}]}
---
name: number-as-annotation
about: Kustomize writes annotations anew, without the quotes.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: ports, annotations: {"1": one}}
    data: {a: b}
args: [convert, in, -o, json]
exit: 1
expect: {findings: [{rule: kustomize-failed, file: in/a.yaml, line: 3}]}
---
name: number-as-generated-key
about: A generator writes its keys without quotes.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    configMapGenerator:
      - {name: ports, literals: ["9000=shop"]}
args: [convert, in, -o, json]
exit: 1
expect: {findings: [{rule: kustomize-failed, file: in/kustomization.yaml, line: 2}]}
---
name: label-named-y
about: In a kustomization, y is true, and that label is then written without quotes.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
    labels: [{pairs: {y: b}}]
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: ports}
    data: {a: b}
args: [convert, in, -o, json]
exit: 1
expect: {findings: [{rule: kustomize-failed, file: in/kustomization.yaml, line: 2}]}
---
name: patch-adds-a-number-as-key
about: The key comes over as it is written.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
    patches: [{path: patch.yaml}]
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: ports}
    data: {a: b}
  in/patch.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: ports}
    data: {9000: shop}
args: [convert, in, -o, json]
exit: 1
expect: {findings: [{rule: kustomize-failed, file: in/patch.yaml, line: 4}]}
---
name: patch-names-a-quoted-key-without-quotes
about: The key of the object stays, with its quotes.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
    patches: [{path: patch.yaml}]
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: ports}
    data: {"9000": old}
  in/patch.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: ports}
    data: {9000: new}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{data: {"9000": new}}]}
---
name: patch-removes-a-number-as-key
about: Only what is printed counts.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
    patches: [{path: patch.yaml}]
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: ports}
    data: {9000: old, a: b}
  in/patch.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: ports}
    data: {9000: null}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{data: {$exact: {a: b}}}]}
---
name: json-patch-meets-a-number-as-key
about: The object is turned into JSON before the patch can remove the key.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
    patches: [{target: {}, patch: "- {op: remove, path: /data}"}]
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: ports}
    data: {9000: shop}
args: [convert, in, -o, json]
exit: 1
expect: {findings: [{rule: kustomize-failed, file: in/a.yaml, line: 4}]}
