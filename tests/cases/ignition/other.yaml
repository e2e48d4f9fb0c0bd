---
name: config-empty
about: "config empty: refused"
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
      config: {}
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-ignition-version, field: spec.config.ignition.version}]}
---
name: link-without-target
about: "link without target: refused"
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
          links:
          - path: /etc/localtime
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.links[0].target"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.links\[0\]\.target)$)'}
---
name: directory-mode-decimal-755
about: "directory mode decimal 755: accepted with a warning"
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
          directories:
          - path: /etc/example.d
            mode: 755
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: ignition-mode-decimal, field: "spec.config.storage.directories[0].mode"}]
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: overwrite-without-source
about: "overwrite without source: refused"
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
            overwrite: true
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].overwrite"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.overwrite)$)'}
---
name: overwrite-quoted
about: "overwrite quoted: refused"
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
            overwrite: 'true'
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].overwrite"}]
---
name: user-id-and-name
about: "user id and name: refused"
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
            user:
              id: 0
              name: root
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].user"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.user)$)'}
---
name: user-as-string
about: "user as string: refused"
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
            user: root
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].user"}]}
---
name: user-twice
about: "user twice: refused"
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
        passwd:
          users:
          - name: core
          - name: core
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.passwd.users[1]"}]
    $none:
      - {severity: error, rule: machineconfig-ignition, field: {$regex: '^(?!(spec\.config\.passwd\.users\[1\])$)'}}
