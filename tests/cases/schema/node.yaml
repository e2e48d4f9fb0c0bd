---
name: node-cgroup-v1-4-18
about: "Node, cgroup v1, 4.18 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.18, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: v1
args: [validate, in, --schema-only, --release, "4.18", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: node-cgroup-v1-4-19
about: "Node, cgroup v1, 4.19 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.19, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: v1
args: [validate, in, --schema-only, --release, "4.19", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.cgroupMode
        file: in/object.yaml
        line: 6
        object: Node/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.cgroupMode)?$)'}}]
---
name: node-cgroup-v1-5-0
about: "Node, cgroup v1, 5.0 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: v1
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.cgroupMode
        file: in/object.yaml
        line: 6
        object: Node/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.cgroupMode)?$)'}}]
---
name: node-cgroup-v2
about: "Node, cgroup v2, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: v2
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: node-cgroup-number
about: "Node, cgroup number, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: 2
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.cgroupMode
        file: in/object.yaml
        line: 6
        object: Node/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.cgroupMode)?$)'}}]
---
name: node-cgroup-v1-unchanged
about: "Node, cgroup v1 unchanged, 4.19 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.19, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: v1
      workerLatencyProfile: Default
  previous.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: v1
args: [validate, in, --schema-only, --release, "4.19", --topology, standalone, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: node-cgroup-back-to-v1-4-18
about: "Node, cgroup back to v1, 4.18 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.18, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: v1
  previous.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: v2
args: [validate, in, --schema-only, --release, "4.18", --topology, standalone, --previous, previous.yaml, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: node-cgroup-back-to-v1-4-19
about: "Node, cgroup back to v1, 4.19 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.19, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: v1
  previous.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      cgroupMode: v2
args: [validate, in, --schema-only, --release, "4.19", --topology, standalone, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.cgroupMode
        file: in/object.yaml
        line: 6
        object: Node/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.cgroupMode)?$)'}}]
---
name: node-latency
about: "Node, latency, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      workerLatencyProfile: MediumUpdateAverageReaction
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: node-latency-short
about: "Node, latency short, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      workerLatencyProfile: Medium
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.workerLatencyProfile
        file: in/object.yaml
        line: 6
        object: Node/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.workerLatencyProfile)?$)'}}]
---
name: node-latency-empty
about: "Node, latency empty, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      workerLatencyProfile: ''
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.workerLatencyProfile
        file: in/object.yaml
        line: 6
        object: Node/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.workerLatencyProfile)?$)'}}]
---
name: node-latency-null
about: "Node, latency null, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      workerLatencyProfile: null
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --stored, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}, stored: [{spec: {$exact: {}}}]}
---
name: node-minimum-kubelet-4-18
about: "Node, minimum kubelet, 4.18 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.18, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.30.0
args: [validate, in, --schema-only, --release, "4.18", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.minimumKubeletVersion
        file: in/object.yaml
        line: 6
        object: Node/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.minimumKubeletVersion)?$)'}}]
---
name: node-minimum-kubelet-4-18-techpreview
about: "Node, minimum kubelet, 4.18 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.18, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.30.0
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.18", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: node-minimum-kubelet-4-20
about: "Node, minimum kubelet, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.30.0
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.minimumKubeletVersion
        file: in/object.yaml
        line: 6
        object: Node/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.minimumKubeletVersion)?$)'}}]
---
name: node-minimum-kubelet-4-20-devpreview
about: "Node, minimum kubelet, 4.20 DevPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.30.0
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: node-minimum-kubelet-4-20-custom
about: "Node, minimum kubelet, 4.20 CustomNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.30.0
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: node-minimum-kubelet-4-22-okd
about: "Node, minimum kubelet, 4.22 OKD: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.30.0
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: OKD
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.minimumKubeletVersion
        file: in/object.yaml
        line: 6
        object: Node/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.minimumKubeletVersion)?$)'}}]
---
name: node-minimum-kubelet-5-0
about: "Node, minimum kubelet, 5.0 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.30.0
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.minimumKubeletVersion
        file: in/object.yaml
        line: 6
        object: Node/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.minimumKubeletVersion)?$)'}}]
---
name: node-minimum-kubelet-5-0-techpreview
about: "Node, minimum kubelet, 5.0 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.30.0
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: node-minimum-kubelet-5-0-techpreview-hosted
about: "Node, minimum kubelet, 5.0 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.30.0
args: [validate, in, --schema-only, --release, "5.0", --topology, hosted, --feature-set, TechPreviewNoUpgrade, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: node-minimum-kubelet-v-prefix
about: "Node, minimum kubelet v prefix, 4.20 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: v1.30.0
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.minimumKubeletVersion
        file: in/object.yaml
        line: 6
        object: Node/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.minimumKubeletVersion)?$)'}}]
---
name: node-minimum-kubelet-float
about: "Node, minimum kubelet float, 4.20 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.3
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.minimumKubeletVersion
        file: in/object.yaml
        line: 6
        object: Node/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.minimumKubeletVersion)?$)'}}]
---
name: node-minimum-kubelet-two-parts
about: "Node, minimum kubelet two parts, 4.20 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: '1.30'
  in/featuregate.yaml: |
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
name: node-minimum-kubelet-empty
about: "Node, minimum kubelet empty, 4.20 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: ''
  in/featuregate.yaml: |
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
name: node-minimum-kubelet-too-long
about: "Node, minimum kubelet too long, 4.20 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.300.100
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-length
        field: spec.minimumKubeletVersion
        file: in/object.yaml
        line: 6
        object: Node/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.minimumKubeletVersion)?$)'}}]
---
name: node-minimum-kubelet-dots-match-anything
about: "Node, minimum kubelet dots match anything, 4.20 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1-30-0
  in/featuregate.yaml: |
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
name: node-minimum-kubelet-prerelease
about: "Node, minimum kubelet prerelease, 4.20 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Node
    metadata:
      name: cluster
    spec:
      minimumKubeletVersion: 1.3.0-rc
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.minimumKubeletVersion
        file: in/object.yaml
        line: 6
        object: Node/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.minimumKubeletVersion)?$)'}}]
