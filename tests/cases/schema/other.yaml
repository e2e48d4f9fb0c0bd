---
name: imagetagmirrorset-plain
about: "ImageTagMirrorSet, plain, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageTagMirrorSet
    metadata:
      name: mirrors
    spec:
      imageTagMirrors:
      - source: docker.io/library
        mirrors:
        - m.example.com/library
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: imagetagmirrorset-digest-field-name
about: "ImageTagMirrorSet, digest field name, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageTagMirrorSet
    metadata:
      name: mirrors
    spec:
      imageDigestMirrors:
      - source: docker.io
        mirrors:
        - m.example.com
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.imageDigestMirrors
        file: in/object.yaml
        line: 6
        object: ImageTagMirrorSet/mirrors
    $none: [{severity: error, field: {$regex: '^(?!(spec\.imageDigestMirrors)?$)'}}]
---
name: imagetagmirrorset-capital-in-path
about: "ImageTagMirrorSet, capital in path, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageTagMirrorSet
    metadata:
      name: mirrors
    spec:
      imageTagMirrors:
      - source: docker.io
        mirrors:
        - m.example.com/Library
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-pattern
        field: spec.imageTagMirrors[0].mirrors[0]
        file: in/object.yaml
        line: 9
        object: ImageTagMirrorSet/mirrors
    $none: [{severity: error, field: {$regex: '^(?!(spec\.imageTagMirrors\[0\]\.mirrors\[0\])?$)'}}]
---
name: imagetagmirrorset-policy
about: "ImageTagMirrorSet, policy, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: ImageTagMirrorSet
    metadata:
      name: mirrors
    spec:
      imageTagMirrors:
      - source: docker.io
        mirrorSourcePolicy: Never
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.imageTagMirrors[0].mirrorSourcePolicy
        file: in/object.yaml
        line: 8
        object: ImageTagMirrorSet/mirrors
    $none: [{severity: error, field: {$regex: '^(?!(spec\.imageTagMirrors\[0\]\.mirrorSourcePolicy)?$)'}}]
---
name: version-not-served
about: a known kind in a version that does not exist
source: model-labelled
files:
  in.yaml: |
    apiVersion: config.openshift.io/v1beta1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [validate, in.yaml, --schema-only, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-version, field: apiVersion}]}}
---
name: kind-in-wrong-group
about: MachineConfiguration belongs to operator.openshift.io
source: model-labelled
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec: {}
args: [validate, in.yaml, --schema-only, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-version, field: apiVersion}]}}
---
name: kind-without-schema
about: other kinds are left unchecked, and the output says so
source: model-labelled
files:
  in.yaml: |
    apiVersion: example.com/v1
    kind: Sample
    metadata:
      name: cluster
    spec: {a: 1}
args: [validate, in.yaml, --schema-only, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{severity: note, rule: schema-none}]}}
---
name: core-node-is-another-kind
about: a v1 Node is not the config Node
source: model-labelled
files:
  in.yaml: |
    apiVersion: v1
    kind: Node
    metadata:
      name: worker-0
    spec: {unschedulable: true}
args: [validate, in.yaml, --schema-only, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: suggests-the-near-name
about: an unknown field names the field that was meant
source: model-labelled
files:
  in.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec: {masterSchedulable: true}
args: [validate, in.yaml, --schema-only, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: schema-unknown-field, message: {$regex: mastersSchedulable}}]}}
---
name: names-the-feature-set
about: a gated field names a feature set that has it
source: model-labelled
files:
  in.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec: {minimumKubeletVersion: 1.30.0}
args: [validate, in.yaml, --schema-only, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: schema-unknown-field, message: {$regex: TechPreviewNoUpgrade}}]}}
---
name: lists-the-enum
about: an enum error lists the values
source: model-labelled
files:
  in.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec: {profile: Dense}
args: [validate, in.yaml, --schema-only, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: schema-enum, message: {$regex: HighNodeUtilization}}]}}
---
name: full-validate-includes-schema
about: the schema runs without --schema-only too
source: model-labelled
files:
  in.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec: {mastersSchedulable: "no"}
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: schema-type, field: spec.mastersSchedulable, line: 5}]}}
---
name: previous-of-another-name
about: only an object of the same name is the old one
source: model-labelled
files:
  in.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec: {cgroupMode: v1}
  old.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: other
    spec: {cgroupMode: v1}
args: [validate, in.yaml, --schema-only, --previous, old.yaml, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: schema-enum, file: in.yaml}], $none: [{file: old.yaml}]}}
---
name: sarif
about: the same findings as SARIF 2.1.0
source: model-labelled
files:
  in.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      profile: Dense
args: [validate, in.yaml, --schema-only, --release, "4.20", -o, sarif]
exit: 1
expect:
  version: "2.1.0"
  runs:
    - tool: {driver: {rules: {$contains: [{id: schema-enum}]}}}
      results:
        $contains:
          - ruleId: schema-enum
            level: error
            locations: [{physicalLocation: {artifactLocation: {uri: in.yaml}, region: {startLine: 6}}}]