---
name: contents-as-string
about: "contents as string: refused"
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
            contents: hello
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].contents"}]
---
name: files-as-mapping
about: "files as mapping: refused"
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
            path: /etc/a
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: machineconfig-ignition, field: spec.config.storage.files}]}}
---
name: files-outside-storage
about: "files outside storage: accepted with a warning"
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
        files:
        - path: /etc/a
          contents:
            source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: ignition-unknown-key, field: spec.config.files}]
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: no-comma
about: "no comma: refused"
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
              source: data:text/plain;base64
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
name: empty-data
about: "empty data: accepted"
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
              source: data:,
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: empty-source
about: "empty source: refused"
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
              source: ''
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: ignition-contents, field: "spec.config.storage.files[0].contents.source"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.source)$)'}
---
name: media-type-unknown
about: "media type unknown: refused"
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
              source: data:config/yaml,a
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
name: media-type-json
about: "media type json: accepted"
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
              source: data:application/json,%7B%7D
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: https-source
about: "https source: refused"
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
              source: https://files.example.com/a.conf
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: ignition-contents, field: "spec.config.storage.files[0].contents.source"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.source)$)'}
---
name: text-as-source
about: "text as source: refused"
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
              source: hello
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
name: gzip
about: "gzip: accepted"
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
              source: data:;base64,H4sIAAAAAAACAx3J2w2AIAwAwH+m6ARU40RQS2zklVKJbG/i/d5gnaxQrXt+Q+mZPbUCEh8d5k6VZEkyA86gmCUiXdrqwn9cCTcP4w673+BwajRWJfcBYJ+JMlUAAAA=
              compression: gzip
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: gzip-claimed-for-plain-text
about: "gzip claimed for plain text: refused"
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
              compression: gzip
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: ignition-contents, field: "spec.config.storage.files[0].contents.source"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.source)$)'}
---
name: gzip-truncated
about: "gzip truncated: refused"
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
              source: data:;base64,H4sIAAAAAAACAx3J2w2AIAwAwH+m6ARU40RQS2zklVKJbG/i/d5gnaxQrXt+Q+mZPbUCEh8d5k6VZEkyA86gmCUiXdrqwn9cCTcP4w673+BwajQ=
              compression: gzip
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: ignition-contents, field: "spec.config.storage.files[0].contents.source"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.source)$)'}
---
name: compression-empty
about: "compression empty: accepted"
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
              compression: ''
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: compression-xz
about: "compression xz: refused"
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
              compression: xz
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].contents.compression"}
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.compression)$)'}
---
name: headers-on-data-url
about: "headers on data url: refused"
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
              httpHeaders:
              - name: A
                value: b
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].contents.httpHeaders"}
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.httpHeaders)$)'}
---
name: dropin
about: "dropin: accepted"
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
        systemd:
          units:
          - name: kubelet.service
            dropins:
            - name: 20-env.conf
              contents: '[Service]

                Environment="A=b"

                '
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: dropin-without-suffix
about: "dropin without suffix: refused"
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
        systemd:
          units:
          - name: kubelet.service
            dropins:
            - name: 20-env
              contents: '[Service]

                A=b

                '
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.systemd.units[0].dropins[0].name"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.systemd\.units\[0\]\.dropins\[0\]\.name)$)'}
---
name: dropin-twice
about: "dropin twice: refused"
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
        systemd:
          units:
          - name: crio.service
            dropins:
            - name: a.conf
            - name: a.conf
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.systemd.units[0].dropins[1]"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.systemd\.units\[0\]\.dropins\[1\])$)'}
---
name: ssh-key
about: "ssh key: accepted"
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
        passwd:
          users:
          - name: core
            sshAuthorizedKeys:
            - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleExampleExampleExampleExampleExampl user@example.com
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: ssh-key-twice
about: "ssh key twice: refused"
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
        passwd:
          users:
          - name: core
            sshAuthorizedKeys:
            - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleExampleExampleExampleExampleExampl user@example.com
            - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleExampleExampleExampleExampleExampl user@example.com
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: machineconfig-ignition, field: "spec.config.passwd.users[0].sshAuthorizedKeys[1]"}
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.passwd\.users\[0\]\.sshAuthorizedKeys\[1\])$)'}
---
name: ssh-key-as-string
about: "ssh key as string: refused"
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
        passwd:
          users:
          - name: core
            sshAuthorizedKeys: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleExampleExampleExampleExampleExampl user@example.com
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.passwd.users[0].sshAuthorizedKeys"}]
---
name: butane-key-name
about: "butane key name: accepted with a warning"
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
        passwd:
          users:
          - name: core
            ssh_authorized_keys:
            - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleExampleExampleExampleExampleExampl user@example.com
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains:
      - {severity: warning, rule: ignition-unknown-key, field: "spec.config.passwd.users[0].ssh_authorized_keys"}
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: butane-inline
about: "butane inline: accepted with a warning"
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
              inline: hello
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: ignition-unknown-key, field: "spec.config.storage.files[0].contents.inline"}]
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: filesystem-is-version-2
about: "filesystem is version 2: accepted with a warning"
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
            filesystem: root
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: ignition-unknown-key, field: "spec.config.storage.files[0].filesystem"}]
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: storage-under-ignition
about: "storage under ignition: accepted with a warning"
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
            files: []
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: ignition-unknown-key, field: spec.config.ignition.storage}]
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: key-in-wrong-case
about: "key in wrong case: accepted with a warning"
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
          - Path: /etc/a
            contents:
              source: data:,hi%0A
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: ignition-unknown-key, field: "spec.config.storage.files[0].Path"}]
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: kernel-arguments-in-3-2
about: "kernel arguments in 3.2: accepted with a warning"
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
        kernelArguments:
          shouldExist:
          - nosmt
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: ignition-unknown-key, field: spec.config.kernelArguments}]
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: kernel-arguments-as-list
about: "kernel arguments as list: refused"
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
        kernelArguments:
        - nosmt
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: machineconfig-ignition, field: spec.config.kernelArguments}]}}
---
name: several-mistakes
about: "several mistakes: refused"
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
          - path: etc/a
            contents:
              source: data:,a b
          - path: /etc/b
            contents:
              source: data:,hi%0A
          - path: /etc/c
            contents:
              source: data:,c
              compression: zip
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains:
      - {severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].path"}
      - {severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[0].contents.source"}
      - {severity: error, rule: machineconfig-ignition, field: "spec.config.storage.files[2].contents.compression"}
    $none:
      - severity: error
        rule: machineconfig-ignition
        field:
          $regex: '^(?!(spec\.config\.storage\.files\[0\]\.contents\.source|spec\.config\.storage\.files\[0\]\.path|spec\.config\.storage\.files\[2\]\.contents\.compression)$)'
