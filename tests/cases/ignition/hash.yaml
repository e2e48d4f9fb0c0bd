---
name: hash-sha512
about: "hash sha512: accepted"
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
              source: data:,a
              verification:
                hash: sha512-1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: hash-sha256
about: "hash sha256: accepted"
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
              source: data:,a
              verification:
                hash: sha256-ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: hash-sha256-in-3-0
about: "hash sha256 in 3.0: refused"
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
        storage:
          files:
          - path: /etc/example.conf
            mode: 420
            contents:
              source: data:,a
              verification:
                hash: sha256-ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: machineconfig-ignition
        field: spec.config.storage.files[0].contents.verification.hash
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.verification\.hash)$)'}
---
name: hash-md5
about: "hash md5: refused"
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
              source: data:,a
              verification:
                hash: md5-0cc175b9c0f1b6a831c399e269772661
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: machineconfig-ignition
        field: spec.config.storage.files[0].contents.verification.hash
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.verification\.hash)$)'}
---
name: hash-with-colon
about: "hash with colon: refused"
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
              source: data:,a
              verification:
                hash: sha256:ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: machineconfig-ignition
        field: spec.config.storage.files[0].contents.verification.hash
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.verification\.hash)$)'}
---
name: hash-short
about: "hash short: refused"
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
              source: data:,a
              verification:
                hash: sha512-abc123
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: machineconfig-ignition
        field: spec.config.storage.files[0].contents.verification.hash
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.verification\.hash)$)'}
---
name: hash-without-source
about: "hash without source: refused"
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
              verification:
                hash: sha512-1f40fc92da241694750979ee6cf582f2d5d7d28e18335de05abc54d0560e0f5302860c652bf08d560252aa5e74210546f369fbbbce8c12cfc7957b2652fe9a75
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: machineconfig-ignition
        field: spec.config.storage.files[0].contents.verification.hash
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.verification\.hash)$)'}
