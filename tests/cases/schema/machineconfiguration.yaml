---
name: machineconfiguration-defaults
about: "MachineConfiguration, defaults, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --stored, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
  stored: [{spec: {$exact: {logLevel: Normal, operatorLogLevel: Normal}}}]
---
name: machineconfiguration-restart
about: "MachineConfiguration, restart, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: DaemonReload
          - type: Restart
            restart:
              serviceName: chronyd.service
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --stored, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
  stored:
    - spec:
        $exact:
          logLevel: Normal
          nodeDisruptionPolicy:
            files:
              - actions: [{type: DaemonReload}, {restart: {serviceName: chronyd.service}, type: Restart}]
                path: /etc/chrony.conf
          operatorLogLevel: Normal
---
name: machineconfiguration-restart-no-service
about: "MachineConfiguration, restart no service, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Restart
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.nodeDisruptionPolicy.files[0].actions[0]
        file: in/object.yaml
        line: 10
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.nodeDisruptionPolicy\.files\[0\]\.actions\[0\])?$)'}}]
---
name: machineconfiguration-restart-with-reload
about: "MachineConfiguration, restart with reload, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Restart
            reload:
              serviceName: a.service
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.nodeDisruptionPolicy.files[0].actions[0]
        file: in/object.yaml
        line: 10
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.nodeDisruptionPolicy\.files\[0\]\.actions\[0\])?$)'}}]
---
name: machineconfiguration-service-no-suffix
about: "MachineConfiguration, service no suffix, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Reload
            reload:
              serviceName: crio
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.nodeDisruptionPolicy.files[0].actions[0].reload.serviceName
        file: in/object.yaml
        line: 12
        object: MachineConfiguration/cluster
    $none:
      - severity: error
        field: {$regex: '^(?!(spec\.nodeDisruptionPolicy\.files\[0\]\.actions\[0\]\.reload\.serviceName)?$)'}
---
name: machineconfiguration-template-unit
about: "MachineConfiguration, template unit, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Restart
            restart:
              serviceName: getty@tty1.service
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.nodeDisruptionPolicy.files[0].actions[0].restart.serviceName
        file: in/object.yaml
        line: 12
        object: MachineConfiguration/cluster
    $none:
      - severity: error
        field: {$regex: '^(?!(spec\.nodeDisruptionPolicy\.files\[0\]\.actions\[0\]\.restart\.serviceName)?$)'}
---
name: machineconfiguration-none-with-drain
about: "MachineConfiguration, none with drain, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: None
          - type: Drain
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.nodeDisruptionPolicy.files[0].actions
        file: in/object.yaml
        line: 9
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.nodeDisruptionPolicy\.files\[0\]\.actions)?$)'}}]
---
name: machineconfiguration-reboot-with-drain
about: "MachineConfiguration, reboot with drain, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Drain
          - type: Reboot
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.nodeDisruptionPolicy.files[0].actions
        file: in/object.yaml
        line: 9
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.nodeDisruptionPolicy\.files\[0\]\.actions)?$)'}}]
---
name: machineconfiguration-special
about: "MachineConfiguration, special, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Special
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.nodeDisruptionPolicy.files[0].actions[0].type
        file: in/object.yaml
        line: 10
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.nodeDisruptionPolicy\.files\[0\]\.actions\[0\]\.type)?$)'}}]
---
name: machineconfiguration-action-as-string
about: "MachineConfiguration, action as string, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - None
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.nodeDisruptionPolicy.files[0].actions[0]
        file: in/object.yaml
        line: 10
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.nodeDisruptionPolicy\.files\[0\]\.actions\[0\])?$)'}}]
---
name: machineconfiguration-enum-error-hides-cel
about: "MachineConfiguration, enum error hides cel, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      nodeDisruptionPolicy:
        files:
        - path: /etc/chrony.conf
          actions:
          - type: Restart
          - type: Restar
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.nodeDisruptionPolicy.files[0].actions[1].type
        file: in/object.yaml
        line: 11
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.nodeDisruptionPolicy\.files\[0\]\.actions\[1\]\.type)?$)'}}]
---
name: machineconfiguration-duplicate-path
about: "MachineConfiguration, duplicate path, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      nodeDisruptionPolicy:
        files:
        - path: /a
          actions:
          - type: None
        - path: /a
          actions:
          - type: Reboot
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-duplicate
        field: spec.nodeDisruptionPolicy.files[1]
        file: in/object.yaml
        line: 11
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.nodeDisruptionPolicy\.files\[1\])?$)'}}]
---
name: machineconfiguration-ssh-key-case
about: "MachineConfiguration, ssh key case, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      nodeDisruptionPolicy:
        sshKey:
          actions:
          - type: None
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.nodeDisruptionPolicy.sshKey
        file: in/object.yaml
        line: 7
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.nodeDisruptionPolicy\.sshKey)?$)'}}]
---
name: machineconfiguration-unit
about: "MachineConfiguration, unit, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      nodeDisruptionPolicy:
        units:
        - name: backup.timer
          actions:
          - type: None
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --stored, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
  stored:
    - spec:
        $exact:
          logLevel: Normal
          nodeDisruptionPolicy: {units: [{actions: [{type: None}], name: backup.timer}]}
          operatorLogLevel: Normal
