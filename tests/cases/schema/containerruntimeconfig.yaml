---
name: containerruntimeconfig-plain
about: "ContainerRuntimeConfig, plain, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        pidsLimit: 4096
        logLevel: debug
        overlaySize: 8G
        logSizeMax: '-1'
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: containerruntimeconfig-no-block
about: "ContainerRuntimeConfig, no block, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: schema-required, field: spec.containerRuntimeConfig}]
    $none: [{severity: error, field: {$regex: '^(?!(spec\.containerRuntimeConfig)?$)'}}]
---
name: containerruntimeconfig-runtime-kata-4-19
about: "ContainerRuntimeConfig, runtime kata, 4.19 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.19, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        defaultRuntime: kata
args: [validate, in, --schema-only, --release, "4.19", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: containerruntimeconfig-runtime-kata-4-20
about: "ContainerRuntimeConfig, runtime kata, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        defaultRuntime: kata
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.containerRuntimeConfig.defaultRuntime
        file: in/object.yaml
        line: 10
        object: ContainerRuntimeConfig/tuning
    $none: [{severity: error, field: {$regex: '^(?!(spec\.containerRuntimeConfig\.defaultRuntime)?$)'}}]
---
name: containerruntimeconfig-size-in-gb
about: "ContainerRuntimeConfig, size in gb, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        overlaySize: 10GB
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-pattern
        field: spec.containerRuntimeConfig.overlaySize
        file: in/object.yaml
        line: 10
        object: ContainerRuntimeConfig/tuning
    $none: [{severity: error, field: {$regex: '^(?!(spec\.containerRuntimeConfig\.overlaySize)?$)'}}]
---
name: containerruntimeconfig-size-as-number
about: "ContainerRuntimeConfig, size as number, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        logSizeMax: 52428800
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: containerruntimeconfig-pids-quoted
about: "ContainerRuntimeConfig, pids quoted, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        pidsLimit: '2048'
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.containerRuntimeConfig.pidsLimit
        file: in/object.yaml
        line: 10
        object: ContainerRuntimeConfig/tuning
    $none: [{severity: error, field: {$regex: '^(?!(spec\.containerRuntimeConfig\.pidsLimit)?$)'}}]
---
name: containerruntimeconfig-crio-spelling
about: "ContainerRuntimeConfig, crio spelling, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        pids_limit: 2048
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.containerRuntimeConfig.pids_limit
        file: in/object.yaml
        line: 10
        object: ContainerRuntimeConfig/tuning
    $none: [{severity: error, field: {$regex: '^(?!(spec\.containerRuntimeConfig\.pids_limit)?$)'}}]
---
name: containerruntimeconfig-image-stores-4-21-techpreview
about: "ContainerRuntimeConfig, image stores, 4.21 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        additionalImageStores:
        - path: /var/lib/images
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
        field: spec.containerRuntimeConfig.additionalImageStores
        file: in/object.yaml
        line: 10
        object: ContainerRuntimeConfig/tuning
    $none: [{severity: error, field: {$regex: '^(?!(spec\.containerRuntimeConfig\.additionalImageStores)?$)'}}]
---
name: containerruntimeconfig-image-stores-4-22
about: "ContainerRuntimeConfig, image stores, 4.22 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        additionalImageStores:
        - path: /var/lib/images
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.containerRuntimeConfig.additionalImageStores
        file: in/object.yaml
        line: 10
        object: ContainerRuntimeConfig/tuning
    $none: [{severity: error, field: {$regex: '^(?!(spec\.containerRuntimeConfig\.additionalImageStores)?$)'}}]
---
name: containerruntimeconfig-image-stores-4-22-techpreview
about: "ContainerRuntimeConfig, image stores, 4.22 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        additionalImageStores:
        - path: /var/lib/images
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: containerruntimeconfig-image-stores-5-0
about: "ContainerRuntimeConfig, image stores, 5.0 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        additionalImageStores:
        - path: /var/lib/images
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: containerruntimeconfig-image-stores-bad
about: "ContainerRuntimeConfig, image stores bad, 5.0 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: ContainerRuntimeConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      containerRuntimeConfig:
        additionalImageStores:
        - path: var/a
        - path: /b//c
        - path: /d
        - path: /d
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.containerRuntimeConfig.additionalImageStores
        file: in/object.yaml
        line: 10
        object: ContainerRuntimeConfig/tuning
      - severity: error
        rule: schema-cel
        field: spec.containerRuntimeConfig.additionalImageStores[0].path
        file: in/object.yaml
        line: 11
        object: ContainerRuntimeConfig/tuning
      - severity: error
        rule: schema-cel
        field: spec.containerRuntimeConfig.additionalImageStores[1].path
        file: in/object.yaml
        line: 12
        object: ContainerRuntimeConfig/tuning
    $none:
      - severity: error
        field:
          $regex: '^(?!(spec\.containerRuntimeConfig\.additionalImageStores|spec\.containerRuntimeConfig\.additionalImageStores\[0\]\.path|spec\.containerRuntimeConfig\.additionalImageStores\[1\]\.path)?$)'
