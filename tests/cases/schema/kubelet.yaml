---
name: kubelet-block-typical
about: "spec.kubeletConfig: typical"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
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
        podPidsLimit: 8192
        systemReserved:
          cpu: 500m
          memory: 2Gi
        evictionHard:
          memory.available: 500Mi
        imageMinimumGCAge: 5m
        cpuManagerPolicy: static
        allowedUnsafeSysctls:
        - net.core.somaxconn
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: kubeletconfig-invalid}, {rule: kubeletconfig-unknown-field}]}}
---
name: kubelet-block-misspelt
about: "spec.kubeletConfig: misspelt"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPod: 500
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: kubeletconfig-unknown-field, field: spec.kubeletConfig.maxPod}]
    $none: [{rule: kubeletconfig-invalid}]
---
name: kubelet-block-flag-spelling
about: "spec.kubeletConfig: flag spelling"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        max-pods: 500
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: kubeletconfig-unknown-field, field: spec.kubeletConfig.max-pods}]
    $none: [{rule: kubeletconfig-invalid}]
---
name: kubelet-block-wrong-case
about: "spec.kubeletConfig: wrong case"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxpods: 500
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: kubeletconfig-field-case, field: spec.kubeletConfig.maxpods}]
    $none: [{rule: kubeletconfig-invalid}, {rule: kubeletconfig-unknown-field}]
---
name: kubelet-block-acronym-case
about: "spec.kubeletConfig: acronym case"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        imageGcHighThresholdPercent: 80
        imageGCLowThresholdPercent: 70
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains:
      - {severity: warning, rule: kubeletconfig-field-case, field: spec.kubeletConfig.imageGcHighThresholdPercent}
    $none: [{rule: kubeletconfig-invalid}, {rule: kubeletconfig-unknown-field}]
---
name: kubelet-block-nested-unknown
about: "spec.kubeletConfig: nested unknown"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        logging:
          verbosty: 4
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: kubeletconfig-unknown-field, field: spec.kubeletConfig.logging.verbosty}]
    $none: [{rule: kubeletconfig-invalid}]
---
name: kubelet-block-unknown-in-list
about: "spec.kubeletConfig: unknown in list"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        reservedMemory:
        - numaNode: 0
          limit:
            memory: 1Gi
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains:
      - {severity: warning, rule: kubeletconfig-unknown-field, field: "spec.kubeletConfig.reservedMemory[0].limit"}
    $none: [{rule: kubeletconfig-invalid}]
---
name: kubelet-block-map-keys-are-free
about: "spec.kubeletConfig: map keys are free"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        evictionSoft:
          memory.availble: 1Gi
        evictionSoftGracePeriod:
          memory.availble: 1m
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: {$any: [0, 1]}
expect: {findings: {$none: [{rule: kubeletconfig-invalid}, {rule: kubeletconfig-unknown-field}]}}
---
name: kubelet-block-spec-field-inside
about: "spec.kubeletConfig: spec field inside"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        autoSizingReserved: true
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: kubeletconfig-unknown-field, field: spec.kubeletConfig.autoSizingReserved}]
    $none: [{rule: kubeletconfig-invalid}]
---
name: kubelet-block-newer-field-4-18
about: "spec.kubeletConfig: newer field 4.18"
source: the kubelet configuration decoder of machine-config-operator release-4.18, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        singleProcessOOMKill: true
args: [validate, in.yaml, --release, "4.18", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: kubeletconfig-unknown-field, field: spec.kubeletConfig.singleProcessOOMKill}]
    $none: [{rule: kubeletconfig-invalid}]
---
name: kubelet-block-newer-field-4-19
about: "spec.kubeletConfig: newer field 4.19"
source: the kubelet configuration decoder of machine-config-operator release-4.19, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        singleProcessOOMKill: true
args: [validate, in.yaml, --release, "4.19", -o, json]
exit: 0
expect: {findings: {$none: [{rule: kubeletconfig-invalid}, {rule: kubeletconfig-unknown-field}]}}
---
name: kubelet-block-newer-field-2-4-19
about: "spec.kubeletConfig: newer field 2 4.19"
source: the kubelet configuration decoder of machine-config-operator release-4.19, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        mergeDefaultEvictionSettings: true
args: [validate, in.yaml, --release, "4.19", -o, json]
exit: 0
expect:
  findings:
    $contains:
      - {severity: warning, rule: kubeletconfig-unknown-field, field: spec.kubeletConfig.mergeDefaultEvictionSettings}
    $none: [{rule: kubeletconfig-invalid}]
---
name: kubelet-block-newer-field-2-4-20
about: "spec.kubeletConfig: newer field 2 4.20"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        mergeDefaultEvictionSettings: true
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: kubeletconfig-invalid}, {rule: kubeletconfig-unknown-field}]}}
---
name: kubelet-block-type-meta
about: "spec.kubeletConfig: type meta"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        apiVersion: kubelet.config.k8s.io/v1beta1
        kind: KubeletConfiguration
        maxPods: 300
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: kubeletconfig-invalid}, {rule: kubeletconfig-unknown-field}]}}
---
name: kubelet-block-quoted-number
about: "spec.kubeletConfig: quoted number"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: '500'
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: kubeletconfig-invalid, field: spec.kubeletConfig.maxPods}]
    $none: [{rule: kubeletconfig-unknown-field}]
---
name: kubelet-block-fraction
about: "spec.kubeletConfig: fraction"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: 250.5
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: kubeletconfig-invalid, field: spec.kubeletConfig.maxPods}]
    $none: [{rule: kubeletconfig-unknown-field}]
