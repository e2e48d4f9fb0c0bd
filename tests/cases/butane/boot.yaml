---
name: boot-tpm2
about: Root encryption with a TPM.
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
      luks:
        tpm2: true
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              filesystems: [{device: /dev/mapper/root, format: xfs, label: root, wipeFilesystem: true}]
              luks:
                - clevis: {tpm2: true}
                  device: /dev/disk/by-partlabel/root
                  label: luks-root
                  name: root
                  wipeVolume: true
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: boot-tang-threshold
about: TPM and two Tang servers.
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
      luks:
        tpm2: true
        discard: true
        threshold: 2
        tang:
          - {url: "http://tang1.example.com:7500", thumbprint: EXAMPLE1}
          - {url: "http://tang2.example.com:7500", thumbprint: EXAMPLE2}
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              filesystems: [{device: /dev/mapper/root, format: xfs, label: root, wipeFilesystem: true}]
              luks:
                - clevis:
                    tang: [
                      {thumbprint: EXAMPLE1, url: "http://tang1.example.com:7500"},
                      {thumbprint: EXAMPLE2, url: "http://tang2.example.com:7500"}]
                    threshold: 2
                    tpm2: true
                  device: /dev/disk/by-partlabel/root
                  discard: true
                  label: luks-root
                  name: root
                  wipeVolume: true
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: boot-fips-4-19
about: Up to 4.19, FIPS adds a cipher option.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.19.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    boot_device:
      luks:
        tpm2: true
    openshift:
      fips: true
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              filesystems: [{device: /dev/mapper/root, format: xfs, label: root, wipeFilesystem: true}]
              luks:
                - clevis: {tpm2: true}
                  device: /dev/disk/by-partlabel/root
                  label: luks-root
                  name: root
                  options: [--cipher, "aes-cbc-essiv:sha256"]
                  wipeVolume: true
          fips: true
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: boot-fips-4-20
about: From 4.20 it does not.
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
      luks:
        tpm2: true
    openshift:
      fips: true
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              filesystems: [{device: /dev/mapper/root, format: xfs, label: root, wipeFilesystem: true}]
              luks:
                - clevis: {tpm2: true}
                  device: /dev/disk/by-partlabel/root
                  label: luks-root
                  name: root
                  wipeVolume: true
          fips: true
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: boot-mirror-x86-64
about: A mirrored boot disk.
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
        devices: [/dev/sda, /dev/sdb]
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              disks:
                - device: /dev/sda
                  partitions:
                    - {label: bios-1, sizeMiB: 1, typeGuid: "21686148-6449-6E6F-744E-656564454649"}
                    - {label: esp-1, sizeMiB: 127, typeGuid: C12A7328-F81F-11D2-BA4B-00A0C93EC93B}
                    - {label: boot-1, sizeMiB: 384}
                    - {label: root-1}
                  wipeTable: true
                - device: /dev/sdb
                  partitions:
                    - {label: bios-2, sizeMiB: 1, typeGuid: "21686148-6449-6E6F-744E-656564454649"}
                    - {label: esp-2, sizeMiB: 127, typeGuid: C12A7328-F81F-11D2-BA4B-00A0C93EC93B}
                    - {label: boot-2, sizeMiB: 384}
                    - {label: root-2}
                  wipeTable: true
              filesystems:
                - {device: /dev/disk/by-partlabel/esp-1, format: vfat, label: esp-1, wipeFilesystem: true}
                - {device: /dev/disk/by-partlabel/esp-2, format: vfat, label: esp-2, wipeFilesystem: true}
                - {device: /dev/md/md-boot, format: ext4, label: boot, wipeFilesystem: true}
                - {device: /dev/md/md-root, format: xfs, label: root, wipeFilesystem: true}
              raid:
                - devices: [/dev/disk/by-partlabel/boot-1, /dev/disk/by-partlabel/boot-2]
                  level: raid1
                  name: md-boot
                  options: [--metadata=1.0]
                - {devices: [/dev/disk/by-partlabel/root-1, /dev/disk/by-partlabel/root-2], level: raid1, name: md-root}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: boot-mirror-no-layout
