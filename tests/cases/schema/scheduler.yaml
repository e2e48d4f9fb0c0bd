---
name: scheduler-masters
about: "Scheduler, masters, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      mastersSchedulable: true
      policy:
        name: ''
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: scheduler-masters-quoted
about: "Scheduler, masters quoted, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      mastersSchedulable: 'true'
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.mastersSchedulable
        file: in/object.yaml
        line: 6
        object: Scheduler/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.mastersSchedulable)?$)'}}]
---
name: scheduler-masters-misspelt
about: "Scheduler, masters misspelt, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      masterSchedulable: false
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.masterSchedulable
        file: in/object.yaml
        line: 6
        object: Scheduler/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.masterSchedulable)?$)'}}]
---
name: scheduler-selector-as-map
about: "Scheduler, selector as map, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      defaultNodeSelector:
        node-role.kubernetes.io/app: ''
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.defaultNodeSelector
        file: in/object.yaml
        line: 6
        object: Scheduler/cluster
    $none:
      - severity: error
        field: {$regex: '^(?!(spec\.defaultNodeSelector|spec\.defaultNodeSelector\[node-role\.kubernetes\.io/app\])?$)'}
---
name: scheduler-profile
about: "Scheduler, profile, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      profile: HighNodeUtilization
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: scheduler-profile-british
about: "Scheduler, profile british, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      profile: HighNodeUtilisation
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.profile
        file: in/object.yaml
        line: 6
        object: Scheduler/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.profile)?$)'}}]
---
name: scheduler-policy-empty
about: "Scheduler, policy empty, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      policy: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-required, field: spec.policy.name}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.policy\.name)?$)'}}]
---
name: scheduler-dra-4-20
about: "Scheduler, dra, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      profileCustomizations:
        dynamicResourceAllocation: Enabled
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.profileCustomizations
        file: in/object.yaml
        line: 6
        object: Scheduler/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.profileCustomizations)?$)'}}]
---
name: scheduler-dra-4-20-techpreview
about: "Scheduler, dra, 4.20 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      profileCustomizations:
        dynamicResourceAllocation: Enabled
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
name: scheduler-dra-4-20-hosted
about: "Scheduler, dra, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      profileCustomizations:
        dynamicResourceAllocation: Enabled
args: [validate, in, --schema-only, --release, "4.20", --topology, hosted, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.profileCustomizations
        file: in/object.yaml
        line: 6
        object: Scheduler/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.profileCustomizations)?$)'}}]
---
name: scheduler-dra-4-21-techpreview
about: "Scheduler, dra, 4.21 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      profileCustomizations:
        dynamicResourceAllocation: Enabled
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.21", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.profileCustomizations
        file: in/object.yaml
        line: 6
        object: Scheduler/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.profileCustomizations)?$)'}}]
---
name: scheduler-dra-4-21-custom
about: "Scheduler, dra, 4.21 CustomNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      profileCustomizations:
        dynamicResourceAllocation: Enabled
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: CustomNoUpgrade
args: [validate, in, --schema-only, --release, "4.21", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: scheduler-dra-4-21-hosted
about: "Scheduler, dra, 4.21 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      profileCustomizations:
        dynamicResourceAllocation: Enabled
args: [validate, in, --schema-only, --release, "4.21", --topology, hosted, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: scheduler-dra-5-0-devpreview
about: "Scheduler, dra, 5.0 DevPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      profileCustomizations:
        dynamicResourceAllocation: Enabled
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: DevPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.profileCustomizations
        file: in/object.yaml
        line: 6
        object: Scheduler/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.profileCustomizations)?$)'}}]
---
name: scheduler-dra-5-0-hosted
about: "Scheduler, dra, 5.0 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: config.openshift.io/v1
    kind: Scheduler
    metadata:
      name: cluster
    spec:
      profileCustomizations:
        dynamicResourceAllocation: Enabled
args: [validate, in, --schema-only, --release, "5.0", --topology, hosted, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
