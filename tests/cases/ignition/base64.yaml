---
name: base64
about: "base64: accepted"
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
              source: data:text/plain;charset=utf-8;base64,c2VydmVyIG50cC5leGFtcGxlLmNvbSBpYnVyc3QKZHJpZnRmaWxlIC92YXIvbGliL2Nocm9ueS9kcmlmdAptYWtlc3RlcCAxLjAgMwpydGNzeW5jCg==
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: base64-short-header
about: "base64 short header: accepted"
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
              source: data:;base64,c2VydmVyIG50cC5leGFtcGxlLmNvbSBpYnVyc3QKZHJpZnRmaWxlIC92YXIvbGliL2Nocm9ueS9kcmlmdAptYWtlc3RlcCAxLjAgMwpydGNzeW5jCg==
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: base64-wrapped
about: "base64 wrapped: refused"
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
              source: 'data:text/plain;charset=utf-8;base64,c2VydmVyIG50cC5leGFtcGxlLmNvbSBpYnVyc3QKZHJpZnRmaWxlIC92YXIvbGliL2Nocm9ueS9k

                cmlmdAptYWtlc3RlcCAxLjAgMwpydGNzeW5jCg==

                '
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
name: base64-folded-to-spaces
about: "base64 folded to spaces: refused"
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
              source: data:text/plain;charset=utf-8;base64,c2VydmVyIG50cC5leGFtcGxlLmNvbSBpYnVyc3QKZHJpZnRmaWxlIC92YXIvbGliL2Nocm9ueS9k cmlmdAptYWtlc3RlcCAxLjAgMwpydGNzeW5jCg==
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
name: base64-unpadded
about: "base64 unpadded: refused"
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
              source: data:text/plain;charset=utf-8;base64,aGVsbG8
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
name: base64-url-alphabet
about: "base64 url alphabet: refused"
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
              source: data:text/plain;charset=utf-8;base64,a-_b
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
name: base64-variable-left
about: "base64 variable left: refused"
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
              source: data:text/plain;charset=utf-8;base64,${CHRONY}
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
name: base64-space-after-comma
about: "base64 space after comma: refused"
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
              source: data:text/plain;charset=utf-8;base64, c2VydmVyIG50cC5leGFtcGxlLmNvbSBpYnVyc3QKZHJpZnRmaWxlIC92YXIvbGliL2Nocm9ueS9kcmlmdAptYWtlc3RlcCAxLjAgMwpydGNzeW5jCg==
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
name: base64-without-data-prefix
about: "base64 without data prefix: refused"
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
              source: c2VydmVyIG50cC5leGFtcGxlLmNvbSBpYnVyc3QKZHJpZnRmaWxlIC92YXIvbGliL2Nocm9ueS9kcmlmdAptYWtlc3RlcCAxLjAgMwpydGNzeW5jCg==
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
name: base64-before-charset
about: "base64 before charset: refused"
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
              source: data:text/plain;base64;charset=utf-8,YWJj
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
name: base64-without-semicolon
about: "base64 without semicolon: refused"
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
              source: data:base64,YWJj
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].contents.source"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.source)$)'}
