---
name: identical
about: the same manifests change nothing
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/motd.d/site
            mode: 420
            contents:
              source: data:,x%0A
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/motd.d/site
            mode: 420
            contents:
              source: data:,x%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - {name: worker, changed: false, actions: [], reboot: false, drain: false}
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: empty-workspaces
about: two workspaces with only the defaults
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    # nothing but the defaults
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - {name: worker, changed: false, actions: [], reboot: false, drain: false}
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: machineconfig-renamed
about: a new name in the same place of the order changes nothing
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-ntp
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,x%0A
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 61-chrony
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,x%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - {name: worker, changed: false, actions: [], reboot: false, drain: false}
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: machineconfig-split
about: one MachineConfig split in two, order kept
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,x%0A
          - path: /etc/motd.d/site
            mode: 420
            contents:
              source: data:,x%0A
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-a
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,x%0A
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-b
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/motd.d/site
            mode: 420
            contents:
              source: data:,x%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - {name: worker, changed: false, actions: [], reboot: false, drain: false}
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: machineconfigs-reordered
about: "the same files in another order: a new rendered config, and nothing to do"
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-a
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,x%0A
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 61-b
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/motd.d/site
            mode: 420
            contents:
              source: data:,x%0A
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 62-a
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,x%0A
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 61-b
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/motd.d/site
            mode: 420
            contents:
              source: data:,x%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [None]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: ignition-version-bumped