---
name: kubelet-block-beyond-int32
about: "spec.kubeletConfig: beyond int32"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        maxPods: 4294967296
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: kubeletconfig-invalid, field: spec.kubeletConfig.maxPods}]
    $none: [{rule: kubeletconfig-unknown-field}]
---
name: kubelet-block-quoted-boolean
about: "spec.kubeletConfig: quoted boolean"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        serializeImagePulls: 'false'
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: kubeletconfig-invalid, field: spec.kubeletConfig.serializeImagePulls}]
    $none: [{rule: kubeletconfig-unknown-field}]
---
name: kubelet-block-percent-sign
about: "spec.kubeletConfig: percent sign"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        imageGCHighThresholdPercent: 80%
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: kubeletconfig-invalid, field: spec.kubeletConfig.imageGCHighThresholdPercent}]
    $none: [{rule: kubeletconfig-unknown-field}]
---
name: kubelet-block-duration-number
about: "spec.kubeletConfig: duration number"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        shutdownGracePeriod: 30
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: kubeletconfig-invalid, field: spec.kubeletConfig.shutdownGracePeriod}]
    $none: [{rule: kubeletconfig-unknown-field}]
---
name: kubelet-block-duration-in-days
about: "spec.kubeletConfig: duration in days"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        imageMaximumGCAge: 7d
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: kubeletconfig-invalid, field: spec.kubeletConfig.imageMaximumGCAge}]
    $none: [{rule: kubeletconfig-unknown-field}]
---
name: kubelet-block-duration-compound
about: "spec.kubeletConfig: duration compound"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        imageMaximumGCAge: 167h59m60s
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: kubeletconfig-invalid}, {rule: kubeletconfig-unknown-field}]}}
---
name: kubelet-block-list-as-string
about: "spec.kubeletConfig: list as string"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        allowedUnsafeSysctls: kernel.msg*
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: kubeletconfig-invalid, field: spec.kubeletConfig.allowedUnsafeSysctls}]
    $none: [{rule: kubeletconfig-unknown-field}]
---
name: kubelet-block-map-as-string
about: "spec.kubeletConfig: map as string"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        systemReserved: cpu=500m,memory=1Gi
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: kubeletconfig-invalid, field: spec.kubeletConfig.systemReserved}]
    $none: [{rule: kubeletconfig-unknown-field}]
---
name: kubelet-block-number-for-string-4-18
about: "spec.kubeletConfig: number for string 4.18"
source: the kubelet configuration decoder of machine-config-operator release-4.18, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        systemReserved:
          cpu: 1
          memory: 2Gi
args: [validate, in.yaml, --release, "4.18", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: kubeletconfig-invalid, field: spec.kubeletConfig.systemReserved.cpu}]
    $none: [{rule: kubeletconfig-unknown-field}]
---
name: kubelet-block-number-for-string-4-19
about: "spec.kubeletConfig: number for string 4.19"
source: the kubelet configuration decoder of machine-config-operator release-4.19, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        systemReserved:
          cpu: 1
          memory: 2Gi
args: [validate, in.yaml, --release, "4.19", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: kubeletconfig-invalid, field: spec.kubeletConfig.systemReserved.cpu}]
    $none: [{rule: kubeletconfig-unknown-field}]
---
name: kubelet-block-number-for-string-4-20
about: "spec.kubeletConfig: number for string 4.20"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        systemReserved:
          cpu: 1
          memory: 2Gi
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: kubeletconfig-invalid}, {rule: kubeletconfig-unknown-field}]}}
---
name: kubelet-block-number-for-string-5-0
about: "spec.kubeletConfig: number for string 5.0"
source: the kubelet configuration decoder of machine-config-operator release-5.0, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        systemReserved:
          cpu: 1
          memory: 2Gi
args: [validate, in.yaml, --release, "5.0", -o, json]
exit: 0
expect: {findings: {$none: [{rule: kubeletconfig-invalid}, {rule: kubeletconfig-unknown-field}]}}
---
name: kubelet-block-boolean-for-string-4-19
about: "spec.kubeletConfig: boolean for string 4.19"
source: the kubelet configuration decoder of machine-config-operator release-4.19, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        cpuManagerPolicy: static
        cpuManagerPolicyOptions:
          full-pcpus-only: true
args: [validate, in.yaml, --release, "4.19", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: kubeletconfig-invalid
        field: spec.kubeletConfig.cpuManagerPolicyOptions.full-pcpus-only
    $none: [{rule: kubeletconfig-unknown-field}]
---
name: kubelet-block-boolean-for-string-4-20
about: "spec.kubeletConfig: boolean for string 4.20"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        cpuManagerPolicy: static
        cpuManagerPolicyOptions:
          full-pcpus-only: true
        kubeReserved:
          cpu: 500m
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: kubeletconfig-invalid}, {rule: kubeletconfig-unknown-field}]}}
---
name: kubelet-block-bad-quantity
about: "spec.kubeletConfig: bad quantity"
source: the kubelet configuration decoder of machine-config-operator release-4.20, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: KubeletConfig
    metadata:
      name: tuning
    spec:
      machineConfigPoolSelector:
        matchLabels:
          pools.operator.machineconfiguration.openshift.io/worker: ''
      kubeletConfig:
        reservedMemory:
        - numaNode: 0
          limits:
            memory: 1GB
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: kubeletconfig-invalid, field: "spec.kubeletConfig.reservedMemory[0].limits.memory"}
    $none: [{rule: kubeletconfig-unknown-field}]