---
name: machineconfiguration-51-files
about: "MachineConfiguration, 51 files, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      nodeDisruptionPolicy:
        files:
        - path: /etc/f0
          actions:
          - type: None
        - path: /etc/f1
          actions:
          - type: None
        - path: /etc/f2
          actions:
          - type: None
        - path: /etc/f3
          actions:
          - type: None
        - path: /etc/f4
          actions:
          - type: None
        - path: /etc/f5
          actions:
          - type: None
        - path: /etc/f6
          actions:
          - type: None
        - path: /etc/f7
          actions:
          - type: None
        - path: /etc/f8
          actions:
          - type: None
        - path: /etc/f9
          actions:
          - type: None
        - path: /etc/f10
          actions:
          - type: None
        - path: /etc/f11
          actions:
          - type: None
        - path: /etc/f12
          actions:
          - type: None
        - path: /etc/f13
          actions:
          - type: None
        - path: /etc/f14
          actions:
          - type: None
        - path: /etc/f15
          actions:
          - type: None
        - path: /etc/f16
          actions:
          - type: None
        - path: /etc/f17
          actions:
          - type: None
        - path: /etc/f18
          actions:
          - type: None
        - path: /etc/f19
          actions:
          - type: None
        - path: /etc/f20
          actions:
          - type: None
        - path: /etc/f21
          actions:
          - type: None
        - path: /etc/f22
          actions:
          - type: None
        - path: /etc/f23
          actions:
          - type: None
        - path: /etc/f24
          actions:
          - type: None
        - path: /etc/f25
          actions:
          - type: None
        - path: /etc/f26
          actions:
          - type: None
        - path: /etc/f27
          actions:
          - type: None
        - path: /etc/f28
          actions:
          - type: None
        - path: /etc/f29
          actions:
          - type: None
        - path: /etc/f30
          actions:
          - type: None
        - path: /etc/f31
          actions:
          - type: None
        - path: /etc/f32
          actions:
          - type: None
        - path: /etc/f33
          actions:
          - type: None
        - path: /etc/f34
          actions:
          - type: None
        - path: /etc/f35
          actions:
          - type: None
        - path: /etc/f36
          actions:
          - type: None
        - path: /etc/f37
          actions:
          - type: None
        - path: /etc/f38
          actions:
          - type: None
        - path: /etc/f39
          actions:
          - type: None
        - path: /etc/f40
          actions:
          - type: None
        - path: /etc/f41
          actions:
          - type: None
        - path: /etc/f42
          actions:
          - type: None
        - path: /etc/f43
          actions:
          - type: None
        - path: /etc/f44
          actions:
          - type: None
        - path: /etc/f45
          actions:
          - type: None
        - path: /etc/f46
          actions:
          - type: None
        - path: /etc/f47
          actions:
          - type: None
        - path: /etc/f48
          actions:
          - type: None
        - path: /etc/f49
          actions:
          - type: None
        - path: /etc/f50
          actions:
          - type: None
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-count
        field: spec.nodeDisruptionPolicy.files
        file: in/object.yaml
        line: 7
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.nodeDisruptionPolicy\.files)?$)'}}]
---
name: machineconfiguration-boot-images-none-4-18
about: "MachineConfiguration, boot images none, 4.18 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.18, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managedBootImages:
        machineManagers:
        - resource: machinesets
          apiGroup: machine.openshift.io
          selection:
            mode: None