about: every version is translated before the merge
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.1.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,x%0A
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,x%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - {name: worker, changed: false, actions: [], reboot: false, drain: false}
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: ignition-kernel-arguments
about: Ignition's own kernelArguments section is refused
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.4.0
        kernelArguments:
          shouldExist:
          - nosmt
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: ignition-kernel-arguments
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: role-nobody-selects
about: a MachineConfig that no pool selects
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: gpu
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,x%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - {name: worker, changed: false, actions: [], reboot: false, drain: false}
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: files-sorted
about: added, removed and modified come in one list, by path
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/z.conf
            mode: 420
            contents:
              source: data:,x%0A
          - path: /etc/b.conf
            mode: 420
            contents:
              source: data:,x%0A
          - path: /etc/keep.conf
            mode: 420
            contents:
              source: data:,x%0A
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/keep.conf
            mode: 420
            contents:
              source: data:,x%0A
          - path: /etc/z.conf
            mode: 420
            contents:
              source: data:,y%0A
          - path: /etc/a.conf
            mode: 420
            contents:
              source: data:,x%0A
          - path: /etc/B.conf
            mode: 420
            contents:
              source: data:,x%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [
        {path: /etc/B.conf, change: added}, {path: /etc/a.conf, change: added}, {path: /etc/b.conf, change: removed},
        {path: /etc/z.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: unit-added
about: a new unit reboots
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        systemd:
          units:
          - name: audit-ship.service
            enabled: true
            contents: '[Unit]

              Description=audit-ship.service

              [Service]

              ExecStart=/usr/bin/true

              [Install]

              WantedBy=multi-user.target

              '
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: [{name: audit-ship.service, change: added}]
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: unit-removed
about: a removed unit reboots
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        systemd:
          units:
          - name: audit-ship.service
            enabled: true
            contents: '[Unit]

              Description=audit-ship.service

              [Service]

              ExecStart=/usr/bin/true

              [Install]

              WantedBy=multi-user.target

              '
  new/cluster.yaml: |
    # nothing but the defaults
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: [{name: audit-ship.service, change: removed}]
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: unit-disabled
about: enabled is part of the unit
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        systemd:
          units:
          - name: audit-ship.service
            enabled: true
            contents: '[Unit]

              Description=audit-ship.service

              [Service]

              ExecStart=/usr/bin/true

              [Install]

              WantedBy=multi-user.target

              '
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        systemd:
          units:
          - name: audit-ship.service
            enabled: false
            contents: '[Unit]

              Description=audit-ship.service

              [Service]

              ExecStart=/usr/bin/true

              [Install]

              WantedBy=multi-user.target

              '
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: [{name: audit-ship.service, change: modified}]
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: unit-dropin-added
about: a drop-in modifies its unit; it is not a file
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        systemd:
          units:
          - name: audit-ship.service
            enabled: true
            contents: '[Unit]

              Description=audit-ship.service

              [Service]

              ExecStart=/usr/bin/true

              [Install]

              WantedBy=multi-user.target

              '
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 61-dropin
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        systemd:
          units:
          - name: audit-ship.service
            dropins:
            - name: 10-env.conf
              contents: '[Service]

                Environment=A=1

                '
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        systemd:
          units:
          - name: audit-ship.service
            enabled: true
            contents: '[Unit]

              Description=audit-ship.service

              [Service]

              ExecStart=/usr/bin/true

              [Install]

              WantedBy=multi-user.target

              '
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: [{name: audit-ship.service, change: modified}]
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: kernel-realtime
about: a new kernel type reboots
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
      kernelType: realtime
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: [kernelType]
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: kernel-default-made-explicit
about: default equals empty
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
      kernelType: default
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - {name: worker, changed: false, actions: [], reboot: false, drain: false}
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: extension-added
about: extensions reboot
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
      extensions:
      - usbguard
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: [extensions]
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: extensions-reordered
about: the order of extensions counts
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
      extensions:
      - usbguard
      - kerberos
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
      extensions:
      - kerberos
      - usbguard
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: [extensions]
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: extensions-image-only
about: a new extensions image alone gives a new rendered config and no action
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
      baseOSExtensionsContainerImage: registry.example.com/os/rhcos@sha256:cccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccccc
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
      baseOSExtensionsContainerImage: registry.example.com/os/rhcos@sha256:dddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddddd
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [None]
      reboot: false
      drain: false
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: os-image-override
about: a new OS image reboots
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
      osImageURL: registry.example.com/os/rhcos@sha256:aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
      osImageURL: registry.example.com/os/rhcos@sha256:bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: [osImage]
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: group-added
about: groups cannot change
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        passwd:
          groups:
          - name: audit
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: [passwd]
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: groups
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: disks-added
about: partitioning is for install time
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 98-disk
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          disks:
          - device: /dev/sdb
            partitions:
            - label: var
              sizeMiB: 25000
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: disks
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: disks-removed
about: so is deleting the MachineConfig that partitioned
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 98-disk
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          disks:
          - device: /dev/sdb
            partitions:
            - label: var
              sizeMiB: 25000
  new/cluster.yaml: |
    # nothing but the defaults
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: disks
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: disks-untouched
about: install-time storage that stays the same is no obstacle
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,one%0A
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 98-disk
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          disks:
          - device: /dev/sdb
            partitions:
            - label: var
              sizeMiB: 25000
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 98-fs
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          filesystems:
          - device: /dev/disk/by-partlabel/var
            format: xfs
            path: /var/lib/containers
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,two%0A
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 98-disk
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          disks:
          - device: /dev/sdb
            partitions:
            - label: var
              sizeMiB: 25000
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 98-fs
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          filesystems:
          - device: /dev/disk/by-partlabel/var
            format: xfs
            path: /var/lib/containers
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: modified}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: filesystems-changed
about: a new format
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 98-fs
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          filesystems:
          - device: /dev/disk/by-partlabel/var
            format: xfs
            path: /var/lib/containers
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 98-fs
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          filesystems:
          - device: /dev/disk/by-partlabel/var
            format: ext4
            path: /var/lib/containers
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: filesystems
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: raid-added
about: RAID
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 98-raid
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          raid:
          - name: md-data
            level: raid1
            devices:
            - /dev/sdb
            - /dev/sdc
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: raid
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: directory-added
about: even a plain directory
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-dir
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          directories:
          - path: /var/lib/site
            mode: 493
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: directories
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: link-added
about: links cannot be added
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-link
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          links:
          - path: /etc/localtime
            target: /usr/share/zoneinfo/UTC
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: links
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: links-all-removed
about: but dropping all of them is accepted
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-link
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          links:
          - path: /etc/localtime
            target: /usr/share/zoneinfo/UTC
  new/cluster.yaml: |
    # nothing but the defaults
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [None]
      reboot: false
      drain: false
  findings:
    $contains: [{severity: warning, rule: change-not-applied, object: MachineConfigPool/worker}]
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: links-one-removed
about: dropping only some is not
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 61-link
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          links:
          - path: /usr/local/bin/tool
            target: /var/opt/tool
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-link
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          links:
          - path: /etc/localtime
            target: /usr/share/zoneinfo/UTC
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-link
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          links:
          - path: /etc/localtime
            target: /usr/share/zoneinfo/UTC
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: links
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: append-added
about: append is refused
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-append
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/site/hosts
            mode: 420
            contents:
              source: data:,x%0A
            append:
            - source: data:,10.0.0.5%20db%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/site/hosts, change: added}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: append
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: append-from-install-blocks-everything
about: append is looked for in the new config, changed or not
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-ssh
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
            - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleAKeyOnlyForTests0000000000000000 ops@example.com
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-append
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/site/hosts
            mode: 420
            contents:
              source: data:,x%0A
            append:
            - source: data:,10.0.0.5%20db%0A
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-worker-ssh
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
            - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleBKeyOnlyForTests0000000000000000 dev@example.com
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-append
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/site/hosts
            mode: 420
            contents:
              source: data:,x%0A
            append:
            - source: data:,10.0.0.5%20db%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: [passwd]
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: append
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: append-without-contents
about: append alone makes the merged config invalid
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-append
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/hosts
            append:
            - source: data:,10.0.0.5%20db%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: []}
    - {name: worker, changed: true, reconcilable: false, actions: [], reason: append}
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: force-file
about: the force file cannot be delivered
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /run/machine-config-daemon-force
            mode: 420
            contents:
              source: data:,x%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /run/machine-config-daemon-force, change: added}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: force-file
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: fips-on
about: FIPS cannot be switched on
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
      fips: true
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: [fips]
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: fips
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: fips-off
about: or off
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
      fips: true
  new/cluster.yaml: |
    # nothing but the defaults
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: [fips]
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: fips
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: first-reason-wins
about: the checks have an order; the changed files are still listed
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 98-disk
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          disks:
          - device: /dev/sdb
            partitions:
            - label: var
              sizeMiB: 25000
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-dir
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          directories:
          - path: /var/lib/site
            mode: 493
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 70-fips
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
      fips: true
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          files:
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,x%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: added}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: [fips]
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: disks
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: irreconcilable-one-pool
about: the other pool goes ahead
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-dir
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          directories:
          - path: /var/lib/site
            mode: 493
    ---
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 99-master-ssh
      labels:
        machineconfiguration.openshift.io/role: master
    spec:
      config:
        ignition:
          version: 3.2.0
        passwd:
          users:
          - name: core
            sshAuthorizedKeys:
            - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleAKeyOnlyForTests0000000000000000 ops@example.com
