---
name: file-added
about: a new file with no policy reboots its pool and no other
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
          - path: /etc/chrony.conf
            mode: 420
            contents:
              source: data:,pool%20ntp1.example.com%20iburst%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: added}]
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
name: file-removed
about: a removed file counts as a change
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
    # nothing but the defaults
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/motd.d/site, change: removed}]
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
name: file-modified
about: new contents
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
name: file-master-only
about: only the pool that selects the MachineConfig changes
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
        machineconfiguration.openshift.io/role: master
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
    - name: master
      changed: true
      files: [{path: /etc/chrony.conf, change: added}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
    - {name: worker, changed: false, actions: [], reboot: false, drain: false}
  findings:
    $none: [
      {rule: irreconcilable-change}, {rule: registries-conf-unreadable}, {rule: change-not-applied},
      {rule: policy-invalid}, {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled},
      {rule: max-unavailable-invalid}, {rule: master-max-unavailable}, {rule: node-pool-ambiguous},
      {rule: profile-not-modelled}]
---
name: file-both-pools
about: one MachineConfig per role
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
  new/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 60-m
      labels:
        machineconfiguration.openshift.io/role: master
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
      name: 60-w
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
    - name: master
      changed: true
      files: [{path: /etc/chrony.conf, change: added}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: []
      reconcilable: true
      actions: [Reboot]
      reboot: true
      drain: true
    - name: worker
      changed: true
      files: [{path: /etc/chrony.conf, change: added}]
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
name: file-mode-only
about: the mode is part of the entry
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
            mode: 384
            contents:
              source: data:,x%0A
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/motd.d/site, change: modified}]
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
name: file-mode-made-explicit
about: "0644 written out differs from no mode"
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
    - name: worker
      changed: true
      files: [{path: /etc/motd.d/site, change: modified}]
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
name: file-owner-only
about: the owner is part of the entry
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
            user:
              name: core
args: [diff, old, new, --release, "4.20", -o, json]
exit: 0
expect:
  pools:
    - {name: master, changed: false, actions: [], reboot: false, drain: false}
    - name: worker
      changed: true
      files: [{path: /etc/motd.d/site, change: modified}]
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
name: file-same-bytes-other-encoding
about: "the data URL is compared, not the bytes: base64 for percent-encoding reboots"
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
              source: data:,pool%20ntp1.example.com%20iburst%0A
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
              source: data:text/plain;charset=utf-8;base64,cG9vbCBudHAxLmV4YW1wbGUuY29tIGlidXJzdAo=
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
name: file-same-bytes-gzipped
about: compressing a file reboots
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
              source: data:text/plain;charset=utf-8;base64,cG9vbCBudHAxLmV4YW1wbGUuY29tIGlidXJzdAo=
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
              compression: gzip
              source: data:;base64,H4sIAAAAAAACAyvIz89RyCspMNRLrUjMLchJ1UvOz1XITCotKi7hAgC3hb0EHQAAAA==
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
name: file-overwrite-made-explicit
about: "the merge fills in overwrite: true, so writing it out changes nothing"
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
            overwrite: true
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
name: file-shadowed-edit
about: an edit under a later MachineConfig never reaches the node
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
      name: 70-ntp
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
              source: data:,pool%20ntp1.example.com%20iburst%0A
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
      name: 70-ntp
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
              source: data:,pool%20ntp1.example.com%20iburst%0A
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
name: file-unshadowed
about: deleting the later MachineConfig modifies the file; it is not removed
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    apiVersion: machineconfiguration.openshift.io/v1
    kind: MachineConfig
    metadata:
      name: 70-ntp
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
              source: data:,pool%20ntp1.example.com%20iburst%0A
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
              source: data:,x%0A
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