about: "Without a layout: x86_64, and a warning."
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.12.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    boot_device:
      mirror:
        devices: [/dev/sda, /dev/sdb]
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.2.0"}
            storage:
              disks:
                - device: /dev/sda
                  partitions:
                    - {label: bios-1, sizeMiB: 1, typeGuid: "21686148-6449-6E6F-744E-656564454649"}
                    - {label: esp-1, sizeMiB: 127, typeGuid: C12A7328-F81F-11D2-BA4B-00A0C93EC93B}
                    - {label: boot-1, sizeMiB: 384}
                    - {label: root-1}
                  wipeTable: true
                - device: /dev/sdb
                  partitions:
                    - {label: bios-2, sizeMiB: 1, typeGuid: "21686148-6449-6E6F-744E-656564454649"}
                    - {label: esp-2, sizeMiB: 127, typeGuid: C12A7328-F81F-11D2-BA4B-00A0C93EC93B}
                    - {label: boot-2, sizeMiB: 384}
                    - {label: root-2}
                  wipeTable: true
              filesystems:
                - {device: /dev/disk/by-partlabel/esp-1, format: vfat, label: esp-1, wipeFilesystem: true}
                - {device: /dev/disk/by-partlabel/esp-2, format: vfat, label: esp-2, wipeFilesystem: true}
                - {device: /dev/md/md-boot, format: ext4, label: boot, wipeFilesystem: true}
                - {device: /dev/md/md-root, format: xfs, label: root, wipeFilesystem: true}
              raid:
                - devices: [/dev/disk/by-partlabel/boot-1, /dev/disk/by-partlabel/boot-2]
                  level: raid1
                  name: md-boot
                  options: [--metadata=1.0]
                - {devices: [/dev/disk/by-partlabel/root-1, /dev/disk/by-partlabel/root-2], level: raid1, name: md-root}
  findings:
    $contains: [{severity: warning, rule: butane-advice, file: in/config.bu, field: boot_device.mirror}]
    $none: [{severity: error}]
---
name: boot-mirror-ppc64le
about: PReP and reserved partitions, and no ESP.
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
      layout: ppc64le
      mirror:
        devices: [/dev/sda, /dev/sdb]
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              disks:
                - device: /dev/sda
                  partitions:
                    - {label: prep-1, sizeMiB: 4, typeGuid: "9E1A2D38-C612-4316-AA26-8B49521E5A8B"}
                    - {label: reserved-1, sizeMiB: 1, typeGuid: "8DA63339-0007-60C0-C436-083AC8230908"}
                    - {label: boot-1, sizeMiB: 384}
                    - {label: root-1}
                  wipeTable: true
                - device: /dev/sdb
                  partitions:
                    - {label: prep-2, sizeMiB: 4, typeGuid: "9E1A2D38-C612-4316-AA26-8B49521E5A8B"}
                    - {label: reserved-2, sizeMiB: 1, typeGuid: "8DA63339-0007-60C0-C436-083AC8230908"}
                    - {label: boot-2, sizeMiB: 384}
                    - {label: root-2}
                  wipeTable: true
              filesystems:
                - {device: /dev/md/md-boot, format: ext4, label: boot, wipeFilesystem: true}
                - {device: /dev/md/md-root, format: xfs, label: root, wipeFilesystem: true}
              raid:
                - devices: [/dev/disk/by-partlabel/boot-1, /dev/disk/by-partlabel/boot-2]
                  level: raid1
                  name: md-boot
                  options: [--metadata=1.0]
                - {devices: [/dev/disk/by-partlabel/root-1, /dev/disk/by-partlabel/root-2], level: raid1, name: md-root}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: boot-mirror-aarch64-luks
