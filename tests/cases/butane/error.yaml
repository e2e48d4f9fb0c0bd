---
name: error-version-two-parts
about: Only the listed versions exist.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: "4.20"
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
args: [convert, in, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, file: in/config.bu, rule: butane-version}]}}
---
name: error-version-patch-level
about: Only the listed versions exist.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.3
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
args: [convert, in, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, file: in/config.bu, rule: butane-version}]}}
---
name: error-version-5-0
about: Only the listed versions exist.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 5.0.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
args: [convert, in, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, file: in/config.bu, rule: butane-version}]}}
---
name: error-tree-collides
about: A tree file and a listed file with contents cannot share a path.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      trees:
        - local: root
      files:
        - path: /etc/motd
          contents:
            inline: hi
  in/root/etc/motd: |
    hello
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings: {$contains: [{severity: error, rule: butane-invalid, file: in/config.bu, field: "storage.trees[0]"}]}
---
name: error-local-missing
about: A missing local file is reported on its line.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/site.conf
          mode: 0644
          contents:
            local: chrony.conf
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains:
      - severity: error
        rule: butane-local-file
        file: in/config.bu
        field: storage.files[0].contents.local
        line: 12
---
name: error-local-escapes
about: local cannot leave the folder.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/site.conf
          mode: 0644
          contents:
            local: ../outside.txt
  outside.txt: |
    x
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains:
      - severity: error
        rule: butane-local-file
        file: in/config.bu
        field: storage.files[0].contents.local
        line: 12
---
name: error-inline-and-local
about: One source only.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/site.conf
          mode: 0644
          contents:
            local: a.txt
            inline: a
  in/a.txt: a
args: [convert, in, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, rule: butane-invalid, file: in/config.bu}]}}
---
name: error-mode-quoted
about: A quoted mode is a string.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/site.conf
          mode: "0644"
          contents:
            inline: x
args: [convert, in, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, file: in/config.bu, rule: butane-invalid, line: 10}]}}
---
name: error-unit-name
about: The result goes through Ignition validation.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    systemd:
      units:
        - name: nic-tune
          enabled: true
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains: [{severity: error, rule: butane-invalid, file: in/config.bu, field: "systemd.units[0].name", line: 9}]
---
name: error-kernel-argument-twice
about: Butane refuses a repeated kernel argument, although a MachineConfig may have one.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    openshift:
      kernel_arguments:
        - hugepagesz=1G
        - hugepages=4
        - hugepagesz=2M
        - hugepages=4
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains:
      - {severity: error, rule: butane-invalid, file: in/config.bu, field: "openshift.kernel_arguments[3]", line: 12}
---
name: error-kernel-type
about: Only default and realtime.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    openshift:
      kernel_type: 64k-pages
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains: [{severity: error, rule: butane-invalid, file: in/config.bu, field: openshift.kernel_type, line: 8}]
---
name: error-no-role
about: The role label is required.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-site
      labels:
        team: platform
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings: {$contains: [{severity: error, rule: butane-invalid, file: in/config.bu, field: metadata.labels}]}
---
name: error-duplicate-key
about: A repeated YAML key is an error in a Butane file.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/a
    storage:
      files:
        - path: /etc/b
args: [convert, in, -o, json]
exit: 1
expect: {objects: [], findings: {$contains: [{severity: error, file: in/config.bu}]}}
---
name: error-same-path-twice
about: Two files with one path.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/a
        - path: /etc/b
        - path: /etc/a
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings: {$contains: [{severity: error, rule: butane-invalid, file: in/config.bu, field: "storage.files[2]"}]}
---
name: error-relative-path
about: A path must be absolute.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: etc/motd
          mode: 0644
          contents:
            inline: x
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains: [{severity: error, rule: butane-invalid, file: in/config.bu, field: "storage.files[0].path", line: 9}]
---
name: error-mount-unit-no-format
about: A mount unit needs a format.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      filesystems:
        - {device: /dev/sdb, path: /var/data, with_mount_unit: true}
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains: [{severity: error, rule: butane-invalid, file: in/config.bu, field: "storage.filesystems[0].format"}]
---
name: error-mirror-one-disk
about: A mirror needs two disks.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    boot_device:
      layout: x86_64
      mirror:
        devices: [/dev/sda]
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains: [{severity: error, rule: butane-invalid, file: in/config.bu, field: boot_device.mirror.devices}]
---
name: error-s390x-in-4-18
about: The s390x layouts start with 4.19.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.18.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    boot_device:
      layout: s390x-virt
      luks:
        tpm2: true
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains: [{severity: error, rule: butane-invalid, file: in/config.bu, field: boot_device.layout, line: 8}]
