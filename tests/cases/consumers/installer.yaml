---
name: faults-do-not-stop-a-cluster-export
about: Only an install reads the install-config.
source: model-labelled
files:
  in/install-config.yaml: "apiVersion: v1\n"
  in/a.yaml: "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}"
args: [export, in, --for, cluster, --out, out, -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: install-config-invalid, severity: warning}]}
  nextSteps: [{command: oc apply -k out}]
---
name: with-config-needs-one
about: There is no install-config to write.
source: model-labelled
files:
  in/a.yaml: "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}"
args: [export, in, --for, install, --with-config, --out, out, -o, json]
exit: 1
expect: {files: [], findings: {$contains: [{rule: export-config-missing}]}}
---
name: gates-stay-in-install-config
about: No exported file holds them, so the export says which file to install from.
source: model-labelled
files:
  in/install-config.yaml: |
    apiVersion: v1
    metadata: {name: lab}
    baseDomain: example.com
    platform: {none: {}}
    featureSet: TechPreviewNoUpgrade
  in/a.yaml: "{apiVersion: v1, kind: Namespace, metadata: {name: shop}}"
args: [export, in, --for, install, --out, out, -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: export-config-not-written, field: featureSet}]}
  nextSteps: {$contains: [{command: {$regex: "cp in/install-config.yaml out-install/"}}]}
---
name: forced-gates-are-merged
about: The FeatureGate replaces the installer's, so it gets the gates that install-config forces.
source: model-labelled
files:
  in/install-config.yaml: |
    apiVersion: v1
    metadata: {name: lab}
    baseDomain: example.com
    platform: {none: {}}
    featureSet: CustomNoUpgrade
    featureGates: [Example=true]
  in/a.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata: {name: cluster}
    spec: {featureSet: CustomNoUpgrade, customNoUpgrade: {enabled: [Example2]}}
args: [export, in, --for, install, --out, out, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: export-installer-merged}]}}
written:
  out/openshift/99_feature-gate.yaml: {$regex: '- Example2\s+- Example\n'}
  out/install-config.patch.yaml: {$regex: 'Example2=true\s+- Example=true'}
---
name: a-crd-and-its-object
about: The first apply cannot know the new kind.
source: model-labelled
files:
  in/a.yaml: |
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata: {name: tags.example.com}
    spec:
      group: example.com
      scope: Cluster
      names: {kind: Tag, plural: tags}
      versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]
    ---
    {apiVersion: example.com/v1, kind: Tag, metadata: {name: a}}
args: [export, in, --for, cluster, --out, out, -o, json]
exit: 0
expect: {findings: {$contains: [{rule: export-second-apply, object: Tag/a}]}}
---
name: escapes-count-six-bytes
about: 50,000 ampersands are 300,000 bytes in the annotation of a plain apply.
source: model-labelled
files:
  in/a.yaml: !join ["{apiVersion: v1, kind: ConfigMap, metadata: {name: a, namespace: b}, data: {a: '", {text: "&", times: 50000}, "'}}"]
args: [export, in, --for, cluster, --out, out, -o, json]
exit: 0
expect:
  findings: {$contains: [{rule: export-too-large-for-apply}]}
  nextSteps: [{command: oc apply --server-side -k out}]
