---
name: ssh-key-added
about: SSH keys need nothing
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
            - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleAKeyOnlyForTests0000000000000000 ops@example.com
            - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleBKeyOnlyForTests0000000000000000 dev@example.com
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
      fields: [passwd]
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
name: ssh-key-first
about: the first key of a pool
source: machine-config-operator release-4.20, run
files:
  old/cluster.yaml: |
    # nothing but the defaults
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
            - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleAKeyOnlyForTests0000000000000000 ops@example.com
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
      fields: [passwd]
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
name: ssh-machineconfig-deleted
about: no user at all is reconcilable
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
      fields: [passwd]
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
name: ssh-keys-emptied
about: core with no key and no password is not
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
      reason: users
  findings:
    $contains: [{severity: error, rule: irreconcilable-change, object: MachineConfigPool/worker}]
    $none: [
      {rule: registries-conf-unreadable}, {rule: change-not-applied}, {rule: policy-invalid},
      {rule: policy-not-applied-yet}, {rule: pool-paused}, {rule: rollout-stalled}, {rule: max-unavailable-invalid},
      {rule: master-max-unavailable}, {rule: node-pool-ambiguous}, {rule: profile-not-modelled}]
---
name: ssh-password-hash
about: a password counts as the SSH policy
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
            - ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIExampleAKeyOnlyForTests0000000000000000 ops@example.com
            passwordHash: $6$example$notARealHash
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
      fields: [passwd]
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
name: ssh-and-file
about: the file still reboots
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
      files: [{path: /etc/motd.d/site, change: added}]
      units: []
      kernelArguments: {added: [], removed: []}
      fields: [passwd]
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
