---
name: featuregate-empty
about: "FeatureGate, empty, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: featuregate-tech-preview
about: "FeatureGate, tech preview, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: featuregate-default-spelt-out
about: "FeatureGate, default spelt out, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: Default
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.featureSet
        file: in/object.yaml
        line: 6
        object: FeatureGate/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.featureSet)?$)'}}]
---
name: featuregate-short-name
about: "FeatureGate, short name, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreview
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.featureSet
        file: in/object.yaml
        line: 6
        object: FeatureGate/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.featureSet)?$)'}}]
---
name: featuregate-latency-sensitive
about: "FeatureGate, latency sensitive, 4.18 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.18, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: LatencySensitive
args: [validate, in, --schema-only, --release, "4.18", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.featureSet
        file: in/object.yaml
        line: 6
        object: FeatureGate/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.featureSet)?$)'}}]
---
name: featuregate-okd-4-20
about: "FeatureGate, okd, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: OKD
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.featureSet
        file: in/object.yaml
        line: 6
        object: FeatureGate/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.featureSet)?$)'}}]
---
name: featuregate-okd-4-21
about: "FeatureGate, okd, 4.21 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: OKD
args: [validate, in, --schema-only, --release, "4.21", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.featureSet
        file: in/object.yaml
        line: 6
        object: FeatureGate/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.featureSet)?$)'}}]
---
name: featuregate-okd-4-22
about: "FeatureGate, okd, 4.22 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: OKD
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: featuregate-okd-5-0
about: "FeatureGate, okd, 5.0 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: OKD
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: featuregate-no-spec
about: "FeatureGate, no spec, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-required, field: spec}]
    $none: [{severity: error, field: {$regex: "^(?!(spec)?$)"}}]
---
name: featuregate-custom
about: "FeatureGate, custom, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - MinimumKubeletVersion
        disabled:
        - NodeSwap
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: featuregate-custom-with-slash
about: "FeatureGate, custom with slash, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        disabled:
        - example.com/Gate
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-pattern
        field: spec.customNoUpgrade.disabled[0]
        file: in/object.yaml
        line: 9
        object: FeatureGate/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.customNoUpgrade\.disabled\[0\])?$)'}}]
---
name: featuregate-custom-with-equals
about: "FeatureGate, custom with equals, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - NodeSwap=true
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-pattern
        field: spec.customNoUpgrade.enabled[0]
        file: in/object.yaml
        line: 9
        object: FeatureGate/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.customNoUpgrade\.enabled\[0\])?$)'}}]
---
name: featuregate-custom-as-map
about: "FeatureGate, custom as map, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
          NodeSwap: true
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.customNoUpgrade.enabled
        file: in/object.yaml
        line: 8
        object: FeatureGate/cluster
    $none:
      - severity: error
        field: {$regex: '^(?!(spec\.customNoUpgrade\.enabled|spec\.customNoUpgrade\.enabled\.NodeSwap)?$)'}
---
name: featuregate-custom-as-string
about: "FeatureGate, custom as string, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled: NodeSwap
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.customNoUpgrade.enabled
        file: in/object.yaml
        line: 8
        object: FeatureGate/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.customNoUpgrade\.enabled)?$)'}}]
---
name: featuregate-enabled-one-level-up
about: "FeatureGate, enabled one level up, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      enabled:
      - NodeSwap
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.enabled
        file: in/object.yaml
        line: 7
        object: FeatureGate/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.enabled)?$)'}}]
---
name: featuregate-custom-null
about: "FeatureGate, custom null, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      customNoUpgrade: null
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: featuregate-wrong-case
about: "FeatureGate, wrong case, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureset: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.featureset
        file: in/object.yaml
        line: 6
        object: FeatureGate/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.featureset)?$)'}}]
---
name: featuregate-turn-on
about: "FeatureGate, turn on, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  previous.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: featuregate-turn-off
about: "FeatureGate, turn off, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: ''
  previous.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.featureSet
        file: in/object.yaml
        line: 6
        object: FeatureGate/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.featureSet)?$)'}}]
---
name: featuregate-remove-feature-set
about: "FeatureGate, remove feature set, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
  previous.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-cel, field: spec, file: in/object.yaml, line: 5, object: FeatureGate/cluster}
    $none: [{severity: error, field: {$regex: "^(?!(spec)?$)"}}]
---
name: featuregate-tech-to-custom
about: "FeatureGate, tech to custom, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
  previous.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.featureSet
        file: in/object.yaml
        line: 6
        object: FeatureGate/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.featureSet)?$)'}}]
---
name: featuregate-edit-custom-list
about: "FeatureGate, edit custom list, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - B
  previous.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
      customNoUpgrade:
        enabled:
        - A
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: featuregate-okd-to-default
about: "FeatureGate, okd to default, 4.22 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: ''
  previous.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: OKD
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.featureSet
        file: in/object.yaml
        line: 6
        object: FeatureGate/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.featureSet)?$)'}}]
---
name: featuregate-okd-to-tech
about: "FeatureGate, okd to tech, 4.22 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
  previous.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: OKD
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: featuregate-status-is-ignored
about: "FeatureGate, status is ignored, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
    status:
      featureGates:
      - enabled:
        - name: A
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: featuregate-status-unknown-field
about: "FeatureGate, status unknown field, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec: {}
    status:
      gates: []
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: status.gates
        file: in/object.yaml
        line: 7
        object: FeatureGate/cluster
    $none: [{severity: error, field: {$regex: '^(?!(status\.gates)?$)'}}]
