---
name: path-relative
about: "path relative: refused"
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
          - path: etc/example.conf
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].path"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.path)$)'}
---
name: path-home
about: "path home: refused"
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
          - path: ~/.bashrc
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].path"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.path)$)'}
---
name: path-trailing-slash
about: "path trailing slash: refused"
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
          - path: /etc/example.d/
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].path"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.path)$)'}
---
name: path-double-slash
about: "path double slash: refused"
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
          - path: /etc//example.conf
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].path"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.path)$)'}
---
name: path-dot-dot
about: "path dot dot: refused"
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
          - path: /etc/x/../example.conf
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].path"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.path)$)'}
---
name: path-with-space
about: "path with space: accepted"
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
          - path: /etc/my file.conf
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: path-missing
about: "path missing: refused"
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
          - contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].path"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.path)$)'}
---
name: path-twice
about: "path twice: refused"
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
              source: data:,hi%0A
          - path: /etc/b
            contents:
              source: data:,hi%0A
          - path: /etc/a
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[2]"}]
    $none:
      - {severity: error, rule: machineconfig-ignition, field: {$regex: '^(?!(spec\.config\.storage\.files\[2\])$)'}}
