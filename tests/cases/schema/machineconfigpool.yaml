---
name: machineconfigpool-infra
about: "MachineConfigPool, infra, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: machineconfiguration.openshift.io/role
          operator: In
          values:
          - worker
          - infra
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: ''
      maxUnavailable: 2
      paused: false
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: machineconfigpool-percentage
about: "MachineConfigPool, percentage, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      maxUnavailable: 10%
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: machineconfigpool-any-string-passes
about: "MachineConfigPool, any string passes, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      maxUnavailable: many
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: machineconfigpool-fraction
about: "MachineConfigPool, fraction, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      maxUnavailable: 0.5
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.maxUnavailable
        file: in/object.yaml
        line: 6
        object: MachineConfigPool/infra
    $none: [{severity: error, field: {$regex: '^(?!(spec\.maxUnavailable)?$)'}}]
---
name: machineconfigpool-selector-without-match-labels
about: "MachineConfigPool, selector without match labels, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      nodeSelector:
        node-role.kubernetes.io/infra: ''
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.nodeSelector[node-role.kubernetes.io/infra]
        file: in/object.yaml
        line: 7
        object: MachineConfigPool/infra
    $none: [{severity: error, field: {$regex: '^(?!(spec\.nodeSelector\[node-role\.kubernetes\.io/infra\])?$)'}}]
---
name: machineconfigpool-label-value-null
about: "MachineConfigPool, label value null, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      nodeSelector:
        matchLabels:
          node-role.kubernetes.io/infra: null
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --stored, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}, stored: [{spec: {$exact: {nodeSelector: {matchLabels: {}}}}}]}
---
name: machineconfigpool-label-value-boolean
about: "MachineConfigPool, label value boolean, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      nodeSelector:
        matchLabels:
          example.com/gpu: true
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.nodeSelector.matchLabels[example.com/gpu]
        file: in/object.yaml
        line: 8
        object: MachineConfigPool/infra
    $none: [{severity: error, field: {$regex: '^(?!(spec\.nodeSelector\.matchLabels\[example\.com/gpu\])?$)'}}]
---
name: machineconfigpool-expression-no-operator
about: "MachineConfigPool, expression no operator, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: role
          values:
          - a
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: schema-required, field: "spec.machineConfigSelector.matchExpressions[0].operator"}
    $none: [{severity: error, field: {$regex: '^(?!(spec\.machineConfigSelector\.matchExpressions\[0\]\.operator)?$)'}}]
---
name: machineconfigpool-operator-is-not-checked
about: "MachineConfigPool, operator is not checked, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      machineConfigSelector:
        matchExpressions:
        - key: role
          operator: in
          values:
          - a
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: machineconfigpool-paused-quoted
about: "MachineConfigPool, paused quoted, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      paused: 'true'
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.paused
        file: in/object.yaml
        line: 6
        object: MachineConfigPool/infra
    $none: [{severity: error, field: {$regex: '^(?!(spec\.paused)?$)'}}]
---
name: machineconfigpool-pinned-4-18
about: "MachineConfigPool, pinned, 4.18 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.18, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      pinnedImageSets:
      - name: release
args: [validate, in, --schema-only, --release, "4.18", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.pinnedImageSets
        file: in/object.yaml
        line: 6
        object: MachineConfigPool/infra
    $none: [{severity: error, field: {$regex: '^(?!(spec\.pinnedImageSets)?$)'}}]
---
name: machineconfigpool-pinned-4-18-techpreview
about: "MachineConfigPool, pinned, 4.18 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.18, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      pinnedImageSets:
      - name: release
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
name: machineconfigpool-pinned-4-19
about: "MachineConfigPool, pinned, 4.19 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.19, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      pinnedImageSets:
      - name: release
args: [validate, in, --schema-only, --release, "4.19", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: machineconfigpool-pinned-duplicate
about: "MachineConfigPool, pinned duplicate, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      pinnedImageSets:
      - name: a
      - name: a
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-duplicate
        field: spec.pinnedImageSets[1]
        file: in/object.yaml
        line: 8
        object: MachineConfigPool/infra
    $none: [{severity: error, field: {$regex: '^(?!(spec\.pinnedImageSets\[1\])?$)'}}]
---
name: machineconfigpool-os-stream-4-20-techpreview
about: "MachineConfigPool, os stream, 4.20 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      osImageStream:
        name: rhel-10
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
        rule: schema-unknown-field
        field: spec.osImageStream
        file: in/object.yaml
        line: 6
        object: MachineConfigPool/infra
    $none: [{severity: error, field: {$regex: '^(?!(spec\.osImageStream)?$)'}}]
---
name: machineconfigpool-os-stream-4-21
about: "MachineConfigPool, os stream, 4.21 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      osImageStream:
        name: rhel-10
args: [validate, in, --schema-only, --release, "4.21", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.osImageStream
        file: in/object.yaml
        line: 6
        object: MachineConfigPool/infra
    $none: [{severity: error, field: {$regex: '^(?!(spec\.osImageStream)?$)'}}]
---
name: machineconfigpool-os-stream-4-21-techpreview
about: "MachineConfigPool, os stream, 4.21 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      osImageStream:
        name: rhel-10
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.21", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: machineconfigpool-os-stream-4-22
about: "MachineConfigPool, os stream, 4.22 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      osImageStream:
        name: rhel-10
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.osImageStream
        file: in/object.yaml
        line: 6
        object: MachineConfigPool/infra
    $none: [{severity: error, field: {$regex: '^(?!(spec\.osImageStream)?$)'}}]
---
name: machineconfigpool-os-stream-5-0
about: "MachineConfigPool, os stream, 5.0 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      osImageStream:
        name: rhel-10
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: machineconfigpool-os-stream-bad-name
about: "MachineConfigPool, os stream bad name, 5.0 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfigPool
    metadata:
      name: infra
    spec:
      osImageStream:
        name: RHEL_10
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.osImageStream.name
        file: in/object.yaml
        line: 7
        object: MachineConfigPool/infra
    $none: [{severity: error, field: {$regex: '^(?!(spec\.osImageStream\.name)?$)'}}]
