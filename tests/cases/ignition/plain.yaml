---
name: plain-with-space
about: "plain with space: refused"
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
            mode: 420
            contents:
              source: data:,hello world
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].contents.source"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.source)$)'}
---
name: plain-with-hash
about: "plain with hash: refused"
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
            mode: 420
            contents:
              source: data:,#comment
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].contents.source"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.source)$)'}
---
name: plain-with-brackets
about: "plain with brackets: refused"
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
            mode: 420
            contents:
              source: data:,[Unit]
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].contents.source"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.source)$)'}
---
name: plain-with-newline
about: "plain with newline: refused"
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
            mode: 420
            contents:
              source: 'data:,a

                b'
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].contents.source"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.source)$)'}
---
name: plain-bad-percent
about: "plain bad percent: refused"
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
            mode: 420
            contents:
              source: data:,100%
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].contents.source"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.source)$)'}
---
name: plain-punctuation
about: "plain punctuation: accepted"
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
            mode: 420
            contents:
              source: data:,a=b&c;d:e/f?g+h,i'(j)*!$@~
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: plain-non-ascii
about: "plain non ascii: refused"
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
            mode: 420
            contents:
              source: data:,café
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].contents.source"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.source)$)'}
