---
name: version-3-0-0
about: "version 3.0.0: accepted"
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
          version: 3.0.0
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: version-3-1-0
about: "version 3.1.0: accepted"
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
          version: 3.1.0
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: version-3-4-0
about: "version 3.4.0: accepted"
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
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: version-2-2-0
about: "version 2.2.0: accepted"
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
          version: 2.2.0
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]}}
---
name: version-2-1-0
about: "version 2.1.0: accepted"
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
          version: 2.1.0
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]}}
---
name: version-2-3-0
about: "version 2.3.0: refused"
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
          version: 2.3.0
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-ignition-version, field: spec.config.ignition.version}]}
---
name: version-3-2
about: "version 3.2: refused"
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
          version: '3.2'
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-ignition-version, field: spec.config.ignition.version}]}
---
name: version-3-2-1
about: "version 3.2.1: refused"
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
          version: 3.2.1
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-ignition-version, field: spec.config.ignition.version}]}
---
name: version-v3-2-0
about: "version v3.2.0: refused"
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
          version: v3.2.0
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-ignition-version, field: spec.config.ignition.version}]}
---
name: version-3-6-0-experimental
about: "version 3.6.0 experimental: refused"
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
          version: 3.6.0-experimental
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-ignition-version, field: spec.config.ignition.version}]}
---
name: version-3-5-0-4-18
about: "version 3.5.0 4.18: refused"
source: machine-config-operator release-4.18 with its Ignition library, run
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
          version: 3.5.0
args: [validate, in.yaml, --release, "4.18", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-ignition-version, field: spec.config.ignition.version}]}
---
name: version-3-5-0-4-19
about: "version 3.5.0 4.19: accepted"
source: machine-config-operator release-4.19 with its Ignition library, run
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
          version: 3.5.0
args: [validate, in.yaml, --release, "4.19", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: version-3-6-0-4-20
about: "version 3.6.0 4.20: refused"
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
          version: 3.6.0
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-ignition-version, field: spec.config.ignition.version}]}
---
name: version-3-6-0-5-0
about: "version 3.6.0 5.0: refused"
source: machine-config-operator release-5.0 with its Ignition library, run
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
          version: 3.6.0
args: [validate, in.yaml, --release, "5.0", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-ignition-version, field: spec.config.ignition.version}]}
---
name: version-of-openshift
about: "version of openshift: refused"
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
          version: 4.20.0
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-ignition-version, field: spec.config.ignition.version}]}
---
name: version-as-float
about: "version as float: refused"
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
          version: 3.2
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: {$regex: "^machineconfig-ignition"}, field: spec.config.ignition.version}]
---
name: version-missing
about: "version missing: refused"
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
        storage:
          files: []
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-ignition-version, field: spec.config.ignition.version}]}
---
name: version-one-level-up
about: "version one level up: refused"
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
        version: 3.2.0
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-ignition-version, field: spec.config.ignition.version}]}
---
name: version-2-file
about: "version 2 file: accepted"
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
          version: 2.2.0
        storage:
          files:
          - filesystem: root
            path: /etc/a
            mode: 420
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]}}
---
name: version-2-without-filesystem
about: "version 2 without filesystem: refused"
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
          version: 2.2.0
        storage:
          files:
          - path: /etc/a
            mode: 420
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: {$regex: "^machineconfig-ignition"}}]}}
---
name: version-2-path-twice
about: "version 2 path twice: accepted"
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
          version: 2.2.0
        storage:
          files:
          - filesystem: root
            path: /etc/a
            mode: 420
            contents:
              source: data:,hi%0A
          - filesystem: root
            path: /etc/a
            mode: 420
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]}}
---
name: version-2-decimal-mode
about: "version 2 decimal mode: refused"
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
          version: 2.2.0
        storage:
          files:
          - filesystem: root
            path: /etc/a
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
