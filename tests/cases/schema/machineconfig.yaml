---
name: machineconfig-plain
about: "MachineConfig, plain, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
    spec:
      config:
        ignition:
          version: 3.2.0
      kernelArguments:
      - nosmt
      extensions:
      - usbguard
      kernelType: realtime
      fips: false
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: machineconfig-no-spec
about: "MachineConfig, no spec, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: machineconfig-config-is-not-checked
about: "MachineConfig, config is not checked, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
    spec:
      config:
        ignition:
          version: 9
        anything:
        - 1
      kernelType: fast
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: machineconfig-storage-outside-config
about: "MachineConfig, storage outside config, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
    spec:
      config:
        ignition:
          version: 3.2.0
      storage:
        files: []
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.storage
        file: in/object.yaml
        line: 9
        object: MachineConfig/99-worker-example
    $none: [{severity: error, field: {$regex: '^(?!(spec\.storage)?$)'}}]
---
name: machineconfig-kernel-arguments-inside-string
about: "MachineConfig, kernel arguments inside string, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
    spec:
      kernelArguments: nosmt quiet
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.kernelArguments
        file: in/object.yaml
        line: 6
        object: MachineConfig/99-worker-example
    $none: [{severity: error, field: {$regex: '^(?!(spec\.kernelArguments)?$)'}}]
---
name: machineconfig-kernel-argument-as-pair
about: "MachineConfig, kernel argument as pair, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
    spec:
      kernelArguments:
      - hugepages: 4
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.kernelArguments[0]
        file: in/object.yaml
        line: 7
        object: MachineConfig/99-worker-example
    $none:
      - {severity: error, field: {$regex: '^(?!(spec\.kernelArguments\[0\]|spec\.kernelArguments\[0\]\.hugepages)?$)'}}
---
name: machineconfig-kernel-arguments-null
about: "MachineConfig, kernel arguments null, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
    spec:
      kernelArguments: null
      extensions: null
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, --stored, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}, stored: [{spec: {$exact: {kernelArguments: null}}}]}
---
name: machineconfig-kernel-argument-null-item
about: "MachineConfig, kernel argument null item, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
    spec:
      kernelArguments:
      - nosmt
      - null
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.kernelArguments[1]
        file: in/object.yaml
        line: 8
        object: MachineConfig/99-worker-example
    $none: [{severity: error, field: {$regex: '^(?!(spec\.kernelArguments\[1\])?$)'}}]
---
name: machineconfig-kernel-args-misspelt
about: "MachineConfig, kernel args misspelt, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
    spec:
      kernelArgs:
      - nosmt
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.kernelArgs
        file: in/object.yaml
        line: 6
        object: MachineConfig/99-worker-example
    $none: [{severity: error, field: {$regex: '^(?!(spec\.kernelArgs)?$)'}}]
---
name: machineconfig-config-as-string
about: "MachineConfig, config as string, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
    spec:
      config: '{"ignition": {}}'
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.config
        file: in/object.yaml
        line: 6
        object: MachineConfig/99-worker-example
    $none: [{severity: error, field: {$regex: '^(?!(spec\.config)?$)'}}]
---
name: machineconfig-os-image-url-case
about: "MachineConfig, os image url case, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
    spec:
      osImageUrl: quay.io/a/b
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: spec.osImageUrl
        file: in/object.yaml
        line: 6
        object: MachineConfig/99-worker-example
    $none: [{severity: error, field: {$regex: '^(?!(spec\.osImageUrl)?$)'}}]
---
name: machineconfig-fips-quoted
about: "MachineConfig, fips quoted, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
    spec:
      fips: 'false'
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-type
        field: spec.fips
        file: in/object.yaml
        line: 6
        object: MachineConfig/99-worker-example
    $none: [{severity: error, field: {$regex: '^(?!(spec\.fips)?$)'}}]
---
name: machineconfig-name-with-underscore
about: "MachineConfig, name with underscore, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99_worker_ssh
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-metadata, field: {$regex: '^metadata\.name'}}]}}
---
name: machineconfig-name-with-capital
about: "MachineConfig, name with capital, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-Worker
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-metadata, field: {$regex: '^metadata\.name'}}]}}
---
name: machineconfig-name-with-dots
about: "MachineConfig, name with dots, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-chrony.conf
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: machineconfig-no-name
about: "MachineConfig, no name, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      labels:
        a: b
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-metadata, field: {$regex: '^metadata\.name'}}]}}
---
name: machineconfig-generate-name
about: "MachineConfig, generate name, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      generateName: 99-worker-
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: machineconfig-labels-outside-metadata
about: "MachineConfig, labels outside metadata, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-example
    spec: {}
    labels:
      machineconfiguration.openshift.io/role: worker
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: labels
        file: in/object.yaml
        line: 6
        object: MachineConfig/99-worker-example
    $none: [{severity: error, field: {$regex: "^(?!(labels)?$)"}}]
---
name: machineconfig-label-singular
about: "MachineConfig, label singular, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: a
      label:
        x: z
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect:
  findings:
    $contains:
      - severity: error
        rule: schema-unknown-field
        field: metadata.label
        file: in/object.yaml
        line: 5
        object: MachineConfig/a
    $none: [{severity: error, field: {$regex: '^(?!(metadata\.label)?$)'}}]
---
name: machineconfig-label-two-roles
about: "MachineConfig, label two roles, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: a
      labels:
        machineconfiguration.openshift.io/role: master,worker
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-metadata, field: {$regex: '^metadata\.labels'}}]}}
---
name: machineconfig-label-boolean
about: "MachineConfig, label boolean, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: a
      labels:
        enabled: true
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-metadata}]}}
---
name: machineconfig-label-null
about: "MachineConfig, label null, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: a
      labels:
        pool: null
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
---
name: machineconfig-label-key-two-slashes
about: "MachineConfig, label key two slashes, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: a
      labels:
        a/b/c: x
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-metadata, field: {$regex: '^metadata\.labels'}}]}}
---
name: machineconfig-annotation-number
about: "MachineConfig, annotation number, 4.20 Default: refused"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: a
      annotations:
        argocd.argoproj.io/sync-wave: 5
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 1
expect: {findings: {$contains: [{severity: error, rule: schema-metadata}]}}
---
name: machineconfig-namespace-is-ignored
about: "MachineConfig, namespace is ignored, 4.20 Default: accepted"
source: kube-apiserver 1.34.3 with the CRDs of openshift/api release-4.20, run
files:
  in/object.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: a
      namespace: openshift-machine-config-operator
      creationTimestamp: null
    spec: {}
args: [validate, in, --schema-only, --release, "4.20", --topology, standalone, -o, json]
exit: 0
expect: {findings: {$none: [{severity: error}]}}
