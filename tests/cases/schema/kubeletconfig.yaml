---
name: kubeletconfig-plain
about: "KubeletConfig, plain, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: 500
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: kubeletconfig-block-is-not-checked
about: "KubeletConfig, block is not checked, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPod: many
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: kubeletconfig-setting-outside-block
about: "KubeletConfig, setting outside block, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      maxPods: 500
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.maxPods
        file: in/object.yaml
        line: 9
        object: KubeletConfig/tuning
    $none: [{severity: error, field: {$regex: '^(?!(spec\.maxPods)?$)'}}]
---
name: kubeletconfig-log-level-11-4-21
about: "KubeletConfig, log level 11, 4.21 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      logLevel: 11
args: [validate, in, --schema-only, --release, "4.21", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: kubeletconfig-log-level-11-4-22
about: "KubeletConfig, log level 11, 4.22 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      logLevel: 11
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-range
        field: spec.logLevel
        file: in/object.yaml
        line: 6
        object: KubeletConfig/tuning
    $none: [{severity: error, field: {$regex: '^(?!(spec\.logLevel)?$)'}}]
---
name: kubeletconfig-log-level-word
about: "KubeletConfig, log level word, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      logLevel: debug
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.logLevel
        file: in/object.yaml
        line: 6
        object: KubeletConfig/tuning
    $none: [{severity: error, field: {$regex: '^(?!(spec\.logLevel)?$)'}}]
---
name: kubeletconfig-auto-sizing-quoted
about: "KubeletConfig, auto sizing quoted, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      autoSizingReserved: 'true'
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.autoSizingReserved
        file: in/object.yaml
        line: 6
        object: KubeletConfig/tuning
    $none: [{severity: error, field: {$regex: '^(?!(spec\.autoSizingReserved)?$)'}}]
---
name: kubeletconfig-pool-selector-misnamed
about: "KubeletConfig, pool selector misnamed, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigSelector:
        matchLabels:
          a: b
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.machineConfigSelector
        file: in/object.yaml
        line: 6
        object: KubeletConfig/tuning
    $none: [{severity: error, field: {$regex: '^(?!(spec\.machineConfigSelector)?$)'}}]