args: [diff, old, new, --release, "4.20", -o, json]
exit: 1
expect:
  pools:
    - name: master
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: [passwd]
      reconcilable: true
      actions: [None]
      reboot: false
      drain: false
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: false
      actions: []
      reboot: false
      drain: false
      reason: directories
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: luks-ignored
about: LUKS is neither refused nor applied
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-site
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          luks:
          - name: data
            device: /dev/sdb
            clevis:
              tpm2: true
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [None]
      reboot: false
      drain: false
  findings:
    $contains: [{severity: warning, rule: change-not-applied, object: MachineConfigPool/worker}]
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: override-disks
about: with the gate and the override, a disk change passes and only new nodes get it
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 98-disk
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          disks:
          - device: /dev/sdb
            partitions:
            - label: var
              sizeMiB: 25000
    ---
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      irreconcilableValidationOverrides:
        storage:
        - Disks
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 98-disk
      labels:
        machineconfiguration.openshift.io/role: worker
    spec:
      config:
        ignition:
          version: 3.2.0
        storage:
          disks:
          - device: /dev/sdb
            partitions:
            - label: var
              sizeMiB: 50000
    ---
    apiVersion: config.openshift.io/v1
    kind: FeatureGate
    metadata:
      name: cluster
    spec:
      featureSet: TechPreviewNoUpgrade
    ---
    apiVersion: operator.openshift.io/v1
    kind: MachineConfiguration
    metadata:
      name: cluster
    spec:
      managementState: Managed
      irreconcilableValidationOverrides:
        storage:
        - Disks
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: []
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [None]
      reboot: false
      drain: false
  findings:
    $contains: [{severity: warning, rule: change-not-applied, object: MachineConfigPool/worker}]
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
