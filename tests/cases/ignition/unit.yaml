---
name: unit
about: "unit: accepted"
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
          - name: example.service
            enabled: true
            contents: '[Unit]

              Description=Example


              [Service]

              Type=oneshot

              ExecStart=/bin/true


              [Install]

              WantedBy=multi-user.target

              '
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: unit-mask
about: "unit mask: accepted"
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
          - name: example.socket
            mask: true
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: unit-without-suffix
about: "unit without suffix: refused"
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
          - name: example
            enabled: true
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.systemd.units[0].name"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.systemd\.units\[0\]\.name)$)'}
---
name: unit-network-suffix
about: "unit network suffix: refused"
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
          - name: 10-eth0.network
            contents: '[Match]

              Name=eth0

              '
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.systemd.units[0].name"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.systemd\.units\[0\]\.name)$)'}
---
name: unit-twice
about: "unit twice: refused"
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
          - name: a.service
            enabled: true
          - name: a.service
            mask: true
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.systemd.units[1]"}]
    $none:
      - {severity: error, rule: machineconfig-ignition, field: {$regex: '^(?!(spec\.config\.systemd\.units\[1\])$)'}}
---
name: unit-enabled-without-install
about: "unit enabled without install: accepted with a warning"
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
          - name: example.service
            enabled: true
            contents: '[Unit]

              Description=Example


              [Service]

              Type=oneshot

              ExecStart=/bin/true

              '
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: ignition-unit-no-install, field: "spec.config.systemd.units[0].contents"}]
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: unit-enable-is-version-2
about: "unit enable is version 2: accepted with a warning"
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
          - name: example.service
            enable: true
            contents: '[Unit]

              Description=Example


              [Service]

              Type=oneshot

              ExecStart=/bin/true


              [Install]

              WantedBy=multi-user.target

              '
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains: [{severity: warning, rule: ignition-unknown-key, field: "spec.config.systemd.units[0].enable"}]
    $none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}, severity: error}]
---
name: unit-continuation
about: "unit continuation: accepted"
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
          - name: example.service
            contents: "[Service]\nExecStart=/bin/bash -c \"echo a; \\\n  echo b\"\n# note\n; note\n"
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: unit-line-without-equals
about: "unit line without equals: refused"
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
          - name: example.service
            contents: "[Service]\nExecStart=/bin/bash -c \"echo a;\n  echo b\"\n"
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.systemd.units[0].contents"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.systemd\.units\[0\]\.contents)$)'}
---
name: unit-folded-into-one-line
about: "unit folded into one line: refused"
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
          - name: example.service
            contents: '[Unit] Description=Example [Service] ExecStart=/bin/true

              '
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.systemd.units[0].contents"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.systemd\.units\[0\]\.contents)$)'}
---
name: unit-section-unclosed
about: "unit section unclosed: refused"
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
          - name: example.service
            contents: '[Unit

              Description=x

              '
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.systemd.units[0].contents"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.systemd\.units\[0\]\.contents)$)'}
---
name: unit-text-before-section
about: "unit text before section: accepted"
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
          - name: example.service
            contents: 'Description=x

              anything

              [Service]

              A=b

              '
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$none: [{rule: {$regex: "^(machineconfig-(ignition|file-mode)|ignition-)"}}]}}
---
name: unit-comment-after-section
about: "unit comment after section: refused"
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
          - name: example.service
            contents: '[Service] # main

              A=b

              '
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.systemd.units[0].contents"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.systemd\.units\[0\]\.contents)$)'}
---
name: unit-last-word-without-equals
about: "unit last word without equals: refused"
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
          - name: example.service
            contents: '[Service]

              A=b

              EOF'
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.systemd.units[0].contents"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.systemd\.units\[0\]\.contents)$)'}
---
name: unit-line-of-3000-bytes
about: "unit line of 3000 bytes: refused"
source: machine-config-operator release-4.20 with its Ignition library, run
files:
  in.yaml: !join
    - "apiVersion: machineconfiguration.openshift.io/v1\n"
    - "kind: MachineConfig\n"
    - "metadata:\n"
    - "  name: 99-worker-example\n"
    - "  labels:\n"
    - "    machineconfiguration.openshift.io/role: worker\n"
    - "spec:\n"
    - "  config:\n"
    - "    ignition:\n"
    - "      version: 3.2.0\n"
    - "    systemd:\n"
    - "      units:\n"
    - "      - name: example.service\n"
    - "        contents: '[Service]\n"
    - "\n"
    - "          ExecStart=/bin/echo "
    - {text: x, times: 3000}
    - "\n"
    - "\n"
    - "          '\n"
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.systemd.units[0].contents"}]
    $none:
      - severity: error
        rule: machineconfig-ignition
        field: {$regex: '^(?!(spec\.config\.systemd\.units\[0\]\.contents)$)'}
---
name: unit-contents-as-source
about: "unit contents as source: refused"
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
          - name: a.service
            contents:
              source: data:,a
args: [validate, in.yaml, --release, "4.20", -o, json]
exit: 1
expect:
  findings:
    $contains: [{severity: error, rule: machineconfig-ignition, field: "spec.config.systemd.units[0].contents"}]