args: [validate, in, --schema-only, --release, "4.18", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.managedBootImages.machineManagers[0].selection.mode
        file: in/object.yaml
        line: 11
        object: MachineConfiguration/cluster
    $none:
      - {severity: error, field: {$regex: '^(?!(spec\.managedBootImages\.machineManagers\[0\]\.selection\.mode)?$)'}}
---
name: machineconfiguration-boot-images-none-4-19
about: "MachineConfiguration, boot images none, 4.19 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.19, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managedBootImages:
        machineManagers:
        - resource: machinesets
          apiGroup: machine.openshift.io
          selection:
            mode: None
args: [validate, in, --schema-only, --release, "4.19", --topology, standalone, --stored, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
  stored:
    - spec:
        $exact:
          logLevel: Normal
          managedBootImages:
            machineManagers: [{apiGroup: machine.openshift.io, resource: machinesets, selection: {mode: None}}]
          operatorLogLevel: Normal
---
name: machineconfiguration-boot-images-partial-bare
about: "MachineConfiguration, boot images partial bare, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managedBootImages:
        machineManagers:
        - resource: machinesets
          apiGroup: machine.openshift.io
          selection:
            mode: Partial
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-cel
        field: spec.managedBootImages.machineManagers[0].selection
        file: in/object.yaml
        line: 10
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.managedBootImages\.machineManagers\[0\]\.selection)?$)'}}]
---
name: machineconfiguration-boot-images-control-plane-4-20-techpreview
about: "MachineConfiguration, boot images control plane, 4.20 TechPreviewNoUpgrade: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managedBootImages:
        machineManagers:
        - resource: controlplanemachinesets
          apiGroup: machine.openshift.io
          selection:
            mode: All
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.managedBootImages.machineManagers[0].resource
        file: in/object.yaml
        line: 8
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.managedBootImages\.machineManagers\[0\]\.resource)?$)'}}]
---
name: machineconfiguration-boot-images-control-plane-4-21
about: "MachineConfiguration, boot images control plane, 4.21 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managedBootImages:
        machineManagers:
        - resource: controlplanemachinesets
          apiGroup: machine.openshift.io
          selection:
            mode: All
args: [validate, in, --schema-only, --release, "4.21", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-enum
        field: spec.managedBootImages.machineManagers[0].resource
        file: in/object.yaml
        line: 8
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.managedBootImages\.machineManagers\[0\]\.resource)?$)'}}]
---
name: machineconfiguration-boot-images-control-plane-4-21-techpreview
about: "MachineConfiguration, boot images control plane, 4.21 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managedBootImages:
        machineManagers:
        - resource: controlplanemachinesets
          apiGroup: machine.openshift.io
          selection:
            mode: All
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.21", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: machineconfiguration-boot-images-control-plane-4-22
about: "MachineConfiguration, boot images control plane, 4.22 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managedBootImages:
        machineManagers:
        - resource: controlplanemachinesets
          apiGroup: machine.openshift.io
          selection:
            mode: All
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, --stored, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
  stored:
    - spec:
        $exact:
          logLevel: Normal
          managedBootImages:
            machineManagers:
              - {apiGroup: machine.openshift.io, resource: controlplanemachinesets, selection: {mode: All}}
          operatorLogLevel: Normal
