---
name: mode-493
about: "mode 493: accepted"
source: machine-config-operator release-4.20 with its Ignition library, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/example.conf
            mode: 493
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: mode-511
about: "mode 511: accepted"
source: machine-config-operator release-4.20 with its Ignition library, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/example.conf
            mode: 511
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: mode-decimal-644-4-18
about: "mode decimal 644 4.18: accepted with a warning"
source: machine-config-operator release-4.18 with its Ignition library, run; the decimal-mode warning is Slipway's own
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/example.conf
            mode: 644
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.18", -o, json]
exit: 0
expect:
  findings:
    $contains:
      - {severity: warning, rule: machineconfig-mode-masked, field: "spec.config.storage.files[0].mode"}
      - {severity: warning, rule: ignition-mode-decimal, field: "spec.config.storage.files[0].mode"}
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: mode-decimal-644-4-20
about: "mode decimal 644 4.20: accepted with a warning"
source: machine-config-operator release-4.20 with its Ignition library, run; the decimal-mode warning is Slipway's own
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/example.conf
            mode: 644
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains:
      - {severity: warning, rule: machineconfig-mode-masked, field: "spec.config.storage.files[0].mode"}
      - {severity: warning, rule: ignition-mode-decimal, field: "spec.config.storage.files[0].mode"}
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: mode-decimal-644-4-22
about: "mode decimal 644 4.22: accepted with a warning"
source: machine-config-operator release-4.22 with its Ignition library, run; the decimal-mode warning is Slipway's own
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/example.conf
            mode: 644
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.22", -o, json]
exit: 0
expect:
  findings:
    $contains:
      - {severity: warning, rule: machineconfig-mode-masked, field: "spec.config.storage.files[0].mode"}
      - {severity: warning, rule: ignition-mode-decimal, field: "spec.config.storage.files[0].mode"}
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: mode-decimal-644-5-0
about: "mode decimal 644 5.0: refused"
source: machine-config-operator release-5.0 with its Ignition library, run; the decimal-mode warning is Slipway's own
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/example.conf
            mode: 644
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "5.0", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: machineconfig-file-mode, field: "spec.config.storage.files[0].mode"}
      - {severity: warning, rule: ignition-mode-decimal, field: "spec.config.storage.files[0].mode"}
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.mode)$)'}
---
name: mode-decimal-644-in-3-4
about: "mode decimal 644 in 3.4: refused"
source: machine-config-operator release-4.20 with its Ignition library, run; the decimal-mode warning is Slipway's own
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/example.conf
            mode: 644
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: machineconfig-file-mode, field: "spec.config.storage.files[0].mode"}
      - {severity: warning, rule: ignition-mode-decimal, field: "spec.config.storage.files[0].mode"}
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.mode)$)'}
---
name: mode-setuid-in-3-4
about: "mode setuid in 3.4: refused"
source: machine-config-operator release-4.20 with its Ignition library, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/example.conf
            mode: 2541
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-file-mode, field: "spec.config.storage.files[0].mode"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.mode)$)'}
---
name: mode-decimal-755
about: "mode decimal 755: accepted with a warning"
source: machine-config-operator release-4.20 with its Ignition library, run; the decimal-mode warning is Slipway's own
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/example.conf
            mode: 755
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains:
      - {severity: warning, rule: machineconfig-mode-masked, field: "spec.config.storage.files[0].mode"}
      - {severity: warning, rule: ignition-mode-decimal, field: "spec.config.storage.files[0].mode"}
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: mode-decimal-600
about: "mode decimal 600: accepted with a warning"
source: machine-config-operator release-4.20 with its Ignition library, run; the decimal-mode warning is Slipway's own
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/example.conf
            mode: 600
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains:
      - {severity: warning, rule: machineconfig-mode-masked, field: "spec.config.storage.files[0].mode"}
      - {severity: warning, rule: ignition-mode-decimal, field: "spec.config.storage.files[0].mode"}
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: mode-decimal-444
about: "mode decimal 444: accepted with a warning"
source: machine-config-operator release-4.20 with its Ignition library, run; the decimal-mode warning is Slipway's own
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/example.conf
            mode: 444
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: ignition-mode-decimal, field: "spec.config.storage.files[0].mode"}]
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: mode-decimal-400
about: "mode decimal 400: accepted with a warning"
source: machine-config-operator release-4.20 with its Ignition library, run; the decimal-mode warning is Slipway's own
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/example.conf
            mode: 400
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: ignition-mode-decimal, field: "spec.config.storage.files[0].mode"}]
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: mode-setuid
about: "mode setuid: accepted with a warning"
source: machine-config-operator release-4.20 with its Ignition library, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/example.conf
            mode: 2541
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: machineconfig-mode-masked, field: "spec.config.storage.files[0].mode"}]
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: mode-too-large
about: "mode too large: refused"
source: machine-config-operator release-4.20 with its Ignition library, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/example.conf
            mode: 33188
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].mode"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.mode)$)'}
---
name: mode-negative
about: "mode negative: refused"
source: machine-config-operator release-4.20 with its Ignition library, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/example.conf
            mode: -1
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].mode"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.mode)$)'}
---
name: mode-quoted
about: "mode quoted: refused"
source: machine-config-operator release-4.20 with its Ignition library, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/example.conf
            mode: '0644'
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].mode"}]}
---
name: mode-inside-contents
about: "mode inside contents: accepted with a warning"
source: machine-config-operator release-4.20 with its Ignition library, run
files:
  in.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/a
            contents:
              source: data:,a
              mode: 420
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: ignition-unknown-key, field: "spec.config.storage.files[0].contents.mode"}]
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
