---
name: refuses-mode-644
about: "644 is 01204, which has the sticky bit."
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
          mode: 644
          contents:
            inline: x
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains:
      - {severity: warning, rule: butane-decimal-mode, file: in/config.bu, field: "storage.files[0].mode", line: 10}
      - {severity: error, rule: butane-unsupported, file: in/config.bu, field: "storage.files[0].mode", line: 10}
---
name: refuses-password-hash-4-12
about: password_hash is refused up to 4.12.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.12.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    passwd:
      users:
        - name: core
          password_hash: $6$example$notarealhash
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains:
      - severity: error
        rule: butane-unsupported
        file: in/config.bu
        field: passwd.users[0].password_hash
        line: 10
---
name: refuses-directories-and-links
about: The operator cannot manage directories or links.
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
      directories:
        - path: /var/site
      links:
        - path: /etc/localtime
          target: /usr/share/zoneinfo/UTC
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains:
      - {severity: error, rule: butane-unsupported, file: in/config.bu, field: storage.directories}
      - {severity: error, rule: butane-unsupported, file: in/config.bu, field: storage.links}
---
name: refuses-append
about: No appending.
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
        - path: /etc/hosts
          append:
            - inline: "192.0.2.1 a"
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains: [{severity: error, rule: butane-unsupported, file: in/config.bu, field: "storage.files[0].append"}]
---
name: refuses-remote-source
about: Only data URLs.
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
            source: https://config.example.com/chrony.conf
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains:
      - severity: error
        rule: butane-unsupported
        file: in/config.bu
        field: storage.files[0].contents.source
        line: 12
---
name: refuses-other-user
about: Only the user core.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    passwd:
      users:
        - name: admin
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains: [{severity: error, rule: butane-unsupported, file: in/config.bu, field: "passwd.users[0].name", line: 9}]
---
name: refuses-ignition-kernel-arguments
about: Kernel arguments belong under openshift.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.20.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    kernel_arguments:
      should_exist: [nosmt]
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings: {$contains: [{severity: error, rule: butane-unsupported, file: in/config.bu, field: kernel_arguments}]}
---
name: refuses-compression-4-9
about: "4.8 and 4.9 refuse compression."
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.9.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    storage:
      files:
        - path: /etc/site.conf
          mode: 0644
          contents:
            source: data:;base64,H4sIAAAAAAAAAwMAAAAAAAAAAAA=
            compression: gzip
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains:
      - severity: error
        rule: butane-unsupported
        file: in/config.bu
        field: storage.files[0].contents.compression
        line: 13
---
name: refuses-btrfs
about: RHCOS has no btrfs.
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
        - device: /dev/sdb
          format: btrfs
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings:
    $contains:
      - severity: error
        rule: butane-unsupported
        file: in/config.bu
        field: storage.filesystems[0].format
        line: 10
---
name: refuses-grub
about: grub needs an appended file, so no stable version takes it.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.22.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    grub:
      users:
        - name: root
          password_hash: grub.pbkdf2.sha512.10000.EXAMPLE
args: [convert, in, -o, json]
exit: 1
expect:
  objects: []
  findings: {$contains: [{severity: error, rule: butane-unsupported, file: in/config.bu, field: grub.users}]}