---
name: machineconfiguration-management-state
about: "MachineConfiguration, management state, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: managed
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-pattern
        field: spec.managementState
        file: in/object.yaml
        line: 6
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.managementState)?$)'}}]
---
name: machineconfiguration-skew-manual-4-21
about: "MachineConfiguration, skew manual, 4.21 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.21, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      bootImageSkewEnforcement:
        mode: Manual
        manual:
          mode: OCPVersion
          ocpVersion: 4.18.2
args: [validate, in, --schema-only, --release, "4.21", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.bootImageSkewEnforcement
        file: in/object.yaml
        line: 6
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.bootImageSkewEnforcement)?$)'}}]
---
name: machineconfiguration-skew-manual-4-22
about: "MachineConfiguration, skew manual, 4.22 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      bootImageSkewEnforcement:
        mode: Manual
        manual:
          mode: OCPVersion
          ocpVersion: 4.18.2
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, --stored, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
  stored:
    - spec:
        $exact:
          bootImageSkewEnforcement: {manual: {mode: OCPVersion, ocpVersion: "4.18.2"}, mode: Manual}
          logLevel: Normal
          operatorLogLevel: Normal
---
name: machineconfiguration-irreconcilable-4-20
about: "MachineConfiguration, irreconcilable, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      irreconcilableValidationOverrides:
        storage:
        - Disks
        - Raid
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.irreconcilableValidationOverrides
        file: in/object.yaml
        line: 6
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.irreconcilableValidationOverrides)?$)'}}]
---
name: machineconfiguration-irreconcilable-4-20-techpreview
about: "MachineConfiguration, irreconcilable, 4.20 TechPreviewNoUpgrade: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      irreconcilableValidationOverrides:
        storage:
        - Disks
        - Raid
  in/featuregate.yaml: |
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: machineconfiguration-irreconcilable-5-0
about: "MachineConfiguration, irreconcilable, 5.0 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      irreconcilableValidationOverrides:
        storage:
        - Disks
        - Raid
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, --stored, -o, json]
exit: 0
expect:
  findings: {$none: [{severity: error}]}
  stored:
    - spec:
        $exact:
          irreconcilableValidationOverrides: {storage: [Disks, Raid]}
          logLevel: Normal
          operatorLogLevel: Normal
---
name: machineconfiguration-irreconcilable-empty
about: "MachineConfiguration, irreconcilable empty, 5.0 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-5.0, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      irreconcilableValidationOverrides: {}
args: [validate, in, --schema-only, --release, "5.0", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-count
        field: spec.irreconcilableValidationOverrides
        file: in/object.yaml
        line: 6
        object: MachineConfiguration/cluster
    $none: [{severity: error, field: {$regex: '^(?!(spec\.irreconcilableValidationOverrides)?$)'}}]
---
name: machineconfiguration-opt-out-while-automatic
about: "MachineConfiguration, opt out while automatic, 4.22 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.22, run
files:
  in/object.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managedBootImages:
        machineManagers:
        - resource: machinesets
          apiGroup: machine.openshift.io
          selection:
            mode: None
  previous.yaml: |
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managedBootImages:
        machineManagers:
        - resource: machinesets
          apiGroup: machine.openshift.io
          selection:
            mode: All
    status:
      bootImageSkewEnforcementStatus:
        mode: Automatic
        automatic:
          ocpVersion: 4.22.0
args: [validate, in, --schema-only, --release, "4.22", --topology, standalone, --previous, previous.yaml, -o, json]
exit: 1
expect:
  findings: {$contains: [{severity: error, rule: schema-cel}], $none: [{severity: error, field: {$regex: "^(?!()?$)"}}]}
