---
name: label-set-by-one-edit-changes-everywhere
about: The copies of a label that one edit added are one value, so a patch of the metadata's also changes the selector.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    resources: [base]
    patches:
      - patch: "{apiVersion: v1, kind: Service, metadata: {name: web, labels: {env: prod}}}"
  in/base/kustomization.yaml: |
    resources: [web.yaml]
    commonLabels: {env: dev}
  in/base/web.yaml: |
    {apiVersion: v1, kind: Service, metadata: {name: web}}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{metadata: {labels: {env: prod}}, spec: {selector: {env: prod}}}]}
---
name: json-patch-in-flow-yaml
about: A patch that starts with a bracket must be JSON.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    resources: [web.yaml]
    patches:
      - target: {kind: Service}
        patch: "[{op: add, path: /spec, value: {}}]"
  in/web.yaml: |
    {apiVersion: v1, kind: Service, metadata: {name: web}}
args: [convert, in, -o, json]
exit: 1
expect: {findings: [{rule: kustomize-failed, file: in/kustomization.yaml, line: 4}]}
---
name: component-on-its-own
about: Its resources are built. Its patch is for an object that another kustomization brings, which is no error.
source: model-labelled
files:
  in/kustomization.yaml: |
    kind: Component
    resources: [web.yaml]
    patches:
      - patch: "{apiVersion: v1, kind: Service, metadata: {name: other}}"
  in/web.yaml: |
    {apiVersion: v1, kind: Service, metadata: {name: web}}
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{kind: Service}], findings: [{rule: kustomize-not-built, severity: warning, line: 1}]}
---
name: stale-butane-output-is-delivered
about: The kustomization lists the committed output, which the Butane file has left behind.
source: model-labelled
files:
  in/kustomization.yaml: |
    resources: [arguments.yaml]
    commonAnnotations: {site: east}
  in/arguments.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata: {name: 50-arguments, labels: {machineconfiguration.openshift.io/role: worker}}
    spec: {config: {ignition: {version: 3.5.0}}, kernelArguments: [old]}
  in/src/arguments.bu: |
    variant: openshift
    version: 4.20.0
    metadata: {name: 50-arguments, labels: {machineconfiguration.openshift.io/role: worker}}
    openshift: {kernel_arguments: [new]}
args: [convert, in, -o, json]
exit: 0
expect:
  objects: [{spec: {kernelArguments: [old]}}]
  findings: {$contains: [{rule: butane-output-stale, file: in/arguments.yaml}]}
---
name: folded-block-gains-a-line
about: Kustomize writes a folded block back with a blank line before its indented part, except in an annotation.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
  in/a.yaml: |
    apiVersion: v1
    kind: ConfigMap
    metadata:
      name: a
      annotations:
        note: >
          one
            two
    data:
      text: >
        one
          two
        three

        four
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{metadata: {annotations: {note: "one\n  two\n"}}, data: {text: "one\n\n  two\nthree\nfour\n"}}]}
---
name: block-at-the-very-end
about: A block has no last line break at the end of a file without one, or of an inline entry of patches.
source: kustomize 5.8.1
files:
  in/kustomization.yaml: |
    resources: [a.yaml]
    patches:
      - target: {kind: ConfigMap}
        patch: |
          - op: add
            path: /data/patched
            value: |
              two
  in/a.yaml: |-
    apiVersion: v1
    kind: ConfigMap
    metadata: {name: a}
    data:
      written: |
        one
args: [convert, in, -o, json]
exit: 0
expect: {objects: [{data: {written: one, patched: two}}]}
