---
name: butane-gzip-bytes
about: Butane compresses a long file, and the compressed bytes may differ from those of the real program.
source: model-labelled
files:
  in/motd.bu: !join
    - "variant: openshift\n"
    - "version: 4.20.0\n"
    - "metadata:\n"
    - "  name: 50-motd\n"
    - "  labels: {machineconfiguration.openshift.io/role: worker}\n"
    - "storage:\n"
    - "  files:\n"
    - "  - path: /etc/motd\n"
    - "    contents:\n"
    - "      inline:"
    - {text: " welcome", times: 200}
    - " aboard\n"
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: butane-gzip-bytes, severity: note}]}}
---
name: machineconfig-field-type
about: A kernel argument must be a string.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-site
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      kernelArguments: [1]
args: [render, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: machineconfig-field-type, severity: error, object: MachineConfig/50-site}]}}
---
name: machineconfig-kernel-type
about: The real-time kernel is called realtime, not rt.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-site
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      kernelType: rt
args: [render, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: machineconfig-kernel-type, severity: error, object: MachineConfig/50-site}]}}
---
name: machineconfig-extension
about: The release has no such extension.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-site
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      config:
        ignition: {version: 3.4.0}
      extensions: [emacs]
args: [render, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: machineconfig-extension, severity: error, object: MachineConfig/50-site}]}}
---
name: machineconfig-kernel-devel
about: Two configs that are fine alone ask for kernel-devel on a real-time kernel.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-headers
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      extensions: [kernel-devel]
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-kernel
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      kernelType: realtime
args: [render, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: machineconfig-kernel-devel, severity: error}]}}
---
name: machineconfig-name-reserved
about: The operator generates a config of this name.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-generated-registries
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      kernelArguments: [quiet]
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect:
  findings:
    $contains:
      - {rule: machineconfig-name-reserved, severity: warning, object: MachineConfig/99-worker-generated-registries}
---
name: file-not-gzip
about: The file is marked as compressed and holds plain text.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 50-site
      labels: {machineconfiguration.openshift.io/role: worker}
    spec:
      config:
        ignition: {version: 3.4.0}
        storage:
          files:
          - path: /etc/motd
            mode: 420
            contents: {compression: gzip, source: "data:,hello"}
args: [render, in, --release, "4.20", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: file-not-gzip, severity: error}]}}
---
name: generated-kept
about: A dump holds a generated config without the object that it came from.
source: model-labelled
files:
  in/manifests.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-generated-containerruntime
      labels: {machineconfiguration.openshift.io/role: worker}
      annotations: {machineconfiguration.openshift.io/generated-by-controller-version: "1"}
    spec:
      config:
        ignition: {version: 3.4.0}
        storage:
          files:
          - path: /etc/crio/crio.conf.d/01-ctrcfg-logLevel
            mode: 420
            contents: {source: "data:,"}
args: [render, in, --release, "4.20", -o, json]
exit: 0
expect: {findings: {$contains: [{rule: generated-kept, severity: note}]}}
---
name: rendered-too-large
about: From 4.22 a rendered config may not exceed 1.5 MiB.
source: model-labelled
files:
  in/manifests.yaml: !join
    - "apiVersion: machineconfiguration.openshift.io/v1\n"
    - "kind: MachineConfig\n"
    - "metadata:\n"
    - "  name: 50-site\n"
    - "  labels: {machineconfiguration.openshift.io/role: worker}\n"
    - "spec:\n"
    - "  config:\n"
    - "    ignition: {version: 3.4.0}\n"
    - "    storage:\n"
    - "      files:\n"
    - "      - path: /etc/blob\n"
    - "        mode: 420\n"
    - '        contents: {source: "data:,'
    - {text: x, times: 1600000}
    - "\"}\n"
args: [render, in, --release, "4.22", -o, json]
exit: 1
expect: {findings: {$contains: [{rule: rendered-too-large, severity: error, object: MachineConfigPool/worker}]}}