about: LUKS on the mirror.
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
      layout: aarch64
      mirror:
        devices: [/dev/sda, /dev/sdb]
      luks:
        tpm2: true
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              disks:
                - device: /dev/sda
                  partitions:
                    - {label: reserved-1, sizeMiB: 1, typeGuid: "8DA63339-0007-60C0-C436-083AC8230908"}
                    - {label: esp-1, sizeMiB: 127, typeGuid: C12A7328-F81F-11D2-BA4B-00A0C93EC93B}
                    - {label: boot-1, sizeMiB: 384}
                    - {label: root-1}
                  wipeTable: true
                - device: /dev/sdb
                  partitions:
                    - {label: reserved-2, sizeMiB: 1, typeGuid: "8DA63339-0007-60C0-C436-083AC8230908"}
                    - {label: esp-2, sizeMiB: 127, typeGuid: C12A7328-F81F-11D2-BA4B-00A0C93EC93B}
                    - {label: boot-2, sizeMiB: 384}
                    - {label: root-2}
                  wipeTable: true
              filesystems:
                - {device: /dev/disk/by-partlabel/esp-1, format: vfat, label: esp-1, wipeFilesystem: true}
                - {device: /dev/disk/by-partlabel/esp-2, format: vfat, label: esp-2, wipeFilesystem: true}
                - {device: /dev/md/md-boot, format: ext4, label: boot, wipeFilesystem: true}
                - {device: /dev/mapper/root, format: xfs, label: root, wipeFilesystem: true}
              luks: [{clevis: {tpm2: true}, device: /dev/md/md-root, label: luks-root, name: root, wipeVolume: true}]
              raid:
                - devices: [/dev/disk/by-partlabel/boot-1, /dev/disk/by-partlabel/boot-2]
                  level: raid1
                  name: md-boot
                  options: [--metadata=1.0]
                - {devices: [/dev/disk/by-partlabel/root-1, /dev/disk/by-partlabel/root-2], level: raid1, name: md-root}
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: boot-mirror-with-var
about: Listed disks merge into the generated ones by device and label.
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
        devices: [/dev/sda, /dev/sdb]
    storage:
      disks:
        - device: /dev/sda
          partitions:
            - {label: root-1, size_mib: 25000}
            - {label: var-1}
        - device: /dev/sdb
          partitions:
            - {label: root-2, size_mib: 25000}
            - {label: var-2}
      raid:
        - name: md-var
          level: raid1
          devices: [/dev/disk/by-partlabel/var-1, /dev/disk/by-partlabel/var-2]
      filesystems:
        - {device: /dev/md/md-var, path: /var, format: xfs, wipe_filesystem: true, with_mount_unit: true}
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              disks:
                - device: /dev/sda
                  partitions:
                    - {label: bios-1, sizeMiB: 1, typeGuid: "21686148-6449-6E6F-744E-656564454649"}
                    - {label: esp-1, sizeMiB: 127, typeGuid: C12A7328-F81F-11D2-BA4B-00A0C93EC93B}
                    - {label: boot-1, sizeMiB: 384}
                    - {label: root-1, sizeMiB: 25000}
                    - {label: var-1}
                  wipeTable: true
                - device: /dev/sdb
                  partitions:
                    - {label: bios-2, sizeMiB: 1, typeGuid: "21686148-6449-6E6F-744E-656564454649"}
                    - {label: esp-2, sizeMiB: 127, typeGuid: C12A7328-F81F-11D2-BA4B-00A0C93EC93B}
                    - {label: boot-2, sizeMiB: 384}
                    - {label: root-2, sizeMiB: 25000}
                    - {label: var-2}
                  wipeTable: true
              filesystems:
                - {device: /dev/disk/by-partlabel/esp-1, format: vfat, label: esp-1, wipeFilesystem: true}
                - {device: /dev/disk/by-partlabel/esp-2, format: vfat, label: esp-2, wipeFilesystem: true}
                - {device: /dev/md/md-boot, format: ext4, label: boot, wipeFilesystem: true}
                - {device: /dev/md/md-root, format: xfs, label: root, wipeFilesystem: true}
                - {device: /dev/md/md-var, format: xfs, path: /var, wipeFilesystem: true}
              raid:
                - devices: [/dev/disk/by-partlabel/boot-1, /dev/disk/by-partlabel/boot-2]
                  level: raid1
                  name: md-boot
                  options: [--metadata=1.0]
                - {devices: [/dev/disk/by-partlabel/root-1, /dev/disk/by-partlabel/root-2], level: raid1, name: md-root}
                - {devices: [/dev/disk/by-partlabel/var-1, /dev/disk/by-partlabel/var-2], level: raid1, name: md-var}
            systemd:
              units:
                - contents: |-
                    # Generated by Butane
                    [Unit]
                    Requires=systemd-fsck@dev-md-md\x2dvar.service
                    After=systemd-fsck@dev-md-md\x2dvar.service

                    [Mount]
                    Where=/var
                    What=/dev/md/md-var
                    Type=xfs

                    [Install]
                    RequiredBy=local-fs.target
                  enabled: true
                  name: var.mount
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: boot-s390x-eckd
about: On a DASD the root is partition 2.
source: butane 0.29.0, run
files:
  in/config.bu: |
    variant: openshift
    version: 4.19.0
    metadata:
      name: 50-worker-site
      labels:
        machineconfiguration.openshift.io/role: worker
    boot_device:
      layout: s390x-eckd
      luks:
        device: /dev/dasda
        tang:
          - {url: "http://tang.example.com:7500", thumbprint: EXAMPLE}
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              filesystems: [{device: /dev/mapper/root, format: xfs, label: root, wipeFilesystem: true}]
              luks:
                - clevis: {tang: [{thumbprint: EXAMPLE, url: "http://tang.example.com:7500"}]}
                  device: /dev/dasda2
                  label: luks-root
                  name: root
                  wipeVolume: true
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
---
name: boot-s390x-cex
about: CEX, with the kernel argument that it needs.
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
      layout: s390x-zfcp
      luks:
        device: /dev/sda
        cex: {enabled: true}
    openshift:
      kernel_arguments: [rd.luks.key=/etc/luks/cex.key]
args: [convert, in, -o, json]
exit: 0
expect:
  objects:
    - $exact:
        apiVersion: machineconfiguration.openshift.io/v1
        kind: MachineConfig
        metadata: {labels: {machineconfiguration.openshift.io/role: worker}, name: "50-worker-site"}
        spec:
          config:
            ignition: {version: "3.5.0"}
            storage:
              filesystems: [{device: /dev/mapper/root, format: xfs, label: root, wipeFilesystem: true}]
              luks: [{cex: {enabled: true}, device: /dev/sda4, label: luks-root, name: root, wipeVolume: true}]
          kernelArguments: [rd.luks.key=/etc/luks/cex.key]
  findings: {$none: [{severity: error}, {severity: warning, rule: {$regex: "^butane-"}}]}
